"""BitBully as a peer: reads a move list on each line, and prints it with its score.

With `--labels` it uses its book, and prints every column's score. The search's own time, without
the interpreter's start, goes on a last line after a `#`.
"""

import sys
import time

from bitbully import BitBully, Board

COLUMNS = 7
FULL_COLUMN = -1000


def column_scores(solver: BitBully, board: Board) -> list[int]:
    scores = solver.score_all_moves(board)
    return [scores.get(column, FULL_COLUMN) for column in range(COLUMNS)]


def main() -> None:
    labels = "--labels" in sys.argv
    solver = BitBully() if labels else BitBully(opening_book=None)
    seconds = 0.0
    for line in sys.stdin:
        moves = line.split()[0]
        board = Board([int(move) - 1 for move in moves.strip("-")])
        start = time.perf_counter()
        scores = column_scores(solver, board) if labels else [solver.mtdf(board)]
        seconds += time.perf_counter() - start
        print(moves, *scores)
    print("#", seconds)


if __name__ == "__main__":
    main()
