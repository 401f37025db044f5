"""The pages of `grade`, for the teacher and for each student, on a laptop and on a phone."""

import unittest

from browser import HOSTILE, WIDTHS, ActionChains, Keys, PageTest
from support import SHARKS, solution


def lone_santa(turns):
    """Far from Rudolph, he gets a point in each turn, so the answer is `turns`."""
    return f"50 {turns} 1 1 1\n1 1\n1 50 50\n"


def program(failing=(), otherwise="print(0)"):
    return f"turns = int(input().split()[1])\nif turns in {list(failing)}: {otherwise}\nelse: print(turns)"


class ClassTest(PageTest):
    def grade(self, programs, *options):
        self.write({f"tests/t{turns}.in": lone_santa(turns) for turns in range(1, 6)})
        self.write({f"class/{name}": text for name, text in programs.items()})
        self.gridrun("grade", "class", "--tests", "tests", "--html", "a.html", "--feedback", "own", *options, status=1)


class TeachersPage(ClassTest):
    def test_a_failed_cell_opens_its_own_test_and_so_does_the_keyboard(self):
        self.grade({"a.py": program([1, 4, 5]), "b.py": program()})
        for width in WIDTHS:
            with self.opened_at(width, "a.html"):
                strip = self.find("canvas.results")
                fourth_of_five = strip.size["width"] // 5
                ActionChains(self.browser).move_to_element_with_offset(strip, fourth_of_five, 0).click().perform()
                self.assertEqual(self.texts(".failure b") + self.texts(".input pre"), ["t4.in", lone_santa(4)])
                self.find(".opener").send_keys(Keys.TAB + Keys.DOWN)
                self.assertEqual(self.texts(".failure b"), ["t5.in"])

    def test_a_test_that_was_not_run_is_not_called_passed(self):
        self.grade({"a.py": program([1]), "b.py": program([2])}, "--stop-after", 1)
        self.open("a.html")
        self.click("t5.in")
        self.assertEqual(
            self.find("#tests .opened").text, "Not run for 2 of the programs, which --stop-after had stopped."
        )

    def test_what_a_click_opens_comes_into_view(self):
        self.write({f"class/s{number}/t1.out": "0" for number in range(40)})
        self.grade({})
        self.open("a.html")
        self.browser.execute_script("arguments[0].scrollIntoView(false)", self.find(".row:nth-child(30)"))
        self.find(".row:nth-child(30) .opener").click()
        self.assertEqual(self.in_view(".failure b"), ["t1.in"])

    def test_a_users_text_cannot_reverse_the_words_after_it(self):
        self.grade({"a\u202eb.py": "input()\nraise ValueError('x\\u202ey')", "c.py": program()})
        for name in ("a.html", *(f"own/{page}" for page in self.tree("own") if page != "c.html")):
            self.open(name)
            self.assertNotIn("\u202e", self.texts("main")[0])
            self.assertIn("x<U+202E>y", self.texts("main")[0])

    def test_the_class_has_totals(self):
        self.write({"tests/t6.in": "9 6 1 9 1\n1 1\n1 1 2\n"})
        self.grade({"a.py": program([2]), "b.py": program([2, 3]), "c.py": program()})
        for width in WIDTHS:
            with self.opened_at(width, "a.html"):
                self.click("The tests that most of the class fails")
                self.assertEqual(self.in_view("#tests .opener")[:3], ["t6.in", "t2.in", "t3.in"])
                self.assertEqual(self.in_view("#tests [data-title='Failed by']"), list("321000"))
                self.click("Failed by")
                self.assertEqual(self.texts("#tests .opener")[-1], "t6.in")
                self.click("t2.in")
                self.assertIn("WA a, b", self.find("#tests .opened").text)
                self.assertIn("rudolph-hits50050", "".join(self.texts("#situations tbody tr")))
                self.assertEqual(self.texts("#spread .number"), list("0101100000"))

    def test_earlier_attempts_are_folded_under_the_latest(self):
        self.grade({"a/2026-03-01/main.py": program([2]), "a/2026-03-02/main.py": program(), "b/main.py": program([1])})
        for width in WIDTHS:
            with self.opened_at(width, "a.html"):
                self.assertEqual(self.in_view("#submitters .verdict"), ["AC", "WA"])
                self.click("a")
                self.assertEqual(self.in_view(".opened summary"), ["Attempt 1 · WA · Score 80.0"])
                self.find(".opened summary").send_keys(Keys.ENTER)
                self.wait_for(".failure b", ["t2.in"])

    def test_the_first_difference_is_marked_and_in_view(self):
        self.write({"tests/1.in": "50 1 30 1 1\n1 1\n" + "".join(f"{i} 50 {i}\n" for i in range(1, 31))})
        self.write({"a.py": "print(*[1] * 27, 777, 1, 1, sep='\\n')"})
        self.gridrun("grade", "a.py", "--tests", "tests", "--html", "a.html", status=1)
        for width in WIDTHS:
            with self.opened_at(width, "a.html"):
                self.browser.execute_script("arguments[0].scrollIntoView()", self.find(".failure"))
                self.assertEqual(self.in_view(".output mark"), ["1", "777"])
                self.assertIn("number 28: expected 1, got 777", self.in_view(".difference")[0])

    def test_verdicts_and_scores_are_in_view_and_need_no_colour(self):
        self.grade({f"{'long-name-' * 9}.py": program([1], "[][0]"), "z.py": program([1, 2])})
        for width in WIDTHS:
            with self.opened_at(width, "a.html"):
                self.assertEqual(self.in_view("#submitters .verdict"), ["RE", "WA"])
                self.assertEqual(self.in_view("[data-title=Score]"), ["80.0", "60.0"])
        script = """return ['AC', 'WA', 'RE', 'TLE', 'MLE', 'OLE', 'MISSING', 'JE'].map((verdict) =>
            drawResults([verdict], 1).getContext('2d').getImageData(0, 0, 1, 5)
                .data.filter((_, i) => i % 4 === 3).join())"""
        self.assertEqual(len(set(self.browser.execute_script(script))), 8)

    def test_what_programs_print_stays_text_and_feedback_is_private(self):
        self.write({"tests/1.in": SHARKS, "class/broken.py": "print(", "class/right.py": "print(8)"})
        self.write({"class/wrong.c": f'int main() {{ puts("{HOSTILE}"); }}'})
        self.gridrun("grade", "class", "--tests", "tests", "--hunt", "--html", "a.html", "--feedback", "own", status=1)
        self.open("a.html")
        self.click("wrong")
        self.assertEqual([text.strip() for text in self.texts(".failure pre")], ["8", HOSTILE, SHARKS.strip()])
        self.click("broken")
        self.assertIn("SyntaxError", self.find(".opened").text)

        pages = self.tree("own")
        self.assertEqual(sorted(pages), ["broken.html", "right.html", "wrong.html"])
        self.assertEqual([name for name, text in pages.items() if "wrong.c" in text], ["wrong.html"])
        self.open("own/wrong.html")
        self.assertEqual((len(self.texts(".player")), self.texts("img")), (1, []))


class StudentsPage(ClassTest):
    def test_opens_with_what_to_fix_in_words(self):
        self.grade({"a.py": program([2], "\n  while True: pass")}, "--time-limit", 0.05)
        for width in WIDTHS:
            with self.opened_at(width, "own/a.html"):
                self.assertEqual(self.in_view(".own-score b"), ["80.0"])
                self.assertEqual(self.in_view(".problems b"), ["On 1 test, the program takes too long."])
                self.assertRegex("".join(self.in_view("p")), "loop that never ends.*0.5 s of processor time")
                self.assertNotIn("TLE", self.find("main").text)

    def test_only_the_smallest_failed_inputs_are_in_the_file(self):
        self.write({"tests/a-large.in": lone_santa(12)})
        for options, shown in [((), 3), (("--reveal", 5), 5), (("--reveal", 0), 0)]:
            # Neither its output nor its errors may carry a hidden input out.
            self.grade({"a.py": "header = input()\nprint(header)\nraise ValueError(header)"}, *options)
            text = self.tree("own")["a.html"]
            self.assertEqual([turns for turns in range(13) if f"50 {turns} 1 1" in text], list(range(1, shown + 1)))
            for width in WIDTHS:
                with self.opened_at(width, "own/a.html"):
                    self.assertEqual(self.texts(".input pre"), [lone_santa(turns + 1) for turns in range(shown)])
                    self.assertIn(f"not shown: {6 - shown}", self.find("main").text)


class Advice(ClassTest):
    def test_debugging_output_and_a_byte_order_mark_are_named_as_the_cause(self):
        right = "turns = input().split()[1]\n"
        sources = {
            "a.py": "print('debug')\nprint(turns)",
            "b.py": "print('answer:', turns)",
            "c.py": "print('\\ufeff' + turns)",
        }
        self.grade({name: right + source for name, source in sources.items()})
        for name, words in [("a", "for debugging"), ("b", "for debugging"), ("c", "byte-order mark")]:
            self.open(f"own/{name}.html")
            self.assertIn(words, self.find(".problems").text)
            self.assertNotIn("rule", self.find(".problems").text)
        self.assertIn("<U+FEFF>1", self.texts(".output"))

    def test_what_to_fix_first_leads_with_the_cause_that_the_hunt_found(self):
        self.write({"a.cpp": solution("rudolph", "chain_out")})
        self.gridrun("grade", "a.cpp", "--game", "rudolph", "--hunt", "--feedback", "own", status=1)
        self.open("own/a.html")
        self.assertRegex(
            self.find(".problems").text, "^Your program behaves like this known mistake: A Santa who is pushed off"
        )


if __name__ == "__main__":
    unittest.main()
