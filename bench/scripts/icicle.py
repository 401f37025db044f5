"""Draws a profile as an icicle chart: the phases at the top, and below each the functions that it calls."""

import re
from collections import Counter, defaultdict

from phases import OF_A_TURN, PHASES, phase_of
from plot import svg, text, tooltip
from stacks import Stack

WIDTH, ROW, DEEPEST = 1400, 18, 9
FILLS = dict(zip(PHASES, "#ccc #cfe3f2 #a6d4f0 #f5c963 #8fd6b8 #f0a58a #e3b9d6 #efe6c0 #d8d8f0 #e8e8e8".split()))
PLUMBING = re.compile(r"operator$|timed_\d")
Path = tuple[str, ...]


def path_of(stack: Stack) -> Path:
    """The project's own innermost functions, and then whatever they were in."""
    phase = phase_of(stack)
    names = [
        frame.function
        for frame in stack
        if not frame.file.startswith("/usr/") and not frame.function.startswith("std::")
    ]
    first = next((depth for depth in range(len(stack)) if phase_of(stack[: depth + 1]) == phase), 0)
    own = [frame.function for frame in stack[first:] if frame.function in names and not PLUMBING.match(frame.function)]
    return (*(["simulate"] if phase in OF_A_TURN else []), phase, *dict.fromkeys(own))[:DEEPEST]


def icicle(title: str, stacks: Counter[Stack]) -> str:
    parts = [text(0, 16, title, "start", extra='font-size="14" font-weight="bold"')]
    paths: Counter[Path] = Counter()
    for stack, weight in stacks.items():
        paths[path_of(stack)] += weight
    order = [*PHASES[:3], "simulate", *PHASES[3:]]

    def draw(below: Counter[Path], x: float, depth: int, fill: str) -> None:
        children: dict[str, Counter[Path]] = defaultdict(Counter)
        for path, weight in below.items():
            if path:
                children[path[0]][path[1:]] += weight
        for name in sorted(children, key=lambda name: (order.index(name) if name in order else len(order), name)):
            share = children[name].total() / paths.total()
            width, y, own_fill = WIDTH * share, 26 + depth * ROW, FILLS.get(name, fill) if depth < 2 else fill
            if width >= 1:
                tip = tooltip(f"{name}: {share:.1%}")
                box = f'x="{x:.1f}" y="{y}" width="{width:.1f}" height="{ROW}"'
                parts.append(f'<rect {box} fill="{own_fill}" stroke="#fff">{tip}</rect>')
                if width > 28:
                    parts.append(text(x + 3, y + 13, name[: int(width / 7)], "start", "#111", 'pointer-events="none"'))
                draw(children[name], x, depth + 1, own_fill)
            x += width

    draw(paths, 0, 0, FILLS["rest"])
    return svg(WIDTH, 30 + ROW * DEEPEST, title, parts)
