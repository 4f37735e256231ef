"""BitBully as a peer: reads a move list on each line, and prints it with its score.

With `--labels` it uses its book, and prints every column's score. The search's own time, without
the interpreter's start, goes on a last line after a `#`.
"""

import sys
import time

from bitbully import BitBully, Board

FULL_COLUMN = -1000


def main() -> None:
    labels = "--labels" in sys.argv
    solver, seconds = BitBully() if labels else BitBully(opening_book=None), 0.0
    for line in sys.stdin:
        moves = line.split()[0]
        board = Board([int(move) - 1 for move in moves.strip("-")])
        start = time.perf_counter()
        scores = solver.score_all_moves(board) if labels else {0: solver.mtdf(board)}
        seconds += time.perf_counter() - start
        print(moves, *(scores.get(column, FULL_COLUMN) for column in range(7 if labels else 1)))
    print("#", seconds)


if __name__ == "__main__":
    main()
