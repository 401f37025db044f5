"""Draws a small chart as SVG. Its colours follow the page's, and suit white paper when it stands alone."""

import math
import zlib
from dataclasses import dataclass, field
from html import escape

# Mostly Okabe and Ito's palette, which readers with any colour blindness can tell apart.
COLOURS = {
    "textbook": "#888888",
    "aos": "#e69f00",
    "soa": "#1f77d0",
    "soa-nested": "#cc79a7",
    "soa-simd": "#56b4e9",
    "soa-sized": "#009e73",
    "soa-int32": "#d55e00",
    "soa-bitboard": "#b8a800",
    "soa-no-grid": "#a0522d",
    "soa-lanes": "#9467bd",
}
INK, FAINT, LINE, PAPER = "var(--ink,#1c2228)", "var(--faint,#59636e)", "var(--line,#d5dae0)", "var(--paper,#fff)"
WIDTH, HEIGHT = 380, 310
LEFT, RIGHT, TOP, BOTTOM = 44, WIDTH - 12, 44, HEIGHT - 62


def colour_of(layout: str) -> str:
    return COLOURS.get(layout, f"hsl({zlib.crc32(layout.encode()) % 360} 60% 45%)")


def text(x: float, y: float, words: str, anchor: str = "middle", colour: str = INK, extra: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" style="fill:{colour}" {extra}>{escape(words)}</text>'


def tooltip(words: str) -> str:
    return f"<title>{escape(words)}</title>"


def svg(width: int, height: int, title: str, parts: list[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif" '
        f'font-size="12" role="img" aria-label="{escape(title)}">\n'
        f'<rect width="{width}" height="{height}" style="fill:{PAPER}"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )


@dataclass
class Axis:
    low: float
    high: float
    ticks: dict[float, str]
    logarithmic: bool = False

    def share(self, value: float) -> float:
        low, high, at = (math.log(one) if self.logarithmic else one for one in (self.low, self.high, value))
        return (at - low) / (high - low)

    @staticmethod
    def log(values: list[float]) -> "Axis":
        """Its ticks are at 1, 2 and 5 times a power of ten, or only at the powers if that is too many."""
        marks = [step * 10.0**power for power in range(-3, 10) for step in (1, 2, 5)]
        low = max((mark for mark in marks if mark <= min(values)), default=min(values))
        high = min(mark for mark in marks if mark > max(values))
        ticks = [mark for mark in (marks if high / low < 500 else marks[::3]) if low <= mark <= high]
        return Axis(low, high, {mark: f"{mark:g}" for mark in ticks}, True)

    @staticmethod
    def from_zero(values: list[float]) -> "Axis":
        step = Axis.log([max(*values, 0.1) / 4]).high
        count = int(max(values) // step) + 1
        return Axis(0, count * step, {i * step: f"{i * step:g}" for i in range(count + 1)})

    @staticmethod
    def of_places(labels: list[str]) -> "Axis":
        return Axis(-0.5, len(labels) - 0.5, {float(place): label for place, label in enumerate(labels) if label})


@dataclass
class Plot:
    title: str
    x_title: str
    across: Axis
    up: Axis
    turned_labels: bool = False
    layouts: list[str] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)

    def x(self, value: float) -> float:
        return LEFT + (RIGHT - LEFT) * self.across.share(value)

    def y(self, value: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * self.up.share(value)

    def add_line(self, layout: str, points: list[tuple[float, float, str]]) -> None:
        """Each point has its tooltip."""
        self.layouts.append(layout)
        path = " ".join(f"{self.x(x):.1f},{self.y(y):.1f}" for x, y, _ in points)
        self.parts.append(f'<polyline points="{path}" fill="none" stroke="{colour_of(layout)}" stroke-width="2"/>')
        for x, y, words in points:
            place = f'cx="{self.x(x):.1f}" cy="{self.y(y):.1f}"'
            self.parts.append(f'<circle {place} r="2.5" fill="{colour_of(layout)}">{tooltip(words)}</circle>')

    def add_ring(self, x: float, y: float, label: str) -> None:
        place = f'cx="{self.x(x):.1f}" cy="{self.y(y):.1f}"'
        self.parts.append(f'<circle {place} r="6" fill="none" style="stroke:{INK}" stroke-width="1.5"/>')
        self.parts.append(text(self.x(x), self.y(y) - 10, label, "end" if self.across.share(x) > 0.5 else "start"))

    def drawn(self) -> list[str]:
        parts = [text(4, 16, self.title, "start", extra='font-weight="bold"')]
        for value, label in self.up.ticks.items():
            parts.append(f'<path d="M{LEFT} {self.y(value):.0f}H{RIGHT}" style="stroke:{LINE}"/>')
            parts.append(text(LEFT - 5, self.y(value) + 4, label, "end", FAINT))
        for value, label in self.across.ticks.items():
            x = self.x(value)
            if self.turned_labels:
                parts.append(
                    text(x, BOTTOM + 10, label, "end", FAINT, f'transform="rotate(-50 {x:.0f} {BOTTOM + 10})"')
                )
            else:
                parts += [text(x, BOTTOM + 16 + 14 * i, word, colour=FAINT) for i, word in enumerate(label.split("\n"))]
        return [*parts, text((LEFT + RIGHT) / 2, HEIGHT - 12, self.x_title, colour=FAINT), *self.parts]


def layouts_in(plots: list[Plot]) -> list[str]:
    return list(dict.fromkeys(layout for plot in plots for layout in plot.layouts))


def as_picture(title: str, plots: list[Plot], footnote: str, columns: int = 4) -> str:
    """A file that stands alone."""
    parts = [text(4, 20, title, "start", extra='font-size="16" font-weight="bold"')]
    for i, layout in enumerate(layouts_in(plots)):
        x, y = 4 + 120 * (i % 6), 30 + 16 * (i // 6)
        parts.append(f'<rect x="{x}" y="{y}" width="12" height="12" fill="{colour_of(layout)}"/>')
        parts.append(text(x + 17, y + 10, layout, "start"))
    for i, plot in enumerate(plots):
        place = f"translate({i % columns * WIDTH} {64 + i // columns * HEIGHT})"
        parts += [f'<g transform="{place}">', *plot.drawn(), "</g>"]
    height = 84 + math.ceil(len(plots) / columns) * HEIGHT
    parts.append(text(4, height - 8, footnote, "start", FAINT))
    return svg(WIDTH * min(max(len(plots), 2), columns), height, title, parts)
