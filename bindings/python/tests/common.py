"""Seeded positions, and the command as a second opinion."""

import random
import subprocess
import sys
from pathlib import Path

from fourfold import connect4

ROOT = Path(__file__).resolve().parents[3]
SAMPLES = ROOT / "crates/fourfold-cli/samples"


def command(*words, text=""):
    return subprocess.check_output([sys.executable, "-m", "fourfold", *words], input=text, text=True)


def move_lists(count, discs, seed=1):
    """Unfinished games of random moves."""
    rng, found = random.Random(seed), []
    while len(found) < count:
        position, moves = connect4.Position(), ""
        while len(moves) < discs and not position.finished:
            action = rng.choice(position.legal_actions)
            position, moves = position.play_action(action), moves + str(action + 1)
        if not position.finished:
            found.append(moves)
    return found
