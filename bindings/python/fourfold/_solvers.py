"""The solvers that all threads of this process share. They keep their transposition tables between calls."""

import operator
import os
import threading

from . import _core
from ._errors import InputError

Effort = tuple[float | None, int | None, bool]

_main_thread = threading.main_thread().ident
_mebibytes = 256
current = _core.Solvers(_mebibytes)


def set_memory(mebibytes: int) -> None:
    """Set the memory limit of each game's transposition table (its cache of search results).

    The limit applies to the whole process. Changing it empties the tables.

    Args:
        mebibytes: The limit in MiB. It is 256 until you change it.
    """
    global _mebibytes, current
    mebibytes = whole("the memory limit", mebibytes)
    if not 1 <= mebibytes <= 1 << 20:
        raise InputError(f"the memory limit must be from 1 to {1 << 20} MiB, not {mebibytes}")
    if mebibytes != _mebibytes:
        current, _mebibytes = _core.Solvers(mebibytes), mebibytes


def whole(name: str, number: int) -> int:
    """Return an argument as a Python int. It may be any integer type, such as NumPy's."""
    try:
        return operator.index(number)
    except TypeError:
        raise InputError(f"{name} must be an integer, not {number!r}") from None


def effort(time: float | None, threads: int | None) -> Effort:
    if time is not None and not hasattr(time, "__float__"):
        raise InputError(f"time must be a number of seconds, not {time!r}")
    threads = None if threads is None else min(max(whole("threads", threads), 0), 1 << 20)
    return time, threads, threading.get_ident() == _main_thread


def _start_afresh() -> None:
    """Replace the solvers after a fork, since a thread that does not exist in the child may hold their locks."""
    global _main_thread, current
    # The thread that forked is the child's main thread, and the one that receives its signals.
    _main_thread, current = threading.get_ident(), _core.Solvers(_mebibytes)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_start_afresh)
