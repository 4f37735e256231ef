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
    """A share of positions, with Wilson's 95% interval, and the share that random moves would have."""

    value: float
    low: float
    high: float
    random: float

    def __str__(self) -> str:
        return f"{self.value:4.0%} ({self.low:4.0%} to {self.high:4.0%}), random {self.random:3.0%}"


class Marks(NamedTuple):
    positions: int
    best: Share
    """The action was a best one."""
    keeps_outcome: Share
    """It kept a win a win, and a draw a draw."""


@dataclass(frozen=True)
class Mistake(Generic[P]):
    position: P
    action: int
    score: int
    action_score: int | None
    """None if the action was not legal."""
    best_actions: list[int]


@dataclass(frozen=True)
class Grade(Generic[P]):
    """It prints as a table."""

    overall: Marks
    phases: dict[str, Marks]
    """`opening`, `middle` and `ending`, each a third of the longest game."""
    illegal: int
    """The actions that were not legal. They are neither best nor keep the outcome."""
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
        raise InputError(f"a policy returns an action, which is an int from 0, not {answer!r}") from None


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
