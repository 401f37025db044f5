"""Draws a profile as bars: each phase, and below it the functions in which most of it was spent."""

import re
from collections import Counter, defaultdict

from phases import PHASES, phase_of
from plot import FAINT, WIDTH, svg, text, tooltip
from stacks import Stack

ROW, BARS_LEFT, BARS_WIDTH = 18, 240, WIDTH - 244
MOST_FUNCTIONS, LEAST_SHARE, LONGEST_NAME = 3, 0.01, 28
PLUMBING = re.compile(r".*operator$|timed_\d|std::")


def function_of(stack: Stack) -> str:
    """The innermost that is not the standard library's."""
    own = (one.function for one in reversed(stack) if not one.file.startswith("/usr/"))
    return next((name for name in own if not PLUMBING.match(name)), "(unknown)")


def bar(y: int, label: str, share: float, widest: float, colour: str, is_phase: bool) -> list[str]:
    shown = label if len(label) <= LONGEST_NAME else "…" + label[1 - LONGEST_NAME :]
    box = f'x="{BARS_LEFT}" y="{y - 11}" width="{BARS_WIDTH * share / widest:.1f}" height="{13 if is_phase else 7}"'
    return [
        text(4, y, shown, "start", extra='font-weight="bold"') if is_phase else text(14, y, shown, "start", FAINT),
        text(BARS_LEFT - 5, y, f"{share:.0%}", "end"),
        f'<rect {box} fill="{colour}">{tooltip(f"{label}: {share:.1%}")}</rect>',
    ]


def profile_chart(title: str, stacks: Counter[Stack]) -> str:
    """It is as wide as a phone's screen."""
    functions: dict[str, Counter[str]] = defaultdict(Counter)
    for stack, weight in stacks.items():
        functions[phase_of(stack)][function_of(stack)] += weight
    shares = {phase: functions[phase].total() / stacks.total() for phase in PHASES if phase in functions}
    widest = max(shares.values())
    parts, y = [text(4, 16, title, "start", extra='font-weight="bold"')], 22
    for phase, share in shares.items():
        colour = "#d55e00" if share == widest else "#1f77d0"
        parts += bar(y := y + ROW + 4, phase, share, widest, colour, is_phase=True)
        for name, weight in functions[phase].most_common(MOST_FUNCTIONS):
            if weight >= LEAST_SHARE * stacks.total():
                parts += bar(y := y + ROW, name, weight / stacks.total(), widest, colour, is_phase=False)
    return svg(WIDTH, y + 10, title, parts)
