"""`--problem`: a teacher's own package, or a folder of tests."""

import subprocess
import unittest

from classes import ClassTest
from support import DATA, ProgramTest, csv_rows, mistakes_of, of_kind, slow_under_sanitizers, solution, zipped

# The problem is to print twice a number from 1 to 99.
RIGHT = "print(2 * int(input()))\n"
SQUARES = "print(int(input()) ** 2)\n"
SMALL_ONLY = "print(2 * min(int(input()), 50))\n"
VALIDATOR = (
    "import re, sys\nsys.exit(42 if re.fullmatch(rb'[1-9]\\d?\\n', sys.stdin.buffer.read()) else 'not 1 to 99')\n"
)
TESTS = {
    "data/sample/1.in": "2\n",
    "data/sample/1.ans": "4\n",
    "data/secret/a/1.in": "60\n",
    "data/secret/a/1.ans": "120\n",
}
PACKAGE = TESTS | {
    "problem.yaml": "name: Twice\n",
    "input_validators/range.py": VALIDATOR,
    "submissions/accepted/right.py": RIGHT,
    "submissions/wrong_answer/squares.py": SQUARES,
    "submissions/wrong_answer/small.py": SMALL_ONLY,
}
# These take the right answer, or that and the amount of their argument.
PYTHON_CHECKER = """import sys
got, right = int(sys.stdin.read()), 2 * int(open(sys.argv[1]).read())
open(sys.argv[3] + "judgemessage.txt", "w").write("SECRET")
open(sys.argv[3] + "teammessage.txt", "w").write("try again")
print("SECRET", file=sys.stderr)
sys.exit(42 if got - right in (0, int(sys.argv[4])) else 43)
"""
CPP_CHECKER = """#include <cstdio>
#include <cstdlib>
#include "status.h"
int main(int, char** argv) {
  int got, right;
  if (scanf("%d", &got) != 1 || fscanf(fopen(argv[2], "r"), "%d", &right) != 1) return 1;
  return got == right || got == right + atoi(argv[4]) ? ACCEPT : 43;
}
"""


class ProblemTest(ProgramTest):
    def package(self, files, name="p"):
        self.write({f"{name}/{path}": text for path, text in files.items() if text is not None})

    def verdicts(self, programs, *options, problem="p", status=1):
        self.write({f"c/{name}.py": source for name, source in programs.items()})
        self.saved = self.records("grade", "c", "--problem", problem, *options, status=status)
        return {one["submitter"]: one["verdict"] for one in of_kind(self.saved, "submission")}

    def notes(self):
        return "\n".join(note["message"] for note in of_kind(self.saved, "note"))


class Grading(ProblemTest):
    def test_a_folder_of_tests_is_enough(self):
        self.package(
            {"1.in": "\ufeff2\r\n", "1.out": "\ufeffYES\r\n", "more/input2.txt": "3", "more/output2.txt": "no"}
        )
        right = "print('yes' if input() == '2' else 'NO')\n"
        programs = {"a": right, "b": "input()\nprint('yes')\n", "c": right.replace("(", "( ")}
        self.assertEqual(self.verdicts(programs), {"a": "AC", "b": "WA", "c": "AC"})
        self.assertEqual([self.saved[0]["game"], self.saved[0]["problem"]], [None, "p"])
        self.assertEqual([one["submitters"] for one in of_kind(self.saved, "copies")], [["a", "c"]])
        for options, score in [([], "50.0"), (["--all-or-nothing", "--stop-after=1"], "0.0")]:
            rows = csv_rows(self.gridrun("grade", "c", "--problem=p", *options, "--format=csv", status=1).stdout)
            self.assertEqual([(row["score"], row["review"]) for row in rows[:2]], [("100.0", ""), (score, "")])
        self.assertEqual(rows[0]["notes"], "the same program as c")
        self.package({"3.in": "4\n"})
        self.assertIn("3.in: it has no answer file", self.gridrun("grade", "c", "--problem=p", status=2).stderr)
        self.package({"3.out": ""})
        self.assertIn("3.in: its answer is empty", self.gridrun("grade", "c", "--problem=p", status=1).stderr)

    def test_custom_validators_in_both_versions_as_folders_and_archives(self):
        legacy = {"problem.yaml": "validation: custom\nvalidator_flags: 1\n"}
        legacy |= {"output_validators/v/check.cpp": CPP_CHECKER, "output_validators/v/status.h": "#define ACCEPT 42\n"}
        newer = {"problem.yaml": "problem_format_version: 2025-09\nname: {en: Twice}\n"}
        newer |= {"output_validator/check.py": PYTHON_CHECKER, "data/test_group.yaml": "output_validator_args: ['1']\n"}
        programs = {"a": "print(2 * int(input()) + 1)\n", "b": SQUARES, "c": "input()\nprint('x')\n"}
        for name, files in [("legacy", PACKAGE | legacy), ("newer", PACKAGE | newer)]:
            self.package(files, name)
            self.write({f"{name}.zip": zipped({f"top/{path}": text for path, text in files.items()})})
            for problem in (name, f"{name}.zip"):
                found = self.verdicts(programs, "--cache=cache", f"--feedback=to-{problem}", problem=problem, status=2)
                self.assertEqual(found, {"a": "AC", "b": "WA", "c": "JE"})
        self.assertIsNone(of_kind(self.saved, "submission")[2]["score"])
        self.assertIn("SECRET", of_kind(self.saved, "test")[3]["judge_message"])
        pages = self.tree("to-newer")
        self.assertIn("try again", pages["b.html"])
        self.assertNotIn("SECRET", "".join(pages.values()))

    def test_a_validators_own_scripts(self):
        build = "#!/bin/sh\nprintf '#!/bin/sh\\ngrep -q 4 && exit 42\\nexit 43\\n' > run\nchmod +x run\n"
        self.package({"data/secret/1.in": "2\n", "data/secret/1.ans": "x\n", "output_validator/build": build})
        self.assertEqual(self.verdicts({"a": RIGHT, "b": "print(input())\n"}), {"a": "AC", "b": "WA"})

    def test_arguments_are_inherited_and_links_are_followed(self):
        files = {"data/testdata.yaml": "output_validator_flags: float_tolerance 0.01\n", ".timelimit": "2.5\n"}
        self.package(TESTS | files | {"data/secret/a/1.yaml": "output_validator_args: []\n"})
        for end in ("in", "ans"):
            (self.folder / f"p/data/secret/2.{end}").symlink_to(f"../sample/1.{end}")
        subprocess.run("zip -qry p.zip p && tar czf p.tar.gz p", shell=True, check=True, cwd=self.folder)
        for problem in ("p", "p.zip", "p.tar.gz"):
            self.verdicts({"a": "print(2.001 * int(input()))\n"}, problem=problem)
            found = {test["name"]: test["verdict"] for test in of_kind(self.saved, "test")}
            self.assertEqual(found, {"sample/1.in": "AC", "secret/2.in": "AC", "secret/a/1.in": "WA"})
            self.assertEqual(of_kind(self.saved, "submission")[0]["limits"]["seconds"], 2.5)

    def test_limits_and_tests_of_the_command_line_win(self):
        self.package(PACKAGE | {"submissions/accepted/other.xyz": "?", "input_validators/a.ctd": "?"})
        self.verdicts({"a": RIGHT}, status=0)
        self.assertEqual(of_kind(self.saved, "submission")[0]["limits"]["seconds"], self.saved[0]["limits"]["seconds"])
        for words in ("the time limit is", "other.xyz: skipped", "a.ctd: skipped"):
            self.assertIn(words, self.notes())
        self.write({"t/1.in": "7 \r\n"})
        self.verdicts({}, "--tests=t", "--time-limit=3", "--memory-limit=99", status=0)
        self.assertEqual(self.saved[0]["limits"], {"seconds": 3, "memory_mib": 99, "output_mib": 8})
        self.assertEqual([(one["input"], one["expected"]) for one in of_kind(self.saved, "input")], [("7\n", "14")])
        self.write({"t/1.out": "15\n"})
        self.assertIn("t/1.in: the accepted", self.gridrun("grade", "c", "--problem=p", "--tests=t", status=2).stderr)

    def test_a_program_cannot_read_a_package_that_lies_under_the_download(self):
        self.package(PACKAGE, "c/p")
        self.write({"config.toml": f'[languages.python]\nmounts = ["{self.folder}"]\n', "seen": ""})
        peek = (
            f"import os\nos.chdir('{self.folder}')\nassert os.path.exists('seen') and not os.path.exists('c/p/data')\n"
        )
        self.assertEqual(
            self.verdicts({"a": peek + RIGHT}, "--config=config.toml", problem="c/p", status=0), {"a": "AC"}
        )

    @slow_under_sanitizers
    def test_large_tests_are_judged_whole_and_saved_cut(self):
        self.package({"1.in": "7 " * 17_000_000 + "\n", "1.out": "7\n" * 5_000_000})
        found = self.verdicts({"a": "print('7\\n' * (len(input()) * 5 // 34))\n", "b": "print('7\\n' * 4_999_999)\n"})
        self.assertEqual(found, {"a": "AC", "b": "WA"})
        self.assertLess(len(str(self.saved)), 100_000)


class Faults(ProblemTest):
    def test_each_names_its_file(self):
        self.write({"a.py": RIGHT, "a.in": "5\n"})
        for number, (verb, files, words) in enumerate(
            [
                ("grade", {"problem.yaml": "type: [pass-fail, interactive]"}, 'problem.yaml: "interactive" is not'),
                ("grade", {"problem.yaml": "type: multi-pass"}, '"multi-pass"'),
                ("grade", {"problem.yaml": "type: submit-answer"}, '"submit-answer"'),
                ("grade", {"problem.yaml": "validation: custom interactive"}, "interactive"),
                ("grade", {"problem.yaml": "validation: custom score"}, "score"),
                ("grade", {"problem.yaml": "validation: custom"}, "no output validator"),
                ("grade", {"problem.yaml": "constants: {n: 1}"}, '"constants"'),
                (
                    "grade",
                    {"problem.yaml": "validator_flags: exact"},
                    "problem.yaml: the default output validator has no",
                ),
                ("grade", {"problem.yaml": "limits: {memory: lots}"}, "problem.yaml: memory is"),
                ("grade", {"problem.yaml": "a: 1\n: ]"}, "problem.yaml:2: not valid YAML"),
                ("grade", {"include/cpp/a.h": ""}, '"include/"'),
                ("grade", {"data/secret/test_group.yaml": "args: [a]"}, 'test_group.yaml: "args"'),
                ("grade", {"data/sample/1.files/a": ""}, '1.files: ".files"'),
                ("grade", {"data/sample/2.ans": "1\n"}, "2.ans: an answer with no .in"),
                ("grade", {"data/sample/2.in": "100\n"}, "sample/2.in: not 1 to 99"),
                ("grade", {"data/sample/1.ans": "5\n"}, "right.py: it gets WA on sample/1.in"),
                ("grade", {"submissions/rejected/fine.py": RIGHT}, "fine.py: it is filed as wrong"),
                ("grade", {"output_validator/a.xyz": "?"}, "output_validator: it is in no language"),
                ("grade", {"output_validator/a.py": "exit(0)"}, "exited with 0"),
                ("grade", {"output_validator/a.py": "open('score.txt', 'w')\nexit(42)"}, '"score.txt"'),
                ("grade", {"input_validators/range.py": "exit(0)"}, "range.py: it exits with 0 even"),
                ("check", {"input_validators/range.py": None}, "needs a program in input_validators/"),
                ("check", {"input_validators/range.py": "raw_input()"}, "needs a program in input_validators/"),
                ("run", {"submissions/accepted/right.py": "print 4"}, "needs a solution in submissions/accepted/"),
            ]
        ):
            self.package(PACKAGE | files, f"p{number}")
            result = self.gridrun(verb, "a.py" if verb == "grade" else "a.in", "--problem", f"p{number}", status=2)
            self.assertIn(words, result.stderr)
            self.assertEqual(result.stdout, "")

    def test_what_needs_a_built_in_game_says_so(self):
        self.write({"a.toml": 'problem = "p"\n'})
        for command in [
            "hunt a.py",
            "replay a.in",
            "gen",
            "handout",
            "check c --coverage",
            "check c --scoring focused",
            "grade c --hunt",
        ]:
            self.assertIn("needs a built-in game", self.gridrun(*command.split(), "--problem", "p", status=2).stderr)
        self.assertIn("needs a built-in game", self.gridrun("handout", "--assignment=a.toml", status=2).stderr)
        self.assertIn("not both", self.gridrun("check", "c", "--assignment=a.toml", "--game=shark", status=2).stderr)

    def test_a_scoring_problem_is_graded_as_plain_tests(self):
        self.package(TESTS | {"problem.yaml": "type: scoring\n"})
        self.assertEqual(self.verdicts({"a": RIGHT}, status=0), {"a": "AC"})
        self.assertIn("graded as plain tests", self.notes())


class Inputs(ProblemTest):
    def test_verdicts(self):
        crashes = "n = int(input())\nassert n != 13\nprint(2 * n)\n"
        self.package(PACKAGE | {"submissions/accepted/right.py": crashes})
        self.write(
            {"c/a/1.in": "\ufeff5 \r\n\r\n", "c/a/1.out": "10", "c/a/2.in": "6", "c/a/2.out": "7", "c/a/3.in": "0\n"}
        )
        self.write({"c/a/big.txt": "77\n", "c/a/README.md": "Mine", "c/b/1.in": "5\n", "c/b/other.txt": "500\n"})
        self.write({"c/c/1.in": "13\n", "c/c/2.in": "14\n"})
        records = self.records("check", "c", "--problem=p", status=2)
        cases = {one["name"]: one for one in of_kind(records, "case")}
        self.assertEqual(" ".join(one["verdict"] for one in cases.values()), "AC WA INVALID VALID VALID JE VALID")
        self.assertEqual(cases["a/3.in"]["error"]["message"], "not 1 to 99")
        self.assertEqual([cases["a/2.in"][key] for key in ("game", "problem", "answer")], [None, "Twice", "12"])
        self.assertEqual(cases["b/1.in"]["same_as"]["name"], "a/1.in")
        marks = [(one["score"], bool(one["review"])) for one in of_kind(records, "submitter")]
        self.assertEqual(marks, [(50, False), (100, True), (None, True)])
        self.assertEqual(self.cases("check", "c/a", "--problem=p", "--strict", status=1)["1.in"]["verdict"], "INVALID")

    def test_run(self):
        self.package(PACKAGE | {"submissions/accepted/right.py": "print(2 * int(input()), end='\\n\\n')\n"})
        self.write({"c/1.in": "5", "c/2.in": "0\n"})
        result = self.gridrun("run", "c", "--problem=p", "--out=o", status=1)
        self.assertEqual((result.stdout, self.tree("o")), ("1.in\t10\\n\n", {"1.out": "10\n\n"}))
        self.assertIn("c/2.in: not 1 to 99", result.stderr)
        self.write({"a.jsonl": self.gridrun("run", "c", "--problem=p", "--format=jsonl", status=1).stdout})
        self.assertEqual(self.gridrun("report", "a.jsonl", status=1).stdout, result.stdout)

    def test_strength_with_a_validator_of_testlibs_kind(self):
        self.package(PACKAGE | {"input_validators/range.py": VALIDATOR.replace("42", "0")})
        self.write({"c/a/1.in": "3\n", "c/a/2.in": "70\n", "c/b/1.in": "4\n", "c/c/1.in": "x\n", "g/1.in": "9\n"})
        for options, scores in [
            (["--out=o"], [100, 50, 0]),
            (["--max-cases=1"], [50, 50, 0]),
            (["--given=g"], [100, 0, 0]),
            (["--weight=submissions/wrong_answer/small=3"], [100, 25, 0]),
        ]:
            records = self.records("check", "c", "--problem=p", "--strength", "--cache=cache", *options, status=1)
            self.assertEqual([one["score"] for one in of_kind(records, "submitter")], scores)
        self.assertEqual([self.tree("o")[name] for name in ("001.in", "001.out")], ["70\n", "140\n"])


class SameAsAGame(ProblemTest):
    def test_verdicts_and_scores(self):
        game, cache = "rudolph", "--cache=cache"
        wrong = {f"{name}.cpp": solution(game, name) for name in mistakes_of(game)[0][:2]}
        self.gridrun("gen", game, "--out=p/data/secret", "--count=25")
        self.package({f"submissions/wrong_answer/{name}": source for name, source in wrong.items()})
        self.package({"submissions/accepted/right.cpp": solution(game), "input_validators/any.py": "exit(42)"})
        for seed in range(4):
            self.gridrun("gen", game, f"--out=c/sample-{seed}", f"--seed={seed + 2}", f"--count={1 + 3 * seed}")
        self.write({"c/sample-1/001.out": "0 0 7\n"})

        def outcomes(kinds, *arguments):
            records = [one for one in self.records(*arguments, cache, status=1) if one["kind"] in kinds]
            return [(one.get("verdict"), one.get("score"), len(one.get("catches", []))) for one in records]

        grade = [("test", "submission"), "grade", "p/submissions/wrong_answer"]
        self.assertEqual(outcomes(*grade, "--problem=p"), outcomes(*grade, "--tests=p/data/secret"))
        check = [("case", "submitter"), "check", "c", "--strength"]
        found = outcomes(*check, "--problem=p")
        self.assertEqual(found, outcomes(*check, "--programs=p/submissions/wrong_answer"))
        self.assertGreater(len({score for _, score, _ in found}), 2)


class Week(ClassTest):
    def test_from_download_to_grades_with_a_decision_and_a_regrade_whole_and_in_shards(self):
        problem = DATA / "problem"
        self.write(
            {"a.toml": f'problem = "{problem}"\nroster = "{problem}/roster.csv"\npoints = 10\ncache = "cache"\n'}
        )
        self.write({"again/rink.py": (problem / "class/sample-a/rink.py").read_text()})
        grade = ["grade", problem / "class", "--assignment=a.toml"]

        def marks(*arguments):
            self.gridrun(*arguments, "--upload=up", status=1)
            return [row[-1] for row in self.sheet("grades.csv")[1:]]

        self.assertEqual(marks(*grade), ["10", "5", ""])
        self.fill_in({"sample-c": {"score": "ok"}})
        self.assertEqual(marks(*grade), ["10", "5", "0"])
        for shard in (1, 2):
            self.write(
                {f"s/{shard}.jsonl": self.gridrun(*grade, f"--shard={shard}/2", "--format=jsonl", status=None).stdout}
            )
        report = ["report", "s", "--assignment=a.toml"]
        self.assertEqual(marks(*report), ["10", "5", "0"])
        regrade = self.gridrun(
            "grade", "again", "--submitter=sample-b", "--problem", problem, "--cache=cache", "--format=jsonl"
        )
        self.write({"s/regrade.jsonl": regrade.stdout})
        self.assertEqual(marks(*report), ["10", "10", "0"])
        self.assertEqual(marks("check", *grade[1:], "--strength", "--max-cases=3"), ["10", "", ""])


if __name__ == "__main__":
    unittest.main()
