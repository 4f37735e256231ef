"""What users of a release rely on: its names, signatures, fields and pickles. Additions break nothing here."""

import dataclasses
import importlib
import inspect
import json
import pickle
import pkgutil
from pathlib import Path

import fourfold
import pytest
from fourfold import boxes, connect4

RELEASED = Path(__file__).parent / "released"
RELEASES = ["e393237"]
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
            assert list(now._fields[: len(names)]) == names, path
        for name in names:
            value = getattr(now, name)
            assert_holds(then[name], value() if inspect.isroutine(value) else value, f"{path}.{name}")


@pytest.mark.parametrize("module", MODULES)
@pytest.mark.parametrize("release", RELEASES)
def test_names_and_signatures(release, module):
    interface = lines(release, "interface.txt")
    pinned = [line for line in interface if module == max((m for m in MODULES if line.startswith(f"{m}.")), key=len)]
    assert pinned
    exported = importlib.import_module(module).__all__
    for line in pinned:
        name, bracket, parameters = line.partition("(")
        assert name.removeprefix(f"{module}.").split(".")[0] in exported, line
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


def test_what_was_pickled_still_works():
    release = "e393237"
    assert load(release, "connect4-opponent.pickle")[0](connect4.Position("112233")) == 3
    assert load(release, "boxes-opponent.pickle")[0](boxes.Position("2\n1 1 2 1\n1 1 1 2\n1 2 2 2")) == 3
    assert load(release, "connect4-records.pickle")[0] in {connect4.Record("4453")}
    assert load(release, "boxes-positions.pickle")[0] in {boxes.Position(size="2x2 dots")}
    assert "overall" in str(load(release, "grade.pickle")[0])
    row = load(release, "labels.pickle")[0].to_pandas().loc[0]
    assert (row.score, row.finished, row.proven, row.action_3_score, row.action_3_optimal) == (5, False, True, 5, True)


def test_constants_and_the_bases_of_errors():
    assert fourfold.NO_SCORE == -32768
    assert issubclass(fourfold.InputError, ValueError) and issubclass(fourfold.InputWarning, UserWarning)
