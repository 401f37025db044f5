"""The page of `handout` against `check`, on random files and under random options."""

import random
import re
import shutil
import unittest

from classes import far_santa
from handouts import HandoutTest
from support import DATA, OFF_THE_BOARD, ONE_SANTA, THREE_SANTAS, of_kind, zipped

# Gives the module some files, as arrays of bytes by name, and returns what it makes of them.
CHECK_FILES = """
const [files, done] = arguments;
Engine.load(pageData.module, pageData.settings).then((engine) => {
  const own = new OwnFiles(engine, 'none');
  for (const [name, letters] of Object.entries(files)) {
    const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    own.byName.set(name, {bytes, size: bytes.length});
  }
  done(own.check({file: '', index: 0}));
});
"""


def mutated(text, chance):
    """With a slip, or saved in another way."""
    at = chance.randrange(len(text))
    scraps = [b"", b"0", b"9", b"-", b"x", b" ", b"\n", b"\r\n", b",", b"#", b"\0", b"\xff", b"99999999999", b"\n7\n"]
    scraps += ["답: 3\n".encode(), "정답".encode("cp949"), "\u00a0".encode(), b"\xed\xa0\x80"]
    slipped = text[:at] + chance.choice(scraps) + text[at + chance.randrange(2) :]
    return chance.choice([slipped] * 6 + [text[:at], text * 2, text.decode().encode("utf-16"), text + b"\n=> 4\n"])


class Agreement(HandoutTest):
    def test_the_module_and_check_give_the_same_verdicts_lines_and_messages(self):
        chance = random.Random(1)
        for game, options in [
            ("rudolph", ["--lang=en"]),
            ("shark", ["--lang=ko"]),
            ("rudolph", ["--lang=en", "--strict"]),
        ]:
            folder = self.folder / "own"
            shutil.rmtree(folder, ignore_errors=True)
            for kind in ("saved", "invalid", "corners"):
                shutil.copytree(DATA / kind, folder / kind)
            self.gridrun("gen", game, "--out", "own/made", "--count", 50, "--seed", chance.randrange(1000))
            made = [path.read_bytes() for path in sorted(folder.glob("made/*.in"))]
            self.write(
                {
                    f"own/slips/{i}.{chance.choice(['in', 'txt'])}": mutated(chance.choice(made), chance)
                    for i in range(200)
                }
            )
            options += [
                "--max-cases=200",
                "--max-pieces=12",
                "--max-turns=300",
                "--given",
                DATA / "samples",
                "--strength",
            ]
            records = self.records("check", "own", "--submitter=a", "--game", game, *options, status=1)
            self.hand_out("--practice", *options, game=game)
            files = {
                str(p.relative_to(folder)): p.read_bytes().decode("latin-1") for p in folder.rglob("*") if p.is_file()
            }
            page = self.browser.execute_async_script(CHECK_FILES, files)

            uses = [(use["path"], use["role"], use["reason"]) for use in of_kind(records, "file")]
            self.assertEqual([(use["file"], use["role"], use["reason"]) for use in page["files"]], uses)
            cases = of_kind(records, "case")
            self.assertEqual([row["name"] for row in page["cases"]], [case["name"] for case in cases])
            self.assertGreater(len({(case["verdict"], case.get("excluded")) for case in cases}), 5)
            for row, case in zip(page["cases"], cases):
                counts = case["verdict"] != "INVALID" and "excluded" not in case
                line = case["error"]["line"] if case["error"] else 0
                self.assertEqual([row["verdict"], row["line"], row["counts"]], [case["verdict"], line, counts], case)
                said = [one["message"] for one in [case["error"], *case.get("warnings", [])] if one]
                for words in said + case["notes"][: 0 if case["verdict"] == "WA" else None]:
                    self.assertIn(words, row["detail"], case["name"])

    def random_folder(self, chance):
        files = {}
        form = chance.choice(["{}.in {}.out", "input{}.txt output{}.txt", "case{}/input.txt case{}/output.txt"])
        for number in range(1, chance.randint(3, 9)):
            name, answer = form.format(number, number).split()
            text, right = chance.choice(
                [(far_santa(chance.randint(1, 6)), "1"), (ONE_SANTA, "9"), (THREE_SANTAS, "4 4 5")]
            )
            files[name] = chance.choice([text] * 5 + [text[:-1], text.replace("\n", "\r\n"), OFF_THE_BOARD])
            if chance.random() < 0.8:
                files[answer] = chance.choice([right] * 4 + [right + " 1"]) + "\n"
            if chance.random() < 0.15:
                files[name] += "answer: 77\n"
                files[answer] = right
        others = {
            "run.log": "a line of a log\n" * 130_000,
            "old.zip": zipped({"9.in": ONE_SANTA}),
            "README.md": "Hello",
            "a.pdf": "%PDF",
        }
        return files | {name: others[name] for name in others if chance.random() < 0.4}

    def test_a_dropped_folder_and_the_zip_that_is_saved_agree_under_any_options(self):
        chance = random.Random(2)
        self.write({"given/1.in": far_santa(1)})
        for _ in range(14):
            options = [
                one
                for one in ("--strict", "--require-answers", "--given=given", "--max-cases=4")
                if chance.random() < 0.4
            ]
            options += chance.choice(
                [
                    [],
                    ["--scoring=valid"],
                    ["--strength"],
                    ["--strength", "--max-pieces=2"],
                    ["--strength", "--max-turns=3"],
                ]
            )
            options.append("--min-cases=4")
            files = self.random_folder(chance)
            shutil.rmtree(self.folder / "own", ignore_errors=True)
            self.write({f"own/{name}": content for name, content in files.items()})
            self.hand_out(*options)
            self.drop("own")
            self.wait_for_files([f"own/{name}" for name in files])
            records = self.records("check", self.save_all(), "--submitter=a", "--game=rudolph", *options, status=None)
            with self.subTest(options=options, files={name: files[name][:50] for name in files}):
                cases, rows = of_kind(records, "case"), self.rows()
                self.assertEqual(list(rows), [case["name"] for case in cases])
                for case, (verdict, counts, _) in zip(cases, rows.values()):
                    words = {
                        "INVALID": "not a valid",
                        "MISSING": "is missing",
                        "VALID": "^valid$",
                        "AC": "with a claimed",
                        "WA": "is wrong",
                    }
                    self.assertRegex(verdict, words[case["verdict"]])
                    is_wrong = case["verdict"] in ("WA", "MISSING")
                    claims_count = (
                        "--require-answers" in options if "--strength" in options else "--scoring=valid" not in options
                    )
                    earns = case["verdict"] != "INVALID" and "excluded" not in case and not (is_wrong and claims_count)
                    self.assertEqual(counts != "It earns nothing", earns, case)
                good = of_kind(records, "submitter")[0]["good_cases"]
                self.assertEqual(
                    re.findall(r"only (\d+) of the 4", self.find("#summary").text), [str(good)] * (good < 4)
                )


if __name__ == "__main__":
    unittest.main()
