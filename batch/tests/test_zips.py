"""Zips as real tools write them."""

import os
import shutil
import subprocess
import unittest
import zipfile
import zlib

from classes import ClassTest, far_santa, work
from support import require

TOOLS = {
    "zip": "zip -qr ../a.zip .",
    "zip64": "zip -qr -fz ../a.zip .",
    "zip into a pipe": "zip -qr - . | cat > ../a.zip",
    "zip with comments": "yes note | zip -qrc ../a.zip .",
    "7-Zip": "7z a -tzip -bso0 ../a.zip .",
    "jar": "jar cfM ../a.zip .",
    "bsdtar": "bsdtar -a -cf ../a.zip *",
    "bsdtar with zip64": "bsdtar -a --options zip:zip64 -cf ../a.zip *",
}


class RealZips(ClassTest):
    def pack(self, command):
        require(*{"zip", "7z", "jar", "bsdtar"} & set(command.split()))
        (self.folder / "a.zip").unlink(missing_ok=True)
        subprocess.run(
            command, shell=True, cwd=self.folder / "class", check=True, env={**os.environ, "LC_ALL": "C.UTF-8"}
        )

    def answers(self, path):
        """And whether libarchive read it, which is loaded only when it is needed."""
        result = self.gridrun("run", path, environment={"LD_DEBUG": "files"})
        return result.stdout, "libarchive" in result.stderr

    def test_the_fast_reader_takes_them_and_agrees_with_libarchive(self):
        self.write({f"class/{name}/{i}.in": far_santa(i) * i for name in ("a b", "견본") for i in range(1, 50)})
        expected = self.answers("class")[0]
        for tool, command in TOOLS.items():
            with self.subTest(tool):
                self.pack(command)
                self.assertEqual(self.answers("a.zip"), (expected, False))
                with zipfile.ZipFile(self.folder / "a.zip", "a", zipfile.ZIP_BZIP2) as archive:
                    archive.writestr("notes.pdf", "Only libarchive has this method.")
                self.assertEqual(self.answers("a.zip"), (expected, True))

    def test_a_unicode_path_field_gives_the_name(self):
        entry, name = zipfile.ZipInfo("__.in"), "견본.in".encode()
        times = b"UT\5\0\1\0\0\0\0"
        entry.extra = times + b"up" + bytes([5 + len(name), 0, 1]) + zlib.crc32(b"__.in").to_bytes(4, "little") + name
        with zipfile.ZipFile(self.folder / "a.zip", "w") as archive:
            archive.writestr(entry, far_santa(1))
        self.assertEqual(self.answers("a.zip")[0], "견본.in\t1\n")

    def test_a_cut_off_zip_is_not_read_as_the_one_inside_it(self):
        self.write(work("class/old/", 100) | {"class/z.in": far_santa(2)})
        shutil.make_archive(self.folder / "class/backup", "zip", self.folder / "class/old")
        self.pack("zip -q ../a.zip backup.zip z.in")
        whole = (self.folder / "a.zip").read_bytes()
        for past_inner in (0, 30):
            self.write({"cut.zip": whole[: whole.index(b"PK\5\6") + 22 + past_inner]})
            result = self.gridrun("run", "cut.zip", status=1)
            self.assertEqual((result.stdout, "cut off" in result.stderr), ("", True))

    def test_a_class_of_300_from_download_to_grades(self):
        scores = [(25, 50, 75, 100)[i % 4] for i in range(300)]
        files = {name: text for i, score in enumerate(scores) for name, text in work(f"{7001000 + i}/", score).items()}
        self.lay_out(files, "id,score\n" + "".join(f"{7001000 + i},\n" for i in range(300)))
        self.pack(TOOLS["zip"])
        self.assertFalse(self.answers("a.zip")[1])
        self.assertEqual(self.run_again(path="a.zip"), list(map(str, scores)))
        self.assertIn("next: upload", self.result.stderr)


if __name__ == "__main__":
    unittest.main()
