"""Dots and Boxes. A move in text is `x1 y1 x2 y2` or `a1-b1`, and a size is `6x6 dots` or `5x5 boxes`.

An action is a line's index in OpenSpiel's order: from 0 at the top left, the lines across row by
row, and then the lines down. A score is the mover's final margin, with the boxes already taken.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from . import _analysis, _grade, _labels
from ._analysis import BaseOpponent, Review, Solution
from ._errors import warn
from ._game import BasePosition, BaseRecord, Text, encoded, game_of
from ._grade import Grade
from ._labels import Labels, Progress

__all__ = [
    "Grade",
    "Labels",
    "Opponent",
    "Position",
    "Record",
    "Replay",
    "Review",
    "Solution",
    "explain",
    "grade",
    "label",
    "replay",
    "review",
    "solve",
]


class Position(BasePosition):
    """Lines, owners and who is to move. It hashes, compares and pickles. The empty board has 6x6 dots."""

    __slots__ = ()
    _GAME = "boxes"

    @property
    def boxes(self) -> tuple[int, int]:
        """How many A has, and how many B has."""
        return self._game.replay()[1]


class Record(BaseRecord[Position]):
    """A game of Dots and Boxes as it was played."""

    __slots__ = ()
    _GAME = "boxes"
    _POSITION = Position


class Replay(NamedTuple):
    movers: str
    """`A` or `B` for each move."""
    score: tuple[int, int]
    finished: bool


def replay(record: Record | Text, *, size: str | None = None) -> Replay:
    """The contest task: who made each move, and the score."""
    # Here no text is a mistake, not the empty board.
    game = game_of("boxes", record if isinstance(record, Record) else encoded(record) or b"\n", size)
    movers, score, unfinished = game.replay()
    warn([unfinished] if unfinished else [])
    return Replay(movers, score, not unfinished)


def solve(
    position: Position | Text,
    *,
    size: str | None = None,
    outcome_only: bool = False,
    time: float | None = None,
    threads: int | None = None,
) -> Solution:
    """The score and a best action, or what is proven within `time` seconds. Large boards need a limit."""
    return _analysis.solve(game_of("boxes", position, size), outcome_only, time, threads)


def review(
    record: Record | Text, *, size: str | None = None, time: float | None = 30, threads: int | None = None
) -> Review:
    """A verdict on every move and a reason for each mistake, as far as `time` seconds for the whole game allow."""
    return _analysis.review(game_of("boxes", record, size, for_review=True), time, threads)


def explain(
    position: Position | Text, *, size: str | None = None, time: float | None = 10, threads: int | None = None
) -> str:
    """The chains and loops on the board, and how its result comes about."""
    return _analysis.explain(game_of("boxes", position, size), time, threads)


def label(
    positions: Iterable[Position | Text],
    *,
    size: str | None = None,
    outcomes_only: bool = False,
    time: float | None = None,
    threads: int | None = None,
    progress: Progress = True,
) -> Labels:
    """The score of each position and of its every line, on all cores. All have one size.

    With `outcomes_only` scores are 1, 0 or -1, and every line that keeps the outcome is optimal.
    `time` is in seconds for each position.
    """
    return _labels.label(
        "boxes", positions, size=size, outcomes_only=outcomes_only, time=time, threads=threads, progress=progress
    )


class Opponent(BaseOpponent):
    """The computer at a level. Call it with a position, its text or an OpenSpiel state for an action."""

    _TRIAL = Position(size="2x2 dots")

    def __call__(self, state: Any) -> int:
        return self._choose(
            game_of("boxes", Position.from_openspiel(state) if hasattr(state, "get_game") else state, None)
        )


def grade(policy: Callable[[Position], int]) -> Grade[Position]:
    """How often `policy`, which gives the action for a position, plays well on 600 fixed positions of 3x3 boxes."""
    return _grade.grade(Position(size="3x3 boxes"), policy)
