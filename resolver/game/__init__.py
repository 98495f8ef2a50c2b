"""The game as the store keeps it: the referee, fights across posts, and all that a GM can do.

It knows no forum, so the daemon, the desk, the command line and `resolver roll` all share it.
"""
