"""`hunt` and `replay`."""

import json
import re
import unittest

from support import (
    DATA,
    OFF_THE_BOARD,
    PROJECT,
    SHARKS,
    THREE_SANTAS,
    ProgramTest,
    mistakes_of,
    of_kind,
    slow_under_sanitizers,
    solution,
)

# These cannot show on a board of side 6 with 3 pieces.
NEED_MORE = {"infinity_100", "infinity_2500", "array_short", "no_bounds_check"}


def suspect_lines(found):
    return [found["sources"][0]["text"].split("\n")[suspect["line"] - 1] for suspect in found["suspects"]]


class Hunt(ProgramTest):
    def hunt(self, name, source, game, *options):
        self.write({name: source})
        (found,) = of_kind(self.records("hunt", name, "--game", game, *options, status=1), "counterexample")
        self.assertEqual(self.gridrun("solve", input=found["input"]).stdout.strip(), found["expected"])
        return found

    @slow_under_sanitizers
    def test_real_mistakes_are_found_and_shrunk(self):
        """bench/scripts/hunting.py hunts them all."""
        for game, pieces_at in [("rudolph", 2), ("shark", 1)]:
            for mistake in mistakes_of(game)[0][::6]:
                with self.subTest(mistake):
                    found = self.hunt("main.cpp", solution(game, mistake), game, "--seconds", 60)
                    header = [int(word) for word in found["input"].split("\n")[0].split()]
                    self.assertFalse(found["varies"])
                    self.assertEqual(header[0] <= 6 and header[pieces_at] <= 3, mistake not in NEED_MORE, header)
                    self.assertIn(found["like_mistake"], (mistake, None))

    def test_the_explanation_rests_on_evidence(self):
        self.write({"main.cpp": solution("rudolph", "chain_out")})
        saved = self.gridrun("hunt", "main.cpp", "--game=rudolph", "--out=found.in", "--format=jsonl", status=1).stdout
        (found,) = of_kind(map(json.loads, saved.splitlines()), "counterexample")
        self.assertEqual((found["like_mistake"], found["parting_turn"]), ("chain_out", 1))
        self.assertEqual([situation["name"] for situation in found["evidence"]], ["chain-out"])
        self.assertIn("makes(chain_out)", suspect_lines(found)[0])
        self.assertEqual((self.folder / "found.in").read_text(), found["input"])
        self.write({"a.jsonl": saved})
        for language, words in [("en", "(?s)known mistake.*in common.*Lines to look"), ("ko", "판 밖으로 밀려나 탈락")]:
            self.assertRegex(self.gridrun("report", "a.jsonl", "--lang", language, status=1).stdout, words)

    @slow_under_sanitizers
    def test_a_python_line_is_a_suspect_but_no_mistake_is_named_that_does_not_fit(self):
        source = (DATA / "edited/rudolph.py").read_text()
        found = self.hunt("a.py", source.replace("throw(santa, d,", "throw(santa, 2 * d,"), "rudolph", "--seconds", 60)
        self.assertIsNone(found["like_mistake"])
        self.assertIn("2 * d", "".join(suspect_lines(found)))

    @slow_under_sanitizers
    def test_without_sharp_evidence_it_says_that_it_cannot_tell(self):
        self.write({"a.c": 'int main() { puts("0"); }'})
        text = self.gridrun("hunt", "a.c", "--game", "shark", status=1).stdout
        self.assertIn("cannot tell", text)
        self.assertNotRegex(text, "known mistake:|in common|Lines to look")

    @slow_under_sanitizers
    def test_the_sanitizers_see_a_wrong_answer_too(self):
        source = 'int a[3], n;\nint main() {\n  scanf("%d", &n);\n  printf("x%d", a[n + 1]);\n}'
        found = self.hunt("a.c", source, "shark", "--no-sandbox")
        self.assertEqual(found["verdict"], "WA")
        self.assertRegex(found["trace"], r"\.c:4.*out of bounds")

    @slow_under_sanitizers
    def test_a_right_program_is_not_accused(self):
        for game in ("rudolph", "shark"):
            text = self.gridrun("hunt", DATA / f"solutions/{game}.cpp", "--game", game, "--seconds", 1).stdout
            self.assertRegex(text, r"\d+ inputs were tried.*does not prove")

    def test_a_crash_shows_its_line(self):
        source = 'int main() {\n  int n, *nowhere = 0;\n  scanf("%d", &n);\n  return *(volatile int*)nowhere;\n}'
        self.assertRegex(self.hunt("a.c", source, "shark")["trace"], r"^a.c:4.*\n +return \*\(volatile")
        self.assertRegex(self.hunt("a.py", "x = []\nx[1]", "shark")["trace"], r"(?s)line 2.*IndexError")

    @slow_under_sanitizers
    def test_a_crash_in_java_shows_its_line(self):
        source = "class A {\n  public static void main(String[] none) { none[0] = null; }\n}"
        self.assertRegex(self.hunt("A.java", source, "shark")["trace"], r"(?s)OutOfBounds.*A.java:2")

    def test_output_that_varies_is_reported_as_such(self):
        self.assertTrue(
            self.hunt("a.c", 'int main() { long x; getrandom(&x, 8, 0); printf("%ld", x); }', "shark")["varies"]
        )

    @slow_under_sanitizers
    def test_one_of_several_faults_is_explained(self):
        self.write({"main.cpp": solution("rudolph", "chain_out", "bounce_in_place")})
        self.write({"a.jsonl": self.gridrun("hunt", "main.cpp", "--game=rudolph", "--format=jsonl", status=1).stdout})
        (found,) = of_kind(self.records("report", "a.jsonl", status=1), "counterexample")
        self.assertIsNone(found["like_mistake"])
        named = found["possible_mistakes"][0]["name"]
        self.assertIn(named, ("chain_out", "bounce_in_place"))
        self.assertIn(named.replace("_", "-"), [situation["name"] for situation in found["evidence"]])
        text = self.gridrun("report", "a.jsonl", status=1).stdout
        self.assertIn("There may be more faults", text)
        self.assertNotIn("cannot tell", text)

    @slow_under_sanitizers
    def test_a_rare_crash_comes_after_a_common_wrong_answer(self):
        source = solution("rudolph", "stun_short").replace(
            "    charge();", "if (size == 3 && count == 1) __builtin_trap(); charge();"
        )
        self.assertIn("__builtin_trap", source)
        found = self.hunt("main.cpp", source, "rudolph")
        self.assertEqual([one["verdict"] for one in (found, *found["also"])], ["WA", "RE"])
        self.assertEqual(found["possible_mistakes"][0]["name"], "stun_short")
        self.assertEqual(found["also"][0]["replay_turn"], 1)

    @slow_under_sanitizers
    def test_the_other_judges_rule_is_the_whole_explanation(self):
        self.write({"main.cpp": solution("shark")})
        text = self.gridrun("hunt", "main.cpp", "--game=shark", "--judge=codetree", status=1).stdout
        self.assertIn("follows the other judge's rule", text)
        self.assertNotRegex(text, "cannot tell|known mistake")

    @slow_under_sanitizers
    def test_out_is_refused_before_the_search_unless_it_may_be_the_same_input(self):
        self.write({"right.cpp": solution("shark"), "a.c": 'int main() { puts("1"); }', "kept.in": "mine"})
        refused = self.gridrun("hunt", "right.cpp", "--game=shark", "--seconds=100000", "--out=kept.in", status=2)
        self.assertEqual((refused.stdout, (self.folder / "kept.in").read_text()), ("", "mine"))
        for _ in range(2):
            self.gridrun("hunt", "a.c", "--game=shark", "--out=found.in", status=1)

    def test_there_is_no_csv(self):
        self.write({"a.py": "print(1)"})
        self.assertIn("no csv", self.gridrun("hunt", "a.py", "--game", "shark", "--format", "csv", status=2).stderr)

    def test_a_program_that_does_not_build(self):
        self.write({"a.c": "int main() { oops }"})
        self.assertRegex(self.gridrun("hunt", "a.c", "--game", "shark", status=1).stdout, "(?s)CE.*oops")


class Replay(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write({"r.in": THREE_SANTAS, "s.in": SHARKS})

    def test_tells_a_turn_and_draws_it(self):
        self.write({"a.in": "3 1 2 1 1\n1 1\n1 1 2\n2 1 3\n"})
        text = self.gridrun("replay", "a.in", "--turn", 1).stdout
        self.assertIn(
            "Santa 1 is hit with power 1, and lands at (1, 3), on Santa 2, who is pushed off the board\n", text
        )
        self.assertRegex(text, r"\n +1 +\. +R +1\*\n")
        self.assertNotIn("Start", text)

    def test_a_mistake_shows_both_pieces_of_a_cell_and_its_result_is_not_called_right(self):
        text = self.gridrun("replay", DATA / "corners/rudolph/chain-out.in", "--mistake=chain_out", "--lang=ko").stdout
        self.assertRegex(text, r" 1\*\+2\b")
        self.assertIn("그대로 남음", text)
        self.assertNotRegex(text, "정답|chain_out")

    def test_an_option_that_is_given_twice_draws_a_warning(self):
        for verb in ("solve", "replay"):
            result = self.gridrun(verb, "r.in", "--mistake=stun_long", "--mistake=manhattan")
            self.assertRegex(result.stderr, "warning: --mistake .* only the last, manhattan")
        self.assertEqual(self.gridrun("solve", "r.in", "--mistake=manhattan", "--mistake=manhattan").stderr, "")

    def test_records_have_every_turn(self):
        turns = of_kind(self.records("replay", "s.in"), "turn")
        self.assertEqual([turn["turn"] for turn in turns], list(range(9)))
        self.assertEqual([piece["id"] for piece in turns[-1]["pieces"] if piece["at"]], [1])
        self.assertEqual(turns[-1]["events"][-1]["type"], "collision")

    def test_a_trace_is_compared_turn_by_turn(self):
        for name in ("r.in", "s.in"):
            trace = self.gridrun("replay", name, "--trace").stdout
            self.write({"same": "debug\n" + trace + "8\n", "cut": trace.splitlines()[0]})
            self.assertIn("agrees", self.gridrun("replay", name, "--against", "same").stdout)
            self.assertIn("2: the trace has no line", self.gridrun("replay", name, "--against", "cut", status=1).stdout)
        lines = self.gridrun("replay", "r.in", "--trace").stdout.splitlines()
        self.write({"wrong": f"{lines[0]}\n{lines[1]}0\n"})
        text = self.gridrun("replay", "r.in", "--against", "wrong", status=1).stdout
        self.assertRegex(text, r'(?s)Turn 2, Santa 3 .*"\d \d 50".*"\d \d 5".*Turn 2\n  Rudolph')

    def test_the_manuals_lines_print_a_trace(self):
        manual = (PROJECT / "docs/hunting.md").read_text()
        lines = dict(re.findall(r"```(cpp|java|python)\n(.*?)```", manual, re.DOTALL))
        state = (
            "int turn = 1, rudolphRow = 2, rudolphCol = 2, P = 2, row[] = {0, 1, 9}, col[] = row, score[] = {0, 2, 0};"
        )
        sources = {
            "a.c": f"int main() {{ {state.replace('col[] =', '*col =')} int out[] = {{0, 0, 1}};\n{lines['cpp']} }}",
            "b.java": f"class B {{ public static void main(String[] a) {{ {state}"
            f"boolean[] out = {{false, false, true}}; {lines['java']} }} }}",
            "c.py": "turn, rudolph_row, rudolph_col, P, score, out = 1, 2, 2, 2, [0, 2, 0], [0, 0, 1]\n"
            f"row = col = [0, 1, 9]\n{lines['python']}",
        }
        self.write({f"class/{name}": source for name, source in sources.items()})
        self.write({"tests/1.in": "3 1 2 1 1\n3 3\n1 2 2\n2 1 1\n"})
        printed = [
            test["got"] for test in of_kind(self.records("grade", "class", "--tests", "tests", status=1), "test")
        ]
        trace = self.gridrun("replay", "tests/1.in", "--trace").stdout
        self.assertEqual([text.split() for text in printed], [trace.split()] * 3)

    def test_saved_records_are_shown_again(self):
        for name in ("r.in", "s.in"):
            saved = self.gridrun("replay", name, "--format", "jsonl").stdout
            self.write({"a.jsonl": saved, "moved.jsonl": saved.replace('"row":1', '"row":99')})
            shown = self.gridrun("replay", name, "--html", "first.html").stdout
            self.assertEqual(self.gridrun("report", "a.jsonl", "--html", "again.html").stdout, shown)
            self.assertEqual((self.folder / "again.html").read_text(), (self.folder / "first.html").read_text())
            self.assertIn("moved.jsonl:2: a turn", self.gridrun("report", "moved.jsonl", status=2).stderr)

    def test_what_cannot_be_replayed(self):
        self.write({"bad.in": OFF_THE_BOARD, "two.in": SHARKS + THREE_SANTAS})
        self.assertIn("bad.in:3: ", self.gridrun("replay", "bad.in", status=1).stderr)
        for arguments in (["two.in"], ["two.in", "--case", 3], ["r.in", "--turn", 3], ["r.in", "--against", "s.in"]):
            self.gridrun("replay", *arguments, status=2)
        self.assertIn("a.zip: an archive", self.gridrun("replay", "a.zip", status=2).stderr)
        self.assertIn("Answer: 4 4 5", self.gridrun("replay", "two.in", "--case", 2).stdout)


if __name__ == "__main__":
    unittest.main()
