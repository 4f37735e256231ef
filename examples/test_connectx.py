"""Agents that run on Kaggle run in the adapter, and actions that Kaggle refuses lose. Set FOURFOLD to the command."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ADAPTER = Path(__file__).with_name("connectx.py")
FIRST_FREE = "next(x for x in range(configuration.columns) if observation.board[x] == 0)"


def forfeits(source: str, *options: str) -> list[str | None]:
    """Plays three games with the agent in `source`, and returns the reason for each forfeit."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "sibling.py").write_text("seen = []\n")
        Path(folder, "main.py").write_text(source)
        match = [os.environ["FOURFOLD"], "connect4", "match", "--games=3", "--seed=1", "--review-time=0.01", "--json"]
        command = [*match, *(options or ["--time=20"]), "--", sys.executable, ADAPTER, Path(folder, "main.py")]
        report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return [game["forfeit"] for game in report["games"]]


def agent(body: str = "pass", head: str = "", action: str = FIRST_FREE) -> str:
    return f"{head}\ndef agent(observation, configuration):\n    {body}\n    return {action}\n"


class Adapter(unittest.TestCase):
    def test_agents_that_run_on_kaggle(self) -> None:
        steps_rise = "assert all(step < observation.step for step in seen); seen.append(observation.step)"
        for source in [
            agent(steps_rise, head="seen = []"),
            agent(steps_rise, head="from sibling import seen"),
            "def agent(observation, **kwargs):\n    return observation['board'].index(0)",
            agent("assert configuration.episodeSteps == 1000"),
            agent("observation.mine = observation.mark; assert observation['mine'] in (1, 2)"),
            agent("os.write(1, b'bestmove z\\n'); print('bestmove z')", head="import os"),
        ]:
            with self.subTest(source):
                self.assertEqual(forfeits(source), [None] * 3)

    def test_an_agent_may_be_slow_on_its_first_move(self) -> None:
        imports_late = "time.sleep(0 if loaded else 3); loaded.append(True)"
        self.assertEqual(forfeits(agent(imports_late, head="import time\nloaded = []"), "--time=2"), [None] * 3)

    def test_an_agent_may_set_itself_up_on_its_first_step(self) -> None:
        sets_up = "own.update({'mark': observation.mark} if observation.step < 2 else {})"
        sets_up += "; assert own['mark'] == observation.mark"
        self.assertEqual(forfeits(agent(sets_up, head="own = {}")), [None] * 3)

    def test_the_agent_sees_the_board_and_the_time_of_the_match(self) -> None:
        sees = "assert (configuration.columns, configuration.rows, configuration.actTimeout) == (8, 7, 19.5)"
        sees += " and 56 - observation.board.count(0) == observation.step >= 2"
        self.assertEqual(forfeits(agent(sees), "--size=8x7", "--time=19.5"), [None] * 3)

    def test_actions_that_kaggle_refuses(self) -> None:
        for action in ["0.5", "'0'", "True", "-1", "7"]:
            with self.subTest(action):
                self.assertEqual([forfeit[:12] for forfeit in forfeits(agent(action=action))], ["illegal move"] * 3)
