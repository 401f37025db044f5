"""Each guard, with small bounded programs that aim only at what the test itself has set up.

A probe prints 8, the right answer, if what it tried was refused.
"""

import os
import shutil
import signal
import socket
import subprocess
import time
import unittest
from pathlib import Path

from support import GRIDRUN, SHARKS, ProgramTest, of_kind

NOBODY = 65534


def probe(attempt):
    body = "".join(f"    {line}\n" for line in attempt.splitlines())
    return (
        f"import ctypes, mmap, os, resource, socket\ntry:\n{body}    print('allowed')\nexcept OSError:\n    print(8)\n"
    )


def is_running(name):
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if f"({name}) " in (stat := (process / "stat").read_text()) and ") Z" not in stat:
                return True
        except OSError:
            continue
    return False


class Guards(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write({"tests/1.in": SHARKS, "tests/1.out": "8", "tests/2.in": SHARKS})

    def grade(self, files, *options):
        shutil.rmtree(self.folder / "class", ignore_errors=True)
        self.write({f"class/{name}": text for name, text in files.items()})
        self.last = self.records("grade", "class", "--tests", "tests", *options, status=None)
        return {one["file"]: one["verdict"] for one in of_kind(self.last, "submission")}

    def test_the_network_and_the_hosts_files_are_out_of_reach(self):
        listener = socket.create_server(("127.0.0.1", 0))
        self.addCleanup(listener.close)
        probes = {
            "network.py": probe(f"socket.socket().connect({listener.getsockname()})"),
            "answer.py": probe(f"open('{self.folder}/tests/1.out')"),
            "neighbour.py": probe(f"open('{self.folder}/class/answer.py')"),
            "home.py": probe(f"os.listdir('{Path.home()}')"),
            "write.py": probe(f"open('{self.folder}/written', 'w')"),
            "processes.py": probe(f"os.stat('/proc/{os.getpid()}')"),
        }
        self.assertEqual(self.grade(probes), dict.fromkeys(probes, "AC"))
        self.assertFalse((self.folder / "written").exists())
        # The probes do tell: without the sandbox, they get through.
        del probes["network.py"], probes["home.py"]
        self.assertEqual(self.grade(probes, "--no-sandbox"), dict.fromkeys(probes, "WA"))

    def test_a_program_cannot_spread_or_touch_the_supervisor(self):
        attempts = {
            "fork": "if os.fork() == 0: os._exit(0)",
            "own-folder": "open(os.path.dirname(__file__) + '/kept', 'w')",
            "root": "open('/kept', 'w')",
            "supervisor-memory": "open('/proc/1/mem', 'rb')",
            "supervisor-socket": "os.readlink('/proc/1/fd/3')",
            "supervisor-limits": "resource.prlimit(1, resource.RLIMIT_NOFILE)",
            "own-socket": "os.fstat(3)",
            "newer-call": "c = ctypes.CDLL(None, use_errno=True)\nc.syscall(463, -1, 0, 0, 0, 0, 0)\n"
            "if ctypes.get_errno() == 38: raise OSError",
            "uncounted-file": "os.memfd_create('x')",
            "uncounted-map": "mmap.mmap(-1, 4096)",
            "scratch-size": "for i in range(10): open(str(i), 'wb').write(bytes(4 << 20))",
        }
        probes = {f"{name}.py": probe(attempt) for name, attempt in attempts.items()}
        probes["kill.py"] = "import os\nif os.getppid() == 1: os.kill(1, 9); os.kill(1, 19); print(8)"
        probes["environment.py"] = "import os\nprint(0 if 'GRIDRUN_BUILD' in os.environ else 8)"
        self.assertEqual(self.grade(probes), dict.fromkeys(probes, "AC"))

    def test_the_scratch_folder_is_fresh_for_each_test(self):
        look = "import os\nprint(8 if os.listdir() == ['input.txt'] else 0)\n"
        probes = {"file.py": look + "open('a', 'w')", "folder.py": look + "os.makedirs('a/b')\nos.chmod('.', 0)"}
        self.assertEqual(self.grade(probes, "--threads", 1), dict.fromkeys(probes, "AC"))

    def test_links_lead_nowhere(self):
        answer = self.folder / "tests/1.out"
        self.assertEqual(self.grade({"a.py": f"import os\nos.symlink('{answer}', 'output.txt')"}), {"a.py": "WA"})
        self.write({"linked/a/1.in": "", "linked/b/main.py": "print(8)", "linked/c/notes.md": ""})
        os.symlink(answer, self.folder / "linked/a/1.out")
        os.symlink("../b/main.py", self.folder / "linked/c/main.py")
        records = self.records("grade", "linked", "--tests", "tests", status=1)
        self.assertEqual([one["verdict"] for one in of_kind(records, "submission")], ["MISSING", "AC", "CE"])

    def test_the_compiler_is_in_the_sandbox_too(self):
        source = f'int main() {{ printf("%d",\n#include "{self.folder}/tests/1.out"\n); }}'
        self.assertEqual(self.grade({"a.c": source}), {"a.c": "CE"})
        self.assertEqual(self.grade({"a.c": source}, "--no-sandbox"), {"a.c": "AC"})

    def test_every_resource_is_limited(self):
        programs = {
            "spin.c": ("int main() { for (volatile long i = 0; i < 1e11; ++i); }", "TLE"),
            "sleep.c": ("int main() { sleep(30); }", "TLE"),
            "memory.c": (
                "volatile char a[300 << 20]; int main() { for (int i = 0; i < sizeof a; i += 4096) a[i] = 1; }",
                "MLE",
            ),
            "output.py": ("for _ in range(100):\n try: print('x' * 999999)\n except OSError: pass", "OLE"),
            "threads.py": (
                "import threading, time\nthreading.stack_size(99999)\n"
                "for _ in range(100): threading.Thread(target=time.sleep, args=[1]).start()\nprint(8)",
                "RE",
            ),
            "small.c": ('int main() { puts("8"); }', "AC"),
        }
        verdicts = self.grade({n: text for n, (text, _) in programs.items()}, "--time-limit", 0.2, "--memory-limit", 64)
        self.assertEqual(verdicts, {name: verdict for name, (_, verdict) in programs.items()})
        self.assertLess(max(t["memory_kib"] for t in of_kind(self.last, "test") if t["file"] == "small.c"), 4096)

    def test_a_child_does_not_outlive_its_test(self):
        self.write({"my.toml": "[languages.python]\nforks = true"})
        leaves_child = "import os, time\nif os.fork() == 0: time.sleep(30)\nelse: print(6 + len(others))"
        program = "import glob\nothers = glob.glob('/proc/[0-9]*')\n" + leaves_child
        self.assertEqual(self.grade({"a.py": program}, "--config", "my.toml", "--threads", 1), {"a.py": "AC"})


@unittest.skipUnless(os.geteuid() == 0, "the guards have just been tested as an ordinary user")
class GuardsOfAnOrdinaryUser(Guards):
    def gridrun(self, *arguments, **options):
        os.chown(self.folder, NOBODY, NOBODY)
        program = shutil.copy(GRIDRUN, self.folder)
        return super().gridrun(*arguments, executable=program, user=NOBODY, group=NOBODY, extra_groups=[], **options)


class Interruptions(ProgramTest):
    def test_nothing_is_left_behind_and_what_was_graded_is_kept(self):
        name = f"held{os.getpid()}"
        lingers = f'int main() {{ prctl(15, "{name}"); sleep(20); }}'
        self.write({"tests/1.in": SHARKS, "class/a.py": "print(8)", "class/b.c": lingers, "tmp/.keep": ""})
        command = [GRIDRUN, "grade", "class", "--tests", "tests", "--time-limit", "30", "--threads", "1"]
        for stop, options in [(signal.SIGINT, []), (signal.SIGKILL, []), (signal.SIGKILL, ["--no-sandbox"])]:
            with subprocess.Popen(
                command + options,
                cwd=self.folder,
                env={**os.environ, "TMPDIR": str(self.folder / "tmp")},
                stdout=subprocess.PIPE,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            ) as process:
                self.wait_until(lambda: is_running(name))
                process.send_signal(stop)
                self.assertEqual(process.communicate()[0], b"a.py\tAC\t1/1\n")
            self.wait_until(lambda: not is_running(name) and os.listdir(self.folder / "tmp") == [".keep"])

    def wait_until(self, condition):
        deadline = time.monotonic() + 15
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)

    def test_without_a_working_sandbox_nothing_is_run(self):
        self.write({"tests/1.in": SHARKS, "a.py": "print(8)", "bin/bwrap": "#!/bin/sh\necho no namespaces; exit 1"})
        command = ["grade", "a.py", "--tests", "tests"]
        path = {"PATH": str(self.folder / "bin")}
        (self.folder / "bin/bwrap").chmod(0o755)
        self.assertRegex(
            self.gridrun(*command, environment=path, status=2).stderr, "no namespaces.*Docker.*--no-sandbox"
        )
        (self.folder / "bin/bwrap").unlink()
        self.assertIn("Install the package bubblewrap", self.gridrun(*command, environment=path, status=2).stderr)
        self.gridrun(*command, "--no-sandbox", environment=path)


if __name__ == "__main__":
    unittest.main()
