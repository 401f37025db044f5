"""Times `check --problem --strength` against a shell loop, and measures the memory of `grade` on large tests."""

import os
import resource
import subprocess
import tempfile
import time
from pathlib import Path

from project import BUILD, ROOT, output_of
from wrong_programs import switched_programs

SUBMITTERS, INPUTS_EACH, WRONG_PROGRAMS = 300, 10, 10
LARGE_TESTS, LARGE_TEST_BYTES = 8, 25_000_000
GRIDRUN = BUILD / "gridrun"

VALIDATOR = '#include <cstdio>\nint main() { int n; while (scanf("%d", &n) == 1) {} return feof(stdin) ? 42 : 43; }\n'
SUM = '#include <cstdio>\nint main() { long s = 0; for (int c; (c = getchar()) != EOF;) s += c; printf("%ld", s); }\n'
SHELL_LOOP = """
for source in p/input_validators/*.cpp p/submissions/*/*.cpp; do g++ -O2 -w -o "${source%.cpp}" "$source"; done
for input in class/*/*.in; do
  p/input_validators/numbers < "$input"
  [ $? = 42 ] || continue
  p/submissions/accepted/right < "$input" > answer
  for source in p/submissions/wrong_answer/*.cpp; do
    "${source%.cpp}" < "$input" | cmp -s - answer || echo "$input $source"
  done
done
"""


def write(name: str, text: str) -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def seconds_for(*command: object) -> float:
    start = time.perf_counter()
    output_of(*command)
    return time.perf_counter() - start


def measure_memory() -> None:
    write("large/submissions/accepted/sum.cpp", SUM)
    write("large/input_validators/numbers.cpp", VALIDATOR)
    for number in range(LARGE_TESTS):
        write(f"large/data/secret/{number}.in", f"{number} " * (LARGE_TEST_BYTES // 2))
    for number in range(4):
        write(f"programs/sample-{number}.cpp", SUM)
    command = [str(GRIDRUN), "grade", "programs", "--problem=large", "--threads=2", "--quiet", "--format=jsonl"]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024
    print(f"grade with {LARGE_TESTS * LARGE_TEST_BYTES / 1e6:.0f} MB of tests peaks at {peak / 1e6:.0f} MB")


def measure_time() -> None:
    output_of(GRIDRUN, "gen", "rudolph", "--out=p/data/secret")
    write("p/input_validators/numbers.cpp", VALIDATOR)
    write("p/submissions/accepted/right.cpp", (ROOT / "data/solutions/rudolph.cpp").read_text())
    for program in switched_programs()[:WRONG_PROGRAMS]:
        write(f"p/submissions/wrong_answer/{program.name}.cpp", program.source)
    for number in range(SUBMITTERS):
        output_of(GRIDRUN, "gen", "rudolph", f"--out=class/s{number}", f"--seed={number + 2}", f"--count={INPUTS_EACH}")
    own = seconds_for(GRIDRUN, "check", "class", "--problem=p", "--strength", "--threads=2")
    loop = seconds_for("sh", "-c", SHELL_LOOP)
    print(
        f"check --strength takes {own:.1f} s on two threads, which is {own / loop:.2f} of a shell loop's {loop:.1f} s"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        measure_memory()
        measure_time()
