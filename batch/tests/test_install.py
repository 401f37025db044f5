"""What is installed, and what is in the package, need nothing from the checkout."""

import re
import shutil
import subprocess
import unittest

from support import BUILD, DATA, PROJECT, SANITIZED, ProgramTest, require, require_module


@unittest.skipIf(SANITIZED, "only the release build is installed")
class Install(ProgramTest):
    def call(self, *command):
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def check_prefix(self, prefix):
        self.assertIn("\tAC\n", self.call(prefix / "bin/gridrun", "check", prefix / "share/gridrun/samples"))
        self.assertIn("shark/turn/soa/", self.call(prefix / "bin/gridrun", "bench", "--benchmark_list_tests"))
        self.assertEqual(
            self.call(prefix / "bin/gridrun-bench", "--version").split()[1:],
            self.call(prefix / "bin/gridrun", "--version").split()[1:],
        )
        for path in filter(lambda path: path.is_file(), prefix.rglob("*")):
            self.assertNotIn(f"{PROJECT}/".encode(), path.read_bytes(), path)

        shutil.copytree(PROJECT / "core/example", self.folder / "example")
        self.call("cmake", "-G", "Ninja", "-S", "example", "-B", "built", f"-DCMAKE_PREFIX_PATH={prefix}")
        self.call("cmake", "--build", "built")
        inputs = sorted(DATA.glob("corners/*/*.in"))[::-2] + sorted(DATA.glob("samples/*.in"))
        self.write({"all.txt": "\r\n".join(path.read_text() for path in inputs)})
        answers = "".join(path.with_suffix(".out").read_text() for path in inputs)
        self.assertEqual(self.call("built/example", "all.txt"), answers)
        self.assertEqual(self.call("built/by-hand"), "2 0\n1\n")

        flags = ["--compare", "--inputs", prefix / "share/gridrun/samples", "--benchmark_filter=shark/turn"]
        self.assertRegex(self.call(prefix / "bin/gridrun-bench", *flags), r"(?s)\ntextbook +\d.*\(best\)")

        self.assertTrue((prefix / "share/bash-completion/completions/gridrun").exists())
        require("man")
        self.assertIn("--late-penalty X", self.call("man", "-M", prefix / "share/man", "gridrun"))
        require_module()
        for options in ([], ["--practice"]):
            self.call(prefix / "bin/gridrun", "handout", "--game", "shark", "--out", "page.html", *options)

    def test_cmake_install(self):
        self.call("cmake", "--install", BUILD, "--prefix", self.folder / "prefix")
        self.check_prefix(self.folder / "prefix")

    def test_debian_package(self):
        require("dpkg-shlibdeps", "file")
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", "DEB", "-B", self.folder)
        (package,) = self.folder.glob("*.deb")
        self.assertRegex(self.call("dpkg-deb", "--field", package, "Depends"), "libarchive13.*libtbb12")
        self.call("dpkg-deb", "--extract", package, "root")
        self.check_prefix(self.folder / "root/usr")

    def test_the_manual_shows_the_example(self):
        for block in re.findall(r"```(?:cpp|cmake)\n(.*?)```", (PROJECT / "docs/library.md").read_text(), re.DOTALL)[
            :2
        ]:
            self.assertIn(block, "".join(path.read_text() for path in (PROJECT / "core/example").iterdir()))


if __name__ == "__main__":
    unittest.main()
