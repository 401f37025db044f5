"""Large folders and archives, whose files are answered as they are found, give what small ones do."""

import gzip
import io
import os
import random
import subprocess
import tarfile
import unittest
import zipfile

from support import GRIDRUN, OFF_THE_BOARD, ONE_SANTA, SHARKS, THREE_SANTAS, ProgramTest, of_kind, zipped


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
        archives = {"a.zip": zipped(files), "b.zip": zipped(files, zipfile.ZIP_STORED), "c.tgz": tarred(files)}
        archives |= {"d.zip": zipped(files, zipfile.ZIP_BZIP2)}
        self.write(archives | {f"folder/{name}": text for name, text in files.items()})
        for path in "folder", *archives:
            for threads in "1", "3":
                self.assertTrue(self.gridrun("run", path, "--threads", threads).stdout == expected, path)

    def test_files_that_are_answered_early_keep_their_errors_and_names(self):
        odd = {"50.in": OFF_THE_BOARD, "60.in": SHARKS * 3000, "70\t.in": SHARKS, "80.in": "", "90.in": SHARKS + "7\n"}
        files = {f"{i}.in": ONE_SANTA for i in range(400)} | odd
        self.write({"a.tgz": tarred(files)} | {f"folder/{name}": text for name, text in files.items()})
        for path in "folder", "a.tgz":
            # Under --out nothing is answered until the listing ends.
            late = self.gridrun("run", path, "--format=csv", "--quiet", "--out", f"{path}-answers", status=1)
            for threads in 1, 4:
                early = self.gridrun("run", path, "--format=csv", "--quiet", "--threads", threads, status=1)
                self.assertTrue((early.stdout, early.stderr) == (late.stdout, late.stderr), path)

    def test_more_archives_than_stay_open(self):
        inner = {"1.in": SHARKS, "more.zip": zipped({"2.in": ONE_SANTA})}
        self.write({f"all/{i}.zip": zipped(inner) for i in range(80)})
        expected = "".join(f"{i}.zip/1.in\t8\n{i}.zip/more.zip/2.in\t9\n" for i in range(80))
        self.assertEqual(self.gridrun("run", "all").stdout, expected)

    def test_rows_and_notes_keep_their_order(self):
        self.write({f"{i}.in": "oops" if i == 40 else SHARKS for i in range(100)} | {"70 notes.txt": "Some words"})
        names = [record.get("name") for record in self.records("run", ".", "--threads", "1", status=1)[1:-1]]
        self.assertEqual(names, [f"{i}.in" for i in range(70)] + ["70 notes.txt"] + [f"{i}.in" for i in range(70, 100)])


class Windows(ProgramTest):
    def rows(self, *arguments, **options):
        cases = of_kind(self.records("run", *arguments, status=None, **options), "case")
        return [{key: value for key, value in case.items() if key not in ("name", "file", "path")} for case in cases]

    def test_a_file_in_windows_gives_what_it_gives_whole(self):
        """An archive's entry is read whole."""
        rng = random.Random(2)
        cases = [rng.choice([SHARKS, ONE_SANTA, THREE_SANTAS]) for _ in range(4000)]
        plain = "\n".join(cases)
        texts = {
            "plain": plain,
            "crlf": plain.replace("\n", " \r\n"),
            "utf-16": plain.encode("utf-16"),
            "claims": "".join(f"Input {i}:\n{case}Output:\n9\n\n" for i, case in enumerate(cases, 1)),
            "long gap": cases[0] + "\n" * 300_000 + cases[1],
            "invalid": plain + OFF_THE_BOARD + plain,
            "cut off": plain + SHARKS[:30],
        }
        for title, text in texts.items():
            self.assertGreater(len(text), 150_000)
            self.write({"a.in": text, "a.zip": zipped({"a.in": text})})
            whole = self.rows("a.zip")
            self.assertGreater(len(whole), 1, title)
            self.assertTrue(self.rows("a.in", "--threads", 3) == whole, title)
            with open(self.folder / "a.in") as stream:
                self.assertTrue(self.rows("-", "--threads", 1, stdin=stream) == whole, title)

    def test_a_file_that_shrinks_is_an_error(self):
        self.write({"a.in": ONE_SANTA * 400_000})
        command = [GRIDRUN, "run", "a.in", "--threads", "1", "--lang", "en"]
        with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            process.stdout.read(1)  # it cannot finish until the rest is read
            os.truncate(self.folder / "a.in", 0)
            _, errors = process.communicate()
        self.assertEqual(process.returncode, 1)
        self.assertIn("it became shorter while it was being read", errors.decode())


class Faults(ProgramTest):
    def test_a_damaged_entry_fails_alone(self):
        for method in zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED:
            archive = bytearray(zipped({"1.in": SHARKS, "2.in": SHARKS}, method))
            archive[40] ^= 0x55
            self.write({"a.zip": bytes(archive)})
            result = self.gridrun("run", "a.zip", status=1)
            self.assertEqual(result.stdout, "2.in\t8\n")
            self.assertIn("1.in: cannot be unpacked", result.stderr)

    def test_no_damage_to_a_tar_gz_goes_unnoticed(self):
        rng = random.Random(3)
        whole = tarred({f"{i}.in": f"50 {rng.randint(1, 1000)} 1 3 1\n{i + 2} 3\n1 1 {i + 1}\n" for i in range(40)})
        tar = gzip.decompress(whole)
        self.write({"a.tgz": whole, "members.tgz": gzip.compress(tar[:5000]) + gzip.compress(tar[5000:]) + bytes(99)})
        expected = self.gridrun("run", "a.tgz").stdout
        self.assertEqual(self.gridrun("run", "members.tgz").stdout, expected)
        stored = gzip.compress(tar, compresslevel=0).replace(b" 1 3 1\n", b" 1 4 1\n", 1)
        for damaged in stored, whole[:-5], whole[:-8] + bytes(4) + whole[-4:], whole[: len(whole) // 2]:
            self.write({"a.tgz": damaged})
            self.assertIn("a.tgz", self.gridrun("run", "a.tgz", status=1).stderr)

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
