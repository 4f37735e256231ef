"""How many blunders get a reason of each kind, and what the reasons add to a review's time."""

import json
import statistics
from collections import Counter

from common import fourfold, records_of, run, seeded

ROUNDS = 3


def from_move(first: int, games: str) -> str:
    """The games of boxes with their earlier moves as a diagram, so that a review proves them whole."""
    shortened = ""
    for record in records_of(games):
        lines = record.splitlines(keepends=True)
        diagram = run(fourfold("boxes", "show"), "".join(lines[:first])).output
        shortened += diagram + "".join(lines[first:])
    return shortened


def blunder_kinds(reviews: str) -> Counter[str]:
    kinds: Counter[str] = Counter()
    for line in reviews.splitlines():
        for move in json.loads(line)["moves"]:
            if move["verdict"] == "blunder":
                kinds[move["reason"]["kind"] if move["reason"] else "none"] += 1
    return kinds


def measure(name: str, games: str) -> None:
    game = name.split()[0]
    command = fourfold(game, "review", "--batch", "--threads", "1", "--time", "0")
    pairs = [(run(command, games), run([*command, "--json"], games)) for _ in range(ROUNDS)]
    ratio = statistics.median(explained.seconds / bare.seconds for bare, explained in pairs)

    bare, explained = pairs[0]
    kinds = blunder_kinds(explained.output)
    shares = ", ".join(f"{kind} {100 * count / kinds.total():.1f}%" for kind, count in kinds.most_common())
    print(f"{name}: {ratio:.2f} times {bare.seconds:.2f} s. Of {kinds.total()} blunders: {shares}")


if __name__ == "__main__":
    measure("connect4", seeded("connect4", "--count", "200"))
    measure("boxes on 3x3", seeded("boxes", "3", "--count", "200"))
    measure("boxes on 4x4, from move 13", from_move(13, seeded("boxes", "4", "--count", "40")))
    measure("boxes on 5x5, from move 25", from_move(25, seeded("boxes", "5", "--count", "40")))
