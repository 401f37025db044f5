"""Runs the commands of the README and of docs/, and compares the output that they show."""

import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from support import BUILD, DATA, PROJECT, SANITIZED, ProgramTest, require, require_module

# For an installed gridrun: the folder of the program, and that of its samples.
PROGRAMS = Path(os.environ.get("GRIDRUN_BIN", BUILD))
SAMPLES = Path(os.environ.get("GRIDRUN_SAMPLES", DATA))
NOT_GRIDRUN = re.compile(r"\./dev (test|package|build|bench|profile)\b|cmake|build/|git |sudo ")


def examples_in(page, languages):
    """Each command, and the lines of output that are shown after it."""
    examples = []
    for language, block in re.findall(r"(?ms)^```(\w*)\n(.*?)^```", (PROJECT / page).read_text()):
        for line in block.splitlines() if language in languages else []:
            if language == "sh" or line.startswith("$ "):
                examples.append((re.sub(r"\s+# .*", "", line.removeprefix("$ ")), []))
            else:
                examples[-1][1].append(line)
    return examples


def pattern_of(shown):
    """A line of `…` stands for any lines, and one within a line for the rest of that. Any run of spaces is alike."""
    lines = (" ".join(line.split()) for line in shown)
    return "".join(r"(.*\n)*" if line == "…" else re.escape(line).replace("…", ".*") + r"\n" for line in lines)


@unittest.skipIf(SANITIZED, "the output is the same in every build")
class Manual(ProgramTest):
    def test_each_command_gives_the_output_that_is_shown(self):
        require_module()
        require("javac")
        shutil.copytree(SAMPLES, self.folder / "data")
        environment = {**os.environ, "LC_ALL": "C", "PATH": f"{PROGRAMS}:{os.environ['PATH']}"}
        examples = examples_in("README.md", ["sh", "console"]) + examples_in("README.ko.md", ["sh", "console"])
        for page in sorted((PROJECT / "docs").glob("*.md")):
            examples += examples_in(page, ["console"])
        outputs = {}
        for command, shown in examples:
            if NOT_GRIDRUN.match(command):
                continue
            command = command.replace("./dev ", "gridrun ")
            if command not in outputs:
                options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
                outputs[command] = subprocess.run(command, shell=True, cwd=self.folder, env=environment, **options)
            with self.subTest(command):
                printed = "".join(
                    " ".join(line.split()) + "\n" for line in outputs[command].stdout.replace("\ufeff", "").splitlines()
                )
                self.assertIn(outputs[command].returncode, (0, 1), printed)
                self.assertTrue(not shown or re.fullmatch(pattern_of(shown), printed), printed)
        self.assertGreater(len(outputs), 20)

    def test_the_korean_readme_has_the_same_commands_and_pictures(self):
        commands, pictures = [], []
        for page in ("README.md", "README.ko.md"):
            commands.append([one.replace(" --lang ko", "") for one, _ in examples_in(page, ["sh", "console"])])
            pictures.append(re.findall(r"docs/images/[\w.-]+", (PROJECT / page).read_text()))
        self.assertEqual((commands[0], pictures[0]), (commands[1], pictures[1]))

    def test_every_link_leads_to_a_file_and_a_heading(self):
        for page in [*PROJECT.glob("README*.md"), *(PROJECT / "docs").glob("*.md")]:
            for path, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text()) if anchor else [""]
                slugs = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
                self.assertIn(anchor, slugs, f"{page.name}: {path}")


if __name__ == "__main__":
    unittest.main()
