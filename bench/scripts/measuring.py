"""Runs a gridrun-bench: as it is for times, and under callgrind for counts."""

import re
import tempfile
from pathlib import Path

from project import output_of
from results import Counts, Results

# The layouts that gridrun uses, at the largest sizes; and the stages of a run.
PRODUCT = "--benchmark_filter=/(soa|soa-simd|soa-lanes)/(n50_p30|n20_p128)|^parse/|^solve/"


def take_times(program: Path, flags: list[str], repetitions: int, seconds: float) -> Results:
    # Interleaving spreads a noisy spell over all the benchmarks, and over few repetitions of each.
    defaults = [
        f"--benchmark_repetitions={repetitions}",
        f"--benchmark_min_time={seconds}",
        "--benchmark_enable_random_interleaving=true",
    ]
    with tempfile.NamedTemporaryFile() as out:
        output_of(program, *defaults, *flags, f"--benchmark_out={out.name}", "--benchmark_out_format=json")
        return Results.read(Path(out.name))


def machine_of(program: Path) -> str:
    return take_times(program, ["--benchmark_filter=^parse/rudolph/exact"], repetitions=1, seconds=1e-9).machine()


def can_count(program: Path) -> bool:
    return "callgrind" in output_of(program, "--help")


def take_counts(program: Path, flags: list[str]) -> Results:
    """Has no times. Its context names the instruction set that callgrind offered."""
    if not can_count(program):
        return Results()
    with tempfile.TemporaryDirectory() as scratch:
        dumps, out = Path(scratch, "dumps"), Path(scratch, "out.json")
        tool = ["--tool=callgrind", "--collect-atstart=no", "--branch-sim=yes", "--combine-dumps=yes", "--dump-line=no"]
        once = ["--benchmark_repetitions=1", "--benchmark_enable_random_interleaving=false"]
        once += [f"--benchmark_out={out}", "--benchmark_out_format=json"]
        # Otherwise the first call of each library function would count its look-up.
        output_of(
            "valgrind",
            "-q",
            *tool,
            f"--callgrind-out-file={dumps}",
            program,
            *flags,
            *once,
            environment={"LD_BIND_NOW": "1"},
        )
        return Results(Results.read(out).context, counts=counts_in(dumps.read_text(errors="replace")))


def counts_in(dumps: str) -> dict[str, Counts]:
    """Each dump is labelled NAME CALLS UNITS, and its events are Ir Bc Bcm Bi Bim."""
    counts: dict[str, Counts] = {}
    for name, calls, units, totals in re.findall(
        r"(?s)Client Request: (\S+) (\d+) (\d+)\n.*?\ntotals: ([\d ]+)", dumps
    ):
        events = [*map(int, totals.split()), 0, 0, 0, 0]
        overhead = int(calls) * counts["overhead"].instructions if counts else 0
        counts[name] = Counts(
            round((events[0] - overhead) / int(units), 2), round((events[2] + events[4]) / int(units), 3)
        )
    counts.pop("overhead", None)
    return counts
