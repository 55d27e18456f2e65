"""Diagrams of entropies, channels and typical messages. None needs colour to be read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from bulls.charts.canvas import BLUE, INK, MUTED, ORANGE, SKY, arrow, blank, prepare, write
from bulls.text.english import listing
from bulls.theory.channels import h

if TYPE_CHECKING:
    from bulls.charts.figure import Chart


def entropy_bars(first: float, second: float, shared: float, names: Sequence[str] = "XY") -> Chart:
    """Two entropies that overlap by their mutual information, to scale."""
    x, y = names
    joint = first + second - shared
    start = first - shared
    rows: list[list[tuple[str, float, float, str]]] = [
        [(f"H({x}, {y})", 0, joint, "white")],
        [(f"H({x})", 0, first, SKY)],
        [(f"H({y})", start, joint, ORANGE)],
        [
            (f"H({x} | {y})", 0, start, SKY),
            (f"I({x}; {y})", start, first, "white"),
            (f"H({y} | {x})", first, joint, ORANGE),
        ],
    ]
    chart, axes = blank(None, f"What {x} and {y} share, in bits", 10, 5.2)
    scale = 9.8 / joint
    for place, bars in enumerate(rows):
        height = 4.6 - 1.3 * place
        for name, left, right, colour in bars:
            axes.barh(height, scale * (right - left), 1.05, 0.1 + scale * left, fc=colour, ec=INK)
            label = f"{name}\n{right - left:.3f}"
            write(axes, 0.1 + scale * (left + right) / 2, height, label, size=9.5, bbox=None)
    axes.vlines([0.1 + scale * start, 0.1 + scale * first], 1.2, 2.8, MUTED, "dotted", zorder=0)
    chart.alt = (
        f"Bars for H({x}) = {first:.3f} and H({y}) = {second:.3f} overlap by I({x}; {y}) = "
        f"{shared:.3f}, and together span H({x}, {y}) = {joint:.3f}. The ends that do not overlap "
        "are the two conditional entropies."
    )
    return chart


def binary_entropy(marked: float = 0.1) -> Chart:
    """The curve h(p), with one chance marked on it."""
    chart, axes = prepare(None, "The entropy of a yes or a no", "chance p", "h(p), in bits")
    chances = np.linspace(0, 1, 201)
    axes.plot(chances, [h(p) for p in chances], color=BLUE, linewidth=2)
    bits = h(marked)
    axes.plot([marked, marked, 0], [0, bits, bits], color=MUTED, linestyle="dotted")
    axes.plot(marked, bits, "o", color=INK)
    write(axes, marked + 0.03, bits - 0.04, f"h({marked:g}) = {bits:.3f}", ha="left")
    axes.set(xlim=(0, 1), ylim=(0, 1.05))
    chart.alt = (
        "The curve h(p) is an arch. It is 0 where p is 0 or 1, climbs steeply from there, and is "
        f"1 bit where p is a half. At {marked:g} it is {bits:.3f}."
    )
    return chart


def channel(
    chances: Sequence[Sequence[float]],
    inputs: Sequence[str],
    outputs: Sequence[str],
    title: str,
    chart: Chart | None = None,
) -> Chart:
    """An arrow from each input to each output that it can become, with its chance."""
    height = 1.3 * max(len(inputs), len(outputs), 3)
    chart, axes = blank(chart, title, 10, height + 0.8)
    lefts, rights = (np.linspace(height - 0.4, 0.4, len(side)) for side in (inputs, outputs))
    for x, heading, names, places in [
        (1, "sent, X", inputs, lefts),
        (9, "heard, Y", outputs, rights),
    ]:
        write(axes, x, height + 0.5, heading, color=MUTED)
        for name, y in zip(names, places, strict=True):
            write(axes, x, y, name, size=12, weight="bold")
    ways = []
    for (sent, heard), chance in np.ndenumerate(np.asarray(chances)):
        if chance:
            start, end = float(lefts[sent]), float(rights[heard])
            arrow(axes, (1.7, start), (8.2, end), linewidth=0.6 + 2 * chance, color=BLUE)
            along = 0.2 + 0.14 * (heard % 2)  # So that neighbours' labels do not meet.
            write(axes, 1.7 + 6.5 * along, start + along * (end - start), f"{chance:.3g}", size=9.5)
            ways.append(f"{inputs[sent]} becomes {outputs[heard]} with chance {chance:.3g}")
    chart.alt = f"{title}. Arrows show that {listing(ways)}."
    return chart


def typical_set() -> Chart:
    from matplotlib.patches import Ellipse, Rectangle

    chart, axes = blank(None, "The typical set is a speck (not to scale)", 10, 5.6)
    axes.add_patch(Rectangle((0.05, 0.05), 9.9, 5.5, fill=False, ec=INK))
    write(axes, 9.7, 5, "all 2ⁿ messages", ha="right", weight="bold")
    write(axes, 9.7, 1, "most are out here,\nand almost never come", ha="right", color=MUTED)
    axes.add_patch(Ellipse((2.5, 2.9), 1.3, 1.9, fc=SKY, ec=INK, hatch="///"))
    words = "roughly 2ⁿᴴ messages,\nwith nearly all the chance"
    write(axes, 4.6, 3.45, "the typical set", ha="left", weight="bold")
    write(axes, 4.6, 2.65, words, ha="left")
    arrow(axes, (4.45, 3.2), (3.2, 3))
    axes.plot(0.7, 2.9, "o", color=INK)
    write(axes, 0.3, 0.9, "the likeliest\nmessage", ha="left")
    arrow(axes, (0.9, 1.45), (0.72, 2.7))
    chart.alt = (
        "A large box holds all the messages. A small patch in it, the typical set, has nearly all "
        "the chance. The likeliest message is a dot outside that patch."
    )
    return chart
