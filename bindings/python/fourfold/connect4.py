"""Solve, label, review and play Connect Four.

A *move* is a column number from 1, written as text. An *action* is a column index from 0, so the move "4" is
action 3. Red is the first player and Blue is the second.

A *score* is the result of perfect play for the player to move. It is 0 for a draw, positive for a win and
negative for a loss. Faster wins score more: on 7x6, a win with your 21st disc scores 1 and a win with your 4th
scores 18.

A position or a game can be given as text, or as the `Path` of a file. The text is usually the columns played,
such as "4453", or a grid of `R`, `B` and `.` with the top row first. `docs/formats.md` lists the other formats.
Invalid input raises `fourfold.InputError`.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _analysis, _core, _data_sets, _grade, _labels, _puzzles
from ._analysis import Question, Review, Solution
from ._errors import warn
from ._game import BasePosition, BaseRecord, game_of
from ._grade import Grade, Policy
from ._input import Text, encoded
from ._labels import Labels
from ._opponent import BaseOpponent, Level
from ._progress import Progress
from ._puzzles import Puzzle

__all__ = [
    "Grade",
    "Labels",
    "Opponent",
    "Position",
    "Puzzle",
    "Record",
    "Review",
    "Solution",
    "benchmark",
    "cheat",
    "explain",
    "grade",
    "label",
    "puzzles",
    "review",
    "sample",
    "solve",
]

Layout = Literal["board", "pettingzoo", "openspiel", "openspiel-egocentric"]
"""How an array represents a board. `Position.from_array` describes each layout."""


class Position(BasePosition):
    """A Connect Four board and the player to move, such as `Position("4453")`.

    Positions are immutable, and can be compared, hashed and pickled. `Position()` is the empty 7x6 board.
    """

    __slots__ = ()
    _GAME = "connect4"

    @classmethod
    def from_array(cls, board: ArrayLike, layout: Layout = "board", *, size: str | None = None) -> "Position":
        """Read a position from an array. The player to move is inferred from the numbers of discs.

        The layouts are as follows, with their shapes for a 7x6 board. A flattened array is also accepted.

        - "board": shape (6, 7), top row first. A cell is 0 if empty, 1 for the first player, and 2 or -1 for
          the second.
        - "pettingzoo": shape (6, 7, 2), top row first. Plane 0 has the discs of the player to move, and plane 1
          has the opponent's. pgx's observation has this layout too.
        - "openspiel": shape (3, 6, 7), bottom row first. The planes are the first player's discs, the second
          player's discs, and the empty cells.
        - "openspiel-egocentric": the tensor that OpenSpiel gives the player to move if the game was loaded with
          `egocentric_obs_tensor=True`. The planes are the opponent's discs, the mover's, and the empty cells.

        Args:
            board: The array, or nested lists.
            layout: One of the layouts above.
            size: The board size as columns by rows, such as "6x5". The default is "7x6", except that a
                three-dimensional array's size is taken from its shape.
        """
        return cls._from_cells(board, layout, size)

    @classmethod
    def from_pettingzoo(cls, observation: Mapping[str, Any] | ArrayLike) -> "Position":
        """Read a position from a PettingZoo observation.

        Args:
            observation: Either agent's observation dict, with "observation" and "action_mask". The
                "observation" array alone is also accepted, but only for the agent whose turn it is. A full board
                with no winner does not show whose view it is, so it is read as the first player's.
        """
        if not isinstance(observation, Mapping):
            return cls._from_cells(observation, "pettingzoo")
        planes = np.asarray(observation["observation"])
        is_full = planes.any(axis=-1).all()
        # Only the agent that is to move has actions, unless the game is over.
        is_waiting = not np.any(observation["action_mask"]) and not is_full
        return cls._from_cells(planes, "pettingzoo-waiting" if is_waiting else "pettingzoo")

    @classmethod
    def from_kaggle(cls, observation: Mapping[str, Any], configuration: Mapping[str, Any] | None = None) -> "Position":
        """Read a position from the arguments that Kaggle's ConnectX passes to an agent.

        Args:
            observation: The observation, with the cells in "board" and the player to move in "mark".
            configuration: The configuration, with "columns", "rows" and "inarow". The default is the 7x6 board.
        """
        configuration = configuration or {}
        fields = {
            "columns": configuration.get("columns"),
            "rows": configuration.get("rows"),
            "inarow": configuration.get("inarow"),
            "board": observation["board"],
            "mark": observation.get("mark"),
        }
        # JSON has no NumPy arrays or scalars, so those are converted.
        return cls(json.dumps(fields, default=lambda value: value.tolist()))

    def to_array(self, layout: Layout = "board") -> NDArray[np.int8]:
        """Return the board as a new array in the given `layout`. `from_array` describes the layouts."""
        return self._to_cells(layout)


class Record(BaseRecord[Position]):
    """An immutable record of a Connect Four game: its starting position and its moves, such as `Record("4453")`."""

    __slots__ = ()
    _GAME = "connect4"
    _POSITION = Position


def cheat(text: Text, *, size: str | None = None) -> list[int] | None:
    """Find the fewest moves that win for Red if Blue never moves. This is the Connect Four contest task.

    Args:
        text: A grid or a move list, or the `Path` of a file. A grid may have any number of discs of each
            colour.
        size: The board size as columns by rows, such as "6x5". The default is the size in the input, or "7x6".

    Returns:
        The columns to play, numbered from 1, or None if Red cannot win. The list is empty if Red has already won.
    """
    drops, notes = _core.cheat(encoded(text), size)
    warn(notes)
    return drops


def solve(
    position: Position | Text,
    *,
    size: str | None = None,
    outcome_only: bool = False,
    all: bool = False,
    line: bool = False,
    explain: bool = False,
    time: float | None = None,
    threads: int | None = None,
) -> Solution:
    """Find a position's score with perfect play, and a best action.

    Args:
        position: A `Position`, its text, or the `Path` of a file.
        size: The board size as columns by rows, such as "6x5". The default is the size in the input, or "7x6".
        outcome_only: Stop once win, draw or loss is proven. This is faster, but may leave the exact score
            unknown.
        all: Also score every legal move, in `Solution.moves`.
        line: Also find best play to the end of the game, in `Solution.line`.
        explain: Also say how the result comes about, in `Solution.reason` and `Solution.explanation`.
        time: The time limit in seconds, or None for no limit. Set one for a large board. If the time runs out,
            the result has bounds on the score and an estimated best action.
        threads: The number of search threads, or None to use every core.
    """
    question = Question(bool(outcome_only), bool(all), bool(line), bool(explain))
    return _analysis.solve(game_of("connect4", position, size), question, time, threads)


def review(
    record: Record | Text,
    *,
    size: str | None = None,
    explain: bool = False,
    time: float | None = 30,
    threads: int | None = None,
) -> Review:
    """Rate each move of a game as best, an inaccuracy or a blunder, and explain the mistakes.

    Args:
        record: A `Record`, its text, or the `Path` of a file.
        size: The board size as columns by rows, such as "6x5". The default is the size in the input, or "7x6".
        explain: Do what the command's `--explain` does, so that `to_json` has the explanation too.
        time: The time limit for the whole game in seconds, or None for no limit. A move that is not rated in
            time gets the verdict "unproven".
        threads: The number of search threads, or None to use every core.
    """
    return _analysis.review(game_of("connect4", record, size, for_review=True), bool(explain), time, threads)


def explain(
    position: Position | Text, *, size: str | None = None, time: float | None = 10, threads: int | None = None
) -> str:
    """Return text that lists the threats on the board, and explains the result with perfect play.

    For its parts without the diagram and the glossary, use `solve(position, explain=True).reason`.

    Args:
        position: A `Position`, its text, or the `Path` of a file.
        size: The board size as columns by rows, such as "6x5". The default is the size in the input, or "7x6".
        time: The time limit in seconds, or None for no limit.
        threads: The number of search threads, or None to use every core.
    """
    return _analysis.explain(game_of("connect4", position, size), time, threads)


def puzzles(
    count: int = 10,
    *,
    seed: int | None = None,
    size: str = "7x6",
    theme: str | None = None,
    difficulty: int | None = None,
) -> list[Puzzle[Position]]:
    """Return positions with one right move. They are the ones that the `puzzles` command gives for the same seed.

    Args:
        count: The number of puzzles, up to 1,000. If they are too rare, you get fewer, with a warning.
        seed: The random seed, or None to pick one.
        size: The board size, as columns by rows.
        theme: The only theme to accept. `docs/commands.md` lists the themes.
        difficulty: The only difficulty to accept, from 1 to 5.
    """
    return _puzzles.puzzles(Position(size=size), count, seed, theme, difficulty)


def label(
    positions: Iterable[Position | Text] | ArrayLike,
    *,
    layout: Layout = "board",
    size: str | None = None,
    outcome_only: bool = False,
    time: float | None = None,
    threads: int | None = None,
    progress: Progress = True,
) -> Labels:
    """Solve many positions of one size, and return the score of each position and of each of its actions.

    Args:
        positions: `Position` objects, texts such as "4453", or an array of boards with a shape such as (N, 6, 7).
        layout: How an array represents each board. See `Position.from_array`.
        size: The board size as columns by rows, such as "6x5". The default is the size in the input, or "7x6".
        outcome_only: Find only win (1), draw (0) or loss (-1), which is faster than exact scores. Every action
            that keeps the outcome then counts as optimal.
        time: The time limit per position in seconds, or None for no limit. `Labels.proven` shows which
            positions were solved in time.
        threads: The number of search threads, or None to use every core.
        progress: Whether to show progress on standard error after two seconds. It can also be a function, which
            is called with the number of distinct positions solved so far and their total.
    """
    return _labels.label(
        "connect4",
        positions,
        layout=layout,
        size=size,
        outcome_only=outcome_only,
        time=time,
        threads=threads,
        progress=progress,
    )


class Opponent(BaseOpponent):
    """A computer player. Call it with a position or an observation to get its action: `Opponent("club")("4453")`."""

    _TRIAL = Position("123", size="4x4")

    def __call__(self, observation: Any, configuration: Mapping[str, Any] | None = None) -> int:
        """Return the action to play, as a column index from 0.

        Args:
            observation: A `Position`, its text, a PettingZoo or Kaggle observation, or an OpenSpiel state.
            configuration: Kaggle's configuration. It is used only with a Kaggle observation.
        """
        if isinstance(observation, Mapping) and "board" in observation:
            observation = Position.from_kaggle(observation, configuration)
        elif isinstance(observation, Mapping) and "action_mask" in observation:
            observation = Position.from_pettingzoo(observation)
        elif hasattr(observation, "get_game"):
            observation = Position.from_openspiel(observation)
        return self._choose(game_of("connect4", observation, None))


def sample(
    count: int,
    *,
    seed: int = 0,
    size: str = "7x6",
    moves: tuple[int, int] | None = None,
    level: Level = "casual",
    balanced: bool = False,
    exclude: Iterable[Position | Text] = (),
    threads: int | None = None,
    progress: Progress = True,
) -> list[Position]:
    """Return `count` unfinished positions in random order, each from a game of its own and with its own `key`.

    The same arguments give the same positions on every machine. If too few exist, this raises `InputError`.

    Args:
        count: The number of positions, up to a million.
        seed: The random seed.
        size: The board size as columns by rows.
        moves: The fewest and the most moves that have been played in a position. The default allows any number.
        level: The strength of the players: a level of `Opponent`.
        balanced: Give equal numbers of wins, draws and losses for the player to move, to within one. This and the
            level "full" need proofs, so on a large board, use `moves` to leave out the opening.
        exclude: Positions to leave out with their mirror images, such as `benchmark()`.
        threads: The number of threads for the proofs, or None to use every core.
        progress: As in `label`.
    """
    return _data_sets.sample(
        Position(size=size),
        count,
        seed=seed,
        moves=moves,
        level=level,
        balanced=balanced,
        exclude=exclude,
        threads=threads,
        progress=progress,
    )


def benchmark() -> list[Position]:
    """Return 600 fixed positions for `grade`, in each of which at least half of the moves give up a win or a draw.

    The board is 7x6, and each third of the game has 200 positions. The first call takes a few seconds.
    """
    return list(_data_sets.benchmark(Position()))


def grade(policy: Policy[Position], *, positions: Iterable[Position | Text] | None = None) -> Grade[Position]:
    """Measure how often a policy chooses a best move.

    Args:
        policy: A function that takes a `Position` and returns an action, as an index from 0. It can also be a
            list with one action for each position, in which None counts as an illegal action.
        positions: Unfinished positions. The default is `benchmark()`.
    """
    return _grade.grade(Position(), policy, positions)
