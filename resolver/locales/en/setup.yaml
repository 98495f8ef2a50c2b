# For `resolver init`, which knows a board's language by its letters, and for `resolver doctor`.
alphabet: abcdefghijklmnopqrstuvwxyz
test_reply: >-
  Just a test: the dice bot can post in this topic. Feel free to delete this.
  Reference: {reference}
