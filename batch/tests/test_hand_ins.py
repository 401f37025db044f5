"""Hand-ins as people send them: what each file is taken for, and when a mark is to be reviewed."""

import os
import random
import subprocess
import unittest

from classes import READS, RIGHT, WRONG
from classes import far_santa, tarred
from support import OFF_THE_BOARD, ONE_SANTA, SHARKS, THREE_SANTAS, ProgramTest, csv_rows, of_kind, zipped

JAVA = (
    "class %s { public static void main(String[] a) { new java.util.Scanner(System.in); System.out.println(%s); } }\n"
)
C_MAIN = 'int main() { int n; scanf("%d", &n); printf("%d", eight()); }\n'


class HandInTest(ProgramTest):
    verb = ["check"]

    def gradebook(self, hand_ins, *options):
        """`hand_ins` has each submitter's files."""
        self.write({f"class/{who}/{name}": text for who, files in hand_ins.items() for name, text in files.items()})
        return self.rows("class", *options)

    def rows(self, path, *options):
        output = self.gridrun(*self.verb, path, "--format", "csv", *options, status=None).stdout
        return {row["submitter"]: row for row in csv_rows(output)}

    def expect(self, examples):
        """Each example is its files, its score, and words that its review must have; or "" if it must have none."""
        rows = self.gradebook({name: files for name, (files, _, _) in examples.items()})
        self.assertEqual(sorted(rows), sorted(examples))
        for name, (_, score, review) in examples.items():
            with self.subTest(name):
                self.assertEqual(rows[name]["score"], score, rows[name])
                (self.assertIn if review else self.assertEqual)(review, rows[name]["review"])

    def roles(self, path):
        return {one["path"]: one["role"] for one in of_kind(self.records(*self.verb, path, "--dry-run"), "file")}


class Inputs(HandInTest):
    def test_a_case_is_an_input_whatever_its_name(self):
        names = ["input.1", "1_in", "입력1", "tc3.dat", "max_answer.txt", "max_input.txt", "out/x.csv"]
        self.write({f"in/{name}": SHARKS for name in names})
        self.assertEqual(sorted(self.cases("run", "in")), sorted(names))
        self.assertEqual(len(self.cases("run", "in", "--shard", "2/2")), 3)

    def test_a_broken_input_never_drops_out(self):
        good = {"tc1.dat": SHARKS}
        self.expect(
            {
                "sibling": ({**good, "tc2.dat": ""}, "50.0", ""),
                "extension": ({**good, "edge.dat": "oops"}, "50.0", ""),
                "named": ({**good, "input2": "five four four"}, "50.0", ""),
                "starts": ({**good, "x": OFF_THE_BOARD}, "50.0", ""),
                "header-only": ({**good, "edge.txt": "6 4 1 3 1\n", "edge.out": "9"}, "50.0", "edge.txt"),
                "clutter": (
                    {**good, "README.md": "2 cases\n", "gen.py": "print(1, 2)", "a.out": b"\x7fELF\0"},
                    "100.0",
                    "",
                ),
            }
        )

    def test_doubts_about_answers(self):
        two = {"1.in": SHARKS, "2.in": ONE_SANTA}
        self.expect(
            {
                "unpaired": ({**two, "result.txt": "8"}, "100.0", "result.txt"),
                "swapped": ({**two, "1.out": "9", "2.out": "8"}, "0.0", ""),
                "disagree": ({**two, "1.out": "8", "1.ans": "7"}, "50.0", "disagree"),
                "more": ({**two, "1.out": "8\n0.02\n31\n"}, "50.0", "1.out"),
                "unreadable": ({"1.in": SHARKS + "the answer should be 7 or so\n"}, "100.0", "line 14"),
                "document": ({**two, "answers.xlsx": "x"}, "100.0", "answers.xlsx"),
                "only-document": ({"work.hwp": "x"}, "0.0", "work.hwp"),
                "rar": ({**two, "more.rar": "x"}, "100.0", "more.rar"),
                "report": ({**two, "report.pdf": "x"}, "100.0", ""),
            }
        )
        result = self.gridrun("check", "class", "--html", "a.html", status=1)
        self.assertIn("7 marks to review", result.stderr)
        self.assertIn("more.rar", result.stdout)
        self.assertIn("more.rar", (self.folder / "a.html").read_text())

    def test_claims_as_people_write_them(self):
        under = ["=> {}", "#1 {}", "// answer: {}", "기대값: {}"]
        apart = ["Case #1: {}", "1. {}", "[{}]"]
        examples = {
            f"u{i}": ({"1.in": SHARKS + form.format(8), "2.in": ONE_SANTA + form.format(7)}, "50.0", "")
            for i, form in enumerate(under)
        }
        examples |= {
            f"a{i}": ({"1.in": THREE_SANTAS, "1.out": form.format("4, 4, 5")}, "100.0", "")
            for i, form in enumerate(apart)
        }
        self.expect(
            {**examples, "comments": ({"1.in": SHARKS + "// case 2\n", "2.in": "# 2\n" + ONE_SANTA}, "100.0", "")}
        )

    def test_files_that_must_not_cost_marks(self):
        zone, two = "[ZoneTransfer]\r\nZoneId=3\r\n", {"1.in": SHARKS, "2.in": THREE_SANTAS}
        versions = {"hw3.zip": zipped({"1.in": SHARKS + "7"}), "hw3_final.zip": zipped({"1.in": SHARKS + "8"})}
        self.expect(
            {
                "zone": (
                    {"1.in": SHARKS, "1.in:Zone.Identifier": zone, "1.in\uf03aZone.Identifier": zone},
                    "100.0",
                    "",
                ),
                "own-after": ({"1.txt": SHARKS + "정답\n8\n\n나의 출력\n7\n" + SHARKS}, "100.0", ""),
                "own-before": ({"1.txt": THREE_SANTAS + "Actual output:\n1 1 1\nExpected:\n4 4 5\n"}, "100.0", ""),
                "own-inline": ({"1.txt": SHARKS + "answer: 7\nmy output: 8\n"}, "0.0", ""),
                "own-alone": ({"1.txt": SHARKS + "my output\n7\n"}, "0.0", ""),
                "sheet": ({**two, "answers.txt": "7\n4 4 5\n"}, "50.0", ""),
                "sheet-too-long": ({**two, "answers.txt": "7\n4 4 5\n1\n"}, "100.0", "answers.txt"),
                "sheet-in-other-order": ({**two, "answers.txt": "#2 4 4 5\n#1 8\n"}, "100.0", "answers.txt"),
                "sheet-with-gap": ({"1.in": SHARKS, "3.in": SHARKS, "answers.txt": "7\n7\n"}, "100.0", "answers.txt"),
                "versions": (versions, "100.0", "another version of hw3_final.zip"),
            }
        )

    def test_a_cp949_name_that_is_also_utf8(self):
        self.write({f"class/{name}/1.in".encode("cp949"): SHARKS for name in ("치킨", "견본")})
        self.write({"class/예시/1.in": SHARKS})
        self.assertEqual(sorted(self.rows("class")), ["견본", "예시", "치킨"])
        self.write({f"plain/{name}/1.in": SHARKS for name in ("é", "예시")})
        self.assertEqual(sorted(self.rows("plain")), ["é", "예시"])

    def test_a_dry_run_prints_just_the_files(self):
        self.write({"c/a/w.zip": zipped({"1.in": SHARKS, "1.out": "7", ".git/x": "", ".git/y": ""}), "c/b/x.pdf": ""})
        lines = [line.split("\t")[:3] for line in self.gridrun("check", "c", "--dry-run").stdout.splitlines()]
        roles = {"w.zip": "archive", "w.zip/.git": "unused", "w.zip/1.in": "input", "w.zip/1.out": "answer"}
        self.assertEqual(
            lines, [["a", f"a/{name}", role] for name, role in roles.items()] + [["b", "b/x.pdf", "unused"]]
        )


class Guards(HandInTest):
    def test_links_are_not_followed(self):
        self.write(
            {
                "secret/1.in": "top secret 1 2 3",
                "secret/w.zip": zipped({"1.in": SHARKS}),
                "class/a/2.in": SHARKS,
                "class/b/2.in": SHARKS,
            }
        )
        for name in ("1.in", "w.zip"):
            os.symlink(self.folder / "secret" / name, self.folder / "class/a" / name)
        result = self.gridrun("check", "class", status=1)
        self.assertNotIn("secret", result.stdout + result.stderr)
        self.assertIn("w.zip: a link", self.rows("class")["a"]["review"])

    def test_one_submitter_is_refused_alone(self):
        many = zipped({"1.in": ONE_SANTA * 60_000})
        huge = zipped({"in.zip": zipped({"1.in": "0" * (70 << 20)})})
        rows = self.gradebook({"many": {"w.zip": many}, "huge": {"w.zip": huge}, "fine": {"1.in": SHARKS}})
        self.assertEqual(
            {name: (row["cases"], row["score"]) for name, row in rows.items()},
            {"many": ("1", "0.0"), "huge": ("1", "0.0"), "fine": ("1", "100.0")},
        )
        self.assertIn("50000 cases", rows["many"]["review"])
        self.assertIn("64 MiB", rows["huge"]["review"])
        self.assertEqual(self.rows("class/many", "--submitter", "me")["me"]["cases"], "60000")

    def test_an_editors_cache_does_not_count(self):
        hand_in = zipped({"1.in": SHARKS, ".vs/cache.dat": "0" * (70 << 20), "Debug/a.pdb": "0" * (70 << 20)})
        self.expect({"a": ({"w.zip": hand_in}, "100.0", ""), "empty": ({"w.zip": zipped({})}, "0.0", "")})
        self.assertEqual(self.rows("class")["empty"]["cases"], "0")

    def test_other_archives(self):
        files = {"w/1.in": SHARKS, "w/1.out": "7", "w/2.in": ONE_SANTA}
        self.write(files)
        subprocess.run(["cmake", "-E", "tar", "cf", "w.7z", "--format=7zip", "w"], cwd=self.folder, check=True)
        archives = {
            "w.tar.gz": tarred(files),
            "w.txz": tarred(files, "w:xz"),
            "w.7z": (self.folder / "w.7z").read_bytes(),
        }
        self.expect({name.replace(".", "-"): ({name: content}, "50.0", "") for name, content in archives.items()})

    def test_control_characters_do_not_reach_the_csv(self):
        self.assertEqual(
            list(self.gradebook({"a\x1b[2J\r": {"1.in": SHARKS}, "b": {"1.in": SHARKS}})), ["a\\x1B[2J\\r", "b"]
        )


class Sites(HandInTest):
    def summary(self, files):
        self.write({"class.zip": zipped(files)})
        return {
            name: (row["id"], row["cases"], row["AC"], bool(row["review"]))
            for name, row in self.rows("class.zip").items()
        }

    def test_canvas_anonymous_groups_and_text_boxes(self):
        files = {
            "anon_aB3xZ_50001_1.in": SHARKS,
            "team_1_1002_50002_a-2.in": SHARKS,
            "team_1_1002_50003_a-1.out": "8",
            "threesample_1003_text.html": "<p>6 4 1 3 1</p>",
        }
        expected = {"anon_aB3xZ": ("aB3xZ", "1", "0", False), "team_1": ("1002", "1", "1", False)}
        self.assertEqual(self.summary(files), {**expected, "threesample": ("1003", "0", "0", True)})

    def test_moodle_groups(self):
        files = {"Team A_5_assignsubmission_file/1.in": SHARKS, "Default group_assignsubmission_file/1.in": SHARKS}
        self.assertEqual(self.summary(files), {"Team A": ("5", "1", "0", False), "Default group": ("", "1", "0", True)})

    def test_blackboard_counts_the_last_attempt(self):
        first, second = (f"HW 1_sample_a_attempt_2024-09-{day}-21-26-00" for day in (24, 25))
        files = {f"{first}_1.in": SHARKS, f"{first}_1.out": "7", f"{second}_1.in": SHARKS, f"{second}_1.out": "8"}
        no_text = "Submission Field:\nThere is no student submission text data.\n"
        files[f"{second}.txt"] = "Name: Sample A (sample_a)\n" + no_text
        files["HW 1_b_attempt_2024-09-24-21-26-00.txt"] = "Name: Sample B (b)\nSubmission Field:\n6 4 1 3 1\n"
        self.assertEqual(
            self.summary(files), {"Sample A": ("sample_a", "1", "1", False), "Sample B": ("b", "0", "0", True)}
        )

    def test_brightspace_orders_by_time(self):
        start = "1001-7001 - Sample One - Sep 24, 2024"
        files = {f"{start} 926 AM/1.in": SHARKS + "7", f"{start} 1002 AM/1.in": SHARKS + "8", "index.html": "<p>"}
        self.assertEqual(self.summary(files), {"Sample One": ("1001", "1", "1", False)})

    def test_gradescope(self):
        index = "---\nsubmission_1:\n  :submitters:\n  - :name: Sample A\n    :sid: '7'\n...\n"
        index += 'submission_2:\n  :submitters:\n  - :name: Sample B\n  - :name: "\\uC608\\uC2DC"\n'
        files = {"x/submission_1/1.in": SHARKS, "x/submission_2/1.in": SHARKS, "x/submission_metadata.yml": index}
        self.assertEqual(
            self.summary(files), {"Sample A": ("7", "1", "0", False), "Sample B, 예시": ("", "1", "0", False)}
        )


class Programs(HandInTest):
    verb = ["grade", "--tests", "tests"]

    def setUp(self):
        super().setUp()
        self.write({"tests/sample.in": SHARKS})

    def test_are_chosen_by_evidence_and_never_by_score(self):
        venv = {"env/pyvenv.cfg": "", "env/bin/zz.py": WRONG, "build/CMakeFiles/id.cpp": "int main() {}"}
        self.expect(
            {
                "tools": ({"a.py": RIGHT, **venv}, "100.0", ""),
                "module": ({"a.py": RIGHT, "z.py": "def read():\n    return input()\n"}, "100.0", ""),
                "generator": ({"a.py": RIGHT, "make.py": "print(1)"}, "100.0", ""),
                "imported": (
                    {"run.py": "import shark\nshark.go()", "shark.py": "def go():\n    input()\n    print(8)"},
                    "100.0",
                    "",
                ),
                "old-is-right": ({"main.py": WRONG, "main_old.py": RIGHT}, "0.0", "main_old.py"),
                "main-crashes": ({"main.py": READS + "1 / 0", "other.py": RIGHT}, "100.0", "main.py"),
                "dated": ({"241001/main.py": RIGHT, "241003/main.py": READS + "1 / 0"}, "0.0", ""),
                "partly-dated": ({"241001/main.py": WRONG, "main.py": RIGHT}, "100.0", "241001"),
                "lone": ({"rudolph.py": RIGHT}, "100.0", ""),
                "notebook": ({"work.ipynb": "{}"}, "0.0", "work.ipynb"),
                "as-text": ({"main.py.txt": RIGHT}, "0.0", "main.py.txt"),
            }
        )
        roles = self.roles("class")
        self.assertEqual(
            [roles[name] for name in ("tools/env", "imported/shark.py", "module/z.py")], ["unused", "part", "unused"]
        )

    def test_are_built_with_what_they_need(self):
        beside = "import os\nopen(os.path.dirname(__file__) + '/input.txt').read().index('3 2 6')\nprint(8)"
        self.expect(
            {
                "prototype": (
                    {"a.c": "int eight(void);\n" + C_MAIN, "b.c": "int eight(void) { return 8; }"},
                    "100.0",
                    "",
                ),
                "stray": (
                    {"a.c": "int eight() { return 8; }\n" + C_MAIN, "b.c": "int eight() { return TODO; }"},
                    "100.0",
                    "",
                ),
                "undeclared": ({"a.c": C_MAIN, "b.c": "int eight() { return 8; }"}, "0.0", "b.c"),
                "java-part": (
                    {"Main.java": JAVA % ("Main", "Shark.N"), "Shark.java": "class Shark { static int N = 8; }"},
                    "100.0",
                    "",
                ),
                "two-mains": ({"Main.java": JAVA % ("Board", '"a board"') + JAVA % ("Main", 8)}, "100.0", ""),
                "beside": ({"a.py": beside, "input.txt": ONE_SANTA}, "100.0", ""),
            }
        )
        self.assertEqual(self.rows("class/beside", "--no-sandbox")["a"]["score"], "100.0")

    def test_habits_of_other_tools(self):
        eight, studio = "int eight() { return 8; }\n", C_MAIN.replace("scanf", "scanf_s")
        self.expect(
            {
                "quoted": ({"src/a.c": '#include "sea.h"\n' + C_MAIN, "include/sea.h": eight}, "100.0", ""),
                "angled": ({"a.c": "#include <lib/sea.h>\n" + C_MAIN, "include/lib/sea.h": eight}, "100.0", ""),
                "invisible": ({"a.py": READS + '\u200bprint(\ufeff7 + len("\u200b"))'}, "100.0", ""),
                "header": ({"a.cpp": "#include <windows.h>\n" + eight + C_MAIN}, "0.0", "windows.h"),
                "function": ({"a.c": eight + studio}, "0.0", "scanf_s"),
                "and-a-slip": ({"a.cpp": eight + studio + "}"}, "0.0", ""),
            }
        )

    def test_a_class_that_may_be_one_person(self):
        self.write({f"r/{name}.py": RIGHT for name in ("어른상어", "아기상어", "연구소")})
        self.assertEqual(["--submitter" in row["review"] for row in self.rows("r").values()], [True] * 3)

    def test_a_loose_part_is_no_submitter(self):
        self.write({"p/main.py": "import sea\n" + READS + "print(sea.N)", "p/sea.py": "N = 8", "p/other.py": WRONG})
        self.assertEqual(
            {name: row["score"] for name, row in self.rows("p").items()}, {"main": "100.0", "other": "0.0"}
        )

    def test_canvas_renamed_a_header(self):
        self.write(
            {
                "c/a_101_5001_main-1.c": '#include "sea.h"\n' + C_MAIN,
                "c/a_101_5002_sea-1.h": "int eight() { return 8; }",
            }
        )
        self.assertEqual(self.rows("c")["a"]["score"], "100.0")

    def test_one_repository(self):
        self.write({"r/1000.py": WRONG, "r/2178.py": WRONG, "r/19237.py": RIGHT, "r/1001.js": ""})
        self.assertEqual(
            {name: (row["score"], row["review"]) for name, row in self.rows("r").items()}, {"r": ("100.0", "")}
        )

    def test_outputs_are_paired_as_answers_are(self):
        self.write({"tests/hard/sample.in": SHARKS.replace("3 2 6", "3 2 1")})
        right = self.cases("run", "tests")["hard/sample.in"]["answer"]
        self.assertNotEqual(right, "8")
        self.expect(
            {
                "right": ({"mine/sample.out": "8", "mine/hard/sample.txt": right}, "100.0", ""),
                "one": ({"hard/sample.out": right}, "50.0", ""),
                "stray": ({"sample.out": "8", "other.out": right}, "50.0", "other.out"),
            }
        )


class RandomTrees(HandInTest):
    """Whatever the names and the clutter, a mark is that of the clean tree, or is to be reviewed."""

    SCHEMES = [("{}.in", "{}.out"), ("in/{}.txt", "out/{}.txt"), ("input.{}", "output.{}"), ("입력{}", "출력{}")]
    SCHEMES += [
        ("{}_in.txt", "{}_ans.txt"),
        ("t{}/input.txt", "t{}/expected.txt"),
        ("{:03}", "{}.a"),
        ("tc{}.dat", "tc{}.sol"),
    ]
    WORDS = ["", "test", "case_", "big", "input", "answer", "out", "결과", "x/", "in/", "out/", "my "]
    ENDINGS = ["", ".txt", ".in", ".out", ".dat", ".md", "_1.txt", ".a"]
    CLUTTER = {
        "README.md": "My 3 cases.\n",
        ".DS_Store": "x",
        "report.pdf": "%PDF",
        "notes.txt": "Week 2\n",
        "Makefile": "all:\n",
    }
    CLUTTER |= {".git": "", "run.sh": "./a < 1.in", "a.out": b"\x7fELF\0", "requirements.txt": "numpy==1.2\n"}

    def random_name(self, rng):
        return rng.choice(self.WORDS) + rng.choice(self.WORDS) + rng.choice(["{}", "{:02}"]) + rng.choice(self.ENDINGS)

    def clutter(self, rng):
        return dict(rng.sample(sorted(self.CLUTTER.items()), rng.randrange(5)))

    def check_all(self, trees, scores, clean):
        rows = self.gradebook(trees)
        self.assertEqual(sorted(rows), sorted(trees))
        for name, row in rows.items():
            if name in clean or not row["review"]:
                self.assertEqual(
                    (row["score"], row["review"]),
                    (f"{scores[name]:.1f}", ""),
                    {path: text[:9] for path, text in trees[name].items()},
                )
        paths = [one["path"] for one in of_kind(self.records(*self.verb, "class", status=None), "file")]
        self.assertEqual(sorted(paths), sorted(f"{who}/{name}" for who, files in trees.items() for name in files))

    def test_of_inputs(self):
        rng = random.Random(int(os.environ.get("GRIDRUN_SEED", 1)))
        trees, scores, clean = {}, {}, set()
        while len(trees) < 600:
            name, usual = f"s{len(trees)}", rng.random() < 0.3
            inputs, answers = rng.choice(self.SCHEMES) if usual else (self.random_name(rng), self.random_name(rng))
            cases = [
                rng.choice(
                    [
                        (SHARKS, "8", 1) if i == 0 else (far_santa(i), "1", 1),
                        (f"50 1 3 1 1\n1 1\n1 50 {i + 1}\n2 48 1\n3 46 1\n", "1 1 1", 1),
                        (far_santa(10 + i), "7", 0),
                        (far_santa(20 + i), None, 1),
                        (OFF_THE_BOARD, "1", 0),
                    ]
                )
                for i in range(rng.randint(1, 5))
            ]
            files = [(inputs.format(i), text) for i, (text, _, _) in enumerate(cases, 1)]
            files += [(answers.format(i), claim) for i, (_, claim, _) in enumerate(cases, 1) if claim]
            if len(dict(files)) < len(files):
                continue
            trees[name] = dict(files) | self.clutter(rng)
            scores[name] = 100 * sum(good for _, _, good in cases) / len(cases)
            clean |= {name} if usual else set()
        self.check_all(trees, scores, clean)

    def test_of_programs(self):
        self.verb = Programs.verb
        self.write({"tests/1.in": SHARKS})
        rng = random.Random(int(os.environ.get("GRIDRUN_SEED", 1)))
        harmless = {
            "utils.py": "def show(x):\n    print(x)\n",
            "gen.py": "print(3, 2, 6)",
            "input.txt": SHARKS,
            "output.txt": "8",
        }
        rivals = {"main_old.py": WRONG, "zz.py": RIGHT, "main2.py": READS + "1 / 0", "work.ipynb": "{}"}
        trees, scores, clean = {}, {}, set()
        for name in (f"s{i}" for i in range(24)):
            program = rng.choice([RIGHT, WRONG])
            others = dict(rng.sample(sorted(rivals.items()), rng.choice([0, 0, 1, 2])))
            trees[name] = {rng.choice(["main.py", "src/a.py", "상어.py", "test.py", "19237.py"]): program, **others}
            trees[name] |= dict(rng.sample(sorted(harmless.items()), rng.randrange(4))) | self.clutter(rng)
            scores[name] = 100 * (program == RIGHT)
            clean |= set() if others else {name}
        self.check_all(trees, scores, clean)


if __name__ == "__main__":
    unittest.main()
