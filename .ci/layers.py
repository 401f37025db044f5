"""Refuses an include that points the wrong way. docs/architecture.md draws the layers."""

import re
import sys
from pathlib import Path

BELOW: dict[str, set[str]] = {
    "core": set(),
    "system": {"core"},
    "records": {"core"},
    "intake": {"core", "system", "records"},
    "judge": {"core", "system", "records", "intake"},
    "jobs": {"core", "system", "records", "intake", "judge"},
    "report": {"core", "system", "records"},
    "cli": {"core", "system", "records", "jobs", "report"},
    "bench": {"core", "system", "records", "intake", "jobs"},
}
# Headers that would make core/ impure, and libraries that one layer alone may know.
NOT_IN_CORE = {"chrono", "cstdio", "filesystem", "fstream", "iostream", "mutex", "thread", "unistd.h"}
LIBRARY_HOME = {"CLI": "cli", "oneapi": "jobs"}


def layer_of(path: str) -> str:
    parts = path.split("/")
    return parts[1] if parts[0] == "batch" else parts[0]


def fault(path: str, quote: str, header: str) -> str:
    layer = layer_of(path)
    if quote == "<":
        if layer == "core" and header in NOT_IN_CORE:
            return "core/ has no files, threads, clocks or printing"
        home = LIBRARY_HOME.get(header.split("/")[0], layer)
        return "" if home == layer else f"only {home}/ knows this library"
    if layer_of(header) not in BELOW[layer] | {layer}:
        return f"{layer}/ may not use {layer_of(header)}/"
    game = re.fullmatch(r"core/(?!text/)(\w+)/.*", header)
    if game and path.startswith("batch/") and not Path(path).name.startswith(f"{game[1]}_view"):
        return "outside its view, batch/ never names a game"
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
