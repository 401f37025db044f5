"""Says where the time of `gridrun run PATH` goes, on one thread, from listing the files to the phases of a turn."""

import argparse
import json
import math
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from measuring import machine_of
from page import Rows, as_text, paragraph, plain_table, save_section
from phases import MEANINGS, OF_A_TURN, PHASES, STAGES, answer, dearest, shares
from profile_chart import profile_chart
from project import BUILD, NotDone, output_of, progress
from stacks import Recording, can_sample, count, sample

GRIDRUN = BUILD / "gridrun"


def survey(path: Path) -> tuple[Counter[str], list[str]]:
    """The valid cases of each game, and a line for each bad one."""
    done = subprocess.run([GRIDRUN, "run", "--format", "jsonl", "-q", "--", path], capture_output=True, text=True)
    cases = [record for record in map(json.loads, done.stdout.split("\n")[:-1]) if record["kind"] == "case"]
    games = Counter(case["game"] for case in cases if not case["error"])
    if done.returncode > 1 or not games:
        raise NotDone(done.stderr.strip() or f"{path}: no valid case")
    return games, done.stderr.splitlines()


def command_for(path: Path, *flags: str) -> list[str]:
    return [str(GRIDRUN), "run", "--threads", "1", "--quiet", *flags, "--", str(path)]


def record(path: Path, tool: str, seconds: float) -> Recording:
    if tool == "callgrind":
        return count(command_for(path))
    start = time.perf_counter()
    subprocess.run(command_for(path), capture_output=True)
    return sample(command_for(path), times=math.ceil(seconds / (time.perf_counter() - start)))


def clocked_shares(path: Path) -> dict[str, float]:
    """What --stats says of the stages, from the best of three runs."""
    runs = [subprocess.run(command_for(path, "--stats"), capture_output=True, text=True).stderr for _ in range(3)]
    best = min(([float(ms) for ms in re.findall(r"(?m)^\w+ing +([\d.]+) ", run)] for run in runs), key=sum)
    return {stage: spent / sum(best) for stage, spent in zip(STAGES, best)}


def table(profile: dict[str, dict[str, float]], clocked: dict[str, dict[str, float]]) -> Rows:
    def row(title: str, phases: tuple[str, ...]) -> list[str]:
        cells = [title]
        for game, own in profile.items():
            # --stats has no "other", so it is given the same.
            by_clock = f"{clocked[game][title] * (1 - own['other']):.1%}" if title in STAGES else ""
            mark = "* " if phases == (dearest(own),) else ""
            cells += [f"{mark}{sum(own[phase] for phase in phases):.1%}", by_clock]
        return cells

    rows = [["", *(column for game in profile for column in (game, "by --stats"))]]
    for phase in PHASES:
        if phase == OF_A_TURN[0]:
            rows.append(row("simulate", OF_A_TURN))
        rows.append(row(f"  {phase}" if phase in OF_A_TURN else phase, (phase,)))
    return [*rows, row("total", PHASES)]


def run(options: argparse.Namespace) -> None:
    games, bad = survey(options.path)
    tool = options.tool or ("perf" if can_sample() else "callgrind")
    recordings, clocked = {}, {}
    with tempfile.TemporaryDirectory() as scratch:
        if len(games) > 1:
            output_of(BUILD / "gridrun-bench", "--split-by-game", options.path, scratch)
        for game in sorted(games):
            progress(f"profiling {game} with {tool}")
            path = Path(scratch, game) if len(games) > 1 else options.path
            recordings[game], clocked[game] = record(path, tool, options.seconds), clocked_shares(path)

    profile = {game: shares(recording.stacks) for game, recording in recordings.items()}
    rows, title = table(profile, clocked), f"gridrun run {options.path}, on one thread"
    answers = [answer(game, own) for game, own in profile.items()]
    notes = ["* marks the dearest phase."]
    notes += [f"{phase}: {MEANINGS[phase]}." for phase in ("shortcuts", "rest", "other")]
    notes += [f"{game}: {games[game]} cases; {one.method}" for game, one in recordings.items()]
    if len(games) > 1:
        notes.append("Each game was run alone, on a copy of its part of the files.")
    if bad:
        notes += [f"{len(bad)} bad cases were not simulated, nor was what follows them in their files:", *bad[:10]]
    print(*answers, "", title, as_text(rows), "", *notes, sep="\n")
    options.out.mkdir(parents=True, exist_ok=True)
    (options.out / "profile.json").write_text(json.dumps(profile, indent=2) + "\n")
    markup = "".join(map(paragraph, [*answers, title])) + plain_table(rows)
    markup += "".join(paragraph(note, "faint") for note in notes)
    charts = ""
    for game, one in recordings.items():
        chart = profile_chart(f"{game}: each phase, and its dearest functions", one.stacks)
        (options.out / f"profile-{game}.svg").write_text(chart, encoding="utf-8")
        charts += chart
    markup += f'<figure class="plots">{charts}</figure>'
    save_section(options.out, "profile", machine_of(BUILD / "gridrun-bench"), markup)


def main() -> int:
    parser = argparse.ArgumentParser("./dev profile", description=__doc__, allow_abbrev=False)
    parser.add_argument("path", type=Path, metavar="PATH", help="a file, a folder or an archive of inputs")
    parser.add_argument("--tool", choices=["perf", "callgrind"], help="by default perf, if it works here")
    parser.add_argument("--seconds", type=float, default=6, help="how long perf samples each game (6)")
    parser.add_argument("--out", type=Path, default=BUILD / "report", metavar="DIR", help="for the page and its parts")
    try:
        run(parser.parse_args())
        return 0
    except (NotDone, OSError) as error:
        print(f"profile: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
