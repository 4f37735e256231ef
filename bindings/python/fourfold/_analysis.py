"""Solving one position, reviewing one game, and playing."""

import random
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, NamedTuple

from . import _core, _solvers
from ._game import BasePosition

Level = Literal["beginner", "casual", "club", "expert", "full"]


class Solution(NamedTuple):
    """What is proven about a position, for the player to move."""

    lower: int
    upper: int
    outcome: str | None
    """`win`, `draw` or `loss`, once the bounds settle it."""
    best_action: int | None
    """It reaches at least `lower`. It is None if the game is finished."""
    is_estimate: bool
    """The time ran out before `best_action` was proven best."""

    @property
    def score(self) -> int | None:
        """None unless the bounds meet."""
        return self.lower if self.lower == self.upper else None


class Reason(NamedTuple):
    """Why a move was a mistake."""

    kind: str
    text: str
    line_actions: list[int]
    """The mistake, and what refutes it."""
    better_actions: list[int]
    """A better move and what follows it, if the text speaks of one."""


class ReviewedMove(NamedTuple):
    """Scores are for the player who made the move. What is not proven is None."""

    player: int
    action: int
    before: int | None
    after: int | None
    verdict: str
    """`best`, `inaccuracy`, `blunder` or `unproven`."""
    best_actions: list[int] | None
    reason: Reason | None
    """Only an inaccuracy or a blunder has one."""


@dataclass(frozen=True)
class Review:
    """A verdict on every move of a game. It prints as the command prints it."""

    story: str
    moves: list[ReviewedMove]
    explanation: str = field(repr=False)
    """Each mistake's reason, with a board."""
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(self._text)


def solve(game: _core.Game, outcome_only: bool, time: float | None, threads: int | None) -> Solution:
    return Solution._make(_solvers.current.solve(game, outcome_only, _solvers.effort(time, threads)))


def review(game: _core.Game, time: float | None, threads: int | None) -> Review:
    story, text, explanation, moves = _solvers.current.review(game, _solvers.effort(time, threads))
    return Review(
        story, [ReviewedMove(*move[:6], Reason(*move[6]) if move[6] else None) for move in moves], explanation, text
    )


def explain(game: _core.Game, time: float | None, threads: int | None) -> str:
    return _solvers.current.explain(game, _solvers.effort(time, threads))


class BaseOpponent:
    """The computer as a player."""

    _TRIAL: ClassVar[BasePosition]

    def __init__(self, level: Level = "club", *, seed: int | None = None, time: float | None = 2) -> None:
        """The same `seed` repeats the same moves, unless `time`, in seconds for each, cuts one short."""
        self.level, self.time, self._random = level, time, random.Random(seed)
        # A bad level or time is refused now, not in the middle of a training run.
        _solvers.current.choose(self._TRIAL._game, level, 0, _solvers.effort(time, 1))

    def _choose(self, game: _core.Game) -> int:
        return _solvers.current.choose(game, self.level, self._random.getrandbits(64), _solvers.effort(self.time, 1))
