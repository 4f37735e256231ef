"""Times the contest tasks beside `cat` and `wc -w`, and checks that a batch scales."""

import random
import tempfile
from pathlib import Path

from common import ROOT, fourfold, peak_mib, run, seeded, side_by_side

SAMPLES = ROOT / "crates" / "fourfold-cli" / "samples"
SMALL_BATCH_BYTES = 10**7


def grids(count: int) -> str:
    """Boards from the judge's cases, in seeded order."""
    with tempfile.TemporaryDirectory() as folder:
        run(fourfold("connect4", "judge", "--cases", "2000", "--export", folder))
        cases = [path.read_text() for path in sorted(Path(folder).glob("*.in"))]
    return "".join(random.Random(1).choices(cases, k=count))


def time_one_answer(game: str, task: str, sample: Path) -> None:
    ours, cat = side_by_side([fourfold(game, task, str(sample)), ["/bin/cat", str(sample)]], rounds=500)
    print(f"{task}, one answer: {ours * 1000:.2f} ms, {ours / cat:.2f} times cat")


def time_batches(game: str, task: str, inputs: str) -> None:
    """Times two batches that repeat `inputs`, of which one is ten times the other."""
    with tempfile.TemporaryDirectory() as folder:
        small = Path(folder, "small")
        large = Path(folder, "large")
        small.write_text(inputs * round(SMALL_BATCH_BYTES / len(inputs)))
        large.write_text(small.read_text() * 10)
        small_batch = fourfold(game, task, "--batch", str(small))
        large_batch = fourfold(game, task, "--batch", str(large))

        tenth, whole, words = side_by_side([small_batch, large_batch, ["/usr/bin/wc", "-w", str(large)]], rounds=5)
        print(f"{task}, {large.stat().st_size / 1e6:.0f} MB: {whole:.2f} s, {whole / words:.2f} times wc -w")
        memory = f"{peak_mib(large_batch):.1f} to {peak_mib(small_batch):.1f} MiB"
        print(f"  against a tenth of it: {whole / tenth:.1f} times the time, {memory}")


def main() -> None:
    time_one_answer("connect4", "cheat", SAMPLES / "connect4-1.in")
    time_batches("connect4", "cheat", grids(20_000))

    records = "".join(seeded("boxes", str(side), "--count", "40") for side in range(2, 10))
    time_one_answer("boxes", "replay", SAMPLES / "boxes-2.in")
    time_batches("boxes", "replay", records)


if __name__ == "__main__":
    main()
