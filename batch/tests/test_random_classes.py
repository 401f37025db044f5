"""Marks over random rosters, and random ways of filing a class."""

import os
import random
import re
import shutil
import unittest
from pathlib import Path

from classes import ClassTest, one_file, work
from support import zipped


class RandomClasses(ClassTest):
    """Each cell is the true mark or is untouched; and a clean class needs no decision but for its zeros."""

    TITLES = {
        "id": ["id", "학번", "Matrikel"],
        "name": ["name", "성명", "Nom"],
        "login": ["login", "Konto"],
        "team": ["team", "Mannschaft"],
    }
    FORMS = [
        "{}/",
        "hw3_{}/",
        "{} - week 3/",
        "all/{}/tests/",
        "{section}/{}/",
        "{}/{number}/",
        "{}_",
        "{}.txt",
        "{}.zip",
    ]

    def students(self, rng, clean):
        count = rng.randint(2, 9)
        small = rng.random() < 0.4
        ids = rng.sample(range(1, count + 3) if small else range(20240000, 20240100), count)
        words = rng.sample(["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"], count)
        korean = rng.random() < 0.3
        names = [f"Sample {word.title()}" for word in words]
        if korean:
            names = ["견본" + letter for letter in "가나다라마바사아자"[:count]]
        if not clean and rng.random() < 0.4:
            names[0] = names[1]
        logins = ["sample"] + [rng.choice(["sample-{}", "{}-sample", "s{}"]).format(word) for word in words[1:]]
        teams = ["red", "blue", "green", "grey"] if clean or rng.random() < 0.5 else ["1", "2", "3", "4"]
        return [
            {
                "id": str(ids[i]),
                "name": names[i],
                "login": logins[i],
                "team": teams[i % max(count // 2, 2)],
                "No": str(i + 1),
                "Quiz": str(rng.randint(1, 9)),
                "Year": rng.choice(["2023", "2024"]),
            }
            for i in range(count)
        ]

    def make_class(self, rng, clean):
        students = self.students(rng, clean)
        key = rng.choice(["id", "id", "name", "login", "team"])
        small = len(students[0][key]) < 3
        columns = list({key, *rng.sample(sorted(students[0]), rng.randint(1, 5))})
        columns.sort()
        rng.shuffle(columns)
        # Under an unknown title, small numbers could be another column's, and a lone team could be namesakes.
        plain = key if small or len(students) < 4 else None
        choices = {one: self.TITLES.get(one, [one]) for one in columns}
        titles = [choices[one][0] if one == plain else rng.choice(choices[one]) for one in columns]
        roster = "".join(
            ",".join(row) + "\n"
            for row in [titles + ["score"]] + [[one[c] for c in columns] + [""] for one in students]
        )
        form = rng.choice(
            [one for one in self.FORMS if not small or one in ("{}/", "all/{}/tests/", "{section}/{}/", "{}.zip")]
        )
        owners = {one[key] if key == "team" else i: one[key] for i, one in enumerate(students)}
        present = rng.sample(sorted(owners), rng.randint(min(2, len(owners)), len(owners)))
        scores = {owner: rng.choice([25, 50, 75, 100]) for owner in present}
        names = [(owners[owner], scores[owner]) for owner in present]
        if not clean and rng.random() < 0.6:
            names[0] = (names[0][0] + ("9" * 3 if names[0][0].isdigit() else rng.choice(["x", "-x", "2"])), names[0][1])
        if not clean and rng.random() < 0.4:
            names.append((rng.choice(["staff", "sample-ten", "Sample Ten", "777"]), 0))
        files, ending = {}, rng.choice([".in", ".txt"])
        for i, (name, score) in enumerate(names):
            name += " (1)" * any(name == other for other, _ in names[:i])
            path = form.format(name, section=rng.choice(["A", "B"]), number=1)
            whole = {".txt": one_file(score), ".zip": zipped(work("", score))}.get(path[-4:])
            files |= (
                {path: whole}
                if whole
                else {name.replace(".in", ending): text for name, text in work(path, score).items()}
            )
        marks = [str(scores.get(one[key] if key == "team" else i, 0)) for i, one in enumerate(students)]
        return files, roster, marks

    def assert_true_or_listed(self, cells, marks, before):
        """An untouched cell has a row: for no hand-in, or for a hand-in that is in doubt."""
        self.assertEqual([mark if cell == old else cell for cell, mark, old in zip(cells, marks, before)], marks)
        counted = int(re.search(r"(\d+) marks? in the column", self.result.stderr)[1])
        self.assertEqual(counted, sum(cell == mark for cell, mark in zip(cells, marks)))
        team_size = 3 if re.search("team|Mannschaft", (self.folder / "roster").read_text()) else 1
        reasons = [row["reason"] for row in self.review().values() if not row["reason"].startswith("decided")]
        rows_for = sum(1 if reason.startswith("no hand-in") else team_size for reason in reasons)
        self.assertGreaterEqual(rows_for, len(cells) - counted)

    def classes(self, count):
        rng = random.Random(int(os.environ.get("GRIDRUN_SEED", 1)))
        return ((rng, number) for number in range(int(os.environ.get("GRIDRUN_CLASSES", count))))

    def test_never_a_wrong_mark(self):
        for rng, number in self.classes(200):
            clean = number % 3 == 0
            files, roster, marks = self.make_class(rng, clean)
            self.lay_out(files, roster)
            cells = self.run_again()
            with self.subTest(roster=roster, files=sorted(files), said=self.result.stderr):
                self.assert_true_or_listed(cells, marks, [""] * len(marks))
                if clean:
                    self.assertEqual([cell or "0" for cell in cells], marks)
                    self.assertIn("next: upload", self.result.stderr)
                    self.fill_in({name: {"score": "ok"} for name in self.review()})
                    self.assertEqual(self.run_again(), marks)

    def test_a_teachers_slips(self):
        slips = [self.partial, self.cut_off, self.wrong_download, self.old_export, self.last_week, self.resubmission]
        for rng, number in self.classes(120):
            count = rng.randint(3, 8)
            self.ids = [str(20240000 + i) for i in rng.sample(range(100), count)]
            self.scores = {one: rng.choice([0, 25, 50, 75, 100]) for one in self.ids if rng.random() < 0.8} | {
                self.ids[0]: 50
            }
            self.cells = dict.fromkeys(self.ids, "")
            self.form = rng.choice(["{}/", "hw3_{}/", "all/{}/tests/", "{}_"])
            self.lay_out(self.files(self.scores), self.roster())
            slip = slips[number % len(slips)]
            options, path = slip(rng) or ([], "class")
            self.write({"roster": self.roster()})
            cells = self.run_again(*options, path=path)
            with self.subTest(slip=slip.__name__, scores=self.scores, said=self.result.stderr):
                for one, cell in zip(self.ids, cells):
                    self.assertIn(cell, [self.cells[one], str(self.scores.get(one, 0))])
                    self.assertTrue(cell == str(self.scores.get(one, 0)) or one in str(self.review()), one)

    def files(self, scores):
        return {name: text for one in scores for name, text in work(self.form.format(one), scores[one]).items()}

    def roster(self):
        return "id,score\n" + "".join(f"{one},{cell}\n" for one, cell in self.cells.items())

    def accept_all(self, *options):
        self.run_again(*options)
        self.fill_in({name: {"score": "ok"} for name in self.review()})
        self.run_again(*options)

    def partial(self, rng):
        self.accept_all()
        self.download(
            self.files({one: self.scores[one] for one in rng.sample(sorted(self.scores), (len(self.scores) + 1) // 2)})
        )

    def cut_off(self, rng):
        self.accept_all()
        path = Path(shutil.make_archive(self.folder / "a", rng.choice(["zip", "tar", "gztar"]), self.folder / "class"))
        whole = path.read_bytes()
        end = rng.randrange(len(whole.rstrip(b"\0")))
        path.write_bytes(whole[: end - end % 512 if path.suffix == ".tar" else end])
        return [], path

    def wrong_download(self, rng):
        self.accept_all()
        if rng.random() < 0.5:
            return ["--game", "shark"], "class"
        self.download(self.files({str(20250000 + i): 100 for i in range(3)}))

    def old_export(self, rng):
        """The cells hold an earlier round's marks."""
        self.cells = {one: rng.choice(["", "10", "50", "EX"]) if one in self.scores else "" for one in self.ids}

    def last_week(self, rng):
        titles = rng.choice([([], []), (["--title", "Week 1"], ["--title", "Week 2"])])
        self.download({name: text + "\n" for name, text in self.files(dict.fromkeys(self.ids[:2], 75)).items()})
        self.run_again(*titles[0])
        self.fill_in({self.ids[0]: {"late": "yes"}, self.ids[1]: {"score": "10"}, self.ids[2]: {"score": "ok"}})
        self.run_again(*titles[0])
        self.download(self.files(self.scores))
        return [*titles[1], "--late-penalty", 50], "class"

    def resubmission(self, rng):
        self.run_again()
        self.fill_in({one: {"score": "10"} for one in self.ids if one not in self.scores or rng.random() < 0.5})
        self.run_again()
        self.scores = {one: rng.choice([25, 100]) for one in self.ids}
        self.download({name: text + "\n" for name, text in self.files(self.scores).items()})


if __name__ == "__main__":
    unittest.main()
