#!/usr/bin/env python3
"""Times `gridrun check --strength` against a plain `check`, on classes whose submitters have 20 inputs each."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

GRIDRUN = Path(__file__).resolve().parents[1] / "build/gridrun"
INPUTS_EACH = 20


def make_class(folder: Path, game: str, submitters: int) -> Path:
    subprocess.run([GRIDRUN, "gen", game, "--out", folder, f"--count={INPUTS_EACH * submitters}", "-q"], check=True)
    (folder / "index.tsv").unlink()
    for path in list(folder.iterdir()):
        own = folder / f"s{(int(path.stem) - 1) // INPUTS_EACH}"
        own.mkdir(exist_ok=True)
        path.rename(own / path.name)
    return folder


def measure(folder: Path, *options: str, runs: int = 3) -> tuple[float, int]:
    """The least seconds of some runs, and that run's peak memory in MiB."""
    results = []
    for _ in range(runs):
        start = time.perf_counter()
        with subprocess.Popen(
            [GRIDRUN, "check", folder, *options, "--format=csv", "-q"], stdout=subprocess.DEVNULL
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            raise SystemExit(f"gridrun failed on {folder}")
        results.append((time.perf_counter() - start, usage.ru_maxrss // 1024))
    return min(results)


def main() -> None:
    for game in ("rudolph", "shark"):
        with tempfile.TemporaryDirectory() as scratch:
            usual = make_class(Path(scratch, "usual"), game, 300)
            plain, _ = measure(usual)
            strength, peak = measure(usual, "--strength")
            tenfold, _ = measure(make_class(Path(scratch, "tenfold"), game, 3000), "--strength", runs=1)
        print(
            f"{game}: check {plain:.3f} s; --strength {strength:.2f} s ({strength / plain:.0f} times), in {peak} MiB; "
            f"ten times the class takes {tenfold / strength:.1f} times as long"
        )


if __name__ == "__main__":
    main()
