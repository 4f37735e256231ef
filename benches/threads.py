"""Two threads against one: within a search, and across a batch."""

import argparse
import tempfile
from pathlib import Path

from common import fourfold, seeded, side_by_side

COMMANDS = {
    "connect4": ["connect4", "solve", "--moves", "", "--no-book", "--time", "0"],
    "batch": ["connect4", "solve", "--batch", "--no-book"],
    "boxes": ["boxes", "solve", "--boxes", "4x4", "--moves", "", "--no-book", "--time", "0", "--memory", "512"],
}
# Threads race, so one search can take half as many nodes as the next.
ROUNDS = 3


def measure(name: str) -> None:
    command = fourfold(*COMMANDS[name])
    with tempfile.TemporaryDirectory() as folder:
        if name == "batch":
            positions = Path(folder, "positions")
            positions.write_text(seeded("connect4-random", "11", "--count", "600"))
            command.append(str(positions))
        one, two = side_by_side([[*command, "--threads", "1"], [*command, "--threads", "2"]], ROUNDS)
    print(f"{name}: {one:.1f} s on one thread, {two:.1f} s on two, {one / two:.2f} times", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(COMMANDS)}; all by default")
    for part in parser.parse_args().parts or COMMANDS:
        measure(part)
