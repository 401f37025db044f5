"""The assignment file, the teacher's decisions, and the upload folder."""

import csv
import fcntl
import io
import os
import re
import resource
import subprocess
import unittest
import zipfile

from classes import RIGHT, WRONG, ClassTest, work
from support import DATA, GRIDRUN, SANITIZED, SHARKS, csv_rows, of_kind, zipped

ROSTER = "id,name,score\n7001001,Sample One,\n7001002,Sample Two,\n7001003,Sample Three,\n"
CLASS = work("7001001/", 100) | work("7001002/", 50)
RAR = {"7001001/more.rar": "x"}


def as_excel_saves(cell):
    if re.fullmatch(r"[\d.]+", cell):
        return f"{float(cell):.5E}" if len(cell) > 11 else f"{float(cell):.11g}"
    return "#NAME?" if re.match(r"[-=+].", cell) else "10-Aug" if re.fullmatch(r"\d+/\d+", cell) else cell


class DecisionTest(ClassTest):
    def review(self):
        return {row["submitter"]: row for row in csv_rows((self.folder / "up/review.csv").read_text())}

    def fill_in(self, rows):
        """Edits review.csv as a teacher would, in a spreadsheet."""
        sheet = self.review()
        titles = self.sheet("review.csv")[0]
        for name, cells in rows.items():
            sheet.setdefault(name, dict.fromkeys(titles, "") | {"submitter": name}).update(cells)
        saved = io.StringIO()
        csv.writer(saved).writerows([titles] + [list(map(as_excel_saves, row.values())) for row in sheet.values()])
        self.write({"up/review.csv": saved.getvalue()})

    def decided(self, files, decisions, marks, *options, roster=ROSTER, **named):
        self.write({"mine.csv": decisions})
        self.expect(files, roster, marks, "--decisions", "mine.csv", *options, **named)

    def folder_now(self):
        return {path.name: path.read_bytes() for path in (self.folder / "up").iterdir()}


class Overrides(DecisionTest):
    def test_what_a_decision_overrides_is_said(self):
        files = CLASS | work("7001002 (1)/", 100)
        self.decided(files, "submitter,score\n7001002,ok\n", "100 50 0", says=r"7001002 \(1\): it does not count")
        self.decided(CLASS, "submitter,score\n7001001,0\n", "0 50 0", says="now computes to 100")

    def test_one_member_of_a_team_has_no_score_of_their_own(self):
        self.write({"mine.csv": "submitter,score\n7001002,10\n"})
        roster = "id,team,score\n7001001,red,\n7001002,red,\n"
        self.refused(work("red/", 100), roster, "one member of the team", "--decisions", "mine.csv")


class Week(DecisionTest):
    def test_ends_with_every_cell_filled(self):
        names = ["One", "Two", "Three", "Four", "Five", "Six"]
        roster = "Student,ID,Section,Work (7001)\nPoints Possible,,,20\n"
        roster += "".join(f'"{name}, Sample",{1001 + i},A,\n' for i, name in enumerate(names))
        files = work("onesample_1001_50001_", 100) | work("twosample_LATE_1002_50002_", 50)
        files |= work("visitor_1904_50003_", 75) | work("threesample_1003_50004_", 25)
        files |= {"threesample_1003_50005_b.rar": "x", "fivesample_1005_50006_hw.zip": zipped(work("", 0))}
        files |= {"fivesample_1005_50007_hw_final.zip": zipped(work("", 100))}
        self.lay_out(files, roster)
        self.write({"hw.toml": 'title = "Homework 3"\nlate-penalty = 10'})

        def cells():
            self.run_again("--assignment", "hw.toml")
            return {row[1]: row[-1] for row in self.sheet("grades.csv")[2:]}

        self.assertEqual(cells(), {"1001": "20", "1002": "9"})
        self.assertRegex(self.result.stderr, "next: settle the 3 open rows of up/review.csv.*\n$")
        self.assertEqual(list(self.review()), ["fivesample", "threesample", "visitor"])

        self.fill_in(
            {
                "visitor": {"owner": "1004"},
                "threesample": {"score": "ok", "comment": "'- no .rar, please"},
                "fivesample": {"use": "fivesample_1005_50007_hw_final.zip"},
                "1002": {"late": "No"},
            }
        )
        marks = {"1001": "20", "1002": "10", "1003": "5", "1004": "15", "1005": "20", "1006": "0"}
        self.assertEqual(cells(), marks)

        self.write(work("class/sixsample_LATE_1006_50008_", 100) | work("class/threesample_1003_50004_", 75))
        del marks["1003"]
        self.assertEqual(cells(), marks | {"1006": "18"})
        self.assertIn("was 25.0, and is now 75.0", self.review()["threesample"]["reason"])
        self.assertEqual(self.review()["threesample"]["computed"], "25")

        self.fill_in({"threesample": {"computed": "75"}})
        self.assertEqual(cells(), marks | {"1003": "15", "1006": "18"})
        self.assertRegex(self.result.stderr, "next: upload up/grades.csv.*\n$")
        with zipfile.ZipFile(self.folder / "up/feedback.zip") as pages:
            self.assertEqual(len(pages.namelist()), 6)
            self.assertIn('"- no .rar, please"', pages.read("threesample_1003_50004_feedback.html").decode())
        before = self.folder_now()
        cells()
        for name in ("grades.csv", "review.csv"):
            self.assertEqual(self.folder_now()[name], before[name])

    def test_the_sample_in_the_readme(self):
        sample = DATA / "assignment"
        self.gridrun("check", sample / "download", "--assignment", sample / "homework.toml", "--upload", "up")
        self.assertEqual([row[-1] for row in self.sheet("grades.csv")[2:]], ["10", "8", "0"])
        self.assertEqual(list(self.review()), ["threesample"])


class Decisions(DecisionTest):
    def test_owners(self):
        stray = work("7001001/", 100) | work("who/", 50)
        for owner, marks in [
            ("7001002", "100 50 0"),
            ("three, sample", "100 0 50"),
            ("7,001,003", "100 0 50"),
            ("7001002.0", "100 50 0"),
            ("-", "100 0 0"),
        ]:
            self.decided(stray, f'Submitter;Owner\nWHO;"{owner}"\n', marks)
        self.decided(stray, "submitter,owner\nwho,7001002; 7001003\n", "100 50 50")
        self.decided(stray, "submitter,score\nwho,ok\n", "100 _ _")
        self.decided(work("7001001/", 100), "submitter,owner\nwho,7001002\n", "100 _ 0", says="mine.csv:2: .*lapsed")
        self.assertIn("lapsed", self.review()["who"]["reason"])

    def test_one_of_two_hand_ins(self):
        twice = CLASS | work("7001002 (1)/", 25)
        self.expect(twice, ROSTER, "100 _ 0")
        for row, marks in [("7001002 (1),,ok", "25"), ("7001002,-,", "25"), ("7001002,,skip", "_")]:
            self.decided(twice, f"submitter,owner,score\n{row}\n", f"100 {marks} 0")
        self.decided(twice, "submitter,score\n7001002,ok\n7001002 (1),ok\n", "100 _ 0")

    def test_scores(self):
        sheet = "submitter,score\n7001001,{}\nSample Two,{}\n7001003,{}\n".format
        self.decided(CLASS | RAR, sheet("OK", "4/5", "skip"), "10 8 _", "--points", 10)
        self.decided(CLASS, sheet("skip", "12.5%", 30), "EX 12.5 30", roster=ROSTER.replace(",\n", ",EX\n"))
        self.decided(CLASS, sheet("", 8, ""), "10 0.8 0", "--points", 10, says="mine.csv:3: .*write 8/10")
        self.decided(CLASS, "submitter,score,late\n7001002,80,yes\n", "100 40 0", "--late-penalty", 50)
        records = of_kind(self.records("check", "class", "--decisions", "mine.csv", status=1), "submitter")
        self.assertEqual([one.get("decided") for one in records], [None, ["late", "score"]])

    def test_files(self):
        use = "submitter,use\n7001002,7001002/{}\n".format
        self.decided(CLASS, use("2.in"), "100 0 0")
        self.decided(CLASS | work("7001002/new/", 75) | {"7001002/a.rar": ""}, use("new/"), "100 75 0")
        self.decided(CLASS, use("gone.in"), "100 _ 0", says="lapsed")
        programs = {"7001002/main.py": WRONG, "7001002/a.py": "import b", "7001002/b.py": RIGHT}
        self.decided(programs, use("a.py"), "0 100 0", verb="grade")
        self.decided(programs, use("main.py"), "0 0 0", verb="grade")
        attempt = "HW_7001002_attempt_2026-09-0{}-10-00-00_a.py".format
        for day, marks in [(1, "0 _ 0"), (2, "0 100 0")]:
            files = {attempt(1): WRONG, attempt(2): RIGHT}
            self.decided(files, f"submitter,use\n7001002,{attempt(day)}\n", marks, verb="grade")

    def test_what_is_not_clear_is_an_error_that_names_its_row(self):
        self.lay_out(CLASS | work("a/", 0), ROSTER + "7001004,Sample Three,\n")
        for sheet, cause in {
            "submitter,score\na,10-Aug": 'mine.csv:2: score is "10-Aug"',
            "submitter,score\na,101": 'score is "101"',
            "submitter,late\na,perhaps": "expected yes or no",
            "submitter,comment\na,#NAME?": "took it for a formula",
            "submitter,score\n2.02412E+11,1": "rounded",
            "submitter,score\n,1": "mine.csv:2: the row names no submitter",
            "submitter,score\nSample Three,1": "mine.csv:2: Sample Three fits several",
            "submitter,score\n7001001,1\nSample One,2": 'conflicts with "2" at mine.csv:3',
            "submitter,owner\na,7001009": "mine.csv:2: the owner 7001009 is no",
            "submitter,owner\na,Sample Three": "fits several rows",
            "name,score\na,1": "no column is called submitter",
        }.items():
            self.write({"mine.csv": sheet})
            result = self.gridrun("check", "class", "--roster", "roster", "--decisions", "mine.csv", status=2)
            self.assertEqual((cause in result.stderr, result.stdout), (True, ""), result.stderr)

    def test_report_takes_them_but_changes_no_owner(self):
        self.lay_out(CLASS | RAR | work("a/", 25), ROSTER + "7001004,Sample Four,\n")
        self.write({"mine.csv": "submitter,owner,score,late\na,7001003,,yes\n7001004,,skip,\n"})
        options = ["--roster", "roster", "--decisions", "mine.csv", "--format", "jsonl"]
        self.write({"a.jsonl": self.gridrun("check", "class", *options, status=1).stdout})
        self.assertEqual(self.run_again("--late-penalty", 20, verb="report", path="a.jsonl"), ["", "50", "20", ""])
        self.fill_in({"7001001": {"score": "ok"}})
        self.assertEqual(self.run_again(verb="report", path="a.jsonl"), ["100", "50", "25", ""])
        self.fill_in({"7001002": {"owner": "7001004"}})
        self.run_again(verb="report", path="a.jsonl")
        self.assertEqual((self.result.returncode, "the saved run did not have" in self.result.stderr), (2, True))


class ReviewSheet(DecisionTest):
    def test_survives_a_spreadsheet(self):
        ids = ["202412000001", "00123", "=1+1", "3-1"]
        self.lay_out({f"{one}/a.rar": "x" for one in ids} | work("s/", 0), "id,score\ns,\n" + ",\n".join(ids))
        self.run_again()
        self.fill_in({name: {"score": "'8/10"} for name in self.review()})
        for _ in range(2):
            self.assertEqual(self.run_again(), ["0"] + ["80"] * 4)
            self.fill_in({})

    def test_keeps_all_that_was_typed(self):
        self.decided(CLASS, "submitter,score,checked by\n7001002,80,\ngone,,us\n", "100 80 0", says="decides nothing")
        self.assertEqual(self.run_again("--submitter", 7001001, path="class/7001001"), ["100", "", ""])
        self.assertEqual(
            [(row["score"], row["checked by"]) for row in self.review().values()], [("80", ""), ("", "us")]
        )
        self.fill_in({"7001002": {"score": "90"}})
        self.assertEqual(self.run_again("--decisions", "up/review.csv"), ["100", "90", "0"])
        self.run_again("--decisions", "mine.csv")
        self.assertIn('mine.csv:2: "80" conflicts with "90" at up/review.csv:2', self.result.stderr)


class UploadFolder(DecisionTest):
    def setUp(self):
        super().setUp()
        self.expect(CLASS | RAR, ROSTER, "_ 50 0")
        self.fill_in({"7001001": {"score": "ok"}})
        self.command = ["check", "class", "--roster", "roster", "--upload", "up"]

    def test_a_file_that_cannot_be_written_changes_nothing(self):
        before = self.folder_now()
        self.gridrun(*self.command, status=2, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999)))
        self.assertEqual(self.folder_now(), before)

    def test_permissions_are_kept(self):
        (self.folder / "up/grades.csv").chmod(0o600)
        self.assertEqual(self.run_again(), ["100", "50", "0"])
        self.assertEqual((self.folder / "up/grades.csv").stat().st_mode & 0o777, 0o600)

    def test_a_run_waits_for_the_lock_and_keeps_what_was_typed_meanwhile(self):
        lock = os.open(self.folder / "up", os.O_RDONLY)
        fcntl.flock(lock, fcntl.LOCK_EX)
        with subprocess.Popen(
            [GRIDRUN, *self.command], cwd=self.folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        ) as run:
            while not re.search(rb"\d cases from", run.stderr.readline()):
                self.assertIsNone(run.poll())
            self.fill_in({"7001002": {"comment": "typed meanwhile"}})
            before = self.folder_now()
            os.close(lock)
            self.assertIn(b"edited while this run went on", run.stderr.read())
        self.assertEqual((run.returncode, self.folder_now()), (2, before))

    def test_pages_have_names_that_any_system_can_hold(self):
        self.write({f"odd/{name}/1.in": SHARKS for name in ("con", "COM1.x", "a:b", "a\\b", "Sample", "sample")})
        self.gridrun("check", "odd", "--feedback", "own")
        names = ["_con", "_COM1.x", "a_b", "a_b (2)", "Sample", "sample (2)"]
        self.assertEqual(set(self.tree("own")), {f"{name}.html" for name in names})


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
        self.write({"a.toml": 'roster = "roster"\nupload = "up"'})
        for shard in (1, 2):
            options = ["--assignment", "a.toml", "--shard", f"{shard}/2", "--format", "jsonl"]
            self.write({f"saved/{shard}.jsonl": self.gridrun("check", "class", *options, status=None).stdout})
        self.assertFalse((self.folder / "up").exists())
        self.gridrun("report", "saved", "--assignment", "a.toml", status=1)
        self.assertEqual([row[-1] for row in self.sheet("grades.csv")[1:]], ["100", "50", "0"])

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
