"""The catalogue of messages, and `--lang`."""

import json
import re
import unittest

from support import DATA, OFF_THE_BOARD, ONE_SANTA, PROJECT, SHARKS, ProgramTest, of_kind

ROWS = [
    line.split("\t")
    for path in (PROJECT / "core").rglob("*.tsv")
    for line in path.read_text().splitlines()
    if not line.startswith("#")
]
CATALOGUE = {key: wordings for key, *wordings in ROWS}


def arguments_of(wording):
    return set(re.findall(r"\{(\d)", wording))


class Catalogue(ProgramTest):
    def test_each_key_has_both_languages_and_the_same_arguments(self):
        self.assertEqual(len(CATALOGUE), len(ROWS))
        for key, (english, korean) in CATALOGUE.items():
            # That one's first argument is a mistake's English name.
            self.assertEqual(
                arguments_of(english) - {"0"} if key == "check.like-mistake" else arguments_of(english),
                arguments_of(korean),
                key,
            )
            self.assertNotRegex(korean, r"\((과|와|가|이|는|은|를|을|으|로|라|나)\)", key)
            self.assertNotEqual(english, korean, key)

    def test_the_code_and_the_catalogue_have_the_same_keys(self):
        paths = [path for top in ("core", "batch") for path in (PROJECT / top).rglob("*") if "tests" not in path.parts]
        code = "".join(path.read_text() for path in paths if path.suffix in (".cpp", ".hpp", ".js"))
        groups = {key.split(".")[0] for key in CATALOGUE}
        literals = set(re.findall(r"""["']((\w+)\.[\w.-]+)["']""", code))
        used = {key for key, group in literals if group in groups and not re.search(r"\.(txt|tsv|js|html|css)$", key)}
        self.assertEqual(used - set(CATALOGUE), set())
        # The keys of the other groups are put together from a name.
        fixed = groups - {
            "rudolph",
            "shark",
            "mistake",
            "verdict",
            "column",
            "page",
            "replay",
            "excluded",
            "topic",
            "title",
            "rules",
            "handout",
        }
        self.assertEqual({key for key in CATALOGUE if key.split(".")[0] in fixed} - used, set())

    def test_every_situation_and_mistake_is_described(self):
        manual = (PROJECT / "docs/situations.md").read_text()
        for game in ("rudolph", "shark"):
            refusal = self.gridrun("gen", game, "--out", "x", "--situation", "?", status=2).stderr
            for name in refusal.split("one of ")[1].strip().split(", "):
                self.assertIn(f"{game}.{name}", CATALOGUE)
                self.assertIn(f"`{name}`", manual)
                self.assertEqual(CATALOGUE[f"{game}.title.{name}"][0], name)
            for column, language in enumerate(["en", "ko"]):
                listed = dict(
                    row.split("\t") for row in self.gridrun("mistakes", game, "--lang", language).stdout.splitlines()
                )
                prefix = f"mistake.{game}."
                described = {k.removeprefix(prefix): v[column] for k, v in CATALOGUE.items() if k.startswith(prefix)}
                self.assertEqual(listed, described)
                self.assertEqual([CATALOGUE[f"title.{game}.{name}"][0] for name in listed], list(listed))


class Korean(ProgramTest):
    def english_in(self, text):
        """Words in lower case, apart from the names of files and games, and a program's own options."""
        text = re.sub(r"\S*[./]\S*\.(in|out|txt|zip)\S*|--\w+|rudolph|shark|zip", "", text)
        return re.findall(r"[a-z]{2,}", re.sub(r"\S+\.(in|out|txt)\S*", "", text))

    def test_covers_every_note_and_input_error(self):
        self.write({f"1/{path.name}": path.read_bytes() for path in DATA.glob("invalid/*")})
        self.write({"2/a.in": SHARKS + "답은 3\n", "2/d.txt": "글"})
        self.write({"2/b.in": ONE_SANTA, "2/b.out": "1 2", "2/c.out": "1"})
        self.write({"3/a.in": SHARKS.replace("\n", "\r\n"), "3/b.zip": "x", "4/.keep": ""})
        (self.folder / "3/c.in").symlink_to("absent")
        for form, skipped_lines in [("text", 0), ("csv", 1)]:
            result = self.gridrun("check", ".", "--lang", "ko", "--format", form, status=1)
            text = result.stdout.split("\n", skipped_lines)[-1] + result.stderr
            self.assertEqual(self.english_in(text), [], text)
            self.assertIn("행 값이 0입니다", text)
        self.assertIn("입력 파일이 없습니다", self.gridrun("check", "4", "--lang", "ko", status=2).stderr)

    def test_saved_results_are_shown_in_either_language(self):
        self.write({"class/a/1.in": OFF_THE_BOARD, "class/b/1.in": ONE_SANTA + "\n", "class/b/2.out": "1"})
        self.write(
            {"saved.jsonl": self.gridrun("check", "class", "--format", "jsonl", "--lang", "ko", status=1).stdout}
        )
        for language in ("en", "ko"):
            direct = self.gridrun("check", "class", "--lang", language, status=1)
            again = self.gridrun("report", "saved.jsonl", "--lang", language, status=1)
            self.assertEqual((again.stdout, again.stderr), (direct.stdout, direct.stderr))

    def test_records_follow_the_option_and_not_the_locale(self):
        def error(*options):
            records = self.records("run", "-", *options, input=OFF_THE_BOARD, environment={"LC_ALL": "ko_KR"}, status=1)
            return json.dumps(of_kind(records, "case")[0]["error"]["message"], ensure_ascii=False)

        self.assertIn("the column is 7", error())
        self.assertIn("열 값이 7입니다", error("--lang", "ko"))


if __name__ == "__main__":
    unittest.main()
