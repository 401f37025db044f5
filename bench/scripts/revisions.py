"""Builds other commits, aside from the working tree."""

import os
from pathlib import Path

from project import BUILD, NotDone, git, output_of, progress

ASIDE = BUILD / "aside"


def commit_named(revision: str) -> str:
    try:
        return git("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    except NotDone as error:
        raise NotDone(f"{revision}: neither a file nor a commit") from error


def build_aside(commit: str, program: str = "gridrun-bench") -> Path:
    """Returns its program. One folder serves for all, so that only what differs is compiled again."""
    progress(f"building {commit[:10]}")
    source = ASIDE / "source"
    source.mkdir(parents=True, exist_ok=True)
    own_index = {"GIT_INDEX_FILE": str(ASIDE.resolve() / "index")}
    repository = git("rev-parse", "--absolute-git-dir")
    output_of(
        "git",
        "-C",
        source,
        "--git-dir",
        repository,
        "--work-tree=.",
        "read-tree",
        "-u",
        "--reset",
        commit,
        environment=own_index,
    )
    output_of("cmake", "-S", source, "--preset", "release", "-DGRIDRUN_TESTS=OFF")
    output_of("cmake", "--build", source / "build", "--target", program, "--parallel", len(os.sched_getaffinity(0)))
    return source / "build" / program
