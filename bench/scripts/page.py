"""One offline page of all that has been measured. Each command saves its section, and makes the page again."""

from html import escape
from pathlib import Path

from plot import HEIGHT, WIDTH, Plot, colour_of, layouts_in, svg
from project import ROOT, commit_in_use, progress

SECTIONS = {
    "layouts": ("Which layout is fastest?", "./dev bench"),
    "profile": ("Where does a run's time go?", "./dev profile PATH"),
    "history": ("What has changed?", "./dev bench --history RANGE"),
    "whole": ("How fast is a whole run?", "./dev bench --whole"),
}
STYLES = (ROOT / "batch/report/page/page.css", Path(__file__).with_name("page.css"))
Rows = list[list[str]]  # the first is the header


def paragraph(words: str, style: str = "") -> str:
    return f'<p class="{style}">{escape(words)}</p>' if words else ""


def layout_label(layout: str) -> str:
    return f'<span class="layout"><i style="background:{colour_of(layout)}"></i>{escape(layout)}</span>'


def figure(plots: list[Plot]) -> str:
    """Each plot is a picture of its own, so that they wrap on a narrow screen."""
    key = " ".join(map(layout_label, layouts_in(plots)))
    pictures = "".join(svg(WIDTH, HEIGHT, plot.title, plot.drawn()) for plot in plots)
    return f'<figure><figcaption>{key}</figcaption><div class="plots">{pictures}</div></figure>' if plots else ""


def table(header: list[str], rows: list[tuple[str, list[str]]]) -> str:
    """A row is a label and its cells, which are markup already."""
    head = "".join(f'<th class="number">{escape(column)}</th>' for column in header[1:])
    body = ""
    for label, cells in rows:
        body += f'<tr class="row"><td>{escape(label)}</td>'
        for column, cell in zip(header[1:], cells):
            body += f'<td class="number" data-title="{escape(column)}">{cell}</td>'
        body += "</tr>"
    return (
        f'<table class="data"><thead><tr><td>{escape(header[0])}</td>{head}</tr></thead><tbody>{body}</tbody></table>'
    )


def plain_table(rows: Rows) -> str:
    return table(rows[0], [(row[0], [escape(cell) for cell in row[1:]]) for row in rows[1:]])


def as_text(rows: Rows) -> str:
    first, *others = (max(map(len, column)) for column in zip(*rows))
    return "\n".join(
        row[0].ljust(first) + "".join(cell.rjust(width + 2) for cell, width in zip(row[1:], others)) for row in rows
    )


def save_section(folder: Path, section: str, machine: str, markup: str) -> None:
    (folder / "sections").mkdir(parents=True, exist_ok=True)
    facts = paragraph(f"Measured at commit {commit_in_use()}, on {machine}.", "faint")
    (folder / f"sections/{section}.html").write_text(markup + facts, "utf-8")

    links = "".join(f'<a href="#{name}">{title}</a>' for name, (title, _) in SECTIONS.items())
    body = f'<h1>gridrun: performance</h1><nav class="bar">{links}</nav>'
    for name, (title, command) in SECTIONS.items():
        saved = folder / f"sections/{name}.html"
        missing = f"<p>Not measured yet. Run <code>{command}</code>.</p>"
        body += (
            f'<section id="{name}"><h2>{title}</h2>{saved.read_text("utf-8") if saved.exists() else missing}</section>'
        )
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    head += f"<title>gridrun: performance</title><style>{''.join(path.read_text('utf-8') for path in STYLES)}</style>"
    (folder / "index.html").write_text(f'<!doctype html><html lang="en">{head}<main>{body}</main></html>\n', "utf-8")
    progress(f"wrote {folder / 'index.html'}, and the files beside it")
