"""`grade`: no verdict that is the machine's fault, what real judges accept, true causes, and no work twice."""

import resource
import subprocess
import unittest

from support import DATA, GRIDRUN, SANITIZED, SHARKS, ProgramTest, csv_rows, of_kind, slow_under_sanitizers

VARIES = "import time\nprint(time.time_ns())"


class JudgingTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write({"tests/1.in": SHARKS})

    def grade(self, files, *options, **named):
        self.write({f"class/{name}": text for name, text in files.items()})
        result = self.gridrun("grade", "class", "--tests", "tests", "--format", "csv", *options, status=None, **named)
        return {row["file"]: row for row in csv_rows(result.stdout)}

    def expect(self, examples, *options, **named):
        rows = self.grade({name: text for name, (text, _, _) in examples.items()}, *options, **named)
        for name, (_, verdict, words) in examples.items():
            self.assertEqual(rows[name]["verdict"], verdict, rows[name])
            self.assertRegex(rows[name]["notes"], words)


class Verdicts(JudgingTest):
    def test_what_real_judges_accept(self):
        samsung = "for case in range(1, int(input()) + 1):\n    input()\n    print(f'#{case} %d')"
        self.expect(
            {
                "new.cpp": (
                    '#include <bit>\n#include <cstdio>\nint main() { printf("%d", std::popcount(255U)); }',
                    "AC",
                    "C\\+\\+20",
                ),
                "old.cpp": (
                    '#include <cstdio>\nint main() { int concept = 8 * BOJ; printf("%d", concept); }',
                    "AC",
                    "^$",
                ),
                "debug.py": ("open('debug.txt', 'w').write('x' * (20 << 20))\nprint(8)", "AC", "^$"),
                "samsung.py": (samsung % 8, "AC", "count of cases"),
                "samsung-wrong.py": (samsung % 7, "WA", "got 7"),
                "not-samsung.py": ("input()\nprint('#1 8')", "WA", "got #1 8"),
            }
        )

    def test_a_cause_is_one_that_was_seen(self):
        java = "class T { public static void main(String[] a) {\nSystem.out.println(a[3]); } }"
        self.expect(
            {
                "index.py": ("input()\n[][3]", "RE", "IndexError: list index out of range.*line 2"),
                "T.java": (java, "RE", "ArrayIndexOutOfBoundsException.*line 2"),
                "link.c": ('int main() { scanf_s("%d"); }', "CE", "undefined reference to .scanf_s"),
                "writes.py": ("input()\nopen('debug.txt', 'w')\nprint(7)", "WA", "got 7$"),
                "opens.c": (
                    '#include <stdio.h>\nint main() { freopen("in.txt", "r", stdin); }',
                    "WA",
                    "read no input.*in.txt",
                ),
            }
        )

    def test_either_judge_at_second_1000(self):
        self.write({"tests/1.in": (DATA / "corners/shark/ends-at-1000.in").read_text()})
        late, never = "print(1000)", "print(-1)"
        self.expect({"a.py": (late, "AC", "^$"), "b.py": (never, "WA", "--judge codetree")})
        self.expect({"a.py": (late, "WA", "--judge baekjoon")}, "--judge", "codetree")
        self.expect(
            {"a.py": (late, "AC", "^$"), "b.py": (never, "AC", "^$"), "c.py": ("print(999)", "WA", "^")},
            "--judge",
            "either",
        )
        self.write({"tests/2.in": SHARKS})
        self.assertNotIn("--judge", self.grade({})["b.py"]["notes"])
        (self.folder / "tests/2.in").unlink()
        for claim, status in (("1000", 0), ("-1", 0), ("999", 1)):
            self.write({"tests/1.out": claim})
            self.gridrun("check", "tests", "--judge", "either", status=status)

    @unittest.skipIf(SANITIZED, "the sanitizers need a large stack themselves")
    def test_an_inherited_limit_is_no_fault_of_the_program(self):
        deep = "int f(int n) { volatile char a[99] = {0}; return n ? f(n - 1) + a[1] : 8; }\n"
        deep += 'int main() { printf("%d", f(1000000)); }'
        examples = {"deep.c": (deep, "JE", "ulimit -s 8192"), "wrong.py": ("print(7)", "WA", "^")}
        self.expect(examples, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, 8 << 20)))

    def test_a_full_disk_is_no_fault_of_the_program(self):
        self.write({"class/a.cpp": "#include <iostream>\nint main() { std::cout << 8; }", "small/x": ""})

        def verdict(kibibytes, *options):
            small = ["--size", str(kibibytes << 10), "--tmpfs", self.folder / "small"]
            temporary = [] if "--cache" in options else ["--setenv", "TMPDIR", self.folder / "small"]
            command = [
                "bwrap",
                "--dev-bind",
                "/",
                "/",
                *small,
                *temporary,
                GRIDRUN,
                "grade",
                "class",
                "--tests",
                "tests",
            ]
            done = subprocess.run(
                [*command, "--no-sandbox", "--format", "csv", *options], cwd=self.folder, capture_output=True, text=True
            )
            return csv_rows(done.stdout)[0]["verdict"]

        self.assertEqual([verdict(12), verdict(4, "--cache", "small/cache")], ["JE", "AC"])

    def test_a_large_mount_in_the_temp_folder(self):
        self.write({"lib/eight.h": "#define EIGHT 8", "lib/large": b"x" * (40 << 20)})
        self.write({"c.toml": f'[languages.c]\nmounts = ["{self.folder}/lib"]'})
        source = f'#include "{self.folder}/lib/eight.h"\nint main() {{ printf("%d", EIGHT); }}'
        self.expect({"a.c": (source, "AC", "^$")}, "--config", "c.toml", "--cache", "cache")
        self.assertEqual(list(self.folder.glob("cache/**/large")), [])

    @slow_under_sanitizers
    def test_a_fallback_is_tried_only_if_the_error_calls_for_it(self):
        self.write({"cc": f'#!/bin/sh\necho >> {self.folder}/builds\nexec g++ "$@"\n'})
        (self.folder / "cc").chmod(0o755)
        self.write(
            {"c.toml": f'[languages.cpp]\nbuild = ["{self.folder}/cc", "-std=gnu++17", "-o", "program", "{{sources}}"]'}
        )
        aggregate = "#include <vector>\nstruct P { int a, b; };\nint main() { std::vector<P>().emplace_back(1, 2); }"
        for source, verdict, builds in [
            ("int main() { return 0 }", "CE", 1),
            ("int f();\nint main() { f(); }", "CE", 1),
            ("int main() { return typo; }", "CE", 2),
            ("#include <span>\nint main() { std::span<int> s; }", "WA", 2),
            (aggregate, "WA", 3),
        ]:
            self.write({"builds": ""})
            self.expect({"a.cpp": (source, verdict, "^")}, "--config", "c.toml", "--no-sandbox")
            self.assertEqual(len((self.folder / "builds").read_text()), builds, source)


class LessWork(JudgingTest):
    def test_stop_after_gives_a_lower_bound_to_review(self):
        self.write({f"tests/{i}.in": SHARKS for i in range(2, 9)})
        self.write({"class/a.py": "print(7)", "class/b.py": "print(8)"})
        for threads in (1, 4):
            records = self.records(
                "grade", "class", "--tests", "tests", "--stop-after", 3, "--threads", threads, status=1
            )
            self.assertEqual([test["file"] for test in of_kind(records, "test")], ["a.py"] * 3 + ["b.py"] * 8)
            self.assertEqual(
                [(one["total"], bool(one["review"])) for one in of_kind(records, "submission")], [(8, True), (8, False)]
            )

    def test_the_cache_serves_only_what_has_not_changed(self):
        def printed(*options, source=VARIES):
            return self.grade({"a.py": source, "b.c": "int main( {"}, "--cache", "cache", *options)["a.py"]["notes"]

        first = printed()
        self.assertEqual(printed(), first)
        kept = [*self.folder.glob("cache/*.results"), *self.folder.glob("cache/*.build")]
        self.assertEqual({path.suffix for path in kept}, {".results", ".build"})
        for path in kept:
            path.write_text(path.read_text() + '\n{"key":"0","run":{"ver')
        self.assertEqual(printed(), first)
        self.assertEqual(self.grade({}, "--cache", "cache"), self.grade({}, "--cache", "cache"))

        self.write({"c.toml": "[languages.python]\ntime_factor = 9"})
        others = [printed(source=VARIES + "\n"), printed("--time-limit", 2), printed("--config", "c.toml")]
        self.write({"tests/1.in": SHARKS.replace("3 2 6", "3 2 7")})
        self.assertEqual(len({notes.split("got")[1] for notes in [first, *others, printed()]}), 5)

    def test_the_cache_never_changes_a_record(self):
        files = {
            "a/main.py": "input()\nprint('x' * 2000)\nprint(7)",
            "a/other.py": "input()\nprint('no answer')",
            "b/a.py": "input()\nraise ValueError('secret')",
            "c/a.c": "int main( {",
            "d/a.cpp": "int main() { std::cout << 8; }",
            "e/a.py": "print(1000)",
            "f/a.c": "#include <windows.h>\nint main() {}",
            "g/a.c": "int main() { __int64 x; }",
        }
        self.write({f"class/{name}": text for name, text in files.items()})
        self.write({"tests/2.in": (DATA / "corners/shark/ends-at-1000.in").read_text()})
        runs = [
            self.records("grade", "class", "--tests", "tests", "--judge", "codetree", *options, status=1)
            for options in ([], ["--cache", "cache"], ["--cache", "cache"])
        ]
        plain, cold, warm = ([one | {"cpu_ms": 0, "memory_kib": 0} for one in run] for run in runs)
        self.assertEqual((cold, warm), (plain, plain))

    def test_the_cache_keeps_nothing_that_the_machine_decided(self):
        slow = f"import os, time\ntime.sleep(0 if os.path.exists('{self.folder}/quiet') else 9)\nprint(8)"
        files = {
            "a.c": f'#include "{self.folder}/eight.h"\nint main() {{ printf("%d", EIGHT); }}',
            "b.py": f"import sys\nsys.path.append('{self.folder}')\nimport eight",
            "c.py": slow,
            "d.py": f"import os\nos.path.exists('{self.folder}/quiet') or os.kill(os.getpid(), 9)\nprint(8)",
        }
        options = ["--cache", "cache", "--no-sandbox", "--time-limit", 0.03]
        self.assertEqual([row["verdict"] for row in self.grade(files, *options).values()], ["CE", "RE", "TLE", "RE"])
        self.write({"eight.h": "#define EIGHT 8", "eight.py": "print(8)", "quiet": ""})
        self.assertEqual([row["verdict"] for row in self.grade(files, *options).values()], ["AC"] * 4)

    def test_the_cache_keeps_a_failure_that_is_the_programs_own(self):
        self.write({"cc": f'#!/bin/sh\necho >> {self.folder}/log\nexec gcc -w -o program "$1"\n', "log": ""})
        self.write({"c.toml": f'[languages.c]\nbuild = ["{self.folder}/cc", "{{sources}}"]'})
        (self.folder / "cc").chmod(0o755)
        start = (
            "#include <fcntl.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"
            'int main() { write(open("%s/log", 1025), "r", 1);' % self.folder
        )
        files = {
            "a.c": "int main( {",
            "b.c": start + "abort(); }",
            "c.c": start + "for (;;); }",
            "d.c": start + "for (int i = 0; i < 200; ++i) memset(malloc(1 << 20), 1, 1 << 20); }",
        }
        options = ["--cache", "cache", "--config", "c.toml", "--no-sandbox", "--time-limit", 0.3, "--memory-limit", 32]
        cold = self.grade(files, *options)
        self.assertEqual([row["verdict"] for row in cold.values()], ["CE", "RE", "TLE", "MLE"])
        self.assertIn("r", (self.folder / "log").read_text())
        self.write({"log": ""})
        self.assertEqual(self.grade(files, *options), cold)
        self.assertEqual((self.folder / "log").read_text(), "")

    def test_a_kept_build_serves_new_tests_unless_it_is_damaged(self):
        compiler = f"#!/bin/sh\necho >> {self.folder}/builds\ngcc -w -o program $1\n"
        self.write({"cc": compiler, "c.toml": f'[languages.c]\nbuild = ["{self.folder}/cc", "{{sources}}"]'})
        (self.folder / "cc").chmod(0o755)

        def builds_after(scent):
            self.write({"tests/1.in": SHARKS.replace("3 2 6", f"3 2 {scent}")})
            program = {"a.c": ('#include <stdio.h>\nint main() { puts("x"); }', "WA", "got x")}
            self.expect(program, "--cache", "cache", "--config", "c.toml", "--no-sandbox")
            return len((self.folder / "builds").read_text())

        self.assertEqual([builds_after(6), builds_after(7)], [1, 1])
        (kept,) = (self.folder / "cache").rglob("program")
        kept.write_bytes(kept.read_bytes()[:1000])
        self.assertEqual([builds_after(8), builds_after(9)], [2, 2])

    @unittest.skipIf(SANITIZED, "it is the compiler that is tried")
    def test_precompiled_headers_change_no_meaning(self):
        source = "%s\n#include <iostream>\nint main() { std::cout << %s; }"
        size = "8 * (sizeof(std::string) == %d)"
        programs = {f"a{i}.cpp": (source % (f"// {i}", size % 32), "AC", "^$") for i in range(3)}
        programs["b.cpp"] = (source % ("#define _GLIBCXX_USE_CXX11_ABI 0", size % 8), "AC", "^$")
        programs["c.cpp"] = (source % ("", "std::vector<int>(8).size()"), "AC", "#include")
        self.expect(programs, "--threads", 1)

    def test_a_changed_compiler_builds_again(self):
        config = f'[languages.c]\nbuild = ["{self.folder}/cc", "{{sources}}"]'
        for number, verdict in ((8, "AC"), (7, "WA")):
            self.write({"c.toml": config, "cc": f"#!/bin/sh\ngcc -w -DN={number} -o program $1\n"})
            (self.folder / "cc").chmod(0o755)
            program = {"a.c": ('#include <stdio.h>\nint main() { printf("%d", N); }', verdict, "^")}
            self.expect(program, "--cache", "cache", "--config", "c.toml", "--no-sandbox")


if __name__ == "__main__":
    unittest.main()
