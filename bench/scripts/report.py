"""Measures the hot paths on each layout, and prints and draws their cost.

Any other flag goes to gridrun-bench, such as --benchmark_filter=shark or --inputs DIR.
"""

import argparse
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from comparison import changes, measure_in_turns, report_changes
from guard import guard, update_baseline
from history import measure_range, save_history
from layouts_page import save_layouts
from measuring import PRODUCT, machine_of, take_counts, take_misses, take_times
from own_layout import build_with_layout
from page import as_text, paragraph, plain_table, save_section
from project import BUILD, ROOT, NotDone, progress
from results import Results
from revisions import build_aside, commit_named
from whole import ABOUT_WHOLE_RUNS, whole_runs

PROGRAM = BUILD / "gridrun-bench"


def measure(flags: list[str], program: Path = PROGRAM) -> Results:
    progress("measuring, which takes up to two minutes")
    results = take_times(program, flags, repetitions=7, seconds=0.003)
    with ThreadPoolExecutor() as pool:
        misses = pool.submit(take_misses, program, flags)
        # The tables show these counts, and --against a saved run needs the product's. A filter of the user's wins.
        shown = "|".join(f"^{game}/turn/.*/{results.context.get(f'{game}/swept')}$" for game in ("rudolph", "shark"))
        results.counts = take_counts(program, [f"{PRODUCT}|{shown}", *flags]).counts
        results.misses = misses.result()
    return results


def compare(options: argparse.Namespace, flags: list[str]) -> int:
    saved, name = Path(options.against), "results.json"
    if saved.is_file():
        old, new = Results.read(saved), measure(flags)
        if old.machine() != new.machine():
            print(f"note: the earlier run was on {old.machine()}")
        # The run that is compared against is never overwritten.
        name = "results-new.json" if saved.resolve() == (options.out / name).resolve() else name
    else:
        old, new = measure_in_turns((build_aside(commit_named(options.against)), PROGRAM), flags)
    status = report_changes(changes(old, new), options.threshold / 100)
    save_layouts(PROGRAM, new, options.out / name)
    return status


def run(options: argparse.Namespace, flags: list[str]) -> int:
    if flags and (options.guard or options.update_baseline or options.history or options.whole):
        raise NotDone(f"{flags[0]}: this job takes no flag of gridrun-bench's")
    if options.guard or options.update_baseline:
        return (guard if options.guard else update_baseline)(PROGRAM, options.baseline)
    options.out.mkdir(parents=True, exist_ok=True)
    if options.against:
        return compare(options, flags)
    if options.history:
        print(save_history(measure_range(options.history), options.out))
    elif options.layout:
        with tempfile.TemporaryDirectory() as scratch:
            program = build_with_layout(options.layout, Path(scratch))
            print(save_layouts(program, measure(flags, program), options.out / "results.json"), end="")
    elif options.whole:
        tables = whole_runs(options.files)
        markup = paragraph(ABOUT_WHOLE_RUNS) + "".join(map(plain_table, tables))
        save_section(options.out, "whole", machine_of(PROGRAM), markup)
        print("\n\n".join(map(as_text, tables)))
    else:
        print(save_layouts(PROGRAM, measure(flags), options.out / "results.json"), end="")
    return 0


def main() -> int:
    parser = argparse.ArgumentParser("./dev bench", description=__doc__, allow_abbrev=False)
    jobs = parser.add_mutually_exclusive_group()
    jobs.add_argument("--layout", type=Path, metavar="FILE", help="try a copy of bench/example_layout.cpp")
    jobs.add_argument("--against", metavar="REV|OLD.json", help="exit with 1 if anything has become slower")
    jobs.add_argument("--history", metavar="RANGE", help="draw the hot paths over commits, such as HEAD~10..")
    jobs.add_argument("--whole", action="store_true", help="time whole runs against a usual solution")
    jobs.add_argument("--guard", action="store_true", help="exit with 1 if instruction counts exceed the baseline")
    jobs.add_argument("--update-baseline", action="store_true", help="write today's counts as the baseline")
    parser.add_argument("--threshold", type=float, default=40, metavar="PERCENT", help="for times, in --against (40)")
    parser.add_argument("--files", type=int, default=5000, metavar="N", help="in each folder of --whole (5000)")
    parser.add_argument("--baseline", type=Path, default=ROOT / "bench/baseline.json", metavar="FILE")
    parser.add_argument("--out", type=Path, default=BUILD / "report", metavar="DIR", help="for the page and its parts")
    try:
        return run(*parser.parse_known_args())
    except (NotDone, OSError, subprocess.CalledProcessError) as error:
        print(f"bench: {error}", file=sys.stderr)
        return error.status if isinstance(error, NotDone) else 2


if __name__ == "__main__":
    sys.exit(main())
