"""Solve, label, review and play Dots and Boxes.

A *move* is text that names two dots. It is either "x1 y1 x2 y2", counted from 1 at the top left, or "a1-b1",
where a1 is the bottom left dot. A *size* includes its unit: "6x6 dots" is the same board as "5x5 boxes".

An *action* is a line's index in OpenSpiel's order. The horizontal lines come first, row by row from 0 at the
top left, and then the vertical lines in the same way.

A *score* is the final number of boxes of the player to move, minus the opponent's, with perfect play. It
includes the boxes that are already taken.

A position or a game can be given as text, or as the `Path` of a file. The usual text has the number of dots per
side on its first line, and then one move on each line. `docs/formats.md` lists the other formats. Invalid input
raises `fourfold.InputError`.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _analysis, _data_sets, _estimates, _grade, _labels, _puzzles
from ._analysis import Question, Review, Solution
from ._errors import InputError, warn
from ._estimates import Estimates
from ._game import BasePosition, BaseRecord, game_of
from ._grade import Grade, Policy
from ._input import Text, encoded
from ._labels import Labels
from ._opponent import BaseOpponent, Level
from ._progress import Progress
from ._puzzles import Puzzle

__all__ = [
    "Estimates",
    "Grade",
    "Labels",
    "Opponent",
    "Position",
    "Puzzle",
    "Record",
    "Replay",
    "Review",
    "Solution",
    "benchmark",
    "estimate",
    "explain",
    "grade",
    "label",
    "puzzles",
    "replay",
    "review",
    "sample",
    "solve",
]


class Position(BasePosition):
    """A Dots and Boxes position: the lines drawn, the owner of each box, and the player to move.

    Positions are immutable, and can be compared, hashed and pickled. `Position()` is the empty board of 6x6
    dots.
    """

    __slots__ = ()
    _GAME = "boxes"

    @classmethod
    def from_array(cls, board: ArrayLike, *, size: str | None = None) -> "Position":
        """Read a position from a flat array in the layout that `to_array` describes.

        Args:
            board: The array, or a list.
            size: The board size, such as "3x2 boxes". It is needed unless the board is square.
        """
        return cls._from_cells(board, "board", size)

    def to_array(self) -> NDArray[np.int8]:
        """Return the position as a new flat array, which has three parts.

        - One entry for each line, which is 1 if the line is drawn. Entry K is the line of action K.
        - One entry for each box, row by row from the top left: 0 if nobody owns it, 1 for A and 2 for B.
        - The player to move, 0 or 1.
        """
        return self._to_cells("board")

    @classmethod
    def _read_openspiel(cls, state: Any) -> "Position":
        position = super()._read_openspiel(state.get_game().new_initial_state())
        # A state may start with some lines drawn, and only `dbn_string` shows those.
        history = state.history()
        cells = position.to_array()
        for action, digit in enumerate(state.dbn_string()):
            cells[action] = digit == "1" and action not in history

        try:
            position = cls.from_array(cells, size=position.size)
        except InputError as error:
            raise InputError(f"this OpenSpiel state starts from a board on which {error}") from None
        return cls._of(position._game.after_actions(history).end())

    @property
    def boxes(self) -> tuple[int, int]:
        """The numbers of boxes that A (the first player) and B have taken."""
        return self._game.replay()["score"]


class Record(BaseRecord[Position]):
    """An immutable record of a Dots and Boxes game: its starting position and its moves."""

    __slots__ = ()
    _GAME = "boxes"
    _POSITION = Position


class Replay(NamedTuple):
    """The result of `replay`.

    Attributes:
        movers: One letter for each move, "A" or "B", that says who made it.
        score: The numbers of boxes that A and B have taken.
        finished: Whether every line has been drawn.
    """

    movers: str
    score: tuple[int, int]
    finished: bool


def replay(record: Record | Text, *, size: str | None = None) -> Replay:
    """Return who made each move of a game, and the score. This is the Dots and Boxes contest task.

    An unfinished game is replayed as far as it goes, with an `InputWarning`.

    Args:
        record: A `Record`, its text, or the `Path` of a file.
        size: The board size, such as "3x3 boxes", if the text does not state it.
    """
    if not isinstance(record, Record):
        # Empty text must be an error here, although elsewhere it means the empty board.
        record = encoded(record) or b"\n"
    fields = game_of("boxes", record, size).replay()

    note = fields["unfinished"]
    if note is not None:
        warn([note])
    return Replay(fields["movers"], fields["score"], finished=note is None)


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
        size: The board size, such as "3x3 boxes", if the text does not state it.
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
    return _analysis.solve(game_of("boxes", position, size), question, time, threads)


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
        size: The board size, such as "3x3 boxes", if the text does not state it.
        explain: Do what the command's `--explain` does, so that `to_json` has the explanation too.
        time: The time limit for the whole game in seconds, or None for no limit. A move that is not rated in
            time gets the verdict "unproven".
        threads: The number of search threads, or None to use every core.
    """
    return _analysis.review(game_of("boxes", record, size, for_review=True), bool(explain), time, threads)


def explain(
    position: Position | Text, *, size: str | None = None, time: float | None = 10, threads: int | None = None
) -> str:
    """Return text that lists the chains and loops on the board, and explains the result with perfect play.

    For its parts without the diagram and the glossary, use `solve(position, explain=True).reason`.

    Args:
        position: A `Position`, its text, or the `Path` of a file.
        size: The board size, such as "3x3 boxes", if the text does not state it.
        time: The time limit in seconds, or None for no limit.
        threads: The number of search threads, or None to use every core.
    """
    return _analysis.explain(game_of("boxes", position, size), time, threads)


def puzzles(
    count: int = 10,
    *,
    seed: int | None = None,
    size: str = "5x5 boxes",
    theme: str | None = None,
    difficulty: int | None = None,
) -> list[Puzzle[Position]]:
    """Return positions with one right move. They are the ones that the `puzzles` command gives for the same seed.

    Args:
        count: The number of puzzles, up to 1,000. If they are too rare, you get fewer, with a warning.
        seed: The random seed, or None to pick one.
        size: The board size, such as "4x4 boxes".
        theme: The only theme to accept. `docs/commands.md` lists the themes.
        difficulty: The only difficulty to accept, from 1 to 5.
    """
    return _puzzles.puzzles(Position(size=size), count, seed, theme, difficulty)


def label(
    positions: Iterable[Position | Text] | ArrayLike,
    *,
    size: str | None = None,
    outcome_only: bool = False,
    time: float | None = None,
    threads: int | None = None,
    progress: Progress = True,
) -> Labels:
    """Solve many positions of one size, and return the score of each position and of each of its actions.

    Args:
        positions: `Position` objects, their texts, `Path` objects of files, or an array with one row for each
            position, as `Position.to_array` gives it.
        size: The board size, such as "3x3 boxes", if the text does not state it or the array's board is not square.
        outcome_only: Find only win (1), draw (0) or loss (-1), which is faster than exact scores. Every action
            that keeps the outcome then counts as optimal.
        time: The time limit per position in seconds, or None for no limit. `Labels.proven` shows which
            positions were solved in time.
        threads: The number of search threads, or None to use every core.
        progress: Whether to show progress on standard error after two seconds. It can also be a function, which
            is called with the number of distinct positions solved so far and their total.
    """
    return _labels.label(
        "boxes",
        positions,
        size=size,
        outcome_only=outcome_only,
        time=time,
        threads=threads,
        progress=progress,
    )


def estimate(
    positions: Iterable[Position | Text],
    *,
    size: str | None = None,
    time: float | None = None,
    threads: int | None = None,
    progress: Progress = True,
) -> Estimates:
    """Estimate the chance of winning in many positions of one size, and after each of their actions.

    This is for positions that are too early for `label`. A neural network makes the estimates, and they can be wrong.

    Args:
        positions: `Position` objects, their texts, or `Path` objects of files.
        size: The board size, such as "3x3 boxes", if the text does not state it.
        time: The time per position in seconds. By default each gets a fixed amount of work, which takes a few
            hundredths of a second.
        threads: The number of search threads, or None to use every core.
        progress: As in `label`.
    """
    return _estimates.estimate(positions, size, time, threads, progress)


class Opponent(BaseOpponent):
    """A computer player. Call it with a position to get its action: `Opponent("club")(Position())`."""

    _TRIAL = Position(size="2x2 dots")

    def __call__(self, state: Any) -> int:
        """Return the action to play in `state`, which is a `Position`, its text, or an OpenSpiel state."""
        if hasattr(state, "get_game"):
            state = Position.from_openspiel(state)
        return self._choose(game_of("boxes", state, None))


def sample(
    count: int,
    *,
    seed: int = 0,
    size: str = "3x3 boxes",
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
        size: The board size, with its unit.
        moves: The fewest and the most moves that have been played in a position. The default allows any number.
        level: The strength of the players: a level of `Opponent`.
        balanced: Give equal numbers of each outcome that the board allows, to within one. This and the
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


def benchmark(*, size: str | None = None) -> list[Position]:
    """Return fixed positions for `grade`, in each of which at least half of the moves give up a win or a draw.

    There are 300 positions for each size. The first call for a size takes a few seconds.

    Args:
        size: The board size, from "3x2 boxes" to "6x6 boxes", either way round. Any other size raises
            `InputError`. The default gives the positions of 3x3 boxes, and then those of 5x5 boxes.
    """
    if size is None:
        return benchmark(size="3x3 boxes") + benchmark(size="5x5 boxes")
    return list(_data_sets.benchmark(Position(size=size)))


def grade(policy: Policy[Position], *, positions: Iterable[Position | Text] | None = None) -> Grade[Position]:
    """Measure how often a policy chooses a best move.

    Args:
        policy: A function that takes a `Position` and returns an action, as an index from 0. It can also be a
            list with one action for each position, in which None counts as an illegal action.
        positions: Unfinished positions of any sizes. The default is `benchmark(size="3x3 boxes")`.
    """
    return _grade.grade(Position(size="3x3 boxes"), policy, positions)
