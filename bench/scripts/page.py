"""One offline page of all that has been measured. Each command saves its section, and makes the page again."""

from html import escape
from pathlib import Path

from project import commit_in_use, progress

SECTIONS = {
    "layouts": ("Layouts, by size", "./dev bench"),
    "profile": ("The profile", "./dev profile PATH"),
    "history": ("The history", "./dev bench --history RANGE"),
    "whole": ("Whole runs", "./dev bench --whole"),
}
STYLE = """
body { max-width: 1500px; margin: auto; padding: 1em; font: 15px sans-serif; }
pre, figure { margin: 1em 0; overflow-x: auto; }
svg { min-width: 900px; }
"""


def save_section(folder: Path, section: str, machine: str, table: str, charts: list[str]) -> None:
    figures = "".join(f"<figure>{chart}</figure>" for chart in charts)
    facts = escape(f"Commit {commit_in_use()}; {machine}")
    (folder / "sections").mkdir(parents=True, exist_ok=True)
    (folder / f"sections/{section}.html").write_text(f"<p>{facts}</p><pre>{escape(table)}</pre>{figures}", "utf-8")

    body = ""
    for name, (title, command) in SECTIONS.items():
        saved = folder / f"sections/{name}.html"
        body += f"<h2>{title}</h2>"
        body += saved.read_text("utf-8") if saved.exists() else f"<p>Not measured yet: <code>{command}</code></p>"
    head = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>gridrun: performance</title>'
    )
    page = f'<!doctype html><html lang="en">{head}<style>{STYLE}</style><h1>gridrun: performance</h1>{body}</html>\n'
    (folder / "index.html").write_text(page, "utf-8")
    progress(f"wrote {folder / 'index.html'}, and the files beside it")
