"""Seeded positions, and the command as a second opinion."""

import random
import subprocess
import sys
from pathlib import Path

from fourfold import connect4

ROOT = Path(__file__).resolve().parents[3]
SAMPLES = ROOT / "crates/fourfold-cli/samples"


def command(*words: str, text: str = "") -> str:
    return subprocess.check_output([sys.executable, "-m", "fourfold", *words], input=text, text=True)


def move_lists(count: int, discs: int, seed: int = 1) -> list[str]:
    """Unfinished games of random moves."""
    rng = random.Random(seed)
    found = []
    while len(found) < count:
        position = connect4.Position()
        moves = ""
        while len(moves) < discs and not position.finished:
            action = rng.choice(position.legal_actions)
            position = position.play_action(action)
            moves = moves + str(action + 1)
        if not position.finished:
            found.append(moves)
    return found
