"""Positions and records, as far as both games have them in common."""

import operator
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from . import _core
from ._errors import InputError, warn

if TYPE_CHECKING:
    from typing_extensions import Self

Text = str | bytes | os.PathLike[str]
"""Anything that the command reads, or the `Path` of a file that holds it."""

P = TypeVar("P", bound="BasePosition")


def encoded(text: Text) -> bytes:
    if isinstance(text, str):
        return text.encode(errors="replace")
    if isinstance(text, bytes):
        return text
    if isinstance(text, os.PathLike):
        # An empty file must not pass for the empty board.
        return Path(text).read_bytes() or b"\n"
    raise InputError(f"expected a position or its text, not {type(text).__name__}")


def read(game: str, text: Text, size: str | None, turn: int | None = None, for_review: bool = False) -> _core.Game:
    if turn not in (None, 0, 1):
        raise InputError(f"a turn is 0 for the first player or 1 for the second, not {turn!r}")
    record, notes = _core.read(game, encoded(text), size, turn, for_review)
    warn(notes)
    return record


def openspiel_text(state: Any) -> str:
    return f"[Game]\n{state.get_game()}\n[State]\n{state.serialize()}"


class _Value:
    """Equal, hashed and pickled by its text, which holds all of it."""

    __slots__ = ("_game",)
    _GAME: ClassVar[str]
    _game: _core.Game

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return type(self), (str(self),)

    def __repr__(self) -> str:
        return f"{self._GAME}.{type(self).__name__}({str(self)!r})"

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def to_svg(self) -> str:
        """A picture of the board. A notebook shows it by itself."""
        return self._game.svg()


class BasePosition(_Value):
    """A board and who is to move on it. It never changes."""

    __slots__ = ()

    def __init__(self, text: Text = "", *, size: str | None = None, turn: int | None = None) -> None:
        """The position at the end of `text`, or the empty board.

        `size` and `turn` are for a text that does not state them, as `--size` and `--turn` are.
        """
        self._game = read(self._GAME, text, size, turn).end()

    @classmethod
    def _of(cls, game: _core.Game) -> "Self":
        position = object.__new__(cls)
        position._game = game
        return position

    @classmethod
    def from_openspiel(cls, state: Any) -> "Self":
        """The position of an OpenSpiel state."""
        return cls(openspiel_text(state))

    def __str__(self) -> str:
        return self._game.position_text()

    @property
    def size(self) -> str:
        """Such as `7x6`, or `6x6 dots`."""
        return self._game.size()

    @property
    def to_move(self) -> int:
        """0 for the first player (Red, or A), and 1 for the second."""
        return self._game.to_move()

    @property
    def finished(self) -> bool:
        return self._game.ending()[0]

    @property
    def winner(self) -> int | None:
        """None for a draw, and for a game that is not finished."""
        return self._game.ending()[1]

    @property
    def legal_actions(self) -> list[int]:
        return self._game.legal_actions()

    def play_action(self, action: int) -> "Self":
        """The position after an action, which counts from 0."""
        return self._of(self._game.after_actions([operator.index(action)]).end())

    def play_move(self, move: str) -> "Self":
        """The position after a move as it is typed: `4`, or `a1-b1`."""
        return self.play_action(self._game.action_of(move))

    def move_name(self, action: int) -> str:
        """An action as it is typed."""
        return self._game.move_of(action)


class BaseRecord(_Value, Generic[P]):
    """A game as it was played: a position to start from, and moves. It never changes."""

    __slots__ = ()
    _POSITION: type[P]

    def __init__(self, text: Text = "", *, size: str | None = None, turn: int | None = None) -> None:
        """The game in `text`. `size` and `turn` are as for a position."""
        self._game = read(self._GAME, text, size, turn)

    @classmethod
    def from_actions(cls, actions: Iterable[int], *, size: str | None = None) -> "Self":
        """The game of these actions, which count from 0, from the empty board."""
        record = cls(size=size)
        record._game = record._game.after_actions([operator.index(action) for action in actions])
        return record

    def __str__(self) -> str:
        return self._game.record_text()

    @property
    def actions(self) -> list[int]:
        return self._game.actions()

    @property
    def position(self) -> P:
        """The position at the end."""
        return self._POSITION._of(self._game.end())

    @property
    def positions(self) -> list[P]:
        """The position at the start, and the one after each move."""
        positions = [self._POSITION._of(self._game.start())]
        for action in self.actions:
            positions.append(positions[-1].play_action(action))
        return positions


def game_of(game: str, source: "_Value | Text", size: str | None, for_review: bool = False) -> _core.Game:
    """The compiled form of a position, a record or a text."""
    if not isinstance(source, _Value):
        return read(game, source, size, for_review=for_review)
    if source._GAME != game:
        raise InputError(f"this is of {source._GAME}, not of {game}")
    return source._game
