"""A real cluster of two worker processes, on this machine alone."""

import os
import signal

import dask
import dask.dataframe as dd
import fourfold.dask
import pandas as pd
import pytest
from common import move_lists
from distributed import Client, LocalCluster
from fourfold import InputError, boxes, connect4

GAMES = pd.DataFrame({"moves": move_lists(800, 20)})


@pytest.fixture(scope="module")
def client():
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(**options) as cluster, Client(cluster) as client:
        yield client


def assert_labelled(frame, game=connect4, **options):
    expected = game.label(frame.iloc[:, 0], **options).to_pandas()
    pd.testing.assert_frame_equal(frame.iloc[:, 1:].astype(expected.dtypes), expected)


@pytest.mark.parametrize("as_cells", [False, True])
def test_parquet_to_parquet(client, tmp_path, as_cells):
    games = GAMES.map(lambda moves: connect4.Position(moves).to_array().ravel()) if as_cells else GAMES
    (tmp_path / "in").mkdir()
    for start in range(0, len(games), 200):
        games[start : start + 200].to_parquet(tmp_path / f"in/{start}.parquet")
    frame = dd.read_parquet(tmp_path / "in", dtype_backend="pyarrow")
    fourfold.dask.label(frame, "moves", memory=16).to_parquet(tmp_path / "out")
    labelled = pd.read_parquet(tmp_path / "out", dtype_backend="pyarrow")
    assert len(labelled) == len(GAMES)
    assert_labelled(labelled)


def test_boxes(client):
    frame = dd.from_pandas(pd.DataFrame({"lines": ["a1-b1", "b1-b2", "a1-a2 a1-b1"]}), npartitions=2)
    assert_labelled(
        fourfold.dask.label(frame, "lines", game="boxes", size="2x2 boxes").compute(), boxes, size="2x2 boxes"
    )


def test_a_bad_row_is_named_by_its_index(client):
    frame = dd.from_pandas(pd.DataFrame({"moves": ["4", "44", "4444444"]}, index=[10, 20, 30]), npartitions=2)
    with pytest.raises(InputError, match="index 30: .*full"):
        fourfold.dask.label(frame, "moves").compute()


def test_a_worker_killed_midway_loses_nothing(client, tmp_path):
    def die_once(partition):
        if 400 in partition.index and not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return partition

    labelled = fourfold.dask.label(dd.from_pandas(GAMES, npartitions=16), "moves", memory=16)
    result = labelled.map_partitions(die_once, meta=labelled._meta).compute()
    assert (tmp_path / "died").exists()
    assert result.moves.tolist() == GAMES.moves.tolist()
    assert_labelled(result)


@pytest.mark.parametrize("convert", [lambda cells: cells, lambda cells: cells.tolist()])
def test_lists_that_dask_turned_into_strings_get_advice_that_works(client, convert):
    games = GAMES[:4].map(lambda moves: convert(connect4.Position(moves).to_array("pettingzoo").ravel()))
    with pytest.raises(InputError, match="convert-string"):
        fourfold.dask.label(dd.from_pandas(games), "moves", layout="pettingzoo").compute()
    with dask.config.set({"dataframe.convert-string": False}):
        labelled = fourfold.dask.label(dd.from_pandas(games), "moves", layout="pettingzoo").compute()
    assert labelled.score.tolist() == connect4.label(GAMES.moves[:4]).score.tolist()
