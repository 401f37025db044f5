"""Grades a sample class of 60 programs with an earlier commit, with --stop-after, and again from --cache."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from project import BUILD, output_of, progress
from revisions import build_aside, commit_named
from wrong_programs import edited_programs, switched_programs

CLASS_SIZE = 60
Verdicts = dict[tuple[str, str], str]  # by submitter and test


def write_class(folder: Path) -> list[Path]:
    programs = [program for program in edited_programs() + switched_programs() if program.game == "rudolph"]
    paths = []
    for number, program in enumerate(programs[:CLASS_SIZE]):
        paths.append(folder / f"sample-{number}-{program.name}" / program.file)
        paths[-1].parent.mkdir(parents=True)
        paths[-1].write_text(program.source)
    return paths


def grade(gridrun: Path, work: Path, *options: str) -> tuple[float, Verdicts]:
    progress(f"grading with {gridrun} {' '.join(options)}")
    command = [str(gridrun), "grade", "class", "--tests=tests", "--format=jsonl", "--quiet", *options]
    start = time.perf_counter()
    output = subprocess.run(command, cwd=work, stdout=subprocess.PIPE, text=True).stdout
    seconds = time.perf_counter() - start
    records = [record for record in map(json.loads, output.splitlines()) if record["kind"] in ("test", "submission")]
    return seconds, {(record["submitter"], record.get("name", "")): record["verdict"] for record in records}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("revision", metavar="REV", help="the commit to compare with")
    earlier, gridrun = build_aside(commit_named(parser.parse_args().revision), "gridrun"), BUILD / "gridrun"
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        sources = write_class(work / "class")
        output_of(gridrun, "gen", "rudolph", "--out", work / "tests")
        before, old = grade(earlier, work)
        whole, new = grade(gridrun, work)
        first, _ = grade(gridrun, work, "--stop-after=3", "--cache=cache")
        sources[-1].write_text(sources[-1].read_text() + "// handed in again\n")
        second, _ = grade(gridrun, work, "--stop-after=3", "--cache=cache")

    print(f"{len(sources)} programs; the earlier commit takes {before:.1f} s")
    print(f"every test:        {whole:6.1f} s, {whole / before:.2f} of that")
    print(f"--stop-after 3:    {first:6.1f} s, {first / before:.2f} of that")
    print(f"again, one is new: {second:6.1f} s, {second / first:.2f} of the run before")
    changed = sorted(key for key in old | new if old.get(key) != new.get(key))
    print(f"{len(changed)} of {len(old)} verdicts differ")
    for key in changed:
        print(*key, old.get(key), new.get(key))
    return 1 if changed or not old else 0


if __name__ == "__main__":
    sys.exit(main())
