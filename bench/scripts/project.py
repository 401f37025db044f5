"""Where things are, and how a tool is run."""

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GRIDRUN_BUILD", ROOT / "build"))


class NotDone(Exception):
    """The job cannot be done. The status is 1 for a layout that is wrong, and otherwise 2."""

    def __init__(self, cause: str, status: int = 2) -> None:
        super().__init__(cause)
        self.status = status


def output_of(*command: object, given: str = "", environment: dict[str, str] | None = None) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(
        words, input=given, capture_output=True, text=True, errors="replace", env={**os.environ, **(environment or {})}
    )
    if done.returncode != 0:
        said = (done.stderr.strip() or done.stdout.strip())[-2000:]
        if done.returncode < 0:
            said = f"it was killed by {signal.Signals(-done.returncode).name}\n{said}".strip()
        raise NotDone(f"{Path(words[0]).name} failed: {said}", 1 if "differs from the reference" in said else 2)
    # Of all that a tool says, only this is for the user.
    sys.stderr.writelines(line for line in done.stderr.splitlines(keepends=True) if " left out" in line)
    return done.stdout


def git(*arguments: object) -> str:
    return output_of("git", "-C", ROOT, *arguments).strip()


def commit_in_use() -> str:
    try:
        return git("describe", "--always", "--dirty", "--exclude=*")
    except (NotDone, OSError):
        return "not from git"


def progress(words: str) -> None:
    print(words, file=sys.stderr, flush=True)
