"""Estimated chances for many Dots and Boxes positions at once."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import _core, _solvers
from ._errors import InputError
from ._game import _Value, game_of
from ._input import Text, convert_each
from ._progress import Progress, reporter


@dataclass(frozen=True, eq=False)
class Estimates:
    """The result of `estimate`: NumPy arrays with one row for each position. They are not proven.

    A chance is that of the player to move winning with best play, with a draw as half. It is between 0.01 and
    0.99, unless the game is over. Below, N is the number of positions and A is the number of lines on the board.

    Attributes:
        chance: Shape (N,). The chance in the position.
        move_chances: Shape (N, A). The chance after each action, or NaN if the action is illegal.
    """

    chance: NDArray[np.float64]
    move_chances: NDArray[np.float64]

    def __len__(self) -> int:
        return len(self.chance)


def estimate(
    positions: Iterable[_Value | Text], size: str | None, time: float | None, threads: int | None, progress: Progress
) -> Estimates:
    if isinstance(positions, str | bytes | _Value) or not isinstance(positions, Iterable):
        raise InputError("estimate() takes many positions: to estimate just one, put it in a list")
    games = convert_each(positions, lambda position: game_of("boxes", position, size))

    with reporter(progress) as report:
        arrays = _core.estimate(games, _solvers.current, report, _solvers.effort(time, threads))

    shape = (len(games), arrays["action_count"])
    return Estimates(
        chance=np.frombuffer(arrays["chance"]).copy(),
        move_chances=np.frombuffer(arrays["move_chances"]).reshape(shape).copy(),
    )
