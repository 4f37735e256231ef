"""A small Connect Four bot for the 7x6 board that speaks UGI.

It wins if it can, blocks if it must, and otherwise leans toward the centre.
Try it with: fourfold connect4 match -- python3 examples/bot.py
"""

import random
import sys

COLUMNS = "abcdefg"
HEIGHT = 6
CENTRE = 3
DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]

# For each column, whose discs it holds from the bottom up.
Board = list[list[int]]


def run_length(board: Board, x: int, player: int, dx: int, dy: int) -> int:
    """How many of the player's discs lie in a line from the next free cell of column x, in one direction."""
    y = len(board[x])
    length = 0
    while True:
        x += dx
        y += dy
        has_disc = 0 <= x < len(board) and 0 <= y < len(board[x])
        if not has_disc or board[x][y] != player:
            return length
        length += 1


def wins(board: Board, x: int, player: int) -> bool:
    """Whether a disc dropped into column x would make four."""
    for dx, dy in DIRECTIONS:
        if run_length(board, x, player, dx, dy) + 1 + run_length(board, x, player, -dx, -dy) >= 4:
            return True
    return False


def choose(moves: list[str]) -> str:
    board: Board = [[] for _ in COLUMNS]
    for number, move in enumerate(moves):
        board[COLUMNS.index(move)].append(number % 2)
    me = len(moves) % 2
    opponent = 1 - me

    def preference(x: int) -> tuple[bool, bool, float]:
        """A win comes first, then a block, and then nearness to the centre, with some noise."""
        return wins(board, x, me), wins(board, x, opponent), random.gauss(-abs(x - CENTRE), 1)

    legal = [x for x, column in enumerate(board) if len(column) < HEIGHT]
    return COLUMNS[max(legal, key=preference)]


def main() -> None:
    moves: list[str] = []
    for line in sys.stdin:
        match line.split():
            case ["ugi"]:
                print("id name Example bot\nugiok", flush=True)
            case ["isready"]:
                print("readyok", flush=True)
            case ["position", "startpos", *rest]:
                moves = rest[1:]
            case ["go", *_]:
                print("bestmove", choose(moves), flush=True)
            case ["quit"]:
                return


if __name__ == "__main__":
    main()
