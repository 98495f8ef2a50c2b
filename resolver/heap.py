"""Keeps glibc from holding on to memory that is no longer used. Elsewhere it does nothing."""

import ctypes
import gc
from contextlib import suppress

M_ARENA_MAX = -8  # from malloc.h


def share() -> None:
    """Each thread would get a heap, kept at its own peak. Under the GIL, one serves them all."""
    with suppress(AttributeError):
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def trim() -> None:
    gc.collect()
    with suppress(AttributeError):
        ctypes.CDLL(None).malloc_trim(0)
