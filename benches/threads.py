"""Two threads against one: within a search, and across a batch."""

import argparse
import statistics

from common import fourfold, run, seeded

COMMANDS = {
    "connect4": ["connect4", "solve", "--moves", "", "--no-book", "--time", "0"],
    "batch": ["connect4", "solve", "--batch", "--no-book"],
    "boxes": ["boxes", "solve", "--boxes", "4x4", "--moves", "", "--no-book", "--time", "0", "--memory", "512"],
}
# Threads race, so one search can take half as many nodes as the next.
ROUNDS = 5

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(COMMANDS)}; all by default")
    for name in parser.parse_args().parts or COMMANDS:
        text = seeded("connect4-random", "11", "--count", "600") if name == "batch" else ""
        commands = [fourfold(*COMMANDS[name], "--threads", threads) for threads in "12"]
        rounds = [[run(command, text).seconds for command in commands] for _ in range(ROUNDS)]
        one, two = map(statistics.median, zip(*rounds, strict=True))
        print(f"{name}: {one:.1f} s on one thread, {two:.1f} s on two, {one / two:.2f} times", flush=True)
