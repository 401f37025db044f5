"""`handout`, and its page in the browser."""

import random
import shutil
import subprocess
import unittest

from browser import HOSTILE, PHONE, WIDTHS, PageTest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait
from support import DATA, GRIDRUN, OFF_THE_BOARD, ONE_SANTA, SHARKS, THREE_SANTAS, ProgramTest, of_kind

CHAIN_OUT = (DATA / "corners/rudolph/chain-out.in").read_text()  # 2 0

# Gives the module some files, as arrays of bytes by name, and returns what it makes of them.
CHECK_FILES = """
const [files, done] = arguments;
Engine.load(pageData.module, pageData.settings).then((engine) => {
  const own = new OwnFiles(engine, 'none');
  for (const [name, letters] of Object.entries(files)) {
    const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    own.byName.set(name, {bytes, size: bytes.length});
  }
  done(own.check({file: '', index: 0}));
});
"""


def mutated(text, chance):
    """With a slip, or saved in another way."""
    at = chance.randrange(len(text))
    scraps = [b"", b"0", b"9", b"-", b"x", b" ", b"\n", b"\r\n", b",", b"#", b"\0", b"\xff", b"99999999999", b"\n7\n"]
    scraps += ["답: 3\n".encode(), "정답".encode("cp949"), "\u00a0".encode(), b"\xed\xa0\x80"]
    slipped = text[:at] + chance.choice(scraps) + text[at + chance.randrange(2) :]
    return chance.choice([slipped] * 6 + [text[:at], text * 2, text.decode().encode("utf-16"), text + b"\n=> 4\n"])


class HandoutTest(PageTest):
    def hand_out(self, *options, game="rudolph", width=WIDTHS[0]):
        self.gridrun("handout", "--game", game, "--out", "page.html", *options)
        self.open_page(width)
        self.browser.execute_script("localStorage.clear()")
        self.open_page(width)

    def open_page(self, width=WIDTHS[0]):
        self.open("page.html", width=width)
        self.wait_until(lambda: self.texts("#result") not in ([], [""]))

    def wait_until(self, condition):
        WebDriverWait(self.browser, 30, poll_frequency=0.05).until(lambda _: condition())

    def type(self, text):
        self.find("#input").send_keys(Keys.CONTROL + "a" + Keys.NULL + text)

    def typed(self):
        return self.find("#input").get_property("value")

    def claim(self):
        return self.find("#claim").get_property("value")

    def add(self, files):
        self.write({f"own/{name}": content for name, content in files.items()})
        self.find("#pick-files").send_keys("\n".join(str(self.folder / "own" / name) for name in files))
        self.wait_until(lambda: set(files) <= set(self.texts("#files td:first-child")))

    def rows(self, table="cases"):
        script = (
            "return [...document.querySelectorAll(arguments[0])].map(row => [...row.cells].map(c => c.textContent))"
        )
        return {name: rest for name, *rest in self.browser.execute_script(script, f"#{table} .row")}


class Agreement(HandoutTest):
    def test_the_module_and_check_give_the_same_verdicts_lines_and_messages(self):
        chance = random.Random(1)
        for game, options in [
            ("rudolph", ["--lang=en"]),
            ("shark", ["--lang=ko"]),
            ("rudolph", ["--lang=en", "--strict"]),
        ]:
            folder = self.folder / "own"
            shutil.rmtree(folder, ignore_errors=True)
            for kind in ("saved", "invalid", "corners"):
                shutil.copytree(DATA / kind, folder / kind)
            self.gridrun("gen", game, "--out", "own/made", "--count", 50, "--seed", chance.randrange(1000))
            made = [path.read_bytes() for path in sorted(folder.glob("made/*.in"))]
            self.write(
                {
                    f"own/slips/{i}.{chance.choice(['in', 'txt'])}": mutated(chance.choice(made), chance)
                    for i in range(200)
                }
            )
            options += ["--max-cases=200", "--max-pieces=12", "--max-turns=300", "--given", DATA / "samples"]
            records = self.records("check", "own", "--submitter=a", "--strength", "--game", game, *options, status=1)
            self.hand_out("--practice", *options, game=game)
            files = {
                str(p.relative_to(folder)): p.read_bytes().decode("latin-1") for p in folder.rglob("*") if p.is_file()
            }
            page = self.browser.execute_async_script(CHECK_FILES, files)

            uses = [(use["path"], use["role"], use["reason"]) for use in of_kind(records, "file")]
            self.assertEqual([(use["file"], use["role"], use["reason"]) for use in page["files"]], uses)
            cases = of_kind(records, "case")
            self.assertEqual([row["name"] for row in page["cases"]], [case["name"] for case in cases])
            self.assertGreater(len({(case["verdict"], case.get("excluded")) for case in cases}), 5)
            for row, case in zip(page["cases"], cases):
                counts = case["verdict"] in ("AC", "VALID", "MISSING") and "excluded" not in case
                line = case["error"]["line"] if case["error"] else 0
                self.assertEqual([row["verdict"], row["line"], row["counts"]], [case["verdict"], line, counts], case)
                said = [one["message"] for one in [case["error"], *case.get("warnings", [])] if one]
                for words in said + case["notes"][: 0 if case["verdict"] == "WA" else None]:
                    self.assertIn(words, row["detail"], case["name"])


class Assignment(HandoutTest):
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
        settings = 'title = "Homework 3"\ngame = "rudolph"\nmax-cases = 4\nmax-pieces = 2\nrequire-answers = true\n'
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
        self.browser.execute_cdp_cmd(
            "Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(self.folder)}
        )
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
        self.click("Save the input")
        self.wait_until((self.folder / "typed-1.in").exists)
        self.assertEqual((self.folder / "typed-1.in").read_text(), "5 3 1 2 1\n4 1\n1 2 5\n")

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
        rows = self.rows()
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
        script = """const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([arguments[0]], 'typed-1.in'));
            document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));"""
        self.browser.execute_script(script, THREE_SANTAS)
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

    def test_two_tabs_keep_both_their_inputs(self):
        self.hand_out()
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        self.open_page()
        self.type(ONE_SANTA)
        self.browser.close()
        self.browser.switch_to.window(first)
        self.type(THREE_SANTAS)
        self.open_page()
        self.assertEqual(list(self.rows()), ["typed-1.in", "typed-2.in"])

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
            self.assertLess((self.folder / "page.html").stat().st_size, 2_000_000)


class Command(ProgramTest):
    def test_a_gridrun_without_the_module_says_what_to_do(self):
        command = [shutil.copy(GRIDRUN, self.folder), "handout", "--game=shark", "--out=a.html", "--lang=en"]
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual((result.returncode, "./dev handout" in result.stderr), (2, True))

    def test_what_is_refused_or_draws_a_warning(self):
        self.write({"a.in": SHARKS, "a.toml": "[check]\nmax-cases = 3\nout = 'best'"})
        self.assertIn("--game", self.gridrun("handout", "--out=a.html", status=2).stderr)
        self.assertIn("was kept", self.gridrun("handout", "--game=shark", "--out=a.in", status=2).stderr)
        warned = self.gridrun("handout", "--game=shark", "--out=a.html", "--assignment=a.toml", status=None)
        self.assertIn("a.toml:2: max-cases stands under [check]", warned.stderr)


if __name__ == "__main__":
    unittest.main()
