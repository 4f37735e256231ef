"""Positions to train on, and positions to test on."""

import functools
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from . import _core, _solvers
from ._errors import InputError
from ._game import BasePosition, P, game_of
from ._input import Text, convert_each
from ._opponent import Level
from ._progress import Progress, reporter


@dataclass(frozen=True)
class Wanted:
    """Which positions the extension module is to sample."""

    count: int
    seed: int
    fewest_moves: int
    most_moves: int
    level: Level
    balanced: bool
    excluded_keys: list[bytes]


def _natural(name: str, number: int) -> int:
    """Return an argument as a Python int that fits in 64 unsigned bits."""
    number = _solvers.whole(name, number)
    if not 0 <= number < 2**64:
        raise InputError(f"{name} must be from 0 to 2**64 - 1, not {number}")
    return number


def sample(
    start: P,
    count: int,
    *,
    seed: int,
    moves: tuple[int, int] | None,
    level: Level,
    balanced: bool,
    exclude: Iterable[BasePosition | Text],
    threads: int | None,
    progress: Progress,
) -> list[P]:
    if moves is None:
        moves = (0, sys.maxsize)
    if not isinstance(moves, tuple | list) or len(moves) != 2:
        raise InputError(f"moves must be the fewest and the most moves, such as (8, 20), not {moves!r}")
    if isinstance(exclude, str | bytes | BasePosition):
        raise InputError("exclude takes many positions: to leave out just one, put it in a list")

    wanted = Wanted(
        fewest_moves=_natural("a number of moves", moves[0]),
        most_moves=_natural("a number of moves", moves[1]),
        excluded_keys=convert_each(exclude, lambda position: game_of(start._GAME, position, start.size).key()),
        count=_natural("count", count),
        seed=_natural("seed", seed),
        level=level,
        balanced=bool(balanced),
    )
    with reporter(progress) as report:
        games = _core.sample(start._game, wanted, _solvers.current, report, _solvers.effort(time=None, threads=threads))
    return [start._of(game) for game in games]


@functools.cache
def benchmark(start: BasePosition) -> tuple[Any, ...]:
    """Return the benchmark's positions for the empty board `start`."""
    games = _core.benchmark(start._game, _solvers.current, _solvers.effort(time=None, threads=1))
    return tuple(start._of(game) for game in games)
