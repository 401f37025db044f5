"""Large folders and archives, which are listed in parts, give what small ones do."""

import io
import random
import tarfile
import unittest
import zipfile

from support import ONE_SANTA, SHARKS, ProgramTest, of_kind, zipped


def tarred(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz", compresslevel=1) as archive:
        for name, text in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    return buffer.getvalue()


class Forms(ProgramTest):
    def test_every_form_gives_the_same_rows(self):
        names = [f"{'long-name-' * 6}{i}.in" for i in range(4500)] + [f"z{i // 9}/{i}.in" for i in range(300)]
        cases = {name: SHARKS if i % 3 else ONE_SANTA for i, name in enumerate(names)}
        expected = "".join(f"{name}\t{8 if case == SHARKS else 9}\n" for name, case in cases.items())
        files = dict(random.Random(1).sample(sorted(cases.items()), len(cases)))
        # Each part of a zip's directory looks for this signature, and may find it in the wrong place.
        misleading = io.BytesIO()
        with zipfile.ZipFile(misleading, "w") as archive:
            for name, text in files.items():
                entry = zipfile.ZipInfo(name)
                entry.comment = b"PK\1\2"
                archive.writestr(entry, text)
        archives = {"a.zip": zipped(files), "b.zip": zipped(files, zipfile.ZIP_STORED), "c.tgz": tarred(files)}
        archives |= {"d.zip": misleading.getvalue(), "e.zip": zipped(files, zipfile.ZIP_BZIP2)}
        self.write(archives | {f"folder/{name}": text for name, text in files.items()})
        for path in "folder", *archives:
            for threads in "1", "3":
                self.assertTrue(self.gridrun("run", path, "--threads", threads).stdout == expected, path)

    def test_more_archives_than_stay_open(self):
        inner = {"1.in": SHARKS, "more.zip": zipped({"2.in": ONE_SANTA})}
        self.write({f"all/{i}.zip": zipped(inner) for i in range(80)})
        expected = "".join(f"{i}.zip/1.in\t8\n{i}.zip/more.zip/2.in\t9\n" for i in range(80))
        self.assertEqual(self.gridrun("run", "all").stdout, expected)

    def test_rows_and_notes_keep_their_order(self):
        self.write({f"{i}.in": "oops" if i == 40 else SHARKS for i in range(100)} | {"70 notes.txt": "Some words"})
        names = [record.get("name") for record in self.records("run", ".", "--threads", "1", status=1)[1:-1]]
        self.assertEqual(names, [f"{i}.in" for i in range(70)] + ["70 notes.txt"] + [f"{i}.in" for i in range(70, 100)])


class Faults(ProgramTest):
    def test_a_damaged_entry_fails_alone(self):
        for method in zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED:
            archive = bytearray(zipped({"1.in": SHARKS, "2.in": SHARKS}, method))
            archive[40] ^= 0x55
            self.write({"a.zip": bytes(archive)})
            result = self.gridrun("run", "a.zip", status=1)
            self.assertEqual(result.stdout, "2.in\t8\n")
            self.assertIn("1.in: cannot be unpacked", result.stderr)

    def test_deep_names(self):
        self.write({"a.tgz": tarred({"a/" * 64 + "1.in": SHARKS, "2.in": SHARKS})})
        self.assertIn("more than 64 folders deep", self.gridrun("run", "a.tgz", status=1).stderr)
        self.write({"all/b.tgz": tarred({("a" * 60 + "/") * 60 + f"{i}.in": SHARKS for i in range(400)})})
        self.assertIn("the limit for a hand-in", self.gridrun("check", "all", status=1).stderr)

    def test_very_many_answers_to_one_input(self):
        self.write({"one/1.in": SHARKS} | {f"one/{'0' * i}1.out": "8\n" for i in range(12)})
        (submitter,) = of_kind(self.records("check", "one"), "submitter")
        self.assertIn("already has 8 answer files", submitter["review"])


if __name__ == "__main__":
    unittest.main()
