"""Solutions, reviews and puzzles have all that the command's JSON has."""

import json
import pickle
import subprocess
import sys
from types import SimpleNamespace

import fourfold
import numpy as np
import pytest
from fourfold import InputError, boxes, connect4
from open_spiel.python import rl_environment

PLAYERS = {"red": 0, "blue": 1, "A": 0, "B": 1}
BOXES_GAME = "4\nb4c4 a3a4 b1c1 c4d4 c3c4 a3b3 d2d3 b2b3 a2a3 b3c3 a1a2 d1d2 a2b2 d3d4 c3d3 c1c2 b1b2"


def command(words, text=""):
    argv = [sys.executable, "-m", "fourfold", *words.split(), "--json"]
    return subprocess.run(argv, input=text, capture_output=True, text=True, check=True).stdout.splitlines()


def assert_has(result, expected, name=""):
    """Every field of the JSON is an attribute, with the same value."""
    if isinstance(expected, dict):
        for field, value in expected.items():
            assert_has(getattr(result, field), value, field)
    elif isinstance(expected, list):
        for item, value in zip(result, expected, strict=True):
            assert_has(item, value, name)
    elif name in ("player", "to_move", "winner", "control", "control_before", "control_after"):
        assert result == PLAYERS.get(expected, expected), name
    else:
        assert result == expected, name


@pytest.fixture
def fresh_solvers():
    """A table that earlier tests have filled could change the choice between equal moves."""
    fourfold.set_memory(255)
    fourfold.set_memory(256)


@pytest.mark.parametrize(("game", "text"), [(connect4, "4455667"), (boxes, BOXES_GAME)])
@pytest.mark.parametrize("explain", [False, True])
def test_a_review_is_the_commands(game, text, explain, fresh_solvers):
    review = game.review(text, explain=explain, threads=1)
    name = game.__name__.removeprefix("fourfold.")
    assert [review.to_json()] == command(f"{name} review --threads 1 {'--explain' * explain}", text)
    assert_has(review, json.loads(review.to_json()))
    assert pickle.loads(pickle.dumps(review)) == review
    assert [move.action for move in review.moves] == game.Record(text).actions


def test_an_unproven_review_has_its_chances():
    review = boxes.review("6\na1b1 c1d1 a3b3", time=1)
    assert_has(review, json.loads(review.to_json()))
    assert 0 < review.moves[-1].chance_after < 1


@pytest.mark.parametrize(("game", "text"), [(connect4, "4455"), (connect4, "1212121"), (boxes, BOXES_GAME)])
def test_a_solution_has_every_field(game, text):
    solution = game.solve(text, all=True, line=True, explain=True)
    assert_has(solution, json.loads(solution.to_json()))
    assert pickle.loads(pickle.dumps(solution)).to_json() == solution.to_json()
    assert [move.action for move in solution.moves] != [] or game.Position(text).finished


def test_an_explanation_comes_in_parts():
    reason = connect4.solve("4455", explain=True).reason
    assert (reason.kind, reason.move, reason.action) == ("forcing-run", 3, 2)
    assert reason.text == "Red can play column 3, which leaves two threats at once, in columns 2 and 6."


def test_puzzles_are_the_commands_for_the_same_seed():
    found = connect4.puzzles(12, seed=1)
    assert [puzzle.to_json() for puzzle in found] == command("connect4 puzzles --count 12 --seed 1")
    found = boxes.puzzles(3, seed=2, size="3x3 boxes", theme="double-dealing")
    expected = command("boxes puzzles --count 3 --seed 2 --boxes 3x3 --theme double-dealing")
    assert [puzzle.to_json() for puzzle in found] == expected
    for puzzle in found:
        assert_has(puzzle, json.loads(puzzle.to_json()))
        assert puzzle.position == boxes.Position(puzzle.input)
        assert puzzle.position.parse_move(puzzle.best[0]) == puzzle.best_actions[0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"theme": "control"}, "forcing-run"), ({"difficulty": 6}, "from 1 to 5"), ({"count": 0}, "from 1 to 1000")],
)
def test_a_bad_request_for_puzzles_names_the_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        connect4.puzzles(**arguments)


def test_a_move_can_be_given_in_fourfolds_own_words():
    assert connect4.Position().parse_move("Column 3") == 2
    assert boxes.Position().parse_move("LINE [1 1 2 1]") == 0
    with pytest.raises(InputError, match="play_action"):
        connect4.Position().parse_move(3)


def test_more_memory_than_the_machine_has_is_refused():
    with pytest.raises(InputError, match="this machine's"):
        fourfold.set_memory(1 << 30)


def test_a_random_opponent_plays_every_legal_move_and_repeats_with_a_seed():
    def moves():
        opponent = connect4.Opponent("random", seed=1)
        return [opponent("444444") for _ in range(100)]

    assert moves() == moves() and set(moves()) == {0, 1, 2, 4, 5, 6}


class ForeignArray:
    """Like a JAX array, it converts to NumPy without being an `ndarray`."""

    def __array__(self, dtype=None, copy=None):
        return np.zeros((6, 7, 2), bool)


@pytest.mark.parametrize("call", [connect4.solve, connect4.Position, connect4.Opponent()])
def test_another_librarys_object_gets_advice(call):
    pgx_state = SimpleNamespace(observation=ForeignArray(), legal_action_mask=np.ones(7, bool))
    time_step = rl_environment.Environment("connect_four").reset()
    for value, advice in (pgx_state, "state.observation"), (ForeignArray(), "from_array"), (time_step, "get_state"):
        with pytest.raises(InputError, match=advice):
            call(value)
    assert connect4.Position.from_array(pgx_state.observation, "pettingzoo") == connect4.Position()
