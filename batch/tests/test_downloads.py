"""Zips, and course downloads as they arrive."""

import resource
import struct
import unittest
import zipfile

from support import ONE_SANTA, SANITIZED, SHARKS, THREE_SANTAS, ProgramTest, csv_rows, zipped


def with_header_field(archive, local_offset, central_offset, value):
    """The zip with one field changed in both headers of each entry."""
    data = bytearray(archive)
    for signature, offset in [(b"PK\x03\x04", local_offset), (b"PK\x01\x02", central_offset)]:
        at = data.find(signature)
        while at >= 0:
            data[at + offset : at + offset + len(value)] = value
            at = data.find(signature, at + 1)
    return bytes(data)


def claiming_size(archive, size):
    return with_header_field(archive, 22, 24, struct.pack("<I", size))


def locked(archive):
    return with_header_field(archive, 6, 8, b"\x01")


class Downloads(ProgramTest):
    def gradebook(self, *arguments, status=0):
        rows = csv_rows(self.gridrun("check", *arguments, "--format", "csv", status=status).stdout)
        return {row["submitter"]: row for row in rows}

    def summary(self, *arguments, status=0):
        rows = self.gradebook(*arguments, status=status).items()
        return {name: (row["id"], row["late"], int(row["cases"]), int(row["AC"])) for name, row in rows}

    def test_a_zip_counts_as_a_folder(self):
        self.write(
            {"a.zip": zipped({"10.in": SHARKS, "d/2.in": ONE_SANTA, "__MACOSX/d/._2.in": "x", "d/.DS_Store": ""})}
        )
        self.assertEqual(self.gridrun("run", "a.zip", "--out", "out").stdout, "10.in\t8\nd/2.in\t9\n")
        self.assertEqual(self.tree("out"), {"10.out": "8\n", "d/2.out": "9\n"})

    def test_canvas(self):
        files = {
            "samplea_101_5001_a.in": SHARKS,
            "samplea_101_5009_a-1.out": "8",
            "sampleb_LATE_102_5003_input1.txt": ONE_SANTA,
            "sampleb_LATE_102_5004_output1.txt": "9",
            "samplec_103_5005_tests.zip": zipped({"1.in": SHARKS, "2.in": SHARKS}),
            "samplec_103_5010_tests-1.zip": zipped({"1.in": THREE_SANTAS, "1.out": "4 4 5"}),
            "samplec_104_5006_test-1.in": SHARKS,
            "samplec_104_5007_test-2.in": SHARKS,
            "sampled_105_5008_essay.pdf": "",
        }
        self.write({"submissions.zip": zipped(files)})
        expected = {
            "samplea": ("101", "", 1, 1),
            "sampleb": ("102", "late", 1, 1),
            "samplec (103)": ("103", "", 3, 1),
            "samplec (104)": ("104", "", 2, 0),
            "sampled": ("105", "", 0, 0),
        }
        self.assertEqual(self.summary("submissions.zip"), expected)
        self.assertEqual(len(self.cases("run", "submissions.zip")), 7)

    def test_moodle(self):
        inner = zipped({"hw/input/1.txt": SHARKS, "hw/output/1.txt": "8"})
        files = {
            "예시 가_11_assignsubmission_file/hw.zip": inner,
            "Sample B_12_assignsubmission_file_/1.in": ONE_SANTA,
            "Sample C_13_assignsubmission_file_1.in": THREE_SANTAS,
            "Sample C_13_assignsubmission_file_1.out": "4 4 5",
            "Sample D_14_assignsubmission_file/": "",
        }
        self.write({"course.zip": zipped(files)})
        counts = {"예시 가": ("11", "", 1, 1), "Sample B": ("12", "", 1, 0), "Sample C": ("13", "", 1, 1)}
        self.assertEqual(self.summary("course.zip"), {**counts, "Sample D": ("14", "", 0, 0)})

    def test_github_classroom(self):
        self.write({f"all/hw-1-submissions/hw-1-sample-{name}/1.in": SHARKS for name in "ab"})
        self.assertEqual(list(self.summary("all")), ["sample-a", "sample-b"])

    def test_korean_names_from_windows_and_a_mac(self):
        windows = zipped({"XXXX\\1.in": SHARKS, "\u1102\u1161/1.in": SHARKS}).replace(b"XXXX", "예시".encode("cp949"))
        self.write({"a.zip": windows})
        self.assertEqual(list(self.cases("check", "a.zip")), ["나/1.in", "예시/1.in"])

    def test_the_same_case_from_two_submitters(self):
        self.write({"a/1.in": SHARKS, "b/x.txt": "예제\n" + SHARKS, "c/1.in": ONE_SANTA})
        notes = {name: row["notes"] for name, row in self.gradebook(".").items()}
        self.assertEqual(notes, {"a": "the same 1 case as b", "b": "the same 1 case as a", "c": ""})
        self.assertEqual(self.cases("check", ".")["b/x.txt"]["same_as"], {"submitter": "a", "name": "a/1.in"})

    def test_coverage(self):
        self.write({"a/1.in": "3 1 2 1 1\n1 1\n1 1 2\n2 1 3\n"})
        row = self.gradebook(".", "--coverage")["a"]
        self.assertEqual(row["reached"], "rudolph: rudolph-hits chain chain-out smallest-board")
        self.assertIn(" long-chain ", row["missed"])


class BadZips(ProgramTest):
    def errors(self, path, verb="check"):
        limit = None if SANITIZED else lambda: resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
        cases = self.cases(verb, path, status=1, preexec_fn=limit).values()
        return {case.get("submitter", case["name"]): case["error"] and case["error"]["message"] for case in cases}

    def test_each_gets_a_row_and_the_rest_are_graded(self):
        plain = zipped({"1.in": SHARKS}, zipfile.ZIP_STORED)
        deep = zipped({"x.zip": zipped({"y.zip": plain})})
        inner = {
            "good": plain,
            "cut": plain[:-30],
            "changed": plain.replace(b"1 2", b"2 1", 1),
            "locked": locked(plain),
            "escapes": zipped({"../../x.in": SHARKS}),
            "deep": deep,
            "lies": claiming_size(zipped({"1.in": "0" * (20 << 20)}), 100),
            "large": claiming_size(plain, 300 << 20),
            "bomb": claiming_size(zipped({f"{i}.in": "0" for i in range(21)}), 200 << 20),
        }
        self.write({"in/class.zip": zipped({f"{name}.zip": content for name, content in inner.items()})})
        errors = self.errors("in/class.zip")
        self.assertIsNone(errors.pop("good"))
        causes = {"cut": "damaged", "changed": "CRC", "locked": "password", "escapes": "outside", "deep": "two deep"}
        for name, cause in {**causes, "lies": "unpacked", "large": "64 MiB", "bomb": "64 MiB"}.items():
            self.assertIn(cause, errors[name])
        self.gridrun("run", "in/class.zip", "--out", "in/out", status=1)
        written = {str(path.relative_to(self.folder)) for path in self.folder.rglob("*") if path.is_file()}
        self.assertEqual(written, {"in/class.zip", "in/out/good.zip/1.out"})

    def test_inner_zips_count_together(self):
        inner = claiming_size(zipped({f"{i}.in": "0" for i in range(15)}), 200 << 20)
        self.write({"class.zip": zipped({"a.zip": inner, "b.zip": inner})})
        self.assertEqual(
            self.errors("class.zip", "run"), {"class.zip": "unpacks to more than the limit of 4 GiB for an archive"}
        )

    def test_too_many_entries(self):
        one = zipped({"a": ""}, zipfile.ZIP_STORED)
        self.write({"class.zip": many_entries(one, 1_000_001)})
        self.assertIn("1,000,000 entries", self.errors("class.zip")["class"])


def many_entries(one, count):
    """A zip64 with `count` copies of the entry of `one`, which is far quicker than zipfile."""
    local, central = one[: one.index(b"PK\x01\x02")], one[one.index(b"PK\x01\x02") : one.index(b"PK\x05\x06")]
    directory = b"".join(central[:42] + struct.pack("<I", i * len(local)) + central[46:] for i in range(count))
    start = count * len(local)
    end = struct.pack("<4sQHHIIQQQQ", b"PK\x06\x06", 44, 45, 45, 0, 0, count, count, len(directory), start)
    end += struct.pack("<4sIQI", b"PK\x06\x07", 0, start + len(directory), 1)
    end += struct.pack("<4sHHHHIIH", b"PK\x05\x06", 0, 0, 0xFFFF, 0xFFFF, len(directory), start, 0)
    return local * count + directory + end


if __name__ == "__main__":
    unittest.main()
