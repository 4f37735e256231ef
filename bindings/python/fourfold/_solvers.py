"""The solvers of this process. Its threads share them, and they keep what they learn."""

import os
import threading

from . import _core
from ._errors import InputError

Effort = tuple[float | None, int | None, bool]

_MAIN_THREAD = threading.main_thread().ident
_mebibytes = 256
current = _core.Solvers(_mebibytes)


def set_memory(mebibytes: int) -> None:
    """Sets the most memory for each game's table, 256 MiB at first. A change empties the tables."""
    global _mebibytes, current
    if not 1 <= mebibytes <= 1 << 20:
        raise InputError(f"the memory is from 1 to {1 << 20} MiB, not {mebibytes}")
    if mebibytes != _mebibytes:
        current, _mebibytes = _core.Solvers(mebibytes), mebibytes


def effort(time: float | None, threads: int | None) -> Effort:
    return time, threads if threads is None else max(threads, 0), threading.get_ident() == _MAIN_THREAD


def _start_afresh() -> None:
    """A thread that held one of the solvers' locks at the fork is not here to release it."""
    global current
    current = _core.Solvers(_mebibytes)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_start_afresh)
