"""Sources with memory, dictionaries, and what each makes of a text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from bulls.charts.canvas import BLUE, INK, MUTED, ORANGE, SKY, WIDE, arrow, blank, prepare, write
from bulls.text.english import listing
from bulls.theory.dictionaries import clues, phrases_of

if TYPE_CHECKING:
    from bulls.charts.figure import Chart


def weather_chain(wetting: float = 0.1, drying: float = 0.3) -> Chart:
    """Two states, with the chance of each move."""
    from matplotlib.patches import Circle

    chart, axes = blank(None, "Today's weather sets tomorrow's chances", 10, 3.6)
    for x, side, name, colour, leaving in [
        (3, -1, "dry", ORANGE, wetting),
        (7, 1, "wet", SKY, drying),
    ]:
        axes.add_patch(Circle((x, 1.8), 0.8, fc=(colour, 0.4), ec=INK))
        write(axes, x, 1.8, name, weight="bold", size=12, bbox=None)
        edge, height = x + 0.65 * side, 1.8 - 0.55 * side
        arrow(axes, (edge, 2.3), (edge, 1.3), connectionstyle=f"arc3,rad={-2 * side}")
        write(axes, x + 2.2 * side, 1.8, f"{1 - leaving:g}")
        ends = (5 + 1.4 * side, height), (5 - 1.4 * side, height)
        arrow(axes, *ends, connectionstyle="arc3,rad=-0.3")
        write(axes, 5, 1.8 - 1.4 * side, f"{leaving:g}")
    chart.alt = (
        f"Two circles, dry and wet, with arrows. Dry turns wet with chance {wetting:g}, and wet "
        f"turns dry with chance {drying:g}. Otherwise the weather stays as it is."
    )
    return chart


def by_order(known: Sequence[float], unseen: Sequence[float], chart: Chart | None = None) -> Chart:
    title = "A longer context: what does a letter cost?"
    chart, axes = prepare(chart, title, "order: the letters looked back at", "bits a letter")
    axes.plot(known, "o--", color=ORANGE, markersize=4, label="text that it learnt from")
    axes.plot(unseen, "s-", color=BLUE, markersize=4, label="text not seen before")
    axes.legend(loc="upper center", frameon=False, borderaxespad=0)
    axes.set(xlim=(-0.3, len(known) - 0.7), ylim=(0, 1.4 * max(*known, *unseen, 1)))
    best = int(np.argmin(unseen))
    chart.alt = (
        f"{title} On its own text it goes from {known[0]:.2f} bits to {known[-1]:.2f}. On new text "
        f"it is least at order {best}, with {unseen[best]:.2f}, and ends at {unseen[-1]:.2f}."
    )
    return chart


def phrase_tree(message: str) -> Chart:
    """LZ78's dictionary. Each phrase hangs from the one that is a symbol shorter."""
    given = list(dict.fromkeys(clues(message)))
    phrases = phrases_of(given)
    leaves = sorted(set(phrases) - {phrases[earlier] for earlier, _ in given})
    height = 1.5 * max(map(len, phrases)) + 0.9
    chart, axes = blank(None, f"The dictionary for {message}", 10, height)
    places = []
    for number, phrase in enumerate(phrases):
        below = [n + 0.5 for n, leaf in enumerate(leaves) if leaf.startswith(phrase)]
        places.append((10 * float(np.mean(below)) / len(leaves), height - 0.45 - 1.5 * len(phrase)))
        box = {"boxstyle": "round", "fc": SKY, "ec": INK, "lw": 0.6}
        write(axes, *places[-1], f"{number}: {phrase or 'empty'}", bbox=box, parse_math=False)
    for (earlier, symbol), place in zip(given, places[1:], strict=True):
        axes.plot(*zip(places[earlier], place, strict=True), color=MUTED, linewidth=1)
        x, y = np.mean([places[earlier], place], axis=0)
        write(axes, x, y, symbol, parse_math=False)
    hung = (f"{phrase} from {phrase[:-1] or 'the empty one'}" for phrase in phrases[1:])
    chart.alt = f"A tree of phrases. In order, they hang: {listing(hung)}."
    return chart


def coders(bits: Mapping[str, float], chart: Chart | None = None) -> Chart:
    """A bar for each coder, from the top down."""
    size = (WIDE, 1.1 + 0.3 * len(bits))
    chart, axes = prepare(chart, "Shorter is better", "bits a byte", "", size=size, left=2.05)
    bars = axes.barh(range(len(bits)), list(bits.values()), 0.7, color=BLUE)
    axes.bar_label(bars, fmt="%.2f", padding=3, color=INK)
    axes.set_yticks(range(len(bits)), list(bits))
    axes.set(xlim=(0, 1.25 * max(bits.values())), ylim=(len(bits) - 0.5, -0.5))
    chart.alt = f"Bits a byte. {'; '.join(f'{name}: {each:.2f}' for name, each in bits.items())}."
    return chart
