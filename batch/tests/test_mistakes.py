"""The mistakes that gridrun plays, against the stand-alone programs of data/solutions/ that make them."""

import os
import subprocess
import unittest

from support import DATA, SANITIZED, ProgramTest, mistakes_of, of_kind, solution

# For a mistake: the corner that exposes it, and what is then printed.
SYMPTOMS = {
    "rudolph": {
        "bounce_in_place": ("bounce-in-place", "1"),
        "chain_out": ("chain-out", "2 2"),
        "chain_jumps": ("long-chain", "5 4 4"),
        "stun_adds": ("hit-while-stunned", "8"),
        "steps_away": ("stays", "1 3"),
        "plays_on": ("all-out-early", "crash"),
        "input_order": ("ids-shuffled", "3 3"),
        "down_first": ("step-tie", "3"),
        "tie_by_id": ("target-tie-column", "1 2"),
        "infinity_2500": ("target-far", "crash"),
        "boxed_in_crash": ("boxed-in", "crash"),
        "array_short": ("most-santas", "crash"),
    },
    "shark": {
        "stops_at_999": ("ends-at-1000", "-1"),
        "facing_fixed": ("basics", "3"),
        "scent_short": ("basics", "6"),
        "scent_forever": ("basics", "-1"),
        "plays_1001": ("would-end-at-1001", "1001"),
        "stops_at_100": ("ends-after-100", "-1"),
        "one_by_one": ("moves-are-simultaneous", "3"),
        "no_bounds_check": ("largest-board-edge", "crash"),
        "last_own_scent": ("basics", "16"),
        "start_scent_long": ("start-scent-decides", "10"),
        "three_way": ("three-way-collision", "5"),
        "loser_owns_scent": ("winner-owns-scent", "10"),
    },
}
# The suite of 60, which catches every mistake, and then random cases.
CASES = int(os.environ.get("GRIDRUN_TWIN_CASES", 150))

# A wrong program runs only under caps on its time, memory and output.
CAPPED = ["prlimit", "--cpu=5", f"--as={1 << 30}", "--fsize=65536", "--core=0", "timeout", "300"]
ANSWER_EACH = 'for input in cases/*.in; do ./program < "$input" || echo crash; done'


class Mistakes(ProgramTest):
    def solve(self, text, mistake):
        return self.gridrun("solve", *(["--mistake", mistake] if mistake != "none" else []), input=text).stdout

    def test_each_has_its_known_symptom(self):
        for game, symptoms in SYMPTOMS.items():
            for mistake, (corner, symptom) in symptoms.items():
                text = (DATA / f"corners/{game}/{corner}.in").read_text()
                self.assertEqual(self.solve(text, mistake), symptom + "\n", mistake)

    def compare_with_programs(self, game):
        self.gridrun("gen", game, "--out", "cases", "--count", CASES)
        text = "".join(path.read_text() for path in sorted(self.folder.glob("cases/*.in")))
        right = self.solve(text, "none")
        for mistake in ["none", *sum(mistakes_of(game), [])]:
            with self.subTest(mistake):
                build = ["g++", "-O1", "-x", "c++", "-", "-o", self.folder / "program"]
                subprocess.run(build, input=solution(game, mistake), text=True, check=True)
                run = subprocess.run(
                    [*CAPPED, "sh", "-c", ANSWER_EACH], cwd=self.folder, capture_output=True, text=True
                )
                self.assertEqual(self.solve(text, mistake).splitlines(), run.stdout.splitlines())
                self.assertEqual(run.stdout == right, mistake == "none")

    @unittest.skipIf(SANITIZED, "the programs are the same in every build")
    def test_each_of_rudolph_equals_its_program(self):
        self.compare_with_programs("rudolph")

    @unittest.skipIf(SANITIZED, "the programs are the same in every build")
    def test_each_of_shark_equals_its_program(self):
        self.compare_with_programs("shark")

    def test_the_list_has_a_record_for_each(self):
        records = of_kind(self.records("mistakes", "shark"), "mistake")
        (record,) = [record for record in records if record["name"] == "stops_at_100"]
        self.assertEqual((record["game"], record["description"]), ("shark", "Play stops at second 100."))

    def test_a_replay_stops_at_the_crash(self):
        path = DATA / "corners/rudolph/all-out-early.in"
        right, wrong = (self.records("replay", path, *options) for options in ([], ["--mistake", "plays_on"]))
        self.assertEqual(of_kind(wrong, "turn"), of_kind(right, "turn"))
        self.assertEqual((wrong[0]["mistake"], of_kind(wrong, "case")[0]["answer"]), ("plays_on", "crash"))
        self.assertIn("a wrong rule, plays_on: ", self.gridrun("replay", path, "--mistake", "plays_on").stdout)

    def test_a_mistake_of_another_game_is_refused(self):
        for verb in ("solve", "replay"):
            result = self.gridrun(verb, DATA / "samples/shark-1.in", "--mistake", "chain_out", status=2)
            self.assertIn('"chain_out" is not a mistake of shark', result.stderr)


if __name__ == "__main__":
    unittest.main()
