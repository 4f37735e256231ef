"""How well a policy plays, measured against exact scores."""

import functools
import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from . import _core, _data_sets, _labels
from ._errors import InputError
from ._game import BasePosition, P, game_of
from ._input import Text, convert_each

_WORST_KEPT = 5
# A training loop grades the same positions often, so the scores of this many sets are kept.
_CACHED_SETS = 4

Policy = Callable[[P], int] | Iterable[int | None]
"""A function that gives a position's action, or one action for each position."""


class Share(NamedTuple):
    """The fraction of positions in which a policy did well. Every field is between 0 and 1.

    Attributes:
        value: The measured fraction.
        low: The lower end of its 95% confidence interval (Wilson's).
        high: The upper end of that interval.
        random: The fraction that a uniformly random policy would be expected to reach.
    """

    value: float
    low: float
    high: float
    random: float

    def __str__(self) -> str:
        return f"{self.value:4.0%} ({self.low:4.0%} to {self.high:4.0%}), random {self.random:3.0%}"


class Marks(NamedTuple):
    """A policy's results on a group of positions.

    Attributes:
        positions: The number of positions in the group.
        best: How often the policy chose a best action.
        keeps_outcome: How often its action kept the outcome, so that a win stayed a win and a draw stayed a
            draw.
    """

    positions: int
    best: Share
    keeps_outcome: Share


@dataclass(frozen=True)
class Mistake(Generic[P]):
    """A position in which a policy did not choose a best action. Scores are for the player to move.

    Attributes:
        position: The position that the policy was given.
        action: The action that it chose.
        score: The score of a best action.
        action_score: The score of the chosen action, or None if that action was illegal.
        best_actions: All the best actions.
    """

    position: P
    action: int | None
    score: int
    action_score: int | None
    best_actions: list[int]


class Result(NamedTuple):
    """How a policy did in one position. Scores are for the player to move.

    Attributes:
        action: The action that it chose, or None if it gave none.
        score: The score of a best action.
        action_score: The score of the chosen action, or None if that action was illegal.
        best: Whether the action was a best one.
        keeps_outcome: Whether the action kept a win a win, and a draw a draw.
    """

    action: int | None
    score: int
    action_score: int | None
    best: bool
    keeps_outcome: bool


@dataclass(frozen=True)
class Grade(Generic[P]):
    """The result of `grade`. Print it to see a table.

    Attributes:
        overall: The `Marks` for all positions. `overall.best.value` is the fraction of best moves.
        phases: The `Marks` for "opening", "middle" and "ending", each a third of the longest possible game. A
            phase with no positions is left out.
        illegal: The number of illegal actions. They count as neither best nor keeping the outcome.
        worst: Up to five `Mistake` objects, with the worst first.
        results: A `Result` for each position, in their order.
    """

    overall: Marks
    phases: dict[str, Marks]
    illegal: int
    worst: list[Mistake[P]]
    results: tuple[Result, ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        lines = [f"{'':9}{'best move (95% interval)':34}keeps the outcome"]
        for name, marks in [*self.phases.items(), ("overall", self.overall)]:
            lines.append(f"{name:8} {marks.best}   {marks.keeps_outcome}")
        if self.illegal:
            lines.append(f"{self.illegal} of {self.overall.positions} actions were not legal.")
        return "\n".join(lines)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))


@functools.lru_cache(maxsize=_CACHED_SETS)
def _move_scores(positions: tuple[BasePosition, ...]) -> list[list[int]]:
    """Return the score of each action in each position. `label` takes one size of board at a time."""
    scores: dict[BasePosition, list[int]] = {}
    for size in {position.size for position in positions}:
        some = [position for position in positions if position.size == size]
        labels = _labels.label(
            some[0]._GAME, some, size=None, outcome_only=False, time=None, threads=None, progress=True
        )
        scores.update(zip(some, labels.move_scores.tolist(), strict=True))
    return [scores[position] for position in positions]


def _action(answer: Any) -> int:
    try:
        return operator.index(answer)
    except TypeError:
        raise InputError(f"the policy must return an action (an int that counts from 0), not {answer!r}") from None


def _read_positions(start: P, positions: Iterable[P | Text]) -> tuple[P, ...]:
    def unfinished(source: P | Text) -> P:
        position = start._of(game_of(start._GAME, source, None).end())
        if position.finished:
            raise InputError("the game is over, so there is no action to grade")
        return position

    if isinstance(positions, str | bytes | BasePosition):
        raise InputError("grade() takes many positions: to grade just one, put it in a list")
    return tuple(convert_each(positions, unfinished))


def _read_actions(policy: Policy[P], positions: tuple[P, ...]) -> list[int | None]:
    if callable(policy):
        return [_action(policy(position)) for position in positions]
    if not isinstance(policy, Iterable):
        raise InputError(f"grade() takes a function or a list of actions, not {policy!r}")
    actions = convert_each(policy, lambda answer: None if answer is None else _action(answer))
    if len(actions) != len(positions):
        raise InputError(f"there are {len(actions)} actions for {len(positions)} positions")
    return actions


def _marks(graded: "_core.GradeFields") -> Marks:
    return Marks(len(graded["results"]), Share(**graded["best"]), Share(**graded["keeps_outcome"]))


def _marks_by_phase(positions: tuple[P, ...], scores: list[list[int]], actions: list[int | None]) -> dict[str, Marks]:
    marks = {}
    for phase, name in enumerate(_core.PHASES):
        rows = [row for row, position in enumerate(positions) if position._game.phase() == phase]
        if rows:
            marks[name] = _marks(_core.grade([scores[row] for row in rows], [actions[row] for row in rows]))
    return marks


def _mistake(position: P, result: Result, move_scores: list[int]) -> Mistake[P]:
    best_actions = [action for action, score in enumerate(move_scores) if score == result.score]
    return Mistake(position, result.action, result.score, result.action_score, best_actions)


def grade(start: P, policy: Policy[P], given: Iterable[P | Text] | None) -> Grade[P]:
    """Grade `policy` on the `given` positions, or else on the benchmark for the empty board `start`."""
    positions = _data_sets.benchmark(start) if given is None else _read_positions(start, given)
    actions = _read_actions(policy, positions)
    scores = _move_scores(positions)

    graded = _core.grade(scores, actions)
    results = tuple(Result(action, **fields) for action, fields in zip(actions, graded["results"], strict=True))
    return Grade(
        overall=_marks(graded),
        phases=_marks_by_phase(positions, scores, actions),
        illegal=sum(result.action_score is None for result in results),
        worst=[_mistake(positions[row], results[row], scores[row]) for row in graded["mistakes"][:_WORST_KEPT]],
        results=results,
    )
