"""The help, the suggestions, the man page and bash's completion."""

import re
import subprocess
import unittest

from support import ProgramTest, require


class Help(ProgramTest):
    def verbs(self):
        return re.findall(r"(?m)^  (\w+)", self.gridrun("--help").stdout.split("Verbs:\n")[1])

    def options_of(self, verb):
        return re.findall(r"(?m)^  (?:-\w, )?(--[\w-]+)", self.gridrun("help", verb).stdout)

    def test_the_top_help_has_the_three_uses_and_tells_the_verbs_apart(self):
        text = self.gridrun("help").stdout
        self.assertEqual(text, self.gridrun("--help").stdout)
        self.assertRegex(text, r"(?s)Grade a folder.*Profile.*Compare data layouts.*Verbs:.*check grades inputs")
        self.assertRegex(self.gridrun("--version").stdout, r"^gridrun \d+\.\d+\.\d+\n$")

    def test_every_verb_has_an_example_and_few_options_under_each_heading(self):
        self.assertLessEqual({"run", "check", "bench", "help"}, set(self.verbs()))
        for verb in self.verbs():
            text = self.gridrun("help", verb).stdout
            self.assertIn(f"Example:\n  gridrun {verb}", text)
            self.assertRegex(text, "--help.*--version")
            self.assertLessEqual(max(map(len, text.splitlines())), 80, text)
            self.assertLessEqual(max(section.count("\n  -") for section in text.split("\n\n")), 11, text)
            if verb != "bench":
                self.assertEqual(self.gridrun(verb, "--help").stdout, text)
        self.assertEqual(
            re.findall(r"(?m)^(\w.*):$", self.gridrun("help", "check").stdout)[1:3], ["Arguments", "Common options"]
        )

    def test_a_mistyped_verb_or_option_gets_a_suggestion(self):
        for words, said in [
            (["chekc", "a"], "no verb chekc; did you mean check?"),
            (["help", "grde"], "did you mean grade?"),
            (["benchmark"], "did you mean bench?"),
            (["check", "a", "--strenght"], "check has no option --strenght; did you mean --strength?"),
            (["check", "--rooster=r.csv"], "did you mean --roster?"),
            (["run", "--FORMAT", "csv", "a"], "did you mean --format?"),
            (["check", "a", "--late"], "did you mean --late-column or --late-penalty?"),
            (["run", "a", "--zebra"], "run has no option --zebra (see"),
            (["fly"], "no verb fly (see"),
        ]:
            self.assertIn(said, self.gridrun(*words, status=2).stderr)

    def test_the_man_page_has_every_option_and_no_fault_of_markup(self):
        require("man")
        self.write({"gridrun.1": self.gridrun("help", "--man").stdout})
        shown = subprocess.run(["man", "--warnings", "-l", self.folder / "gridrun.1"], capture_output=True, text=True)
        self.assertEqual(shown.stderr, "")
        sections = dict(zip(*[iter(re.split(r"(?m)^gridrun (\w+)$", shown.stdout)[1:])] * 2))
        for verb in self.verbs():
            self.assertLessEqual(set(self.options_of(verb)), set(re.findall(r"--[\w-]+", sections[verb])), verb)

    def completions(self, *words):
        script = 'source gridrun.bash; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _gridrun; echo "${COMPREPLY[@]}"'
        command = ["bash", "-c", script, "bash", "gridrun", *words]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=True).stdout.split()

    def test_bash_completes_verbs_options_and_choices(self):
        self.write({"gridrun.bash": self.gridrun("help", "--completion").stdout})
        self.assertEqual(self.completions(""), self.verbs())
        self.assertEqual(sorted(self.completions("check", "a", "--")), sorted(self.options_of("check") + ["--help"]))
        for words, offered in [
            (["g"], ["gen", "grade"]),
            (["help", "ha"], ["handout"]),
            (["gen", "s"], ["shark"]),
            (["run", "--format", ""], ["text", "csv", "jsonl"]),
            (["run", "--format", "=", "c"], ["csv"]),
            (["gen", "shark", "--out", "s"], []),
            (["run", ""], []),
        ]:
            self.assertEqual(self.completions(*words), offered, words)


if __name__ == "__main__":
    unittest.main()
