"""The base classes of both games' positions and records."""

import operator
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._errors import InputError
from ._input import Text, as_cells, read, refuse_foreign_state

if TYPE_CHECKING:
    from typing_extensions import Self

P = TypeVar("P", bound="BasePosition")

Move = int | list[int]
"""A move as in the command's JSON: a column's number from 1, or a line's ends as `[x1, y1, x2, y2]`."""


class _Value:
    """An immutable value that is compared, hashed and pickled through its text form."""

    __slots__ = ("_game",)
    _GAME: ClassVar[str]
    _game: _core.Game

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[object, tuple[str], int | None]:
        # The text does not say how lines are named, so any naming but the default is stored as the pickle's state.
        return type(self), (str(self),), self._game.naming() or None

    def __setstate__(self, naming: int) -> None:
        self._game = self._game.with_naming(naming)

    def __repr__(self) -> str:
        return f"{self._GAME}.{type(self).__name__}({str(self)!r})"

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def to_svg(self) -> str:
        """Return an SVG image of the board. Jupyter notebooks display this image automatically."""
        return self._game.svg()


class BasePosition(_Value):
    """An immutable board, together with the player to move."""

    __slots__ = ()

    def __init__(self, text: Text = "", *, size: str | None = None, turn: int | None = None) -> None:
        """Read a position from text.

        Args:
            text: A move list or a board, or the `Path` of a file that contains one. The default is the empty
                board.
            size: The board size if the text does not state it, such as "7x6" (columns by rows) for Connect
                Four, or "6x6 dots" or "5x5 boxes" for Dots and Boxes.
            turn: The player to move (0 or 1), if the text is a board that does not show it.

        Raises:
            InputError: The text is not in a recognised format, or breaks the rules.
        """
        self._game = read(self._GAME, text, size, turn).end()

    @classmethod
    def _of(cls, game: _core.Game) -> "Self":
        position = object.__new__(cls)
        position._game = game
        return position

    @classmethod
    def from_openspiel(cls, state: Any) -> "Self":
        """Return the position of an OpenSpiel `pyspiel.State` of this game, or of Kaggle's proxy of one.

        Raise `InputError` unless the position has the same legal actions and player to move as `state`.
        """
        refuse_foreign_state(state)
        state = getattr(state, "__wrapped__", state)
        position = cls._read_openspiel(state)
        is_same_turn = position.finished or position.to_move == state.current_player()
        if position.legal_actions != sorted(state.legal_actions()) or not is_same_turn:
            raise InputError("this OpenSpiel state cannot be read: its history does not lead to its legal actions")
        return position

    @classmethod
    def _read_openspiel(cls, state: Any) -> "Self":
        return cls(f"[Game]\n{state.get_game()}\n[State]\n{state.serialize()}")

    @classmethod
    def _from_cells(cls, board: ArrayLike, layout: str, size: str | None = None) -> "Self":
        cells = as_cells(board)
        return cls._of(_core.read_array(cls._GAME, cells.tobytes(), cells.shape, layout, size))

    def _to_cells(self, layout: str) -> NDArray[np.int8]:
        shape, values = self._game.array(layout)
        return np.frombuffer(values, np.int8).reshape(shape).copy()

    def __str__(self) -> str:
        return self._game.position_text()

    @property
    def size(self) -> str:
        """The board size, such as "7x6" for Connect Four or "6x6 dots" for Dots and Boxes."""
        return self._game.size()

    @property
    def key(self) -> str:
        """Text that is equal for positions that are mirror images or rotations of each other.

        Use it to remove duplicates, or to split a data set without leaks. It is the same in every release. It looks
        at the board as the player to move does, so it ignores that player's colour, and which of the taken boxes
        are whose.
        """
        return self._game.key().hex()

    @property
    def to_move(self) -> int:
        """The player to move: 0 for the first player (Red or A), 1 for the second (Blue or B)."""
        return self._game.to_move()

    @property
    def finished(self) -> bool:
        """Whether the game is over."""
        return self._game.is_finished()

    @property
    def winner(self) -> int | None:
        """The player who has won (0 or 1), or None if the game is drawn or unfinished."""
        return self._game.winner()

    @property
    def legal_actions(self) -> list[int]:
        """The legal actions in increasing order. The list is empty if the game is over."""
        return self._game.legal_actions()

    def play_action(self, action: int) -> "Self":
        """Return the new position after `action`, an index from 0. Raise `InputError` if it is illegal."""
        return self._of(self._game.after_actions([operator.index(action)]).end())

    def play_move(self, move: str | list[int]) -> "Self":
        """Return the new position after `move`, which is text such as "4" or "a1-b1".

        Raise `InputError` if the move is illegal.
        """
        return self.play_action(self.parse_move(move))

    def parse_move(self, move: str | list[int]) -> int:
        """Return the action for `move`. Raise `InputError` if it is illegal.

        The move is text such as "4", "column 4", "a1-b1" or "line [1 1 2 1]", in any letter case. A line can also be
        the list of its ends. A bare integer is refused, since it could be a column from 1 or an action from 0.
        """
        if isinstance(move, int):
            raise InputError(
                f"{move} could be a column from 1 or an action from 0: for a column, such as a result's `best` or "
                f"`move`, use play_move('{move}'); for an action, use play_action({move})"
            )
        return self._game.action_of(str(move))

    def to_diagram(self) -> str:
        """Return the board as plain text for a person or a prompt, with labelled axes and the player to move."""
        return self._game.diagram()

    def move_name(self, action: int) -> str:
        """Return the text that `play_move` takes for `action`. In Connect Four, action 3 is the move "4"."""
        return self._game.move_of(action)


class BaseRecord(_Value, Generic[P]):
    """An immutable game record: a starting position and the moves played from it."""

    __slots__ = ()
    _POSITION: type[P]

    def __init__(self, text: Text = "", *, size: str | None = None, turn: int | None = None) -> None:
        """Read a game from text.

        Args:
            text: A move list, a board with moves after it, or the `Path` of a file that contains either. The
                default is a game with no moves.
            size: The board size if the text does not state it, such as "7x6" (columns by rows) for Connect
                Four, or "6x6 dots" or "5x5 boxes" for Dots and Boxes.
            turn: The player who moves first (0 or 1), if the text starts with a board that does not show it.

        Raises:
            InputError: The text is not in a recognised format, or breaks the rules.
        """
        self._game = read(self._GAME, text, size, turn)

    @classmethod
    def from_actions(cls, actions: Iterable[int], *, size: str | None = None) -> "Self":
        """Return the game in which `actions` (indices from 0) are played on an empty board of the given `size`."""
        record = cls(size=size)
        record._game = record._game.after_actions([operator.index(action) for action in actions])
        return record

    def __str__(self) -> str:
        return self._game.record_text()

    @property
    def actions(self) -> list[int]:
        """The moves that were played, as indices from 0."""
        return self._game.actions()

    @property
    def position(self) -> P:
        """The position after the last move."""
        return self._POSITION._of(self._game.end())

    @property
    def positions(self) -> list[P]:
        """The starting position, followed by the position after each move."""
        positions = [self._POSITION._of(self._game.start())]
        for action in self.actions:
            positions.append(positions[-1].play_action(action))
        return positions


def game_of(game: str, source: "_Value | Text", size: str | None, *, for_review: bool = False) -> _core.Game:
    """Convert a position, a record or text to the extension module's `Game`."""
    if not isinstance(source, _Value):
        return read(game, source, size, for_review=for_review)
    if source._GAME != game:
        raise InputError(f"this position or record belongs to fourfold.{source._GAME}, not to fourfold.{game}")
    return source._game
