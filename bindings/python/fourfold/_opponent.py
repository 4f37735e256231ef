"""The computer's play."""

import operator
import random
from typing import Any, ClassVar, Literal, SupportsIndex, get_args

from . import _core, _solvers
from ._errors import InputError
from ._game import BasePosition

Level = Literal["random", "beginner", "casual", "club", "expert", "full"]


class BaseOpponent:
    """The base class of both games' computer players. Each is also a bot for OpenSpiel's `evaluate_bots`."""

    # A small position of the subclass's game, on which the constructor tries its arguments.
    _TRIAL: ClassVar[BasePosition]
    # A stored pickle may not have this attribute.
    threads: int | None = 1

    def __init__(
        self, level: Level = "club", *, seed: int | None = None, time: float | None = 2, threads: int | None = 1
    ) -> None:
        """Create a computer player.

        Args:
            level: The strength. From weakest to strongest, it is "random", "beginner", "casual", "club",
                "expert" or "full". "full" plays perfectly when it has enough time.
            seed: The random seed, or None to pick one. The same seed gives the same moves, unless a search runs
                out of time.
            time: The time limit per move in seconds, or None for no limit.
            threads: The number of search threads for "full", or None to use every core.
        """
        self.level = level
        self.time = time
        self.threads = threads

        # `Random` does not take NumPy's integers.
        if isinstance(seed, SupportsIndex):
            seed = operator.index(seed)
        self._random = random.Random(seed)

        # A bad argument is refused now, not in the middle of a training run.
        effort = _solvers.effort(time, threads)
        if level not in get_args(Level):
            raise InputError(f"there is no level {level!r}: choose one of {', '.join(get_args(Level))}")
        _solvers.current.choose(self._TRIAL._game, "beginner", 0, effort)

    def step(self, state: Any) -> int:
        """Return the action to play in an OpenSpiel state."""
        return self._choose(self._TRIAL.from_openspiel(state)._game)

    def restart_at(self, state: Any) -> None:
        """Do nothing. OpenSpiel calls this before a game, but an opponent reads each state afresh."""

    def inform_action(self, state: Any, player_id: int, action: int) -> None:
        """Do nothing. OpenSpiel calls this after the other player's move."""

    def _choose(self, game: _core.Game) -> int:
        if self.level == "random":
            if game.is_finished():
                raise InputError("the game is over")
            return self._random.choice(game.legal_actions())
        effort = _solvers.effort(self.time, self.threads)
        return _solvers.current.choose(game, self.level, self._random.getrandbits(64), effort)
