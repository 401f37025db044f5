"""Whole processes: `gridrun run` against a usual solution and against only reading, on generated inputs."""

import os
import shutil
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


def forms_of(folder: Path) -> dict[str, Path]:
    archives = {"zip": "zip", "tar.gz": "gztar"}
    return {"folder": folder} | {
        name: Path(shutil.make_archive(str(folder), form, folder)) for name, form in archives.items()
    }


def race(folder: Path, threads: int) -> list[str]:
    """A row for each form, from the best times of the commands, which take turns."""
    forms = forms_of(folder)
    commands: dict[object, list[object]] = {"plain": [BUILD / "gridrun-plain", folder]}
    for form, path in forms.items():
        commands[form, "floor"] = [BUILD / "gridrun-floor", path]
        for name, count in ("one", 1), ("many", threads):
            commands[form, name] = [BUILD / "gridrun", "run", path, "--quiet", "--threads", count]
    rounds = [{name: timed(*command) for name, command in commands.items()} for _ in range(ROUNDS)]
    # One for the answers, and one for the floors' count of bytes.
    if len({output for results in rounds for _, output in results.values()}) != 2:
        raise NotDone(f"{folder.name}: the answers differ", status=1)
    best = {name: 1e3 * min(results[name][0] for results in rounds) for name in commands}
    rows = []
    for form in forms:
        plain, floor, one, many = best["plain"], best[form, "floor"], best[form, "one"], best[form, "many"]
        rows.append(
            f"{folder.name:16}{form:7}{plain:10.1f}{floor:10.1f}{one:10.1f}{one / floor:8.1f}x{plain / one:7.1f}x"
            f"{many:11.1f}{plain / many:7.1f}x"
        )
    return rows


def whole_runs(files: int) -> str:
    threads = len(os.sched_getaffinity(0))
    lines = [
        f"{f'{files} files':23}{'plain ms':>10}{'floor':>10}{'1 thread':>10}{'of floor':>9}{'gain':>8}"
        f"{f'{threads} threads':>11}{'gain':>8}"
    ]
    with tempfile.TemporaryDirectory() as scratch:
        output_of(BUILD / "gridrun-bench", "--write-workloads", scratch, files)
        for folder in sorted(Path(scratch).iterdir()):
            progress(f"timing {folder.name}")
            lines += race(folder, threads)
    return "\n".join(lines)
