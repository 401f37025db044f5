"""Builds the benchmarks with the layouts of one file, which may lie anywhere."""

import fcntl
import shutil
import subprocess
from pathlib import Path

from project import BUILD, NotDone, progress


def build_with_layout(file: Path, folder: Path) -> Path:
    """Returns the program, which is copied into `folder` so that another try cannot replace it."""
    path = str(file.resolve())
    if not file.is_file():
        raise NotDone(f"{file}: no such file")
    if '"' in path or "\n" in path:
        raise NotDone(f"{file}: C++ cannot include a path with a quote or a line break")
    progress(f"compiling {file}")
    with open(BUILD / "own_layout.cpp", "a", encoding="utf-8") as source:
        fcntl.flock(source, fcntl.LOCK_EX)
        source.truncate(0)
        print(f'#include "{path}"', file=source, flush=True)
        command = ["cmake", "--build", str(BUILD), "--target", "gridrun-bench-own"]
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
        if done.returncode == 0:
            return Path(shutil.copy(BUILD / "gridrun-bench-own", folder))
    # ninja repeats the command, which is longer than the error.
    lines = done.stdout.splitlines()
    failed = next((place + 2 for place, line in enumerate(lines) if line.startswith("FAILED:")), 0)
    said = [line for line in lines[failed:] if not line.startswith("ninja:")]
    raise NotDone("\n".join([f"{file} does not compile:", *said]))
