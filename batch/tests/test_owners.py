"""Whose work a hand-in is, by the roster."""

import json
import unittest

from classes import RIGHT, WRONG, ClassTest, one_file, work, workbook
from support import OFF_THE_BOARD, SHARKS, csv_rows, of_kind, zipped

ROSTER = "id,name,score\n7001001,Sample One,\n7001002,Sample Two,\n7001003,Sample Three,\n"
LOGINS = "login,score\nsample,\nsample-two,\nother,\n"
TEAMS = "id,name,team,score\n1,Sample One,2,\n2,Sample Two,1,\n3,Sample Three,1,\n"
WORKSHEET = "Identifier,Full name,Status,Maximum Grade,Grade\n"
CANVAS = 'Student,ID,Section,Work (7001)\n    Points Possible,,,{}\n"One, Sample",1001,A,{}\n"Two, Sample",1002,A,\n'


def pair(first, second):
    return work(first, 100) | work(second, 50)


CLASS = pair("7001001/", "7001002/")


def moodle(name, number):
    return f"{name}_{number}_assignsubmission_file/"


class Levels(ClassTest):
    def test_however_a_class_is_filed(self):
        for first, second in [
            ("7001001/", "Two, Sample/"),
            ("week/A/7001001/", "week/B/hw3 7001002 final/"),
            ("A/7001001/", "7001002/"),
            ("7001001_", "7001002_"),
            ("A/SampleOne-", "B/sample_two-"),
            ("HW/One, Sample(s1)/Submission attachment(s)/", "HW/Two, Sample(s2)/Submission attachment(s)/"),
            ("7001001/7001003_", "7001002/Sample One/"),
            ("A/onesample_1001_50001_", "B/twosample_1002_50002_"),
            ("HW_7001001_Versuch_2026-09-01-10-00-00_", "HW_7001002_Versuch_2026-09-01-10-00-00_"),
        ]:
            self.expect(pair(first, second), ROSTER, "100 50 _")

    def test_loose_files(self):
        files = {"7001001 Sample One.txt": one_file(100), "7001002.txt": one_file(25), "README.md": "Week 3"}
        self.expect(files, ROSTER, "100 25 _")
        self.expect(files | {"7001003.docx": "x"}, ROSTER, "100 25 _", says="7001003.docx: a document")
        self.expect(files | work("7001030_", 50), ROSTER, "100 25 _", says="7001030: it matches no row")
        self.expect({"7001001.py": RIGHT, "7001002_v1.py": WRONG}, ROSTER, "100 _ _", verb="grade")

    def test_sakais_own_files_are_no_doubt(self):
        stamps = {f"HW/{name}/timestamp.txt": "20260901100000123" for name in ("One, Sample(a)", "Two, Sample(b)")}
        self.expect(pair("HW/One, Sample(a)/x/", "HW/Two, Sample(b)/x/") | stamps, ROSTER, "100 50 _")

    def test_the_numbers_of_tests_and_sections_are_no_ones(self):
        numbered = "No,name,score\n1,Sample One,\n2,Sample Two,\n3,Sample Three,\n"
        self.expect(pair("2/Sample One/", "1/Sample Two/"), numbered, "100 50 _")
        self.expect(pair("stray-a/", "stray-b/"), TEAMS, "_ _ _")
        self.expect(work("99/", 25), TEAMS, "_ _ _")
        self.expect(work("3/1/", 100) | work("3/2/", 0), TEAMS.replace("team", "section"), "_ _ _")
        self.expect(pair("2/", "3/") | {"1.in": SHARKS}, TEAMS, "_ 100 50", says="no name says whose")

    def test_a_repository_of_each_student(self):
        files = {"sample/백준/Gold/19237. 어른 상어/a.py": RIGHT, "other/백준/Gold/19237. 어른 상어/a.py": WRONG}
        self.expect(files, "login,score\nsample,\nother,\n", "100 _", verb="grade")

    def test_the_teachers_own_files_are_no_hand_in(self):
        self.write({"roster": ROSTER} | CLASS)
        for _ in range(2):
            self.assertEqual(self.run_again("--feedback", "pages", path="."), ["100", "50", ""])


class Doubts(ClassTest):
    def test_a_login_that_is_a_classmates_name(self):
        roster = "Last Name,First Name,Username,score\nOne,Sample,two,\nTwo,Sample,other,\n"
        self.expect(pair(*(f"HW_{login}_attempt_2026-09-01-10-00-00_" for login in ("two", "other"))), roster, "100 50")

    def test_versions_in_folders_are_not_averaged(self):
        for first, second, marks in ("v1/", "v2/", "_"), ("", "old/", "_"), ("easy/", "hard/", "50"):
            files = work("7001001/" + first, 100) | {f"7001001/{second}1.in": OFF_THE_BOARD} | work("7001002/", 25)
            self.expect(files, ROSTER, marks + " 25 _")

    def test_rows_that_are_no_students(self):
        self.expect(CLASS, ROSTER + "id,name,score\nPrinted 2026-09-01,,\n만점,,20\n", "20 10 _ score _ 20")

    def test_a_maximum_in_the_title(self):
        self.expect(CLASS, "id,Quiz (20 points)\n7001001,\n7001002,\n", "20 10", "--column", "Quiz")

    def test_a_student_on_two_rows_with_one_id(self):
        self.expect(CLASS, ROSTER + "7001002,Sample Two,\n", "100 50 _ 50")
        self.assertEqual(list(self.review()), ["7001003"])
        self.expect(CLASS, ROSTER + "7001002,Sample Two,30\n", "100 _ _ 30")
        self.expect(CLASS, ROSTER + "7001002,Sample Four,\n", "100 _ _ _", says="any of these rows")


class Columns(ClassTest):
    def test_a_doubt_names_the_rows(self):
        self.expect(pair("1/", "2/"), TEAMS, "_ _ _", says="could be the work of any of these rows: 1 Sample One; 2")
        files = pair("cs-hw-other/", "cs-hw-sample-two/") | work("cs-hw-sample3/", 25)
        self.expect(files, LOGINS, "_ 50 100", says="only partly matches the row of sample")

    def test_namesakes_with_no_id_are_told_apart_by_their_lines(self):
        self.expect(pair("Sample One/", "Sample Two/"), "name,score\nSample One,\nSample One,\nSample Two,\n", "_ _ 50")
        self.fill_in({"Sample One": {"owner": "Sample One (line 3)"}, "Sample One (line 2)": {"score": "ok"}})
        self.assertEqual(self.run_again(), ["0", "100", "50"])

    def test_moodle(self):
        german = 'ID,Vollständiger Name,Bestwertung,Bewertung\nTeilnehmer/in7,{},"10,00",\nTeilnehmer/in8,{},"10,00",\n'
        options = ["--column", "Bewertung", "--points", 10]
        self.expect(pair(moodle("Sample", 8), moodle("Sample", 7)), german.format("Sample", "Sample"), "5 10", *options)
        anonymous = pair(moodle("Teilnehmer_in", 7), moodle("Teilnehmer_in", 8))
        self.expect(anonymous, german.format("", ""), "10 5", *options)
        groups = "Identifier,Full name,Group,Grade\nParticipant 7,Sample One,R&D,\nParticipant 8,Sample Two,R&D,\n"
        self.expect(work(moodle("Ramp;D", 8), 50), groups, "50 50", says="R&D")

    def test_a_dry_run_names_the_rows(self):
        self.lay_out(pair("7001001/", "7001020/"), ROSTER)
        result = self.gridrun("check", "class", "--roster", "roster", "--dry-run", "--format", "csv")
        rows = {row["submitter"]: row["roster_row"] for row in csv_rows(result.stdout)}
        self.assertEqual(rows, {"7001001": "7001001 Sample One", "7001020": ""})
        self.assertIn(
            "7001020: it matches no row of the roster, and these rows have no hand-in: 7001002", result.stderr
        )


class Rows(ClassTest):
    def test_those_that_are_no_students_are_not_absent(self):
        self.expect(CLASS, ROSTER + "합계,,\n,Average,\n", "100 50 _ _ _")
        self.assertEqual(list(self.review()), ["7001003"])
        self.expect(work("onesample_1001_50001_", 50), CANVAS.format(10, "") + '"Student, Test",9999,A,\n', "10 5")
        self.assertEqual(list(self.review()), ["1002"])


class Shards(ClassTest):
    def save(self, name, *options, path="class"):
        options += ("--require-answers", "--format", "jsonl")
        self.write({name: self.gridrun("check", path, *options, status=None).stdout})

    def test_each_makes_the_whole_plan(self):
        self.lay_out(pair("A/7001001/", "A/7001002/"), ROSTER)
        for shard in (1, 2):
            self.save(f"saved/{shard}.jsonl", "--roster", "roster", "--shard", f"{shard}/2")
        self.save("whole", "--roster", "roster")
        whole = (self.folder / "whole").read_text()
        self.assertEqual(self.gridrun("report", "saved", "--format", "jsonl", status=1).stdout, whole)
        self.assertEqual(self.run_again(verb="report", path="saved"), ["100", "50", ""])
        self.gridrun("check", "class", "--roster", "roster", "--shard", "1/2", "--upload", "up", status=2)

    def test_are_of_one_class(self):
        self.lay_out(work("7001002/", 50) | work("7001003/", 100), ROSTER)
        self.save("saved/1.jsonl", "--shard", "1/2")
        self.write(work("class/7001001/", 100))
        self.save("saved/2.jsonl", "--shard", "2/2")
        self.assertIn("2.jsonl:1: its submitters differ", self.gridrun("report", "saved", status=2).stderr)

    def test_a_regrade_keeps_who_the_student_is(self):
        self.lay_out(work("onesample_LATE_1001_50001_", 0) | work("twosample_1002_50002_", 100), CANVAS.format(10, ""))
        self.save("saved/1.jsonl")
        self.write(work("again/", 100))
        self.save("saved/0.jsonl", "--submitter", "onesample", path="again")
        self.assertEqual(self.run_again("--late-penalty", 20, verb="report", path="saved"), ["10", "8", "10"])
        self.assertEqual(self.run_again(verb="report", path="saved/0.jsonl"), ["10", "10"])

    def test_other_results_that_differ_are_withheld(self):
        self.lay_out(CLASS, ROSTER)
        self.save("saved/a.jsonl")
        self.save("saved/b.jsonl")
        self.assertEqual(self.run_again(verb="report", path="saved"), ["100", "50", ""])
        self.write(work("class/7001002/", 75))
        self.save("saved/b.jsonl")
        self.assertEqual(self.run_again(verb="report", path="saved"), ["100", "", ""])
        self.assertIn("saved/a.jsonl and in saved/b.jsonl differ", self.review()["7001002"]["reason"])
        self.save("saved/0.jsonl", path="class/7001002")
        self.assertEqual(self.run_again(verb="report", path="saved"), ["100", "75", ""])
        self.write(work("class/7001002/", 25))
        self.save("saved/z.jsonl", path="class/7001002")
        self.assertEqual(self.run_again(verb="report", path="saved"), ["100", "", ""])

    def test_results_that_lack_a_record_give_no_mark(self):
        self.lay_out(CLASS, ROSTER)
        records = self.records("check", "class", "--require-answers", status=1)
        wrong, last = of_kind(records, "case")[-1], of_kind(records, "submitter")[-1]
        for kept in [
            records[: records.index(wrong)],
            [one for one in records if one != wrong],
            [one for one in records if one != last],
            [one for one in records if one.get("submitter") != "7001002"],
        ]:
            self.write({"a.jsonl": "".join(json.dumps(one, separators=",:") + "\n" for one in kept)})
            self.assertEqual((self.run_again(verb="report", path="a.jsonl"), self.result.returncode), ([""] * 3, 2))
            self.assertEqual(len(self.review()), 3)


class Rosters(ClassTest):
    def test_maximums(self):
        for written, marks in [('"1,000.00"', "500"), ('"1.000,00"', "500"), ('"10,00"', "5"), ("7.500", "3.75")]:
            self.expect(
                work("onesample_1001_50001_", 50), CANVAS.format(written, ""), f"{written.strip(chr(34))} {marks}"
            )
        blackboard = 'Username,"HW [Total Pts: 1,000 Score] |7001"\nsample,Needs Grading\n'
        self.expect(work("HW_sample_attempt_2026-09-01-10-00-00_", 50), blackboard, "500")
        self.refused(CLASS, "id;Maximum Grade;Grade\n7001001;1.000;\n", 'roster:2: the maximum is "1.000"')

    def test_what_is_not_filled_goes_back_as_it_came(self):
        roster = CANVAS.format(10, " EX ").replace(",A,", ',"=A1, ""b""\n c",')
        roster = roster.replace("Student,", "Name,").replace("Work (7001)", "score")
        self.expect(work("1002/", 50), roster, "10  EX  5")
        self.assertEqual((self.folder / "up/grades.csv").read_text("utf-8-sig"), roster[:-1] + "5\n")

    def test_only_canvas_loses_its_empty_rows(self):
        files = pair("onesample_1001_50001_", "stray_1009_50002_")
        self.expect(
            files,
            CANVAS.format(10, "")
            .replace("Student,", "LastName,FirstName,")
            .replace(", S", '","S')
            .replace(",,,", ",,,,"),
            "10 10",
        )
        self.expect(files, 'Student,ID\n"One, Sample",1001\n"Two, Sample",1002\n', "100 _")

    def test_xlsx(self):
        rows = [["Week 3"], [], ["학번", "이름", "quiz", "점수"], [202412000001, ["Sample", " One"], 0.1 + 0.2]]
        book = workbook([["Notes"]], rows + [[2.02412e11, "Sample &amp; Two"], [None, "평균", 3]])
        self.expect(pair("Sample One/", "202412000000/"), book, "100 50 _", says='"Sheet1" was read')
        self.assertEqual(
            self.sheet("grades.csv")[1:3],
            [["202412000001", "Sample One", "0.3", "100"], ["202412000000", "Sample & Two", "", "50"]],
        )
        self.expect(CLASS, workbook([["id", "score"], ["7001001_x000D_"], [["7001002", "_x000d_"]]]), "100 50")
        self.assertNotIn("x000", str(self.sheet("grades.csv")))
        self.refused(CLASS, zipped({"xl/workbook.xml": "<a>"}), "roster: a damaged workbook")

    def test_faults_get_their_cause(self):
        rounded = "id,name,score\n2.02412E+11,Sample One,\n2.02412E+11,Sample Two,\n"
        self.expect(
            pair("202412000001/", "202412000002/"), rounded, "_ _", says=r"roster:2: 2\.02412E\+11 is an id that"
        )
        self.refused(CLASS, "Identifier,Full name,Grade,Scale\nParticipant 7,Sample One,,Good\n", "marked on a scale")


if __name__ == "__main__":
    unittest.main()
