"""Times `solve --batch` on one thread, beside a peer, and compares every score.

The peer reads the same batch on standard input, and prints a line for each position that ends in
its score, or with --labels in each column's. If its last line is `# SECONDS`, that stands for its time.
"""

import argparse
import shlex
import statistics
from pathlib import Path

from common import Run, agree, fourfold, run, seeded

SEEDED = {
    "connect4": [["connect4-random", "14", "--count", "200"], ["connect4-random", "8", "--count", "20"]],
    "boxes": [["boxes", str(side), "--undrawn", str(lines)] for side, lines in ((4, 32), (5, 40), (6, 52))],
}


def read_set(argument: str) -> tuple[str, str]:
    """The name and the text of the set `FILE[:LINES]`."""
    path, _, count = argument.partition(":")
    lines = Path(path).read_text().splitlines(keepends=True)
    return Path(argument).name, "".join(lines[: int(count)] if count else lines)


def scores(output: str) -> list[str]:
    """Each line without its position, if it has one."""
    return [line.split(maxsplit=1)[-1] for line in output.splitlines() if not line.startswith("#")]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SEEDED)
    parser.add_argument("sets", nargs="*", metavar="FILE[:LINES]", help="batches; without any, seeded positions")
    parser.add_argument("--peer", help="the peer's command")
    parser.add_argument("--memory", default="256", help="MiB for fourfold")
    parser.add_argument("--size", help="of the Connect Four boards, if it is not 7x6")
    parser.add_argument("--discs", help="with --size, solve 24 seeded positions of this many discs")
    parser.add_argument("--weak", action="store_true", help="prove only who wins")
    parser.add_argument("--labels", action="store_true", help="score every move, with the book; else without it")
    parser.add_argument("--rounds", type=int, default=1, help="runs of each, of which the median counts")
    return parser.parse_intermixed_args()


def chosen_sets(arguments: argparse.Namespace) -> list[tuple[str, str]]:
    """The name and the text of each set to solve."""
    if arguments.sets:
        return [read_set(argument) for argument in arguments.sets]
    recipes = SEEDED[arguments.game]
    if arguments.discs:
        recipes = [["connect4-quiet", arguments.size or "7x6", arguments.discs, "--count", "24"]]
    return [(" ".join(recipe), seeded(*recipe)) for recipe in recipes]


def our_command(arguments: argparse.Namespace) -> list[str]:
    command = fourfold(arguments.game, "solve", "--batch", "--threads", "1", "--memory", arguments.memory)
    command.append("--all" if arguments.labels else "--no-book")
    if arguments.size:
        command += ["--size", arguments.size]
    if arguments.weak:
        command.append("--weak")
    return command


def peer_seconds(peer: Run) -> float:
    last = peer.output.splitlines()[-1]
    return float(last[1:]) if last.startswith("#") else peer.seconds


def measure(name: str, text: str, arguments: argparse.Namespace) -> None:
    has_scores = arguments.game == "connect4" and all(len(line.split()) == 2 for line in text.splitlines())
    ours = []
    theirs = []
    for _ in range(arguments.rounds):
        answer = run(our_command(arguments), text)
        ours.append(answer.seconds)
        if has_scores and not arguments.labels and not arguments.weak:
            agree(f"{name}, known scores", scores(answer.output), scores(text))
        if arguments.peer:
            peer = run(shlex.split(arguments.peer), text)
            agree(name, scores(answer.output), scores(peer.output))
            theirs.append(peer_seconds(peer))

    our_time = statistics.median(ours)
    line = f"{name}: fourfold {our_time:.2f} s"
    if theirs:
        their_time = statistics.median(theirs)
        line += f", peer {their_time:.2f} s, {their_time / our_time:.1f} times"
    print(line, flush=True)


def main() -> None:
    arguments = parse_arguments()
    for name, text in chosen_sets(arguments):
        measure(name, text, arguments)


if __name__ == "__main__":
    main()
