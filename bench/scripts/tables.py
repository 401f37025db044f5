"""The layouts side by side, as text."""

from results import Name, Results


def layout_tables(results: Results) -> str:
    costs = results.ns_per_turn()
    layouts = list(dict.fromkeys(name.layout for name in costs))
    # The last size of each sweep is the largest. The charts have the rest.
    rows = {(name.game, name.path): name.size for name in costs}
    measures = [
        ("CPU ns per turn", results.figures("ns_per_turn"), 1),
        ("instructions per turn", {name: counts.instructions for name, counts in results.counts.items()}, 0),
        ("mispredictions (simulated)", {name: counts.mispredictions for name, counts in results.counts.items()}, 2),
        ("bytes of state for a game", results.figures("state_bytes"), 0),
    ]
    lines = [results.machine()]
    for title, figures, places in measures:
        lines += ["", f"{title:28}" + "".join(f"  {layout:>9}" for layout in layouts)]
        for (game, path), size in rows.items():
            row = {layout: figures.get(str(Name(game, path, layout, size))) for layout in layouts}
            cells = [
                f"  {'' if one is None else f'{one:.{places}f}':>{max(9, len(layout))}}" for layout, one in row.items()
            ]
            if any(one is not None for one in row.values()):
                lines.append(f"{f'{game}/{path}/{size}':28}{''.join(cells)}".rstrip())

    lines += ["", f"{'for a case':28}{'CPU ns':>11}{'wall ns':>11}{'instr.':>11}"]
    wall, rates = results.figures("ns_per_case"), results.figures("bytes_per_second")
    for name, cost in results.figures("cpu_ns_per_case").items():
        count = f"{results.counts[name].instructions:11.0f}" if name in results.counts else f"{'':11}"
        rate = f"{rates[name] / 1e6:8.0f} MB/s" if name in rates else ""
        lines.append(f"{name:28}{cost:11.0f}{wall[name]:11.0f}{count}{rate}".rstrip())
    return "\n".join(lines)
