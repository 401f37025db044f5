"""Small classes with their rosters, for the tests of marks that go back to a course site."""

import csv
import io
import shutil

from support import ONE_SANTA, SHARKS, ProgramTest, zipped

READS = "import sys\nsys.stdin.read()\n"
RIGHT, WRONG = READS + "print(8)\n", READS + "print(7)\n"


def work(prefix, score):
    """Inputs and answers that score 0, 25, 50, 75 or 100."""
    count, right = {0: (1, 0), 25: (4, 1), 50: (2, 1), 75: (4, 3), 100: (1, 1)}[score]
    files = {f"{prefix}{i + 1}.in": SHARKS for i in range(count)}
    return files | {f"{prefix}{i + 1}.out": "8\n" if i < right else "7\n" for i in range(count)}


def one_file(score):
    return "".join(f"{ONE_SANTA}answer: {9 if 25 * i < score else 1}\n" for i in range(4))


def workbook(*sheets):
    """An xlsx of these rows. Text is shared, as Excel saves it, or if it is in a list, inline and in several runs."""
    strings, parts = [], {}

    def cell(place, value):
        if isinstance(value, list):
            runs = "".join(f"<r><t>{run}</t></r>" for run in value)
            return f'<c r="{place}" t="inlineStr"><is>{runs}<rPh><t>x</t></rPh></is></c>'
        if isinstance(value, str):
            strings.append(f"<si><t>{value}</t></si>")
            return f'<c r="{place}" t="s"><v>{len(strings) - 1}</v></c>'
        return "" if value is None else f'<c r="{place}"><f>1+1</f><v>{value:.16G}</v></c>'

    for number, rows in enumerate(sheets):
        cells = ("".join(cell(f"{chr(65 + c)}{r}", v) for c, v in enumerate(row)) for r, row in enumerate(rows, 1))
        parts[f"xl/s{number}.xml"] = f"<worksheet>{''.join(f'<row>{row}</row>' for row in cells)}</worksheet>"
    links = "".join(f'<Relationship Id="r{i}" Target="/xl/s{i}.xml"/>' for i in range(len(sheets)))
    names = "".join(f'<sheet name="Sheet{i}" r:id="r{i}"/>' for i in range(len(sheets)))
    parts["xl/_rels/workbook.xml.rels"] = f'<a>{links}<Relationship Type="x/sharedStrings" Target="text.xml"/></a>'
    return zipped(parts | {"xl/workbook.xml": f"<a>{names}</a>", "xl/text.xml": f"<sst>{''.join(strings)}</sst>"})


class ClassTest(ProgramTest):
    def sheet(self, name):
        return list(csv.reader(io.StringIO((self.folder / "up" / name).read_text("utf-8-sig"), newline="")))

    def run_again(self, *options, verb="check", path="class"):
        """The last cell of each row of grades.csv."""
        tests = ["--tests", "tests"] if verb == "grade" else []
        self.result = self.gridrun(verb, path, *tests, "--roster", "roster", "--upload", "up", *options, status=None)
        self.assertTrue((self.folder / "up/grades.csv").exists(), self.result.stderr)
        return [row[-1] for row in self.sheet("grades.csv")[1:]]

    def lay_out(self, files, roster):
        for folder in ("class", "up"):
            shutil.rmtree(self.folder / folder, ignore_errors=True)
        self.write({f"class/{name}": text for name, text in files.items()} | {"roster": roster, "tests/1.in": SHARKS})

    def expect(self, files, roster, marks, *options, says="", **named):
        """`marks` are separated by spaces, with `_` for an empty cell."""
        self.lay_out(files, roster)
        cells = self.run_again(*options, **named)
        self.assertEqual(" ".join(cell or "_" for cell in cells), marks, f"{sorted(files)}\n{self.result.stderr}")
        self.assertRegex(self.result.stdout + self.result.stderr, says or ".")

    def refused(self, files, roster, cause, *options):
        self.lay_out(files, roster)
        result = self.gridrun("check", "class", "--roster", "roster", "--upload", "up", *options, status=2)
        self.assertRegex(result.stderr, cause)
        self.assertFalse((self.folder / "up/grades.csv").exists())
