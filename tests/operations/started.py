"""What every `resolver run` loads. It is loaded once, and the tests' daemons are forks of that."""

import gc

import resolver
import resolver.cli.run
import resolver.desk.server

resolver.resolve("[охота]")
gc.freeze()
