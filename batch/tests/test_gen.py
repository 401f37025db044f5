"""`gen`, and whether its suites catch wrong programs."""

import collections
import hashlib
import re
import unittest

from support import PROJECT, ProgramTest

GAMES = ["rudolph", "shark"]


class Suites(ProgramTest):
    def test_the_default_suite(self):
        for game in GAMES:
            self.gridrun("gen", game, "--out", game)
            cases = list(self.cases("check", game, "--strict", "--require-answers", "--coverage").values())
            self.assertEqual([case["name"] for case in cases], [f"{n:03}.in" for n in range(1, 61)])
            self.assertLessEqual([case["answer"] for case in cases].count("-1"), 20)
            self.assertNotIn("missed:", self.gridrun("check", game, "--coverage").stdout)
            reached = collections.Counter(name for case in cases for name in case["situations"])
            manual = (PROJECT / "docs/situations.md").read_text().split(f"## `{game}`")[1].split("## ")[0]
            self.assertEqual(set(reached), set(re.findall(r"^\| `(.*?)`", manual, re.MULTILINE)))
            self.assertGreater(sum(count >= 3 for count in reached.values()), len(reached) * 2 / 3)

            index = [line.split("\t") for line in (self.folder / game / "index.tsv").read_text().splitlines()[1:]]
            sides = [int(first_line.split()[0]) for _, first_line, _ in index]
            self.assertEqual((sides, sides[-1]), (sorted(sides), {"rudolph": 50, "shark": 20}[game]))
            for case, (name, _, purpose) in zip(cases, index):
                self.assertEqual(name, case["name"])
                self.assertIn(purpose, case["situations"])

    def test_a_seed_gives_the_same_files_everywhere(self):
        for game, digest in [("rudolph", "b37fb1f106da"), ("shark", "21ff6b99cd92")]:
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

    def test_several_situations_and_mistakes_take_turns(self):
        wanted = ["--situation", "chain-out", "--situation", "step-tie", "--mistake", "chain_out"]
        self.gridrun("gen", "rudolph", "--out", "a", *wanted, "--count", 6)
        index = [line.split("\t") for line in (self.folder / "a/index.tsv").read_text().splitlines()[1:]]
        self.assertEqual(collections.Counter(row[2] for row in index), dict.fromkeys(wanted[1::2], 2))
        cases = self.cases("check", "a", "--strength", "--coverage")
        for name, _, purpose in index:
            self.assertIn(purpose, cases[name]["situations"] + cases[name]["catches"])


if __name__ == "__main__":
    unittest.main()
