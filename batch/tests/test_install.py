"""The installed program, and the one in the package, need nothing from the checkout."""

import subprocess
import unittest

from support import BUILD, PROJECT, SANITIZED, ProgramTest


@unittest.skipIf(SANITIZED, "only the release build is installed")
class Install(ProgramTest):
    def call(self, *command):
        return subprocess.run(command, cwd=self.folder, check=True, capture_output=True, text=True).stdout

    def check_prefix(self, prefix):
        self.assertIn("\tAC\n", self.call(f"{prefix}/bin/gridrun", "check", f"{prefix}/share/gridrun/samples"))
        self.assertNotIn(f"{PROJECT}/".encode(), (self.folder / prefix / "bin/gridrun").read_bytes())

    def test_cmake_install(self):
        self.call("cmake", "--install", BUILD, "--prefix", self.folder / "prefix")
        self.check_prefix("prefix")

    def test_debian_package(self):
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", "DEB", "-B", self.folder)
        (package,) = self.folder.glob("*.deb")
        self.assertRegex(self.call("dpkg-deb", "--field", package, "Depends"), "libarchive13.*libtbb12")
        self.call("dpkg-deb", "--extract", package, "root")
        self.check_prefix("root/usr")


if __name__ == "__main__":
    unittest.main()
