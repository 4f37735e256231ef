"""Shows the progress of long work."""

import sys
import time as clock
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = bool | Callable[[int, int], object]
"""Whether to show progress on long work, or a function to call with the positions done and their total."""


@contextmanager
def reporter(progress: Progress) -> Iterator[Callable[[int, int], object]]:
    """Yield a progress callback. It redraws one line in a terminal or notebook, and otherwise logs every 30 s."""
    if callable(progress):
        yield progress
        return
    is_screen = progress and ("ipykernel" in sys.modules or sys.stderr is not None and sys.stderr.isatty())
    start, due, drawn = clock.monotonic(), 2.0, 0

    def report(done: int, total: int) -> None:
        nonlocal due, drawn
        if progress and (elapsed := clock.monotonic() - start) >= due:
            line = f"fourfold: {done:,} of {total:,} distinct positions in {elapsed:.0f} s"
            print(f"\r{line}" if is_screen else f"{line}\n", end="", file=sys.stderr, flush=True)
            due, drawn = elapsed + (0.25 if is_screen else 30), len(line)

    try:
        yield report
    finally:
        if drawn and is_screen:
            print("\r" + " " * drawn + "\r", end="", file=sys.stderr, flush=True)
