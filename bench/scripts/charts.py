"""Draws the cost per turn of one game's hot paths, by size and layout, as SVG."""

import math
from html import escape

from results import PATHS, Name, Results

# Okabe and Ito's palette, which readers with any colour blindness can tell apart.
COLOURS = ("#666666", "#e69f00", "#cc79a7", "#56b4e9", "#0072b2", "#009e73", "#d55e00", "#f0e442", "#000000")
PANEL_WIDTH, PANEL_HEIGHT, LEFT, TOP, GAP = 320, 240, 56, 84, 56


def text(x: float, y: float, words: str, anchor: str = "middle", extra: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" {extra}>{escape(words)}</text>'


def tooltip(words: str) -> str:
    return f"<title>{escape(words)}</title>"


def svg(width: int, height: int, parts: list[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif" '
        f'font-size="12">\n<rect width="{width}" height="{height}" fill="#fff"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )


def size_label(size: str, x: float) -> list[str]:
    """`n50_p30` is the board's side above the number of pieces."""
    lines = [part.lstrip("np") if "_" in size else part for part in size.split("_")]
    return [text(x, TOP + PANEL_HEIGHT + 16 + 14 * i, line) for i, line in enumerate(lines)]


def panel(left: int, costs: dict[Name, float], layouts: list[str], decades: range) -> list[str]:
    def height_of(cost: float) -> float:
        return PANEL_HEIGHT * (math.log10(cost) - decades[0]) / (len(decades) - 1)

    bottom = TOP + PANEL_HEIGHT
    parts = []
    for decade in decades:
        y = bottom - height_of(10.0**decade)
        parts.append(f'<path d="M{left} {y:.0f}h{PANEL_WIDTH}" stroke="#ddd"/>')
        parts.append(text(left - 6, y + 4, f"{10.0**decade:g}", "end"))
    sizes = list(dict.fromkeys(name.size for name in costs))
    group = PANEL_WIDTH / len(sizes)
    bar = group * 0.8 / len(layouts)
    for i, size in enumerate(sizes):
        parts += size_label(size, left + group * (i + 0.5))
    for name, cost in costs.items():
        place = layouts.index(name.layout)
        x = left + group * (sizes.index(name.size) + 0.1) + bar * place
        parts.append(
            f'<rect x="{x:.1f}" y="{bottom - height_of(cost):.1f}" width="{bar - 0.5:.1f}" '
            f'height="{height_of(cost):.1f}" fill="{COLOURS[place % len(COLOURS)]}">'
            f"<title>{escape(str(name))}: {cost:.1f} ns</title></rect>"
        )
    return parts


def chart(results: Results, game: str) -> str:
    costs = {name: cost for name, cost in results.ns_per_turn().items() if name.game == game and cost > 0}
    layouts = list(dict.fromkeys(name.layout for name in costs))
    paths = [path for path in PATHS if any(name.path == path for name in costs)]
    decades = range(math.ceil(math.log10(min(costs.values()))) - 1, math.floor(math.log10(max(costs.values()))) + 2)
    width, height = LEFT + len(PATHS) * (PANEL_WIDTH + GAP) - GAP + 16, TOP + PANEL_HEIGHT + 68

    title = f"{game}: nanoseconds per turn (log scale; lower is better)"
    parts = [text(LEFT, 24, title, "start", 'font-size="16" font-weight="bold"')]
    for i, layout in enumerate(layouts):
        parts.append(f'<rect x="{LEFT + 110 * i}" y="36" width="12" height="12" fill="{COLOURS[i % len(COLOURS)]}"/>')
        parts.append(text(LEFT + 110 * i + 17, 46, layout, "start"))
    for i, path in enumerate(paths):
        left = LEFT + i * (PANEL_WIDTH + GAP)
        parts.append(text(left + PANEL_WIDTH / 2, TOP - 10, path, extra='font-weight="bold"'))
        parts += panel(left, {name: cost for name, cost in costs.items() if name.path == path}, layouts, decades)
    if any("_" in name.size for name in costs):
        parts += [text(LEFT - 6, TOP + PANEL_HEIGHT + 16 + 14 * i, w, "end") for i, w in enumerate(["board", "pieces"])]
    parts.append(text(LEFT, height - 12, results.machine(), "start", 'fill="#666"'))
    return svg(width, height, parts)
