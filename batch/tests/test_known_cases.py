"""Inputs with known results: those of data/, and those of ../shared/cases where it is present."""

import unittest

from support import DATA, PROJECT, ProgramTest

SHARED = PROJECT.parent / "shared/cases"


def table(path):
    return [line.split("\t") for line in path.read_text().splitlines()]


class OwnCases(ProgramTest):
    top = DATA
    answered = ["samples", "corners"]

    def test_inputs_beside_their_answers(self):
        for folder in (self.top / name for name in self.answered):
            known = {
                str(p.relative_to(folder)): p.with_suffix(".out").read_text().strip() for p in folder.rglob("*.in")
            }
            self.assertTrue(known, folder)
            for options in [[], ["--no-skip", "--isa", "portable"]]:
                self.assertEqual({n: c["answer"] for n, c in self.cases("run", folder, *options).items()}, known)
            self.assertEqual(
                {n: c["verdict"] for n, c in self.cases("check", folder).items()}, dict.fromkeys(known, "AC")
            )

    def test_the_ways_that_people_save_them(self):
        for verb in ("run", "check"):
            answers = {name: case["answer"] for name, case in self.cases(verb, self.top / "saved").items()}
            self.assertEqual(answers, dict(table(self.top / "saved.tsv")))

    def test_invalid_inputs_are_refused_at_their_line(self):
        for verb in ("run", "check"):
            cases = self.cases(verb, self.top / "invalid", status=1)
            self.assertEqual(len(cases), len(table(self.top / "invalid.tsv")))
            for name, line, _cause in table(self.top / "invalid.tsv"):
                self.assertIsNone(cases[name]["answer"])
                self.assertIn(line, ["-", str(cases[name]["error"]["line"])], name)


@unittest.skipUnless(SHARED.parent.is_dir(), "there is no ../shared")
class SharedCases(OwnCases):
    top = SHARED
    answered = ["official", "corners"]


if __name__ == "__main__":
    unittest.main(verbosity=2)
