"""Runs the benchmarks and their scripts briefly, for their checks and not for their times."""

import itertools
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

PROJECT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(PROJECT / "bench/scripts"))

from comparison import Change  # noqa: E402
from history import Point, history_plots, steps  # noqa: E402
from phases import STAGES, shares  # noqa: E402
from results import PATHS, Counts, Results  # noqa: E402
from stacks import Frame, can_sample, short_name  # noqa: E402

BENCH = Path(os.environ.get("GRIDRUN_BUILD", PROJECT / "build")) / "gridrun-bench"
BRIEFLY = ["--benchmark_repetitions=1", "--benchmark_min_time=0.000001", "--memory=8"]
LAYOUTS = ["textbook", "aos", "soa", "soa-simd", "soa-nested", "soa-lanes"]
ARRANGEMENTS = ["aos", "soa", "blocks", "columns"]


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
        sweeps = ["sweep", "sweep-priority", "threads"]
        self.assertLessEqual(set(itertools.product(["rudolph", "shark"], sweeps, ARRANGEMENTS)), timed)

    def test_a_sweep_keeps_to_its_memory(self):
        flags = [*BRIEFLY, "--memory=2", "--benchmark_filter=shark/sweep/aos", "--benchmark_format=json"]
        runs = json.loads(subprocess.run([BENCH, *flags], capture_output=True, check=True).stdout)["benchmarks"]
        self.assertEqual([run["name"].split("/")[3] for run in runs], ["g4", "g16", "g64", "g256"])
        self.assertLess(runs[-1]["working_set_bytes"], 2 << 20)

    def test_columns_touch_fewer_lines_in_the_priority_step(self):
        self.script("report", *BRIEFLY, "--benchmark_filter=rudolph/sweep-priority/(aos|columns)/(cold|g64)$")
        misses = self.json("results.json")["misses"]
        lines = {name.split("/")[2]: own["last_level_misses"] for name, own in misses.items() if "cold" in name}
        # 32 slots of 8 bytes fill four lines, and their cells alone two.
        self.assertAlmostEqual(lines["aos"] - lines["columns"], 2.8, delta=0.3)
        self.assertLess(misses["rudolph/sweep-priority/aos/g64"]["last_level_misses"], 0.1)

    def test_a_filter_may_end_in_a_dollar_and_match_only_what_is_timed(self):
        self.assertIn("1 thread", self.script("report", *BRIEFLY, "--benchmark_filter=shark/threads/soa/t1$"))
        self.assertIn("instructions", self.script("report", *BRIEFLY, "--benchmark_filter=shark/turn/soa/n5_p8$"))

    def test_the_users_own_cases_are_counted_charted_and_compared(self):
        flags = [*BRIEFLY, "--inputs", PROJECT / "data/samples", "--benchmark_filter=rudolph/.*/soa/|^parse/rudolph"]
        self.assertRegex(self.script("report", *flags), r"(?s)move \(your inputs\).*instructions.*bytes of state")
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
        self.assertEqual(self.script("report", "--whole", "--files", "20").count("x\n"), 20)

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
        self.assertEqual(steps(points), {(2, name): "+10%, slower"})
        [plot] = history_plots(points)
        self.assertEqual(plot.title, "shark/move: instructions")
        drawn = ElementTree.fromstring(f"<g>{''.join(plot.drawn())}</g>")
        *dots, ring = [float(circle.get("cy")) for circle in drawn.findall("circle")]
        self.assertEqual(ring, dots[2])
        self.assertLess(dots[2], dots[1], "the line rises where the ring says slower")
        self.assertLessEqual({"2222222", "+10%, slower"}, {label.text for label in drawn.findall("text")})

        points[0].results.counts.clear()
        self.assertEqual(history_plots(points)[0].title, "shark/move: ns")


class Profile(ScriptTest):
    def test_a_sample_is_booked_to_its_outermost_stage(self):
        listing, parsing, simulating = (
            Frame(short_name(f"auto gridrun::timed<(gridrun::Phase){phase}, f()::{{lambda()#1}}>(gridrun::Stats*)"))
            for phase in (0, 2, 3)
        )
        reader, move = Frame("CaseReader::next", "core/cases/case_reader.cpp"), Frame("f", "core/games/shark/move.hpp")
        found = shares(
            Counter({(listing, parsing, reader): 4, (parsing, reader): 1, (simulating, move): 3, (move,): 2})
        )
        self.assertEqual({k: v for k, v in found.items() if v}, {"list": 0.4, "parse": 0.1, "move": 0.3, "other": 0.2})

    @unittest.skipUnless(can_sample(), "perf does not work here")
    def test_the_shares_agree_with_stats(self):
        command = [BENCH.with_name("gridrun"), "gen", "rudolph", "--situation", "chain", "--count", "2000"]
        subprocess.run([*command, "--out", self.folder / "in", "-q"], check=True, capture_output=True)
        gaps = []
        # --stats reads the wall clock, so on a busy machine it may need another try.
        while len(gaps) < 4 and min(gaps, default=100) > 8:
            output = self.script("profile_run", self.folder / "in", "--seconds", "0.5")
            rows = [re.search(rf"(?m)^{stage} +([\d.]+)% +([\d.]+)%", output) for stage in STAGES]
            gaps.append(max(abs(float(row[1]) - float(row[2])) for row in rows))
        self.assertLessEqual(min(gaps), 8, output)
        self.assertIn(str(self.folder / "in"), (self.folder / "index.html").read_text())

    def test_adds_up_for_each_game_and_reports_bad_cases(self):
        subprocess.run([BENCH, "--write-workloads", self.folder / "in", "10"], check=True)
        (self.folder / "in/bad.in").write_text("3 2\n")
        self.assertIn("bad.in:1:", self.script("profile_run", self.folder / "in", "--tool", "callgrind"))
        profile = self.json("profile.json")
        self.assertEqual(list(profile), ["rudolph", "shark"])
        for game, own in profile.items():
            self.assertAlmostEqual(sum(own.values()), 1)
            for phase in ("list", "read", "parse", "priority", "move", "collision", "write"):
                self.assertGreater(own[phase], 0, (game, phase))
            ElementTree.parse(self.folder / f"profile-{game}.svg")


if __name__ == "__main__":
    unittest.main()
