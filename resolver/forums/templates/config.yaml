# Written by `resolver init`. Times are seconds, and a commented value is an example or the default.
forum:
  engine: $engine
  url: $url
  # Its password comes from RESOLVER_FORUM_PASSWORD, a systemd credential, or a file:
  # password_file: forum-password.txt
  username: $username

  # The ids of the sections to watch.$titles
  sections: $sections

  # Ids of the accounts that may give $order orders. The one above always may.
  # game_masters: [2]
  # The topic for flags and troubles, and the topic where dice keys are announced.
  # staff_topic: 31
  # keys_topic: 32

  # timezone: Europe/Moscow  # for the calendar's season and limits per day
  # request_gap: 0.5  # the least time between two requests

# poll:
#   interval: 15

rules: $rules  # a bundled rulebook, or a path

# The GM's web pages. Their password comes from RESOLVER_DESK_PASSWORD.
# desk:
#   listen: 127.0.0.1:8080
