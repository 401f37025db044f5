"""Whole processes: `gridrun run` against a usual solution and against only reading, on generated inputs."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from page import Rows
from project import BUILD, NotDone, output_of, progress

ROUNDS = 5
ABOUT_WHOLE_RUNS = (
    "Times are in ms. Plain is a usual C++ solution, on the folder, and a gain is over that. "
    "The floor only reads or inflates the same files."
)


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


def race(folder: Path, threads: int) -> Rows:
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
        on_one = [f"{one:.1f}", f"{one / floor:.1f}x", f"{plain / one:.1f}x"]
        on_many = [f"{many:.1f}", f"{plain / many:.1f}x"]
        rows.append([f"{folder.name}, {form}", f"{plain:.1f}", f"{floor:.1f}", *on_one, *on_many])
    return rows


def whole_runs(files: int) -> Rows:
    threads = len(os.sched_getaffinity(0))
    rows = [[f"{files} files", "plain ms", "floor", "1 thread", "of floor", "gain", f"{threads} threads", "gain"]]
    with tempfile.TemporaryDirectory() as scratch:
        output_of(BUILD / "gridrun-bench", "--write-workloads", scratch, files)
        for folder in sorted(Path(scratch).iterdir()):
            progress(f"timing {folder.name}")
            rows += race(folder, threads)
    return rows
