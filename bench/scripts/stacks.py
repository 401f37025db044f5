"""Call stacks of a command, with inlined functions: sampled by perf, or counted by callgrind."""

import re
import shutil
import subprocess
import tempfile
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from project import NotDone, output_of


class Frame(NamedTuple):
    function: str
    file: str = ""


Stack = tuple[Frame, ...]  # the outermost first
KERNEL = Frame("(kernel)")
# Before symbols are looked up, a frame of the program's own is an address.
RawStack = tuple[Frame | int, ...]


@dataclass
class Recording:
    method: str
    stacks: Counter[Stack]


@cache
def short_name(function: str) -> str:
    """Without arguments, template arguments or the namespaces that everything has. timed<N> becomes timed_N."""
    name = function.replace("(anonymous namespace)::", "").replace("operator()", "operator")
    name = re.sub(r"\btimed<\(gridrun::Phase\)(\d)", r"timed_\1<", name)
    while (shorter := re.sub(r"<[^<>]*>|\([^()]*\)|\[[^\[\]]*\]", "", name)) != name:
        name = shorter
    words = [word for word in name.replace(" const::", "::").split() if word != "const"]
    return re.sub(r"gridrun::|N_\w+?::", "", words[-1]) if words else function


def with_symbols(program: Path, raw: Counter[RawStack]) -> Counter[Stack]:
    addresses = {frame for stack in raw for frame in stack if isinstance(frame, int)}
    listing = output_of("addr2line", "-aifCe", program, given="".join(f"{address:#x}\n" for address in addresses))
    inlined: dict[int, list[Frame]] = {}
    for address, *lines in (block.splitlines() for block in re.split(r"(?m)^(?=0x)", listing)[1:]):
        frames = [
            Frame(short_name(function), place.rpartition(":")[0]) for function, place in zip(lines[::2], lines[1::2])
        ]
        inlined[int(address, 16)] = frames[::-1]
    stacks: Counter[Stack] = Counter()
    for stack, weight in raw.items():
        stacks[
            tuple(one for frame in stack for one in (inlined[frame] if isinstance(frame, int) else [frame]))
        ] += weight
    return stacks


def can_sample() -> bool:
    if not shutil.which("perf"):
        return False
    with tempfile.TemporaryDirectory() as scratch:
        trial = ["perf", "record", "-e", "cpu-clock", "-o", f"{scratch}/data", "true"]
        return subprocess.run(trial, capture_output=True).returncode == 0


def sample(command: list[str], times: int) -> Recording:
    program = Path(command[0])
    with tempfile.TemporaryDirectory() as scratch:
        data = f"{scratch}/data"
        repeat = [
            "sh",
            "-c",
            'n=$1; shift; while [ $((n -= 1)) -ge 0 ]; do "$@" >/dev/null 2>&1 || :; done',
            "sh",
            times,
        ]
        output_of(
            "perf", "record", "-q", "-N", "-e", "cpu-clock", "-F", 4000, "-g", "-o", data, "--", *repeat, *command
        )
        script = output_of("perf", "script", "-i", data, "--comms", program.name, "--no-inline", "-F", "ip,sym,dso")
    raw: Counter[RawStack] = Counter()
    for block in script.split("\n\n"):
        frames: list[Frame | int] = []
        for address, symbol, library in re.findall(r"(?m)^\s*([0-9a-f]+) (.*) \((.*)\)$", block):
            if Path(library).name == program.name:
                # A return address is that of the instruction after the call.
                frames.append(int(address, 16) - (1 if frames and frames != [KERNEL] else 0))
            elif int(address, 16) >> 63:
                frames = [KERNEL]
            else:
                frames.append(
                    Frame(short_name(symbol) if symbol != "[unknown]" else f"({Path(library).name.strip('[]')})")
                )
        if frames:
            raw[tuple(reversed(frames))] += 1
    if not raw:
        raise NotDone("perf took no sample; try --tool callgrind")
    kernel = "with" if any(KERNEL in stack for stack in raw) else "without"
    return Recording(
        f"CPU time, {kernel} the kernel's: {raw.total()} samples by perf in {times} runs", with_symbols(program, raw)
    )


def count(command: list[str]) -> Recording:
    program = Path(command[0])
    with tempfile.NamedTemporaryFile("r", errors="replace") as out:
        tool = ["--tool=callgrind", "--separate-callers=24", "--dump-instr=yes", "--dump-line=no"]
        tool += ["--compress-pos=no", "--compress-strings=no", f"--callgrind-out-file={out.name}"]
        subprocess.run(["valgrind", "-q", *tool, *command], capture_output=True)
        raw: Counter[RawStack] = Counter()
        own, is_call_cost = False, False
        chain: tuple[Frame, ...] = ()
        for line in out:
            if line.startswith("ob="):
                own = Path(line[3:].strip()).name == program.name
            elif line.startswith("fn="):
                chain = tuple(
                    Frame(short_name(name)) for name in reversed(line[3:].strip().split("'")) if not name.isdigit()
                )
            elif line.startswith("0x") and not is_call_cost:
                address, cost = line.split()[:2]
                raw[(*chain[:-1], int(address, 16)) if own else chain] += int(cost)
            is_call_cost = line.startswith("calls=")
    if not raw:
        raise NotDone("callgrind counted nothing")
    method = f"instructions, without the kernel's: {raw.total():,} counted by callgrind, which offers no AVX-512"
    return Recording(method, with_symbols(program, raw))
