"""What is raised for bad input, and what is said of input that has another reading."""

import sys
import warnings
from collections.abc import Iterable
from types import FrameType


class InputError(ValueError):
    """A text, board, move or option that is refused. `index` is its place, if it was one of many."""

    __module__ = "fourfold"

    def __init__(self, cause: str, index: int | None = None) -> None:
        super().__init__(cause, index)
        self.cause = cause
        self.index = index

    def __str__(self) -> str:
        return self.cause if self.index is None else f"position {self.index}: {self.cause}"


class InputWarning(UserWarning):
    """The input was read, but a line of it was skipped, or it has another reading."""

    __module__ = "fourfold"


def warn(notes: Iterable[str]) -> None:
    """Gives each note as a warning at the caller's own line."""
    for note in notes:
        frame: FrameType | None = sys._getframe()
        level = 1
        while frame and frame.f_globals.get("__package__") == __package__:
            frame, level = frame.f_back, level + 1
        warnings.warn(note, InputWarning, stacklevel=level)
