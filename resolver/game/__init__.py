"""The game as the store keeps it: intake, commit, and all that a GM can do.

It knows no forum, so the daemon, the desk, the command line and `resolver roll` all share it.
"""
