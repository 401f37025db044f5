"""What the tests of the real programs share."""

import csv
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
DATA = PROJECT / "data"
BUILD = Path(os.environ.get("GRIDRUN_BUILD", PROJECT / "build"))
GRIDRUN = BUILD / "gridrun"
# AddressSanitizer reserves terabytes of address space.
SANITIZED = "-fsanitize=" in (BUILD / "CMakeCache.txt").read_text()
slow_under_sanitizers = unittest.skipIf(SANITIZED, "it is too slow under the sanitizers")

ONE_SANTA = "6 4 1 3 1\n6 3\n1 4 2\n"  # 9
THREE_SANTAS = "6 2 3 3 2\n1 1\n1 2 3\n2 1 4\n3 1 2\n"  # 4 4 5
SHARKS = (DATA / "corners/shark/basics.in").read_text()  # 8
OFF_THE_BOARD = "6 4 1 3 1\n6 3\n1 4 7\n"  # invalid at line 3


def skip_for_lack_of(what):
    """CI installs everything, so there it is a failure. ctest knows these words."""
    assert not os.environ.get("CI"), f"CI allows no skip, but it lacks {what}"
    print(f"skipped for lack of {what}", file=sys.stderr)
    raise unittest.SkipTest(f"it needs {what}")


def require(*tools):
    for tool in tools:
        if not shutil.which(tool):
            skip_for_lack_of(tool)


def require_module():
    if not (BUILD / "gridrun.wasm").exists():
        skip_for_lack_of("the WebAssembly toolchain")


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def csv_rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def without_repeats(fields):
    assert len(dict(fields)) == len(fields), f"a key is repeated: {fields}"
    return dict(fields)


def of_kind(records, kind):
    return [record for record in records if record["kind"] == kind]


class ProgramTest(unittest.TestCase):
    """Each test has an empty folder to work in."""

    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, files):
        for name, content in files.items():
            path = self.folder / os.fsdecode(name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

    def tree(self, name):
        top = self.folder / name
        return {str(path.relative_to(top)): path.read_text() for path in top.rglob("*") if path.is_file()}

    def gridrun(self, *arguments, status=0, environment=None, **options):
        options = {"stdout": subprocess.PIPE, "cwd": self.folder, "timeout": 300, **options}
        options["env"] = {**os.environ, "LC_ALL": "C", **(environment or {})}
        result = subprocess.run([GRIDRUN, *map(str, arguments)], stderr=subprocess.PIPE, encoding="utf-8", **options)
        self.assertNotIn("Sanitizer", result.stderr)
        self.assertNotIn("runtime error:", result.stderr)
        if "javac is not installed" in result.stderr:
            require("javac")
        if status is not None:
            self.assertEqual(result.returncode, status, result.stderr + (result.stdout or "")[-2000:])
        return result

    def records(self, *arguments, **options):
        output = self.gridrun(*arguments, "--format", "jsonl", **options).stdout
        records = [json.loads(line, object_pairs_hook=without_repeats) for line in output.split("\n")[:-1]]
        self.assertEqual([records[0]["kind"], records[-1]["kind"]], ["start", "end"])
        self.assertEqual({record["schema"] for record in records}, {1})
        return records

    def cases(self, *arguments, **options):
        return {case["name"]: case for case in of_kind(self.records(*arguments, **options), "case")}


def mistakes_of(game):
    """The values of MISTAKE that data/solutions/GAME.cpp takes: those seen in real submissions, and the others."""
    enum = (DATA / f"solutions/{game}.cpp").read_text().split("enum Mistake {")[1].split("};")[0]
    return [re.findall(r"^  (\w+),", part, re.MULTILINE) for part in re.split(r"^  //.*", enum, flags=re.MULTILINE)[1:]]


def solution(game, mistake="none", *more):
    source = f"#define MISTAKE {mistake}\n" + (DATA / f"solutions/{game}.cpp").read_text()
    return source.replace("mistake == MISTAKE", " || ".join(f"mistake == {one}" for one in ("MISTAKE", *more)))
