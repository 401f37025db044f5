"""Marks over random rosters, and random ways of filing a class."""

import os
import random
import unittest

from classes import ClassTest, one_file, work
from support import zipped


class RandomClasses(ClassTest):
    """Each cell is the true mark or is untouched; and a clean class has every cell filled."""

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
        names = [f"견본{'가나다라마바사아자'[i]}" if korean else f"Sample {word.title()}" for i, word in enumerate(words)]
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
        titles = [
            self.TITLES.get(one, [one])[0]
            if one == key and (small or len(students) < 4)
            else rng.choice(self.TITLES.get(one, [one]))
            for one in columns
        ]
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
        # With one hand-in at most from each team, it could be the whole team's.
        one_each = key != "team" and "team" in titles and len({students[i]["team"] for i in present}) == len(present)
        return files, roster, marks, clean and not one_each

    def test_never_a_wrong_mark(self):
        rng = random.Random(int(os.environ.get("GRIDRUN_SEED", 1)))
        for number in range(int(os.environ.get("GRIDRUN_CLASSES", 300))):
            files, roster, marks, clean = self.make_class(rng, clean=number % 3 == 0)
            self.lay_out(files, roster)
            cells = self.run_again()
            with self.subTest(
                roster=roster, files=[name for name in files if name[-4:] != ".out"], said=self.result.stderr
            ):
                self.assertEqual([cell or ("" if clean else mark) for cell, mark in zip(cells, marks)], marks)
                self.assertFalse(clean and "review" in self.result.stderr)


if __name__ == "__main__":
    unittest.main()
