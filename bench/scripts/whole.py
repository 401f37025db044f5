"""Whole processes: `gridrun run` against a usual solution, on generated folders."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from project import BUILD, NotDone, output_of, progress

ROUNDS = 5


def timed(*command: object) -> tuple[float, bytes]:
    with tempfile.TemporaryFile() as out:
        start = time.perf_counter()
        subprocess.run([str(word) for word in command], stdout=out, check=True)
        seconds = time.perf_counter() - start
        out.seek(0)
        return seconds, out.read()


def race(folder: Path, threads: int) -> list[float]:
    """The best seconds of the usual solution, of gridrun on one thread, and on `threads`. They take turns."""
    gridrun = [BUILD / "gridrun", "run", folder, "--quiet", "--threads"]
    commands: list[list[object]] = [[BUILD / "gridrun-plain", folder], [*gridrun, 1], [*gridrun, threads]]
    rounds = [[timed(*command) for command in commands] for _ in range(ROUNDS)]
    if len({output for results in rounds for _, output in results}) != 1:
        raise NotDone(f"{folder.name}: the answers differ", status=1)
    return [min(seconds for seconds, _ in results) for results in zip(*rounds)]


def whole_runs(files: int) -> str:
    threads = len(os.sched_getaffinity(0))
    lines = [f"{f'{files} files':16}{'plain ms':>10}{'1 thread':>10}{'gain':>8}{f'{threads} threads':>11}{'gain':>8}"]
    with tempfile.TemporaryDirectory() as scratch:
        output_of(BUILD / "gridrun-bench", "--write-workloads", scratch, files)
        for folder in sorted(Path(scratch).iterdir()):
            progress(f"timing {folder.name}")
            plain, one, many = (1e3 * seconds for seconds in race(folder, threads))
            lines.append(f"{folder.name:16}{plain:10.1f}{one:10.1f}{plain / one:7.1f}x{many:11.1f}{plain / many:7.1f}x")
    return "\n".join(lines)
