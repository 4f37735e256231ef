"""What a user waits for, each from a cold start with the default settings."""

import argparse
import json
import statistics

from common import SOLVED_OR_STOPPED, Run, fourfold, percentile, records_of, run, seeded


def every_column() -> None:
    games = seeded("connect4", "--count", "40").split()
    positions = [game[:moves] for game in games for moves in range(len(game))]
    times = [run(fourfold("connect4", "solve", "--all", "--moves", moves)).seconds for moves in positions]
    print(
        f"connect4 solve --all: {100 * sum(time < 1 for time in times) / len(times):.1f}% of {len(times)} positions"
        f" within 1 s, 99th percentile {percentile(times, 0.99):.2f} s, slowest {max(times):.2f} s,"
        f" empty board {times[0] * 1000:.0f} ms"
    )


def is_whole(review: Run) -> bool:
    """Whether the best moves were proven throughout the game."""
    return all(move["best"] for move in json.loads(review.output)["moves"])


def connect4_reviews() -> None:
    runs = [run(fourfold("connect4", "review", "--json", game)) for game in seeded("connect4", "--count", "40").split()]
    whole = sum(is_whole(review) for review in runs)
    times = [review.seconds for review in runs]
    print(
        f"connect4 review: {whole} of {len(runs)} whole, median {statistics.median(times):.2f} s,"
        f" slowest {max(times):.2f} s"
    )


def boxes_reviews() -> None:
    firsts = []
    for game in records_of(seeded("boxes", "5", "--count", "5")):
        moves = json.loads(run(fourfold("boxes", "review", "--json"), game).output)["moves"]
        firsts.append(1 + max((move["number"] for move in moves if move["verdict"] == "unproven"), default=0))
    print(f"boxes review, 5x5 boxes in 30 s: proven from moves {firsts} on")


def small_boxes_reviews() -> None:
    games = records_of(seeded("boxes", "4", "--count", "20"))
    runs = [run(fourfold("boxes", "review", "--json"), game) for game in games]
    whole = sum(is_whole(review) for review in runs)
    times = [review.seconds for review in runs]
    opening = run(fourfold("boxes", "solve", "--all", "--boxes", "4x4", "--moves", "")).seconds
    print(
        f"boxes review, 4x4 boxes: {whole} of {len(runs)} whole, median {statistics.median(times):.1f} s,"
        f" slowest {max(times):.1f} s; solve --all on the empty board {opening * 1000:.0f} ms"
    )


def boxes_endings() -> None:
    command = fourfold("boxes", "solve", "--time", "1")
    games = records_of(seeded("boxes", "9", "--until-unsafe", "--count", "200"))
    runs = [run(command, game, SOLVED_OR_STOPPED) for game in games]
    times = [ending.seconds for ending in runs]
    print(
        f"boxes solve, 9x9 boxes with no safe line: {sum(ending.code == 0 for ending in runs)} of {len(runs)} proven"
        f" within 1 s, median {statistics.median(times) * 1000:.0f} ms"
    )


if __name__ == "__main__":
    measures = (every_column, connect4_reviews, small_boxes_reviews, boxes_reviews, boxes_endings)
    parts = {part.__name__: part for part in measures}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; all by default")
    for name in parser.parse_args().parts or parts:
        parts[name]()
