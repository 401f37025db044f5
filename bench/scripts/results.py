"""What gridrun-bench measured: Google Benchmark's JSON, with the counts added under "counts" and "misses"."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from project import NotDone

PATHS = ("priority", "move", "collision", "turn")


class Counts(NamedTuple):
    """For a turn, or a case."""

    instructions: float
    mispredictions: float


@dataclass
class Results:
    context: dict[str, Any] = field(default_factory=dict)
    runs: list[dict[str, Any]] = field(default_factory=list)
    counts: dict[str, Counts] = field(default_factory=dict)
    misses: dict[str, dict[str, float]] = field(default_factory=dict)

    @staticmethod
    def read(path: Path) -> "Results":
        try:
            document = json.loads(path.read_bytes())
            runs = [run for run in document["benchmarks"] if run["run_type"] == "iteration"]
            runs.sort(key=lambda run: int(run["family_index"]))
            counts = {name: Counts(**own) for name, own in document.get("counts", {}).items()}
            results = Results(document["context"], runs, counts, document.get("misses", {}))
            results.machine()
            return results
        except (KeyError, TypeError, ValueError) as error:
            raise NotDone(f"{path}: {error!r}; expected the JSON of gridrun-bench, with its repetitions") from error

    def write(self, path: Path) -> None:
        counts = {name: own._asdict() for name, own in self.counts.items()}
        document = {"context": self.context, "benchmarks": self.runs, "counts": counts, "misses": self.misses}
        path.write_text(json.dumps(document, indent=1))

    def add(self, other: "Results") -> None:
        self.context = self.context or other.context
        self.runs += other.runs

    def machine(self) -> str:
        return "{cpu}, {isa}; {compiler}, {flags}".format(**self.context)

    def samples(self, counter: str) -> dict[str, list[float]]:
        figures: dict[str, list[float]] = {}
        for run in self.runs:
            if counter in run:
                figures.setdefault(run["run_name"], []).append(run[counter])
        return figures

    def figures(self, counter: str) -> dict[str, float]:
        """The lower quartile of each benchmark's repetitions: noise only adds time, and the best could be luck."""
        return {name: sorted(values)[len(values) // 4] for name, values in self.samples(counter).items()}
