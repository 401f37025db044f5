"""The page of ./dev bench in a browser, from figures that are made up, so that its answers are known."""

import sys
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(PROJECT / "bench/scripts"), str(PROJECT / "batch/tests")]

from browser import HOSTILE, WIDTHS, PageTest  # noqa: E402
from history import Point, save_history  # noqa: E402
from layouts_page import save_layouts  # noqa: E402
from results import Counts, Results  # noqa: E402
from support import BUILD  # noqa: E402

BYTES = {"textbook": 60_000, "aos": 7000, "soa": 7000, "soa-lanes": 400}
CONTEXT = {
    **dict.fromkeys(["cpu", "isa", "compiler", "flags"], "sample"),
    **{f"shark/about/{layout}": HOSTILE for layout in BYTES},
    "shark/swept": "n20_p32",
    "shark/pieces": "sharks",
    "shark/product": "soa",
    "caches": [{"type": "Data", "level": 1, "size": 2**15}, {"type": "Unified", "level": 2, "size": 2**21}],
}
# The ns of each layout, in the order of BYTES.
TIMES = {
    "games/shark-mixed": (9000, 102, 100, 200),
    "games/shark-long": (9000, 408, 400, 800),
    "sweep/g64": (900, 50, 50, 100),
    "sweep/g4096": (None, 300, 290, 100),
    "turn/n5_p8": (900, 80, 40, 90),
    "turn/n20_p32": (900, 80, 50, 90),
    "turn/n20_p128": (900, 800, 600, 90),
}


def made_up(instructions=100, times=None, in_batches=()):
    runs = []
    for name, row in (TIMES | (times or {})).items():
        path, size = name.split("/")
        for layout, time in zip(BYTES, row):
            run = {"run_name": f"shark/{path}/{layout}/{size}", "run_type": "iteration", "family_index": len(runs)}
            run["games_at_once"] = 1024 if layout in in_batches else 1
            if path == "sweep":
                run |= {"state_bytes": BYTES[layout], "working_set_bytes": BYTES[layout] * int(size[1:])}
            counter = "ns_per_game" if path == "games" else "ns_per_turn"
            runs += [run | {counter: time * noise} for noise in (1, 1.01, 1.02) if time]
    return Results(CONTEXT, runs, {"shark/turn/aos/n20_p32": Counts(instructions, 0)})


class Sentences(unittest.TestCase):
    def said_of(self, **changes):
        with tempfile.TemporaryDirectory() as folder:
            text = save_layouts(BUILD / "gridrun-bench", made_up(**changes), Path(folder, "results.json"))
        return " ".join(text.split())

    def test_the_headline_is_of_whole_games(self):
        for mixed, long, headline in [
            ((900, 102, 100, 200), (900, 102, 100, 200), "soa and aos are fastest, within the noise of each other."),
            ((101, 102, 100, 103), (101, 102, 100, 103), "no layout is faster than another beyond the noise."),
            (
                (900, 300, 200, 100),
                (900, 300, 200, 100),
                "soa-lanes is fastest, and soa, the next, takes 2.0x as long."
                " gridrun plays on soa, which takes 2.0x as long as soa-lanes.",
            ),
            (
                (9000, 900, 100, 800),
                (9000, 900, 200, 100),
                "soa is fastest, and soa-lanes, the next, takes 2.0x as long."
                " On shark-long alone, soa takes 2.0x as long as soa-lanes. gridrun plays on soa.",
            ),
        ]:
            said = self.said_of(times={"games/shark-mixed": mixed, "games/shark-long": long})
            self.assertIn(f"Over whole games, {headline}", said)

    def test_one_size_does_not_speak_for_the_others(self):
        self.assertIn(
            "soa is fastest, or within the noise of that, at 2 of the 3 sizes; soa-lanes at 20/128.", self.said_of()
        )

    def test_a_batch_is_not_called_one_game(self):
        said = self.said_of(in_batches=["soa-lanes"])
        self.assertIn("One game at a time, soa is fastest, or within the noise of that, at 3 of the 3 sizes.", said)
        self.assertIn("but in soa-lanes a batch at a time", said)
        self.assertIn("soa-lanes 2.0x (100 ns) 1.00x (100 ns) 2.0x (400 ns)", said)

    def test_what_fits_which_cache_follows_from_the_sizes(self):
        said = self.said_of()
        self.assertIn("a turn on a side of 20 with 32 sharks", said)
        self.assertIn("A game fits the L1 cache of 32 KiB in every layout but textbook.", said)
        self.assertIn("In soa-lanes they still fit the last-level cache of 2.0 MiB. In textbook they would pass", said)


class BenchPage(PageTest):
    def setUp(self):
        super().setUp()
        save_layouts(BUILD / "gridrun-bench", made_up(), self.folder / "results.json")
        save_history([Point("1" * 7, "first", made_up()), Point("2" * 7, HOSTILE, made_up(177))], self.folder)

    def test_it_opens_on_the_summary_and_every_column_is_in_view(self):
        for width in WIDTHS:
            with self.opened_at(width, "index.html"):
                self.assertTrue(self.in_view(".answers li")[0].startswith("Over whole games, soa and aos are"))
                columns = ["one game", "many in the cache", "many in memory", "whole games"]
                self.assertEqual(self.in_view(".summary th"), columns)
                cells = self.in_view(".summary tr.row:nth-child(3) td")
                self.assertEqual(cells, ["soa", "1.00x 50 ns", "~1.00x 50 ns", "2.9x 290 ns", "1.00x 200 ns"])
                self.assertLessEqual({"+77%, slower", "2222222"}, set(self.texts("svg text")))
                self.assertIn(f"2222222 {HOSTILE}", self.texts("#history td"))

    def test_each_point_of_a_chart_is_a_cell_of_the_table_below_it(self):
        self.open("index.html")
        script = """return [...document.querySelectorAll('#layouts figure')].map((figure) => [
            [...figure.querySelectorAll('circle')].map((point) => point.textContent),
            [...figure.nextElementSibling.querySelectorAll('td[data-title]:not(:empty)')].map((cell) =>
              `${cell.parentNode.firstChild.textContent}, ${cell.dataset.title}: ${parseFloat(cell.textContent)}.0 ns`)
        ])"""
        charts = self.browser.execute_script(script)
        self.assertEqual([len(points) for points, _ in charts], [7, 12])
        for points, cells in charts:
            self.assertEqual(points, cells)

    def test_a_layout_keeps_its_colour_and_charts_follow_the_dark(self):
        self.open("index.html", scheme="dark")
        script = """const of = (selector, key) => [...document.querySelectorAll(selector)]
            .filter((one) => one.closest('.layout, circle, rect').textContent.match(/^aos/))
            .map((one) => getComputedStyle(one)[key]);
          return [...of('.layout i', 'backgroundColor'), ...of('circle', 'fill'), ...of('rect', 'fill')]"""
        colours = self.browser.execute_script(script)
        self.assertGreater(len(colours), 5)
        self.assertEqual(len(set(colours)), 1)
        self.assertEqual(self.find("svg text").value_of_css_property("fill"), "rgb(229, 234, 240)")


if __name__ == "__main__":
    unittest.main()
