"""Labels for many positions at once."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core, _solvers
from ._errors import InputError, warn
from ._game import _Value
from ._input import Text, as_cells, convert_each, encoded, is_numeric, refuse_foreign_state
from ._progress import Progress, reporter

if TYPE_CHECKING:
    import pandas as pd

# The number of cells on 4x4, the smallest board that the solver accepts.
_FEWEST_CELLS = 16


@dataclass(frozen=True, eq=False)
class Labels:
    """The result of `label`: NumPy arrays with one row for each position.

    Scores are for the player to move. The score of an illegal action, or one that was not proven in time, is
    `fourfold.NO_SCORE`. Below, N is the number of positions and A is the number of actions on the board.

    Attributes:
        score: Shape (N,). The score of the position with perfect play.
        finished: Shape (N,). True if the game is over. Then no action is legal, and `score` is the final
            result.
        proven: Shape (N,). True if the scores of the position and of all its legal actions are known. It is
            always True if there was no time limit.
        move_scores: Shape (N, A). The score that the player gets by choosing each action.
        legal: Shape (N, A). True for each legal action.
        optimal: Shape (N, A). True for each best action. A row that is not proven is all False.
    """

    score: NDArray[np.int16]
    finished: NDArray[np.bool_]
    proven: NDArray[np.bool_]
    move_scores: NDArray[np.int16]
    legal: NDArray[np.bool_]
    optimal: NDArray[np.bool_]
    _index: "pd.Index[Any] | None" = field(default=None, repr=False)

    def __len__(self) -> int:
        return len(self.score)

    def to_pandas(self) -> "pd.DataFrame":
        """Return the labels as a pandas DataFrame with one row for each position.

        The columns are `score`, `finished` and `proven`, and then `action_K_score` and `action_K_optimal` for
        each action K. A missing score is `pd.NA`. If `label` was given a pandas object, the result has the same
        index.
        """
        import pandas as pd

        def scores(values: NDArray[np.int16]) -> Any:
            return pd.arrays.IntegerArray(values.copy(), values == _core.NO_SCORE)

        columns = {"score": scores(self.score), "finished": self.finished, "proven": self.proven}
        columns |= {f"action_{action}_score": scores(values) for action, values in enumerate(self.move_scores.T)}
        columns |= {f"action_{action}_optimal": values for action, values in enumerate(self.optimal.T)}
        return pd.DataFrame(columns, index=self._index)


@dataclass(frozen=True)
class Job:
    """How the extension module is to solve the positions."""

    solvers: _core.Solvers
    outcome_only: bool
    progress: Callable[[int, int], object]
    effort: _solvers.Effort


def _stacked(boards: list[Any]) -> NDArray[np.int8]:
    """Return one array of all the boards, which must have the same shape."""
    shape = convert_each(boards[:1], as_cells)[0].shape

    def alike(board: ArrayLike) -> NDArray[np.int8]:
        cells = as_cells(board)
        if cells.shape != shape:
            raise InputError(f"this board has the shape {cells.shape}, but the first board has {shape}")
        return cells

    return np.stack(convert_each(boards, alike))


def _refuse_misshapen(game: str, array: NDArray[Any]) -> None:
    """Raise a specific error for each common mistake, since a general error about the shape would not explain it."""
    if array.ndim == 2 and array.shape[1] == 1:
        raise InputError("label() got a table with one column: pass the column itself, such as frame['moves']")
    if game == "connect4" and array.ndim == 2 and array.shape[1] < _FEWEST_CELLS:
        raise InputError("label() takes many boards, but this looks like a single board: put it in a list")
    if array.ndim == 1 and array.size and is_numeric(array):
        raise InputError(
            "label() got a flat array of numbers: if they are move lists, read them as text (dtype=str); "
            "if they are one board, put it in a list"
        )


def _items_or_boards(game: str, positions: Iterable[Any]) -> list[Any] | NDArray[Any]:
    """Return a list if the positions are texts or objects, and otherwise an array with a board in each row."""
    if hasattr(positions, "__array__"):
        array = np.asarray(positions)
        _refuse_misshapen(game, array)
        if array.ndim != 1:
            return array
        items = list(array)
    else:
        items = list(positions)

    if items and isinstance(items[0], list | tuple | np.ndarray):
        return _stacked(items)
    return items


def _game_or_text(item: _Value | Text) -> _core.Game | bytes:
    return item._game if isinstance(item, _Value) else encoded(item)


def _pandas_index(positions: Any) -> "pd.Index[Any] | None":
    """Return the index of a pandas object, without importing pandas."""
    if hasattr(positions, "iloc"):
        return getattr(positions, "index", None)
    return None


def _labels_of(arrays: "_core.LabelArrays", index: "pd.Index[Any] | None") -> Labels:
    # An array that only views bytes is read-only, so each is copied.
    score = np.frombuffer(arrays["score"], np.int16).copy()
    shape = (len(score), arrays["action_count"])
    return Labels(
        score=score,
        finished=np.frombuffer(arrays["finished"], np.bool_).copy(),
        proven=np.frombuffer(arrays["proven"], np.bool_).copy(),
        move_scores=np.frombuffer(arrays["move_scores"], np.int16).reshape(shape).copy(),
        legal=np.frombuffer(arrays["legal"], np.bool_).reshape(shape).copy(),
        optimal=np.frombuffer(arrays["optimal"], np.bool_).reshape(shape).copy(),
        _index=index,
    )


def label(
    game: str,
    positions: Iterable[_Value | Text] | ArrayLike,
    *,
    layout: str = "board",
    size: str | None,
    outcome_only: bool,
    time: float | None,
    threads: int | None,
    progress: Progress,
) -> Labels:
    refuse_foreign_state(positions)
    if isinstance(positions, str | bytes | _Value) or not isinstance(positions, Iterable):
        raise InputError("label() takes many positions: to label just one, put it in a list")
    given = _items_or_boards(game, positions)

    with reporter(progress) as report:
        job = Job(_solvers.current, outcome_only, report, _solvers.effort(time, threads))
        if isinstance(given, list):
            arrays = _core.label_games(game, convert_each(given, _game_or_text), size, job)
        else:
            arrays = _core.label_array(game, as_cells(given).tobytes(), given.shape[1:], layout, size, job)

    warn(arrays["notes"])
    return _labels_of(arrays, _pandas_index(positions))
