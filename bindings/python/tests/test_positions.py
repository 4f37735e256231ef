"""The contest tasks, positions, records, `solve` and `review`."""

import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from common import SAMPLES, command
from fourfold import InputError, InputWarning, boxes, connect4


@pytest.mark.parametrize("number", [1, 2, 3])
def test_cheat_answers_the_samples(number):
    expected = (SAMPLES / f"connect4-{number}.out").read_text().split()
    drops = connect4.cheat((SAMPLES / f"connect4-{number}.in").read_text())
    assert drops == ([int(word) for word in expected] if expected[0].isdigit() else None)


@pytest.mark.parametrize("number", [1, 2])
def test_replay_answers_the_samples(number):
    replay = boxes.replay(SAMPLES / f"boxes-{number}.in")
    assert [replay.movers, *map(str, replay.score)] == (SAMPLES / f"boxes-{number}.out").read_text().split()


def test_an_unfinished_replay_says_so():
    with pytest.warns(InputWarning):
        assert boxes.replay("3\n1 2 2 2") == ("A", (0, 0), False)


def test_a_position_is_the_same_by_any_road():
    position = connect4.Position("4453")
    others = [
        connect4.Position("5344"),
        connect4.Position(command("connect4", "show", "4453")),
        connect4.Position("445").play_move("3"),
        connect4.Position("445").play_action(np.int64(2)),
        connect4.Record.from_actions([3, 3, 4, 2]).position,
        *(connect4.Position.from_array(position.to_array(name), name) for name in ("board", "pettingzoo", "openspiel")),
    ]
    assert {position, *others} == {position}
    assert position not in {connect4.Position("4435"), connect4.Position("4453", size="8x7")}


@pytest.mark.parametrize(
    "value",
    [
        connect4.Position(),
        connect4.Position("1212121"),
        connect4.Position("123", size="5x4"),
        connect4.Position(".......\n" * 5 + "..RB...", turn=1),
        connect4.Record("4453"),
        connect4.Record(size="9x7"),
        boxes.Position(),
        boxes.Position(SAMPLES / "boxes-1.in"),
        boxes.Position("a1-b1", size="3x2 boxes"),
        boxes.Record(SAMPLES / "boxes-2.in"),
        boxes.Record.from_actions([0, 2, 6, 7], size="2x2 boxes"),
    ],
    ids=repr,
)
def test_values_pickle_and_draw(value):
    copy = pickle.loads(pickle.dumps(value))
    assert (copy, hash(copy)) == (value, hash(value))
    assert eval(repr(value)) == value
    assert ElementTree.fromstring(value._repr_svg_()).tag.endswith("svg")


def test_a_record_gives_its_actions_and_positions():
    record = connect4.Record("445")
    assert record.actions == [3, 3, 4]
    assert record.positions == [connect4.Position(moves) for moves in ("", "4", "44", "445")]
    assert record.position.move_name(3) == "4"


def test_solve_gives_bounds_when_time_runs_out():
    assert connect4.solve("4453").score == -2
    assert boxes.solve(boxes.Position(size="2x2 boxes")).score == 2
    stopped = boxes.solve(boxes.Position(size="7x7 boxes"), time=0.01)
    assert (stopped.score, stopped.is_estimate) == (None, True)


def test_review_finds_the_losing_move():
    review = boxes.review(SAMPLES / "boxes-2.in")
    assert review.story.startswith("A lost at move 20")
    assert (review.moves[19].player, review.moves[19].verdict) == (0, "blunder")
    assert [move.verdict for move in connect4.review("43").moves] == ["best", "inaccuracy"]


def test_mistakes_and_positions_are_explained():
    review = connect4.review("4455667")
    reason = review.moves[3].reason
    assert (review.moves[0].reason, reason.kind, reason.line_actions) == (None, "forcing-run", [4, 2, 1, 5])
    assert "This lets Red play column 3, which leaves two threats" in review.explanation
    assert "Red threatens column 2, row 1 (odd)" in connect4.explain("44553")
    assert boxes.explain("3 2\n1 1 2 1\n1 2 2 2").startswith("A chain of 1.")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: connect4.Position("4444444"), "full"),
        (lambda: connect4.Position().play_action(7), "7"),
        (lambda: connect4.Position().play_action(-1), "-1"),
        (lambda: connect4.Position("1212121").play_action(3), "over|won"),
        (lambda: connect4.Position().move_name(7), "no action 7: actions on this board are 0 to 6"),
        (lambda: connect4.Position().move_name(-1), "no action -1"),
        (lambda: connect4.solve(4453), "not int"),
        (lambda: connect4.solve("4", time=0), "time"),
        (lambda: connect4.solve("4", threads=-1), "threads"),
        (lambda: connect4.solve("4", threads=2.0), "threads must be an integer"),
        (lambda: connect4.solve("4", time="1"), "time must be a number"),
        (lambda: boxes.Position.from_array(np.zeros(24)), "size="),
        (lambda: boxes.Position.from_array([1, 1, 1, 1, 0, 0]), "no owner"),
        (lambda: boxes.Position.from_array([2, 0, 0, 0, 0, 0]), "entry 0"),
        (lambda: connect4.solve(boxes.Position()), "boxes"),
        (lambda: connect4.Opponent("hard"), "beginner"),
        (lambda: connect4.Opponent()("1212121"), "over|finished"),
        (lambda: connect4.Position.from_array(np.zeros((6, 7, 2))), "layout"),
        (lambda: boxes.Position(size="3x3"), "'3x3 dots' or '3x3 boxes'"),
        (lambda: boxes.replay(""), "empty|no "),
        (lambda: boxes.replay("3\n1 1 3 3"), "line 2"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(InputError, match=cause) as caught:
        call()
    assert isinstance(caught.value, ValueError)


@pytest.mark.parametrize("size", ["3x3 boxes", "3x2 boxes"])
def test_boxes_arrays_agree_with_the_actions_and_can_be_labelled(size):
    positions = boxes.sample(40, size=size, moves=(8, 22), level="random")
    lines = len(boxes.Position(size=size).legal_actions)
    arrays = np.stack([each.to_array() for each in positions])
    for position, array in zip(positions, arrays, strict=True):
        assert np.flatnonzero(array[:lines] == 0).tolist() == position.legal_actions
        owners = array[lines:-1].tolist()
        assert (owners.count(1), owners.count(2)) == position.boxes
        assert array[-1] == position.to_move
        assert boxes.Position.from_array(array, size=size) == position
    assert np.array_equal(boxes.label(arrays, size=size).move_scores, boxes.label(positions).move_scores)


@pytest.mark.parametrize("kind", [boxes.Position, boxes.Record])
def test_a_pickle_remembers_how_lines_are_named(kind):
    restored = pickle.loads(pickle.dumps(kind("a1-b1", size="2x2 boxes")))
    assert getattr(restored, "position", restored).move_name(0) == "a3-b3"


@pytest.mark.parametrize("position", [connect4.Position("445"), boxes.Position("a1-b1", size="2x2 boxes")])
def test_a_diagram_names_the_mover_and_reads_back(position):
    assert position.to_diagram().startswith(("Blue to move\n", "B to move (A 0, B 0)\n"))
    assert type(position)(position.to_diagram()) == position
    assert [
        position.parse_move(position.move_name(action)) for action in position.legal_actions
    ] == position.legal_actions
