"""How many blunders get a reason of each kind, and what the reasons add to a review's time."""

import json
import statistics
from collections import Counter

from common import fourfold, run, seeded

ROUNDS = 3
SETS = {
    "connect4": ("connect4", "--count", "200"),
    "boxes on 3x3": ("boxes", "3", "--count", "200"),
    "boxes on 4x4": ("boxes", "4", "--count", "2"),
}


def measure(name: str, games: str) -> None:
    command = fourfold(name.split()[0], "review", "--batch", "--threads", "1", "--time", "5")
    pairs = [(run(command, games), run([*command, "--json"], games)) for _ in range(ROUNDS)]
    ratio = statistics.median(explained.seconds / bare.seconds for bare, explained in pairs)
    moves = [move for line in pairs[0][1].output.splitlines() for move in json.loads(line)["moves"]]
    kinds = Counter((move["reason"] or {}).get("kind", "none") for move in moves if move["verdict"] == "blunder")
    shares = ", ".join(f"{kind} {100 * count / kinds.total():.1f}%" for kind, count in kinds.most_common())
    print(f"{name}: {ratio:.2f} times {pairs[0][0].seconds:.2f} s. Of {kinds.total()} blunders: {shares}")


if __name__ == "__main__":
    for title, arguments in SETS.items():
        measure(title, seeded(*arguments))
