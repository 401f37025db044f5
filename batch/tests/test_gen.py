"""`gen`, and whether its suites catch wrong programs."""

import collections
import hashlib
import subprocess
import unittest

from support import DATA, SANITIZED, ProgramTest, mistakes_of, solution

GAMES = ["rudolph", "shark"]
SEEDS = range(1, 2 if SANITIZED else 11)

# For a mistake: the corner that exposes it, and what is then printed. None is a crash.
SYMPTOMS = {
    "rudolph": {
        "bounce_in_place": ("bounce-in-place", "1"),
        "chain_out": ("chain-out", "2 2"),
        "chain_jumps": ("long-chain", "5 4 4"),
        "stun_adds": ("hit-while-stunned", "8"),
        "steps_away": ("stays", "1 3"),
        "plays_on": ("all-out-early", None),
        "input_order": ("ids-shuffled", "3 3"),
        "down_first": ("step-tie", "3"),
        "tie_by_id": ("target-tie-column", "1 2"),
        "infinity_2500": ("target-far", None),
        "boxed_in_crash": ("boxed-in", None),
        "array_short": ("most-santas", None),
    },
    "shark": {
        "stops_at_999": ("ends-at-1000", "-1"),
        "facing_fixed": ("basics", "3"),
        "scent_short": ("basics", "6"),
        "scent_forever": ("basics", "-1"),
        "plays_1001": ("would-end-at-1001", "1001"),
        "stops_at_100": ("ends-after-100", "-1"),
        "one_by_one": ("moves-are-simultaneous", "3"),
        "no_bounds_check": ("largest-board-edge", None),
        "last_own_scent": ("basics", "16"),
        "start_scent_long": ("start-scent-decides", "10"),
        "three_way": ("three-way-collision", "5"),
        "loser_owns_scent": ("winner-owns-scent", "10"),
    },
}


# A wrong program runs only under caps on its time, memory and output.
CAPPED = ["prlimit", "--cpu=5", f"--as={1 << 30}", "--fsize=65536", "--core=0", "timeout", "120"]
PASSES_ALL = 'for input in "$1"/*.in; do ./program < "$input" | cmp -s - "${input%.in}.out" || exit 1; done'


class Suites(ProgramTest):
    def test_the_default_suite(self):
        for game in GAMES:
            self.gridrun("gen", game, "--out", game)
            cases = list(self.cases("check", game, "--strict", "--require-answers", "--coverage").values())
            self.assertEqual([case["name"] for case in cases], [f"{n:03}.in" for n in range(1, 61)])
            self.assertLessEqual([case["answer"] for case in cases].count("-1"), 20)
            self.assertNotIn("missed:", self.gridrun("check", game, "--coverage").stdout)
            reached = collections.Counter(name for case in cases for name in case["situations"])
            self.assertGreaterEqual(min(reached.values()), 1)
            self.assertGreater(sum(count >= 3 for count in reached.values()), len(reached) * 2 / 3)

            index = [line.split("\t") for line in (self.folder / game / "index.tsv").read_text().splitlines()[1:]]
            sides = [int(first_line.split()[0]) for _, first_line, _ in index]
            self.assertEqual((sides, sides[-1]), (sorted(sides), {"rudolph": 50, "shark": 20}[game]))
            for case, (name, _, purpose) in zip(cases, index):
                self.assertEqual(name, case["name"])
                self.assertIn(purpose, case["situations"])

    def test_a_seed_gives_the_same_files_everywhere(self):
        for game, digest in [("rudolph", "b37fb1f106da"), ("shark", "ec5fd5ede621")]:
            for threads in (1, 8):
                self.gridrun("gen", game, "--out", game, "--seed", 5, "--count", 70, "--threads", threads)
            text = "".join(content for _, content in sorted(self.tree(game).items()))
            self.assertEqual(hashlib.sha256(text.encode()).hexdigest()[:12], digest)

    def test_one_situation(self):
        self.gridrun("gen", "shark", "--out", "a", "--situation", "ends-at-1000", "--count", 4)
        self.assertEqual([case["answer"] for case in self.cases("check", "a").values()], ["1000"] * 4)
        self.assertIn("chain-out", self.gridrun("gen", "rudolph", "--out", "b", "--situation", "x", status=2).stderr)

    def test_a_large_count(self):
        self.gridrun("gen", "rudolph", "--out", "a", "--count", 2500)
        cases = self.cases("check", "a", "--strict", "--require-answers")
        self.assertEqual(list(cases), [f"{n:04}.in" for n in range(1, 2501)])

    def test_other_files_are_kept(self):
        self.write({"a/002.out": "mine"})
        self.assertIn("--force", self.gridrun("gen", "shark", "--out", "a", "--count", 3, status=2).stderr)
        self.assertEqual(self.tree("a"), {"002.out": "mine"})
        self.gridrun("gen", "shark", "--out", "a", "--count", 3, "--force")
        self.gridrun("check", "a", "--require-answers")


class Mistakes(ProgramTest):
    def build(self, game, mistake):
        command = ["g++", "-O1", "-x", "c++", "-", "-o", self.folder / "program"]
        subprocess.run(command, input=solution(game, mistake), text=True, check=True)

    def output_for(self, path):
        result = subprocess.run([*CAPPED, "./program"], cwd=self.folder, input=path.read_bytes(), capture_output=True)
        return result.stdout.decode().strip() if result.returncode == 0 else None

    def is_caught_by(self, suite):
        command = [*CAPPED, "sh", "-c", PASSES_ALL, "sh", suite]
        return subprocess.run(command, cwd=self.folder, stderr=subprocess.DEVNULL).returncode == 1

    def check_game(self, game):
        for seed in SEEDS:
            self.gridrun("gen", game, "--out", seed, "--seed", seed)
        self.build(game, "none")
        self.assertEqual([seed for seed in SEEDS if self.is_caught_by(str(seed))], [])

        real, others = mistakes_of(game)
        self.assertLessEqual(set(SYMPTOMS[game]), set(real))
        for mistake in [] if SANITIZED else real + others:
            with self.subTest(mistake):
                self.build(game, mistake)
                self.assertEqual([seed for seed in SEEDS if not self.is_caught_by(str(seed))], [])
                if mistake in SYMPTOMS[game]:
                    corner, symptom = SYMPTOMS[game][mistake]
                    self.assertEqual(self.output_for(DATA / f"corners/{game}/{corner}.in"), symptom)

    def test_every_rudolph_mistake_is_caught_for_each_seed(self):
        self.check_game("rudolph")

    def test_every_shark_mistake_is_caught_for_each_seed(self):
        self.check_game("shark")


if __name__ == "__main__":
    unittest.main()
