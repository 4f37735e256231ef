from collections.abc import Callable, Sequence
from typing import TypedDict, final, type_check_only

from typing_extensions import Self

from . import _puzzles
from ._analysis import Question
from ._data_sets import Wanted
from ._game import Move
from ._labels import Job
from ._solvers import Effort

__all__ = [
    "NO_SCORE",
    "PHASES",
    "VERSION",
    "Game",
    "Solvers",
    "benchmark",
    "cheat",
    "estimate",
    "grade",
    "label_array",
    "label_games",
    "most_memory",
    "read",
    "read_array",
    "run_command",
    "sample",
]

VERSION: str
NO_SCORE: int
PHASES: list[str]

@type_check_only
class ReviewTexts(TypedDict):
    json: str
    story: str
    report: str
    explanation: str

@type_check_only
class PuzzleParts(TypedDict):
    json: str
    question: str
    position: Game

@type_check_only
class ReplayFields(TypedDict):
    movers: str
    score: tuple[int, int]
    unfinished: str | None

@type_check_only
class LabelArrays(TypedDict):
    action_count: int
    score: bytes
    finished: bytes
    proven: bytes
    move_scores: bytes
    legal: bytes
    optimal: bytes
    notes: list[str]

@type_check_only
class EstimateArrays(TypedDict):
    action_count: int
    chance: bytes
    move_chances: bytes

@type_check_only
class ShareFields(TypedDict):
    value: float
    low: float
    high: float
    random: float

@type_check_only
class ResultFields(TypedDict):
    score: int
    action_score: int | None
    best: bool
    keeps_outcome: bool

@type_check_only
class GradeFields(TypedDict):
    best: ShareFields
    keeps_outcome: ShareFields
    results: list[ResultFields]
    mistakes: list[int]

@final
class Game:
    def record_text(self) -> str: ...
    def position_text(self) -> str: ...
    def size(self) -> str: ...
    def to_move(self) -> int: ...
    def is_finished(self) -> bool: ...
    def winner(self) -> int | None: ...
    def legal_actions(self) -> list[int]: ...
    def actions(self) -> list[int]: ...
    def start(self) -> Game: ...
    def end(self) -> Game: ...
    def after_actions(self, actions: Sequence[int]) -> Game: ...
    def action_of(self, text: str) -> int: ...
    def action_at(self, choice: Move) -> int: ...
    def move_of(self, action: int) -> str: ...
    def svg(self) -> str: ...
    def diagram(self) -> str: ...
    def key(self) -> bytes: ...
    def phase(self) -> int: ...
    def naming(self) -> int: ...
    def with_naming(self, index: int) -> Game: ...
    def array(self, layout: str) -> tuple[list[int], bytes]: ...
    def replay(self) -> ReplayFields: ...

@final
class Solvers:
    def __new__(cls, mebibytes: int) -> Self: ...
    @property
    def mebibytes(self) -> int: ...
    def solve(self, game: Game, question: Question, effort: Effort) -> str: ...
    def review(self, game: Game, explain: bool, effort: Effort) -> ReviewTexts: ...
    def puzzles(self, start: Game, wanted: _puzzles.Wanted, effort: Effort) -> list[PuzzleParts]: ...
    def explain(self, game: Game, effort: Effort) -> str: ...
    def choose(self, game: Game, level: str, seed: int, effort: Effort) -> int: ...

def read(game: str, text: bytes, size: str | None, turn: int | None, for_review: bool) -> tuple[Game, list[str]]: ...
def read_array(game: str, values: bytes, shape: Sequence[int], layout: str, size: str | None) -> Game: ...
def cheat(text: bytes, size: str | None) -> tuple[list[int] | None, list[str]]: ...
def label_games(game: str, items: Sequence[Game | bytes], size: str | None, job: Job) -> LabelArrays: ...
def label_array(
    game: str, values: bytes, shape: Sequence[int], layout: str, size: str | None, job: Job
) -> LabelArrays: ...
def estimate(
    games: Sequence[Game], solvers: Solvers, progress: Callable[[int, int], object], effort: Effort
) -> EstimateArrays: ...
def grade(move_scores: list[list[int]], actions: list[int | None]) -> GradeFields: ...
def sample(
    start: Game, wanted: Wanted, solvers: Solvers, progress: Callable[[int, int], object], effort: Effort
) -> list[Game]: ...
def benchmark(start: Game, solvers: Solvers, effort: Effort) -> list[Game]: ...
def most_memory() -> int: ...
def run_command(words: Sequence[str]) -> int: ...
