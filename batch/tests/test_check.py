"""`check` on folders."""

import unittest

from support import DATA, OFF_THE_BOARD, ONE_SANTA, SHARKS, THREE_SANTAS, ProgramTest, csv_rows, of_kind


class Verdicts(ProgramTest):
    def verdicts(self, *arguments, status=1):
        return {name: case["verdict"] for name, case in self.cases("check", *arguments, status=status).items()}

    def test_each_kind(self):
        self.write({"ac.in": SHARKS, "ac.ans": "\ufeff #1 08\r\n", "wa.in": SHARKS + "7\n"})
        self.write({"valid.in": SHARKS, "invalid.in": OFF_THE_BOARD, "empty.in": SHARKS, "empty.out": ""})
        expected = {"ac.in": "AC", "wa.in": "WA", "valid.in": "VALID", "invalid.in": "INVALID", "empty.in": "MISSING"}
        self.assertEqual(self.verdicts("."), expected)
        self.assertEqual(self.verdicts(".", "--require-answers"), {**expected, "valid.in": "MISSING"})

    def test_a_wrong_claim_shows_both_answers_and_whose_score_differs(self):
        self.write({"a.in": THREE_SANTAS, "a.out": "4 3 5\n"})
        row = self.gridrun("check", ".", status=1).stdout.splitlines()[0]
        self.assertEqual(row, "a.in\tWA\tclaimed 4 3 5, but the answer is 4 4 5; Santa 2 scores 4, not 3")

    def test_strict_wants_the_judges_form(self):
        self.write({"a.in": ONE_SANTA, "b.in": ONE_SANTA.replace("6 3\n", "6 3\r\n")})
        self.assertIn("line 2: a CR", self.cases("check", ".")["b.in"]["notes"][0])
        self.assertEqual(self.verdicts(".", "--strict"), {"a.in": "VALID", "b.in": "INVALID"})

    def test_several_cases_share_an_answer_file(self):
        self.write({"a.in": THREE_SANTAS + SHARKS + ONE_SANTA + OFF_THE_BOARD, "a.out": "4 4\n8\n9\n1\n"})
        self.assertEqual(list(self.verdicts(".").values()), ["WA", "AC", "AC", "INVALID"])

    def test_claims_that_disagree_and_answers_with_no_input_are_reported(self):
        self.write({"a.in": SHARKS + "8\n", "a.out": "7\n", "b.out": "1\n"})
        records = self.records("check", ".", status=1)
        (case,) = of_kind(records, "case")
        self.assertEqual(
            (case["verdict"], case["notes"][0]), ("WA", "two claims disagree: a.in has 8, and a.out has 7")
        )
        self.assertEqual([note["name"] for note in of_kind(records, "note")], ["b.out"])

    def test_a_stray_byte_does_not_change_a_mark(self):
        claims = ["답: 7", "출력：7", "결과 → 7", "답:\u30007"]
        for encoding in ("utf-8", "cp949"):
            self.write(
                {
                    f"{encoding}-{i}.in": b"# caf\xe9\n" + (SHARKS + claim).encode(encoding)
                    for i, claim in enumerate(claims)
                }
            )
        self.assertEqual([case["claimed"] for case in self.cases("check", ".", status=1).values()], ["7"] * 8)

    def test_a_named_input_finds_its_answer(self):
        self.write({"a.in": SHARKS, "a.ans": "8", "b.out": "1", "input/1.txt": SHARKS, "output/1.txt": "7"})
        self.assertEqual(self.verdicts("a.in", "input/1.txt"), {"a.in": "AC", "input/1.txt": "WA"})

    def test_a_named_input_is_paired_as_in_its_folder(self):
        pairs = {
            "Input1.txt": "Answer1.txt",
            "x.in.txt": "x.ans.txt",
            "y.in": "y.out.txt",
            "input/in1.txt": "output/out1.txt",
            "input/input2.txt": "output/answer2.txt",
        }
        self.write({**dict.fromkeys(pairs, SHARKS), **dict.fromkeys(pairs.values(), "7")})
        self.assertEqual(self.verdicts(*pairs), dict.fromkeys(pairs, "WA"))
        self.assertEqual(self.verdicts("."), dict.fromkeys(pairs, "WA"))

    def test_written_answers_pair_with_their_own_inputs(self):
        files = {"big_input.in": SHARKS, "big_answer.in": ONE_SANTA, "in4.in": SHARKS, "out4.in": ONE_SANTA}
        files["out1.txt"] = THREE_SANTAS
        self.write(files)
        self.gridrun("run", ".", "--out", ".")
        self.assertEqual(self.verdicts(".", status=0), dict.fromkeys(files, "AC"))
        for name in files:
            self.assertEqual(self.verdicts(name, status=0), {name: "AC"})

    def test_a_file_that_is_named_alone_is_read_whatever_its_name(self):
        self.write({"output1.txt": SHARKS})
        self.assertEqual(self.verdicts("output1.txt", status=0), {"output1.txt": "VALID"})


class Submitters(ProgramTest):
    def gradebook(self, *arguments, status=0):
        rows = csv_rows(self.gridrun("check", *arguments, "--format", "csv", status=status).stdout)
        return {row["submitter"]: row for row in rows}

    def counts(self, *arguments):
        return {name: int(row["cases"]) for name, row in self.gradebook(*arguments).items()}

    def test_are_the_sub_folders(self):
        self.write({"c/a/1.in": SHARKS, "c/a/deep/2.in": SHARKS, "c/b/x.pdf": "", "c/3.in": SHARKS})
        self.write({"c/input/4.txt": SHARKS, "c/output/4.txt": "8"})
        self.assertEqual(self.counts("c"), {"a": 2, "b": 0, "c": 2})
        self.assertEqual(self.gradebook("c")["b"]["notes"], "nothing to grade")
        self.assertEqual(self.counts("c", "--submitter", "all"), {"all": 4})
        self.assertEqual(self.counts("c", "--shard", "2/2"), {"b": 0})

    def test_a_single_top_level_folder_is_ignored(self):
        self.write({"c/notes.txt": "words", "c/week/a/1.in": SHARKS, "c/week/b/1.in": SHARKS})
        self.assertEqual(self.counts("c"), {"a": 1, "b": 1})

    def test_namesakes_never_merge(self):
        self.write({f"{section}/{name}/1.in": SHARKS for section, name in ["xa", "xb", "ya", "yc"]})
        self.assertEqual(self.counts("x", "y"), {"a (x/a)": 1, "a (y/a)": 1, "b": 1, "c": 1})

    def test_the_sample_class(self):
        scores = {name: row["score"] for name, row in self.gradebook(DATA / "class", status=1).items()}
        self.assertEqual(scores, {"sample-a": "100.0", "sample-b": "33.3", "sample-c": "0.0", "예시-라": "100.0"})


if __name__ == "__main__":
    unittest.main()
