"""Pictures of what questions drawn at random can do."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from bulls.charts.canvas import BLUE, INK, MUTED, ORANGE, WIDE, prepare

if TYPE_CHECKING:
    from bulls.charts.figure import Chart


def confusions(
    drawn: Sequence[int], means: Sequence[float], title: str, chart: Chart | None = None
) -> Chart:
    """Pairs still confused after 0, 1, 2… guesses: in one draw, and on average over all draws."""
    from matplotlib.ticker import MaxNLocator, NullLocator

    chart, axes = prepare(chart, title, "random guesses", "pairs confused", left=1)
    axes.plot(means, color=ORANGE, linewidth=2.5, label="average of all draws")
    axes.plot(drawn, "o-", color=BLUE, markersize=4, label="this draw", clip_on=False)
    axes.axhline(1, color=MUTED, linestyle=":")
    if axes.get_yscale() != "symlog":
        axes.set_yscale("symlog", linthresh=1)
        axes.yaxis.set_minor_locator(NullLocator())
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 4, 5, 10]))
    powers = len(str(drawn[0]))
    ticks = [0, *(10**power for power in range(0, powers, 1 + powers // 5))]
    axes.set_yticks(ticks, [f"{tick:,}" for tick in ticks])
    axes.set(xlim=(0, len(means) - 1), ylim=(0, 1.5 * max(1, drawn[0])))
    axes.legend(loc="upper right", frameon=False, borderaxespad=0)
    last = len(drawn) - 1
    chart.alt = (
        f"{title}. From {drawn[0]:,}, this draw falls to {drawn[last]:,} by guess {last}, "
        f"and the average to {means[last]:,.2f}."
    )
    return chart


def cliff(
    curves: Mapping[int, Mapping[float, float]],
    chosen: tuple[float, float],
    capacity: float,
    title: str,
    chart: Chart | None = None,
) -> Chart:
    """For each length, the chance of failure at each rate. The last length has the chosen point."""
    chart, axes = prepare(
        chart, f"{title}\n", "rate R (bits per answer)", "chance of failure", size=(WIDE, 3.2)
    )
    *_, last = curves
    for length, curve in curves.items():
        colour, dashes = (BLUE, "-") if length == last else (ORANGE, "--")
        axes.plot(*zip(*curve.items(), strict=True), dashes, color=colour, label=f"n = {length:,}")
    axes.axvline(capacity, color=INK, linestyle=":", label=f"C = {capacity:.3f}", clip_on=False)
    axes.plot(*chosen, "o", color=BLUE, markeredgecolor=INK, clip_on=False)
    axes.set(xlim=(0, 1), ylim=(-0.02, 1.02), xticks=[0, 0.25, 0.5, 0.75, 1], yticks=[0, 0.5, 1])
    axes.legend(loc=(0, 1.02), ncols=3, frameon=False, borderpad=0, columnspacing=1)
    chart.alt = (
        f"{title}. Failure rises with the rate, and longer codes rise more steeply, near the "
        f"capacity of {capacity:.3f}. At length {last:,} and rate {chosen[0]:.2f} its chance is "
        f"{chosen[1]:.3f}."
    )
    return chart
