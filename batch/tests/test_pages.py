"""The pages, in headless Chromium."""

import unittest

from browser import HOSTILE, PageTest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.support.select import Select
from support import DATA, OFF_THE_BOARD, ONE_SANTA, SHARKS, THREE_SANTAS, of_kind, solution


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
        self.assertEqual(self.texts("#mistakes .number")[0], "3/4")
        self.assertEqual(self.texts("#copies b"), ["sample-five-copies, sample-trivial"])

    def test_a_student_sees_their_own_work_alone(self):
        self.write(
            {"class/own/1.in": ONE_SANTA + "answer: 7", "class/own/2.in": THREE_SANTAS, "class/own/3.in": OFF_THE_BOARD}
        )
        self.write({"class/classmate/1.in": THREE_SANTAS})
        self.gridrun("check", "class", "--strength", "--feedback", "pages", status=1)
        self.assertNotIn("classmate", self.tree("pages")["own.html"])
        self.open("pages/own.html")
        wrong, _, invalid = self.texts(".own-cases > li")
        self.assertIn("the answer is 9", wrong)
        self.assertIn("line 3: the column is 7", invalid)
        self.assertIn("Row 50 counts as off the board", "".join(self.texts("details li")))
        self.find(".own-cases summary").click()
        WebDriverWait(self.browser, 30).until(lambda _: self.texts(".turn") == ["Start"])


class GradePage(PageTest):
    def test_opens_into_failures_and_feedback_is_private(self):
        self.write({"tests/1.in": SHARKS, "class/broken.py": "print(", "class/right.py": "print(8)"})
        self.write({"class/wrong.c": f'int main() {{ puts("{HOSTILE}"); }}'})
        self.gridrun("grade", "class", "--tests", "tests", "--hunt", "--html", "a.html", "--feedback", "own", status=1)
        self.open("a.html")
        self.assertEqual(len(self.texts("canvas.results")), 2)
        self.click("wrong")
        self.assertEqual(self.texts(".failure pre"), [SHARKS, "8", HOSTILE])
        self.click("broken")
        self.assertIn("SyntaxError", self.find(".opened").text)

        pages = self.tree("own")
        self.assertEqual(sorted(pages), ["broken.html", "right.html", "wrong.html"])
        self.assertEqual([name for name, text in pages.items() if "wrong.c" in text], ["wrong.html"])
        self.open("own/wrong.html")
        self.assertEqual(self.texts(".turn"), ["Start"])


class ReplayPage(PageTest):
    def press(self, keys):
        ActionChains(self.browser).send_keys(keys).perform()
        return self.find(".turn").text

    def test_plays_steps_and_jumps_by_keyboard(self):
        self.gridrun("replay", DATA / "samples/rudolph-1.in", "--html", "a.html")
        turns = of_kind(self.records("replay", DATA / "samples/rudolph-1.in"), "turn")
        first_hit = next(t["turn"] for t in turns if any(e["type"][:3] in ("hit", "bou") for e in t["events"]))
        self.open("a.html")
        self.assertEqual(
            [self.press(key) for key in (Keys.RIGHT, Keys.LEFT, "n")], ["Turn 1", "Start", f"Turn {first_hit}"]
        )
        self.press(Keys.END + Keys.LEFT + " ")
        WebDriverWait(self.browser, 30).until(lambda _: self.texts(".scores b") == ["11", "4", "4", "11"])

    def test_the_largest_games_fit_and_show_what_the_records_hold(self):
        # 200 sharks, each shut in with one empty cell, of which none ever leaves.
        rows = "".join(" ".join(f"{10 * row + i} 0" for i in range(1, 11)) + "\n" for row in range(20))
        self.write({"a.in": "20 200 1000\n" + rows + "4 " * 200 + "\n" + "4 3 1 2\n" * 800})
        self.gridrun("replay", "a.in", "--trace", "--html", "a.html")
        self.assertLess((self.folder / "a.html").stat().st_size, 5_000_000)

        self.gridrun("replay", DATA / "samples/shark-2.in", "--html", "b.html")
        (turn,) = of_kind(self.records("replay", DATA / "samples/shark-2.in", "--turn", 20), "turn")
        self.open("b.html")
        script = "const player = new Player(pageData.replay); player.index = 20; return player.scents()"
        self.assertEqual(self.browser.execute_script(script), turn["scents"])
        self.open("a.html")
        self.assertEqual((self.press(Keys.END), len(self.texts(".events li"))), ("Second 1000", 200))

    def test_a_hunt_has_its_explanation_above_the_replay(self):
        self.write({"main.cpp": solution("rudolph", "chain_out")})
        self.gridrun("hunt", "main.cpp", "--game", "rudolph", "--html", "a.html", "--lang", "ko", status=1)
        self.open("a.html")
        self.assertIn("연쇄로 판 밖에", self.find(".explanation").text)
        self.assertEqual(self.texts(".explanation + .player .turn"), ["시작"])


if __name__ == "__main__":
    unittest.main()
