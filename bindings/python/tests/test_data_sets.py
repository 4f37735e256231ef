"""`sample`, `Position.key`, `benchmark` and `grade` on chosen positions."""

import hashlib
import itertools
import random
from collections import Counter

import numpy as np
import pytest
from fourfold import InputError, boxes, connect4

LEVELS = ["beginner", "casual", "club", "expert", "full"]


def digest(positions):
    return hashlib.sha256("".join(map(str, positions)).encode()).hexdigest()[:12]


def moves_played(position):
    cells = position.to_array()
    return np.count_nonzero(cells if cells.ndim == 2 else cells[:24])


def test_keys_are_equal_exactly_for_mirror_images():
    games = [f"{a}{b}{c}" for a in range(1, 8) for b in range(1, 8) for c in range(1, 8)]
    by_board = {}
    for position in map(connect4.Position, games):
        cells = position.to_array()
        by_board.setdefault(min(cells.tobytes(), cells[:, ::-1].tobytes()), set()).add(position.key)
    assert len(set.union(*by_board.values())) == len(by_board) == 121
    assert connect4.Position(size="6x5").key != connect4.Position(size="5x6").key


def test_keys_are_equal_for_rotations_of_a_boxes_board():
    corners = {boxes.Position(line, size="3x3 boxes").key for line in ["a1-b1", "d3-d4", "a3-a4", "c1-d1"]}
    assert len(corners) == 1 and boxes.Position("b1-c1", size="3x3 boxes").key not in corners
    assert boxes.Position("a1-b1", size="3x2 boxes").key == boxes.Position("a1-a2", size="2x3 boxes").key
    assert boxes.Position("a1-b1", size="3x2 boxes").key != boxes.Position("a1-a2", size="3x2 boxes").key


@pytest.mark.parametrize(
    ("game", "options", "outcomes"),
    [
        (connect4, {"moves": (10, 30)}, {1: 34, -1: 33, 0: 33}),
        (boxes, {"moves": (10, 20), "level": "random"}, {1: 50, -1: 50}),
        (boxes, {"size": "3x2 boxes", "level": "beginner"}, {1: 34, -1: 33, 0: 33}),
    ],
)
def test_a_balanced_sample_is_distinct_and_repeats_on_any_number_of_threads(game, options, outcomes):
    positions = game.sample(100, seed=1, balanced=True, threads=2, **options)
    assert len({position.key for position in positions}) == 100
    assert Counter(game.label(positions, outcome_only=True).score.tolist()) == outcomes
    assert "moves" not in options or all(10 <= moves_played(position) <= options["moves"][1] for position in positions)
    assert positions == game.sample(100, seed=np.int64(1), balanced=True, threads=1, **options)
    assert positions != game.sample(100, seed=2, balanced=True, **options)


def test_a_sample_leaves_out_what_is_excluded():
    openings = connect4.sample(30, moves=(0, 2), level="random")
    rest = connect4.sample(28, moves=(0, 2), level="random", exclude=["7", ""])
    assert {position.key for position in openings} - {position.key for position in rest} == {
        connect4.Position(moves).key for moves in ("1", "")
    }


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: connect4.sample(31, moves=(0, 2)), "only 30 such positions exist"),
        (lambda: boxes.sample(10_000, size="2x2 boxes"), "only \\d+ such positions exist"),
        (lambda: connect4.sample(4, moves=(1, 1), level="full"), "only 1 of 4"),
        (lambda: connect4.sample(5, moves=(42, 50)), "from 0 to 41"),
        (lambda: connect4.sample(10**9), "at most 1000000"),
        (lambda: connect4.sample(5, moves=8), "such as"),
        (lambda: connect4.sample(5, level="hard"), "random"),
        (lambda: connect4.sample(-1), "count"),
        (lambda: boxes.benchmark(size="2x2 boxes"), "no benchmark for 2x2 boxes.*at least 6"),
        (lambda: boxes.benchmark(size="6x7 boxes"), "no benchmark for 6x7 boxes.*2 to 6 boxes on each side"),
        (lambda: boxes.benchmark(size="32x32 dots"), "no benchmark for 31x31 boxes"),
        (lambda: boxes.benchmark(size="3x3"), "needs a unit"),
        (lambda: connect4.grade([3], positions=["44", "45"]), "1 actions for 2 positions"),
        (lambda: connect4.grade([3, 3], positions=["44", "1212121"]), "position 1: the game is over"),
        (lambda: connect4.grade([], positions=[]), "no position"),
    ],
)
def test_bad_requests_name_their_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_a_list_of_actions_gets_a_result_for_each_position():
    grade = connect4.grade([3, 0, None, 9], positions=["112233", "4453", "112233", ""])
    assert grade.results == (
        (3, 18, 18, True, True),
        (0, -2, -5, False, True),
        (None, 18, None, False, False),
        (9, 1, None, False, False),
    )
    assert (grade.illegal, list(grade.phases), grade.overall.keeps_outcome.value) == (2, ["opening"], 0.5)
    assert connect4.grade(lambda _: 3) == connect4.grade(np.full(len(connect4.benchmark()), 3))


@pytest.mark.parametrize(("game", "fingerprint"), [(connect4, "5302f7c7677f"), (boxes, "b6882d431ce0")])
def test_the_benchmark_is_fixed_and_orders_the_levels(game, fingerprint):
    positions = game.benchmark()
    rng = random.Random(1)
    assert len({position.key for position in positions}) == 600
    at_random = game.grade(lambda position: rng.choice(position.legal_actions), positions=positions)
    assert at_random.overall.keeps_outcome.random < 0.5 and all(result.score >= 0 for result in at_random.results)
    grades = [game.grade(game.Opponent(level, seed=1, time=None), positions=positions) for level in LEVELS]
    shares = [grade.overall.keeps_outcome.value for grade in grades]
    assert all(weaker + 0.02 < stronger for weaker, stronger in itertools.pairwise(shares)), shares
    assert (shares[-1], digest(positions)) == (1, fingerprint)


def test_the_default_boxes_benchmark_is_those_of_two_sizes():
    small = boxes.benchmark(size="3x3 boxes")
    large = boxes.benchmark(size="6x6 dots")
    assert boxes.benchmark() == small + large
    assert {position.size for position in small} == {"4x4 dots"}


@pytest.mark.parametrize("size", ["2x3 boxes", "3x3 boxes", "4x3 boxes", "4x4 boxes", "6x4 boxes"])
def test_most_moves_give_up_the_outcome_in_the_benchmark_of_a_size(size):
    positions = boxes.benchmark(size=size)
    assert len({position.key for position in positions}) == len(positions) == 300
    assert {position.size for position in positions} == {boxes.Position(size=size).size}

    labels = boxes.label(positions, outcome_only=True)
    assert (2 * labels.optimal.sum(axis=1) <= labels.legal.sum(axis=1)).all()


def test_samples_are_the_same_on_every_machine():
    assert [digest(game.sample(50, seed=7, level="club")) for game in (connect4, boxes)] == [
        "d02e875d80fc",
        "2e63e96a00cc",
    ]
