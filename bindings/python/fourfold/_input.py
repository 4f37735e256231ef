"""Checks and converts what a caller passes."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._errors import InputError, warn

Text = str | bytes | os.PathLike[str]
"""A game or a board in any text format that the command reads, or the `Path` of a file that contains one."""

_Item = TypeVar("_Item")
_Converted = TypeVar("_Converted")

# The reader accepts 32 MiB of JSON and 1 MiB of other text, so it refuses a longer file from this much of it.
_MOST_BYTES = 34 << 20
# Replaces any invalid cell value, so that the conversion to int8 cannot turn it into a valid one.
_NO_CELL = 127
_VALID_CELLS = (-1, 0, 1, 2)


def encoded(text: Text) -> bytes:
    """Return the bytes of a text, or of the file that it names."""
    if isinstance(text, str):
        return text.encode(errors="replace")
    if isinstance(text, bytes):
        return text
    if isinstance(text, os.PathLike):
        # An empty file must be an error, whereas an empty string means the empty board.
        with Path(text).open("rb") as file:
            return file.read(_MOST_BYTES) or b"\n"
    refuse_foreign_state(text)
    if hasattr(text, "__array__") or isinstance(text, list):
        raise InputError("the layout of a bare array is ambiguous: make a position of it with Position.from_array")
    raise InputError(f"expected a position, a string or a Path, not {type(text).__name__}")


def refuse_foreign_state(value: object) -> None:
    """Say what to pass in place of another library's state, without importing that library."""
    if hasattr(value, "observations") and hasattr(value, "step_type"):
        raise InputError("an OpenSpiel TimeStep does not name its game: pass the environment's state, env.get_state")
    if hasattr(value, "observation") and hasattr(value, "legal_action_mask"):
        raise InputError(
            "a pgx state cannot be read directly: its observation has the layout 'pettingzoo', so pass "
            "connect4.Position.from_array(state.observation, 'pettingzoo'), or give label() that array and layout"
        )


def is_numeric(array: NDArray[Any]) -> bool:
    """Return whether an array holds booleans, integers or floats."""
    return array.dtype.kind in "biuf"


def as_cells(boards: ArrayLike) -> NDArray[np.int8]:
    """Convert boards to int8, without letting an invalid value such as 257 or 0.5 become a valid cell."""
    refuse_foreign_state(boards)
    try:
        values = np.asarray(boards)
        if not is_numeric(values):
            values = np.array(values.tolist(), dtype=np.float64)
    except (ValueError, TypeError) as error:
        raise InputError("a board must be an array of numbers whose rows all have the same length") from error

    if values.dtype == np.int8:
        return values
    return np.where(np.isin(values, _VALID_CELLS), values, np.int8(_NO_CELL)).astype(np.int8)


def read(game: str, text: Text, size: str | None, turn: int | None = None, *, for_review: bool = False) -> _core.Game:
    """Read a game from text, and warn of anything doubtful in it."""
    if turn not in (None, 0, 1):
        raise InputError(f"turn must be 0 for the first player or 1 for the second, not {turn!r}")
    record, notes = _core.read(game, encoded(text), size, turn, for_review)
    warn(notes)
    return record


def convert_each(items: Iterable[_Item], convert: Callable[[_Item], _Converted]) -> list[_Converted]:
    """Convert every item. An `InputError` from `convert` gets the index of its item."""
    converted = []
    for index, item in enumerate(items):
        try:
            converted.append(convert(item))
        except InputError as error:
            raise InputError(error.cause, index) from None
    return converted
