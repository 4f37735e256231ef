"""Exact labels, opponents and grades for Connect Four and Dots and Boxes.

    from fourfold import connect4
    connect4.label(["4453"]).optimal

Text counts from 1, as on the command line. An *action* is an index from 0, and so is a player.
"""

import importlib
from typing import TYPE_CHECKING

from ._core import NO_SCORE
from ._core import VERSION as __version__
from ._errors import InputError, InputWarning
from ._solvers import set_memory

__all__ = ["NO_SCORE", "InputError", "InputWarning", "__version__", "boxes", "connect4", "set_memory"]

if TYPE_CHECKING:
    from . import boxes, connect4
else:

    def __getattr__(name: str) -> object:
        # The games need NumPy, which takes far longer to load than the command takes to answer.
        if name in ("boxes", "connect4"):
            return importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
