"""How many blunders get a reason of each kind, and what the reasons add to a review's time."""

import json
import statistics
from collections import Counter

from common import fourfold, records_of, run, seeded

ROUNDS = 3


def from_move(first: int, games: str) -> str:
    """The games of boxes with their earlier moves as a diagram, so that a review proves them whole."""
    records = [record.splitlines() for record in records_of(games)]
    starts = [run(fourfold("boxes", "show"), "\n".join(lines[:first])).output for lines in records]
    return "".join(start + "\n".join(lines[first:]) + "\n" for start, lines in zip(starts, records, strict=True))


def measure(name: str, games: str) -> None:
    command = fourfold(name.split()[0], "review", "--batch", "--threads", "1", "--time", "0")
    pairs = [(run(command, games), run([*command, "--json"], games)) for _ in range(ROUNDS)]
    ratio = statistics.median(explained.seconds / bare.seconds for bare, explained in pairs)
    moves = [move for line in pairs[0][1].output.splitlines() for move in json.loads(line)["moves"]]
    kinds = Counter((move["reason"] or {}).get("kind", "none") for move in moves if move["verdict"] == "blunder")
    shares = ", ".join(f"{kind} {100 * count / kinds.total():.1f}%" for kind, count in kinds.most_common())
    print(f"{name}: {ratio:.2f} times {pairs[0][0].seconds:.2f} s. Of {kinds.total()} blunders: {shares}")


if __name__ == "__main__":
    measure("connect4", seeded("connect4", "--count", "200"))
    measure("boxes on 3x3", seeded("boxes", "3", "--count", "200"))
    measure("boxes on 4x4, from move 13", from_move(13, seeded("boxes", "4", "--count", "40")))
    measure("boxes on 5x5, from move 25", from_move(25, seeded("boxes", "5", "--count", "40")))
