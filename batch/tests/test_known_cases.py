"""Inputs with known results: those of data/, and those of ../shared/cases where it is present."""

import unittest

from support import DATA, PROJECT, ProgramTest

COLLECTIONS = [folder for folder in (DATA, PROJECT.parent / "shared/cases") if folder.is_dir()]


def table(path):
    return [line.split("\t") for line in path.read_text().splitlines()]


class KnownCases(ProgramTest):
    def test_inputs_beside_their_answers(self):
        folders = [top / name for top in COLLECTIONS for name in ("samples", "corners", "official")]
        for folder in filter(lambda folder: folder.is_dir(), folders):
            known = {
                str(p.relative_to(folder)): p.with_suffix(".out").read_text().strip() for p in folder.rglob("*.in")
            }
            self.assertTrue(known)
            for options in [[], ["--no-skip", "--isa", "portable"]]:
                self.assertEqual({n: c["answer"] for n, c in self.cases("run", folder, *options).items()}, known)
            self.assertEqual(
                {n: c["verdict"] for n, c in self.cases("check", folder).items()}, dict.fromkeys(known, "AC")
            )

    def test_the_ways_that_people_save_them(self):
        for top in COLLECTIONS:
            for verb in ("run", "check"):
                answers = {name: case["answer"] for name, case in self.cases(verb, top / "saved").items()}
                self.assertEqual(answers, dict(table(top / "saved.tsv")))

    def test_invalid_inputs_are_refused_at_their_line(self):
        for top in COLLECTIONS:
            for verb in ("run", "check"):
                cases = self.cases(verb, top / "invalid", status=1)
                self.assertEqual(len(cases), len(table(top / "invalid.tsv")))
                for name, line, _cause in table(top / "invalid.tsv"):
                    self.assertIsNone(cases[name]["answer"])
                    self.assertIn(line, ["-", str(cases[name]["error"]["line"])], name)


if __name__ == "__main__":
    unittest.main()
