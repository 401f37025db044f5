"""Refuses an include that points the wrong way. docs/architecture.md lists the layers."""

import re
import sys
from pathlib import Path

# Each layer, and those directly below it. "gridrun" is the installed headers.
USES: dict[str, list[str]] = {
    "gridrun": [],
    "example": ["gridrun"],
    "text": [],
    "sim": ["gridrun", "text"],
    "format": ["sim"],
    "testgen": ["format"],
    "pairing": ["format"],
    "check": ["pairing", "testgen"],
    "page": ["sim"],
    "handout": ["check", "page"],
    "library": ["gridrun"],
    "system": ["text"],
    "records": ["check"],
    "files": ["records", "system"],
    "intake": ["files"],
    "runner": ["files"],
    "judge": ["intake", "runner"],
    "report": ["page", "records", "system"],
    "marking": ["judge"],
    "upload": ["intake", "report"],
    "commands": ["marking", "upload"],
    "cli": ["commands"],
    "bench": ["commands"],
}
# Headers that would make core/ impure, and libraries that only some layers may know.
NOT_IN_CORE = {"chrono", "cstdio", "filesystem", "fstream", "iostream", "mutex", "thread", "unistd.h"}
LIBRARY_HOMES = {"CLI": ["cli"], "oneapi": ["runner", "library"]}


def layer_of(path: str) -> str:
    parts = path.split("/")
    return "gridrun" if "include" in parts else parts[1] if parts[0] in ("core", "batch") else parts[0]


def at_or_below(layer: str) -> set[str]:
    return {layer}.union(*map(at_or_below, USES[layer]))


def fault(path: str, quote: str, header: str) -> str:
    layer = layer_of(path)
    if quote == "<":
        if path.startswith("core/") and layer != "example" and header in NOT_IN_CORE:
            return "core/ has no files, threads, clocks or printing"
        homes = LIBRARY_HOMES.get(header.split("/")[0], [layer])
        return "" if layer in homes else f"only {' and '.join(homes)} may know this library"
    if layer_of(header) not in at_or_below(layer):
        return f"{layer} may not use {layer_of(header)}"
    if path.startswith("batch/") and re.fullmatch(r"core/\w+/\w+/.*", header):
        return "batch/ never includes one game's own code"
    return ""


def main() -> int:
    faults = [
        f"{path}:{number}: {include[2]}: {message}"
        for path in sys.argv[1:]
        if "/tests/" not in path
        for number, line in enumerate(Path(path).read_text(encoding="utf-8").splitlines(), 1)
        if (include := re.match(r'#include ([<"])(.*?)[>"]', line)) and (message := fault(path, *include.group(1, 2)))
    ]
    for line in faults:
        print(line)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
