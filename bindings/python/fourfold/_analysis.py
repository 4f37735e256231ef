"""The results of solving a position and of reviewing a game.

Each class has the fields of the command's JSON under the same names, and adds the same moves as actions.
"""

import json
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from . import _core, _solvers
from ._errors import InputError
from ._game import Move

# The default of a field that version 0.1 did not have, so that its pickles lack it.
_NOT_STORED: Any = None


class Question(NamedTuple):
    """What `solve` is asked."""

    outcome_only: bool
    all: bool
    line: bool
    explain: bool


class _Unpickled:
    """Opens the pickles of version 0.1, in which a result was a tuple of these fields."""

    _TUPLE_FIELDS: ClassVar[tuple[str, ...]]

    def __new__(cls, *stored: object, **_fields: object) -> Any:
        result = super().__new__(cls)
        vars(result).update(zip(cls._TUPLE_FIELDS, stored, strict=False))
        return result


@dataclass(frozen=True, kw_only=True)
class FromJson:
    """A result that keeps the JSON from which it was made."""

    _json: str | None = field(default=None, repr=False, compare=False)

    def to_json(self) -> str:
        """Return the line of JSON that the command prints for this result."""
        if self._json is None:
            raise InputError("this result was pickled by version 0.1, which did not store its JSON: compute it again")
        return self._json


@dataclass(frozen=True, kw_only=True)
class ScoredMove:
    """One legal move of a `Solution`. Its other attributes are as there, for the position's player to move.

    Attributes:
        move: The move, as in the command's JSON.
        action: The same move, as an index from 0.
    """

    move: Move
    action: int
    outcome: str | None
    score: int | None
    lower: int
    upper: int
    chance: float | None = None


@dataclass(frozen=True, kw_only=True)
class Plan:
    """Fours that are enough for a Connect Four win: the player wins even if none of their other fours counts.

    Attributes:
        player: Who wins: 0 for the first player, 1 for the second.
        fours: The cells of each four as (column, row), from 1 at the bottom left.
    """

    player: int
    fours: list[list[tuple[int, int]]]


@dataclass(frozen=True, kw_only=True)
class Outlook:
    """How the result of a position comes about.

    Attributes:
        kind: The idea, such as "forcing-run". `docs/reasons.md` lists the kinds.
        move: The move that the text is about, or None if it is about no particular move.
        action: The same move, as an index from 0.
        text: The idea in English, with no diagram or glossary.
        line: A variation that starts with `move`.
    """

    kind: str
    move: Move | None
    action: int | None
    text: str
    line: list[Move]


@dataclass(frozen=True, kw_only=True)
class Solution(FromJson, _Unpickled):
    """The result of `solve`. Scores and the outcome are for the player to move.

    Attributes:
        to_move: The player to move: 0 for the first player, 1 for the second.
        lower: A proven lower bound on the score.
        upper: A proven upper bound on the score. It equals `lower` when the exact score is known.
        outcome: "win", "draw" or "loss", or None if the bounds do not decide it.
        best: The best move found, which scores at least `lower`. None if the game is over.
        best_action: The same move, as an index from 0.
        is_estimate: True if the time ran out before that move was proven best.
        chance: In Dots and Boxes, an estimated chance of winning from 0 to 1, if `outcome` is None.
        winner: If the game is over, the player who won, or "draw".
        moves: With `all=True`, a `ScoredMove` for each legal move.
        line: With `line=True`, best play for as far as it was proven.
        reason: With `explain=True`, how the result comes about, if that was found in time.
        plan: With `explain=True` in Connect Four, the plan of whoever wins, if one was found in time.
        control: With `explain=True` in Dots and Boxes, the player who has control, if that was proven in time.
        explanation: With `explain=True`, the same as text with a diagram and a glossary.
        nodes: The number of positions that were searched.
    """

    _TUPLE_FIELDS = ("lower", "upper", "outcome", "best_action", "is_estimate")

    to_move: int = _NOT_STORED
    lower: int
    upper: int
    outcome: str | None
    best: Move | None = _NOT_STORED
    best_action: int | None
    is_estimate: bool
    chance: float | None = None
    winner: int | str | None = None
    moves: list[ScoredMove] | None = None
    line: list[Move] | None = None
    reason: Outlook | None = None
    control: int | None = None
    plan: Plan | None = None
    explanation: str | None = field(default=None, repr=False)
    nodes: int = field(default=_NOT_STORED, compare=False)

    @property
    def score(self) -> int | None:
        """The exact score, or None if only bounds on it are known."""
        return self.lower if self.lower == self.upper else None

    @property
    def estimate(self) -> bool:
        """The name of `is_estimate` in the command's JSON."""
        return self.is_estimate


@dataclass(frozen=True, kw_only=True)
class Reason(_Unpickled):
    """Why a move was a mistake.

    Attributes:
        kind: The type of mistake, such as "missed-win". `docs/reasons.md` lists the types.
        text: The explanation in English, with no diagram or glossary.
        line: A variation that starts with the mistake and shows how the opponent exploits it.
        better: A variation that starts with a better move, if one is known.
        line_actions: The moves of `line`, as indices from 0.
        better_actions: The moves of `better`, as indices from 0.
        plan: With `explain=True` in Connect Four, the opponent's plan after the mistake, or else the player's own
            plan before it, if one was found in time.
    """

    _TUPLE_FIELDS = ("kind", "text", "line_actions", "better_actions")

    kind: str
    text: str
    line: list[Move] = _NOT_STORED
    better: list[Move] = _NOT_STORED
    line_actions: list[int]
    better_actions: list[int]
    plan: Plan | None = None


@dataclass(frozen=True, kw_only=True)
class ReviewedMove(_Unpickled):
    """One move of a `Review`. Scores and chances are for the player who made the move.

    Attributes:
        number: The move's number in the game, from 1.
        player: Who made the move: 0 for the first player, 1 for the second.
        move: The move that was played, as in the command's JSON.
        action: The same move, as an index from 0.
        before: The score before the move, or None if it was not proven in time.
        after: The score after the move, or None if it was not proven in time.
        verdict: "best" if the move kept the score, "inaccuracy" if it lowered the score but kept the outcome
            (win, draw or loss), "blunder" if it made the outcome worse, or "unproven" if the time ran out.
        best: All the best moves before the move, or None if they were not proven in time.
        best_actions: The same moves, as indices from 0.
        refutation: For a blunder, the first few moves of best play after it.
        punished: For a blunder, whether the opponent kept the better outcome, if that is known.
        chance_before: In Dots and Boxes, the estimated chance of winning before an unproven move.
        chance_after: The same after the move.
        likely_mistake: Whether those estimates say that the unproven move was a mistake.
        control_before: With `explain=True`, who has control before a Dots and Boxes mistake, if that was proven.
        control_after: The same after the move.
        reason: Why an inaccuracy or a blunder was a mistake. None for other moves, or if no reason was found.
    """

    _TUPLE_FIELDS = ("player", "action", "before", "after", "verdict", "best_actions", "reason")

    number: int = _NOT_STORED
    player: int
    move: Move = _NOT_STORED
    action: int
    before: int | None
    after: int | None
    verdict: str
    best: list[Move] | None = _NOT_STORED
    best_actions: list[int] | None
    refutation: list[Move] | None = None
    punished: bool | None = None
    chance_before: float | None = None
    chance_after: float | None = None
    likely_mistake: bool | None = None
    control_before: int | None = None
    control_after: int | None = None
    reason: Reason | None = None


@dataclass(frozen=True, kw_only=True)
class Review(FromJson):
    """The result of `review`. Print it to see the same report as the `review` command gives.

    Attributes:
        story: A short summary of how the game was won or lost.
        moves: A `ReviewedMove` for each move, in order.
        last_blunder: The number of the last proven blunder, if there is one.
        decisive: The number of the move that lost the game in practice, if that is proven.
        explanation: Text that explains each mistake and shows it on a board.
    """

    story: str
    moves: list[ReviewedMove]
    last_blunder: int | None = _NOT_STORED
    decisive: int | None = _NOT_STORED
    explanation: str = field(repr=False)
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(self._text)


# Maps a player's name in the JSON to its number.
_PLAYERS = {"red": 0, "A": 0, "blue": 1, "B": 1}


def actions(game: _core.Game, moves: list[Move]) -> list[int]:
    return [game.action_at(move) for move in moves]


def _action(game: _core.Game, move: Move | None) -> int | None:
    return None if move is None else game.action_at(move)


def _plan(fields: dict[str, Any] | None) -> Plan | None:
    if fields is None:
        return None
    return Plan(player=_PLAYERS[fields["player"]], fours=[[(x, y) for x, y in four] for four in fields["fours"]])


def solve(game: _core.Game, question: Question, time: float | None, threads: int | None) -> Solution:
    line = _solvers.current.solve(game, question, _solvers.effort(time, threads))
    fields = json.loads(line)
    del fields["score"]
    fields["to_move"] = _PLAYERS[fields["to_move"]]
    fields["best_action"] = _action(game, fields["best"])
    fields["is_estimate"] = fields.pop("estimate", False)
    if winner := fields.get("winner"):
        fields["winner"] = _PLAYERS.get(winner, winner)
    if "moves" in fields:
        fields["moves"] = [ScoredMove(**move, action=game.action_at(move["move"])) for move in fields["moves"]]
    if reason := fields.get("reason"):
        fields["reason"] = Outlook(**reason, action=_action(game, reason["move"]))
    fields["plan"] = _plan(fields.get("plan"))
    fields["control"] = _PLAYERS.get(fields.get("control", ""))
    return Solution(**fields, _json=line)


def review(game: _core.Game, explain: bool, time: float | None, threads: int | None) -> Review:
    texts = _solvers.current.review(game, explain, _solvers.effort(time, threads))
    fields = json.loads(texts["json"])
    fields["moves"] = [_reviewed_move(game, move) for move in fields["moves"]]
    fields["explanation"] = texts["explanation"]
    return Review(**fields, story=texts["story"], _text=texts["report"], _json=texts["json"])


def _reviewed_move(game: _core.Game, fields: dict[str, Any]) -> ReviewedMove:
    fields["player"] = _PLAYERS[fields["player"]]
    for name in "control_before", "control_after":
        fields[name] = _PLAYERS.get(fields.get(name, ""))
    fields["action"] = game.action_at(fields["move"])
    fields["best_actions"] = None if fields["best"] is None else actions(game, fields["best"])
    if reason := fields.get("reason"):
        reason["plan"] = _plan(reason.get("plan"))
        fields["reason"] = Reason(
            **reason, line_actions=actions(game, reason["line"]), better_actions=actions(game, reason["better"])
        )
    return ReviewedMove(**fields)


def explain(game: _core.Game, time: float | None, threads: int | None) -> str:
    return _solvers.current.explain(game, _solvers.effort(time, threads))
