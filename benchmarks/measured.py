"""The daemon's process as the benchmarks run it. It imports no more than `resolver run` does.

`once CONFIG` prints the seconds of one turn and the peak memory in MiB.
`hurried CONFIG` runs the service with a shorter interval than a configuration may have.
"""

import sys
import time
from pathlib import Path

from resolver.cli import main, run
from resolver.daemon.daemon import Daemon


def memory(field: str, pid: int | str = "self") -> float:
    """In MiB: VmRSS is resident now, and VmHWM at the peak."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024


def _once(config: str) -> None:
    tick = Daemon.tick

    def timed(daemon: Daemon) -> bool:
        started = time.perf_counter()
        good = tick(daemon)
        print(time.perf_counter() - started, memory("VmHWM"))
        return good

    Daemon.tick = timed
    main(["run", "--once", "--config", config])


def _hurried(config: str) -> None:
    settings = run.required_config(Path(config))
    poll = settings.poll.model_copy(update={"interval": 0.002})
    run.required_config = lambda path: settings.model_copy(update={"poll": poll})
    main(["run"])


if __name__ == "__main__":
    {"once": _once, "hurried": _hurried}[sys.argv[1]](sys.argv[2])
