"""Runs a Kaggle ConnectX agent, agent(observation, configuration), as a UGI bot.

fourfold connect4 match --time 2 -- python3 examples/connectx.py submission.py
fourfold connect4 match --time 2 -- python3 examples/connectx.py negamax

The argument is a file whose last function is the agent, as on Kaggle, or else the name of an agent
in kaggle-environments. The agent is loaded afresh for each game, and is told the time that the
match gives it for a move, with no overage. On Kaggle that time is 2 seconds.

A match begins each game with a few random moves, while a Kaggle episode begins on the empty board.
So the agent first gets one call on the empty board, off the clock, whose answer is discarded.
"""

import importlib
import os
import re
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Agent = Callable[..., object]

KAGGLE_MILLISECONDS = 2000


class Struct(dict[str, Any]):
    """Agents use their arguments both as dictionaries and by attribute."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(fields)
        self.__dict__ = self


@dataclass
class Position:
    columns: int
    # Top row first, with 0 for an empty cell and the marks 1 and 2.
    board: list[int]
    mark: int

    @classmethod
    def from_fen(cls, rows: str = "7/7/7/7/7/7", mover: str = "r") -> "Position":
        cells = re.sub(r"\d+", lambda gap: "." * int(gap[0]), rows.lower()).split("/")
        marks = {".": 0, "r": 1, "x": 1, "b": 2, "y": 2, "o": 2}
        return cls(len(cells[0]), [marks[cell] for row in cells for cell in row], marks[mover.lower()])

    def play(self, moves: list[str]) -> None:
        for move in moves:
            column = ord(move[0]) - ord("a")
            cells = range(column, len(self.board), self.columns)
            lowest_free = max(cell for cell in cells if self.board[cell] == 0)
            self.board[lowest_free] = self.mark
            self.mark = 2 if self.mark == 1 else 1


def forget_modules_in(folder: Path) -> None:
    """Makes Python import the folder's modules afresh, since they may have globals of their own."""
    names = {path.stem for path in folder.iterdir()} - {"__main__"}
    for name, module in list(sys.modules.items()):
        if name.split(".")[0] not in names:
            continue
        file = getattr(module, "__file__", None)
        if file and Path(file).is_relative_to(folder):
            del sys.modules[name]


def load(name: str) -> Agent:
    """A new agent, with nothing left of the last game's, as in a new episode."""
    path = Path(name).resolve()
    if not path.is_file() and path.suffix:
        sys.exit(f"there is no file {name}")
    if not path.is_file():
        agent: Agent = importlib.import_module("kaggle_environments.envs.connectx.connectx").agents[name]
        return agent

    # The agent may import the files beside it.
    forget_modules_in(path.parent)
    sys.path[0] = str(path.parent)

    scope: dict[str, Any] = {}
    exec(compile(path.read_bytes(), path, "exec"), scope)  # noqa: S102 - This is how Kaggle loads an agent.
    functions: list[Agent] = [value for value in scope.values() if callable(value)]
    return functions[-1]


def choose(name: str, agent: Agent, position: Position, seconds: float) -> str:
    """The agent's move, or a word that is no move if Kaggle would not take its action."""
    board = list(position.board)
    discs = len(board) - board.count(0)
    observation = Struct(remainingOverageTime=0, step=discs, board=board, mark=position.mark)
    configuration = Struct(
        columns=position.columns,
        rows=len(board) // position.columns,
        inarow=4,
        episodeSteps=1000,
        __raw_path__=name,
        actTimeout=seconds,
        timeout=seconds,
        agentTimeout=60,
        runTimeout=1200,
    )

    # Kaggle passes only as many arguments as the agent takes.
    arguments = [observation, configuration]
    if hasattr(agent, "__code__"):
        arguments = arguments[: agent.__code__.co_argcount]
    action = agent(*arguments)

    if action is None:  # Kaggle puts in its default.
        action = 0
    if isinstance(action, int) and not isinstance(action, bool) and 0 <= action < position.columns:
        return chr(ord("a") + action)
    one_word = "".join(str(action).split())
    return f"<{type(action).__name__}:{one_word}>"


def warm_up(name: str, agent: Agent, position: Position, seconds: float) -> None:
    """Lets the agent import its libraries and set itself up, as it would on its first move on Kaggle."""
    empty = Position(position.columns, [0] * len(position.board), position.mark)
    try:
        choose(name, agent, empty, seconds)
    except Exception:  # noqa: BLE001 - A fault that matters will come again in the game.
        traceback.print_exc()


def read_position(words: list[str]) -> Position:
    """The position that the words after `position startpos` or `position fen` describe."""
    end = words.index("moves") if "moves" in words else len(words)
    fen = words[:end]
    position = Position.from_fen(*fen[:2])
    position.play(words[end + 1 :])
    return position


def read_seconds(limits: list[str]) -> float:
    """The time that the words after `go` allow. A whole number of seconds is an int, as it is on Kaggle."""
    milliseconds = KAGGLE_MILLISECONDS
    if "movetime" in limits:
        milliseconds = int(limits[limits.index("movetime") + 1])
    if milliseconds % 1000 == 0:
        return milliseconds // 1000
    return milliseconds / 1000


def main() -> None:
    # Whatever the agent prints, even from compiled code, must not be taken for a reply.
    replies = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)

    if len(sys.argv) != 2:
        sys.exit("give the agent's file, as in: connectx.py submission.py")
    name = sys.argv[1]
    agent = None
    is_warm = False
    position = Position.from_fen()
    seconds = read_seconds([])
    for line in sys.stdin:
        match line.split():
            case ["ugi"]:
                agent = load(name)  # A file that does not load fails here, before any game.
                print(f"id name {Path(name).stem}\nugiok", file=replies)
            case ["isready"]:
                print("readyok", file=replies)
            case ["uginewgame"]:
                agent = load(name)
                is_warm = False
            case ["position", _, *rest]:
                position = read_position(rest)
                agent = agent or load(name)
                # The first position shows the size of the board, and the agent's mark.
                if not is_warm:
                    warm_up(name, agent, position, seconds)
                    is_warm = True
            case ["go", *limits]:
                agent = agent or load(name)
                seconds = read_seconds(limits)
                print("bestmove", choose(name, agent, position, seconds), file=replies)
            case ["quit"]:
                return


if __name__ == "__main__":
    main()
