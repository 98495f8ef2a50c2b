"""What the benchmarks share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    measured: str
    target: str
    met: bool


@contextmanager
def on_disk() -> Iterator[Path]:
    # Not in /tmp, which may be in memory: a commit should cost what it does on a disk.
    Path("build").mkdir(exist_ok=True)
    with TemporaryDirectory(dir="build") as folder:
        yield Path(folder).absolute()
