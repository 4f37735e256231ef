"""What the benchmarks share: building, running and timing commands."""

import functools
import os
import re
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The exit codes of a search that is allowed to run out of time.
SOLVED_OR_STOPPED = (0, 3)


@dataclass
class Run:
    seconds: float
    output: str
    code: int


@functools.cache
def binary(name: str, package: str) -> str:
    """A release build of one of the project's programs. NAME in the environment overrides it."""
    if given := os.environ.get(name.upper()):
        return given
    subprocess.run(["cargo", "build", "--quiet", "--release", "--package", package], cwd=ROOT, check=True)
    return str(ROOT / "target" / "release" / name)


def fourfold(*arguments: str) -> list[str]:
    return [binary("fourfold", "fourfold-cli"), *arguments]


def seeded(*arguments: str) -> str:
    """Games or positions from the workshop."""
    return subprocess.check_output([binary("workshop", "workshop"), "games", *arguments], text=True)


def records_of(batch: str) -> list[str]:
    """Splits a Dots and Boxes batch at its size lines."""
    return re.split(r"^(?=\d+$)", batch, flags=re.MULTILINE)[1:]


def run(command: list[str], text: str = "", codes: tuple[int, ...] = (0,)) -> Run:
    """Times a whole process, from its start to its exit, with `text` as its input."""
    with tempfile.TemporaryFile("w+") as source:
        source.write(text)
        source.seek(0)
        start = time.perf_counter()
        done = subprocess.run(command, stdin=source, capture_output=True, text=True, check=False)
        seconds = time.perf_counter() - start
    if done.returncode not in codes:
        raise SystemExit(f"{' '.join(command)} ended with {done.returncode}:\n{done.stderr}")
    return Run(seconds, done.stdout, done.returncode)


def side_by_side(commands: list[list[str]], rounds: int) -> list[float]:
    """The median time of each command, run in turn so that all meet the same noise."""
    times: list[list[float]] = [[] for _ in commands]
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    for _ in range(rounds):
        for command, seconds in zip(commands, times, strict=True):
            start = time.perf_counter()
            process = os.posix_spawnp(command[0], command, {"LC_ALL": "C"}, file_actions=quiet)
            _, status = os.waitpid(process, 0)
            seconds.append(time.perf_counter() - start)
            if status != 0:
                raise SystemExit(f"{command} failed")
    return [statistics.median(seconds) for seconds in times]


def peak_mib(command: list[str]) -> float:
    """Peak resident memory, from GNU time. A child of this script would count the script's own."""
    timed = ["time", "--quiet", "--format=%M", *command]
    report = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=False)
    return int(report.stderr.split()[-1]) / 1024


def agree(name: str, ours: list[str], theirs: list[str]) -> None:
    """Ends the script unless both lists have the same answers, and at least one."""
    if ours != theirs or not ours:
        wrong = [index + 1 for index, pair in enumerate(zip(ours, theirs, strict=False)) if pair[0] != pair[1]]
        raise SystemExit(f"{name}: {len(ours)} answers against {len(theirs)}, differing at {wrong[:10]}")


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(int(share * len(values)), len(values) - 1)]
