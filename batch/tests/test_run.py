"""`run` and `solve`."""

import os
import pty
import resource
import signal
import subprocess
import time
import unittest

from support import DATA, GRIDRUN, OFF_THE_BOARD, ONE_SANTA, SANITIZED, SHARKS, THREE_SANTAS, ProgramTest, csv_rows


class Answers(ProgramTest):
    def test_a_mixed_folder_in_natural_order(self):
        self.write({"in/10.in": SHARKS, "in/2.TXT": ONE_SANTA + THREE_SANTAS, "in/sub/1.inp": ONE_SANTA})
        expected = "2.TXT#1\t9\n2.TXT#2\t4 4 5\n10.in\t8\nsub/1.inp\t9\n"
        self.assertEqual(self.gridrun("run", "in").stdout, expected)

    def test_several_paths_keep_their_names(self):
        self.write({"a/1.in": ONE_SANTA, "b.dat": SHARKS})
        self.assertEqual(self.gridrun("run", "b.dat", "a/", "a/1.in").stdout, "a/1.in\t9\nb.dat\t8\n")

    def test_standard_input(self):
        self.assertEqual(self.gridrun("run", "-", input=SHARKS).stdout, "-\t8\n")
        result = self.gridrun("solve", input=SHARKS + THREE_SANTAS)
        self.assertEqual((result.stdout, result.stderr), ("8\n4 4 5\n", ""))

    def test_the_judges_differ_at_second_1000(self):
        for name, baekjoon, codetree in [("ends-at-999", "999", "999"), ("ends-at-1000", "1000", "-1")]:
            path = DATA / f"corners/shark/{name}.in"
            self.assertEqual(self.gridrun("solve", path).stdout.strip(), baekjoon)
            self.assertEqual(self.gridrun("solve", path, "--judge", "codetree").stdout.strip(), codetree)

    def test_what_is_no_input_is_skipped(self):
        others = ["in/.1.in", "in/__MACOSX/1.in", "in/1.out", "in/output2.txt", "in/a.md", "in/readme.txt"]
        self.write({"in/1.in": ONE_SANTA, "elsewhere/2.in": ONE_SANTA, **dict.fromkeys(others, "words")})
        os.mkfifo(self.folder / "in/pipe.in")
        os.symlink("../elsewhere", self.folder / "in/link")
        result = self.gridrun("run", "in")
        self.assertEqual(result.stdout, "1.in\t9\n")
        self.assertIn("in/readme.txt: note: skipped as prose", result.stderr)
        self.assertIn("in/link: note: a link that is not followed", result.stderr)
        self.assertIn("6 other files skipped", result.stderr)

    def test_a_bad_file_does_not_stop_the_others(self):
        self.write({"in/1.in": OFF_THE_BOARD, "in/2.in": ONE_SANTA + "\n" + OFF_THE_BOARD, "in/4.in": SHARKS})
        os.symlink("gone", self.folder / "in/3.in")
        result = self.gridrun("run", "in", status=1)
        self.assertEqual(result.stdout, "2.in#1\t9\n4.in\t8\n")
        self.assertIn("in/1.in:3: the column is 7; expected 1 to 6\n", result.stderr)
        self.assertRegex(result.stderr, "in/2.in:7: .*the rest of the file was not read")
        self.assertIn("in/3.in: cannot be read", result.stderr)
        bad = self.cases("run", "in", status=1)["1.in"]
        self.assertEqual((bad["game"], bad["answer"], bad["error"]["line"]), ("rudolph", None, 3))

    def test_a_wrong_claim_draws_a_warning(self):
        self.write({"a.in": ONE_SANTA + "답: 8\n"})
        self.assertIn("a.in:4: warning: the file claims 8; the answer is 9", self.gridrun("run", "a.in").stderr)
        self.assertEqual(self.gridrun("run", "a.in", "--quiet").stderr, "")

    def test_the_output_is_the_same_for_any_threads(self):
        texts = [path.read_text() for path in sorted(DATA.glob("corners/*/*.in"))] + [OFF_THE_BOARD]
        self.write({f"in/s{i % 7}/{i}.in": texts[i % len(texts)] for i in range(600)})
        self.write({"in/s0/large.in": "\n".join(texts[:-1] * 120) + "\n" + OFF_THE_BOARD})
        for command in [["run"], ["run", "--format", "jsonl"], ["check"], ["check", "--format", "csv"]]:
            results = [self.gridrun(*command, "in", "--threads", n, status=1) for n in (1, 2, 8)]
            self.assertEqual(len({(result.stdout, result.stderr) for result in results}), 1)

    def test_a_file_of_many_cases_gives_each_row_once_and_in_order(self):
        counts = [1, 500, 501, 2, 1000, 1001, 3]
        self.write({f"in/{file}.in": ONE_SANTA * count for file, count in enumerate(counts)})
        names = ["0.in"] + [f"{file}.in#{case + 1}" for file in range(1, len(counts)) for case in range(counts[file])]
        for threads in (1, 3):
            rows = self.gridrun("run", "in", "--threads", threads).stdout.splitlines()
            self.assertEqual(rows, [f"{name}\t9" for name in names])

    def test_shards_deal_out_whole_files(self):
        self.write({"in/1.in": ONE_SANTA * 2, "in/2.in": SHARKS, "in/3.in": SHARKS})
        self.assertEqual(list(self.cases("run", "in", "--shard", "1/2")), ["1.in#1", "1.in#2", "3.in"])
        self.assertEqual(list(self.cases("run", "in", "--shard", "2/2")), ["2.in"])
        self.assertEqual(self.cases("run", "in", "--shard", "4/4"), {})

    def test_stats_count_the_turns(self):
        self.write({"a.in": ONE_SANTA, "b.in": "2 2 1\n1 2\n0 0\n1 1\n" + "1 2 3 4\n" * 8})
        stats = self.gridrun("run", ".", "--stats").stderr
        self.assertRegex(stats, r"(?s)listing.*reading.*parsing.*simulating.*writing.*4 played, 1000 skipped")
        self.assertRegex(self.gridrun("run", ".", "--stats", "--threads", "1").stderr, r"(?m)^serial: 100.0%")
        self.assertIn("1004 played, 0 skipped", self.gridrun("run", ".", "--stats", "--no-skip").stderr)


class Names(ProgramTest):
    def test_cannot_forge_a_row(self):
        self.write({"a\t1\nb\x1b[2J.in": ONE_SANTA, "c\n.in": ""})
        result = self.gridrun("run", ".", status=1)
        self.assertEqual(result.stdout, "a\\t1\\nb\\x1B[2J.in\t9\n")
        self.assertIn("c\\n.in:1:", result.stderr)

    def test_stay_text_in_a_spreadsheet(self):
        self.write({"=1+1.in": ONE_SANTA, "예제, 1.in": (DATA / "corners/shark/would-end-at-1001.in").read_text()})
        text = self.gridrun("run", ".", "--format", "csv").stdout
        self.assertTrue(text.startswith("\ufeffname,"))
        self.assertEqual([(r["name"], r["answer"]) for r in csv_rows(text)], [("'=1+1.in", "9"), ("예제, 1.in", "-1")])

    def test_are_composed_utf8_and_never_merge(self):
        self.write({"김.in": ONE_SANTA, "김.in".encode("cp949"): SHARKS, "\u1102\u1161.in": SHARKS, b"\xff.in": SHARKS})
        answers = {name: case["answer"] for name, case in self.cases("run", ".").items()}
        self.assertEqual(answers, {"김.in": "9", "김 (2).in": "8", "나.in": "8", "\\xFF.in": "8"})


class Out(ProgramTest):
    def test_writes_the_names_that_check_pairs(self):
        names = ["a.in", "b.in.txt", "input3.txt", "input/4.txt", "sub/c.txt"]
        self.write({f"in/{name}": ONE_SANTA + SHARKS for name in names})
        self.gridrun("run", "in", "--out", "out")
        written = ["a.out", "b.out.txt", "output3.txt", "output/4.txt", "sub/c.out"]
        self.assertEqual(self.tree("out"), dict.fromkeys(written, "9\n8\n"))
        self.gridrun("run", "in", "--out", "in")
        self.assertEqual([case["verdict"] for case in self.cases("check", "in").values()], ["AC"] * 10)

    def test_loses_nothing(self):
        self.write({"in/a.in": ONE_SANTA, "in/b.in": SHARKS, "in/c.in": SHARKS + OFF_THE_BOARD, "out/a.out": "mine"})
        self.assertIn("out/a.out: exists", self.gridrun("run", "in", "--out", "out", status=2).stderr)
        self.assertEqual(self.tree("out"), {"a.out": "mine", "b.out": "8\n"})
        self.gridrun("run", "in", "--out", "out", "--force", status=1)
        self.assertEqual(self.tree("out"), {"a.out": "9\n", "b.out": "8\n"})

    def test_two_inputs_do_not_share_an_answer_file(self):
        self.write({"in/a.in": ONE_SANTA, "in/a.txt": SHARKS})
        self.assertIn("a.txt were not written", self.gridrun("run", "in", "--out", "out", "--force", status=2).stderr)
        self.assertEqual(self.tree("out"), {"a.out": "9\n"})

    def test_stays_inside_its_folder(self):
        self.write({"a.in": ONE_SANTA, "here/b.in": SHARKS})
        self.gridrun("run", "../a.in", "b.in", "--out", "out", cwd=self.folder / "here")
        self.assertEqual(self.tree("here/out"), {"a.out": "9\n", "b.out": "8\n"})

    def test_a_failed_write_leaves_no_part_of_a_file(self):
        self.write({"a.in": ONE_SANTA * 100})
        result = self.gridrun(
            "run",
            "a.in",
            "--out",
            "out",
            status=2,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9)),
        )
        self.assertIn("out/a.out: cannot be written", result.stderr)
        self.assertEqual(self.tree("out"), {})

    def test_ctrl_c_leaves_no_part_of_a_file(self):
        self.write({f"in/{i}.in": ONE_SANTA for i in range(3000)})
        with subprocess.Popen(
            [GRIDRUN, "run", "in", "--out", "out", "--format", "jsonl"],
            cwd=self.folder,
            stdout=subprocess.PIPE,  # never read, so the run cannot finish first
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            while not (self.folder / "out/1.out").exists() and process.poll() is None:
                time.sleep(0.001)
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(), -signal.SIGINT)
        self.assertEqual({(name[-4:], text) for name, text in self.tree("out").items()}, {(".out", "9\n")})


class Trouble(ProgramTest):
    def test_usage_and_missing_paths_exit_with_2(self):
        self.write({"a.in": ONE_SANTA, "prose/a.txt": "words", "empty/.keep": ""})
        options = [
            "--threads=0",
            "--threads=-1",
            "--threads=x",
            "--shard=3/2",
            "--shard=0/2",
            "--format=xml",
            "--html=a.in",
            "--x",
        ]
        wrong = [[], ["run"], ["fly"], ["run", "a.in", "gone"], ["run", "empty"], ["run", "prose"]]
        for arguments in wrong + [["run", "a.in", option] for option in options]:
            result = self.gridrun(*arguments, status=2)
            self.assertEqual(result.stdout, "")
            self.assertIn("gridrun: ", result.stderr)

    def test_a_choice_may_be_in_any_letter_case(self):
        self.write({"a.in": ONE_SANTA})
        shouted = self.gridrun("run", "a.in", "--game=Rudolph", "--format=CSV")
        self.assertEqual(shouted.stdout, self.gridrun("run", "a.in", "--format=csv").stdout)

    def test_a_full_disk_is_reported(self):
        with open("/dev/full", "w") as full:
            result = self.gridrun("run", DATA / "samples", stdout=full, status=2)
        self.assertEqual(result.stderr, "gridrun: standard output: cannot be written: No space left on device\n")

    def test_a_closed_pipe_ends_the_run_quietly(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        self.assertEqual(self.gridrun("run", DATA / "samples", stdout=writer, status=-signal.SIGPIPE).stderr, "")

    def test_a_large_folder_is_read_whole_at_any_size_of_file(self):
        sizes = [edge + step for edge in (100, 4096, 8192, 16384, 65536) for step in range(-20, 20)]
        self.write({f"a/{size}.in": ONE_SANTA.rjust(size, "\n") for size in sizes})
        (self.folder / "a/5000.in").symlink_to("absent")
        result = self.gridrun("run", "a", "--threads", 1, status=1)
        self.assertEqual(result.stdout, "".join(f"{size}.in\t9\n" for size in sizes))
        self.assertIn("a/5000.in: cannot be read: No such file", result.stderr)

    def test_huge_files_are_refused_in_little_memory(self):
        self.write({"digits.in": "7" * (100 << 20), "sparse.in": "", "z.in": ONE_SANTA})
        os.truncate(self.folder / "sparse.in", 300 << 20)
        limit = None if SANITIZED else lambda: resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
        result = self.gridrun("run", ".", status=1, preexec_fn=limit)
        self.assertEqual(result.stdout, "z.in\t9\n")
        self.assertIn("sparse.in: larger than the limit of 256 MiB", result.stderr)
        self.assertLess(len(result.stderr), 500)
        self.assertIn("256 MiB", self.gridrun("run", "/dev/zero", status=1, preexec_fn=limit).stderr)


class Terminal(ProgramTest):
    def on_terminal(self, *arguments, delay=0, **environment):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        options = {"stdin": subprocess.PIPE, "stdout": terminal, "stderr": terminal}
        with subprocess.Popen([GRIDRUN, *arguments], env={"TERM": "xterm", **environment}, **options) as process:
            time.sleep(delay)
            process.communicate(ONE_SANTA.encode())
        os.write(terminal, b"done")
        os.close(terminal)
        shown = b""
        while not shown.endswith(b"done"):
            shown += os.read(screen, 65536)
        return shown.decode()

    def test_colour_unless_it_is_declined(self):
        self.assertIn("\x1b[32mVALID", self.on_terminal("check", "-"))
        self.assertNotIn("\x1b[32m", self.on_terminal("check", "-", NO_COLOR="1"))

    def test_progress_is_shown_and_then_erased(self):
        self.assertRegex(self.on_terminal("run", "-", delay=2), r"\] 0/1\x1b\[K\r\x1b\[K-\t9")


if __name__ == "__main__":
    unittest.main()
