"""Keeps the process small. What it asks of glibc does nothing elsewhere."""

import ctypes
import gc
import sys
import warnings
from contextlib import suppress

M_ARENA_MAX = -8  # from malloc.h


def do_without_charset_detection() -> None:
    """requests would load 2 MiB to guess at encodings, which pages state and we read ourselves."""
    sys.modules.setdefault("charset_normalizer", None)  # type: ignore[arg-type]
    warnings.filterwarnings("ignore", "Unable to find acceptable character detection")


def share() -> None:
    """Each thread would get a heap, kept at its own peak. Under the GIL, one serves them all."""
    with suppress(AttributeError):
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def trim() -> None:
    gc.collect()
    with suppress(AttributeError):
        ctypes.CDLL(None).malloc_trim(0)
