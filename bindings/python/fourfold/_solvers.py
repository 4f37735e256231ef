"""The solvers that all threads of this process share. They keep their transposition tables between calls."""

import operator
import os
import threading
from typing import NamedTuple

from . import _core
from ._errors import InputError

_DEFAULT_MEBIBYTES = 256
# A number of threads is clamped to this, so that it reaches the extension module's own check without an overflow.
_TOO_MANY_THREADS = 1 << 20

_main_thread = threading.main_thread().ident
current = _core.Solvers(_DEFAULT_MEBIBYTES)


class Effort(NamedTuple):
    """The time and the threads that a call to the extension module may use."""

    seconds: float | None
    threads: int | None
    on_main_thread: bool


def set_memory(mebibytes: int) -> None:
    """Set the memory limit of each game's transposition table (its cache of search results).

    The limit applies to the whole process. Changing it empties the tables.

    Args:
        mebibytes: The limit in MiB. It is 256 until you change it.
    """
    global current
    mebibytes = whole("the memory limit", mebibytes)
    most = _core.most_memory()
    if not 1 <= mebibytes <= most:
        raise InputError(f"the memory limit must be from 1 to this machine's {most} MiB, not {mebibytes}")
    if mebibytes != current.mebibytes:
        current = _core.Solvers(mebibytes)


def whole(name: str, number: int) -> int:
    """Return an argument as a Python int. It may be any integer type, such as NumPy's."""
    try:
        return operator.index(number)
    except TypeError:
        raise InputError(f"{name} must be an integer, not {number!r}") from None


def effort(time: float | None, threads: int | None) -> Effort:
    if time is not None and not hasattr(time, "__float__"):
        raise InputError(f"time must be a number of seconds, not {time!r}")
    if threads is not None:
        threads = min(max(whole("threads", threads), 0), _TOO_MANY_THREADS)
    on_main_thread = threading.get_ident() == _main_thread
    return Effort(time, threads, on_main_thread)


def _start_afresh() -> None:
    """Replace the solvers after a fork, since a thread that does not exist in the child may hold their locks."""
    global _main_thread, current
    # The thread that forked is the child's main thread, and the one that receives its signals.
    _main_thread = threading.get_ident()
    current = _core.Solvers(current.mebibytes)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_start_afresh)
