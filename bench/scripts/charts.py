"""The charts of one game's layouts: by the memory that many games hold, by threads, and for one game at a time."""

from plot import Axis, Plot
from results import PATHS, Name, Results

SWEEPS = {"sweep": "a turn", "sweep-priority": "the priority step"}


def costs_of(results: Results, game: str, path: str) -> dict[str, dict[Name, float]]:
    """By layout. The variants that differ only in their batch are left to the tables."""
    costs: dict[str, dict[Name, float]] = {}
    for name, cost in results.ns_per_turn().items():
        if (name.game, name.path) == (game, path) and cost > 0 and not name.layout.startswith("soa-lanes-"):
            costs.setdefault(name.layout, {})[name] = cost
    return costs


def all_of(costs: dict[str, dict[Name, float]]) -> dict[Name, float]:
    return {name: cost for own in costs.values() for name, cost in own.items()}


def bytes_text(size: float) -> str:
    return f"{size / 2**20:.3g} MiB" if size >= 1000 * 2**10 else f"{size / 2**10:.3g} KiB"


def sweep_plot(results: Results, game: str, path: str) -> list[Plot]:
    costs, held = costs_of(results, game, path), results.figures("working_set_bytes")
    if not costs:
        return []
    sizes = [held[str(name)] for name in all_of(costs)]
    low, high = min(sizes) / 1.5, max(sizes) * 1.5
    ticks = {2.0**power: bytes_text(2**power) for power in range(12, 37, 4) if low <= 2**power <= high}
    plot = Plot(
        f"{game}, {SWEEPS[path]}: ns for each game",
        "memory that the games hold",
        Axis(low, high, ticks, True),
        Axis.log(list(all_of(costs).values())),
    )
    for cache in results.context.get("caches", []):
        if cache["type"] != "Instruction" and low < cache["size"] < high:
            plot.add_rule(cache["size"], f"L{cache['level']}")
    if low < (batch := int(results.context.get("batch_bytes", 0))) < high:
        plot.add_rule(batch, "a batch", inside=True)
    for layout, own in costs.items():
        plot.add_line(layout, [(held[str(name)], cost, f"{name}: {cost:.1f} ns") for name, cost in own.items()])
    return [plot]


def threads_plot(results: Results, game: str) -> list[Plot]:
    costs = costs_of(results, game, "threads")
    if not costs:
        return []
    counts = list(dict.fromkeys(name.size for name in all_of(costs)))
    across = Axis.of_places([count.removeprefix("t") for count in counts])
    plot = Plot(f"{game}, a turn: wall ns for each game", "threads", across, Axis.log(list(all_of(costs).values())))
    for layout, own in costs.items():
        plot.add_line(layout, [(counts.index(name.size), cost, f"{name}: {cost:.1f} ns") for name, cost in own.items()])
    return [plot]


def many_games_plots(results: Results, game: str) -> list[Plot]:
    return [plot for path in SWEEPS for plot in sweep_plot(results, game, path)] + threads_plot(results, game)


def one_game_plots(results: Results, game: str) -> list[Plot]:
    by_path = {path: costs for path in PATHS if (costs := costs_of(results, game, path))}
    every_cost = [cost for costs in by_path.values() for cost in all_of(costs).values()]
    plots = []
    for path, costs in by_path.items():
        sizes = list(dict.fromkeys(name.size for name in all_of(costs)))
        # `n50_p30` is shown as 50 above 30.
        across = Axis.of_places([size.removeprefix("n").replace("_p", "\n") for size in sizes])
        x_title = "the board's side, above the pieces" if "_" in sizes[0] else ""
        plot = Plot(f"{game}, {path}: ns per turn", x_title, across, Axis.log(every_cost))
        for place, (layout, own) in enumerate(costs.items()):
            for name, cost in own.items():
                left = sizes.index(name.size) - 0.4 + 0.8 * place / len(costs)
                plot.add_bar(layout, left, left + 0.8 / len(costs), cost, f"{name}: {cost:.1f} ns")
        plots.append(plot)
    return plots
