"""Exits with 42 for a valid rink, and otherwise says what is wrong."""

import re
import sys

lines = sys.stdin.buffer.read().decode("latin-1").split("\n")
if not re.fullmatch(r"[1-9]\d? [1-9]\d?", lines[0]) or max(map(int, lines[0].split())) > 50:
    sys.exit("line 1: expected R and C, each from 1 to 50")
rows, columns = map(int, lines[0].split())
if len(lines) != rows + 2 or lines[-1]:
    sys.exit(f"expected {rows} rows, each with a newline")
for number, line in enumerate(lines[1:-1], 2):
    if not re.fullmatch(f"[.#SG]{{{columns}}}", line):
        sys.exit(f"line {number}: expected {columns} of the characters . # S G")
for sign in "SG":
    if "".join(lines).count(sign) != 1:
        sys.exit(f"expected one {sign}")
sys.exit(42)
