"""A channel's hill, a fountain, a graph of checks, and the whole link."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from bulls.charts.canvas import BLUE, INK, MUTED, ORANGE, SKY, arrow, blank, prepare, write
from bulls.text.english import listing
from bulls.theory.measures import mutual_information

if TYPE_CHECKING:
    from bulls.charts.figure import Chart


def hill(chances: Sequence[Sequence[float]], title: str) -> Chart:
    """I(X; Y) for a channel of two inputs, against the share of the second."""
    chart, axes = prepare(None, title, "chance of sending a 1", "I(X; Y), in bits")
    shares = np.linspace(0, 1, 101)
    bits = [mutual_information(np.array([[1 - one], [one]]) * chances) for one in shares]
    top = int(np.argmax(bits))
    axes.plot(shares, bits, color=BLUE, linewidth=2)
    axes.plot([shares[top]] * 2, [0, bits[top]], color=MUTED, linestyle="dotted")
    axes.plot(shares[top], bits[top], "o", color=INK)
    write(axes, shares[top], 1.12 * bits[top], f"C = {bits[top]:.3f}")
    axes.set(xlim=(0, 1), ylim=(0, 1.25 * bits[top]))
    chart.alt = (
        f"{title}. The curve is one smooth hill. It is 0 at both ends, and has its top of "
        f"{bits[top]:.3f} bits where the chance of a 1 is {shares[top]:g}."
    )
    return chart


def falling(unknown: Sequence[int], chart: Chart | None = None) -> Chart:
    """The bits that are unknown after each drop, from none. The last few drops are magnified."""
    from matplotlib.ticker import MaxNLocator

    chart, axes = prepare(chart, "What is left to learn", "drops caught", "bits unknown")
    start = unknown[0] - 10 if len(unknown) > unknown[0] - 5 else 0
    axes.plot([0, unknown[0]], [unknown[0], 0], ":", color=MUTED, label="if all were news")
    axes.plot(unknown, "o-", color=BLUE, markersize=4 if start else 2, label="your drops")
    axes.legend(loc="upper right", frameon=False)
    axes.set(xlim=(start, max(len(unknown), unknown[0] + 5)), ylim=(0, 1.1 * unknown[start]))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
    chart.alt = f"After {len(unknown) - 1} drops, {unknown[-1]} of {unknown[0]} bits are unknown."
    return chart


def check_graph(
    checks: Sequence[str], word: Mapping[str, str], chart: Chart | None = None
) -> Chart:
    """Bits above, by their letters, and checks below. A bit that is unknown is a question mark."""
    chart, axes = blank(chart, "Each check holds an even number of 1s", 10, 4.6)
    across = {name: 10 * (place + 0.5) / len(word) for place, name in enumerate(word)}
    for number, check in enumerate(checks, 1):
        x = 10 * (number - 0.5) / len(checks)
        for is_gap, colour, width in [(False, MUTED, 0.6), (True, ORANGE, 2.2)]:
            ends = [across[name] for name in check if (word[name] == "?") == is_gap]
            xs = [each for end in ends for each in (x, end)]
            axes.plot(xs, [0.5, 3.4] * len(ends), color=colour, linewidth=width)
        write(axes, x, 0.45, str(number), bbox={"boxstyle": "square", "fc": SKY, "ec": INK})
    for name, bit in word.items():
        ring = {"boxstyle": "circle", "fc": ORANGE if bit == "?" else "white", "ec": INK}
        write(axes, across[name], 3.5, bit, bbox=ring)
        write(axes, across[name], 4.25, name, bbox=None)
    gaps = listing([name for name, bit in word.items() if bit == "?"] or ["none"])
    chart.alt = f"Lines join {len(word)} bits to {len(checks)} checks. The unknown bits: {gaps}."
    return chart


def whole_link() -> Chart:
    chart, axes = blank(None, "The whole link, and its size at each step", 10, 7)
    box = {"boxstyle": "round,pad=0.35", "ec": INK, "lw": 0.6}
    steps = [("compress", "restore", 5.3), ("protect", "mend", 3)]
    for down, up, y in steps:
        write(axes, 1.6, y, down, bbox=box | {"fc": SKY})
        write(axes, 8.4, y, up, bbox=box | {"fc": SKY})
    for top, foot in [(6.4, 5.75), (4.85, 3.45), (2.55, 0.6)]:
        arrow(axes, (1.6, top), (1.6, foot))
        arrow(axes, (8.4, foot), (8.4, top))
    write(axes, 1.6, 6.7, "your file", weight="bold")
    write(axes, 8.4, 6.7, "the same file", weight="bold")
    for y, size in [
        (6.3, "n symbols"),
        (4.15, "just over nH bits"),
        (1.7, "just over nH / C bits"),
    ]:
        write(axes, 5, y, size, color=MUTED)
    arrow(axes, (1.6, 0.6), (8.4, 0.6))
    write(axes, 5, 0.6, "the noisy channel", bbox=box | {"fc": ORANGE})
    chart.alt = (
        "A file of n symbols is compressed to just over nH bits, and protected, which makes just "
        "over nH / C. Those cross the noisy channel, and are mended and restored, in that order."
    )
    return chart
