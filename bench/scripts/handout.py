"""Times the page to hand out in headless Chromium: until it is ready, and one keystroke in the largest input."""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

from project import BUILD

MEASURE = """<script>
new MutationObserver(async (_, observer) => {
  const box = document.querySelector('#input');
  if (!box) return;
  observer.disconnect();
  const ready = performance.now();
  await new Promise((done) => setTimeout(done, 2000));  // for the browser's own start to end
  const {ask} = Engine.prototype;
  let inEngine = 0;
  Engine.prototype.ask = function(...request) {
    const start = performance.now();
    const reply = ask.apply(this, request);
    inEngine += performance.now() - start;
    return reply;
  };
  const keystrokes = Array.from({length: 21}, () => {
    [box.value, inEngine] = [INPUT, 0];
    const start = performance.now();
    box.dispatchEvent(new Event('input'));
    return [performance.now() - start, inEngine].map(Math.round);
  });
  const [first, valid] = [keystrokes[0], Boolean(document.querySelector('#result .verdict.good'))];
  const median = keystrokes.sort(([a], [b]) => a - b)[10];
  console.log(`MEASURED ${JSON.stringify({ready, first, median, valid})}`);
}).observe(document.body, {childList: true, subtree: true});
</script>"""


def gridrun(*arguments: str | Path) -> None:
    subprocess.run([BUILD / "gridrun", *arguments, "--quiet"], check=True)


def measure(game: str, folder: Path) -> str:
    gridrun("gen", game, "--out", folder / "suite")
    largest = max((path.read_text() for path in folder.glob("suite/*.in")), key=len)
    page = folder / "page.html"
    gridrun("handout", "--game", game, "--max-turns", "1000", "--out", page)
    size = page.stat().st_size
    page.write_text(page.read_text().replace("</body>", MEASURE.replace("INPUT", json.dumps(largest))))
    flags = ["--headless", "--disable-background-networking", "--enable-logging=stderr", "--remote-debugging-port=0"]
    flags += [f"--user-data-dir={folder}/profile"] + (["--no-sandbox"] if os.geteuid() == 0 else [])
    with subprocess.Popen(
        ["timeout", "60", "chromium", *flags, page.as_uri()], stderr=subprocess.PIPE, text=True
    ) as browser:
        found = next(filter(None, (re.search(r"MEASURED (\{.*\})", line) for line in browser.stderr or [])), None)
        browser.terminate()
    if not found or not (times := json.loads(found[1]))["valid"]:
        raise SystemExit(f"handout: the page for {game} did not take its input")
    first, median = (f"{times[which][1]} ms ({times[which][0]} with the drawing)" for which in ("first", "median"))
    page_facts = f"{size / 1e6:.2f} MB, ready in {times['ready']:.0f} ms"
    return f"{game}: {page_facts}; {len(largest)} bytes are validated in {first}, then in {median}"


def main() -> None:
    for game in ("rudolph", "shark"):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            print(measure(game, Path(folder)))


if __name__ == "__main__":
    main()
