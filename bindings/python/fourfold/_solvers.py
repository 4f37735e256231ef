"""The solvers that all threads of this process share. They keep their transposition tables between calls."""

import os
import threading

from . import _core
from ._errors import InputError

Effort = tuple[float | None, int | None, bool]

_MAIN_THREAD = threading.main_thread().ident
_mebibytes = 256
current = _core.Solvers(_mebibytes)


def set_memory(mebibytes: int) -> None:
    """Set the memory limit of each game's transposition table (its cache of search results).

    The limit applies to the whole process. Changing it empties the tables.

    Args:
        mebibytes: The limit in MiB. It is 256 until you change it.
    """
    global _mebibytes, current
    if not 1 <= mebibytes <= 1 << 20:
        raise InputError(f"the memory limit must be from 1 to {1 << 20} MiB, not {mebibytes}")
    if mebibytes != _mebibytes:
        current, _mebibytes = _core.Solvers(mebibytes), mebibytes


def effort(time: float | None, threads: int | None) -> Effort:
    return time, threads if threads is None else max(threads, 0), threading.get_ident() == _MAIN_THREAD


def _start_afresh() -> None:
    """Replace the solvers after a fork, since a thread that does not exist in the child may hold their locks."""
    global current
    current = _core.Solvers(_mebibytes)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_start_afresh)
