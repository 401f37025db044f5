"""A class's results on a terminal."""

import fcntl
import os
import pty
import re
import struct
import subprocess
import termios
import unicodedata
import unittest

from classes import RIGHT, WRONG, far_santa
from support import GRIDRUN, OFF_THE_BOARD, SHARKS, ProgramTest


def width_of(line):
    return sum(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in line.expandtabs())


class OnTerminal(ProgramTest):
    def screen(self, columns, *arguments):
        screen, terminal = pty.openpty()
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
        options = {"stdout": terminal, "stderr": terminal, "cwd": self.folder, "env": {"TERM": "dumb"}}
        shown = b""
        with subprocess.Popen([GRIDRUN, *arguments], **options), open(screen, "rb", buffering=0) as reader:
            os.close(terminal)
            try:
                while more := reader.read(65536):
                    shown += more
            except OSError:  # Linux's end of a terminal
                pass
        return shown.decode().splitlines()

    def write_class(self):
        for number in range(60):
            name = f"class/견본-{number:02}" if number % 2 else f"class/sample-with-a-rather-long-name-{number:02}"
            self.write({f"{name}/{i}.in": far_santa((number + i) % 50 + 1) for i in range(1, 11)})
            self.write({f"{name}/README.txt": "About my inputs"} if number < 15 else {f"{name}/11.in": OFF_THE_BOARD})
        self.write({"class/견본-01/more.rar": "Rar!", "class/견본-03/extra.out": "5"})

    def test_a_large_class_fits_the_width_and_ends_with_what_needs_a_person(self):
        self.write_class()
        for columns, language in [(80, "en"), (60, "ko"), (200, "en")]:
            lines = self.screen(columns, "check", "class", "--strength", "--lang", language)
            self.assertLessEqual(max(map(width_of, lines)), columns, "\n".join(lines))
            self.assertLess(len(lines), 230)
            names = {line.split()[0] for line in lines if re.match(r"\S+ +1[01] +10 ", line)}
            self.assertEqual(len(names), 60, "the rows of the table can be told apart")
        text = "\n".join(lines)
        self.assertIn("# caught", text, "so wide a terminal has the heat map")
        self.assertEqual(re.findall(r"README.txt: note: .*\(and (\d+) more like it\)", text), ["14"])
        self.assertEqual(lines[-3], "What needs a person (2)")
        self.assertRegex("\n".join(lines[-2:]), "견본-01: more.rar.*\n  견본-03: extra.out")

    def test_a_pipe_has_every_row_and_note(self):
        self.write_class()
        piped = self.gridrun("check", "class", status=1)
        self.assertEqual((piped.stdout.count(".in\t"), piped.stderr.count("README.txt: note")), (645, 15))
        self.assertNotIn("What needs a person", piped.stdout + piped.stderr)

    def test_a_row_is_one_line_and_has_only_points_that_were_written(self):
        self.write({f"class/2024000{n}/{i}.in": far_santa(i) for n in (1, 2) for i in (1, 2)})
        self.write({"class/20240001/3.in": OFF_THE_BOARD, "class/20240001/1.out": "7", "class/20240001/2.out": "2"})
        self.write({"r.csv": "id,name,score\n20240001,One,\n20240002,Two,EX\n20240003,Three,\n"})
        lines = self.screen(
            70, "check", "class", "--strength", "--max-cases=5", "--roster=r.csv", "--upload=up", "--points=1000"
        )
        top = next(i for i, line in enumerate(lines) if line.startswith("submitter"))
        titles, written, withheld = (line.split() for line in lines[top : top + 3])
        self.assertEqual((titles[-2:], written[0], withheld[0]), (["score", "points"], "20240001", "20240002"))
        self.assertAlmostEqual(float(written[-1]), 10 * float(written[-2]), delta=0.5)
        self.assertLess(len(lines[top + 2].rstrip()), lines[top].index("points"))

    def test_programs_fit_too_and_the_next_step_comes_last(self):
        self.write(
            {"class/a/a.py": RIGHT, f"class/b/{'long' * 20}.py": WRONG, "tests/1.in": SHARKS, "r.csv": "name\na\nb\n"}
        )
        lines = self.screen(70, "grade", "class", "--tests=tests", "--roster=r.csv", "--upload=up", "--points=5")
        self.assertLessEqual(max(map(width_of, lines)), 70)
        self.assertRegex("\n".join(lines), r"(?s)What needs a person \(1\)\n  b: the mark is 0.*\nnext: settle")


if __name__ == "__main__":
    unittest.main()
