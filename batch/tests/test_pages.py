"""The pages of `check` and `grade`."""

import unittest

from browser import HOSTILE, PageTest
from selenium.webdriver.support.select import Select
from support import DATA, ONE_SANTA, SHARKS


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


if __name__ == "__main__":
    unittest.main()
