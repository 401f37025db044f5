"""Reads Google Benchmark's JSON, and compares two runs."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

CONTROL = "textbook"
# The cheapest kernels take less time than the clock's own jitter, so a loss below this counts as none.
CLOCK_JITTER_NS = 5
PATHS = ("priority", "collision", "turn")


class Name(NamedTuple):
    game: str
    path: str
    layout: str
    size: str

    def __str__(self) -> str:
        return "/".join(self)

    def control(self) -> "Name":
        return self._replace(layout=CONTROL)


def lower_quartiles(runs: list[dict[str, Any]], counter: str) -> dict[str, float]:
    figures: dict[str, list[float]] = {}
    for run in runs:
        if counter in run:
            figures.setdefault(run["run_name"], []).append(run[counter])
    return {name: sorted(values)[len(values) // 4] for name, values in figures.items()}


@dataclass
class Results:
    """Each figure is the lower quartile of its repetitions: noise only adds time, and the best could be luck."""

    machine: str
    ns_per_turn: dict[Name, float]
    megabytes_per_second: dict[str, float]
    ns_per_case: dict[str, float]

    @staticmethod
    def read(path: Path) -> "Results":
        """Raises ValueError for a file that is not gridrun-bench's."""
        try:
            document = json.loads(path.read_bytes())
            machine = "{cpu}, {isa}; {compiler}, {flags}".format(**document["context"])
            runs = [run for run in document["benchmarks"] if run["run_type"] == "iteration"]
            runs.sort(key=lambda run: int(run["family_index"]))
            return Results(
                machine,
                {Name(*name.split("/")): cost for name, cost in lower_quartiles(runs, "ns_per_turn").items()},
                {name: rate / 1e6 for name, rate in lower_quartiles(runs, "bytes_per_second").items()},
                lower_quartiles(runs, "ns_per_case"),
            )
        except (KeyError, TypeError, ValueError) as error:
            raise ValueError(f"{path}: {error!r}; expected the JSON of gridrun-bench, with its repetitions") from error

    def ratios(self) -> dict[Name, float]:
        """Each cost as a share of its control's in the same run, which cancels the machine's speed."""
        costs = self.ns_per_turn
        return {
            name: cost / costs[name.control()]
            for name, cost in costs.items()
            if name.layout != CONTROL and cost > 0 and costs.get(name.control(), 0) > 0
        }


def changes(old: Results, new: Results) -> dict[Name, float]:
    """For each benchmark of both runs, by how much its ratio grew: 0.1 is a tenth slower."""
    before = old.ratios()
    growth = {}
    for name, ratio in new.ratios().items():
        if name in before:
            lost_ns = (ratio - before[name]) * new.ns_per_turn[name.control()]
            growth[name] = 0 if 0 < lost_ns <= CLOCK_JITTER_NS else ratio / before[name] - 1
    return growth
