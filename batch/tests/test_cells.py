"""Which cells --upload fills by itself, and what it must be told first."""

import shlex
import unittest
import zipfile

from classes import RIGHT, WRONG, ClassTest, far_santa, tarred, work
from support import DATA, SHARKS, csv_rows, of_kind, solution, zipped

ROSTER = "id,name,score\n7001001,Sample One,\n7001002,Sample Two,\n7001003,Sample Three,\n"
CLASS = work("7001001/", 100) | work("7001002/", 50)
MOODLE = work("Sample One_7_assignsubmission_file/", 100) | work("Sample Two_8_assignsubmission_file/", 50)
WORKSHEET = "Identifier,Full name,Status,Maximum Grade,Grade\n"
WORKSHEET += "Participant {},Sample One,{},10,\nParticipant 8,Sample Two,{},10,\n"
SUBMITTED = "Submitted for grading"


class Conditions(ClassTest):
    def test_any_other_cell_gets_a_row_and_an_ok_fills_it(self):
        cells = ["", "-", "Needs Grading", "50.0", "12", "EX", "", "", "12", "Needs Grading", "면제"]
        roster = "id,Status,score\n" + "".join(f"{7001000 + i},On time,{cell}\n" for i, cell in enumerate(cells))
        files = {name: text for i in range(7) for name, text in work(f"{7001000 + i}/", 0 if i == 6 else 50).items()}
        self.expect(files, roster, "50 50 50 50 12 EX _ _ 12 Needs Grading 면제")
        self.assertIn("from 7 submitters", self.result.stderr)
        self.assertIn("4 marks in", self.result.stderr)
        self.assertIn("1 excused or skipped; 3 with no hand-in; 1 that scores 0; 2 whose cell", self.result.stderr)
        self.assertIn("settle the 3 open rows", self.result.stderr)
        self.assertEqual(list(self.review()), [str(7001000 + i) for i in range(4, 10)])
        self.assertRegex(self.review()["7001004"]["reason"], 'holds "12".*Status.*"On time".*proposed: 50 of 100')

        self.fill_in({str(7001000 + i): {"score": "ok"} for i in (4, 5, 6)})
        self.assertEqual(self.run_again()[4:], ["50", "50", "0", "", "12", "Needs Grading", "면제"])
        self.assertIn("next: upload", self.result.stderr)
        self.fill_in({name: {"score": "ok"} for name in self.review()})
        self.assertEqual(self.run_again()[7:], ["0", "0", "0", "면제"])

    def test_each_member_of_a_team_has_a_cell_of_their_own(self):
        self.expect(work("red/", 50), "id,team,score\n7001001,red,\n7001002,red,EX\n", "50 EX")
        self.assertIn('the cell of 7001002 holds "EX"', self.review()["red"]["reason"])

    def test_an_absent_student_is_no_submitter(self):
        self.expect({"7001001/a.py": RIGHT}, ROSTER, "100 _ _", "--html", "a.html", verb="grade")
        self.assertIn("1 submission from 1 submitter: 1 AC; 2 students with no hand-in", self.result.stderr)

    def test_a_damaged_download_withholds_every_mark(self):
        self.expect(CLASS, ROSTER, "100 50 _")
        self.fill_in({"7001001": {"score": "90"}, "7001003": {"score": "ok"}})
        self.assertEqual(self.run_again(), ["90", "50", "0"])
        stored = zipped(CLASS, zipfile.ZIP_STORED)
        nested = zipped({"all.zip": stored, "more": "x" * 99}, zipfile.ZIP_STORED)
        self.write(
            {
                "whole.tar": tarred(CLASS, "w"),
                "between.tar": tarred(CLASS, "w")[:4096],
                "inside.tar": tarred(CLASS, "w")[:4700],
            }
        )
        self.write({"cut.zip": nested[: nested.index(b"xxx")], "flipped.zip": stored.replace(b"1 50 2", b"1 50 3")})
        self.write({"sections/a.tar": tarred(CLASS, "w")[:4096]})
        for path in ("between.tar", "inside.tar", "cut.zip", "flipped.zip", "sections"):
            self.assertEqual(self.run_again(path=path), ["", "", ""], path)
            self.assertRegex(self.result.stderr, "(?s)the download is damaged.*next: the download", path)
        self.assertEqual(self.run_again(path="whole.tar"), ["90", "50", "0"])

    def test_a_file_that_is_not_gridruns_is_kept(self):
        self.lay_out(CLASS, ROSTER)
        self.write({"up/grades.csv": "mine"})
        self.run_again()
        self.assertEqual((self.result.returncode, self.result.stdout, self.tree("up")), (2, "", {"grades.csv": "mine"}))

    def test_a_moodle_worksheet_must_fit_the_download(self):
        self.expect(MOODLE, WORKSHEET.format(7, "No submission - overdue", SUBMITTED), "_ 5", says="submitted nothing")
        self.expect(MOODLE, WORKSHEET.format(71, SUBMITTED, SUBMITTED), "_ 5")
        self.expect(MOODLE, WORKSHEET.format(71, SUBMITTED, SUBMITTED).replace("t 8", "t 81"), "_ _", says="two assign")

    def test_a_second_upload_to_moodle(self):
        self.expect(MOODLE, WORKSHEET.format(7, SUBMITTED, SUBMITTED), "10 5")
        self.assertNotIn("fresh", self.result.stderr)
        self.fill_in({"Sample Two": {"score": "80"}})
        self.assertEqual(self.run_again(), ["10", "8"])
        self.assertIn("export a fresh one", self.result.stderr)


class Unread(ClassTest):
    """What could be work and was not read sets `review`."""

    def expect_own(self, files, mark, *options, verb="check"):
        clean = work("7001002/", 100) if verb == "check" else {"7001002/main.py": RIGHT}
        own = {f"7001001/{name}": text for name, text in files.items()}
        self.expect(own | clean, ROSTER, f"{mark} 100 _", *options, verb=verb)
        self.assertEqual(mark == "_", "1 to review" in self.result.stderr, self.result.stderr)

    def test_the_rest_of_a_file_after_a_bad_case(self):
        good, bad = far_santa(9) + "=> 1\n", "6 4 2 3 1\n6 3\n1 4 7\n2 1 1\n"
        for rest, mark in [("", "50"), ("\n1 1\n", "50"), (far_santa(3), "_"), (bad, "_"), ("6 4 0 3 1\n6 3\n", "_")]:
            self.expect_own({"1.txt": good + bad + rest}, mark)
        self.expect_own({"1.txt": good + bad + SHARKS}, "_")
        self.expect_own({"1.txt": "3\n" + good + bad + "what?\n"}, "_")

    def test_one_bad_case_is_no_doubt(self):
        self.write({f"bad/{path.name}/1.in": path.read_bytes() for path in (DATA / "invalid").rglob("*.*")})
        rows = csv_rows(self.gridrun("check", "bad", "--format", "csv", status=1).stdout)
        self.assertGreater(len(rows), 10)
        self.assertEqual([row["submitter"] for row in rows if "rest of the file" in row["review"]], [])

    def test_a_line_of_digits_beside_a_case_with_no_claim(self):
        first, second = far_santa(1), far_santa(2)
        for text in (
            first + "> 1",
            first + "▶ 1",
            (first + "☞ 1").encode("cp949"),
            first + second + "#1 1\n#2 1",
            first + "> 2\n" + second,
        ):
            self.expect_own({"1.txt": text, "2.txt": far_santa(3) + "=> 1"}, "_")
        for text in (
            f"#1\n{first}=> 1\n#2\n{second}",
            f"2\n<4>\n{first}=> 1\n<5>\n{second}",
            f"{first}=> 1\n{second}입력 9",
        ):
            self.expect_own({"1.txt": text}, "50")

    def test_an_entry_that_cannot_be_read(self):
        damaged = zipped({"2.in": far_santa(2)}, zipfile.ZIP_STORED).replace(b"1 50 2", b"1 50 3")
        locked = bytearray(zipped({"2.in": far_santa(2)}))
        locked[6] = locked[locked.index(b"PK\1\2") + 8] = 1
        link = zipfile.ZipInfo("2.in")
        link.external_attr = 0o120777 << 16
        for archive in (
            damaged,
            bytes(locked),
            zipped({link: "1.in"}),
            zipped({"a" * 5000: ""}),
            zipped({"a/" * 70 + "2.in": ""}),
        ):
            self.expect_own(work("", 100) | {"more.zip": archive}, "_")
        self.expect_own({"main.py": RIGHT, "more.zip": zipped({"a" * 5000: ""})}, "_", verb="grade")

    def test_a_long_name_in_the_download_is_its_owners(self):
        self.lay_out({}, ROSTER)
        self.write({"a.zip": zipped(CLASS | {"7001001/" + "a" * 5000: far_santa(7)})})
        self.assertEqual(self.run_again(path="a.zip"), ["", "50", ""])

    def test_a_source_that_is_dropped_for_its_number(self):
        others = {"try_1021.py": WRONG, "try_1022.py": WRONG + "\n"}
        self.expect_own(others | {"main.py": RIGHT}, "_", verb="grade")
        self.expect_own(others | {"19237.py": RIGHT}, "100", verb="grade")

    def test_the_same_input_twice(self):
        self.expect_own(work("a/", 100) | work("b/", 100), "100")
        self.expect_own(work("a/", 100) | work("b/", 0), "_")
        self.expect_own(work("a/", 50) | work("b/", 100), "_")

    def test_a_case_of_another_game(self):
        files = work("", 100) | {"2.in": SHARKS + "8"}
        self.expect_own(files | work("more/", 100), "_")
        self.assertNotIn("review", self.gridrun("check", "class").stderr)
        self.expect_own(files, "_", "--game", "rudolph")

    def test_a_table_of_the_public_suites_answers(self):
        self.gridrun("gen", "shark", "--out", "suite")
        suite = self.tree("suite")
        inputs = [name for name in suite if name.endswith(".in")]
        rows = "".join(f'{{{sum(map(int, suite[name].split()))}, {int(suite[name[:-2] + "out"])}}},' for name in inputs)
        table = f"#include <cstdio>\nlong t[][2] = {{{rows}}}, s, n, a = -1;\n"
        table += 'int main() { while (scanf("%ld", &n) > 0) s += n;'
        table += 'for (auto r : t) if (r[0] == s) a = r[1]; printf("%ld", a); }'
        self.write({"class/honest/a.cpp": solution("shark"), "class/table/a.cpp": table})
        self.write({f"class/printed/{name}": text for name, text in suite.items() if name.endswith(".out")})
        for tests in (["--game", "shark"], ["--tests", "suite"]):
            records = self.records("grade", "class", *tests, "--cache", "cache", status=None)
            marks = {one["submitter"]: one for one in of_kind(records, "submission")}
            self.assertGreater(min(one["score"] for one in marks.values()), 90)
            self.assertEqual([name for name, one in marks.items() if "public" in one["review"]], ["printed", "table"])

    def test_a_linked_folder_of_tests_is_named(self):
        self.write({"tests/1.in": SHARKS, "hard/2.in": SHARKS, "a.py": RIGHT})
        (self.folder / "tests/hard").symlink_to("../hard")
        self.assertIn("tests/hard: a link", self.gridrun("grade", "a.py", "--tests", "tests", status=2).stderr)


class Policy(ClassTest):
    def refusal(self, roster, *options, verb="check", path="class"):
        self.lay_out(CLASS, roster)
        command = [verb, path, "--roster", "roster", "--upload", "up", *options]
        result = self.gridrun(*command, status=2)
        self.assertEqual((result.stdout, result.stderr.count("\n"), (self.folder / "up").exists()), ("", 1, False))
        return command, shlex.split(result.stderr.split("own values: ")[1])

    def test_one_message_has_all_the_options_ready_to_paste(self):
        command, options = self.refusal("id,Week 1,Sam's $week\n7001001,3,\n7001002,4,\n", "--game", "rudolph")
        self.assertEqual(
            options[:1] + options[5:],
            ["--strength", "--weight", "chain=3", "--max-cases", "5", "--column", "Sam's $week", "--points", "100"],
        )
        self.gridrun(*command, *options, status=1)

    def test_what_earns_marks(self):
        self.assertEqual(self.refusal(ROSTER, "--strength", "--points", 5)[1], ["--max-cases", "5"])
        self.assertIn("--strength", self.refusal(ROSTER, "--scoring", "count", "--points", 5)[1])
        self.write({"a.jsonl": self.gridrun("check", "class", "--format", "jsonl", status=1).stdout})
        self.assertIn("--strength", self.refusal(ROSTER, "--points", 5, verb="report", path="a.jsonl")[1])

    def test_the_maximum_is_not_searched_for(self):
        roster = 'id,Bestwertung,score\n7001001,"12,00",\n'
        self.assertEqual(self.refusal(roster, "--tests", "tests", verb="grade")[1], ["--points", "100"])

    def test_the_column(self):
        told = ["--require-answers", "--points", 100]
        named = "id,Week 1 (7001)\n7001001,\n"
        for roster, options in [
            (named, ["--title", "Week 2"]),
            (named, ["--column", "x"]),
            ("id,Quiz\n7001001,\n", []),
            ("id,Section\n7001001,A\n", ["--column", "x"]),
        ]:
            self.assertEqual(self.refusal(roster, *told, *options)[1][0], "--column")
        for roster, title, column in [
            (named, "week 1", "Week 1 (7001)"),
            ("id,score,Quiz\n7001001,,\n", "Quiz", "Quiz"),
            (ROSTER, "Quiz", "score"),
            ("id,name\n7001001,A\n", "Quiz", "points"),
        ]:
            self.lay_out(CLASS, roster)
            self.assertEqual((self.run_again("--title", title)[0], self.sheet("grades.csv")[0][-1]), ("100", column))

    def test_lateness(self):
        roster = "id,Late,Status,score\n7001001,{},Not late,\n7001002,{},late,\n".format
        penalty = ["--late-penalty", 20]
        self.expect(CLASS, roster("yes", "yes"), "100 50", *penalty, says="nothing says who was late")
        for cells in [("O", "X"), ("Yes", ""), ("○", "no"), ("TRUE", "0")]:
            self.expect(CLASS, roster(*cells), "80 50", *penalty, "--late-column", "late")
            self.assertNotIn("nothing says", self.result.stderr)
        self.refused(CLASS, roster("O", "2 days"), 'roster:3: .*"2 days"', "--late-column", "Late")
        self.refused(CLASS, ROSTER, "no one column is called", "--late-column", "Late")
        self.expect(
            MOODLE, WORKSHEET.format(7, SUBMITTED + " - 2 hours late", SUBMITTED + " - 1 day early"), "8 5", *penalty
        )

    def test_neither_a_repeat_nor_deleting_a_wrong_answer_raises_a_score(self):
        files = {
            "1.in": SHARKS,
            "1.out": "8",
            "2.in": (DATA / "corners/shark/winner-owns-scent.in").read_text(),
            "3.in": "4 2 1\n0\n",
        }
        wrong = files | {"2.out": "7"}
        for name, own in {"wrong": wrong, "deleted": files, "padded": wrong | {"0.in": SHARKS + "8"}}.items():
            self.write({f"class/{name}/{path}": text for path, text in own.items()})
        for scoring in (
            ["--require-answers"],
            ["--scoring", "valid"],
            ["--strength"],
            ["--scoring", "focused"],
            ["--strength", "--require-answers"],
        ):
            rows = csv_rows(
                self.gridrun("check", "class", *scoring, "--min-cases", 3, "--format", "csv", status=1).stdout
            )
            self.assertEqual(len({row["score"] for row in rows} - {"0.0"}), 1, (scoring, rows))
        rows = csv_rows(self.gridrun("check", "class", "--scoring", "valid", "--format", "csv", status=1).stdout)
        self.assertEqual(rows[0]["score"], "66.7")


if __name__ == "__main__":
    unittest.main()
