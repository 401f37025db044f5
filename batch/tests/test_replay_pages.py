"""The pages of `replay` and `hunt`, on a laptop and on a phone."""

import re
import unittest

from browser import PHONE, WIDTHS, Keys, PageTest
from support import DATA, SHARKS, THREE_SANTAS, of_kind, solution

# Notes the words and the lines that the board is drawn with, in the screen's pixels.
WATCH_BOARD = """
const canvas = document.querySelector('.stage canvas');
const pen = canvas.getContext('2d');
const scale = canvas.clientWidth / canvas.width;
const watch = (name, note) => {
  const draw = pen[name].bind(pen);
  pen[name] = (...values) => { note(...values); draw(...values); };
};
watch('clearRect', () => window.drawn = {words: {}, places: {}, lines: []});
watch('fillText', (text) => drawn.words[text] = scale * parseFloat(pen.font.match(/[\\d.]+px/)));
watch('fillText', (text, x, y) => drawn.places[text] = [x, y]);
watch('moveTo', (x, y) => drawn.lines.push([x, y]));
watch('lineTo', (x, y) => drawn.lines.at(-1)?.push(x, y));
"""
# Steps through the replay, and returns the sentences of every turn.
ALL_EVENTS = """
const turns = Number(document.querySelector('input[type=range]').max);
const [, , step] = document.querySelectorAll('.player button');
return Array.from({length: turns}, () => {
  step.click();
  return [...document.querySelectorAll('.events li')].map((item) => item.textContent);
}).flat();
"""


class ReplayTest(PageTest):
    def replay(self, text):
        self.write({"a.in": text})
        self.gridrun("replay", "a.in", "--html", "a.html")

    def turn_after(self, keys):
        self.press(keys)
        return self.find(".turn").text

    def drawn_after(self, keys):
        self.browser.execute_script(WATCH_BOARD)
        self.press(keys)
        return self.browser.execute_script("return drawn")


class Board(ReplayTest):
    def test_a_large_board_can_be_read_and_follows_the_action(self):
        self.replay("50 9 2 1 1\n40 40\n1 41 43\n2 3 3\n")
        for width in WIDTHS:
            with self.opened_at(width, "a.html"):
                words = self.drawn_after(Keys.RIGHT)["words"]
                self.assertGreaterEqual(words["R"], 12)
                self.assertEqual([name for name in ("1", "2", "40") if name in words], ["1", "40"])
                self.assertIn("2", self.drawn_after("-----")["words"])
                self.assertNotIn("R", self.drawn_after("++++++wwww")["words"])

    def test_a_flight_off_the_board_keeps_its_direction(self):
        self.replay("7 1 1 7 1\n3 2\n1 2 3\n")
        for width in WIDTHS:
            with self.opened_at(width, "a.html"):
                # Rudolph's arrow and the Santa's have three lines each, of which the first is the shaft.
                shafts = self.drawn_after(Keys.RIGHT)["lines"][::3]
                self.assertEqual([round((y1 - y0) / (x1 - x0), 6) for x0, y0, x1, y1 in shafts], [-1, -1])
                self.assertTrue(all(x1 > x0 for x0, _, x1, _ in shafts))

    def test_the_board_and_the_list_agree_on_who_is_stunned(self):
        self.replay("20 4 1 6 1\n1 1\n1 1 2\n")
        for width in WIDTHS:
            with self.opened_at(width, "a.html"):
                for stunned in (True, True, False):
                    on_board = "1*" in self.drawn_after(Keys.RIGHT)["words"]
                    told = ["stunned" in self.find(part).text for part in (".events", ".scores")]
                    self.assertEqual([on_board, *told], [stunned] * 3)

    def test_the_largest_games_fit_and_show_what_the_records_hold(self):
        # 200 sharks, each shut in with one empty cell, of which none ever leaves.
        rows = "".join(" ".join(f"{10 * row + i} 0" for i in range(1, 11)) + "\n" for row in range(20))
        self.replay("20 200 1000\n" + rows + "4 " * 200 + "\n" + "4 3 1 2\n" * 800)
        self.assertLess((self.folder / "a.html").stat().st_size, 5_000_000)
        self.open("a.html")
        self.assertEqual((self.turn_after(Keys.END), len(self.texts(".events li"))), ("Second 1000", 200))

        self.replay((DATA / "samples/shark-2.in").read_text())
        (turn,) = of_kind(self.records("replay", "a.in", "--turn", 20), "turn")
        self.open("a.html")
        script = "return scentsAt(unpackFrames(pageData.replay), 20, pageData.replay.size)"
        self.assertEqual(self.browser.execute_script(script), turn["scents"])

    def test_two_pieces_in_a_cell_are_both_seen(self):
        self.gridrun("replay", DATA / "corners/rudolph/chain-out.in", "--mistake=chain_out", "--html", "a.html")
        self.open("a.html")
        places = self.drawn_after(Keys.RIGHT)["places"]
        self.assertNotEqual(places["1*"], places["2"])
        self.assertIn("but stays in the game", self.find(".events").text)

    def test_a_zoomed_board_says_that_it_is_cropped(self):
        self.replay("50 9 2 1 1\n25 25\n1 41 43\n2 3 3\n")
        self.open("a.html")
        self.assertLessEqual(set("▴▾◂▸"), set(self.drawn_after(Keys.RIGHT)["words"]))
        self.assertRegex(self.find(".crop").text, r"rows \d+–\d+ and columns \d+–\d+ of the 50 × 50")
        self.assertEqual(set("▴▾◂▸") & set(self.drawn_after("-----")["words"]), set())
        self.assertEqual(self.texts(".crop"), [""])

    def test_the_judge_is_named_only_where_it_matters(self):
        for text, named in [(THREE_SANTAS, False), (SHARKS, True)]:
            self.replay(text)
            for width in WIDTHS:
                with self.opened_at(width, "a.html"):
                    self.assertEqual("baekjoon" in self.find("main").text.lower(), named)


class Controls(ReplayTest):
    def test_plays_steps_and_jumps_by_keyboard(self):
        self.replay((DATA / "samples/rudolph-1.in").read_text())
        turns = of_kind(self.records("replay", "a.in"), "turn")
        first_hit = next(t["turn"] for t in turns if any(e["type"][:3] in ("hit", "bou") for e in t["events"]))
        self.open("a.html")
        seen = [self.turn_after(key) for key in (Keys.RIGHT, Keys.LEFT, "n")]
        self.assertEqual(seen, ["Turn 1", "Start", f"Turn {first_hit}"])
        self.press(Keys.END + Keys.LEFT + " ")
        self.wait_for(".scores b", ["11", "4", "4", "11"])

    def test_space_plays_and_pauses_back_pauses_and_a_box_takes_a_turn(self):
        self.replay("50 1000 5 4 1\n26 26\n1 22 28\n2 23 25\n3 26 27\n4 25 26\n5 25 24\n")
        for width in WIDTHS:
            with self.opened_at(width, "a.html"):
                play = self.find(".player button")
                self.click("Step")
                self.press(" ")
                self.assertEqual(play.text, "Pause")
                self.press(" ")
                self.assertEqual(play.text, "Play")
                self.press(" ")
                self.click("Back")
                self.assertEqual(play.text, "Play")
                self.find("input[type=number]").send_keys(Keys.CONTROL + "a" + Keys.NULL + "700")
                self.assertEqual(self.texts(".turn"), ["Turn 700"])


class HuntPage(ReplayTest):
    def test_opens_at_the_failing_turn_with_an_input_to_copy_and_marked_lines(self):
        self.write({"main.cpp": solution("rudolph", "chain_out")})
        records = self.records("hunt", "main.cpp", "--game", "rudolph", "--html", "a.html", "--lang", "ko", status=1)
        (found,) = of_kind(records, "counterexample")
        for width in WIDTHS:
            with self.opened_at(width, "a.html"):
                self.assertEqual(re.findall(r"\d+", self.find(".turn").text), [str(found["parting_turn"])])
                self.assertIn("makes(chain_out)", "".join(self.texts(".source mark")))
                self.click("복사")
                self.browser.execute_script("document.body.append(document.createElement('textarea'))")
                self.find("textarea").send_keys(Keys.CONTROL + "v")
                self.assertEqual(self.find("textarea").get_property("value").strip(), found["input"].strip())

    def test_a_shark_page_has_the_source_a_caption_and_the_turn_that_goes_wrong(self):
        self.write({"main.cpp": solution("shark", "scent_short")})
        records = self.records("hunt", "main.cpp", "--game", "shark", "--html", "a.html", "--out", "a.in", status=1)
        right, wrong = (
            self.gridrun("replay", "a.in", "--trace", *rule).stdout.splitlines()
            for rule in ([], ["--mistake=scent_short"])
        )
        turn = next(number for number, (one, other) in enumerate(zip(right, wrong), 1) if one != other)
        self.assertEqual(of_kind(records, "counterexample")[0]["suspects"], [])
        self.open("a.html", width=PHONE)
        self.assertEqual(self.texts(".turn"), [f"Second {turn}"])
        self.assertIn("not how your program plays it", self.find(".caption").text)
        self.assertIn("#define MISTAKE scent_short", self.texts(".source .line"))

        # The replay is below the window, so Home is the page's.
        self.press(Keys.HOME)
        self.assertEqual(self.texts(".turn"), [f"Second {turn}"])
        self.browser.execute_script("arguments[0].scrollIntoView()", self.find(".player"))
        self.assertEqual(self.turn_after(Keys.HOME), "Start")

    def test_a_crash_opens_at_the_turn_of_the_crash(self):
        self.write(
            {"main.cpp": solution("rudolph").replace("    charge();", "if (turn == 3) __builtin_trap(); charge();")}
        )
        self.gridrun("hunt", "main.cpp", "--game", "rudolph", "--html", "a.html", status=1)
        self.open("a.html")
        self.assertEqual(self.texts(".turn"), ["Turn 3"])


class OnlyWhatIsSo(ReplayTest):
    def hunt(self, program, *options):
        records = self.records("hunt", program, "--game=rudolph", "--html=a.html", *options, status=1)
        self.open("a.html")
        return of_kind(records, "counterexample")[0]

    def test_a_hunt_opens_at_the_turn_in_which_the_mistake_first_shows(self):
        self.write({"wrong.cpp": solution("rudolph", "stun_short")})
        found = self.hunt("wrong.cpp")
        self.write({"a.in": found["input"]})
        right, wrong = (
            self.gridrun("replay", "a.in", "--trace", *more).stdout.splitlines()
            for more in ([], ["--mistake=stun_short"])
        )
        turn = next(turn for turn, (one, other) in enumerate(zip(right, wrong), 1) if one != other)
        self.assertEqual((found["like_mistake"], self.texts(".turn")), ("stun_short", [f"Turn {turn}"]))
        self.assertLess(turn, found["parting_turn"])

    def test_under_a_mistake_a_sentence_gives_no_reason(self):
        for game, mistake, language, untrue in [
            ("rudolph", "stun_only_by_rudolph", "en", "stunned"),
            ("rudolph", "no_second_choice", "en", "no nearer free cell"),
            ("rudolph", "bounce_by_c", "ko", "칸 튕겨"),
            ("shark", "own_scent_is_free", "en", "no free neighbour"),
            ("shark", "loser_scent_vanishes", "en", "no free neighbour"),
        ]:
            self.gridrun("gen", game, "--mistake", mistake, "--count=1", "--out", mistake)
            [path] = (self.folder / mistake).glob("*.in")
            text = self.gridrun("replay", path, "--mistake", mistake, "--lang", language, "--html=a.html").stdout
            self.open("a.html")
            told = self.browser.execute_script(ALL_EVENTS)
            self.assertNotIn(untrue, " ".join(told))
            self.assertGreater(len(told), 1)
            self.assertEqual([sentence for sentence in told if f"  {sentence}\n" not in text], [])

    def test_a_trace_with_more_turns_than_the_game_differs_at_the_first_too_many(self):
        self.write({"a.in": THREE_SANTAS})
        trace = self.gridrun("replay", "a.in", "--trace").stdout
        last = trace.splitlines()[-1]
        self.write({"trace": f"{trace}3{last[1:]}\n4{last[1:]}\n"})
        said = self.gridrun("replay", "a.in", "--against=trace", "--html=a.html", status=1).stdout
        self.assertTrue(said.startswith("Turn 3: line 3 of the trace is for it, but the game has ended"), said)
        self.open("a.html")
        self.assertEqual((self.texts(".explanation h2")[0], self.texts(".turn")), (said.splitlines()[0], ["Turn 2"]))

    def test_a_crash_names_the_learners_own_files_and_marks_its_line(self):
        header = "inline int at(int index) {\n  int* nothing = nullptr;\n  return nothing[index];\n}\n"
        start = '#include <cstdio>\n#include "board.h"\nint main() { int n; scanf("%d", &n); printf("%d", at(n)); }\n'
        self.write(
            {
                "two/solve.cpp": start,
                "two/board.h": header,
                "my try.py": "def f(n):\n    return n // 0\nf(int(input().split()[0]))\n",
            }
        )
        self.write({"alone.cpp": start.replace('#include "board.h"\n', header)})
        for program, place, sources, line in [
            ("two", "board.h:3", 2, "return nothing[index];"),
            ("alone.cpp", "alone.cpp:4", 1, "return nothing[index];"),
            ("my try.py", 'File "my try.py", line 2', 1, "return n // 0"),
        ]:
            trace = self.hunt(program, "--seconds=1")["trace"]
            self.assertIn(place, trace)
            self.assertNotRegex(trace, r"main\.(cpp|py)")
            self.assertEqual(len(self.texts(".source")), sources)
            self.assertEqual([marked.strip() for marked in self.texts(".source mark")], [line])


if __name__ == "__main__":
    unittest.main()
