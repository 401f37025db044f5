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
sys.path[:0] = [str(PROJECT / "bench/scripts"), str(PROJECT / "batch/tests")]

from comparison import Change  # noqa: E402
from history import Point, history_plots, steps  # noqa: E402
from phases import STAGES, shares  # noqa: E402
from results import PATHS, Counts, Results  # noqa: E402
from stacks import Frame, can_sample, short_name  # noqa: E402
from support import require  # noqa: E402

BENCH = Path(os.environ.get("GRIDRUN_BUILD", PROJECT / "build")) / "gridrun-bench"
BRIEFLY = ["--benchmark_repetitions=1", "--benchmark_min_time=0.000001", "--memory=8"]
LAYOUTS = ["textbook", "aos", "soa", "soa-simd", "soa-sized", "soa-int32", "soa-nested", "soa-lanes"]


class ScriptTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def script(self, name, *arguments, status=0, errors=False):
        command = [sys.executable, "-B", PROJECT / f"bench/scripts/{name}.py", "--out", self.folder, *arguments]
        result = subprocess.run(command, capture_output=True, text=True, env={**os.environ, "TMPDIR": str(self.folder)})
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stderr if errors else result.stdout

    def json(self, name):
        return json.loads((self.folder / name).read_text())


class Bench(ScriptTest):
    def test_every_layout_passes_its_checks_in_every_benchmark(self):
        output = subprocess.run([BENCH, *BRIEFLY, "--benchmark_format=json"], capture_output=True, check=True).stdout
        runs = json.loads(output)["benchmarks"]
        timed = {tuple(run["name"].split("/")[:3]) for run in runs if run.keys() & {"ns_per_turn", "ns_per_game"}}
        paths = [*PATHS, "sweep", "threads", "games"]
        self.assertLessEqual(set(itertools.product(["rudolph", "shark"], paths, LAYOUTS)), timed)
        self.assertLessEqual(set(itertools.product(["rudolph"], paths, ["soa-bitboard", "soa-no-grid"])), timed)
        workloads = {run["name"].split("/")[3] for run in runs if "ns_per_game" in run}
        self.assertEqual(workloads, {"rudolph-mixed", "rudolph-long", "shark-mixed", "shark-long"})

    def test_a_sweep_keeps_to_its_memory(self):
        flags = [*BRIEFLY, "--memory=2", "--benchmark_filter=rudolph/sweep/(aos|textbook)", "--benchmark_format=json"]
        runs = json.loads(subprocess.run([BENCH, *flags], capture_output=True, check=True).stdout)["benchmarks"]
        names = ["textbook/g4", "textbook/g16", "aos/g4", "aos/g16", "aos/g64"]
        self.assertEqual([run["name"].removeprefix("rudolph/sweep/") for run in runs], names)
        self.assertLess(max(run["working_set_bytes"] for run in runs), 2 << 20)

    def test_a_smaller_grid_touches_fewer_lines(self):
        self.script("report", *BRIEFLY, "--benchmark_filter=rudolph/sweep/(soa|soa-bitboard)/(cold|g64)$")
        lines = {name: own["last_level_misses"] for name, own in self.json("results.json")["misses"].items()}
        # A bitboard's whole state is 12 lines.
        self.assertLess(lines["rudolph/sweep/soa-bitboard/cold"], 13)
        self.assertGreater(lines["rudolph/sweep/soa/cold"], 20)

    def test_a_filter_may_end_in_a_dollar_and_match_only_what_is_timed(self):
        self.assertIn("1 thread", self.script("report", *BRIEFLY, "--benchmark_filter=shark/threads/soa/t1$"))
        self.assertIn("instructions", self.script("report", *BRIEFLY, "--benchmark_filter=shark/turn/soa/n20_p32$"))

    def test_the_users_own_cases_are_counted_charted_and_compared(self):
        flags = [*BRIEFLY, "--inputs", PROJECT / "data/samples", "--benchmark_filter=rudolph/.*/soa/|^parse/rudolph"]
        self.assertRegex(
            self.script("report", *flags), r"(?s)Whole games.*your inputs.*instructions +mis.*The move step"
        )
        ElementTree.parse(self.folder / "sweep.svg")
        self.assertIn("<svg", (self.folder / "index.html").read_text())

        old = self.json("results.json")
        old["counts"]["parse/rudolph/exact"]["instructions"] *= 0.95
        (self.folder / "old.json").write_text(json.dumps(old))
        output = self.script("report", *flags, "--against", self.folder / "old.json", status=1)
        self.assertEqual(
            [line.split()[1] for line in output.splitlines() if "SLOWER" in line], ["parse/rudolph/exact:"]
        )

    def test_the_usual_solution_agrees(self):
        require("zip")
        self.assertEqual(self.script("report", "--whole", "--files", "20").count("x\n"), 20)

    def test_nothing_to_time_is_a_failure(self):
        for against in (PROJECT / "CMakePresets.json", "no-such-commit"):
            self.script("report", "--against", against, status=2)
        for arguments in (["--benchmark_filter=nothing"], ["--inputs", self.folder], ["--unknown"]):
            self.assertEqual(subprocess.run([BENCH, *arguments], capture_output=True).returncode, 2)


class OwnLayout(ScriptTest):
    def try_layout(self, old="", new="", **options):
        source = (PROJECT / "bench/example_layout.cpp").read_text()
        self.assertIn(old, source)
        (self.folder / "my layout.cpp").write_text(source.replace(old, new))
        flags = [*BRIEFLY, "--benchmark_filter=/(n6_p8|g64|t1|rudolph-mixed)$"]
        return self.script("report", "--layout", self.folder / "my layout.cpp", *flags, **options)

    def test_the_example_gets_every_table_beside_the_control_and_the_product(self):
        tables = self.try_layout().split("\n\nrudolph. ")[2:]
        self.assertEqual(len(tables), 9)
        for table in tables:
            layouts = re.findall(r"(?m)^(\S+)  +~?\d", table)
            self.assertEqual(layouts[:4], ["textbook", "soa", "example", "soa-simd"], table)

    def test_a_wrong_one_is_told_where_and_its_input_can_be_replayed(self):
        said = self.try_layout("+ column % kSide;", "+ column % 4;", status=1, errors=True)
        found = re.search(
            r"example differs from the reference in rudolph, after turn (\d+): Santa (\d+)'s (row|column) is \d+,"
            r" not (\d+)\n.*gridrun replay (\S+)",
            said,
        )
        self.assertTrue(found, said)
        turn, santa, field, right, path = found.groups()
        command = [BENCH.with_name("gridrun"), "replay", path, "--turn", turn, "--format=jsonl"]
        records = map(json.loads, subprocess.run(command, capture_output=True, check=True).stdout.splitlines())
        [pieces] = [record["pieces"] for record in records if "pieces" in record]
        [piece] = [piece for piece in pieces if piece["id"] == int(santa)]
        self.assertEqual(piece["at"][field], int(right))

    def test_a_grid_that_breaks_the_contract_is_a_short_error(self):
        said = self.try_layout("void set(", "void put(", status=2, errors=True)
        self.assertRegex(said, r"grid\.set\(.* is invalid")
        self.assertLess(len(said.splitlines()), 25, said)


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

    def test_the_shares_agree_with_stats(self):
        require("perf")
        if not can_sample():
            self.skipTest("this kernel forbids perf")
        command = [BENCH.with_name("gridrun"), "gen", "rudolph", "--situation", "chain", "--count", "2000"]
        subprocess.run([*command, "--out", self.folder / "in", "-q"], check=True, capture_output=True)
        gaps = []
        # --stats reads the wall clock, so on a busy machine it may need another try.
        while len(gaps) < 4 and min(gaps, default=100) > 8:
            output = self.script("profile_run", self.folder / "in", "--seconds", "0.5")
            rows = [re.search(rf"(?m)^{stage} [ *]+([\d.]+)% +([\d.]+)%", output) for stage in STAGES]
            gaps.append(max(abs(float(row[1]) - float(row[2])) for row in rows))
        self.assertLessEqual(min(gaps), 8, output)
        self.assertIn(str(self.folder / "in"), (self.folder / "index.html").read_text())

    def test_adds_up_for_each_game_and_reports_bad_cases(self):
        subprocess.run([BENCH, "--write-workloads", self.folder / "in", "10"], check=True)
        (self.folder / "in/bad.in").write_text("3 2\n")
        output = self.script("profile_run", self.folder / "in", "--tool", "callgrind")
        self.assertIn("bad.in:1:", output)
        profile = self.json("profile.json")
        self.assertEqual(list(profile), ["rudolph", "shark"])
        for line, (game, own) in zip(output.splitlines(), profile.items()):
            dearest = max(own, key=own.get)
            self.assertRegex(line, rf"^For {game}, the dearest phase is {dearest} .* with {own[dearest]:.0%} of")
            self.assertRegex(output, rf"(?m)^ *{dearest} .*\* {own[dearest]:.1%}")
            self.assertAlmostEqual(sum(own.values()), 1)
            for phase in ("list", "read", "parse", "priority", "move", "collision", "write"):
                self.assertGreater(own[phase], 0, (game, phase))
            ElementTree.parse(self.folder / f"profile-{game}.svg")


if __name__ == "__main__":
    unittest.main()
