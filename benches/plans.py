"""How many deep Connect Four blunders get a plan, how large the plans are, and how long they take."""

import json
import statistics

from common import fourfold, run

GAMES = 120
FEWEST_DISCS = 12
SMALL_PLAN = 4
ONE_THREAD = ["--explain", "--json", "--threads", "1"]


def club_games() -> list[str]:
    engine = fourfold("connect4", "engine", "--level", "club")
    options = ["--games", str(GAMES), "--seed", "7", "--review-time", "0.001"]
    printed = run(fourfold("connect4", "match", *options, "--", *engine)).output
    return [line for line in printed.splitlines() if line.isdigit()]


def main() -> None:
    review_seconds = []
    plan_seconds = []
    sizes = []
    for game in club_games():
        review = run(fourfold("connect4", "review", *ONE_THREAD), game)
        review_seconds.append(review.seconds)
        for move in json.loads(review.output)["moves"]:
            reason = move.get("reason")
            if reason and "deep" in reason["kind"] and move["number"] >= FEWEST_DISCS:
                sizes.append(len(reason["plan"]["fours"]) if reason["plan"] else None)
                won = game[: move["number"] - (reason["kind"] == "missed-deep-win")]
                plan_seconds.append(run(fourfold("connect4", "solve", *ONE_THREAD), won).seconds)

    found = [size for size in sizes if size]
    small = sum(size <= SMALL_PLAN for size in found)
    print(f"{len(found)} of {len(sizes)} deep blunders get a plan, and {small} plans have up to {SMALL_PLAN} fours")
    for name, seconds in ("solve --explain", plan_seconds), ("review --explain", review_seconds):
        print(f"{name}: median {statistics.median(seconds):.2f} s, longest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
