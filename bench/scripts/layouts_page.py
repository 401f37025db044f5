"""The page's section on layouts. Its answers and tables are gridrun-bench's own, as --compare prints them."""

import json
import re
from html import escape
from pathlib import Path
from typing import Any

from charts import SWEEPS, many_games_plots, one_game_plots, sweep_plot
from page import figure, layout_label, paragraph, save_section, table
from plot import as_picture
from project import output_of
from results import Results

ONE_GAME_TABLES = ("turn", "steps", "causes", "batches")


def cell_markup(cell: dict[str, str]) -> str:
    number, remark = escape(cell["figure"]), escape(cell["remark"])
    if cell["mark"] == "best":
        number = f"<mark>{number}</mark>"
    return f"{number} <small>{remark}</small>" if number else ""


def tables_markup(tables: list[dict[str, Any]]) -> str:
    markup = ""
    for one in tables:
        rows = [(row["label"], [cell_markup(cell) for cell in row["cells"]]) for row in one["rows"]]
        markup += (
            f"<h4>{escape(one['title'])}</h4>{paragraph(one['note'], 'faint')}{table(['', *one['columns']], rows)}"
        )
    return markup


def opening(comparison: dict[str, Any], games: list[str]) -> str:
    markup = ""
    for game in games:
        if answers := "".join(f"<li>{escape(sentence)}</li>" for own, sentence in comparison["answers"] if own == game):
            answers = re.sub(r"\S+ is fastest|no layout wins", r"<b>\g<0></b>", answers)
            markup += f'<h3>{escape(game)}</h3><ul class="answers">{answers}</ul>'
    markup += '<h3>The layouts</h3><dl class="layouts">'
    for layout, about, used_for in comparison["layouts"]:
        use = f" <mark>gridrun uses it for {escape(used_for)}.</mark>" if used_for else ""
        markup += f"<dt>{layout_label(layout)}</dt><dd>{escape(about)}{use}</dd>"
    return f"{markup}</dl>{paragraph(comparison['legend'])}"


def save_layouts(program: Path, results: Results, saved: Path) -> str:
    """Writes the results, the pictures and the page, and returns the tables as text."""
    results.write(saved)
    comparison = json.loads(output_of(program, "--tables", saved))
    games = list(dict.fromkeys(name.game for name in results.ns_per_turn()))
    markup = opening(comparison, games)
    pictures = {"sweep": [plot for game in games for path in SWEEPS for plot in sweep_plot(results, game, path)]}
    for game in games:
        pictures[game] = one_game_plots(results, game)
        parts = ("many games in memory", many_games_plots(results, game), False), ("one game", pictures[game], True)
        for title, plots, of_one in parts:
            own = [one for one in comparison["tables"] if (one["game"], one["id"] in ONE_GAME_TABLES) == (game, of_one)]
            if own:
                markup += f"<h3>{escape(game)}: {title}</h3>{figure(plots)}{tables_markup(own)}"
    markup += tables_markup([one for one in comparison["tables"] if not one["game"]])

    for name, plots in pictures.items():
        title = "Many games in memory" if name == "sweep" else "One game at a time"
        if plots:
            picture = as_picture(f"{title} (log scales; lower is better)", plots, results.machine(), columns=2)
            (saved.parent / f"{name}.svg").write_text(picture, encoding="utf-8")
    save_section(saved.parent, "layouts", results.machine(), markup)
    return str(comparison["text"])
