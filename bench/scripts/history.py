"""The cost of each hot path over a range of commits."""

from dataclasses import dataclass
from pathlib import Path

from charts import COLOURS, svg, text, tooltip
from comparison import COUNT_TOLERANCE, Change, changes
from measuring import PRODUCT, take_counts, take_times
from project import BUILD, NotDone, git, progress
from results import PATHS, Results
from revisions import build_aside

# What gridrun-bench is built from. Commits that agree in all of these share one measurement.
SOURCES = ["core", "batch", "bench", "CMakeLists.txt", "CMakePresets.json"]
# Commits are timed minutes or days apart, so without counts only a large step can be believed.
TIME_STEP = 0.25


@dataclass
class Point:
    commit: str
    subject: str
    results: Results


def measure_commit(commit: str, store: Path) -> Results | None:
    origin = git("log", "-1", "--format=%H", "--first-parent", commit, "--", *SOURCES) or commit
    path = store / f"{origin}.json"
    if not path.exists():
        try:
            program = build_aside(origin)
            results = take_times(program, [PRODUCT], repetitions=9, seconds=0.02)
            results.counts = take_counts(program, [PRODUCT]).counts
        except NotDone as error:
            progress(f"{commit[:10]} is left out: {str(error).splitlines()[0]}")
            return None
        store.mkdir(parents=True, exist_ok=True)
        results.write(path)
    return Results.read(path)


def measure_range(commits: str, store: Path = BUILD / "history") -> list[Point]:
    """`A..B` includes A, so that the first step has something to be a step from."""
    lines = git(
        "log", "--reverse", "--first-parent", "--boundary", "--format=%H %s", "--end-of-options", commits, "--"
    ).splitlines()
    points = []
    for commit, _, subject in (line.partition(" ") for line in lines):
        if results := measure_commit(commit, store):
            points.append(Point(commit, subject, results))
    if not points:
        raise NotDone(f"{commits}: no commit could be measured")
    return points


def step_in(change: Change) -> str:
    if change.counts:
        return f"{change.count_growth():+.0%} instructions" if abs(change.count_growth()) > COUNT_TOLERANCE else ""
    growth, error = change.time_growth()
    return f"{growth:+.0%} time" if abs(growth) > TIME_STEP + error else ""


def steps(points: list[Point]) -> dict[tuple[int, str], str]:
    """By the place of the commit, and the benchmark."""
    found = {}
    for place in range(1, len(points)):
        for change in changes(points[place - 1].results, points[place].results):
            if step := step_in(change):
                found[place, change.name] = step
    return found


def history_chart(points: list[Point]) -> str:
    width, height, left, gap = 280, 150, 56, 64
    costs = [point.results.ns_per_turn() for point in points]
    names = list(dict.fromkeys(name for own in costs for name in own))
    games, layouts = (list(dict.fromkeys(name[part] for name in names)) for part in (0, 2))
    marked = steps(points)
    parts = [
        text(
            left,
            24,
            "Nanoseconds per turn, by commit. A ring marks a step.",
            "start",
            'font-size="16" font-weight="bold"',
        )
    ]
    parts += [text(left + 110 * i, 44, layout, "start", f'fill="{COLOURS[4 + i]}"') for i, layout in enumerate(layouts)]
    for row, game in enumerate(games):
        for column, path in enumerate(PATHS):
            own = [name for name in names if (name.game, name.path) == (game, path)]
            x0, bottom = left + column * (width + gap), 80 + height + row * (height + 80)
            top = 1.1 * max((cost.get(name, 0) for cost in costs for name in own), default=1) or 1
            parts.append(f'<path d="M{x0} {bottom - height}v{height}h{width}" fill="none" stroke="#999"/>')
            parts.append(text(x0 + width / 2, bottom - height - 8, f"{game}/{path}", extra='font-weight="bold"'))
            parts += [text(x0 - 6, bottom + 4, "0", "end"), text(x0 - 6, bottom - height + 4, f"{top:.3g}", "end")]
            parts += [
                text(x0, bottom + 16, points[0].commit[:7], "start"),
                text(x0 + width, bottom + 16, points[-1].commit[:7], "end"),
            ]
            for name in own:
                colour = COLOURS[4 + layouts.index(name.layout)]
                dots = {
                    i: (x0 + width * (i + 0.5) / len(points), bottom - height * cost[name] / top)
                    for i, cost in enumerate(costs)
                    if name in cost
                }
                line = " ".join(f"{x:.0f},{y:.0f}" for x, y in dots.values())
                parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}"/>')
                for i, (x, y) in dots.items():
                    step = marked.get((i, str(name)), "")
                    tip = tooltip(f"{points[i].commit[:7]} {points[i].subject}: {costs[i][name]:.1f} ns {step}")
                    shape = 'r="6" fill="#fff" stroke="#d55e00" stroke-width="2"' if step else f'r="3" fill="{colour}"'
                    parts.append(f'<circle cx="{x:.0f}" cy="{y:.0f}" {shape}>{tip}</circle>')
    return svg(left + len(PATHS) * (width + gap) - gap + 16, 40 + len(games) * (height + 80), parts)


def describe_steps(points: list[Point]) -> str:
    lines = [
        f"{points[place].commit[:7]} {name}: {step} ({points[place].subject})"
        for (place, name), step in steps(points).items()
    ]
    return "\n".join([*lines, f"{len(lines)} steps in {len(points)} commits"])
