"""Small classes with their rosters, for the tests of marks that go back to a course site."""

import csv
import io
import re
import shutil
import tarfile

from support import SHARKS, ProgramTest, csv_rows, zipped

READS = "import sys\nsys.stdin.read()\n"
RIGHT, WRONG = READS + "print(8)\n", READS + "print(7)\n"


def far_santa(number):
    """A different case for each number up to 50. The answer is 1."""
    return f"50 1 1 1 1\n1 1\n1 50 {number}\n"


def work(prefix, score):
    """Inputs and answers that score 0, 25, 50, 75 or 100."""
    count, right = {0: (1, 0), 25: (4, 1), 50: (2, 1), 75: (4, 3), 100: (1, 1)}[score]
    files = {f"{prefix}{i + 1}.in": far_santa(i + 1) for i in range(count)}
    return files | {f"{prefix}{i + 1}.out": "1\n" if i < right else "7\n" for i in range(count)}


def one_file(score):
    return "".join(f"{far_santa(i + 1)}answer: {1 if 25 * i < score else 7}\n" for i in range(4))


def tarred(files, mode="w:gz"):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=mode) as archive:
        for name, text in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(text.encode())
            archive.addfile(entry, io.BytesIO(text.encode()))
    return buffer.getvalue()


def policy(verb, roster):
    """What --upload must be told."""
    stated = re.search(r"Points Possible|Maximum Grade|Total Pts|최대 성적|만점|points\)", str(roster))
    return ["--require-answers"] * (verb == "check") + ([] if stated else ["--points", 100])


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
        parts[f"Sheets/s{number}.xml"] = f"<worksheet>{''.join(f'<row>{row}</row>' for row in cells)}</worksheet>"
    links = "".join(f'<Relationship Id="r{i}" Target="../sheets/S{i}.xml"/>' for i in range(len(sheets)))
    names = "".join(f'<sheet name="Sheet{i}" r:id="r{i}"/>' for i in range(len(sheets)))
    parts["book/_rels/main.xml.rels"] = f'<a>{links}<Relationship Type="x/sharedStrings" Target="/text.xml"/></a>'
    parts["_rels/.rels"] = '<a><Relationship Type="x/officeDocument" Target="book/Main.xml"/></a>'
    return zipped(parts | {"book/main.xml": f"<a>{names}</a>", "text.xml": f"<sst>{''.join(strings)}</sst>"})


def as_excel_saves(cell):
    if re.fullmatch(r"[\d.]+", cell):
        return f"{float(cell):.5E}" if len(cell) > 11 else f"{float(cell):.11g}"
    return "#NAME?" if re.match(r"[-=+].", cell) else "10-Aug" if re.fullmatch(r"\d+/\d+", cell) else cell


ROSTER = "id,name,score\n7001001,Sample One,\n7001002,Sample Two,\n7001003,Sample Three,\n"
CLASS = work("7001001/", 100) | work("7001002/", 50)


class ClassTest(ProgramTest):
    def sheet(self, name):
        return list(csv.reader(io.StringIO((self.folder / "up" / name).read_text("utf-8-sig"), newline="")))

    def review(self):
        return {row["submitter"]: row for row in csv_rows((self.folder / "up/review.csv").read_text())}

    def fill_in(self, rows):
        """Edits review.csv as a teacher would, in a spreadsheet."""
        sheet = self.review()
        titles = self.sheet("review.csv")[0]
        for name, cells in rows.items():
            sheet.setdefault(name, dict.fromkeys(titles, "") | {"submitter": name}).update(cells)
        saved = io.StringIO()
        csv.writer(saved).writerows([titles] + [list(map(as_excel_saves, row.values())) for row in sheet.values()])
        self.write({"up/review.csv": saved.getvalue()})

    def download(self, files):
        shutil.rmtree(self.folder / "class", ignore_errors=True)
        self.write({f"class/{name}": text for name, text in files.items()})

    def run_again(self, *options, verb="check", path="class"):
        """The last cell of each row of grades.csv."""
        tests = ["--tests", "tests"] if verb == "grade" else []
        if "--points" in options:
            options = ("--require-answers",) * (verb == "check") + options
        else:
            options = (*policy(verb, (self.folder / "roster").read_text(errors="replace")), *options)
        self.result = self.gridrun(verb, path, *tests, "--roster", "roster", "--upload", "up", *options, status=None)
        self.assertTrue((self.folder / "up/grades.csv").exists(), self.result.stderr)
        return [row[-1] for row in self.sheet("grades.csv")[1:]]

    def lay_out(self, files, roster):
        shutil.rmtree(self.folder / "up", ignore_errors=True)
        self.download(files)
        self.write({"roster": roster, "tests/1.in": SHARKS})

    def expect(self, files, roster, marks, *options, says="", **named):
        """`marks` are separated by spaces, with `_` for an empty cell."""
        self.lay_out(files, roster)
        cells = self.run_again(*options, **named)
        self.assertEqual(" ".join(cell or "_" for cell in cells), marks, f"{sorted(files)}\n{self.result.stderr}")
        self.assertRegex(self.result.stdout + self.result.stderr, says or ".")

    def refused(self, files, roster, cause, *options):
        self.lay_out(files, roster)
        result = self.gridrun(
            "check", "class", "--roster", "roster", "--upload", "up", *policy("check", roster), *options, status=2
        )
        self.assertRegex(result.stderr, cause)
        self.assertFalse((self.folder / "up/grades.csv").exists())
