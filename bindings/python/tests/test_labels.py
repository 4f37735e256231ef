"""`label` and `grade`."""

import json
import random

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from common import command, move_lists
from fourfold import NO_SCORE, InputError, boxes, connect4

GAMES = move_lists(60, 20)


def test_scores_are_the_commands():
    answers = command("connect4", "solve", "--batch", "--json", text="\n".join(GAMES)).splitlines()
    assert connect4.label(GAMES).score.tolist() == [json.loads(answer)["score"] for answer in answers]


def test_each_move_scores_what_it_leads_to_also_in_mirrors_and_repeats():
    mirrors = ["".join(str(8 - int(move)) for move in game) for game in GAMES]
    positions = [connect4.Position(game) for game in GAMES + mirrors + GAMES]
    labels = connect4.label(positions)
    for row, position in enumerate(positions):
        scores = {action: -connect4.solve(position.play_action(action)).score for action in position.legal_actions}
        assert labels.move_scores[row].tolist() == [scores.get(action, NO_SCORE) for action in range(7)]
        assert labels.legal[row].tolist() == [action in scores for action in range(7)]
        assert labels.optimal[row].tolist() == [scores.get(action) == max(scores.values()) for action in range(7)]


@pytest.mark.parametrize("layout", ["board", "pettingzoo", "openspiel"])
@pytest.mark.parametrize("dtype", [np.int8, np.int64, np.float32])
def test_arrays_have_the_labels_of_their_texts(layout, dtype):
    games = [game[: 17 + index % 2] for index, game in enumerate(GAMES)]
    array = np.array([connect4.Position(game).to_array(layout) for game in games], dtype=dtype, order="F")
    assert connect4.label(array, layout=layout).to_pandas().equals(connect4.label(games).to_pandas())


def test_outcomes_are_the_signs_of_scores():
    exact = connect4.label(GAMES)
    outcomes = connect4.label(GAMES, outcome_only=True)
    assert np.array_equal(outcomes.score, np.sign(exact.score))
    assert np.array_equal(outcomes.move_scores, np.where(exact.legal, np.sign(exact.move_scores), NO_SCORE))


def test_finished_and_unproven_rows_cannot_pass_for_a_draw():
    won = connect4.label(["1212121"])
    assert (won.finished[0], won.score[0], won.legal.any()) == (True, -18, False)
    stopped = boxes.label([boxes.Position(size="7x7 boxes")], time=0.01)
    assert (stopped.proven[0], stopped.score[0], stopped.optimal.any()) == (False, NO_SCORE, False)
    assert stopped.to_pandas().score.isna().all()


def test_a_table_of_labels_joins_the_table_that_it_came_from():
    frame = pd.DataFrame({"moves": ["4453", "44"]}, index=[1, 0])
    assert frame.join(connect4.label(frame.moves).to_pandas()).score.tolist() == [-2, 1]


@pytest.mark.parametrize(
    ("slip", "advice"),
    [
        ("4453", "in a list"),
        (np.zeros((6, 7)), "in a list"),
        (np.zeros((1, 6, 7, 2)), "pettingzoo"),
        (pd.Series([4453, 44]), "as text"),
        (pd.DataFrame({"moves": ["4453"]}), "the column itself"),
    ],
)
def test_the_usual_slips_get_advice(slip, advice):
    with pytest.raises(InputError, match=advice):
        connect4.label(slip)


def test_no_positions_have_no_labels():
    assert connect4.label([]).optimal.shape == connect4.label(np.zeros((0, 6, 7))).optimal.shape == (0, 7)


@pytest.mark.parametrize(("row", "value"), [(0, 1), (slice(4, 6), 2), (5, 3), (5, 257), (5, 0.5), (5, np.nan)])
def test_a_bad_board_is_named_by_its_index(row, value):
    array = np.zeros((4, 6, 7))
    array[2, row, 3] = value
    with pytest.raises(InputError, match="^position 2: ") as caught:
        connect4.label(array)
    assert caught.value.index == 2


@pytest.mark.parametrize("bad", ["4444444", None, 44, connect4.Position(size="5x4"), boxes.Position()], ids=repr)
def test_a_bad_item_is_named_by_its_index(bad):
    with pytest.raises(InputError, match="^position 1: "):
        connect4.label(["44", bad])


@pytest.mark.parametrize(("game", "options"), [(connect4, {}), (boxes, {"size": "3x3 boxes"})])
def test_a_policy_is_graded_on_the_benchmark_by_default(game, options):
    asked = []

    def perfect(position):
        asked.append(position)
        return game.solve(position).best_action

    grade = game.grade(perfect)
    assert asked == game.benchmark(**options)
    assert (grade.overall.best.value, grade.overall.keeps_outcome.value, grade.worst) == (1, 1, [])


def test_a_random_policy_has_the_random_share():
    rng = random.Random(1)
    grade = connect4.grade(lambda position: rng.choice(position.legal_actions))
    assert grade.overall.best.low < grade.overall.best.random < grade.overall.best.high < 0.5
    assert grade.worst[0].score > 0 > grade.worst[0].action_score


def test_illegal_actions_are_counted():
    grade = connect4.grade(lambda position: -1)
    assert (grade.illegal, grade.overall.best.value) == (600, 0)


def test_a_pyarrow_column_is_labelled():
    column = pa.table({"moves": ["4453", "44"]})["moves"]
    assert connect4.label(column).score.tolist() == [-2, 1]
    assert connect4.label(column, outcome_only=True).score.tolist() == [-1, 1]
