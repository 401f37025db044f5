"""`check --strength`, and the options that keep its marks from being gamed."""

import json
import unittest

from support import (
    DATA,
    OFF_THE_BOARD,
    ONE_SANTA,
    SHARKS,
    THREE_SANTAS,
    ProgramTest,
    csv_rows,
    of_kind,
    slow_under_sanitizers,
    solution,
)

CLASS = DATA / "strength"
CHAIN_OUT = (DATA / "corners/rudolph/chain-out.in").read_text()  # 2 0
STEP_TIE = (DATA / "corners/rudolph/step-tie.in").read_text()
REORDERED = "6 2 3 3 2\n1 1\n3 1 2\n2 1 4\n1 2 3\n"  # THREE_SANTAS


class StrengthTest(ProgramTest):
    def marks(self, *arguments, status=0):
        rows = csv_rows(self.gridrun("check", *arguments, "--format", "csv", status=status).stdout)
        return {row["submitter"]: row for row in rows}

    def scores(self, *arguments, status=0):
        return {name: float(row["score"]) for name, row in self.marks(*arguments, status=status).items()}

    def caught_by(self, text, game="rudolph"):
        """Found the slow way, with a process for each mistake."""
        right = self.gridrun("solve", input=text).stdout
        names = [mistake["name"] for mistake in of_kind(self.records("mistakes", game), "mistake")]
        return [name for name in names if self.gridrun("solve", "--mistake", name, input=text).stdout != right]


class Scores(StrengthTest):
    def test_the_sample_class_is_ordered_as_a_teacher_would(self):
        scores = self.scores(CLASS, "--strength")
        self.assertEqual(scores["sample-suite"], 100)
        self.assertTrue(100 > scores["sample-thoughtful"] > 4 * scores["sample-trivial"] > 0, scores)
        self.assertEqual(scores["sample-trivial"], scores["sample-five-copies"])
        self.assertEqual(set(self.scores(CLASS).values()), {100})

    @slow_under_sanitizers
    def test_the_score_is_the_share_of_mistakes_that_change_an_answer(self):
        self.write({"a/1.in": CHAIN_OUT, "a/2.in": THREE_SANTAS, "b/1.in": ONE_SANTA})
        first, second = self.caught_by(CHAIN_OUT), self.caught_by(THREE_SANTAS)
        self.assertEqual(self.cases("check", ".", "--strength")["a/1.in"]["catches"], first)
        caught, catchable = len({*first, *second}), len(self.gridrun("mistakes", "rudolph").stdout.splitlines())
        row = self.marks(".", "--strength")["a"]
        self.assertEqual(
            [row["caught"], row["catchable"], row["score"]],
            [str(caught), str(catchable), f"{100 * caught / catchable:.1f}"],
        )

    def test_only_good_cases_of_the_game_catch_anything(self):
        self.write({"wrong/1.in": CHAIN_OUT, "wrong/1.out": "9 9", "invalid/1.in": OFF_THE_BOARD})
        self.write({"other/1.in": SHARKS, "right/1.in": CHAIN_OUT, "right/1.out": "2 0"})
        for options, catching in [([], ["right", "wrong"]), (["--require-answers"], ["right"])]:
            scores = self.scores(".", "--strength", *options, status=1)
            self.assertEqual([name for name, score in scores.items() if score > 0], catching)

    def test_a_tie_between_the_games_is_not_guessed(self):
        self.write({"a/1.in": SHARKS, "b/1.in": ONE_SANTA})
        self.assertIn("--game", self.gridrun("check", ".", "--strength", status=2).stderr)

    def test_max_cases_counts_the_first_and_duplicates_use_no_slot(self):
        self.write({"dump/1.in": ONE_SANTA, "dump/2.in": ONE_SANTA, "dump/3.in": OFF_THE_BOARD})
        self.write({"dump/4.in": THREE_SANTAS, "dump/10.in": CHAIN_OUT, "two/1.in": ONE_SANTA + THREE_SANTAS})
        arguments = [".", "--strength", "--max-cases", 3]
        excluded = {name: case.get("excluded") for name, case in self.cases("check", *arguments, status=1).items()}
        self.assertEqual(
            {k: v for k, v in excluded.items() if v}, {"dump/2.in": "duplicate", "dump/10.in": "over-limit"}
        )
        scores = self.scores(*arguments, status=1)
        self.assertEqual(scores["dump"], scores["two"])

    def test_min_cases_shrinks_a_score_with_or_without_strength(self):
        self.write({"copies/1.in": ONE_SANTA * 4, "four/1.in": ONE_SANTA + THREE_SANTAS + CHAIN_OUT + STEP_TIE})
        self.assertEqual(self.scores(".", "--min-cases", 4), {"copies": 25, "four": 100})
        whole, shrunk = self.scores(".", "--strength"), self.scores(".", "--strength", "--min-cases", 4)
        self.assertAlmostEqual(shrunk["copies"], whole["copies"] / 4, delta=0.1)
        self.assertEqual(shrunk["four"], whole["four"])

    def test_a_large_case_catches_nothing_and_what_needs_one_is_not_catchable(self):
        self.write({"a/1.in": THREE_SANTAS, "b/1.in": ONE_SANTA})
        unbounded = self.marks(".", "--strength")
        for bound, excluded, kept in [(["--max-pieces", 2], "a", "b"), (["--max-turns", 2], "b", "a")]:
            marks = self.marks(".", "--strength", *bound)
            self.assertEqual(marks[excluded]["caught"], "0")
            self.assertEqual(marks[kept]["caught"], unbounded[kept]["caught"])
            self.assertLess(int(marks[kept]["catchable"]), int(unbounded[kept]["catchable"]))

    @slow_under_sanitizers
    def test_given_inputs_earn_nothing_and_are_no_copies(self):
        self.write({"given/1.in": THREE_SANTAS, "c/a/1.in": THREE_SANTAS, "c/b/1.in": REORDERED})
        self.write({"c/b/2.in": CHAIN_OUT, "c/c/1.in": THREE_SANTAS})
        records = self.records("check", "c", "--strength", "--given", "given")
        self.assertEqual(of_kind(records, "copies"), [])
        given = set(self.caught_by(THREE_SANTAS))
        strengths = [submitter["strength"] for submitter in of_kind(records, "submitter")]
        new = set(self.caught_by(CHAIN_OUT) + self.caught_by(REORDERED)) - given
        self.assertEqual([one["caught"] for one in strengths], [0, len(new), 0])
        self.assertEqual(strengths[0]["catchable"], len(of_kind(records, "mistake")) - len(given))
        self.assertIn("left to catch", self.gridrun("check", "c", "--strength", "--given", CLASS, status=2).stderr)


class Copies(StrengthTest):
    def test_near_copies_say_what_differs(self):
        self.write({"a/1.in": THREE_SANTAS, "b/1.in": REORDERED, "c/1.in": CHAIN_OUT})
        self.write({"d/1.in": SHARKS, "e/1.in": SHARKS.replace("\n", "0\n", 1)})
        records = self.records("check", ".")
        similar = {case["name"]: case["similar_to"] for case in of_kind(records, "case")}
        self.assertEqual([similar[name] for name in ("a/1.in", "c/1.in", "e/1.in")], [["b/1.in"], [], ["d/1.in"]])
        groups = [(group["submitters"], group["cases"][0]["difference"]) for group in of_kind(records, "copies")]
        self.assertEqual(groups, [(["a", "b"], "the order of the Santas' lines"), (["d", "e"], "k")])

    def test_a_group_is_reported_once(self):
        self.write({f"s{i}/1.in": ONE_SANTA + CHAIN_OUT for i in range(30)})
        (group,) = of_kind(self.records("check", "."), "copies")
        self.assertEqual((len(group["submitters"]), len(group["cases"])), (30, 2))
        self.assertEqual(self.marks(".")["s0"]["notes"], "the same 2 cases as s1, s2, s3, 26 more")


class Results(StrengthTest):
    def test_threads_and_shards_do_not_change_them(self):
        command = ["check", CLASS, "--strength", "--game", "rudolph", "--max-cases", 40, "--min-cases", 2]
        for shard in (1, 2, 3):
            self.write(
                {f"saved/{shard}.jsonl": self.gridrun(*command, "--shard", f"{shard}/3", "--format", "jsonl").stdout}
            )
        for form in ("text", "jsonl"):
            whole = self.gridrun(*command, "--format", form, "--threads", 1).stdout
            self.assertEqual(self.gridrun(*command, "--format", form, "--threads", 7).stdout, whole)
            self.assertEqual(self.gridrun("report", "saved", "--format", form).stdout, whole)
        self.assertIn("--game", self.gridrun("check", CLASS, "--strength", "--shard", "1/2", status=2).stderr)

    def test_results_of_another_catalogue_do_not_merge(self):
        saved = self.gridrun("check", CLASS / "sample-trivial", "--strength", "--format", "jsonl").stdout
        digest = json.loads(saved.split("\n")[0])["mistakes_hash"]
        self.write({"a.jsonl": saved, "b.jsonl": saved.replace(digest, "0")})
        self.assertIn("b.jsonl:1: ", self.gridrun("report", "a.jsonl", "b.jsonl", status=2).stderr)

    def test_out_writes_a_few_inputs_that_catch_as_much_as_the_class(self):
        self.gridrun("check", CLASS, "--strength", "--out", "best")
        self.assertEqual(self.scores("best", "--strength", "--require-answers"), {"best": 100})
        cases = self.cases("check", "best", "--strength").values()
        self.assertLess(len(cases), 15)
        self.assertFalse(any(case.get("redundant") for case in cases))

    def test_a_wrong_claim_is_put_down_to_a_mistake_only_when_that_is_no_chance(self):
        text = (DATA / "samples/rudolph-2.in").read_text()
        mistake = next(name for name in self.caught_by(text) if name.startswith("stun"))
        claim = self.gridrun("solve", "--mistake", mistake, input=text).stdout
        self.write({"a/1.in": text, "a/1.out": claim, "b/1.in": ONE_SANTA, "b/1.out": "8"})
        cases = self.cases("check", ".", "--strength", status=1)
        self.assertIn(mistake, json.dumps(cases["a/1.in"]["notes_code"]))
        self.assertEqual(cases["b/1.in"]["notes"], [])


class Programs(StrengthTest):
    def test_take_the_place_of_the_catalogue_and_feedback_names_no_classmate(self):
        self.write({f"programs/{name}.cpp": solution("rudolph", name) for name in ("none", "chain_out")})
        self.write({"programs/broken.c": "int main( {", "programs/nine.py": "print(9)"})
        self.write({"class/a/1.in": CHAIN_OUT, "class/b/1.in": ONE_SANTA})
        records = self.records("check", "class", "--programs", "programs", "--feedback", "own")
        self.assertEqual([case["catches"] for case in of_kind(records, "case")], [["chain_out.cpp", "nine.py"], []])
        self.assertEqual([submitter["score"] for submitter in of_kind(records, "submitter")], [100, 0])
        counted = {program["name"]: program.get("first_input") for program in of_kind(records, "mistake")}
        self.assertEqual(counted, {"chain_out.cpp": "a/1.in", "nine.py": "a/1.in", "none.cpp": None})
        self.assertEqual([note["name"] for note in of_kind(records, "note")], ["broken.c"])
        self.assertFalse([name for name, page in self.tree("own").items() if "nine" in page or "chain_out" in page])

    def test_grade_can_skip_the_bad_inputs_of_a_download(self):
        self.write({"tests/a/1.in": ONE_SANTA, "tests/b/1.in": OFF_THE_BOARD, "nine.py": "print(9)"})
        self.assertIn("--skip-invalid", self.gridrun("grade", "nine.py", "--tests", "tests", status=2).stderr)
        records = self.records("grade", "nine.py", "--tests", "tests", "--skip-invalid")
        self.assertEqual([test["name"] for test in of_kind(records, "test")], ["a/1.in"])
        self.assertEqual([note["name"] for note in of_kind(records, "note")], ["b/1.in"])


if __name__ == "__main__":
    unittest.main()
