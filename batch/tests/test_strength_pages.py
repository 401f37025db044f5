"""The pages of `check --strength`, for the teacher and for each student."""

import re
import unittest

from browser import PHONE, PageTest
from support import DATA, ONE_SANTA, THREE_SANTAS

CHAIN_OUT = (DATA / "corners/rudolph/chain-out.in").read_text()  # 2 0
KEEPS_HIM = "A Santa who is pushed off the board stays in the game, in his old cell."


class StudentsPage(PageTest):
    def open_own(self, *options, status=0):
        self.gridrun("check", "c", "--feedback", "own", *options, status=status)
        self.open("own/a.html")

    def test_a_wrong_claim_is_told_what_it_would_have_caught(self):
        self.write({"c/a/1.in": CHAIN_OUT, "c/a/1.out": "9 9", "c/b/1.in": CHAIN_OUT})
        caught = len(self.cases("check", "c/b", "--strength")["1.in"]["catches"])
        self.open_own("--strength", "--require-answers", status=1)
        self.assertIn(f"earns nothing, but with the right answer it would catch {caught}", self.find("main").text)
        self.assertEqual(len(self.texts("#forfeited li")), caught)
        self.assertIn(KEEPS_HIM, self.texts("#forfeited li"))
        self.assertNotIn(KEEPS_HIM, self.texts("#missed li"))

    def test_the_counts_add_up_under_given(self):
        self.write({"c/a/1.in": CHAIN_OUT, "c/b/1.in": ONE_SANTA, "given/1.in": THREE_SANTAS})
        self.open_own("--strength", "--given", "given")
        text = self.find("main").text
        caught, catchable = map(int, re.search(r"catch (\d+) of (\d+)", text).groups())
        self.assertRegex(self.texts(".own-cases p")[1], f"catches {caught}$")
        self.assertEqual(len(self.texts("#missed li")), catchable - caught)

    def test_part_credit_is_listed_with_the_size_that_would_earn_more(self):
        self.write({"c/a/1.in": (DATA / "samples/rudolph-1.in").read_text(), "c/b/1.in": ONE_SANTA})
        self.open_own("--scoring", "focused")
        count = re.search(r"(\d+) earn only part credit, and a smaller input", self.find("main").text)[1]
        self.assertEqual(len(self.texts("#partial li")), int(count))
        self.assertRegex(self.texts("#partial li")[0], r"It earns [\d.]+%, at size \d+\. Size \d+ or less")


class TeachersPage(PageTest):
    def test_on_a_phone_the_heat_map_keeps_its_names_and_a_row_lists_its_misses(self):
        self.write(
            {"c/sample-a/1.in": ONE_SANTA, "c/sample-b/1.in": CHAIN_OUT, "r.csv": "name\nsample-a\nsample-b\nc\n"}
        )
        self.gridrun("check", "c", "--strength", "--roster", "r.csv", "--html", "a.html")
        with self.opened_at(PHONE, "a.html"):
            self.assertIn("random", self.find("#baseline").text)
            self.assertEqual(self.texts("#mistakes td.number")[0], "2/2")
            self.click("sample-a")
            self.assertIn(f"chain_out {KEEPS_HIM}", self.texts(".misses li"))
            self.browser.execute_script(
                "arguments[0].scrollIntoView(); arguments[0].parentNode.scrollLeft = 500", self.find(".heat")
            )
            self.assertEqual(self.in_view(".heat tbody th"), ["sample-a", "sample-b"])
            self.assertGreater(self.find(".heat tbody th").size["width"], 80)

    def test_in_korean_nothing_goes_by_an_english_name(self):
        self.write({"c/1/1.in": ONE_SANTA, "c/2/1.in": ONE_SANTA})
        options = ["--strength", "--coverage", "--lang", "ko", "--require-answers", "--html", "a.html"]
        printed = self.gridrun("check", "c", *options, status=1).stdout
        self.open("a.html")
        self.click("1")
        for text in (self.texts("main")[0], printed.replace("gridrun mistakes rudolph", "")):
            self.assertEqual(re.findall(r"rudolph|[a-z]+[_-][a-z]+|\(과\)", text), [])
            self.assertIn("연쇄로 탈락", text)


if __name__ == "__main__":
    unittest.main()
