"""How well a policy plays, on a fixed set of positions."""

import functools
import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

import numpy as np

from . import _core, _labels, _solvers
from ._errors import InputError
from ._game import BasePosition, P

_WORST_KEPT = 5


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
    action: int
    score: int
    action_score: int | None
    best_actions: list[int]


@dataclass(frozen=True)
class Grade(Generic[P]):
    """The result of `grade`. Print it to see a table.

    Attributes:
        overall: The `Marks` for all positions. `overall.best.value` is the fraction of best moves.
        phases: The `Marks` for "opening", "middle" and "ending", each a third of the longest possible game.
        illegal: The number of illegal actions. They count as neither best nor keeping the outcome.
        worst: Up to five `Mistake` objects, with the worst first.
    """

    overall: Marks
    phases: dict[str, Marks]
    illegal: int
    worst: list[Mistake[P]]

    def __str__(self) -> str:
        rows = [f"{name:8} {marks.best}   {marks.keeps_outcome}" for name, marks in self.phases.items()]
        rows += [f"{'overall':8} {self.overall.best}   {self.overall.keeps_outcome}"]
        illegal = [f"{self.illegal} of {self.overall.positions} actions were not legal."] if self.illegal else []
        return "\n".join([f"{'':9}{'best move (95% interval)':34}keeps the outcome", *rows, *illegal])

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))


@functools.cache
def _test_set(start: BasePosition) -> tuple[list[Any], _labels.Labels]:
    positions = [start._of(game) for game in _solvers.current.test_set(start._game, _solvers.effort(None, 1))]
    labels = _labels.label(
        start._GAME, positions, size=None, outcomes_only=False, time=None, threads=None, progress=False
    )
    return positions, labels


def _action(answer: Any) -> int:
    try:
        return operator.index(answer)
    except TypeError:
        raise InputError(f"the policy must return an action (an int that counts from 0), not {answer!r}") from None


def grade(start: P, policy: Callable[[P], int]) -> Grade[P]:
    positions, labels = _test_set(start)
    actions = [_action(policy(position)) for position in positions]

    def graded(rows: slice) -> tuple[Marks, list[tuple[int, int | None]]]:
        best, keeps_outcome, mistakes = _core.grade(labels.move_scores[rows].tolist(), actions[rows])
        return Marks(len(actions[rows]), Share(*best), Share(*keeps_outcome)), mistakes

    def mistake(row: int, action_score: int | None) -> Mistake[P]:
        best_actions = np.flatnonzero(labels.optimal[row]).tolist()
        return Mistake(positions[row], actions[row], int(labels.score[row]), action_score, best_actions)

    count = len(positions) // len(_core.PHASES)
    phases = {name: graded(slice(index * count, (index + 1) * count))[0] for index, name in enumerate(_core.PHASES)}
    overall, mistakes = graded(slice(None))
    illegal = sum(score is None for _, score in mistakes)
    return Grade(overall, phases, illegal, [mistake(row, score) for row, score in mistakes[:_WORST_KEPT]])
