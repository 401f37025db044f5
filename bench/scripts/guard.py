"""CI's guard of the hot paths: instruction counts, against those that are committed."""

import json
from pathlib import Path

from comparison import COUNT_TOLERANCE, changes, report_changes
from measuring import PRODUCT, take_counts
from project import NotDone, git
from results import Counts, Results
from revisions import build_aside, commit_named


def toolchain_of(results: Results) -> str:
    return "{compiler}, {flags}, {isa}".format(**results.context)


def update_baseline(program: Path, baseline: Path) -> int:
    counted = take_counts(program, [PRODUCT])
    instructions = {name: counts.instructions for name, counts in counted.counts.items()}
    baseline.write_text(json.dumps({"toolchain": toolchain_of(counted), "instructions": instructions}, indent=2) + "\n")
    print(f"wrote {len(instructions)} counts to {baseline}")
    return 0


def guard(program: Path, baseline: Path) -> int:
    stored = json.loads(baseline.read_text())
    new = take_counts(program, [PRODUCT])
    old = Results(counts={name: Counts(count, 0) for name, count in stored["instructions"].items()})
    if stored["toolchain"] != toolchain_of(new):
        parent = "HEAD" if git("status", "--porcelain", "--untracked-files=no") else "HEAD^"
        print(f"the baseline is for {stored['toolchain']}, and this is {toolchain_of(new)}; comparing with {parent}")
        old = take_counts(build_aside(commit_named(parent)), [PRODUCT])
    elif old.counts.keys() != new.counts.keys():
        raise NotDone("the baseline has other benchmarks; update it with ./dev bench --update-baseline")
    found = changes(old, new)
    status = report_changes(found, time_threshold=0)
    if any(abs(change.count_growth()) > COUNT_TOLERANCE for change in found):
        print("if the change is meant, commit what ./dev bench --update-baseline writes")
    return status
