"""Runs a gridrun-bench: as it is for times, and under callgrind for counts."""

import re
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from project import NotDone, output_of
from results import Counts, Results

# The layouts that gridrun uses, at the largest sizes; and the stages of a run.
PRODUCT = "--benchmark_filter=/(soa|soa-simd|soa-lanes)/(n50_p30|n20_p128)|^parse/|^solve/"
# The same on every machine.
CACHES = ["--cache-sim=yes", "--I1=32768,8,64", "--D1=32768,8,64", "--LL=1048576,16,64"]


class Dump(NamedTuple):
    """What callgrind counted in `calls` calls, which did `units` turns or cases."""

    name: str
    calls: int
    units: int
    events: Counter[str]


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


def under_callgrind(program: Path, model: list[str], flags: list[str]) -> tuple[Results, list[Dump]]:
    """Some benchmarks are only timed, so a filter may well leave none."""
    with tempfile.TemporaryDirectory() as scratch:
        dumps, out = Path(scratch, "dumps"), Path(scratch, "out.json")
        tool = ["valgrind", "-q", "--tool=callgrind", "--collect-atstart=no", "--combine-dumps=yes", "--dump-line=no"]
        once = ["--benchmark_repetitions=1", "--benchmark_enable_random_interleaving=false"]
        once += [f"--benchmark_out={out}", "--benchmark_out_format=json"]
        try:
            # Otherwise the first call of each library function would count its look-up.
            bound = {"LD_BIND_NOW": "1"}
            output_of(*tool, *model, f"--callgrind-out-file={dumps}", program, *flags, *once, environment=bound)
        except NotDone as error:
            if "Failed to match any benchmarks" not in str(error):
                raise
            return Results(), []
        return Results(Results.read(out).context), dumps_in(dumps.read_text(errors="replace"))


def dumps_in(output: str) -> list[Dump]:
    pattern = r"(?s)Client Request: (\S+) (\d+) (\d+)\n.*?\nevents: ([\w ]+).*?\ntotals: ([\d ]+)"
    return [
        Dump(name, int(calls), int(units), Counter(dict(zip(events.split(), map(int, totals.split())))))
        for name, calls, units, events, totals in re.findall(pattern, output)
    ]


def take_counts(program: Path, flags: list[str]) -> Results:
    """Has no times. Its context names the instruction set that callgrind offered."""
    results, dumps = under_callgrind(program, ["--branch-sim=yes"], flags) if can_count(program) else (Results(), [])
    for name, calls, units, events in dumps:
        overhead = calls * results.counts["overhead"].instructions if results.counts else 0
        mispredictions = (events["Bcm"] + events["Bim"]) / units
        results.counts[name] = Counts(round((events["Ir"] - overhead) / units, 2), round(mispredictions, 3))
    results.counts.pop("overhead", None)
    return results


def take_misses(program: Path, flags: list[str]) -> dict[str, dict[str, float]]:
    """For a turn of each sweep, from empty caches, and so the cache lines that it touches."""
    return {
        name: {"last_level_misses": (events["DLmr"] + events["DLmw"]) / units}
        for name, _, units, events in under_callgrind(program, CACHES, [*flags, "--sweeps"])[1]
        if name != "overhead"
    }
