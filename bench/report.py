"""Runs gridrun-bench, prints a table, draws charts, and compares with an earlier run.

Any other flag goes to gridrun-bench, such as --benchmark_filter=shark or --inputs DIR.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from charts import chart
from results import Name, Results, changes

BUILD = Path(os.environ.get("GRIDRUN_BUILD", Path(__file__).resolve().parents[1] / "build"))
# Interleaving spreads a noisy spell over all the benchmarks, and over few repetitions of each.
DEFAULT_FLAGS = [
    "--benchmark_repetitions=11",
    "--benchmark_min_time=0.02",
    "--benchmark_enable_random_interleaving=true",
]
SECOND_CHANCES = 2


def measure(flags: list[str], path: Path) -> Results:
    command = [str(BUILD / "gridrun-bench"), *DEFAULT_FLAGS, *flags, f"--benchmark_out={path}"]
    result = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if result.returncode != 0:
        sys.stderr.write(result.stderr)
        sys.exit(result.returncode)
    return Results.read(path)


def table(results: Results) -> str:
    costs = results.ns_per_turn
    layouts = list(dict.fromkeys(name.layout for name in costs))
    lines = [results.machine, "", f"{'ns per turn':28}" + "".join(f"{layout:>11}" for layout in layouts)]
    # The last size of each sweep is the largest. The charts have the rest.
    for (game, path), size in {(name.game, name.path): name.size for name in costs}.items():
        row = [costs.get(Name(game, path, layout, size)) for layout in layouts]
        cells = "".join(f"{'':11}" if cost is None else f"{cost:11.1f}" for cost in row)
        lines.append(f"{f'{game}/{path}/{size}':28}{cells}")
    lines.append("")
    lines += [f"{name:28}{rate:11.0f} MB/s" for name, rate in results.megabytes_per_second.items()]
    lines += [f"{name:28}{cost:11.0f} ns per case" for name, cost in results.ns_per_case.items()]
    return "\n".join(lines)


def compare(old: Results, new: Results, threshold: float, flags: list[str], folder: Path) -> int:
    growth = changes(old, new)
    if not growth:
        raise ValueError("the two runs share no benchmark with its textbook control")
    if old.machine != new.machine:
        print(f"note: the earlier run was on {old.machine}")
    slower = {name: change for name, change in growth.items() if change > threshold}
    # A real slowdown is there every time, and noise is not.
    for _ in range(SECOND_CHANCES):
        if slower:
            names = "|".join(f"{name}|{name.control()}" for name in slower)
            again = changes(old, measure([*flags, f"--benchmark_filter=^({names})$"], folder / "recheck.json"))
            slower = {name: min(change, again[name]) for name, change in slower.items() if again[name] > threshold}
    for name, change in slower.items():
        print(f"SLOWER {name}: {change:+.0%}")
    print(f"{len(slower)} of {len(growth)} ratios to the control grew by more than {threshold:.0%}")
    return 1 if slower else 0


def main() -> int:
    parser = argparse.ArgumentParser("./dev bench", description=__doc__, allow_abbrev=False)
    parser.add_argument("--against", type=Path, metavar="OLD.json", help="exit with 1 if anything has become slower")
    parser.add_argument("--threshold", type=float, default=40, metavar="PERCENT", help="by more than this (40)")
    parser.add_argument("--out", type=Path, default=BUILD / "report", metavar="DIR", help="for the JSON and the charts")
    options, flags = parser.parse_known_args()
    try:
        # Read first: it may be the file that this run replaces.
        old = Results.read(options.against) if options.against else None
        options.out.mkdir(parents=True, exist_ok=True)
        print("measuring, which takes a minute or two without a filter", file=sys.stderr)
        new = measure(flags, options.out / "running.json")
        print(table(new))
        status = compare(old, new, options.threshold / 100, flags, options.out) if old else 0

        # The run that is compared against is never overwritten.
        path = options.out / "results.json"
        if old and path.exists() and path.samefile(options.against):
            path = options.out / "results-new.json"
        (options.out / "running.json").replace(path)
        for game in dict.fromkeys(name.game for name, cost in new.ns_per_turn.items() if cost > 0):
            (options.out / f"{game}.svg").write_text(chart(new, game), encoding="utf-8")
        print(f"wrote {path}, and the charts beside it", file=sys.stderr)
        return status
    except (OSError, ValueError) as error:
        print(f"bench: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
