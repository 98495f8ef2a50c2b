"""`resolver run` with its desk, from empty data."""

import re
from contextlib import contextmanager

from tests.desk.visitor import PASSWORD
from tests.operations.running import Running
from tests.playing import write_config


@contextmanager
def running_desk(board, folder):
    """Yields the desk's address."""
    poll = {"interval": 0.5, "recheck": 600}
    config = write_config(folder, board, poll=poll, desk={"listen": "127.0.0.1:0"})
    with Running(config, RESOLVER_DESK_PASSWORD=PASSWORD) as service:
        service.wait_for_poll()
        yield re.search(r"The desk is at (\S+?)/?$", "\n".join(service.journal), re.M)[1]
