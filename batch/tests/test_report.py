"""`report`, which merges saved results."""

import json
import os
import re
import shutil
import subprocess
import unittest

from support import BUILD, DATA, OFF_THE_BOARD, ONE_SANTA, PROJECT, SHARKS, ProgramTest, require


def without_additions(new, old):
    """`new` without the fields that `old` lacks, since a later version may add some."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: without_additions(new[key], old[key]) for key in new if key in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(without_additions, new, old))
    return new


class Report(ProgramTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(DATA / "class", self.folder / "class")
        self.write({"class/e/1.in": OFF_THE_BOARD, "class/e/2.txt": ONE_SANTA * 11, "class/e/readme.txt": "words"})
        self.write({"class/e/lost.out": "1", "class/10/1.in": ONE_SANTA, "class/loose.in": SHARKS})

    def save_shards(self, *command):
        for shard in (1, 2, 3):
            saved = self.gridrun(*command, "--shard", f"{shard}/3", "--format", "jsonl", status=None).stdout
            self.write({f"{shard}.jsonl": saved})

    def test_shards_merge_into_the_reports_of_a_whole_run(self):
        for command in (["run", "class"], ["check", "class", "--coverage"]):
            self.save_shards(*command)
            for form in ("text", "csv", "jsonl"):
                whole = self.gridrun(*command, "--format", form, "--html", "whole.html", status=1)
                files = ["3.jsonl", "1.jsonl", "2.jsonl", "./1.jsonl"]
                merged = self.gridrun("report", *files, "--format", form, "--html", "merged.html", status=1)
                self.assertEqual((merged.stdout, merged.stderr), (whole.stdout, whole.stderr))
                self.assertEqual((self.folder / "merged.html").read_text(), (self.folder / "whole.html").read_text())

    def test_a_missing_shard_and_a_cut_off_file_are_named(self):
        self.save_shards("check", "class")
        self.write({"cut.jsonl": (self.folder / "1.jsonl").read_bytes()[:-200], "empty.jsonl": ""})
        result = self.gridrun("report", "cut.jsonl", "2.jsonl", "empty.jsonl", status=2)
        for words in ("missing shard: 3/3", "cut.jsonl: shard 1/3 was cut off", "empty.jsonl: the run was cut off"):
            self.assertIn(words, result.stderr)
        self.assertIn("10/1.in\tVALID", result.stdout)
        redone = self.gridrun("report", "cut.jsonl", "1.jsonl", "2.jsonl", "3.jsonl", status=1)
        self.assertEqual(redone.stdout, self.gridrun("check", "class", status=1).stdout)

    def test_a_run_appended_to_one_that_was_cut_inside_a_character(self):
        self.save_shards("check", "class")
        saved = b"".join((self.folder / f"{shard}.jsonl").read_bytes() for shard in (1, 2, 3))
        self.write({"all.jsonl": saved[: saved.index("예".encode()) + 1] + saved})
        whole = self.gridrun("check", "class", status=1).stdout
        self.assertEqual(self.gridrun("report", "all.jsonl", status=1).stdout, whole)

    def test_results_as_powershell_saves_them(self):
        saved = self.gridrun("run", "class", "--format", "jsonl", status=1).stdout
        self.write({"a.jsonl": saved.replace("\n", "\r\n").encode("utf-16")})
        self.assertEqual(self.gridrun("report", "a.jsonl", "--format", "jsonl", status=1).stdout, saved)

    def test_records_of_unknown_kinds_are_not_lost_in_silence(self):
        saved = self.gridrun("run", DATA / "samples", "--format", "jsonl").stdout.replace('"case"', '"new"', 1)
        self.assertIn("1 of its records are of unknown kinds", self.gridrun("report", "-", input=saved).stderr)

    def test_what_is_not_one_run_is_refused(self):
        self.save_shards("check", "class")
        self.write({"run.jsonl": self.gridrun("run", "class", "--format", "jsonl", status=1).stdout})
        self.assertIn("run.jsonl:1: ", self.gridrun("report", "1.jsonl", "run.jsonl", status=2).stderr)
        self.assertIn("class/loose.in:1: ", self.gridrun("report", "class/loose.in", status=2).stderr)

    def test_a_value_that_a_field_cannot_have_is_refused(self):
        saved = self.gridrun("run", DATA / "samples", "--format", "jsonl").stdout
        for field, value in [("verb", "run"), ("judge", "baekjoon"), ("game", "shark"), ("answer", "12")]:
            damaged = saved.replace(f'"{field}":"{value}"', f'"{field}":"bogus"')
            self.assertIn(
                f'the field "{field}" cannot be "bogus"', self.gridrun("report", "-", input=damaged, status=2).stderr
            )

    def test_results_of_released_versions_still_open(self):
        stored = sorted((PROJECT / "batch/tests/stored").glob("*.jsonl"))
        self.assertTrue(stored)
        for path in stored:
            old = [json.loads(line) for line in path.read_text().splitlines()]
            new = [
                record
                for record in self.records("report", path, status=int(path.name != "0.2.0-check.jsonl"))
                if record["kind"] in {r["kind"] for r in old}
            ]
            self.assertEqual(without_additions(new, old), old, path)

    def test_the_manuals_example_for_gnu_parallel(self):
        require("parallel")
        script = re.search(r"```sh\n(seq .*?)```", (PROJECT / "docs/sharding.md").read_text(), re.DOTALL)[1]
        environment = {**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}", "PARALLEL_HOME": str(self.folder)}
        subprocess.run(["sh", "-c", script], cwd=self.folder, env=environment, capture_output=True)
        whole = self.gridrun("check", "class", "--format", "csv", status=1).stdout
        self.assertEqual((self.folder / "gradebook.csv").read_text(), whole)


if __name__ == "__main__":
    unittest.main()
