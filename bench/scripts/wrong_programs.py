"""The stand-alone wrong programs of data/, each with the lines that make it wrong."""

import re
from dataclasses import dataclass

from project import ROOT


@dataclass(frozen=True)
class WrongProgram:
    game: str
    name: str
    file: str
    source: str
    lines: frozenset[int]
    explanations: frozenset[str]  # the mistakes and situations that are true of it


def edited_programs() -> list[WrongProgram]:
    programs = []
    for row in (ROOT / "data/edited/edits.tsv").read_text().splitlines():
        if row.startswith("#"):
            continue
        file, name, number, old, new, explanations = row.split("\t")
        lines = (ROOT / "data/edited" / file).read_text().split("\n")
        if old not in lines[int(number) - 1]:
            raise ValueError(f"{file}:{number}: no {old}")
        lines[int(number) - 1] = lines[int(number) - 1].replace(old, new)
        game, true = file.split(".")[0].lower(), frozenset([name, *explanations.split()])
        programs.append(WrongProgram(game, name, file, "\n".join(lines), frozenset([int(number)]), true))
    return programs


def switched_programs() -> list[WrongProgram]:
    """Those of data/solutions, where a macro picks the mistake."""
    programs = []
    for game in ("rudolph", "shark"):
        source = (ROOT / f"data/solutions/{game}.cpp").read_text()
        for name in dict.fromkeys(re.findall(r"makes\((\w+)\)", source)):
            text = source.replace("#define MISTAKE none", f"#define MISTAKE {name}")
            lines = frozenset(number for number, line in enumerate(text.split("\n"), 1) if f"makes({name})" in line)
            programs.append(WrongProgram(game, name, f"{game}.cpp", text, lines, frozenset([name])))
    return programs
