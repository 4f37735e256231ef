"""Positions to train on, and positions to test on."""

import functools
import sys
from collections.abc import Iterable
from typing import Any, Literal

from . import _core, _solvers
from ._analysis import Level
from ._errors import InputError
from ._game import BasePosition, P, game_of
from ._input import Text, each
from ._progress import Progress, reporter

Players = Level | Literal["random"]


def sample(
    start: P,
    count: int,
    *,
    seed: int,
    moves: tuple[int, int] | None,
    level: Players,
    balanced: bool,
    exclude: Iterable[BasePosition | Text],
    threads: int | None,
    progress: Progress,
) -> list[P]:
    def natural(name: str, number: int) -> int:
        if not 0 <= (number := _solvers.whole(name, number)) < 1 << 64:
            raise InputError(f"{name} must be from 0 to 2**64 - 1, not {number}")
        return number

    if moves is not None and not (isinstance(moves, tuple | list) and len(moves) == 2):
        raise InputError(f"moves must be the fewest and the most moves, such as (8, 20), not {moves!r}")
    if isinstance(exclude, str | bytes | BasePosition):
        raise InputError("exclude takes many positions: to leave out just one, put it in a list")
    fewest, most = (natural("a number of moves", number) for number in moves or (0, sys.maxsize))
    keys = each(list(exclude), lambda position: game_of(start._GAME, position, start.size).key())
    wanted = (natural("count", count), natural("seed", seed), (fewest, most), level, bool(balanced), keys)
    with reporter(progress) as report:
        games = _core.sample(start._game, wanted, _solvers.current, report, _solvers.effort(None, threads))
    return [start._of(game) for game in games]


@functools.cache
def benchmark(start: BasePosition) -> tuple[Any, ...]:
    """Return the benchmark's positions for the empty board `start`."""
    games = _core.benchmark(start._game, _solvers.current, _solvers.effort(None, 1))
    return tuple(start._of(game) for game in games)
