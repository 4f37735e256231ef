"""Solving one position, reviewing one game, and playing."""

import operator
import random
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, NamedTuple, SupportsIndex

from . import _core, _solvers
from ._game import BasePosition

Level = Literal["beginner", "casual", "club", "expert", "full"]


class Solution(NamedTuple):
    """The result of `solve`. Scores and the outcome are for the player to move.

    Attributes:
        lower: A proven lower bound on the score.
        upper: A proven upper bound on the score. It equals `lower` when the exact score is known.
        outcome: "win", "draw" or "loss", or None if the bounds do not decide it.
        best_action: The best action found, which scores at least `lower`. None if the game is over.
        is_estimate: True if the time ran out before `best_action` was proven best.
    """

    lower: int
    upper: int
    outcome: str | None
    best_action: int | None
    is_estimate: bool

    @property
    def score(self) -> int | None:
        """The exact score, or None if only bounds on it are known."""
        return self.lower if self.lower == self.upper else None


class Reason(NamedTuple):
    """Why a move was a mistake.

    Attributes:
        kind: The type of mistake, such as "missed-win". `docs/reasons.md` lists the types.
        text: The explanation in English.
        line_actions: A variation that starts with the mistake and shows how the opponent exploits it.
        better_actions: A variation that starts with a better move. It is empty unless `text` mentions one.
    """

    kind: str
    text: str
    line_actions: list[int]
    better_actions: list[int]


class ReviewedMove(NamedTuple):
    """One move of a `Review`. Scores are for the player who made the move.

    Attributes:
        player: Who made the move: 0 for the first player, 1 for the second.
        action: The move that was played, as an index from 0.
        before: The score before the move, or None if it was not proven in time.
        after: The score after the move, or None if it was not proven in time.
        verdict: "best" if the move kept the score, "inaccuracy" if it lowered the score but kept the outcome
            (win, draw or loss), "blunder" if it made the outcome worse, or "unproven" if the time ran out.
        best_actions: All the best actions before the move, or None if they were not proven in time.
        reason: Why an inaccuracy or a blunder was a mistake. None for other moves, or if no reason was found.
    """

    player: int
    action: int
    before: int | None
    after: int | None
    verdict: str
    best_actions: list[int] | None
    reason: Reason | None


@dataclass(frozen=True)
class Review:
    """The result of `review`. Print it to see the same report as the `review` command gives.

    Attributes:
        story: A short summary of how the game was won or lost.
        moves: A `ReviewedMove` for each move, in order.
        explanation: Text that explains each mistake and shows it on a board.
    """

    story: str
    moves: list[ReviewedMove]
    explanation: str = field(repr=False)
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(self._text)


def solve(game: _core.Game, outcome_only: bool, time: float | None, threads: int | None) -> Solution:
    fields = _solvers.current.solve(game, outcome_only, _solvers.effort(time, threads))
    return Solution(**fields)


def review(game: _core.Game, time: float | None, threads: int | None) -> Review:
    fields = _solvers.current.review(game, _solvers.effort(time, threads))
    moves = [_reviewed_move(move) for move in fields["moves"]]
    return Review(story=fields["story"], moves=moves, explanation=fields["explanation"], _text=fields["text"])


def _reviewed_move(fields: "_core.MoveFields") -> ReviewedMove:
    reason = fields["reason"]
    return ReviewedMove(
        player=fields["player"],
        action=fields["action"],
        before=fields["before"],
        after=fields["after"],
        verdict=fields["verdict"],
        best_actions=fields["best_actions"],
        reason=None if reason is None else Reason(**reason),
    )


def explain(game: _core.Game, time: float | None, threads: int | None) -> str:
    return _solvers.current.explain(game, _solvers.effort(time, threads))


class BaseOpponent:
    """The base class of both games' computer players. Each is also a bot for OpenSpiel's `evaluate_bots`."""

    # A small position of the subclass's game, on which the constructor tries its arguments.
    _TRIAL: ClassVar[BasePosition]
    # A stored pickle may not have this attribute.
    threads: int | None = 1

    def __init__(
        self, level: Level = "club", *, seed: int | None = None, time: float | None = 2, threads: int | None = 1
    ) -> None:
        """Create a computer player.

        Args:
            level: The strength. From weakest to strongest, it is "beginner", "casual", "club", "expert" or
                "full". "full" plays perfectly when it has enough time.
            seed: The random seed, or None to pick one. The same seed gives the same moves, unless a search runs
                out of time.
            time: The time limit per move in seconds, or None for no limit.
            threads: The number of search threads for "full", or None to use every core.
        """
        self.level = level
        self.time = time
        self.threads = threads

        # `Random` does not take NumPy's integers.
        if isinstance(seed, SupportsIndex):
            seed = operator.index(seed)
        self._random = random.Random(seed)

        # A bad argument is refused now, not in the middle of a training run.
        _solvers.current.choose(self._TRIAL._game, level, 0, _solvers.effort(time, threads))

    def step(self, state: Any) -> int:
        """Return the action to play in an OpenSpiel state."""
        return self._choose(self._TRIAL.from_openspiel(state)._game)

    def restart_at(self, state: Any) -> None:
        """Do nothing. OpenSpiel calls this before a game, but an opponent reads each state afresh."""

    def inform_action(self, state: Any, player_id: int, action: int) -> None:
        """Do nothing. OpenSpiel calls this after the other player's move."""

    def _choose(self, game: _core.Game) -> int:
        effort = _solvers.effort(self.time, self.threads)
        return _solvers.current.choose(game, self.level, self._random.getrandbits(64), effort)
