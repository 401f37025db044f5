"""The files on the page of `handout`: adding, keeping and saving them."""

import shutil
import unittest
import zipfile

from browser import PHONE, ActionChains
from classes import far_santa
from handouts import HandoutTest
from support import OFF_THE_BOARD, ONE_SANTA


class Files(HandoutTest):
    def test_a_real_drop_adds_files_and_folders_and_a_folder_again_is_as_it_is_now(self):
        self.hand_out()
        self.write({"a.in": ONE_SANTA, "own/1.in": far_santa(1), "own/deep/2.in": far_santa(2), "own/.git/HEAD": "x"})
        self.drop("a.in", "own")
        self.wait_for_files(["a.in", "own/1.in", "own/deep/2.in"])
        self.click("own/1.in")
        self.find("#claim").send_keys("1")
        (self.folder / "own/deep/2.in").unlink()
        self.drop("own")
        self.wait_for_files(["a.in", "own/1.in", "own/1.out"])
        self.assertIn("own/deep/2.in", self.find("#notices").text)
        (self.folder / "own/1.in").rename(self.folder / "own/3.in")
        self.find("#pick-folder").send_keys(str(self.folder / "own"))
        self.wait_for_files(["a.in", "own/3.in", "own/1.out"])

    def test_what_was_typed_and_saved_outlasts_its_folder_being_added_again(self):
        self.hand_out()
        self.write({"own/1.in": far_santa(1)})
        self.drop("own")
        self.wait_for_files(["own/1.in"])
        self.find("#claim").send_keys("1")
        self.save_all()
        self.open_page()
        self.write({"own/2.in": far_santa(2)})
        self.drop("own")
        self.wait_for_files(["own/1.in", "own/1.out", "own/2.in"])

    def test_a_large_file_outlasts_a_reload_or_the_page_says_that_it_will_not(self):
        self.hand_out()
        self.add({"1.in": far_santa(1) + "# a comment\n" * 9000})
        self.open_page()
        self.assertEqual((list(self.rows()), self.texts("#fault")), (["1.in"], [""]))
        self.add({f"{number}.in": far_santa(number) + "#" * 1_000_000 for number in range(2, 9)})
        self.assertIn("no room", self.find("#fault").text)

    def test_assignments_are_kept_apart_by_their_content_and_their_files_name(self):
        self.hand_out("--max-cases=3")
        self.type(ONE_SANTA)
        shutil.copy(self.folder / "page.html", self.folder / "week2.html")
        self.open_page(name="week2.html")
        self.assertEqual(self.typed(), "")
        for options, kept in [(["--max-cases=4"], ""), (["--max-cases=3", "--lang=ko"], ONE_SANTA)]:
            self.gridrun("handout", "--game=rudolph", "--out=page.html", *options)
            self.open_page()
            self.assertEqual(self.typed(), kept)

    def test_names_are_kept_and_what_is_saved_is_no_longer_unsaved(self):
        self.hand_out()
        inputs = {"input2.txt": OFF_THE_BOARD, "case1/input.txt": far_santa(1), "case2/input.txt": far_santa(2)}
        inputs |= {"input.3": far_santa(3), "input.4": far_santa(4), "예제.in": far_santa(5)}
        self.write(inputs)
        self.drop("input2.txt", "case1", "case2", "input.3", "input.4", "예제.in")
        self.wait_for_files(inputs)
        self.type(ONE_SANTA)
        self.assertEqual(self.save("Save the input", "input2.txt").read_text(), ONE_SANTA)
        for name in ("input.3", "input.4", "case1/input.txt", "case2/input.txt"):
            self.click(name)
            self.find("#claim").send_keys("1")
        self.assertEqual(self.texts("#unsaved"), ["4 not saved yet"])
        saved = self.save_all()
        self.assertLessEqual(set(inputs), set(zipfile.ZipFile(saved).namelist()))
        self.assertIsNone(zipfile.ZipFile(saved).testzip())
        verdicts = {name: case["verdict"] for name, case in self.cases("check", saved, "--submitter=a").items()}
        self.assertEqual(verdicts, dict.fromkeys(inputs, "AC") | {"input2.txt": "VALID", "예제.in": "VALID"})
        self.open_page()
        self.assertEqual((self.texts("#unsaved"), len(self.rows("files"))), ([""], 10))
        self.assertNotIn("so save it", self.find("#files").text)

    def test_a_paste_with_no_last_newline_is_saved_with_one(self):
        self.hand_out("--strict")
        self.type(ONE_SANTA[:-1])
        self.assertIn("It counts", self.find("#result").text)
        self.assertEqual(self.cases("check", self.save_all(), "--strict")["typed-1.in"]["verdict"], "VALID")

    def test_the_summary_is_in_view_after_adding_and_the_board_stays_still(self):
        self.hand_out("--min-cases=30", "--max-pieces=1", width=PHONE)
        self.write({f"own/{number}.in": ONE_SANTA.replace("4", str(number), 1) + "# mine\n" for number in range(1, 21)})
        self.drop("own")
        self.wait_until(lambda: len(self.rows()) == 20)
        self.assertEqual(len(self.in_view("#summary")), 1)
        board = self.find("#board canvas")
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'end'})", board)
        top = "return Math.round(arguments[0].getBoundingClientRect().top)"
        before, said = self.browser.execute_script(top, board), self.find("#result").text
        ActionChains(self.browser).move_to_element_with_offset(board, 100, -100).click().perform()
        self.assertNotEqual(self.find("#result").text, said)
        self.assertAlmostEqual(self.browser.execute_script(top, board), before, delta=1)


if __name__ == "__main__":
    unittest.main()
