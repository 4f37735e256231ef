"""Times the contest tasks beside `cat` and `wc -w`, and checks that a batch scales."""

import random
import tempfile
from pathlib import Path

from common import ROOT, fourfold, peak_mib, seeded, side_by_side

SAMPLES = ROOT / "crates" / "fourfold-cli" / "samples"


def grids(count: int) -> str:
    """Boards from the judge's cases, in seeded order."""
    with tempfile.TemporaryDirectory() as folder:
        side_by_side([fourfold("connect4", "judge", "--cases", "2000", "--export", folder)], 1)
        cases = [path.read_text() for path in sorted(Path(folder).glob("*.in"))]
    return "".join(random.Random(1).choices(cases, k=count))


def main() -> None:
    records = "".join(seeded("boxes", str(side), "--count", "40") for side in range(2, 10))
    for task, sample, chunk in [
        (["connect4", "cheat"], "connect4-1.in", grids(20_000)),
        (["boxes", "replay"], "boxes-2.in", records),
    ]:
        ours, cat = side_by_side([fourfold(*task, str(SAMPLES / sample)), ["/bin/cat", str(SAMPLES / sample)]], 500)
        print(f"{task[1]}, one answer: {ours * 1000:.2f} ms, {ours / cat:.2f} times cat")
        with tempfile.TemporaryDirectory() as folder:
            small, large = Path(folder, "small"), Path(folder, "large")
            small.write_text(chunk * round(10**7 / len(chunk)))
            large.write_text(small.read_text() * 10)
            batches = [fourfold(*task, "--batch", str(path)) for path in (small, large)]
            tenth, whole, words = side_by_side([*batches, ["/usr/bin/wc", "-w", str(large)]], 5)
            print(f"{task[1]}, {large.stat().st_size / 1e6:.0f} MB: {whole:.2f} s, {whole / words:.2f} times wc -w")
            memory = [peak_mib(batch) for batch in batches]
            print(
                f"  against a tenth of it: {whole / tenth:.1f} times the time, {memory[1]:.1f} to {memory[0]:.1f} MiB"
            )


if __name__ == "__main__":
    main()
