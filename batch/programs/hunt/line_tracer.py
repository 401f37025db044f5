"""line_tracer.py OUTPUT PROGRAM: runs a program, and writes the lines and jumps that it took in gcov's JSON format."""

import atexit
import json
import os
import runpy
import sys
import threading
from collections import defaultdict
from types import FrameType
from typing import Any

OUTPUT, PROGRAM = os.path.abspath(sys.argv[1]), sys.argv[2]
TRACER = __file__  # which is gone by the time of atexit
FOLDER = os.path.dirname(TRACER) + "/"
RETURN = -1

# For each file and line, the lines that were run next in the same call.
jumps: defaultdict[str, defaultdict[int, set[int]]] = defaultdict(lambda: defaultdict(set))


def on_call(frame: FrameType, _event: str, _argument: Any) -> Any:
    path = frame.f_code.co_filename
    if not path.startswith(FOLDER) or path == TRACER:
        return None
    following = jumps[path[len(FOLDER) :]]
    last: set[int] = set()

    def on_step(frame: FrameType, event: str, _argument: Any) -> Any:
        nonlocal last
        if event == "line":
            last.add(frame.f_lineno)
            last = following[frame.f_lineno]
        elif event == "return":
            last.add(RETURN)
        return on_step

    return on_step


def describe(line: int, targets: set[int]) -> dict[str, Any]:
    return {"line_number": line, "count": 1, "branches": [{"target": target, "count": 1} for target in targets]}


def write_lines() -> None:
    files = [{"file": name, "lines": [describe(*each) for each in lines.items()]} for name, lines in jumps.items()]
    with open(OUTPUT, "w", encoding="utf-8") as output:
        json.dump({"files": files}, output)


sys.argv = [PROGRAM]
sys.path[0] = os.path.dirname(PROGRAM)
atexit.register(write_lines)
threading.settrace(on_call)
sys.settrace(on_call)
runpy.run_path(PROGRAM, run_name="__main__")
