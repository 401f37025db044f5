"""`handout`, and editing an input on its page."""

import shutil
import subprocess
import unittest

from browser import HOSTILE, PHONE, WIDTHS, ActionChains, Keys
from classes import far_santa
from handouts import HandoutTest
from support import (
    DATA,
    GRIDRUN,
    OFF_THE_BOARD,
    ONE_SANTA,
    SANITIZED,
    SHARKS,
    THREE_SANTAS,
    ProgramTest,
    require_module,
)

CHAIN_OUT = (DATA / "corners/rudolph/chain-out.in").read_text()  # 2 0

# What a student might ask of the module in the browser's console, with settings of their own.
ASK_MODULE = """
const [text, claim, settings, done] = arguments;
Engine.load(pageData.module, {...pageData.settings, ...settings}).then((engine) => {
  const contents = [text, claim, '3'].map(bytesOf);
  const names = ['1.in', '1.out', '1.ans'];
  const files = contents.map(({length}, i) => ({name: names[i], size: length, sent: length}));
  const ask = (part) => engine.ask('practise', {exact: text, part, mistake: ''});
  done([Object.keys(engine.exports).sort(), ask('replay'), ask('mistakes'),
        engine.ask('check', {files: files.slice(0, 2), open: {file: '', index: 0}}, contents),
        engine.ask('check', {files, open: {file: '', index: 0}}, contents)]);
});
"""


class Assignment(HandoutTest):
    def test_without_practice_no_reply_of_the_module_depends_on_the_answer(self):
        self.hand_out(game="shark")
        right, wrong = (
            self.browser.execute_async_script(ASK_MODULE, SHARKS, claim, {"practice": True}) for claim in "87"
        )
        self.assertEqual(
            right[:3], [["_initialize", "answer_request", "make_room", "memory"], {"text": ""}, {"text": ""}]
        )
        self.assertEqual(str(right).replace("8", "7"), str(wrong))
        self.assertEqual(self.browser.execute_async_script(ASK_MODULE, SHARKS, "8", {"maxTurns": 2}), right)

    def test_typing_shows_the_board_or_marks_the_line_and_survives_a_reload(self):
        for width in WIDTHS:
            self.hand_out(width=width)
            self.type(OFF_THE_BOARD)
            self.assertIn("line 3: the column is 7", self.find("#result").text)
            self.assertEqual((self.texts("#result mark"), self.find("#board").is_displayed()), (["1 4 7"], False))
            self.type(ONE_SANTA)
            self.open_page(width)
            self.assertEqual((self.typed(), self.find("#board canvas").is_displayed()), (ONE_SANTA, True))
            self.assertEqual(
                self.browser.execute_script("return document.documentElement.scrollWidth <= innerWidth"), True
            )

    def test_it_says_which_inputs_will_count_and_gives_no_answer_away(self):
        settings = 'strength = true\ntitle = "Homework 3"\ngame = "rudolph"\n'
        settings += "max-cases = 4\nmax-pieces = 2\nrequire-answers = true\n"
        self.write({"a.toml": settings + 'given = ["given"]\nroster = "later.csv"\n', "given/1.in": THREE_SANTAS})
        self.hand_out("--assignment", "a.toml")
        self.assertIn("Homework 3", self.find("h1").text)
        self.assertIn("first 4 inputs", self.find("#conditions").text)
        large = THREE_SANTAS.replace("6 2", "6 3", 1)
        inputs = [ONE_SANTA, ONE_SANTA, THREE_SANTAS, large, CHAIN_OUT, ONE_SANTA.replace("6 4", "6 5", 1)]
        inputs.append(ONE_SANTA.replace("6 4", "6 1", 1))
        self.add(
            {**{f"{i}.in": text for i, text in enumerate(inputs, 1)}, "1.out": "9", "2.out": "9", "answer5.txt": "7 7"}
        )
        rows = self.rows()
        # A right claim and a wrong one look alike.
        self.assertEqual(
            [rows[name][:2] for name in ("1.in", "5.in")],
            [["valid, with a claimed answer", "It counts if that answer is right"]] * 2,
        )
        for name, words in [
            ("2.in", "repeats"),
            ("3.in", "handed out"),
            ("4.in", "too many"),
            ("6.in", "answer is missing"),
            ("7.in", "past the limit"),
        ]:
            self.assertEqual(rows[name][1], "It earns nothing")
            self.assertIn(words, " ".join(rows[name]))
        self.assertEqual(self.rows("files")["answer5.txt"][0], "an answer: for 5.in")
        self.click("5.in")
        self.assertNotIn("2 0", self.find("main").text)
        self.assertEqual(self.texts(".player, #caught"), [])

    def test_pieces_are_placed_by_clicking_and_by_keyboard_and_saved_in_the_exact_form(self):
        self.hand_out(width=PHONE)
        self.type("my case\n5, 3, 1, 2, 1  # small\n3 3\n1 1 1\nanswer: 4\n")
        board = self.find("#board canvas")
        self.browser.execute_script("arguments[0].scrollIntoView()", board)
        cell = board.size["width"] / 6.5

        def click(row, column):
            ActionChains(self.browser).move_to_element_with_offset(
                board, (column - 2.95) * cell, (row - 2.95) * cell
            ).click().perform()

        for row, column in [(2, 5), (3, 3), (4, 1), (1, 1)]:
            click(row, column)
        self.click("Take it off")
        self.assertEqual(self.typed(), "my case\n5 3 1 2 1\n4 1\n1 2 5\n# small\nanswer: 4\n")
        self.press(Keys.BACKSPACE + Keys.DELETE + "2" + Keys.TAB + "5" + Keys.ENTER)
        self.click("Take it off")
        self.assertIn("P is 0", self.find("#placing").text)
        self.click("Put it in the judge's exact form, without comments")
        self.assertEqual(self.save("Save the input", "typed-1.in").read_text(), "5 3 1 2 1\n4 1\n1 2 5\n")
        self.assertEqual(self.save("Save your answer", "typed-1.out").read_text(), "4\n")

    def test_a_shark_is_added_and_turned(self):
        self.hand_out(game="shark")
        self.click("Start from a small board")
        for _ in range(2):
            self.find("#column").send_keys(Keys.CONTROL + "a" + Keys.NULL + "3" + Keys.ENTER)
        self.click("Turn it")
        self.assertEqual(self.typed().split("\n")[:6], ["4 3 3", "1 0 3 0", "0 0 0 0", "0 0 2 0", "0 0 0 0", "1 1 2"])

    def test_what_it_cannot_read_is_refused_and_it_goes_on_working(self):
        self.hand_out()
        name = HOSTILE + ".in"
        self.add({"huge.in": b"1 " * 25_000_000, "binary.in": bytes(range(256)), "a.zip": "PK", name: ONE_SANTA})
        rows = self.rows("files") | self.rows()
        for file, words in [
            ("huge.in", "over 1 MiB"),
            ("binary.in", "NUL"),
            ("a.zip", "unpack it"),
            (name, "It counts"),
        ]:
            self.assertIn(words, " ".join(rows[file]))
        self.click("New input")
        self.press(THREE_SANTAS)
        self.assertIn("It counts", self.find("#result").text)

    def test_a_dropped_file_does_not_destroy_what_was_typed_under_its_name(self):
        self.hand_out()
        self.type(ONE_SANTA)
        self.find("#claim").send_keys("7")
        self.write({"typed-1.in": THREE_SANTAS})
        self.drop("typed-1.in")
        self.wait_until(lambda: self.typed() == THREE_SANTAS)
        self.assertEqual(
            (self.claim(), self.texts("#notices")), ("", ["What you typed as typed-1.in is now typed-2.in."])
        )
        self.click("typed-2.in")
        self.assertEqual((self.typed(), self.claim()), (ONE_SANTA, "7"))

    def test_the_answer_box_edits_the_paired_file_and_what_is_typed_goes_with_its_input(self):
        self.hand_out()
        self.add({"1.in": ONE_SANTA, "1.ans": "5", "2.in": THREE_SANTAS + "answer: 1 2 3\n"})
        self.assertEqual(self.claim(), "5")
        self.find("#claim").send_keys(Keys.BACKSPACE + "x" + Keys.BACKSPACE + "12")
        self.assertIn("the claimed answer is 12", self.rows()["1.in"][2])
        self.assertEqual(
            {name: "so save it" in row[0] for name, row in self.rows("files").items()},
            {"1.ans": True, "1.in": False, "2.in": False},
        )
        self.click("2.in")
        self.assertFalse(self.find("#claim").is_displayed())
        self.find("#files").find_element("xpath", ".//tr[td='1.in']//button[.='Remove']").click()
        self.browser.switch_to.alert.accept()
        self.assertEqual(list(self.rows("files")), ["2.in"])

    def test_a_claim_of_the_wrong_form_earns_nothing_and_the_answer_stays_hidden(self):
        self.hand_out("--require-answers")
        claims = ["4 4", "a b c", "1 1 1", "2 2 2"]
        inputs = [ONE_SANTA, THREE_SANTAS.replace("6", "7"), THREE_SANTAS, THREE_SANTAS]
        self.add({f"{i}.{end}": one[i] for end, one in (("in", inputs), ("out", claims)) for i in range(4)})
        rows = self.rows()
        nothing = "It earns nothing"
        self.assertEqual(
            [row[1] for row in rows.values()], [nothing, nothing, "It counts if that answer is right", nothing]
        )
        self.assertIn("is 3 numbers", rows["1.in"][2])
        self.assertIn("repeats an earlier case", rows["3.in"][2])
        self.assertNotIn("4 4 5", self.find("main").text)

    def test_two_tabs_follow_each_other(self):
        self.hand_out()
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        second = self.browser.current_window_handle
        self.open_page()
        self.type(ONE_SANTA)
        self.browser.switch_to.window(first)
        self.wait_until(lambda: self.typed() == ONE_SANTA)
        self.click("New input")
        self.press(THREE_SANTAS)
        self.browser.switch_to.window(second)
        self.wait_for_files(["typed-1.in", "typed-2.in"])
        self.assertEqual(self.typed(), ONE_SANTA)
        for tab in (first, second):
            self.browser.switch_to.window(tab)
            self.click("New input")
        self.press(far_santa(1))
        self.browser.close()
        self.browser.switch_to.window(first)
        self.wait_for_files(["typed-1.in", "typed-2.in", "typed-3.in"])
        self.assertEqual((self.typed(), self.texts("h2 bdi")), ("", ["typed-4.in"]))

    def test_a_folder_is_added_without_its_hidden_files(self):
        self.hand_out("--lang", "ko")
        self.write(
            {"own/in/1.txt": "예제\n".encode("cp949") + ONE_SANTA.encode(), "own/out/1.txt": "9", "own/.git/HEAD": "x"}
        )
        self.find("#pick-folder").send_keys(str(self.folder / "own"))
        self.wait_for("#files td:first-child", ["own/in/1.txt", "own/out/1.txt"])
        self.wait_until(lambda: self.typed() == "예제\n" + ONE_SANTA)
        self.find("summary").click()
        self.wait_until(lambda: "루돌프가 먼저 움직입니다" in self.find("details").text)


class Practice(HandoutTest):
    def test_shows_the_answer_plays_a_mistake_and_compares_a_trace(self):
        self.write({"a.in": CHAIN_OUT, "b.in": THREE_SANTAS})
        caught = self.cases("check", "a.in", "--strength")["a.in"]["catches"]
        first, second = self.gridrun("replay", "b.in", "--trace").stdout.splitlines()
        for width in WIDTHS:
            self.hand_out("--practice", width=width)
            self.type(CHAIN_OUT)
            self.wait_for("#caught button", caught)
            self.assertEqual(self.texts("#answer"), ["Answer: 2 0"])
            self.find("#caught").find_element("xpath", ".//button[.='chain_out']").send_keys(Keys.ENTER)
            self.press(Keys.END)
            self.assertEqual(self.texts("#answer"), ["The result by this wrong rule: 2 2"])
            self.assertIn("but stays in the game", self.find(".events").text)

            self.type(THREE_SANTAS)
            self.wait_for("#answer", ["Answer: 4 4 5"])
            self.find("#trace").send_keys(f"{first}\n{second}0\n")
            self.wait_until(lambda: self.find("#difference").text.startswith("Turn 2, Santa 3"))
            self.assertEqual(self.texts(".turn"), ["Turn 2"])
            self.find("#trace").send_keys(Keys.BACKSPACE * 2 + f"\n3{second[1:]}\n")
            self.wait_until(lambda: self.find("#difference").text.startswith("Turn 3: line 3"))
            self.assertLess((self.folder / "page.html").stat().st_size, 2_000_000)


class Command(ProgramTest):
    def test_a_gridrun_without_the_module_says_what_to_do(self):
        command = [shutil.copy(GRIDRUN, self.folder), "handout", "--game=shark", "--out=a.html", "--lang=en"]
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual((result.returncode, "./dev handout" in result.stderr), (2, True))

    def test_what_is_refused(self):
        self.write({"a.in": SHARKS})
        self.assertIn("--game", self.gridrun("handout", "--out=a.html", status=2).stderr)
        self.assertIn("was kept", self.gridrun("handout", "--game=shark", "--out=a.in", status=2).stderr)

    def test_an_assignment_that_check_refuses_is_refused_in_the_same_words(self):
        self.write({"class/a/1.in": SHARKS, "class/b/1.in": SHARKS, "roster.csv": "name\na\nb\n"})
        for keys in [
            "max-pieces = 3",
            "min-cases = 5\nmax-cases = 3",
            "strength = true\nscoring = 'valid'",
            "strength = true\n[check]\nweight = {nothing = 2}",
            "strength = true\nmax-pieces = 1",
            "strength = true\nroster = 'roster.csv'\npoints = 5\n[check]\nupload = 'up'",
        ]:
            self.write({"a.toml": f"game = 'shark'\n{keys}"})
            said = self.gridrun("check", "class", "--assignment=a.toml", status=2).stderr
            self.assertEqual(self.gridrun("handout", "--out=a.html", "--assignment=a.toml", status=2).stderr, said)
            self.assertFalse((self.folder / "a.html").exists())

    @unittest.skipIf(SANITIZED, "that build has no module")
    def test_the_page_follows_the_keys_under_check(self):
        require_module()
        self.write({"a.toml": "[check]\nmax-cases = 3\nout = 'best'\nstrength = true"})
        self.gridrun("handout", "--game=shark", "--out=a.html", "--assignment=a.toml")
        self.assertIn("Only your first 3 inputs count", (self.folder / "a.html").read_text())


if __name__ == "__main__":
    unittest.main()
