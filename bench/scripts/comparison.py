"""Before and after. Instruction counts decide, and times only where they are far past the noise."""

import math
import statistics
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from measuring import take_counts, take_times
from project import NotDone, progress
from results import Results

# Counts repeat exactly, but for the allocator's state.
COUNT_TOLERANCE = 0.02
# The cheapest kernels take less time than the clock's own jitter.
CLOCK_JITTER_NS = 5
ROUNDS = 5


@dataclass
class Change:
    name: str
    times: tuple[list[float], list[float]] | None
    counts: tuple[float, float] | None

    def count_growth(self) -> float:
        return self.counts[1] / self.counts[0] - 1 if self.counts and self.counts[0] > 0 else 0

    def time_growth(self) -> tuple[float, float]:
        """With its uncertainty, which is about a 95% interval."""
        if not self.times:
            return 0, math.inf
        old, new = ([math.log(max(time, 0.01)) for time in side] for side in self.times)
        ratio = math.exp(statistics.mean(new) - statistics.mean(old))
        if min(len(old), len(new)) < 2:
            return ratio - 1, math.inf
        error = math.sqrt(statistics.variance(old) / len(old) + statistics.variance(new) / len(new))
        return ratio - 1, ratio * 2.5 * error

    def takes_longer(self, threshold: float) -> bool:
        """Even its best time is that much above the worst that it had."""
        if not self.times or min(map(len, self.times)) < 3:
            return False
        return min(self.times[1]) > max(self.times[0]) * (1 + threshold) + CLOCK_JITTER_NS

    def row(self) -> str:
        cells = f"{self.name:42}"
        if self.times:
            growth, error = self.time_growth()
            old, new = (statistics.median(side) for side in self.times)
            cells += f"{old:10.1f}{new:10.1f}{growth:+8.0%} ±{f'{error:.0%}' if error < math.inf else '?':5}"
        if self.counts:
            cells = f"{cells:77}{self.counts[0]:11.1f}{self.counts[1]:11.1f}{self.count_growth():+8.1%}"
        return cells


def changes(old: Results, new: Results) -> list[Change]:
    times: dict[str, tuple[list[float], list[float]]] = {}
    # Of the counters that both have, the last here is preferred.
    for counter in ("cpu_time", "ns_per_case", "cpu_ns_per_case", "ns_per_turn", "ns_per_game"):
        before = old.samples(counter)
        times |= {name: (before[name], after) for name, after in new.samples(counter).items() if name in before}
    counts = {
        name: (old.counts[name].instructions, own.instructions)
        for name, own in new.counts.items()
        if name in old.counts
    }
    return [Change(name, times.get(name), counts.get(name)) for name in dict.fromkeys([*times, *counts])]


def measure_in_turns(programs: tuple[Path, Path], flags: list[str]) -> tuple[Results, Results]:
    progress("counting instructions")
    with ThreadPoolExecutor() as pool:
        counted = list(pool.map(lambda program: take_counts(program, flags), programs))
    progress(f"timing both in turns, {ROUNDS} times")
    sides = Results(counts=counted[0].counts), Results(counts=counted[1].counts)
    for turn in range(ROUNDS):
        for side in (turn % 2, 1 - turn % 2):
            sides[side].add(take_times(programs[side], flags, repetitions=1, seconds=0.002))
    return sides


def report_changes(found: list[Change], time_threshold: float) -> int:
    """Returns the exit status."""
    if not found:
        raise NotDone("the two share no benchmark")
    print(f"{'':42}{'ns before':>10}{'after':>10}{'change':>8}{'':7}{'instr. before':>11}{'after':>9}{'change':>8}")
    print(*(change.row() for change in found), sep="\n")
    slower = 0
    for change in found:
        if change.count_growth() > COUNT_TOLERANCE:
            print(f"SLOWER {change.name}: {change.count_growth():+.1%} instructions")
        elif change.takes_longer(time_threshold):
            print(f"SLOWER {change.name}: {change.time_growth()[0]:+.0%} time")
        else:
            continue
        slower += 1
    if not any(change.counts for change in found):
        print("note: the earlier one has no instruction counts, so only a large change can be seen")
    print(f"{slower} of {len(found)} benchmarks are slower")
    return 1 if slower else 0
