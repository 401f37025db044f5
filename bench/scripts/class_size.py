"""How the time of `check --roster --upload` grows from a class of 300 to one of 3,000, for each way of filing it."""

import subprocess
import tempfile
import time
from pathlib import Path

from project import BUILD, ROOT

FORMS = {
    "folders by id": "{id}/",
    "sections, by name": "{section}/Sample {word}/",
    "loose files": "{id}_",
    "Canvas": "{word}sample_{id}_5{id}_",
}


def lay_out(folder: Path, form: str, size: int) -> None:
    """One in twenty hands in nothing, and one in a hundred is on no row."""
    case = (ROOT / "data/samples/shark-1.in").read_text()
    rows = ["id,name,score"]
    for i in range(size):
        word = "".join(chr(ord("a") + int(digit)) for digit in f"{i:04}")
        rows += [f"{20240000 + i},Sample {word},"] * (i % 100 != 1)
        for name, text in {"1.in": case, "1.out": "12\n"}.items() if i % 20 else []:
            path = folder / "class" / (form.format(id=20240000 + i, word=word, section="ABC"[i % 3]) + name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
    (folder / "roster.csv").write_text("\n".join(rows))


def seconds_in(folder: Path) -> float:
    start = time.perf_counter()
    command = [str(BUILD / "gridrun"), "check", "class", "--roster", "roster.csv", "--upload", "up", "--quiet"]
    command += ["--scoring", "valid", "--points", "100"]
    subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main() -> None:
    for title, form in FORMS.items():
        with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
            lay_out(Path(small), form, 300)
            lay_out(Path(large), form, 3000)
            rounds = [(seconds_in(Path(small)), seconds_in(Path(large))) for _ in range(3)]
            few, many = min(pair[0] for pair in rounds), min(pair[1] for pair in rounds)
            print(f"{title:20}{few:7.2f} s{many:7.2f} s{many / few:6.1f}x")


if __name__ == "__main__":
    main()
