"""Labels for a Dask DataFrame, on one machine or a cluster. It needs `pip install 'fourfold[dask]'`."""

from typing import Any, Literal

import dask.dataframe as dd
import pandas as pd

from . import _labels, _solvers
from ._errors import InputError

__all__ = ["label"]


def _label_partition(partition: pd.DataFrame, column: str, memory: int | None, options: dict[str, Any]) -> pd.DataFrame:
    if memory is not None:
        _solvers.set_memory(memory)
    try:
        # Dask runs a task on each core, and the tasks of a process share its solver.
        labels = _labels.label(positions=partition[column].tolist(), threads=1, progress=False, **options).to_pandas()
    except InputError as error:
        if error.index is None:
            raise
        raise InputError(f"the row with the index {partition.index[error.index]}: {error.cause}") from None
    return pd.concat([partition, labels.set_axis(partition.index)], axis=1)


def label(
    frame: dd.DataFrame,
    column: str,
    *,
    game: Literal["connect4", "boxes"] = "connect4",
    size: str | None = None,
    layout: Literal["board", "pettingzoo", "openspiel"] = "board",
    outcomes_only: bool = False,
    time: float | None = None,
    memory: int = 256,
) -> dd.DataFrame:
    """`frame` with the columns of `Labels.to_pandas` for the positions in `column`, still to be computed.

    Each position is a text, or for Connect Four a list of cells. All have the one `size`, which is
    7x6 for Connect Four unless given, and must be given for Dots and Boxes. `memory` is the MiB for
    each worker process's table. The other options are those of the game's own `label`.
    """
    if game not in ("connect4", "boxes"):
        raise InputError(f"the game is 'connect4' or 'boxes', not {game!r}")
    if game == "boxes" and size is None:
        raise InputError("the size says what columns there will be: pass one, such as size='3x3 boxes'")
    if column not in frame.columns:
        raise InputError(f"the frame has no column {column!r}")
    options = {"game": game, "size": size or "7x6", "layout": layout, "outcomes_only": outcomes_only, "time": time}
    meta = _label_partition(frame._meta, column, None, options)
    if taken := list(meta.columns[meta.columns.duplicated()]):
        raise InputError(f"the frame already has the column {taken[0]!r}: rename it first")
    labelled: dd.DataFrame = frame.map_partitions(_label_partition, column, memory, options, meta=meta)
    return labelled
