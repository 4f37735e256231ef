"""How often the Dots and Boxes estimates agree with proofs, on seeded 5x5 positions and one thread.

The first run spends about 20 minutes on the proofs, and keeps them in `target/proofs.json`.
"""

import argparse
import json
import statistics
from typing import Any

from common import ROOT, SOLVED_OR_STOPPED, fourfold, records_of, run, seeded

PROOFS = ROOT / "target" / "proofs.json"
LINES = 60
CHANCE_BANDS = [(0, 0.1), (0.1, 0.3), (0.3, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 1)]
Answer = dict[str, Any]


def positions(drawn: int, count: int, seed: int) -> list[str]:
    """Positions from games between players who draw safe lines at random."""
    return records_of(seeded("boxes", "5", "--undrawn", str(LINES - drawn), "--count", str(count), "--seed", str(seed)))


def solve(records: list[str], *options: str) -> list[Answer]:
    command = fourfold("boxes", "solve", "--batch", "--json", "--weak", "--threads", "1", *options)
    return [json.loads(line) for line in run(command, "".join(records), SOLVED_OR_STOPPED).output.splitlines()]


def prove(records: list[str], *options: str) -> list[Answer]:
    """As `solve` with no time limit, but the answers are kept between runs."""
    proofs: dict[str, Answer] = json.loads(PROOFS.read_text()) if PROOFS.exists() else {}
    keys = {record: record + " ".join(options) for record in records}
    if missing := [record for record in records if keys[record] not in proofs]:
        proofs.update(zip((keys[record] for record in missing), solve(missing, *options), strict=True))
        PROOFS.write_text(json.dumps(proofs))
    return [proofs[keys[record]] for record in records]


def after(record: str, answer: Answer) -> str:
    """The record with the answer's best move added."""
    return f"{record}{' '.join(map(str, answer['best']))}\n"


def keeps_the_win(seed: int) -> None:
    records = positions(16, 115, seed)
    answers = solve(records, "--time", "0.1")
    replies = prove([after(record, answer) for record, answer in zip(records, answers, strict=True)])
    keeps = [
        (reply["outcome"] == "win") == (reply["to_move"] == answer["to_move"])
        for answer, reply in zip(answers, replies, strict=True)
    ]
    others = prove([record for record, kept in zip(records, keeps, strict=True) if not kept])
    won = sum(keeps) + sum(proof["outcome"] == "win" for proof in others)
    print(f"after 16 lines, with 0.1 s: the move keeps the win in {sum(keeps)} of {won} won positions")


def likely_outcome(answer: Answer) -> str:
    if answer["outcome"]:
        return str(answer["outcome"])
    return "win" if answer["chance"] > 0.5 else "loss"


def names_the_winner(seed: int) -> None:
    for drawn, count in (18, 200), (20, 400):
        records = positions(drawn, count, seed)
        pairs = list(zip(solve(records, "--time", "0.05"), prove(records), strict=True))
        print(f"after {drawn} lines, with 0.05 s: {sum('chance' not in answer for answer, _ in pairs)} are proven")
        for outcome in "win", "loss":
            named = [likely_outcome(answer) for answer, proof in pairs if proof["outcome"] == outcome]
            print(f"  the winner is named in {named.count(outcome)} of {len(named)} that are a {outcome} for the mover")


def calibration(seed: int) -> None:
    """The mover wins most random positions, so this uses the chance after every move, where losses are common."""
    records = positions(20, 60, seed + 1)
    answers = solve(records, "--all", "--time", "0.1")
    proofs = prove(records, "--all")

    results = []
    for answer, proof in zip(answers, proofs, strict=True):
        for move, proven in zip(answer["moves"], proof["moves"], strict=True):
            if "chance" in move:
                results.append((move["chance"], proven["outcome"] == "win"))

    for low, high in CHANCE_BANDS:
        band = [(chance, wins) for chance, wins in results if low <= chance < high]
        if band:
            given = statistics.fmean(chance for chance, _ in band)
            won = statistics.fmean(wins for _, wins in band)
            print(f"{len(band)} moves were given {low:.0%} to {high:.0%}, or {given:.0%} on average: {won:.0%} win")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (keeps_the_win, names_the_winner, calibration)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--seed", type=int, default=100)
    arguments = parser.parse_args()
    for name in arguments.parts or parts:
        parts[name](arguments.seed)
