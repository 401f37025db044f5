"""Runs the benchmarks and their scripts briefly, for their checks and not for their times."""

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
sys.path.insert(0, str(PROJECT / "bench/scripts"))

from comparison import Change  # noqa: E402
from history import Point, history_chart, steps  # noqa: E402
from results import PATHS, Counts, Results  # noqa: E402

BENCH = Path(os.environ.get("GRIDRUN_BUILD", PROJECT / "build")) / "gridrun-bench"
BRIEFLY = ["--benchmark_repetitions=1", "--benchmark_min_time=0.000001"]
LAYOUTS = ["textbook", "aos", "soa", "soa-simd", "soa-nested", "soa-lanes"]


class ScriptTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def script(self, name, *arguments, status=0):
        command = [sys.executable, "-B", PROJECT / f"bench/scripts/{name}.py", "--out", self.folder, *arguments]
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stdout

    def json(self, name):
        return json.loads((self.folder / name).read_text())


class Bench(ScriptTest):
    def test_every_layout_passes_its_checks(self):
        output = subprocess.run([BENCH, *BRIEFLY, "--benchmark_format=json"], capture_output=True, check=True).stdout
        timed = {tuple(run["name"].split("/")[:3]) for run in json.loads(output)["benchmarks"] if "ns_per_turn" in run}
        self.assertLessEqual(set(itertools.product(["rudolph", "shark"], PATHS, LAYOUTS)), timed)

    def test_the_users_own_cases_are_counted_charted_and_compared(self):
        flags = [*BRIEFLY, "--inputs", PROJECT / "data/samples", "--benchmark_filter=rudolph/.*/soa/|^parse/rudolph"]
        self.assertRegex(
            self.script("report", *flags), "(?s)instructions per turn.*rudolph/move/inputs.*bytes of state"
        )
        ElementTree.parse(self.folder / "rudolph.svg")
        self.assertIn("<svg", (self.folder / "index.html").read_text())

        old = self.json("results.json")
        old["counts"]["parse/rudolph/exact"]["instructions"] *= 0.95
        (self.folder / "old.json").write_text(json.dumps(old))
        output = self.script("report", *flags, "--against", self.folder / "old.json", status=1)
        self.assertEqual(
            [line.split()[1] for line in output.splitlines() if "SLOWER" in line], ["parse/rudolph/exact:"]
        )

    def test_the_usual_solution_agrees(self):
        self.assertEqual(self.script("report", "--whole", "--files", "20").count("x\n"), 12)

    def test_nothing_to_time_is_a_failure(self):
        for against in (PROJECT / "CMakePresets.json", "no-such-commit"):
            self.script("report", "--against", against, status=2)
        for arguments in (["--benchmark_filter=nothing"], ["--inputs", self.folder], ["--unknown"]):
            self.assertEqual(subprocess.run([BENCH, *arguments], capture_output=True).returncode, 2)


class Judging(unittest.TestCase):
    def test_a_time_counts_only_far_past_the_noise(self):
        for after, slower in [([300, 310, 320], True), ([130, 300, 310], False), ([300], False)]:
            self.assertEqual(Change("a", ([100, 105, 120], after), None).takes_longer(0.4), slower)

    def test_history_marks_steps_in_the_counts(self):
        name = "shark/move/soa-simd/n20_p128"
        points = [
            Point(f"{i}" * 7, "<b>", Results({}, [{"run_name": name, "ns_per_turn": time}], {name: Counts(count, 0)}))
            for i, (time, count) in enumerate([(10, 100), (20, 101), (20, 111)])
        ]
        self.assertEqual(steps(points), {(2, name): "+10% instructions"})
        circles = ElementTree.fromstring(history_chart(points)).findall(".//{*}circle")
        self.assertEqual([circle.get("r") for circle in circles], ["3", "3", "6"])


class Profile(ScriptTest):
    def test_adds_up_for_each_game_and_reports_bad_cases(self):
        subprocess.run([BENCH, "--write-workloads", self.folder / "in", "10"], check=True)
        (self.folder / "in/bad.in").write_text("3 2\n")
        self.assertIn("bad.in:1:", self.script("profile_run", self.folder / "in", "--tool", "callgrind"))
        profile = self.json("profile.json")
        self.assertEqual(list(profile), ["rudolph", "shark"])
        for game, shares in profile.items():
            self.assertAlmostEqual(sum(shares.values()), 1)
            for phase in ("list", "read", "parse", "priority", "move", "collision", "write"):
                self.assertGreater(shares[phase], 0, (game, phase))
            ElementTree.parse(self.folder / f"profile-{game}.svg")


if __name__ == "__main__":
    unittest.main()
