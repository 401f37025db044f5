"""The teacher's decisions, and the upload folder that holds them."""

import fcntl
import os
import re
import resource
import shutil
import subprocess
import unittest
import zipfile

from classes import CLASS, RIGHT, ROSTER, WRONG, ClassTest, policy, work
from support import DATA, GRIDRUN, SHARKS, of_kind, zipped

RAR = {"7001001/more.rar": "x"}


class DecisionTest(ClassTest):
    def decided(self, files, decisions, marks, *options, roster=ROSTER, **named):
        self.write({"mine.csv": decisions})
        self.expect(files, roster, marks, "--decisions", "mine.csv", *options, **named)

    def folder_now(self):
        return {path.name: path.read_bytes() for path in (self.folder / "up").iterdir()}


class Overrides(DecisionTest):
    def test_what_a_decision_overrides_is_said(self):
        files = CLASS | work("7001002 (1)/", 100)
        self.decided(files, "submitter,score\n7001002,ok\n", "100 50 _", says=r"7001002 \(1\): it does not count")

    def test_one_member_of_a_team_has_no_score_of_their_own(self):
        self.write({"mine.csv": "submitter,score\n7001002,10\n"})
        roster = "id,team,score\n7001001,red,\n7001002,red,\n"
        self.refused(work("red/", 100), roster, "one member of the team", "--decisions", "mine.csv")


class Week(DecisionTest):
    def test_ends_with_every_cell_filled(self):
        names = ["One", "Two", "Three", "Four", "Five", "Six"]
        roster = "Student,ID,Section,Homework 3 (7001)\nPoints Possible,,,20\n"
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
        self.assertEqual(list(self.review()), ["fivesample", "threesample", "visitor", "1004", "1006"])

        self.fill_in(
            {
                "visitor": {"owner": "1004"},
                "threesample": {"score": "ok", "comment": "'- no .rar, please"},
                "fivesample": {"use": "fivesample_1005_50007_hw_final.zip"},
                "1002": {"late": "No"},
                "1006": {"score": "ok"},
            }
        )
        marks = {"1001": "20", "1002": "10", "1003": "5", "1004": "15", "1005": "20", "1006": "0"}
        self.assertEqual(cells(), marks)

        self.write(work("class/sixsample_LATE_1006_50008_", 100) | work("class/threesample_1003_50004_", 75))
        del marks["1003"], marks["1006"]
        self.assertEqual(cells(), marks)
        self.assertIn("was 25.0, and is now 75.0", self.review()["threesample"]["reason"])
        self.assertEqual(self.review()["threesample"]["computed"], "25")

        self.fill_in({"threesample": {"work": ""}, "1006": {"score": ""}})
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
        self.assertEqual([row[-1] for row in self.sheet("grades.csv")[2:]], ["10", "8"])
        self.assertEqual(list(self.review()), ["threesample", "1004"])


class Decisions(DecisionTest):
    def test_owners(self):
        stray = work("7001001/", 100) | work("who/", 50)
        for owner, marks in [
            ("7001002", "100 50 _"),
            ("three, sample", "100 _ 50"),
            ("7,001,003", "100 _ 50"),
            ("7001002.0", "100 50 _"),
            ("-", "100 _ _"),
        ]:
            self.decided(stray, f'Submitter;Owner\nWHO;"{owner}"\n', marks)
        self.decided(stray, "submitter,owner\nwho,7001002; 7001003\n", "100 50 50")
        self.decided(stray, "submitter,score\nwho,ok\n", "100 _ _")
        self.decided(work("7001001/", 100), "submitter,owner\nwho,7001002\n", "100 _ _", says="mine.csv:2: .*lapsed")
        self.assertIn("lapsed", self.review()["who"]["reason"])

    def test_one_of_two_hand_ins(self):
        twice = CLASS | work("7001002 (1)/", 25)
        self.expect(twice, ROSTER, "100 _ _")
        for row, marks in [("7001002 (1),,ok", "25"), ("7001002,-,", "25"), ("7001002,,skip", "_")]:
            self.decided(twice, f"submitter,owner,score\n{row}\n", f"100 {marks} _")
        self.decided(twice, "submitter,score\n7001002,ok\n7001002 (1),ok\n", "100 _ _")

    def test_scores(self):
        sheet = "submitter,score\n7001001,{}\nSample Two,{}\n7001003,{}\n".format
        self.decided(CLASS | RAR, sheet("OK", "4/5", "skip"), "10 8 _", "--points", 10)
        self.decided(CLASS, sheet("skip", "12.5%", 30), "EX 12.5 30", roster=ROSTER.replace(",\n", ",EX\n"))
        self.decided(CLASS, sheet("", 8, ""), "10 0.8 _", "--points", 10, says="mine.csv:3: .*write 8/10")
        self.decided(CLASS, "submitter,score,late\n7001002,80,yes\n", "100 40 _", "--late-penalty", 50)
        records = of_kind(self.records("check", "class", "--decisions", "mine.csv", status=1), "submitter")
        self.assertEqual([one.get("decided") for one in records], [None, ["late", "score"]])

    def test_files(self):
        use = "submitter,use\n7001002,7001002/{}\n".format
        self.decided(CLASS, use("2.in"), "100 _ _")
        self.decided(CLASS | work("7001002/new/", 75) | {"7001002/a.rar": ""}, use("new/"), "100 75 _")
        self.decided(CLASS, use("gone.in"), "100 _ _", says="lapsed")
        programs = {"7001002/main.py": WRONG, "7001002/a.py": "import b", "7001002/b.py": RIGHT}
        self.decided(programs, use("a.py"), "_ 100 _", verb="grade")
        self.decided(programs, use("main.py"), "_ _ _", verb="grade")
        attempt = "HW_7001002_attempt_2026-09-0{}-10-00-00_a.py".format
        self.decided(
            {attempt(1): RIGHT, attempt(2): WRONG}, f"submitter,use\n7001002,{attempt(1)}\n", "_ 100 _", verb="grade"
        )
        self.write({f"class/{attempt(3)}": WRONG})
        self.assertEqual(self.run_again("--decisions", "mine.csv", verb="grade"), ["", "", ""])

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
        options = ["--roster", "roster", "--decisions", "mine.csv", "--format", "jsonl", "--require-answers"]
        self.write({"a.jsonl": self.gridrun("check", "class", *options, status=1).stdout})
        self.assertEqual(self.run_again("--late-penalty", 20, verb="report", path="a.jsonl"), ["", "50", "20", ""])
        self.fill_in({"7001001": {"score": "ok"}})
        self.assertEqual(self.run_again(verb="report", path="a.jsonl"), ["100", "50", "25", ""])
        self.fill_in({"7001002": {"owner": "7001004"}})
        self.run_again(verb="report", path="a.jsonl")
        self.assertEqual((self.result.returncode, "the saved run did not have" in self.result.stderr), (2, True))


class Work(DecisionTest):
    """A decision belongs to the work that it was made for."""

    def decide(self, rows, marks, *options, files=CLASS, roster=ROSTER, **named):
        self.lay_out(files, roster)
        self.run_again(*options, **named)
        self.fill_in(rows)
        self.assertEqual(self.run_again(*options, **named), marks)

    def assert_lapsed(self, name, cause):
        self.assertRegex(self.review()[name]["reason"], f"lapsed.*{cause}.*delete the row.*empty its work cell")
        self.assertIn("next: settle", self.result.stderr)

    def test_a_resubmission_lapses_all_of_the_row_until_it_is_confirmed(self):
        self.decide({"7001002": {"score": "30%", "comment": "See me"}}, ["100", "30", ""])
        work_cell = self.review()["7001002"]["work"]
        self.write({"class/7001002/2.out": "6\n"})
        self.assertEqual(self.run_again("--feedback", "pages"), ["100", "", ""])
        self.assert_lapsed("7001002", "the work has changed")
        self.assertEqual(self.review()["7001002"]["work"], work_cell)
        self.assertNotIn("See me", self.tree("pages")["7001002.html"])
        self.fill_in({"7001002": {"work": ""}})
        for _ in range(2):
            self.assertEqual(self.run_again(), ["100", "30", ""])

    def test_the_same_work_in_another_download_changes_nothing(self):
        files = CLASS | RAR | {"7001002/locked.zip": b"PK\3\4 cut"}
        self.decide({"7001001": {"score": "ok"}, "7001002": {"score": "60"}}, ["100", "60", ""], files=files)

        def in_each_form(files, marks):
            self.download(files | {"7001001/README.md": "Thanks", "7001001/.DS_Store": "x"})
            for path in [
                "class",
                *(shutil.make_archive(self.folder / "a", form, self.folder / "class") for form in ("zip", "gztar")),
            ]:
                self.assertEqual(self.run_again(path=path), marks, path)

        in_each_form(files, ["100", "60", ""])
        in_each_form(files | {"7001001/more.rar": "y", "7001002/locked.zip": b"PK\3\4 cat"}, ["", "", ""])
        in_each_form(files, ["100", "60", ""])

    def test_a_repository_may_gain_other_problems(self):
        files = {"7001001/19237. 어른 상어/a.py": WRONG, "7001001/1000. A+B/a.py": "1"}
        self.decide({"7001001": {"score": "40"}}, ["40", "", ""], files=files, verb="grade")
        self.write({"class/7001001/1001. A-B/a.py": "2"})
        self.assertEqual(self.run_again(verb="grade"), ["40", "", ""])
        self.write({"class/7001001/19237. 어른 상어/a.py": WRONG + "# again"})
        self.assertEqual(self.run_again(verb="grade"), ["", "", ""])

    def test_last_weeks_sheet(self):
        roster = "id,Week 1,Week 2\n7001001,,\n7001002,,\n7001003,,\n"
        rows = {"7001001": {"late": "yes"}, "7001003": {"score": "ok"}}
        self.decide(rows, ["100", "50", "0"], "--column", "Week 2", roster=roster)
        for options in (["--column", "Week 2", "--title", "Again"], ["--column", "Week 1"]):
            self.run_again(*options)
            self.assertEqual(["".join(row[1:]) for row in self.sheet("grades.csv")[1:]], ["", "50", ""])
            for name in rows:
                self.assert_lapsed(name, "another verb, game, title or column")

    def test_the_cell(self):
        held = ROSTER.replace("Two,", "Two,{}").format
        self.decide({"7001002": {"score": "ok"}}, ["100", "50", ""], roster=held(60))
        for cell, mark in [("60.0", "50"), ("50.00", "50"), (70, "70")]:
            self.write({"roster": held(cell)})
            self.assertEqual(self.run_again()[1], mark)
        self.assert_lapsed("7001002", "cell has changed")

    def test_a_second_hand_in_lapses_an_ok(self):
        self.decide({"7001001": {"score": "ok"}}, ["100", "50", ""], files=CLASS | RAR)
        self.write(work("class/7001001 (1)/", 75))
        self.assertEqual(self.run_again(), ["", "50", ""])
        self.assert_lapsed("7001001", "other hand-ins")

    def test_an_owner_is_not_kept_for_other_work(self):
        self.decide({"who": {"owner": "7001003"}}, ["100", "50", "25"], files=CLASS | work("who/", 25))
        self.write(work("class/who/", 75))
        self.assertEqual(self.run_again(), ["100", "50", ""])
        self.assertIn("7001003", self.review())

    def test_an_extension_is_for_the_first_hand_in(self):
        self.decide({"7001003": {"late": "yes", "comment": "Agreed"}}, ["100", "50", ""], "--late-penalty", 20)
        for score, mark in [(50, "40"), (50, "40"), (75, "")]:
            self.write(work("class/7001003/", score))
            self.assertEqual(self.run_again("--late-penalty", 20)[2], mark)

    def test_an_ok_gives_no_0_when_the_work_is_missing(self):
        self.decide({"7001001": {"score": "ok"}}, ["100", "50", ""], files=CLASS | RAR)
        self.download(work("7001002/", 50) | work("7001003/", 25))
        self.assertEqual(self.run_again(), ["", "50", "25"])
        self.assert_lapsed("7001001", "not in this download")

    def test_report_has_what_it_needs(self):
        self.decide({"7001002": {"score": "30"}}, ["100", "30", ""])
        for answer, mark in [("7\n", "30"), ("6\n", "")]:
            self.write({"class/7001002/2.out": answer})
            self.write(
                {"a.jsonl": self.gridrun("check", "class", "--require-answers", "--format", "jsonl", status=1).stdout}
            )
            self.assertEqual(self.run_again(verb="report", path="a.jsonl"), ["100", mark, ""])

    def test_a_sheet_of_version_0_2_0_takes_the_present_work(self):
        self.lay_out(CLASS, ROSTER)
        self.write(
            {"up/review.csv": "submitter,score,computed,reason\n7001001,90,100.0,decided\n7001002,ok,25.0,decided\n"}
        )
        for _ in range(2):
            self.assertEqual(self.run_again(), ["90", "", ""])
            self.assertRegex(self.review()["7001001"]["work"], "^w-")


class ReviewSheet(DecisionTest):
    def test_survives_a_spreadsheet(self):
        ids = ["202412000001", "00123", "=1+1", "3-1"]
        self.lay_out({f"{one}/a.rar": "x" for one in ids} | work("s/", 0), "id,score\ns,\n" + ",\n".join(ids))
        self.run_again()
        self.fill_in({name: {"score": "'8/10"} for name in self.review()})
        for _ in range(2):
            self.assertEqual(self.run_again(), ["80"] * 5)
            self.fill_in({})

    def test_keeps_all_that_was_typed(self):
        self.decided(CLASS, "submitter,score,checked by\n7001002,80,\ngone,,us\n", "100 80 _", says="decides nothing")
        self.assertEqual(self.run_again("--submitter", 7001001, path="class/7001001"), ["100", "", ""])
        typed = {name: (row["score"], row["checked by"]) for name, row in self.review().items()}
        self.assertEqual(typed, {"gone": ("", "us"), "7001002": ("80", ""), "7001003": ("", "")})
        self.fill_in({"7001002": {"score": "90"}})
        self.assertEqual(self.run_again("--decisions", "up/review.csv"), ["100", "90", ""])
        self.run_again("--decisions", "mine.csv")
        self.assertIn('mine.csv:2: "80" conflicts with "90" at up/review.csv:3', self.result.stderr)


class UploadFolder(DecisionTest):
    def setUp(self):
        super().setUp()
        self.expect(CLASS | RAR, ROSTER, "_ 50 _")
        self.fill_in({"7001001": {"score": "ok"}})
        self.command = ["check", "class", "--roster", "roster", "--upload", "up", *map(str, policy("check", ROSTER))]

    def test_a_file_that_cannot_be_written_changes_nothing(self):
        before = self.folder_now()
        self.gridrun(*self.command, status=2, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999)))
        self.assertEqual(self.folder_now(), before)

    def test_permissions_are_kept(self):
        (self.folder / "up/grades.csv").chmod(0o600)
        self.assertEqual(self.run_again(), ["100", "50", ""])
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


if __name__ == "__main__":
    unittest.main()
