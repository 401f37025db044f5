"""The pages of `check` and `run`, in headless Chromium."""

import unittest

from browser import HOSTILE, WIDTHS, PageTest, Select
from support import DATA, OFF_THE_BOARD, ONE_SANTA, SHARKS, THREE_SANTAS, of_kind


class CheckPage(PageTest):
    def test_sorts_filters_and_opens(self):
        self.gridrun("check", DATA / "class", "--coverage", "--html", "a.html", status=1)
        self.open("a.html")
        self.assertEqual(self.texts(".opener"), ["sample-a", "sample-b", "sample-c", "예시-라"])
        self.click("Score")
        self.assertEqual(self.texts(".opener")[:2], ["sample-c", "sample-b"])
        Select(self.find("select")).select_by_visible_text("WA")
        self.assertEqual(self.texts(".opener"), ["sample-b"])
        self.click("sample-b")
        self.assertIn("Santa 2 scores 0, not 2", self.find(".opened").text)
        self.click("sample-b")
        self.assertEqual(self.texts(".opened"), [])
        Select(self.find("select")).select_by_index(0)
        self.find("input").send_keys("예제")
        self.assertEqual(self.texts(".opener"), ["예시-라"])
        self.assertEqual(self.texts(".heat tbody th")[:2], ["Everyone", "sample-a"])
        self.assertTrue(self.texts(".heat .level-0") and self.texts(".heat .level-1"))

    def test_every_score_and_verdict_is_in_view(self):
        self.write({f"class/{'long-name-' * 9}/1.in": ONE_SANTA + "answer: 7", "class/z/1.in": ONE_SANTA + "answer: 9"})
        self.gridrun("check", "class", "--coverage", "--html", "a.html", status=1)
        for width in WIDTHS:
            with self.opened_at(width, "a.html"):
                self.assertEqual(self.in_view("[data-title=Score]"), ["0.0", "100.0"])
                self.click("z")
                self.assertEqual(self.in_view(".opened .verdict"), ["AC"])

    def test_names_and_messages_stay_text(self):
        self.write({f"{HOSTILE}/1.in": SHARKS, f"{HOSTILE}/1.out": "</script>" + HOSTILE})
        self.gridrun("check", ".", "--coverage", "--html", "a.html", status=1)
        self.open("a.html")
        self.assertEqual(self.texts(".opener"), [HOSTILE])
        self.assertIn("claimed </script><img", self.find(".opened").text)
        self.assertEqual(self.texts("img"), [])

    def test_light_and_dark_and_korean(self):
        self.gridrun("check", DATA / "samples", "--html", "a.html", environment={"LC_ALL": "ko_KR.UTF-8"})
        backgrounds = []
        for scheme in ("light", "dark"):
            self.open("a.html", scheme)
            backgrounds.append(self.find("body").value_of_css_property("background-color"))
        self.assertEqual(backgrounds, ["rgba(255, 255, 255, 1)", "rgba(18, 22, 27, 1)"])
        self.assertEqual(self.texts("h1"), ["제출한 입력과 답"])

    def test_a_large_class_makes_no_more_elements_than_are_shown(self):
        self.write({f"class/s{i}/all.in": ONE_SANTA * (450 if i == 0 else 100) for i in range(300)})
        self.gridrun("check", "class", "--html", "a.html")
        self.open("a.html")
        self.assertEqual(len(self.texts("tbody tr")), 300)
        self.click("s0")
        self.click("Show 200 more")
        self.assertEqual(len(self.texts(".opened tbody tr")), 400)


class StrengthPages(PageTest):
    def test_the_teacher_sees_who_catches_what(self):
        records = self.records("check", DATA / "strength", "--strength", "--html", "a.html")
        self.open("a.html")
        caught = sum(submitter["strength"]["caught"] for submitter in of_kind(records, "submitter"))
        self.assertEqual(len(self.texts(".heat .level-3")), caught)
        self.assertEqual(self.texts(".spread .number")[0], "1")
        self.assertEqual(self.texts("#mistakes td.number")[0], "3/4")
        self.assertEqual(self.texts("#copies b"), ["sample-five-copies, sample-trivial"])

    def test_a_student_sees_their_own_work_alone(self):
        self.write(
            {"class/own/1.in": ONE_SANTA + "answer: 7", "class/own/2.in": THREE_SANTAS, "class/own/3.in": OFF_THE_BOARD}
        )
        self.write({"class/classmate/1.in": THREE_SANTAS})
        self.gridrun("check", "class", "--strength", "--feedback", "pages", status=1)
        self.assertNotIn("classmate", self.tree("pages")["own.html"])
        self.open("pages/own.html")
        wrong, invalid, _ = self.texts(".own-cases > li")
        self.assertIn("the answer is 9", wrong)
        self.assertIn("line 3: the column is 7", invalid)
        self.assertIn("Row 50 counts as off the board", "".join(self.texts("details li")))
        self.find(".own-cases summary").click()
        self.wait_for(".turn", ["Start"])


class RunPage(PageTest):
    def test_an_invalid_file_comes_first_under_labels_of_its_own(self):
        self.write({f"inputs/{i}.in": OFF_THE_BOARD if i == 900 else ONE_SANTA for i in range(1000)})
        self.gridrun("run", "inputs", "--html", "a.html", status=1)
        for width in WIDTHS:
            with self.opened_at(width, "a.html"):
                self.assertEqual(self.texts("h1") + self.texts("#summary"), ["Answers", "Answered: 999Invalid: 1"])
                self.assertRegex(self.in_view("#cases tbody tr")[0], "^900.*INVALID.*the column is 7")
                self.assertNotRegex(self.find("main").text, "Submitter|Score|claimed")


class Marks(PageTest):
    def test_what_needs_a_person_comes_first_and_a_student_sees_the_decision(self):
        files = {
            f"class/{name}/{file}": text
            for name in ("a", "b", "c", "stray")
            for file, text in (("1.in", SHARKS), ("a.py", "print(8)"))
        }
        self.write(
            files | {"class/a/more.rar": "x", "class/b/notes.pdf": "x", "t/1.in": SHARKS, "r.csv": "id\na\nb\nc\n"}
        )
        self.write({"d.csv": f'submitter,score,computed,late,comment\nb,50,,yes,"{HOSTILE}"\nc,ok,20,,\ngone,1,,,\n'})
        options = [
            "--roster",
            "r.csv",
            "--decisions",
            "d.csv",
            "--points",
            20,
            "--late-penalty",
            10,
            "--title",
            HOSTILE,
        ]
        for verb, width in zip((["check"], ["grade", "--tests", "t"]), WIDTHS):
            self.gridrun(*verb, "class", *options, "--html", "a.html", "--feedback", "own")
            with self.opened_at(width, "a.html"):
                self.assertTrue(self.texts("h1")[0].startswith(HOSTILE))
                self.assertEqual(self.texts("h1 + #needs b"), ["a: ", "stray: ", "c: "])
                self.assertEqual([text[-3:] for text in self.texts("#needs h3")], ["(1)", "(1)", "(2)"])
                self.assertEqual(self.texts("#submitters [data-title=Points]"), ["20", "9", "20", "20"])
                self.assertIn("costs 10% of the points", self.find("#submitters").text)
            with self.opened_at(width, "own/b.html"):
                self.assertEqual(self.texts(".own-score b") + self.texts(".comment"), ["50.0", HOSTILE])
                self.assertRegex(self.find("main").text, "(?s)9 of 20 points; .*10%.*not read\nb/notes.pdf")


class Warnings(PageTest):
    def test_the_pages_of_run_and_check_show_them(self):
        self.write({"in/a.in": ONE_SANTA, "in/b.in": "the answer is 9\n" + ONE_SANTA + "answer is 9\n"})
        for verb in ("run", "check"):
            warning = self.gridrun(verb, "in", "--html", "a.html").stderr.split("warning: ")[1].split("\n")[0]
            self.open("a.html")
            self.assertIn(warning, self.find("main").text)

    def test_gen_has_a_page(self):
        self.gridrun("gen", "rudolph", "--count", 3, "--out", "t", "--html", "a.html")
        self.open("a.html")
        self.assertEqual(self.texts(".row td:first-child"), ["001.in", "002.in", "003.in"])


if __name__ == "__main__":
    unittest.main()
