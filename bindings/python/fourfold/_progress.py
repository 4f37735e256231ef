"""Shows the progress of long work."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = bool | Callable[[int, int], object]
"""Whether to show progress on long work, or a function to call with the positions done and their total."""

# Work that ends within this many seconds shows no progress.
_QUIET_SECONDS = 2.0
_SECONDS_BETWEEN_REDRAWS = 0.25
_SECONDS_BETWEEN_LOG_LINES = 30.0


class _ProgressLine:
    """Redraws one line in a terminal or a notebook, and otherwise logs a line now and then."""

    def __init__(self) -> None:
        is_notebook = "ipykernel" in sys.modules
        is_terminal = sys.stderr is not None and sys.stderr.isatty()
        self._can_redraw = is_notebook or is_terminal
        self._start = time.monotonic()
        self._due = _QUIET_SECONDS
        self._drawn_width = 0

    def report(self, done: int, total: int) -> None:
        elapsed = time.monotonic() - self._start
        if elapsed < self._due:
            return

        line = f"fourfold: {done:,} of {total:,} distinct positions in {elapsed:.0f} s"
        if self._can_redraw:
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            self._drawn_width = len(line)
            self._due = elapsed + _SECONDS_BETWEEN_REDRAWS
        else:
            print(line, file=sys.stderr, flush=True)
            self._due = elapsed + _SECONDS_BETWEEN_LOG_LINES

    def erase(self) -> None:
        if self._drawn_width:
            print("\r" + " " * self._drawn_width + "\r", end="", file=sys.stderr, flush=True)


@contextmanager
def reporter(progress: Progress) -> Iterator[Callable[[int, int], object]]:
    """Yield the function that the extension module calls with the positions done and their total."""
    if callable(progress):
        yield progress
    elif not progress:
        yield lambda _done, _total: None
    else:
        line = _ProgressLine()
        try:
            yield line.report
        finally:
            line.erase()
