"""Threads, forks and Ctrl-C. What could end the interpreter runs in one of its own."""

import os
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor

import pytest
from common import move_lists
from fourfold import connect4

unix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork and signals")
PRELUDE = (
    "import os, signal, threading\nfrom fourfold import boxes, connect4\nhard = boxes.Position(size='7x7 boxes')\n"
)


def printed(source):
    return subprocess.check_output([sys.executable, "-c", PRELUDE + source], text=True, timeout=120).split()


def test_threads_share_the_solver():
    games = move_lists(200, 18)
    with ThreadPoolExecutor(8) as pool:
        scores = list(pool.map(lambda game: connect4.solve(game).score, games))
        batches = list(pool.map(lambda _: connect4.label(games).score.tolist(), range(8)))
    assert batches == [scores] * 8


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="needs free-threaded Python")
def test_the_package_leaves_the_gil_off():
    assert printed("import sys\nprint(sys._is_gil_enabled())") == ["False"]


def test_a_thread_with_a_small_stack():
    source = """
threading.stack_size(64 * 1024)
def work():
    print(boxes.solve("32", time=0.5, threads=1).is_estimate, connect4.label(["4453"]).score[0])
threading.Thread(target=work).start()
"""
    assert printed(source) == ["True", "-2"]


@unix_only
def test_a_fork_while_another_thread_searches():
    source = """
searching = threading.Event()
options = dict(time=2, progress=lambda *_: searching.set())
threading.Thread(target=boxes.label, args=([hard],), kwargs=options).start()
searching.wait()
if os.fork() == 0:
    print(boxes.label(["3"], threads=2).score[0], flush=True)
    os._exit(0)
print(os.wait()[1])
"""
    assert printed(source) == ["2", "0"]


@unix_only
@pytest.mark.parametrize(
    "endless", ["boxes.label([hard])", "boxes.solve(hard)", "boxes.review('8\\n1 1 1 2', time=None)"]
)
def test_ctrl_c_stops_endless_work_and_leaves_the_solver_right(endless):
    source = f"""
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    {endless}
except KeyboardInterrupt:
    print(boxes.solve("3").score)
"""
    assert printed(source) == ["2"]


@unix_only
def test_a_process_forked_from_another_thread_hears_signals():
    source = """
def fork():
    if os.fork() == 0:
        signal.signal(signal.SIGALRM, lambda *_: os._exit(7))
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        boxes.solve(hard)
    print(os.waitstatus_to_exitcode(os.wait()[1]))
threading.Thread(target=fork).start()
"""
    assert printed(source) == ["7"]
