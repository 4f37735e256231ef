"""The installed Python package beside the command: `label`, its threads, and one easy `solve`."""

import statistics
import time
import timeit

from common import agree, fourfold, run, seeded
from fourfold import connect4, set_memory

ROUNDS = 3
FULL_COLUMN = "-1000"


def label(games: list[str], threads: int) -> tuple[float, list[str]]:
    """Returns the time and the legal moves' scores."""
    # Changing the limit empties the table, so that this starts as the command does.
    set_memory(1)
    set_memory(256)
    start = time.perf_counter()
    labels = connect4.label(games, threads=threads, progress=False)
    seconds = time.perf_counter() - start
    return seconds, [str(score) for score in labels.move_scores[labels.legal]]


def time_labels() -> None:
    games = seeded("connect4-random", "14", "--count", "1500").split()
    times: dict[str, list[float]] = {"command": [], "one": [], "two": []}
    for _ in range(ROUNDS):
        batch = run(fourfold("connect4", "solve", "--batch", "--all", "--threads", "1"), "\n".join(games))
        times["command"].append(batch.seconds)
        expected = [word for line in batch.output.splitlines() for word in line.split()[-7:] if word != FULL_COLUMN]
        for name, threads in ("one", 1), ("two", 2):
            seconds, scores = label(games, threads)
            agree("label", scores, expected)
            times[name].append(seconds)

    command = statistics.median(times["command"])
    one = statistics.median(times["one"])
    two = statistics.median(times["two"])
    print(f"one thread: label {one:.2f} s, the command {command:.2f} s, {one / command:.2f} times")
    print(f"two threads: label {two:.2f} s, {one / two:.2f} times as fast")


def time_easy_solve() -> None:
    # Each is solved once, so that none is answered from the table.
    easy = seeded("connect4-random", "30", "--count", "2000").split()
    seconds = timeit.timeit(lambda: [connect4.solve(moves) for moves in easy], number=1)
    print(f"solve, from the text of a position of 30 discs: {seconds / len(easy) * 1e6:.1f} µs")


if __name__ == "__main__":
    time_labels()
    time_easy_solve()
