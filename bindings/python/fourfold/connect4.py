"""Connect Four. An action is a column's index from 0, and a move in text is its number from 1.

A score is for the player to move: 0 for a draw, and for a win, more the sooner it comes.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _analysis, _core, _grade, _labels
from ._analysis import BaseOpponent, Review, Solution
from ._errors import InputError, warn
from ._game import BasePosition, BaseRecord, Text, encoded, game_of
from ._grade import Grade
from ._labels import Labels, Progress

__all__ = [
    "Grade",
    "Labels",
    "Opponent",
    "Position",
    "Record",
    "Review",
    "Solution",
    "cheat",
    "explain",
    "grade",
    "label",
    "review",
    "solve",
]

Layout = Literal["board", "pettingzoo", "openspiel"]
"""How an array holds a board.

- `board`: rows from the top, or those in one run. 0 is empty, 1 the first player, and 2 or -1 the second.
- `pettingzoo`: (rows from the top, columns, 2), where plane 0 has the mover's discs.
- `openspiel`: (3, rows from the bottom, columns), or that in one run: first player, second player, empty.
"""


class Position(BasePosition):
    """A Connect Four board and who is to move on it. It hashes, compares and pickles."""

    __slots__ = ()
    _GAME = "connect4"

    @classmethod
    def from_array(cls, board: ArrayLike, layout: Layout = "board", *, size: str | None = None) -> "Position":
        """The position in an array. The numbers of discs say who is to move."""
        return cls._from_cells(board, layout, size)

    @classmethod
    def _from_cells(cls, board: ArrayLike, layout: str, size: str | None = None) -> "Position":
        cells = _labels.as_cells(board)
        return cls._of(_core.read_array(cells.tobytes(), cells.shape, layout, size))

    @classmethod
    def from_pettingzoo(cls, observation: Mapping[str, Any] | ArrayLike) -> "Position":
        """The position in an observation. Its bare array must be that of the agent who is to move."""
        if not isinstance(observation, Mapping):
            return cls._from_cells(observation, "pettingzoo")
        planes = np.asarray(observation["observation"])
        # Only the agent that is to move has actions, unless the board is full.
        is_waiting = not np.any(observation["action_mask"]) and not planes.any(axis=-1).all()
        return cls._from_cells(planes, "pettingzoo-waiting" if is_waiting else "pettingzoo")

    @classmethod
    def from_kaggle(cls, observation: Mapping[str, Any], configuration: Mapping[str, Any] | None = None) -> "Position":
        """The position in a ConnectX observation, whose `mark` is the mover."""
        fields = {name: (configuration or {}).get(name) for name in ("columns", "rows", "inarow")}
        fields |= {"board": observation["board"], "mark": observation.get("mark")}
        return cls(json.dumps(fields, default=lambda value: value.tolist()))

    def to_array(self, layout: Layout = "board") -> NDArray[np.int8]:
        shape, values = self._game.array(layout)
        return np.frombuffer(values, np.int8).reshape(shape).copy()


class Record(BaseRecord[Position]):
    """A game of Connect Four as it was played."""

    __slots__ = ()
    _GAME = "connect4"
    _POSITION = Position


def cheat(text: Text, *, size: str | None = None) -> list[int] | None:
    """The contest task: the fewest drops with which Red alone wins, as columns from 1, or None."""
    drops, notes = _core.cheat(encoded(text), size)
    warn(notes)
    return drops


def solve(
    position: Position | Text,
    *,
    size: str | None = None,
    outcome_only: bool = False,
    time: float | None = None,
    threads: int | None = None,
) -> Solution:
    """The score and a best action, or what is proven within `time` seconds."""
    return _analysis.solve(game_of("connect4", position, size), outcome_only, time, threads)


def review(
    record: Record | Text, *, size: str | None = None, time: float | None = 30, threads: int | None = None
) -> Review:
    """A verdict on every move and a reason for each mistake, as far as `time` seconds for the whole game allow."""
    return _analysis.review(game_of("connect4", record, size, for_review=True), time, threads)


def explain(
    position: Position | Text, *, size: str | None = None, time: float | None = 10, threads: int | None = None
) -> str:
    """The threats on the board, and how its result comes about."""
    return _analysis.explain(game_of("connect4", position, size), time, threads)


def label(
    positions: Iterable[Position | Text] | ArrayLike,
    *,
    layout: Layout = "board",
    size: str | None = None,
    outcomes_only: bool = False,
    time: float | None = None,
    threads: int | None = None,
    progress: Progress = True,
) -> Labels:
    """The score of each position and of its every move, on all cores.

    `positions` are texts, positions, or an array with a board in each row, such as (N, 6, 7).
    With `outcomes_only` scores are 1, 0 or -1, and every move that keeps the outcome is optimal.
    `time` is in seconds for each position.
    """
    return _labels.label(
        "connect4",
        positions,
        layout=layout,
        size=size,
        outcomes_only=outcomes_only,
        time=time,
        threads=threads,
        progress=progress,
    )


class Opponent(BaseOpponent):
    """The computer at a level. Call it with what your environment gives, and it returns an action."""

    _TRIAL = Position("123", size="4x4")

    def __call__(self, observation: Any, configuration: Mapping[str, Any] | None = None) -> int:
        """Takes a position, its text, an observation of PettingZoo's or Kaggle's, or an OpenSpiel state."""
        if isinstance(observation, Mapping) and "board" in observation:
            observation = Position.from_kaggle(observation, configuration)
        elif isinstance(observation, Mapping) and "action_mask" in observation:
            observation = Position.from_pettingzoo(observation)
        elif hasattr(observation, "get_game"):
            observation = Position.from_openspiel(observation)
        elif isinstance(observation, np.ndarray | list):
            raise InputError("an array does not say its layout: pass Position.from_array(array, layout)")
        return self._choose(game_of("connect4", observation, None))


def grade(policy: Callable[[Position], int]) -> Grade[Position]:
    """How often `policy`, which gives the action for a position, plays well on 600 fixed positions of 7x6."""
    return _grade.grade(Position(), policy)
