"""The assignment file, and the limits on the files that `check` is given."""

import resource
import unittest

from classes import CLASS, RIGHT, ROSTER, ClassTest
from support import SANITIZED, SHARKS, of_kind


class Assignment(ClassTest):
    def test_one_file_serves_every_verb(self):
        self.write(CLASS | {"hw/list.csv": ROSTER, "hw/t/1.in": SHARKS, "7001001/a.py": RIGHT})
        settings = 'roster = "list.csv"\npoints = 2.5\ntests = "t"\nstrict = true\ntitle = 3\n[grade]\npoints = 4\n'
        self.write({"hw/a.toml": settings + '[check]\ngiven = ["t"]\n'})

        def run(verb, *options):
            return self.records(verb, "7001001", "--assignment", "hw/a.toml", *options, status=None)

        start, who = run("check")[0], of_kind(run("check"), "submitter")[0]
        self.assertEqual(
            (start["strict"], start["title"], "given_hash" in start, who["full_points"]), (True, "3", True, 2.5)
        )
        self.assertNotIn("strict", run("check", "--strict=false")[0])
        self.assertEqual(
            [of_kind(run("grade", *more), "submission")[0]["points"] for more in ([], ["--points", 7])], [4, 7]
        )

    def test_serves_shards_and_their_report(self):
        self.lay_out(CLASS, ROSTER)
        self.write({"a.toml": 'roster = "roster"\nupload = "up"\nrequire-answers = true\npoints = 100'})
        for shard in (1, 2):
            options = ["--assignment", "a.toml", "--shard", f"{shard}/2", "--format", "jsonl"]
            self.write({f"saved/{shard}.jsonl": self.gridrun("check", "class", *options, status=None).stdout})
        self.assertFalse((self.folder / "up").exists())
        self.gridrun("report", "saved", "--assignment", "a.toml", status=1)
        self.assertEqual([row[-1] for row in self.sheet("grades.csv")[1:]], ["100", "50", ""])

    def test_a_fault_names_its_line(self):
        self.write(CLASS)
        for text, cause in {
            "late-penality = 1": "late-penality is no option",
            "[grade]\nstrength = true": "strength is no option of grade",
            "[chek]": "chek is no option",
            'out = "x"': "one verb's table",
            "points = -1": "expected a number from",
            'strict = "yes"': "true or false",
            'game = ["shark"]': "a string or a number",
            "points = ": "",
        }.items():
            self.write({"a.toml": "\n" + text})
            result = self.gridrun("check", ".", "--assignment", "a.toml", status=2)
            self.assertRegex(result.stderr, f"a.toml:{2 + text.count(chr(10))}: .*{cause}")

    def test_check_reads_its_config(self):
        self.write(CLASS | {"c.toml": "[languages.c]\nrnu = 1"})
        self.assertIn("c.toml:2: ", self.gridrun("check", "7001001", "--config", "c.toml", status=2).stderr)


class Limits(ClassTest):
    def test_of_the_teachers_own_files(self):
        self.refused(CLASS, "id,name\n1," + "a " * 4000, "roster:2: an id or a name of more than")
        self.refused(CLASS, "id" + ",a" * 16384 + "\n1", "roster:1: larger than the limit for a sheet")
        self.refused(CLASS, "id" + ",a" * 4000 + "\n1" * 1000, "larger than the limit for a sheet")
        self.refused({"submission_metadata.yml": "[" * 20000}, ROSTER, "yml:1: .*64 nested brackets")
        for parts, cause in [(300_000, "c.toml: more than the limit"), (3990, "c.toml:1: a")]:
            self.write({"c.toml": ".".join("a" * parts) + " = 1"})
            for option in ("--config", "--assignment"):
                self.refused(CLASS, ROSTER, cause, option, "c.toml")

    @unittest.skipIf(SANITIZED, "the sanitizers need the address space")
    def test_of_one_submitters_cases(self):
        self.write({"a.in": "3 1 1 1 1\n1 1\n1 2 2\n" * 1_000_001})
        result = self.gridrun(
            "check", "a.in", status=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
        )
        self.assertIn("limit of 1000000 cases", result.stderr)


if __name__ == "__main__":
    unittest.main()
