"""The cost of each hot path over a range of commits."""

from dataclasses import dataclass
from pathlib import Path

from comparison import COUNT_TOLERANCE, Change, changes
from measuring import PRODUCT, take_counts, take_times
from page import Rows, as_text, figure, paragraph, plain_table, save_section
from plot import Axis, Plot, as_picture
from project import BUILD, NotDone, git, progress
from results import Results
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


def is_counted(points: list[Point]) -> bool:
    """The whole history is in instructions, or else in time, so that what is drawn is what is ringed."""
    return all(point.results.counts for point in points)


def step_in(change: Change, counted: bool) -> str:
    growth, error = (change.count_growth(), 0) if counted else change.time_growth()
    if abs(growth) <= (COUNT_TOLERANCE if counted else TIME_STEP + error):
        return ""
    return f"{growth:+.0%}, {'slower' if growth > 0 else 'faster'}"


def steps(points: list[Point]) -> dict[tuple[int, str], str]:
    """By the place of the commit, and the benchmark."""
    found = {}
    for place in range(1, len(points)):
        for change in changes(points[place - 1].results, points[place].results):
            if step := step_in(change, is_counted(points)):
                found[place, change.name] = step
    return found


def history_plots(points: list[Point]) -> list[Plot]:
    unit = "instructions" if is_counted(points) else "ns"
    lines: dict[str, dict[str, dict[int, float]]] = {}
    for place, point in enumerate(points):
        counts = {name: own.instructions for name, own in point.results.counts.items()}
        times = point.results.figures("ns_per_case") | point.results.figures("ns_per_turn")
        for name, cost in (counts if is_counted(points) else times).items():
            lines.setdefault("/".join(name.split("/")[:2]), {}).setdefault(name, {})[place] = cost
    marked, plots = steps(points), []
    for title, own in lines.items():
        named = {0, len(points) - 1} | {place for place, name in marked if name in own}
        across = Axis.of_places([point.commit[:7] if place in named else "" for place, point in enumerate(points)])
        up = Axis.from_zero([cost for costs in own.values() for cost in costs.values()])
        plots.append(plot := Plot(f"{title}: {unit}", "", across, up, turned_labels=True))
        for name, costs in own.items():
            tips = {place: f"{points[place].commit[:7]} {points[place].subject}" for place in costs}
            plot.add_line(name.split("/")[2], [(at, cost, f"{tips[at]}: {cost:.1f}") for at, cost in costs.items()])
            for place, cost in costs.items():
                if (place, name) in marked:
                    plot.add_ring(place, cost, marked[place, name])
    return plots


def save_history(points: list[Point], folder: Path) -> str:
    """Returns the steps as text."""
    rows: Rows = [["commit", "benchmark", "instructions" if is_counted(points) else "time"]]
    for (place, name), step in steps(points).items():
        rows.append([f"{points[place].commit[:7]} {points[place].subject}", name, step])
    summary = f"{len(rows) - 1} steps in {len(points)} commits"
    about = "The cost of a turn, or of a case, at each commit. A ring marks a step."
    plots, machine = history_plots(points), points[-1].results.machine()
    (folder / "history.svg").write_text(as_picture(about, plots, machine), encoding="utf-8")
    save_section(folder, "history", machine, paragraph(f"{summary}. {about}") + plain_table(rows) + figure(plots))
    return f"{as_text(rows)}\n{summary}"
