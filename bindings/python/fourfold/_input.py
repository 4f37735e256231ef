"""Checks and converts what a caller passes."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._errors import InputError, warn

Text = str | bytes | os.PathLike[str]
"""A game or a board in any text format that the command reads, or the `Path` of a file that contains one."""

# The reader accepts 32 MiB of JSON and 1 MiB of other text, so it refuses a longer file from this much of it.
_MOST_BYTES = 34 << 20
# Replaces any invalid cell value, so that the conversion to int8 cannot turn it into a valid one.
_NO_CELL = 127


def encoded(text: Text) -> bytes:
    if isinstance(text, str):
        return text.encode(errors="replace")
    if isinstance(text, bytes):
        return text
    if isinstance(text, os.PathLike):
        # An empty file must be an error, whereas an empty string means the empty board.
        with Path(text).open("rb") as file:
            return file.read(_MOST_BYTES) or b"\n"
    raise InputError(f"expected a position, a string or a Path, not {type(text).__name__}")


def as_cells(boards: ArrayLike) -> NDArray[np.int8]:
    """Convert boards to int8, without letting an invalid value such as 257 or 0.5 become a valid cell."""
    try:
        values = np.asarray(boards)
        values = values if values.dtype.kind in "biuf" else np.array(values.tolist(), dtype=np.float64)
    except (ValueError, TypeError) as error:
        raise InputError("a board must be an array of numbers whose rows all have the same length") from error
    if values.dtype == np.int8:
        return values
    return np.where(np.isin(values, (-1, 0, 1, 2)), values, np.int8(_NO_CELL)).astype(np.int8)


def read(game: str, text: Text, size: str | None, turn: int | None = None, for_review: bool = False) -> _core.Game:
    if turn not in (None, 0, 1):
        raise InputError(f"turn must be 0 for the first player or 1 for the second, not {turn!r}")
    record, notes = _core.read(game, encoded(text), size, turn, for_review)
    warn(notes)
    return record


def each(items: list[Any], convert: Callable[[Any], Any]) -> list[Any]:
    converted = []
    try:
        for item in items:
            converted.append(convert(item))
    except InputError as error:
        raise InputError(error.cause, len(converted)) from None
    return converted
