"""Puzzles, each with one right move."""

import json
import random
from dataclasses import dataclass
from typing import Generic, NamedTuple

from . import _solvers
from ._analysis import FromJson, actions
from ._errors import InputError, warn
from ._game import Move, P

_MOST_PUZZLES = 1000
_DIFFICULTIES = range(1, 6)
_SEEDS = range(1 << 64)


class Wanted(NamedTuple):
    """The puzzles to make."""

    number: int
    seed: int
    theme: str | None
    difficulty: int | None


@dataclass(frozen=True, kw_only=True)
class Puzzle(FromJson, Generic[P]):
    """A position with one right move and at least three wrong ones. It has the fields of `puzzles --json`.

    Attributes:
        position: The position to solve.
        input: The same position as text.
        question: Who is to move, and the outcome to keep, such as "Red to move and win".
        instruction: What the solver of the puzzle must do, such as "Red to move. Win in 3 moves."
        best: The right move. In Dots and Boxes it can be several lines that are the same move in effect.
        best_actions: The same moves, as indices from 0.
        line: The solution, played out to the end of the game.
        line_actions: The same moves, as indices from 0.
        theme: The idea that the puzzle is about, such as "forcing-run".
        difficulty: From 1 to 5, by how far ahead one must look.
        explanation: The answer in English.
    """

    position: P
    input: str
    question: str
    instruction: str
    best: list[Move]
    best_actions: list[int]
    line: list[Move]
    line_actions: list[int]
    theme: str
    difficulty: int
    explanation: str


def puzzles(start: P, count: int, seed: int | None, theme: str | None, difficulty: int | None) -> list[Puzzle[P]]:
    count = _solvers.whole("count", count)
    if not 1 <= count <= _MOST_PUZZLES:
        raise InputError(f"count must be from 1 to {_MOST_PUZZLES}, not {count}")
    seed = random.SystemRandom().randrange(_SEEDS.stop) if seed is None else _solvers.whole("seed", seed)
    if seed not in _SEEDS:
        raise InputError(f"seed must be from 0 to {_SEEDS.stop - 1}, not {seed}")
    if difficulty is not None and _solvers.whole("difficulty", difficulty) not in _DIFFICULTIES:
        raise InputError(f"difficulty must be from 1 to 5, not {difficulty}")

    found = _solvers.current.puzzles(start._game, Wanted(count, seed, theme, difficulty), _solvers.effort(None, 1))
    if not found:
        raise InputError("no such puzzle was found: try another theme, difficulty or size")
    if len(found) < count:
        warn([f"only {len(found)} of the {count} puzzles could be found"])

    made: list[Puzzle[P]] = []
    for parts in found:
        fields = json.loads(parts["json"])
        fields["position"] = start._of(parts["position"])
        fields["best_actions"] = actions(start._game, fields["best"])
        fields["line_actions"] = actions(start._game, fields["line"])
        made.append(Puzzle(**fields, question=parts["question"], _json=parts["json"]))
    return made
