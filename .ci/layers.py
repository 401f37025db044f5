"""Refuses an include that points the wrong way. docs/architecture.md lists the layers."""

import re
import sys
from pathlib import Path

# Each layer, and those directly below it. "gridrun" is the installed headers.
USES: dict[str, list[str]] = {
    "gridrun": [],
    "example": ["gridrun"],
    "library": ["gridrun"],
    "text": [],
    "sim": ["gridrun", "text"],
    "games": ["sim"],
    "testgen": ["games"],
    "cases": ["testgen"],
    "handout": ["cases"],
    "system": ["text"],
    "results": ["cases", "system"],
    "run": ["results"],
    "programs": ["run"],
    "course": ["programs"],
    "grading": ["course"],
    "problem": ["grading"],
    "report": ["results"],
    "cli": ["problem", "report"],
    "bench": ["run"],
}
# Headers that would make core/ impure, and libraries that only some layers may know.
NOT_IN_CORE = {"chrono", "cstdio", "filesystem", "fstream", "iostream", "mutex", "thread", "unistd.h"}
LIBRARY_HOMES = {"CLI": ["cli"], "oneapi": ["run", "library"]}
GAME_LIST = "core/games/list.hpp"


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
    if (game := re.match(r"core/games/\w+/", header)) and not path.startswith((game[0], "bench/", GAME_LIST)):
        return f"only {GAME_LIST} may include a game's own code"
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
