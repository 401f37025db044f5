"""Whole processes on generated inputs: `run` against a usual solution and against only reading, and a class's jobs."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from page import Rows
from project import BUILD, NotDone, output_of, progress

GRIDRUN = BUILD / "gridrun"
ROUNDS = 5
INPUTS_EACH = 20
ABOUT_WHOLE_RUNS = (
    "Times are in ms. Plain is a usual C++ solution, on the folder, and a gain is over that. "
    "The floor only reads or inflates the same files. A class's job is compared with the same command without it."
)
FAILING_PROGRAMS = {
    "looping": "int main() { for (;;); }",
    "crashing": "int main() { return *(volatile int*)0; }",
    "unbuildable": "int main( {",
}
Command = list[object]


@dataclass(frozen=True, order=True)
class Run:
    ms: float
    output: bytes


def timed(command: Command, status: int = 0) -> Run:
    with tempfile.TemporaryFile() as out:
        start = time.perf_counter()
        ending = subprocess.run([str(word) for word in command], stdout=out).returncode
        ms = 1e3 * (time.perf_counter() - start)
        if ending != status:
            raise NotDone(f"failed: {' '.join(map(str, command))}")
        out.seek(0)
        return Run(ms, out.read())


def best_of(commands: list[Command], rounds: int = ROUNDS) -> list[Run]:
    """The commands take turns, so that the machine's drift falls on all of them."""
    return [min(runs) for runs in zip(*([timed(command) for command in commands] for _ in range(rounds)))]


def answers_in(run: Run) -> list[bytes]:
    return [line.rpartition(b"\t")[2] for line in run.output.splitlines()]


def forms_of(folder: Path) -> dict[str, Path]:
    forms = {"zip": Path(f"{folder}.zip"), "tar.gz": Path(f"{folder}.tar.gz"), "one file": Path(f"{folder}.in")}
    subprocess.run(["zip", "-qr", forms["zip"], "."], cwd=folder, check=True)
    subprocess.run(["tar", "-czf", forms["tar.gz"], "."], cwd=folder, check=True)
    with forms["one file"].open("wb") as joined:
        joined.writelines(path.read_bytes() for path in sorted(folder.iterdir()))
    return {"folder": folder} | forms


def race(folder: Path, threads: int) -> Iterator[list[str]]:
    forms = forms_of(folder)
    commands: list[Command] = [[BUILD / "gridrun-plain", folder]]
    for path in forms.values():
        commands.append([BUILD / "gridrun-floor", path])
        commands += ([GRIDRUN, "run", path, "--quiet", "--threads", count] for count in (1, threads))
    plain, *others = best_of(commands)
    for (form, path), floor, one, many in zip(forms.items(), others[::3], others[1::3], others[2::3]):
        if not answers_in(plain) == answers_in(one) == answers_in(many):
            raise NotDone(f"{path.name}: the answers differ", status=1)
        if int(floor.output) != sum(file.stat().st_size for file in folder.iterdir()):
            raise NotDone(f"{path.name}: the floor did not read it all", status=1)
        on_one = [f"{one.ms:.1f}", f"{one.ms / floor.ms:.1f}x", f"{plain.ms / one.ms:.1f}x"]
        on_many = [f"{many.ms:.1f}", f"{plain.ms / many.ms:.1f}x"]
        yield [f"{folder.name}, {form}", f"{plain.ms:.1f}", f"{floor.ms:.1f}", *on_one, *on_many]


def check_of_class(inputs: list[Path], folder: Path, each: int) -> Command:
    """Deals the inputs out to sample students, with a roster beside their folder."""
    students = range(1000, 1000 + max(len(inputs) // each, 1))
    for student in students:
        (folder / str(student)).mkdir(parents=True)
    for i, path in enumerate(inputs):
        shutil.copy(path, folder / str(students[i % len(students)]))
    Path(f"{folder}.csv").write_text("id,score\n" + "".join(f"{student},\n" for student in students))
    return [GRIDRUN, "check", folder, "--roster", f"{folder}.csv", "--format=csv", "--quiet", "--threads=1"]


def class_jobs(folder: Path) -> Iterator[tuple[str, Run, Run]]:
    """Each job's title, and its runs without the option and with it."""
    inputs = sorted(folder.iterdir())
    check = check_of_class(inputs[:1000], Path(f"{folder}-class"), INPUTS_EACH)
    plain, focused = best_of([check, [*check, "--scoring=focused"]])
    yield f"{folder.name}, focused class", plain, focused
    if not folder.name.startswith("shark"):
        return
    check = [*check_of_class(inputs[:3000], Path(f"{folder}-large"), 1), "--scoring=valid", "--points=100"]
    plain, uploading = best_of([check, [*check, f"--upload={folder}-upload"]], rounds=2)
    yield f"--upload for {len(inputs[:3000])}", plain, uploading

    programs = Path(f"{folder}-programs")
    programs.mkdir()
    for name, source in FAILING_PROGRAMS.items():
        (programs / f"{name}.c").write_text(source)
    grade: Command = [GRIDRUN, "grade", programs, "--tests", inputs[0], "--time-limit=0.5", "--quiet"]
    first, *later = (timed([*grade, f"--cache={folder}-cache"], status=1) for _ in range(ROUNDS))
    yield "grade of failing programs, from --cache", first, min(later)


def whole_runs(files: int) -> list[Rows]:
    threads = len(os.sched_getaffinity(0))
    runs = [[f"{files} files", "plain ms", "floor", "1 thread", "of floor", "gain", f"{threads} threads", "gain"]]
    jobs = [["a class", "without, ms", "with", "ratio"]]
    with tempfile.TemporaryDirectory() as scratch:
        output_of(BUILD / "gridrun-bench", "--write-workloads", scratch, files)
        for folder in sorted(Path(scratch).iterdir()):
            progress(f"timing {folder.name}")
            runs += race(folder, threads)
            for title, base, job in class_jobs(folder) if folder.name.endswith("mixed") else []:
                jobs.append([title, f"{base.ms:.1f}", f"{job.ms:.1f}", f"{job.ms / base.ms:.3g}x"])
    return [runs, jobs]
