"""Which phase of a run, or of a turn, a call stack belongs to."""

import re
from collections import Counter

from stacks import Stack

PHASES = ("list", "read", "parse", "priority", "move", "collision", "shortcuts", "rest", "write", "other")
OF_A_TURN = PHASES[3:8]
MEANINGS = {
    "list": "finding the files",
    "read": "reading the files",
    "parse": "turning text into checked cases",
    "priority": "choosing where a piece goes",
    "move": "moving the pieces",
    "collision": "settling who has met",
    "shortcuts": "looking for turns that repeat, and skipping them",
    "rest": "simulating outside those four, such as setting games up and grouping them in lanes",
    "write": "formatting and printing the answers",
    "other": "what is in no stage, such as starting and ending the program",
}

# In the order of gridrun's own Phase. Each runs within timed<Phase>(), which is also what --stats measures.
STAGES = ("list", "read", "parse", "simulate", "write")
# The kernels are inlined, so a phase of a turn is known by its source file.
KERNEL_FILE = re.compile(r"core/games/\w+/\w*?(priority|move|collision|cycle)\w*\.[ch]pp$")


def stage_of(stack: Stack) -> str:
    """The outermost decides: the listing parses the start of a file, and that is still listing."""
    stages = (STAGES[int(found[1])] for frame in stack if (found := re.fullmatch(r"timed_(\d)", frame.function)))
    return next(stages, "other")


def phase_of(stack: Stack) -> str:
    if (stage := stage_of(stack)) != "simulate":
        return stage
    for frame in reversed(stack):
        if kernel := KERNEL_FILE.search(frame.file):
            return kernel[1].replace("cycle", "shortcuts")
        # The loop that looks for cycles calls the turn, which is no shortcut.
        if re.search(r"core/games/\w+/\w*turn\.hpp$", frame.file):
            break
    return "rest"


def dearest(profile: dict[str, float]) -> str:
    return max(profile, key=lambda phase: profile[phase])


def answer(game: str, profile: dict[str, float]) -> str:
    phase = dearest(profile)
    simulating = sum(profile[one] for one in OF_A_TURN)
    return (
        f"For {game}, the dearest phase is {phase} ({MEANINGS[phase]}), with {profile[phase]:.0%} of the run."
        f" Simulating takes {simulating:.0%} in all."
    )


def shares(stacks: Counter[Stack]) -> dict[str, float]:
    """They add up to 1."""
    weights: Counter[str] = Counter()
    for stack, weight in stacks.items():
        weights[phase_of(stack)] += weight
    return {phase: weights[phase] / stacks.total() for phase in PHASES}
