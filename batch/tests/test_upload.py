"""Rosters, points, and the files that go back to a course site."""

import unittest
import zipfile

from classes import policy
from support import DATA, SHARKS, ProgramTest, csv_rows, zipped

CANVAS = """Student,ID,SIS User ID,Section,Homework 1 (7001),Current Score
    Points Possible,,,,20.00,(read only)
"One, Sample",1001,s1,A,,
"Two, Sample",1002,s2,A,,
"Three, Sample",1003,s3,A,11,
"Four, Sample",1004,s4,A,,
"Five, Sample",1005,s5,A,EX,
"""
CANVAS_FILES = {
    "class/onesample_1001_50001_1.in": SHARKS + "8\n",
    "class/twosample_LATE_1002_50002_1.in": SHARKS + "8\n",
    "class/twosample_LATE_1002_50003_2.in": (DATA / "corners/shark/winner-owns-scent.in").read_text() + "7\n",
    "class/threesample_1003_50004_work.docx": "x",
}


class UploadTest(ProgramTest):
    def upload(self, roster, *arguments, status=None):
        self.write({"roster.csv": roster})
        arguments = arguments or ("check", "class")
        text = roster.decode("cp949", "replace") if isinstance(roster, bytes) else roster
        arguments += tuple(policy(arguments[0], "Points Possible" if roster[:2] == b"\xff\xfe" else text))
        self.result = self.gridrun(
            *arguments, "--roster", "roster.csv", "--upload", "up", "--format", "csv", status=status
        )
        self.assertLess(self.result.returncode, 2 + (status == 2), self.result.stderr)
        return csv_rows((self.folder / "up/grades.csv").read_text())

    def column(self, title, *arguments, **options):
        return [row[title] for row in self.upload(*arguments, **options)]

    def feedback(self):
        with zipfile.ZipFile(self.folder / "up/feedback.zip") as archive:
            return {name: archive.read(name).decode() for name in archive.namelist()}


class Canvas(UploadTest):
    def setUp(self):
        super().setUp()
        self.write(CANVAS_FILES)

    def test_marks_go_back(self):
        marks = self.column("Homework 1 (7001)", CANVAS, "check", "class", "--late-penalty", 25)
        self.assertEqual(marks, ["20.00", "20", "7.5"])
        self.assertTrue(
            (self.folder / "up/grades.csv")
            .read_bytes()
            .startswith(b"Student,ID,SIS User ID,Section,Homework 1 (7001)\n")
        )
        self.assertRegex(self.result.stderr, "2 marks.*20 points; 1 excused.*; 1 with no hand-in; 1 to review")
        rows = {row["submitter"]: row for row in csv_rows(self.result.stdout)}
        self.assertEqual((len(rows), rows["Four, Sample"]["score"], rows["twosample"]["points"]), (5, "0.0", "7.5"))
        pages = self.feedback()
        self.assertEqual(list(pages), ["onesample_1001_50001_feedback.html", "twosample_LATE_1002_50002_feedback.html"])
        self.assertNotIn("twosample", pages["onesample_1001_50001_feedback.html"])

    def test_a_roster_as_spreadsheets_save_it(self):
        expected = self.upload(CANVAS)
        semicolons = (
            "Grades for week 1;;\n\n" + CANVAS.replace(", ", "@").replace(",", ";").replace("@", ", ") + ";;;\n"
        )
        tabs = CANVAS.replace(", ", "@").replace(",", "\t").replace("@", ", ").replace("\n", "\r\n\r\n")
        for saved in (semicolons, tabs.encode("utf-16"), "\ufeff" + CANVAS.replace("\n", "\r")):
            self.assertEqual(self.upload(saved), expected)

    def test_numbers_as_scripts_save_them(self):
        roster = CANVAS.replace("20.00", "2E+01").replace("1001", "1001.0")
        self.assertEqual(self.column("Homework 1 (7001)", roster)[1], "20")
        self.write({"roster.csv": CANVAS.replace("20.00", "n/a")})
        result = self.gridrun("check", "class", "--roster", "roster.csv", "--upload", "up", status=2)
        self.assertIn('roster.csv:2: the maximum is "n/a"', result.stderr)

    def test_each_page_in_the_zip_has_a_time(self):
        self.upload(CANVAS)
        with zipfile.ZipFile(self.folder / "up/feedback.zip") as archive:
            for entry in archive.infolist():
                self.assertGreater(entry.date_time[0], 2000)
                self.assertNotIn(b"UT\x01\x00\x00", entry.extra)

    def test_report_uploads_saved_results(self):
        expected = self.upload(CANVAS)
        self.write({"old.csv": "id,name\n1001,Sample One\n77,Sample Gone\n"})
        self.write(
            {
                "a.jsonl": self.gridrun(
                    "check", "class", "--roster", "old.csv", "--require-answers", "--format", "jsonl", status=1
                ).stdout
            }
        )
        self.assertEqual(self.upload(CANVAS, "report", "a.jsonl"), expected)
        self.assertNotIn("Gone", self.result.stdout)

    def test_a_missing_shard_withholds_every_mark(self):
        options = ["--require-answers", "--shard", "1/2", "--format", "jsonl"]
        self.write({"a.jsonl": self.gridrun("check", "class", *options, status=1).stdout})
        self.assertEqual(self.column("Homework 1 (7001)", CANVAS, "report", "a.jsonl", status=2), ["20.00"])


class OtherRosters(UploadTest):
    def test_moodle_in_korean(self):
        self.write(
            {
                "class/예시 가_7_assignsubmission_file/1.in": SHARKS + "8",
                "class/예시 나_8_assignsubmission_file/1.in": SHARKS + "7",
            }
        )
        roster = "식별자,전체 이름,성적,최대 성적,마지막 수정됨(성적),피드백 코멘트\n참가자7,예시 가,,10.00,-,- 좋음\n참가자8,예시 나,,10.00,-,\n"
        rows = self.upload(roster.encode("cp949"))
        self.assertEqual(
            [list(row.values())[2:] for row in rows], [["10", "10.00", "-", "- 좋음"], ["", "10.00", "-", ""]]
        )
        self.assertIn("예시 가_7_assignsubmission_file_/feedback.html", self.feedback())

    def test_a_moodle_groups_id_is_no_participants(self):
        self.write({f"class/{name}_assignsubmission_file/1.in": SHARKS + "8" for name in ("Team A_1", "Default group")})
        self.write({"mine.csv": "submitter,owner,score\nDefault group,Sample One,ok\n"})
        roster = "Identifier,Full name,Group,Grade\nParticipant 1,Sample One,Team B,\n"
        roster += "Participant 2,Sample Two,Team A,\nParticipant 3,Sample Three,Team A,\n"
        self.assertEqual(self.column("Grade", roster, "check", "class", "--decisions", "mine.csv"), ["100"] * 3)
        self.assertEqual(list(self.feedback()), ["Default group.html", "Team A_1_assignsubmission_file_/feedback.html"])

    def test_any_table_with_ids_or_names(self):
        self.write(
            {
                f"class/{name}/1.in": SHARKS + "8"
                for name in ("020240001_x", "sample_two", "Same Name", "twice-1234", "1234")
            }
        )
        roster = '학번,이름\n20240001,=1+1\n2,"Two, Sample"\n3,Same Name\n4,Same Name\n1234,Twice\n'
        rows = self.upload(roster)
        self.assertEqual([row["points"] for row in rows], ["100", "100", "", "", ""])
        self.assertEqual(rows[0]["이름"], "=1+1")
        self.assertRegex(
            self.result.stderr, "(?s)1234: the same student also handed in twice-1234.*Same Name: it could be"
        )

    def test_a_judge_error_keeps_the_rosters_mark(self):
        self.write(
            {"class/a.c": "", "class/b.py": "print(8)", "t/1.in": SHARKS, "c.toml": '[languages.c]\nbuild = ["no-cc"]'}
        )
        marks = self.column(
            "Score", "Name,Score\na,55\nb,\nc,\n", "grade", "class", "--tests", "t", "--config", "c.toml", status=2
        )
        self.assertEqual(marks, ["55", "100", ""])
        self.assertEqual([row["score"] for row in csv_rows(self.result.stdout)], ["", "100.0", "0.0"])

    def test_a_bad_roster_is_named_before_anything_is_graded(self):
        self.write({"class/a/1.in": SHARKS})
        causes = {
            "1,a\n2,b\n": "r.csv:1: no header",
            "id,name\n1,a\n2,b,c\n": "r.csv:3: 3 cells",
            'id,name\n1,a\n2,"b\n3,c\n': "r.csv:3: a quote",
            b"id,name\n1,caf\xe9\n": "r.csv:2: neither UTF-8",
            b"PK\3\4\0": "r.csv: not an archive",
            zipped({"content.xml": ""}): "r.csv: neither csv nor xlsx",
            b"\xd0\xcf\x11\xe0\0": "r.csv: an old .xls",
            "<html><TABLE><tr><td>id": "r.csv: an HTML table",
        }
        for roster, cause in causes.items():
            self.write({"r.csv": roster})
            result = self.gridrun("check", "class", "--roster", "r.csv", status=2)
            self.assertEqual((result.stdout, cause in result.stderr), ("", True), result.stderr)


class Regrades(ProgramTest):
    def test_later_results_replace_all_of_a_students_earlier_ones(self):
        self.write({"t/1.in": SHARKS, "a/x/old.py": "print(7)", "a/y/m.py": "print(8)", "b/new.py": "print(8)"})
        self.write({"a/x/1.in": SHARKS + "7", "b/2.in": SHARKS})
        for verb in (["grade", "--tests", "t"], ["check"]):
            for name, options in (("a", []), ("b", ["--submitter", "x"])):
                self.write(
                    {f"{name}.jsonl": self.gridrun(*verb, name, *options, "--format", "jsonl", status=None).stdout}
                )
            result = self.gridrun("report", "b.jsonl", "a.jsonl", "--format", "csv")
            self.assertEqual([(row["submitter"], row["score"]) for row in csv_rows(result.stdout)][0], ("x", "100.0"))
            self.assertEqual(len(csv_rows(result.stdout)), 2)
            self.assertIn("b.jsonl: note: the results of x replace those in a.jsonl", result.stderr)


if __name__ == "__main__":
    unittest.main()
