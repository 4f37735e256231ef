"""The exception for invalid input, and the warning for doubtful input."""

import sys
import warnings
from collections.abc import Iterable
from types import FrameType


class InputError(ValueError):
    """A position, move or argument is invalid.

    Attributes:
        cause: The message, without the index.
        index: The index of the invalid position if it was one of many, as in `label`. Otherwise None.
    """

    __module__ = "fourfold"

    def __init__(self, cause: str, index: int | None = None) -> None:
        super().__init__(cause, index)
        self.cause = cause
        self.index = index

    def __str__(self) -> str:
        return self.cause if self.index is None else f"position {self.index}: {self.cause}"


class InputWarning(UserWarning):
    """The input was accepted but may not mean what you intended, for example because a line was skipped."""

    __module__ = "fourfold"


def warn(notes: Iterable[str]) -> None:
    """Issue each note as a warning that points at the first caller outside this package."""
    for note in notes:
        frame: FrameType | None = sys._getframe()
        level = 1
        while frame and frame.f_globals.get("__package__") == __package__:
            frame = frame.f_back
            level += 1
        warnings.warn(note, InputWarning, stacklevel=level)
