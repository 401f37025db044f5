"""The page's section on layouts. Its answers and tables are gridrun-bench's own, as --compare prints them."""

import json
from html import escape
from pathlib import Path
from typing import Any

from charts import Table, plot_of, plots_of
from page import figure, layout_label, paragraph, save_section, table
from plot import as_picture
from project import output_of
from results import PATHS, Results

# They differ from soa in something other than the grid.
NOT_GRIDS = {"textbook", "aos", "soa-simd", "soa-lanes"}


def cell_markup(cell: dict[str, str]) -> str:
    number, remark = escape(cell["figure"]), escape(cell["remark"])
    if cell["mark"] == "best":
        number = f"<mark>{number}</mark>"
    return f"{number} <small>{remark}</small>" if number else ""


def table_markup(one: Table) -> str:
    rows = [(row["label"], [cell_markup(cell) for cell in row["cells"]]) for row in one["rows"]]
    return table(["", *one["columns"]], rows) if rows else ""


def summary_markup(game: dict[str, Any]) -> str:
    sentences = "".join(f"<li>{escape(sentence)}</li>" for sentence in game["sentences"])
    return (
        f'<h3>{escape(game["game"])}</h3><ul class="answers">{sentences}</ul>'
        f'<div class="summary">{table_markup(game["summary"])}</div>{paragraph(game["summary"]["note"], "faint")}'
    )


def details_markup(game: dict[str, Any]) -> str:
    key = "".join(f"<dt>{layout_label(name)}</dt><dd>{escape(about)}</dd>" for name, about in game["layouts"])
    markup = f'<h3>{escape(game["game"])} in detail</h3><dl class="layouts">{key}</dl>'
    for one in game["tables"]:
        markup += f"<h4>{escape(one['title'])}</h4>{paragraph(one['note'], 'faint')}"
        markup += figure(plot_of(game, one)) + table_markup(one)
    return markup


def save_pictures(games: list[dict[str, Any]], machine: str, folder: Path) -> None:
    grids = [name for game in games for name, _ in game["layouts"] if name not in NOT_GRIDS]
    pictures = {
        "sweep": ("The same turn on each grid", [plot for game in games for plot in plots_of(game, ["sweep"], grids)])
    }
    pictures |= {game["game"]: ("A turn and its steps, by size", plots_of(game, list(PATHS))) for game in games}
    for name, (title, plots) in pictures.items():
        if plots:
            picture = as_picture(f"{title} (log scale; lower is better)", plots, machine, columns=2)
            (folder / f"{name}.svg").write_text(picture, encoding="utf-8")


def save_layouts(program: Path, results: Results, saved: Path) -> str:
    """Writes the results, the pictures and the page, and returns the tables as text."""
    results.write(saved)
    comparison = json.loads(output_of(program, "--tables", saved))
    games, stages = comparison["games"], comparison["stages"]
    markup = "".join(map(summary_markup, games)) + paragraph(comparison["legend"]) + "".join(map(details_markup, games))
    if stages["rows"]:
        markup += f"<h3>{escape(stages['title'])}</h3>{table_markup(stages)}"
    save_pictures(games, results.machine(), saved.parent)
    save_section(saved.parent, "layouts", results.machine(), markup)
    return str(comparison["text"])
