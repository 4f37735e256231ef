"""Perfect-play scores, computer opponents and policy grading for Connect Four and Dots and Boxes.

Each game has its own module, `fourfold.connect4` or `fourfold.boxes`:

    from fourfold import connect4
    connect4.label(["4453"]).optimal  # the best moves after columns 4, 4, 5 and 3 are played

A *move* is written as text and counts from 1, as on the command line. An *action* is the same move as an
integer index from 0, as in PettingZoo and OpenSpiel. The first player is 0 and the second is 1.

`NO_SCORE` (-32768) marks a missing score in the arrays that `label` returns.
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
