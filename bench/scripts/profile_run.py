"""Says where the time of `gridrun run PATH` goes, on one thread, from listing the files to the phases of a turn."""

import argparse
import json
import math
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from icicle import icicle
from measuring import machine_of
from page import save_section
from phases import OF_A_TURN, PHASES, shares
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


def record(path: Path, tool: str, seconds: float) -> Recording:
    command = [str(GRIDRUN), "run", "--threads", "1", "--quiet", "--", str(path)]
    if tool == "callgrind":
        return count(command)
    start = time.perf_counter()
    subprocess.run(command, capture_output=True)
    return sample(command, times=math.ceil(seconds / (time.perf_counter() - start)))


def table(profile: dict[str, dict[str, float]]) -> str:
    def row(title: str, phases: tuple[str, ...]) -> str:
        return f"{title:14}" + "".join(f"{sum(own[phase] for phase in phases):10.1%}" for own in profile.values())

    lines = [f"{'':14}" + "".join(f"{game:>10}" for game in profile)]
    for phase in PHASES:
        if phase == OF_A_TURN[0]:
            lines.append(row("simulate", OF_A_TURN))
        lines.append(row(f"  {phase}" if phase in OF_A_TURN else phase, (phase,)))
    return "\n".join([*lines, row("total", PHASES)])


def run(options: argparse.Namespace) -> None:
    games, bad = survey(options.path)
    tool = options.tool or ("perf" if can_sample() else "callgrind")
    recordings = {}
    with tempfile.TemporaryDirectory() as scratch:
        if len(games) > 1:
            output_of(BUILD / "gridrun-bench", "--split-by-game", options.path, scratch)
        for game in sorted(games):
            progress(f"profiling {game} with {tool}")
            recordings[game] = record(Path(scratch, game) if len(games) > 1 else options.path, tool, options.seconds)

    profile = {game: shares(recording.stacks) for game, recording in recordings.items()}
    lines = [table(profile), ""] + [f"{game}: {games[game]} cases; {one.method}" for game, one in recordings.items()]
    if len(games) > 1:
        lines.append("Each game was run alone, on a copy of its part of the files.")
    if bad:
        lines += [f"{len(bad)} bad cases were not simulated, nor was what follows them in their files:", *bad[:10]]
    print(*lines, sep="\n")
    options.out.mkdir(parents=True, exist_ok=True)
    (options.out / "profile.json").write_text(json.dumps(profile, indent=2) + "\n")
    charts = {game: icicle(f"{game}: {one.method}", one.stacks) for game, one in recordings.items()}
    for game, chart in charts.items():
        (options.out / f"profile-{game}.svg").write_text(chart, encoding="utf-8")
    save_section(options.out, "profile", machine_of(BUILD / "gridrun-bench"), "\n".join(lines), list(charts.values()))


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
