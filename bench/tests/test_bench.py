"""Runs each benchmark once, for its checks and not for its times."""

import itertools
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

PROJECT = Path(__file__).resolve().parents[2]
BENCH = Path(os.environ.get("GRIDRUN_BUILD", PROJECT / "build")) / "gridrun-bench"
BRIEFLY = ["--benchmark_repetitions=1", "--benchmark_min_time=0.000001"]
LAYOUTS = ["textbook", "aos", "soa", "soa-simd", "soa-nested"]


class Bench(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def report(self, *arguments, status=0):
        command = [sys.executable, "-B", PROJECT / "bench/report.py", "--out", self.folder, *BRIEFLY, *arguments]
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def results(self):
        return json.loads((self.folder / "results.json").read_text())

    def test_every_layout_passes_its_checks_and_is_charted(self):
        self.assertIn("parse/shark/exact", self.report().stdout)
        timed = [run for run in self.results()["benchmarks"] if "ns_per_turn" in run]
        expected = itertools.product(["rudolph", "shark"], ["priority", "collision", "turn"], LAYOUTS)
        self.assertEqual({tuple(run["name"].split("/")[:3]) for run in timed}, set(expected))
        drawable = [run for run in timed if run["ns_per_turn"] > 0]  # the scale is logarithmic
        charts = [ElementTree.parse(self.folder / f"{game}.svg") for game in ("rudolph", "shark")]
        self.assertEqual(sum(len(chart.findall(".//{*}title")) for chart in charts), len(drawable))

    def test_the_users_own_cases(self):
        self.report("--inputs", PROJECT / "data/corners")
        self.assertIn("shark/turn/soa/inputs", [run["name"] for run in self.results()["benchmarks"]])

    def test_against_compares_ratios_to_the_control(self):
        flags = ["--inputs", PROJECT / "data/corners", "--benchmark_filter=rudolph/turn"]
        self.report(*flags)
        for control, others, status in [(1e-9, 1e9, 0), (1e9, 1e-9, 1)]:
            old = self.results()
            for run in old["benchmarks"]:
                run["ns_per_turn"] = control if "textbook" in run["name"] else others
            (self.folder / "old.json").write_text(json.dumps(old))
            result = self.report(*flags, "--against", self.folder / "old.json", status=status)
            self.assertIn(f"{4 * status} of 4 ratios", result.stdout)

    def test_nothing_to_time_is_a_failure(self):
        self.report("--against", PROJECT / "CMakePresets.json", status=2)
        for arguments in (["--benchmark_filter=nothing"], ["--inputs", self.folder], ["--unknown"]):
            self.assertEqual(subprocess.run([BENCH, *arguments], capture_output=True).returncode, 2)


if __name__ == "__main__":
    unittest.main()
