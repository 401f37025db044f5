"""Whose work a hand-in is, by the roster; and when a 0 is given for none."""

import json
import unittest

from classes import RIGHT, WRONG, ClassTest, one_file, work, workbook
from support import SHARKS, csv_rows, of_kind, zipped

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
            self.expect(pair(first, second), ROSTER, "100 50 0")

    def test_loose_files(self):
        files = {"7001001 Sample One.txt": one_file(100), "7001002.txt": one_file(25), "README.md": "Week 3"}
        self.expect(files, ROSTER, "100 25 0")
        self.expect(files | {"7001003.docx": "x"}, ROSTER, "100 25 _", says="7001003.docx: a document")
        self.expect(files | {"7001030.docx": "x"}, ROSTER, "100 25 _", says="likeliest is 7001003")
        self.expect(files | work("7001030_", 50), ROSTER, "100 25 _", says="7001030: it matches no row")
        self.expect({"7001001.py": RIGHT, "7001002_v1.py": WRONG}, ROSTER, "100 0 0", verb="grade")

    def test_sakais_own_files_are_no_doubt(self):
        stamps = {f"HW/{name}/timestamp.txt": "20260901100000123" for name in ("One, Sample(a)", "Two, Sample(b)")}
        self.expect(pair("HW/One, Sample(a)/x/", "HW/Two, Sample(b)/x/") | stamps, ROSTER, "100 50 0")

    def test_the_numbers_of_tests_and_sections_are_no_ones(self):
        numbered = "No,name,score\n1,Sample One,\n2,Sample Two,\n3,Sample Three,\n"
        self.expect(pair("2/Sample One/", "1/Sample Two/"), numbered, "100 50 0")
        self.expect(pair("stray-a/", "stray-b/"), TEAMS, "_ _ _")
        self.expect(work("99/", 25), TEAMS, "_ _ _")
        self.expect(work("3/1/", 100) | work("3/2/", 0), TEAMS.replace("team", "section"), "_ _ _")
        self.expect(pair("2/", "3/") | {"1.in": SHARKS}, TEAMS, "_ 100 50", says="no name says whose")

    def test_a_repository_of_each_student(self):
        files = {"sample/백준/Gold/19237. 어른 상어/a.py": RIGHT, "other/백준/Gold/19237. 어른 상어/a.py": WRONG}
        self.expect(files, "login,score\nsample,\nother,\n", "100 0", verb="grade")

    def test_the_teachers_own_files_are_no_hand_in(self):
        self.write({"roster": ROSTER} | CLASS)
        for _ in range(2):
            self.assertEqual(self.run_again("--feedback", "pages", path="."), ["100", "50", "0"])


class Doubts(ClassTest):
    def test_each_section_may_have_its_own_first_team(self):
        rows = [f"{7001001 + i},{'AB'[i // 4]},Team {i // 2 % 2 + 1}," for i in range(8)]
        roster = "id,section,team,score\n" + "\n".join(rows)
        self.expect(pair("Team 1/", "Team 2/"), roster, " ".join("_" * 8), says="any of these rows")
        across = "id,section,team,score\n" + "\n".join(rows[::2])
        self.expect(pair("Team 1/", "Team 2/"), across, "100 50 100 50")
        self.expect(pair("A/Team 1/", "A/Team 2/") | work("B/Team 1/", 25), across, "_ _ _ _")

    def test_a_teammate_may_have_handed_in(self):
        roster = "id,team,score\n7001001,red,\n7001002,red,\n7001003,blue,\n7001004,blue,\n"
        self.expect(pair("7001001/", "7001003/"), roster, "100 _ 50 _", says="for the team")
        self.expect(pair("7001001/", "7001003/") | work("7001002/", 25), roster, "100 25 50 0")
        merged = roster.replace("2,red", "2,").replace("4,blue", "4,")
        self.expect(pair("red/", "blue/"), merged, "100 _ 50 _")

    def test_a_short_name_beside_anothers_id(self):
        roster = "id,name,score\n7001001,Sam A,\n7001002,Sam B,\n7001003,Sam C,\n7001004,Sam D,\n"
        self.expect(pair("7001001/", "7001002_Sam C/") | work("7001004/", 25), roster, "100 _ _ 25")

    def test_a_login_that_is_a_classmates_name(self):
        roster = "Last Name,First Name,Username,score\nOne,Sample,two,\nTwo,Sample,other,\n"
        self.expect(pair(*(f"HW_{login}_attempt_2026-09-01-10-00-00_" for login in ("two", "other"))), roster, "100 50")

    def test_versions_in_folders_are_not_averaged(self):
        for first, second, marks in ("v1/", "v2/", "_"), ("", "old/", "_"), ("easy/", "hard/", "50"):
            files = work("7001001/" + first, 100) | work("7001001/" + second, 0) | work("7001002/", 25)
            self.expect(files, ROSTER, marks + " 25 0")

    def test_a_loose_file_in_results_that_had_no_roster(self):
        self.lay_out(CLASS | {"7001003.pdf": "x"}, ROSTER)
        self.write({"saved.jsonl": self.gridrun("check", "class", "--format", "jsonl", status=1).stdout})
        self.assertEqual(self.run_again(verb="report", path="saved.jsonl"), ["100", "50", ""])

    def test_rows_that_are_no_students(self):
        self.expect(CLASS, ROSTER + "id,name,score\nPrinted 2026-09-01,,\n만점,,20\n", "20 10 0 score _ 20")

    def test_a_maximum_in_the_title_and_earlier_marks(self):
        roster = "id,Quiz (20 points)\n7001001,3\n7001002,10\n"
        self.expect(CLASS, roster, "20 10", "--column", "Quiz", says="1 of them replaces another mark")

    def test_statuses_in_other_words(self):
        statuses = [
            "Zur Bewertung abgegeben - 2 Stunden zu spät",
            "Zur Bewertung abgegeben",
            "Keine Abgabe - Verlängerung",
        ]
        rows = "".join(f"{7001001 + i},{status},\n" for i, status in enumerate(statuses))
        self.expect(CLASS, "id,Status,score\n" + rows, "90 50 _", "--late-penalty", "10")
        self.expect(
            CLASS, "id,Late submission,score\n7001001,Late,\n7001002,On time,\n", "90 50", "--late-penalty", "10"
        )
        self.refused(CLASS, "id;Bestwertung;score\n7001001;7,50;\n7001002;7,50;\n", "Bestwertung")


class Columns(ClassTest):
    def test_the_column_that_fits_best_is_used(self):
        self.expect(pair("1/", "2/") | work("3/", 25), TEAMS, "100 50 25")
        self.expect(pair("1/", "2/"), TEAMS.replace("id,", "No,"), "50 100 100")
        self.expect(pair("team 1/", "team 2/"), TEAMS, "50 100 100")
        self.expect(pair("1/", "2/"), TEAMS, "_ _ _", says="could be the work of any of these rows: 1 Sample One; 2")

    def test_titles_in_any_language(self):
        self.expect(CLASS, ROSTER.replace("id,name", "学号,姓名"), "100 50 0")
        self.expect(CLASS, ROSTER.replace("id,name,score", "학번(Student ID),성명(Name),점수(Score)"), "100 50 0")
        split = "Vorname;Nachname;score\nÁngel;García;\nÁngel;Muster;\nBeispiel;García;\n"
        self.expect(pair("GARCÍAÁNGEL/", "angel_muster/"), split, "100 50 0")

    def test_the_longest_match_wins_and_a_short_one_needs_company(self):
        self.expect(pair("c/cs-hw-sample/", "c/cs-hw-sample-two/"), LOGINS, "100 50 0")
        for stray in ("cs-hw-sample-three/", "cs-hw-sample3/"):
            files = pair("cs-hw-other/", "cs-hw-sample-two/") | work(stray, 25)
            self.expect(files, LOGINS, "_ 50 100", says="only partly matches the row of sample")

    def test_a_name_that_fits_two_rows_is_a_doubt(self):
        self.expect(pair("7001001 Sample Two/", "7001003 Sample Three/"), ROSTER, "_ _ 50")
        self.expect(pair("7001001_7001002/", "7001003/"), ROSTER, "_ _ 50")
        namesakes = ROSTER.replace("Two", "One")
        self.expect(pair("Sample One/", "Sample Three/"), namesakes, "_ _ 50")
        self.expect(pair("Sample One 7001002/", "Sample Three/"), namesakes, "0 100 50")

    def test_a_sites_own_numbers_are_not_the_rosters(self):
        folder = "{}-7001 - Sample {} - Sep 24, 2024 926 PM/".format
        self.expect(pair(folder(7001002, "One"), folder(7001001, "Two")), ROSTER, "100 50 0")
        self.expect(pair(folder(7001002, "One"), folder(7001001, "Two")), "id,score\n7001001,\n7001002,\n", "_ _")
        self.expect(pair(moodle("Sample One", 2), moodle("Sample Two", 1)), TEAMS, "100 50 0")
        self.expect(pair(moodle("Red", 1), moodle("Blue", 2)), TEAMS, "_ _ _")

    def test_moodle(self):
        german = 'ID,Vollständiger Name,Bestwertung,Bewertung\nTeilnehmer/in7,{},"10,00",\nTeilnehmer/in8,{},"10,00",\n'
        options = ["--column", "Bewertung", "--points", 10]
        self.expect(pair(moodle("Sample", 8), moodle("Sample", 7)), german.format("Sample", "Sample"), "5 10", *options)
        anonymous = pair(moodle("Teilnehmer_in", 7), moodle("Teilnehmer_in", 8))
        self.expect(anonymous, german.format("", ""), "10 5", *options)
        self.refused(anonymous, german.format("", ""), '"Bestwertung" holds 10,00.*--points', *options[:2])
        groups = "Identifier,Full name,Group,Grade\nParticipant 7,Sample One,R&D,\nParticipant 8,Sample Two,R&D,\n"
        self.expect(work(moodle("Ramp;D", 8), 50), groups, "50 50", says="R&D")

    def test_a_dry_run_names_the_rows(self):
        self.lay_out(pair("7001001/", "7001020/"), ROSTER)
        result = self.gridrun("check", "class", "--roster", "roster", "--dry-run", "--format", "csv")
        rows = {row["submitter"]: row["roster_row"] for row in csv_rows(result.stdout)}
        self.assertEqual(rows, {"7001001": "7001001 Sample One", "7001020": ""})
        self.assertIn("7001020: it matches no row of the roster, and the likeliest is 7001002", result.stderr)


class Zeros(ClassTest):
    def test_none_while_a_hand_in_may_be_missed(self):
        self.expect(
            pair("7001001/", "7001020/"), ROSTER, "100 _ _", says="no 0 is given to 7001002.*but 1 hand-in has no owner"
        )
        self.expect(work("", 50), ROSTER, "_ 50 _", "--submitter", 7001002, says="only one submitter")
        self.expect(CLASS, ROSTER, "_ 50 _", path="class/7001002")
        teams = "name,team,score\nSample One,red,\nSample Two,blue,\nSample Three,red,\nSample Four,green,\n"
        self.expect(pair("red_Sample One/", "blue_Sample Two/"), teams, "100 50 _ 0", says="teammate")

    def test_none_where_the_row_says_otherwise(self):
        statuses = ["Submitted for grading"] * 2 + ["No submission - Extension granted until Monday", "No submission"]
        roster = WORKSHEET + "".join(f"Participant {i},Sample {'ABCD'[i]},{s},10,\n" for i, s in enumerate(statuses))
        self.expect(work(moodle("Sample A", 0), 50), roster, "5 _ _ 0")
        german = roster.replace("Submitted for grading", "Zur Bewertung abgegeben")
        self.expect(work(moodle("Sample A", 0), 50), german, "5 _ _ 0")

    def test_words_are_kept(self):
        cells = ["EX", "면제", "Needs Grading", "-", "12", "Needs Grading", "-", "12", "?"]
        roster = "id,score\n" + "".join(f"700100{i},{cell}\n" for i, cell in enumerate(cells))
        files = {f"700100{i}.txt": one_file(50) for i in range(5)}
        self.expect(files, roster, "EX 면제 50 50 50 Needs Grading 0 12 ?")

    def test_rows_that_are_no_students(self):
        self.expect(CLASS, ROSTER + "합계,,\n,Average,\n", "100 50 0 _ _")
        roster = CANVAS.format(10, "") + '"Student, Test",9999,A,\n'
        self.expect(work("onesample_1001_50001_", 50), roster, "10 5 0")


class Shards(ClassTest):
    def save(self, name, *options, path="class"):
        self.write({name: self.gridrun("check", path, *options, "--format", "jsonl", status=None).stdout})

    def test_each_makes_the_whole_plan(self):
        self.lay_out(pair("A/7001001/", "A/7001002/"), ROSTER)
        for shard in (1, 2):
            self.save(f"saved/{shard}.jsonl", "--roster", "roster", "--shard", f"{shard}/2")
        whole = self.gridrun("check", "class", "--roster", "roster", "--format", "jsonl", status=1).stdout
        self.assertEqual(self.gridrun("report", "saved", "--format", "jsonl", status=1).stdout, whole)
        self.assertEqual(self.run_again(verb="report", path="saved"), ["100", "50", "0"])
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
        self.save("saved/2.jsonl", "--submitter", "onesample", path="again")
        self.assertEqual(self.run_again("--late-penalty", 20, verb="report", path="saved"), ["10", "8", "10"])
        self.assertEqual(self.run_again(verb="report", path="saved/2.jsonl"), ["10", "10"])

    def test_a_mark_that_lacks_a_record_is_withheld(self):
        self.lay_out(CLASS, ROSTER)
        records = self.records("check", "class", status=1)
        wrong, last = of_kind(records, "case")[-1], of_kind(records, "submitter")[-1]
        uncounted = [{key: one[key] for key in one if key != "cases" or one["kind"] == "end"} for one in records]
        for kept, marks in [
            (records[: records.index(wrong)], ["100", "", ""]),
            ([one for one in records if one != wrong], ["100", "", ""]),
            ([one for one in records if one != last], ["100", "", ""]),
            ([one for one in records if one.get("submitter") != "7001002"], ["100", "", ""]),
            (uncounted[: records.index(wrong)], ["100", "", ""]),
            ([one for one in uncounted if one != wrong], ["", "", ""]),
        ]:
            self.write({"a.jsonl": "".join(json.dumps(one, separators=",:") + "\n" for one in kept)})
            self.assertEqual((self.run_again(verb="report", path="a.jsonl"), self.result.returncode), (marks, 2))


class Rosters(ClassTest):
    def test_maximums(self):
        for written, marks in [('"1,000.00"', "500"), ('"1.000,00"', "500"), ('"10,00"', "5"), ("7.500", "3.75")]:
            self.expect(
                work("onesample_1001_50001_", 50), CANVAS.format(written, ""), f"{written.strip(chr(34))} {marks} 0"
            )
        blackboard = 'Username,"HW [Total Pts: 1,000 Score] |7001"\nsample,Needs Grading\n'
        self.expect(work("HW_sample_attempt_2026-09-01-10-00-00_", 50), blackboard, "500")
        self.refused(CLASS, "id;Maximum Grade;Grade\n7001001;1.000;\n", 'roster:2: the maximum is "1.000"')

    def test_what_is_not_filled_goes_back_as_it_came(self):
        roster = CANVAS.format(10, " EX ").replace(",A,", ',"=A1, ""b""\n c",')
        self.expect(work("twosample_1002_50001_", 50), roster, "10  EX  5")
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
        self.refused(CLASS, zipped({"xl/workbook.xml": "<a>"}), "roster: a damaged workbook")

    def test_faults_get_their_cause(self):
        rounded = "id,name,score\n2.02412E+11,Sample One,\n2.02412E+11,Sample Two,\n"
        self.expect(
            pair("202412000001/", "202412000002/"), rounded, "_ _", says=r"roster:2: 2\.02412E\+11 is an id that"
        )
        self.refused(CLASS, "Identifier,Full name,Grade,Scale\nParticipant 7,Sample One,,Good\n", "marked on a scale")


if __name__ == "__main__":
    unittest.main()
