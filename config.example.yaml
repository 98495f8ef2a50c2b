# Copy this to config.yaml and run `resolver check`. Only the first four keys are required.
# Times are in seconds. Relative paths start at this file.

forum:
  engine: mybbru                 # one of those in docs/forums.md, or a profile's path
  url: https://example.rusff.me
  username: Мастер Игры          # the account that replies
  sections: [4, 7]               # the ids in viewforum.php?id=4

  # game_masters: [2]            # accounts that may give orders; the daemon's own always may
  # staff_topic: 31              # new flags and troubles are posted here, as a digest
  # keys_topic: 32               # dice keys are announced here
  timezone: Europe/Moscow        # for the calendar's season and limits per day
  request_gap: 0.5               # the least time between requests
  timeout: 30                    # for the whole of one request
  # password_file: forum_password   # or set RESOLVER_FORUM_PASSWORD

poll:
  interval: 15
  recheck: 120                   # how often the last day's posts are read again for edits
  settle: 60                     # how long a reply of unknown fate is looked for
  digest: 3600                   # the least time between digests
  # heartbeat_url: https://monitor.example/ping/abc   # called after good polls

rules: classic                   # or extended, d20, dice, moves, pool, armour, or your own file
                                 # These are in Russian. For English add -en, as in classic-en
# data_dir: data                 # under systemd, the service's state directory

keys:
  rotate: 604800                 # a dice key is retired and published after a week
  # checker_url: https://example.org/checker.html   # where you put what `resolver checker` prints

# beacon: quicknet               # dice that not even the admin can foresee; see docs/dice.md
# beacon:                        # or with settings; those left out are quicknet's
#   wait: 60                     # then a roll is made without it, and says so
#   urls: [https://drand.example/CHAIN]   # the mirrors, tried in turn
#                                # Another chain needs urls, public_key, genesis and period

backup:
  keep: 7

# desk:                          # the GM's web pages
#   listen: 127.0.0.1:8080
#   password_file: desk_password # or set RESOLVER_DESK_PASSWORD
#   url: https://desk.example.org   # where people reach it, for invitations and the checker
