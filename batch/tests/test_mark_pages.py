"""A class's pages show the cell that was written, and how it came about."""

import math
import random
import re
import unittest
import zipfile

from browser import PageTest
from classes import RIGHT, WRONG, ClassTest, far_santa, work
from support import DATA, SHARKS, of_kind

ROWS = """const titles = [...document.querySelectorAll('#submitters > table > thead th')].map((one) => one.textContent);
return [...document.querySelectorAll('#submitters > table > tbody > .row')].map(
    (row) => Object.fromEntries([...row.cells].map((cell, index) => [titles[index], cell.textContent])));"""
PAGES = ("--html", "a.html", "--feedback", "own")


class MarkPageTest(PageTest, ClassTest):
    def teachers_rows(self, **screen):
        self.open("a.html", **screen)
        return {row["Submitter"]: row for row in self.browser.execute_script(ROWS)}

    def assert_arithmetic(self):
        """The open page's line gives the score that it ends in, which is returned."""
        [line] = self.texts(".arithmetic")
        terms, score = re.sub(r"\(.*?\)", "", line).split("=")
        factors = [
            float(number) ** (-1 if sign == "÷" else 1) for sign, number in re.findall(r"([×÷]?) *([\d.]+)", terms)
        ]
        self.assertAlmostEqual(math.prod(factors), float(score), delta=0.051)
        return score.strip()


class Cells(MarkPageTest):
    def test_a_mark_that_did_not_go_up_is_not_shown_as_points_and_says_why(self):
        files = work("a/", 50) | work("b/", 75) | work("c/", 100) | work("d/", 0)
        self.expect(files, "name,score\na,EX\nb,40\nc,\nd,\n", "EX 40 100 _", *PAGES)
        rows = self.teachers_rows()
        self.assertEqual([row["Points"] for row in rows.values()], ["", "", "100", ""])
        self.assertEqual(
            [row["Gradebook"] for row in rows.values()], ["nothing written"] * 2 + ["written", "nothing written"]
        )
        for name, words in {"a": 'holds "EX"', "b": 'holds "40"; proposed: 75', "d": "the mark is 0"}.items():
            self.assertIn(words, rows[name]["To review"])
            self.assertIn(words, self.find("#needs").text)
        self.open("own/b.html")
        self.assertRegex(self.find("#standing").text, "^nothing has gone into the gradebook.*already holds")

    def test_a_comment_reaches_a_student_with_no_hand_in(self):
        self.lay_out(work("a/", 50), "name,score\na,\nb,\nc,\n")
        self.run_again()
        self.fill_in({"b": {"score": "70", "comment": "by mail"}, "c": {"score": "ok"}})
        self.assertEqual(self.run_again(*PAGES), ["50", "70", "0"])
        self.assertEqual(zipfile.ZipFile(self.folder / "up/feedback.zip").namelist(), ["a.html", "b.html"])
        self.open("own/b.html")
        self.assertEqual(self.texts(".comment, .own-score b"), ["70.0", "by mail"])

    def test_notes_have_room_among_many_columns(self):
        files = work("a/", 50) | work("b/", 50) | {"a/more.rar": "Rar!"}
        self.lay_out(files, "id,name,score\n20240001,a,\n20240002,b,EX\n20240003,c,\n")
        self.run_again(*PAGES)
        self.open("a.html", width=1280)
        script = "return [...document.querySelectorAll('.row > .prose:not(:empty)')].map((cell) => cell.clientWidth)"
        self.assertGreater(min(self.browser.execute_script(script)), 600)

    def test_a_hand_in_that_is_given_an_owner_or_is_a_teams_is_found_by_their_names_and_ids(self):
        roster = "id,name,team,score\n20240001,Sample One,red,\n20240002,Sample Two,red,\n20240003,Sample Three,blue,\n"
        self.lay_out(work("red/", 50) | work("stray/", 100), roster)
        self.run_again()
        self.fill_in({"stray": {"owner": "20240003"}})
        self.assertEqual(self.run_again(*PAGES), ["50", "50", "100"])
        for words, found in [("sample two", "red"), ("20240003", "stray")]:
            self.open("a.html")
            self.find("#submitters input").send_keys(words)
            self.assertEqual(self.texts("#submitters .opener"), [found])
        self.open("own/red.html")
        self.assertEqual(self.texts("#owners"), ["20240001 Sample One, 20240002 Sample Two"])

    def test_the_pages_and_grades_csv_agree_for_random_classes_with_decisions(self):
        chance = random.Random(1)
        for number in range(6):
            verb = "grade" if number == 5 else "check"
            names = [f"sample-{letter}" for letter in "abcdef"]
            present = chance.sample(names, 5)
            files = {}
            for name in present:
                files |= (
                    work(f"{name}/", chance.choice([0, 25, 50, 75, 100]))
                    if verb == "check"
                    else {f"{name}/a.py": chance.choice([RIGHT, RIGHT, WRONG])}
                )
            before = [chance.choice(["", "", "", "EX", "3.5"]) for _ in names]
            self.lay_out(files, "name,score\n" + "".join(f"{name},{cell}\n" for name, cell in zip(names, before)))
            options = ["--points", 7, "--late-penalty", 15] + ["--min-cases", 3] * (number in (1, 3))
            self.run_again(*options, verb=verb)
            decisions = [{"score": "ok"}, {"score": "60"}, {"score": "skip"}, {"late": "yes"}]
            self.fill_in({name: chance.choice(decisions) for name in chance.sample(present, 3)})
            cells = dict(zip(names, self.run_again(*options, *PAGES, verb=verb)))
            rows = self.teachers_rows()
            for name, old in zip(names, before):
                with self.subTest(number=number, name=name):
                    points = rows[name].get("Points", "")
                    self.assertEqual(cells[name], points or old)
                    if name not in present:
                        continue
                    self.open(f"own/{name}.html")
                    standing = "".join(self.texts("#standing"))
                    self.assertEqual("".join(re.findall(r"([\d.]+) of 7 points", standing)), points)
                    replaced = re.search(r"in place of the computed ([\d.]+)", standing)
                    self.assertEqual(self.assert_arithmetic(), replaced[1] if replaced else rows[name]["Score"])

    def test_a_focused_score_with_too_few_cases_is_one_line_of_arithmetic(self):
        options = ["--scoring=focused", "--min-cases=99", *PAGES]
        for one in of_kind(self.records("check", DATA / "strength", *options, status=None), "submitter"):
            self.open(f"own/{one['submitter']}.html")
            self.assertIn("÷ 99 (asked for)", self.find(".arithmetic").text)
            self.assertAlmostEqual(float(self.assert_arithmetic()), one["score"], delta=0.051)


class Totals(MarkPageTest):
    def test_copies_are_pairs_by_how_much_they_share(self):
        cases = {"a": [1, 9, 10], "b": [2, 3, 11], "c": [4, 12], "d": [5, 13], "y": range(1, 9), "z": range(1, 9)}
        self.download({f"{name}/{i}.in": far_santa(i) for name, numbers in cases.items() for i in numbers})
        self.gridrun("check", "class", *PAGES)
        self.assertTrue(self.teachers_rows()["z"]["Notes"].startswith("the same 8 of 8 cases as y; the same 2 of 8"))
        self.assertEqual(
            self.texts("#copies summary")[:2], ["y, z · the same 8 of 8 cases", "b, y · the same 2 of 8 cases"]
        )

    def test_mean_median_and_spread_have_one_definition(self):
        roster = "name,score\na,\nb,\nc,\nd,\ngone,\n"
        self.write({"decisions.csv": "submitter,score\nb,10\nd,skip\n", "roster": roster, "tests/1.in": SHARKS})
        decided = ["--roster=roster", "--decisions=decisions.csv", "--html=a.html"]
        self.download({f"{name}/a.py": RIGHT for name in "abcd"})
        self.gridrun("grade", "class", "--tests=tests", *decided, status=None)
        self.open("a.html")
        self.assertRegex(self.find("#mean").text, "^The mean is 70.0, and the median 100.0.* the 3 hand-ins")
        self.assertEqual("".join(self.texts("#spread .number")), "2000000010")

        self.write({"decisions.csv": "submitter,score\na,80\nb,10\nc,60\nd,skip\n"})
        self.download({f"{name}/1.in": SHARKS for name in "abcd"})
        self.assertIn("median is 60.0", self.gridrun("check", "class", "--strength", *decided).stdout)
        self.open("a.html")
        self.assertIn("median is 60.0", self.find("#baseline").text)
        self.assertIn("The mean is 50.0, and the median 60.0", self.find("#spread").text)
        self.assertEqual("".join(self.texts("#spread .number")), "0101000010")


class Looks(MarkPageTest):
    def test_one_failure_among_700_tests_is_seen_and_can_be_clicked(self):
        self.write({"tests/all.in": "".join(f"50 {turns} 1 1 1\n1 1\n1 50 50\n" for turns in range(1, 701))})
        answers = self.gridrun("solve", "tests/all.in").stdout.splitlines()
        self.download({"a/all.out": "\n".join(answers[:332] + ["0"] + answers[333:]) + "\n"})
        self.gridrun("grade", "class", "--tests=tests", "--html=a.html", status=1)
        self.open("a.html", width=1280)
        script = """const canvas = document.querySelector('canvas.results');
            const top = canvas.getContext('2d').getImageData(0, 0, canvas.width, 1).data;
            const drawn = top.filter((alpha, index) => index % 4 === 3 && alpha > 0);
            return drawn.length * canvas.clientWidth / canvas.width"""
        self.assertGreaterEqual(self.browser.execute_script(script), 2)

    def test_an_id_stays_on_one_line_beside_long_notes(self):
        files = {
            f"sample{letter}_{1004 + i}_7{i}{n}_{n}.in": far_santa(n) for i, letter in enumerate("ab") for n in (1, 2)
        }
        self.download(files | {f"samplea_1004_88{n}_{'a-long-name-' * 9}{n}.txt": "some prose" for n in range(3)})
        self.gridrun("check", "class", "--html=a.html", status=None)
        self.open("a.html", width=1280)
        script = """return [...document.querySelectorAll('.whole')].map((id) => {
            const range = document.createRange();
            range.selectNodeContents(id);
            return [id.textContent, range.getClientRects().length];
        })"""
        self.assertEqual(self.browser.execute_script(script), [["1004", 1], ["1005", 1]])

    def test_the_heat_maps_key_has_its_cells_own_colours(self):
        self.gridrun("check", DATA / "strength", "--scoring=focused", "--html=a.html", status=None)
        script = """return [...document.querySelectorAll('.swatch')].map((swatch) => {
            const cell = document.querySelector(`.heat td[title$=": ${swatch.parentNode.textContent.trim()}"]`);
            return [swatch, cell].map((one) => getComputedStyle(one).backgroundColor + getComputedStyle(one).opacity);
        })"""
        self.open("a.html", scheme="dark")
        swatches, cells = zip(*self.browser.execute_script(script))
        self.assertEqual((len(set(swatches)), swatches), (3, cells))

    def test_earned_points_in_korean(self):
        self.download(work("a/", 50) | work("b/", 100))
        text = self.gridrun("check", "class", "--points=10", "--lang=ko", "--html=a.html", status=1).stdout
        self.open("a.html")
        self.assertIn("득점", self.texts("#submitters th"))
        self.assertNotIn("배점", text + self.find("main").text)


class Feedback(MarkPageTest):
    def test_the_advice_fits_what_is_shown_and_an_exception_is_named_by_its_type(self):
        crash = "input()\nraise ValueError('first line\\nsecond line')\n"
        self.download({"a/a.py": WRONG, "b/mine.py": crash})
        self.write({"tests/1.in": SHARKS})
        for reveal, advice, exception in [
            (1, "smallest failed input", "ValueError: first line"),
            (0, "No input that", "ValueError"),
        ]:
            self.gridrun("grade", "class", "--tests=tests", *PAGES, "--reveal", reveal, status=1)
            self.open("own/a.html")
            self.assertIn(advice, self.find(".problems").text)
            self.open("own/b.html")
            self.assertIn(exception, self.find(".problems").text)
            self.assertIn("line 2", self.find(".problems").text)
            self.assertNotIn("second line", self.find(".problems").text)
            self.assertNotIn("main.py", self.find("main").text)

    def test_a_renamed_hand_in_has_one_page_and_no_other_file_is_removed(self):
        self.download(work("untitled/", 50) | work("b/", 100) | work("left/", 75))
        self.gridrun("check", "class", *PAGES, status=1)
        self.write({"own/index.html": "<p>The teacher's own"})
        self.download(work("a/", 50) | work("b/", 100))
        self.gridrun("check", "class/a", "--submitter=regrade", *PAGES, status=1)
        self.assertIn("untitled.html", self.tree("own"))
        self.assertIn("1 page from an earlier run", self.gridrun("check", "class", *PAGES, status=1).stderr)
        self.assertEqual(sorted(self.tree("own")), ["a.html", "b.html", "index.html", "left.html"])


if __name__ == "__main__":
    unittest.main()
