"""Reads Google Benchmark's JSON, and compares two runs."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

CONTROL = "textbook"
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


@dataclass
class Results:
    """Each figure is the best of its repetitions, since noise only ever adds time."""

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
            results = Results(machine, {}, {}, {})
            runs = [run for run in document["benchmarks"] if run["run_type"] == "iteration"]
            for run in sorted(runs, key=lambda run: int(run["family_index"])):
                results.add(run["run_name"], run)
        except (KeyError, TypeError, ValueError) as error:
            raise ValueError(f"{path}: {error!r}; expected the JSON of gridrun-bench, with its repetitions") from error
        return results

    def add(self, name: str, run: dict[str, float]) -> None:
        if "ns_per_turn" in run:
            key = Name(*name.split("/"))
            self.ns_per_turn[key] = min(run["ns_per_turn"], self.ns_per_turn.get(key, float("inf")))
        elif "bytes_per_second" in run:
            self.megabytes_per_second[name] = max(run["bytes_per_second"] / 1e6, self.megabytes_per_second.get(name, 0))
        else:
            self.ns_per_case[name] = min(run["ns_per_case"], self.ns_per_case.get(name, float("inf")))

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
    return {name: ratio / before[name] - 1 for name, ratio in new.ratios().items() if name in before}
