"""Hunts every stand-alone wrong program, and counts how often what `hunt` says first, and its lines, are true."""

import json
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from project import BUILD
from wrong_programs import WrongProgram, edited_programs, switched_programs


def hunt(program: WrongProgram) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, program.file)
        path.write_text(program.source)
        command = [str(BUILD / "gridrun"), "hunt", str(path), "--game", program.game, "--format=jsonl", "-q"]
        records = map(json.loads, subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout.splitlines())
        found: dict[str, Any] = next(record for record in records if record["kind"] == "counterexample")
        return found


def judge_first_words(program: WrongProgram, found: dict[str, Any]) -> str:
    if not found["like_mistake"] and found.get("trace"):
        return "a trace"
    if found.get("output_fault"):
        return f"the cause {found['output_fault']}"
    if found.get("possible_mistakes"):
        return "possible mistakes"
    named = found["like_mistake"] or next((situation["name"] for situation in found["evidence"]), None)
    if named:
        kind = "mistake" if found["like_mistake"] else "situation"
        return f"a true {kind}" if named in program.explanations else f"a FALSE {kind}, {named}"
    return "lines" if found["suspects"] else "that it cannot tell"


def judge_lines(program: WrongProgram, found: dict[str, Any]) -> str:
    shown = {suspect["line"] for suspect in found["suspects"]}
    return "no lines" if not shown else "the changed line" if shown & program.lines else "OTHER lines"


def main() -> None:
    totals: Counter[str] = Counter()
    for program in edited_programs() + switched_programs():
        found = hunt(program)
        outcomes = [f"says first {judge_first_words(program, found)}", f"shows {judge_lines(program, found)}"]
        totals.update(outcomes)
        print(f"{program.file} {program.name}: {'; '.join(outcomes)}", flush=True)
    print()
    for outcome, count in sorted(totals.items()):
        print(f"{count:4} {outcome}")


if __name__ == "__main__":
    main()
