"""The page of ./dev bench in a browser, from figures that are made up, so that its answers are known."""

import sys
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(PROJECT / "bench/scripts"), str(PROJECT / "batch/tests")]

from browser import HOSTILE, WIDTHS, PageTest  # noqa: E402
from history import Point, save_history  # noqa: E402
from layouts_page import save_layouts  # noqa: E402
from results import Counts, Results  # noqa: E402
from support import BUILD  # noqa: E402

CONTEXT = {
    **dict.fromkeys(["cpu", "isa", "compiler", "flags"], "sample"),
    "caches": [{"type": "Data", "level": 1, "size": 2**15}, {"type": "Unified", "level": 2, "size": 2**20}],
}
TIMES = {
    "rudolph/sweep/aos/g4": 50,
    "rudolph/sweep/aos/g4096": 300,
    "rudolph/sweep/blocks/g4": 50,
    "rudolph/sweep/blocks/g4096": 105,
    "rudolph/sweep/columns/g4": 52,
    "rudolph/sweep/columns/g4096": 100,
    "shark/turn/textbook/n20_p128": 900,
    "shark/turn/aos/n20_p128": 880,
}


def made_up(instructions=100):
    runs = [
        {"run_name": name, "run_type": "iteration", "family_index": index, "ns_per_turn": time + repetition}
        | ({"working_set_bytes": 4096 * int(name.rpartition("/g")[2])} if "sweep" in name else {})
        for index, (name, time) in enumerate(TIMES.items())
        for repetition in range(3)
    ]
    return Results(CONTEXT, runs, {"shark/turn/aos/n20_p128": Counts(instructions, 0)})


class BenchPage(PageTest):
    def setUp(self):
        super().setUp()
        save_layouts(BUILD / "gridrun-bench", made_up(), self.folder / "results.json")
        save_history([Point("1" * 7, "first", made_up()), Point("2" * 7, HOSTILE, made_up(177))], self.folder)

    def test_it_opens_on_the_answers_and_every_column_is_in_view(self):
        for width in WIDTHS:
            with self.opened_at(width, "index.html"):
                self.assertEqual(
                    self.in_view(".answers li"),
                    [
                        "A turn of every game, with 4096 games in memory: columns is fastest, at 100 ns a turn."
                        " Within the noise of that: blocks 1.05x. Slower, beyond the noise: aos 3.0x.",
                        "Games played one after another (side 20, 128 pieces): no layout wins. aos takes 880 ns a turn."
                        " Within the noise of that: textbook 1.02x.",
                    ],
                )
                self.browser.execute_script("document.querySelector('.data').scrollIntoView()")
                cells = self.in_view(".data:first-of-type tr.row:last-child td.number")[:3]
                self.assertEqual(cells, ["300 3.0x", "105 ~1.05x", "100 best"])
                self.assertEqual(self.texts(".data mark")[:2], ["50", "100"])
                self.assertLessEqual({"L1", "L2", "+77%, slower", "2222222"}, set(self.texts("svg text")))
                self.assertIn(f"2222222 {HOSTILE}", self.texts("#history td"))

    def test_a_layout_keeps_its_colour_and_charts_follow_the_dark(self):
        self.open("index.html", scheme="dark")
        script = """const of = (selector, key) => [...document.querySelectorAll(selector)]
            .filter((one) => one.closest('.layout, circle, rect').textContent.match(/(^|\\/)aos/))
            .map((one) => getComputedStyle(one)[key]);
          return [...of('.layout i', 'backgroundColor'), ...of('circle', 'fill'), ...of('rect', 'fill')]"""
        colours = self.browser.execute_script(script)
        self.assertGreater(len(colours), 5)
        self.assertEqual(len(set(colours)), 1)
        self.assertEqual(self.find("svg text").value_of_css_property("fill"), "rgb(229, 234, 240)")


if __name__ == "__main__":
    unittest.main()
