"""Labels for a Dask DataFrame, on one machine or a cluster. It needs `pip install 'fourfold[dask]'`."""

from typing import Any, Literal

import dask.dataframe as dd
import pandas as pd

from . import _labels, _solvers
from ._errors import InputError

__all__ = ["label"]

_STRINGIFIED = (
    "it is a list that Dask has turned into a string: "
    "call dask.config.set({'dataframe.convert-string': False}) before you create the frame"
)


def _label_partition(partition: pd.DataFrame, column: str, memory: int | None, options: dict[str, Any]) -> pd.DataFrame:
    if memory is not None:
        _solvers.set_memory(memory)
    try:
        # Dask runs a task on each core, and the tasks of a process share its solver.
        labels = _labels.label(positions=partition[column].tolist(), threads=1, progress=False, **options).to_pandas()
    except InputError as error:
        if error.index is None:
            raise
        value = partition[column].iloc[error.index]
        is_stringified = isinstance(value, str) and value.startswith("[")
        cause = _STRINGIFIED if is_stringified else error.cause
        raise InputError(f"the row with the index {partition.index[error.index]}: {cause}") from None
    return pd.concat([partition, labels.set_axis(partition.index)], axis=1)


def label(
    frame: dd.DataFrame,
    column: str,
    *,
    game: Literal["connect4", "boxes"] = "connect4",
    size: str | None = None,
    layout: Literal["board", "pettingzoo", "openspiel", "openspiel-egocentric"] = "board",
    outcome_only: bool = False,
    time: float | None = None,
    memory: int = 256,
) -> dd.DataFrame:
    """Return a lazy copy of `frame` with the columns of `Labels.to_pandas` added.

    Args:
        frame: The Dask DataFrame that contains the positions.
        column: The name of the column of positions. Each is a string, or a list of cells.
        game: "connect4" or "boxes".
        size: The board size of every position. It defaults to "7x6" for Connect Four, and is required for Dots
            and Boxes, for example "3x3 boxes".
        layout: How a list of cells is arranged. See `fourfold.connect4.Position.from_array`.
        outcome_only: Find only win (1), draw (0) or loss (-1), which is faster than exact scores.
        time: The time limit per position in seconds, or None for no limit.
        memory: The size of each worker process's transposition table, in MiB.
    """
    if game not in ("connect4", "boxes"):
        raise InputError(f"game must be 'connect4' or 'boxes', not {game!r}")
    if game == "boxes" and size is None:
        raise InputError(
            "Dots and Boxes needs a size to determine the output columns: pass one, such as size='3x3 boxes'"
        )
    if column not in frame.columns:
        raise InputError(f"the frame has no column {column!r}")

    options = {"game": game, "size": size or "7x6", "layout": layout, "outcome_only": outcome_only, "time": time}
    # Dask needs the result's columns in advance, and labelling its empty frame gives them.
    meta = _label_partition(frame._meta, column, None, options)
    taken = list(meta.columns[meta.columns.duplicated()])
    if taken:
        raise InputError(f"the frame already has the column {taken[0]!r}: rename it first")

    labelled: dd.DataFrame = frame.map_partitions(_label_partition, column, memory, options, meta=meta)
    return labelled
