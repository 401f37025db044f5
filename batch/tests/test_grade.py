"""`grade`: verdicts, languages, and how programs arrive."""

import json
import unittest
import zipfile

from support import DATA, OFF_THE_BOARD, ONE_SANTA, SHARKS, ProgramTest, csv_rows, of_kind, slow_under_sanitizers

PRINTS_8 = 'int puts(const char*);\nint main() { puts("8"); }\n'
JAVA_8 = "class %s { public static void main(String[] a) { System.out.println(%s); } }\n"


class GradeTest(ProgramTest):
    """There is one test, whose answer is 8."""

    def setUp(self):
        super().setUp()
        self.write({"tests/1.in": "\ufeff" + SHARKS.replace("\n", "\r\n\r\n")})

    def submissions(self, files, *options, path="class", status=1):
        self.write({f"class/{name}": text for name, text in files.items()})
        self.last = self.records("grade", path, "--tests", "tests", *options, status=status)
        return {one["file"] or one["submitter"]: one for one in of_kind(self.last, "submission")}

    def verdicts(self, files, *options, **named):
        return {name: one["verdict"] for name, one in self.submissions(files, *options, **named).items()}


class SampleClass(ProgramTest):
    @slow_under_sanitizers
    def test_gets_every_verdict_with_any_threads(self):
        self.gridrun("gen", "shark", "--out", "tests", "--count", 6)
        command = ["grade", DATA / "programs", "--tests", "tests"]
        runs = [self.records(*command, "--threads", threads, status=1) for threads in (1, 8)]
        one, eight = ([(r["file"], r.get("name"), r["verdict"]) for r in run if "verdict" in r] for run in runs)
        self.assertEqual(one, eight)

        self.write({"saved.jsonl": "".join(json.dumps(record) + "\n" for record in runs[0])})
        rows = csv_rows(self.gridrun("report", "saved.jsonl", "--format", "csv", status=1).stdout)
        expected = "AC AC AC WA RE TLE MLE OLE CE MISSING".split()
        self.assertEqual([row["verdict"] for row in rows if row["submitter"] != "sample-j"], expected)
        self.assertEqual([(row["attempt"], row["score"]) for row in rows[1:3]], [("1", "100.0"), ("2", "100.0")])


class Quirks(GradeTest):
    def test_what_real_programs_do(self):
        files = {
            "clean-input.py": f"import sys\nprint(8 if sys.stdin.buffer.read() == {SHARKS.encode()!r} else 0)",
            "files.py": "open('input.txt').read()\nopen('output.txt', 'w').write('8')",
            "cp949.py": "# -*- coding: cp949 -*-\nprint(len('상어') * 4)".encode("cp949"),
            "spaces.py": "print('  8 \\r\\n\\n')\nimport sys\nsys.stderr.write('x' * 20_000_000)",
            "it's a -name.c": PRINTS_8,
            "deep.c": "int f(int n) { volatile char a[99] = {0}; return n ? f(n - 1) + a[1] : 8; }\n"
            'int main() { printf("%d", f(1000000)); }',
            "tuple.cpp": "#include <cstdio>\n#include <utility>\n"
            'int main() { std::tuple<int> t(8); printf("%d", std::get<0>(t)); }',
            "Nested.java": "package a.b; class Helper {} public class Outer { static " + JAVA_8 % ("Inner", 8) + "}",
        }
        results = self.submissions(files, status=0)
        self.assertEqual(len(results), len(files))
        self.assertRegex(" ".join(results["files.py"]["notes"]), "input.txt.*output.txt")
        self.assertEqual(results["clean-input.py"]["notes"], [])

    def test_failures_say_why(self):
        files = {
            "debug.py": ("print('here')\nprint(8)", "WA", "the last line is right"),
            "path.py": ("import sys\nsys.stdin = open('C:/me/in.txt')", "RE", "C:/me/in.txt"),
            "status.py": ("print(8)\nexit(3)", "RE", "status 3"),
            "exit139.c": ("int main() { return 139; }", "RE", "status 139"),
            "signal.c": ("int main() { raise(11); }", "RE", "signal 11"),
            "syntax.py": ("print(8", "CE", "SyntaxError"),
            "Heap.java": (JAVA_8 % ("Heap", "new long[1 << 27].length"), "MLE", ""),
        }
        results = self.submissions({name: text for name, (text, _, _) in files.items()})
        for name, (_, verdict, words) in files.items():
            self.assertEqual(results[name]["verdict"], verdict, name)
            self.assertIn(words, " ".join(results[name]["notes"]) + results[name].get("message", ""))
        (failed,) = [test for test in of_kind(self.last, "test") if test["file"] == "debug.py"]
        self.assertEqual((failed["name"], failed["expected"], failed["got"]), ("1.in", "8", "here\n8"))

    def test_files_that_belong_together_are_built_together(self):
        files = {
            "c/src/main.c": '#include "../include/eight.h"\nint main() { printf("%d", eight()); }',
            "c/include/eight.h": "int eight(void);",
            "c/src/eight.c": "int eight(void) { return 8; }",
            "j/Main.java": JAVA_8 % ("Main", "Eight.VALUE"),
            "j/Eight.java": "class Eight { static int VALUE = 8; }",
            "p/main.py": "from lib.eight import VALUE\nprint(VALUE)",
            "p/lib/eight.py": "VALUE = 8",
        }
        self.assertEqual(list(self.submissions(files, status=0)), ["c/src/main.c", "j/Main.java", "p/main.py"])

    def test_only_this_games_files_of_a_repository(self):
        files = {
            "a/boj16236.py": "print(0)",
            "a/boj19237.py": "print(8)",
            "b/백준/Bronze/1000.\u2005A＋B/A＋B.py": "print(0)",
            "b/rudolph.py": "print(0)",
        }
        self.assertEqual(self.verdicts(files), {"a/boj19237.py": "AC", "b": "MISSING"})

    def test_a_source_past_the_limit_is_refused_in_a_zip_as_on_disk(self):
        source = "print(8)\n" + "#" * (1 << 20)
        self.write({"big.py": source})
        with zipfile.ZipFile(self.folder / "big.zip", "w") as archive:
            archive.writestr("big.py", source)
        for path in ("big.py", "big.zip"):
            self.assertRegex(self.gridrun("grade", path, "--tests", "tests", status=1).stdout, "CE.*limit of 1 MiB")

    def test_one_persons_repository(self):
        files = {"백준/Gold/19237. 어른 상어/a.py": "print(8)", "SWEA/D2/1. b/b.py": "print(0)"}
        self.assertEqual([one["submitter"] for one in self.submissions(files, status=0).values()], ["class"])

    def test_a_helper_script_does_not_displace_the_program(self):
        names = ["hw-submissions/hw-a/" + name for name in ("main.py", "test_main.py", "tools/make.py")]
        results = self.submissions(dict.fromkeys(names, "print(8)"), status=0).values()
        self.assertEqual([(one["submitter"], one["file"]) for one in results if one["latest"]], [("a", names[0])])

    def test_folders_of_outputs(self):
        self.write({"tests/2.txt": SHARKS * 2})
        results = self.submissions({"a/out/1.out": "8\r\n", "a/out/2.txt": "#1 8\n#2 7", "b/1.ans": "8"})
        self.assertEqual([(one["verdict"], one["passed"]) for one in results.values()], [("WA", 2), ("MISSING", 1)])

    def test_one_source_file_on_the_built_in_suite(self):
        records = self.records("grade", DATA / "solutions/rudolph.cpp", "--game", "rudolph")
        self.assertEqual(
            [(one["submitter"], one["passed"]) for one in of_kind(records, "submission")], [("rudolph", 60)]
        )

    def test_shards_merge(self):
        self.write({"class/a.py": "print(8)", "class/b.py": "print(7)", "class/c.py": "print("})
        command = ["grade", "class", "--tests", "tests"]
        for shard in (1, 2):
            self.write(
                {
                    f"{shard}.jsonl": self.gridrun(
                        *command, "--shard", f"{shard}/2", "--format", "jsonl", status=1
                    ).stdout
                }
            )
        self.assertEqual(
            self.gridrun("report", "2.jsonl", "1.jsonl", status=1).stdout, self.gridrun(*command, status=1).stdout
        )


class Refusals(GradeTest):
    def test_a_bad_test_stops_the_grading(self):
        self.write({"a.py": "print(8)", "tests/1.out": "9", "tests/2.in": OFF_THE_BOARD})
        result = self.gridrun("grade", "a.py", "--tests", "tests", status=2)
        self.assertRegex(result.stderr, "tests/1.in: the stored answer is 9, but the right one is 8.*tests/2.in:3: ")
        self.assertEqual(result.stdout, "")

    def test_the_game_must_be_known(self):
        self.write({"a.py": "print(8)", "tests/2.in": ONE_SANTA})
        for options in ([], ["--tests", "tests"]):
            self.assertIn("--game", self.gridrun("grade", "a.py", *options, status=2).stderr)
        self.gridrun("grade", "a.py", "--tests", "tests", "--game", "shark")


class Config(GradeTest):
    def test_changes_a_language_and_adds_one(self):
        config = """[languages.c]
            build = ["gcc", "-DEIGHT=8", "-o", "program", "{sources}"]
            [languages.shell]
            extensions = [".sh"]
            run = ["sh", "{dir}/{main}"]
            forks = true"""
        self.write({"my.toml": config})
        files = {"a.c": '#include <stdio.h>\nint main() { printf("%d", EIGHT); }', "b.sh": "echo 4 + 4 | xargs expr"}
        self.assertEqual(self.verdicts(files, "--config", "my.toml", status=0), {"a.c": "AC", "b.sh": "AC"})

    def test_a_missing_toolchain_is_not_the_submitters_fault(self):
        self.write({"my.toml": '[languages.c]\nbuild = ["no-such-cc", "{sources}"]\npackage = "some-cc"'})
        self.write({"class/a.c": PRINTS_8, "class/b.py": "print(8)"})
        result = self.gridrun("grade", "class", "--tests", "tests", "--config", "my.toml", "--format", "csv", status=2)
        self.assertEqual([(r["verdict"], r["score"]) for r in csv_rows(result.stdout)], [("JE", ""), ("AC", "100.0")])
        self.assertIn("install the package some-cc", result.stderr)

    def test_a_fault_names_its_line(self):
        for line in ["time_factor = 'x'", "tiem_factor = 2", "run = 'sh x'", "extensions = ['c']", "build = ["]:
            self.write({"my.toml": f"[languages.c]\n{line}", "a.c": PRINTS_8})
            result = self.gridrun("grade", "a.c", "--tests", "tests", "--config", "my.toml", status=2)
            self.assertIn("my.toml:2: ", result.stderr)


if __name__ == "__main__":
    unittest.main()
