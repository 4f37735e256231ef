"""Checks the opening book and review's verdicts against BitBully, which uses its own book here."""

import json

from bitbully import BitBully, Board
from common import agree, fourfold, run, seeded


def check_book(solver: BitBully) -> None:
    entries = [line.split() for line in seeded("book", "--count", "2000").splitlines()]
    theirs = []
    for rows, _ in entries:
        cells = [[".RB".index(cell) for cell in row] for row in rows.split("/")]
        theirs.append(str(solver.mtdf(Board(cells))))
    agree("book", [score for _, score in entries], theirs)
    print(f"{len(entries)} book entries agree")


def check_twelve_discs(solver: BitBully) -> None:
    games = seeded("connect4-random", "12", "--count", "20000")
    ours = [line.split()[-1] for line in run(fourfold("connect4", "solve", "--batch"), games).output.splitlines()]
    theirs = [str(solver.mtdf(Board([int(move) - 1 for move in moves]))) for moves in games.split()]
    agree("twelve discs", ours, theirs)
    print(f"{len(ours)} positions of twelve discs agree")


def sign(score: int) -> int:
    return (score > 0) - (score < 0)


def verdict(before: int, after: int) -> str:
    if before == after:
        return "best"
    return "inaccuracy" if sign(before) == sign(after) else "blunder"


def check_reviews(solver: BitBully) -> None:
    games = seeded("connect4", "--count", "50", "--seed", "2")
    reviews = run(fourfold("connect4", "review", "--batch", "--json", "--time", "0"), games).output
    ours = []
    theirs = []
    for review in map(json.loads, reviews.splitlines()):
        board = Board()
        for move in review["moves"]:
            scores = {column + 1: score for column, score in solver.score_all_moves(board).items()}
            before = max(scores.values())
            after = scores[move["move"]]
            best = sorted(column for column, score in scores.items() if score == before)
            theirs.append(str([before, after, verdict(before, after), best]))
            ours.append(str([move["before"], move["after"], move["verdict"], move["best"]]))
            board.play(move["move"] - 1)
    agree("reviews", ours, theirs)
    print(f"{len(ours)} verdicts in {len(games.splitlines())} games agree")


if __name__ == "__main__":
    peer = BitBully()
    check_book(peer)
    check_twelve_discs(peer)
    check_reviews(peer)
