"""Runs a Kaggle ConnectX agent, agent(observation, configuration), as a UGI bot.

fourfold connect4 match --time 2 -- python3 examples/connectx.py submission.py
fourfold connect4 match --time 2 -- python3 examples/connectx.py negamax

The argument is a file whose last function is the agent, as on Kaggle, or else the name of an agent
in kaggle-environments. The agent is loaded afresh for each game, and is told the time that the
match gives it for a move, with no overage. On Kaggle that time is 2 seconds.
"""

import importlib
import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Agent = Callable[..., object]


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
            column = range(ord(move[0]) - ord("a"), len(self.board), self.columns)
            self.board[max(cell for cell in column if self.board[cell] == 0)] = self.mark
            self.mark = 3 - self.mark


def load(name: str) -> Agent:
    """A new agent, with nothing left of the last game's, as in a new episode."""
    path = Path(name).resolve()
    if not path.is_file():
        agent: Agent = importlib.import_module("kaggle_environments.envs.connectx.connectx").agents[name]
        return agent
    # It may import the files beside it, which may have globals of their own.
    siblings = {sibling.stem for sibling in path.parent.iterdir()}
    for module in [module for module in sys.modules if module.split(".")[0] in siblings - {"__main__"}]:
        if Path(getattr(sys.modules[module], "__file__", None) or "/").is_relative_to(path.parent):
            del sys.modules[module]
    sys.path[0] = str(path.parent)
    scope: dict[str, Any] = {}
    exec(compile(path.read_bytes(), path, "exec"), scope)  # noqa: S102 - This is how Kaggle loads an agent.
    functions: list[Agent] = [value for value in scope.values() if callable(value)]
    return functions[-1]


def choose(name: str, agent: Agent, position: Position, seconds: float) -> str:
    """The agent's move, or a word that is no move if Kaggle would not take its action."""
    board, columns = list(position.board), position.columns
    observation = Struct(remainingOverageTime=0, step=len(board) - board.count(0), board=board, mark=position.mark)
    configuration = Struct(columns=columns, rows=len(board) // columns, inarow=4, episodeSteps=1000, __raw_path__=name)
    configuration.update(actTimeout=seconds, timeout=seconds, agentTimeout=60, runTimeout=1200)
    count = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    action = agent(*(observation, configuration)[:count])
    if action is None:  # Kaggle puts in its default.
        action = 0
    if isinstance(action, int) and not isinstance(action, bool) and 0 <= action < columns:
        return chr(ord("a") + action)
    return f"<{type(action).__name__}:{''.join(str(action).split())}>"


def main() -> None:
    # Whatever the agent prints, even from compiled code, must not be taken for a reply.
    replies = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    name = sys.argv[1]
    agent, position = None, Position.from_fen()
    for line in sys.stdin:
        match line.split():
            case ["ugi"]:
                agent = load(name)  # A file that does not load fails here, before any game.
                print(f"id name {Path(name).stem}\nugiok", file=replies)
            case ["isready"]:
                print("readyok", file=replies)
            case ["uginewgame"]:
                agent = load(name)
            case ["position", _, *rest]:
                end = rest.index("moves") if "moves" in rest else len(rest)
                position = Position.from_fen(*rest[:end][:2])
                position.play(rest[end + 1 :])
            case ["go", *limits]:
                milliseconds = int(limits[limits.index("movetime") + 1]) if "movetime" in limits else 2000
                seconds = milliseconds / 1000 if milliseconds % 1000 else milliseconds // 1000
                agent = agent or load(name)
                print("bestmove", choose(name, agent, position, seconds), file=replies)
            case ["quit"]:
                return


if __name__ == "__main__":
    main()
