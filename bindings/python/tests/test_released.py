"""What users of a release rely on: its names, signatures, fields and pickles. Additions break nothing here."""

import dataclasses
import importlib
import inspect
import json
import math
import pickle
import pkgutil
from pathlib import Path

import fourfold
import pytest
from fourfold import boxes, connect4

RELEASED = Path(__file__).parent / "released"
RELEASES = ["e393237", "afe0b28"]
MODULES = ["fourfold", "fourfold.connect4", "fourfold.boxes", "fourfold.dask"]


def lines(release, name):
    return (RELEASED / release / name).read_text().splitlines()


def load(release, name):
    return pickle.loads((RELEASED / release / name).read_bytes())


def positional(signature):
    return [name for name, each in signature.parameters.items() if each.kind is each.POSITIONAL_OR_KEYWORD]


def assert_takes_the_same_calls(then, now, line):
    """Old parameters keep their names, places and defaults, and new ones are optional."""
    places = positional(then)
    assert positional(now)[: len(places)] == places, line
    for name, old in then.parameters.items():
        assert name in now.parameters, line
        assert old.default is old.empty or now.parameters[name].default == old.default, line
    now.bind(**{name: None for name, old in then.parameters.items() if old.default is old.empty})


def assert_holds(then, now, path):
    """An object in `then` has its `type`, and its attributes or what its methods return."""
    if isinstance(then, list):
        assert len(now) == len(then), path
        for index, item in enumerate(then):
            assert_holds(item, now[index], f"{path}[{index}]")
    elif isinstance(then, float) and math.isnan(then):
        assert math.isnan(now), path
    elif not isinstance(then, dict):
        assert now == then, path
    elif "type" not in then:
        assert_holds(list(then.values()), [now[key] for key in then], path)
    else:
        assert type(now).__name__ == then["type"], path
        names = [name for name in then if name != "type"]
        # A pickle restores attributes that its class no longer has, so the class is asked too.
        if dataclasses.is_dataclass(now):
            assert set(names) <= {field.name for field in dataclasses.fields(now)} | set(dir(type(now))), path
        elif isinstance(now, tuple):
            fields = [name for name in names if name in now._fields]
            assert list(now._fields[: len(fields)]) == fields, path
        for name in names:
            value = getattr(now, name)
            assert_holds(then[name], value() if inspect.isroutine(value) else value, f"{path}.{name}")


@pytest.mark.parametrize("release", RELEASES)
def test_names_and_signatures(release):
    pinned = lines(release, "interface.txt")
    assert pinned
    for line in pinned:
        name, bracket, parameters = line.partition("(")
        module = max((module for module in MODULES if name.startswith(f"{module}.")), key=len)
        export = name.removeprefix(f"{module}.").split(".")[0]
        assert export in importlib.import_module(module).__all__, line

        found = pkgutil.resolve_name(name)
        if bracket:
            then = inspect.signature(eval(f"lambda {parameters.removesuffix(')')}: None"))
            assert_takes_the_same_calls(then, inspect.signature(found), line)
        else:
            assert not inspect.isroutine(found), line


@pytest.mark.parametrize("release", RELEASES)
def test_pickles_load_with_their_values(release):
    pinned = {entry["file"]: entry["values"] for entry in map(json.loads, lines(release, "pickles.jsonl"))}
    assert pinned.keys() == {file.name for file in (RELEASED / release).glob("*.pickle")}
    for name, values in pinned.items():
        assert_holds(values, load(release, name), name)


def test_what_e393237_pickled_still_works():
    release = "e393237"
    assert load(release, "connect4-opponent.pickle")[0](connect4.Position("112233")) == 3
    assert load(release, "boxes-opponent.pickle")[0](boxes.Position("2\n1 1 2 1\n1 1 1 2\n1 2 2 2")) == 3
    assert load(release, "connect4-records.pickle")[0] in {connect4.Record("4453")}
    assert load(release, "boxes-positions.pickle")[0] in {boxes.Position(size="2x2 dots")}
    assert "overall" in str(load(release, "grade.pickle")[0])
    row = load(release, "labels.pickle")[0].to_pandas().loc[0]
    assert (row.score, row.finished, row.proven, row.action_3_score, row.action_3_optimal) == (5, False, True, 5, True)


def test_what_afe0b28_pickled_still_works():
    release = "afe0b28"
    connect4_opponent, boxes_opponent = load(release, "opponents.pickle")
    assert connect4_opponent("112233") == 3
    assert boxes_opponent("2\n1 1 2 1\n1 1 1 2\n1 2 2 2") == 3

    *positions, record = load(release, "named-lines.pickle")
    assert [position.move_name(0) for position in positions] == ["a3-b3", "A2 T", "b5"]
    assert record.position.move_name(0) == "a3-b3"

    assert load(release, "labels.pickle")[0].to_pandas().score.to_dict() == {20: -1, 10: 1}
    assert "2 of 4 actions were not legal" in str(load(release, "grades.pickle")[0])


def test_constants_and_the_bases_of_errors():
    assert fourfold.NO_SCORE == -32768
    assert issubclass(fourfold.InputError, ValueError) and issubclass(fourfold.InputWarning, UserWarning)
