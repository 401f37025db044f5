"""Charts of gridrun-bench's tables. Each point is a cell, so a chart shows nothing that its table lacks."""

from typing import Any

from plot import Axis, Plot

Table = dict[str, Any]

# By the id of a table that has a chart: what its columns are.
X_TITLES = {
    "sweep": "games in memory",
    "threads": "threads",
    **dict.fromkeys(["turn", "priority", "move", "collision"], "the board's side / the pieces"),
}


def plot_of(game: dict[str, Any], table: Table, layouts: list[str] | None = None) -> list[Plot]:
    """None for a table that has no chart. By default it has all the layouts but their variants."""
    shown = layouts or [name for name, _ in game["layouts"]]
    lines = {
        row["label"]: [(place, cell["value"]) for place, cell in enumerate(row["cells"]) if cell["value"] > 0]
        for row in table["rows"]
        if row["label"] in shown
    }
    values = [value for points in lines.values() for _, value in points]
    if table["id"] not in X_TITLES or len(table["columns"]) < 2 or not values:
        return []
    across = Axis.of_places([column.split()[0] for column in table["columns"]])
    step = table["id"] if table["id"] in ("priority", "move", "collision") else "a turn"
    plot = Plot(f"{game['game']}, {step}: ns", X_TITLES[table["id"]], across, Axis.log(values))
    for layout, points in lines.items():
        tips = [f"{layout}, {column}" for column in table["columns"]]
        plot.add_line(layout, [(place, value, f"{tips[place]}: {value:.1f} ns") for place, value in points])
    return [plot]


def plots_of(game: dict[str, Any], ids: list[str], layouts: list[str] | None = None) -> list[Plot]:
    return [plot for table in game["tables"] if table["id"] in ids for plot in plot_of(game, table, layouts)]
