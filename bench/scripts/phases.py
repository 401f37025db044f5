"""Which phase of a run, or of a turn, a call stack belongs to."""

import re
from collections import Counter

from stacks import Stack

PHASES = ("list", "read", "parse", "priority", "move", "collision", "shortcuts", "rest", "write", "other")
OF_A_TURN = PHASES[3:8]

# The innermost frame whose function or file matches one of these gives the stage.
STAGES = {
    "list": re.compile(r"Listing|all_inputs|files/listing"),
    "read": re.compile(r"FileBatch|ReadRing|ReadBuffer|files/file_batch"),
    "parse": re.compile(r"CaseReader|FileParser|FileText|answer_file\b|core/format/(?!answer_text)"),
    "rest": re.compile(r"SetupBatch::solve|run_engine"),
    "write": re.compile(r"ReorderBuffer|Recorder|Console|AnsweredFile::fill|batch/report/"),
}
# The kernels are inlined, so a phase of a turn is known by its source file.
KERNEL_FILE = re.compile(r"core/sim/\w+/\w*?(priority|move|collision|cycle)\w*\.[ch]pp$")


def phase_of(stack: Stack) -> str:
    for frame in reversed(stack):
        if kernel := KERNEL_FILE.search(frame.file):
            return kernel[1].replace("cycle", "shortcuts")
        # The loop that looks for cycles calls the turn, which is no shortcut.
        if re.search(r"core/sim/\w+/\w*turn\.hpp$", frame.file):
            return "rest"
        for stage, functions in STAGES.items():
            if functions.search(f"{frame.function} {frame.file}"):
                return stage
    return "other"


def shares(stacks: Counter[Stack]) -> dict[str, float]:
    """They add up to 1."""
    weights: Counter[str] = Counter()
    for stack, weight in stacks.items():
        weights[phase_of(stack)] += weight
    return {phase: weights[phase] / stacks.total() for phase in PHASES}
