"""Pictures of bounds and of a search closing in."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from bulls.charts.canvas import BLUE, GREEN, MUTED, ORANGE, WIDE, prepare

if TYPE_CHECKING:
    from bulls.charts.figure import Chart


def ladder(
    floors: Mapping[str, float],
    strategies: Mapping[str, float],
    title: str,
    chart: Chart | None = None,
) -> Chart:
    """Floors that no strategy can go below, and above them, strategies that exist."""
    rungs = {**floors, **strategies}
    chart, axes = prepare(chart, title, "mean guesses", "", size=(WIDE, 2.6), left=1.25)
    colours = [ORANGE] * len(floors) + [BLUE] * len(strategies)
    axes.hlines(range(len(rungs)), 0, list(rungs.values()), colours, linewidth=15)
    for row, value in enumerate(rungs.values()):
        axes.annotate(f"{value:.3f}", (value, row), (4, 0), textcoords="offset points", va="center")
    axes.set_yticks(range(len(rungs)), list(rungs))
    axes.set(xlim=(0, 1.22 * max(rungs.values())), ylim=(-0.6, len(rungs) - 0.4))
    chart.alt = (
        f"{title}: " + "; ".join(f"{name} {value:.3f}" for name, value in rungs.items()) + "."
    )
    return chart


def widths(totals: Mapping[int, int], optimum: int | None, chart: Chart | None = None) -> Chart:
    """The total found at each width tried, and the proved optimum once it is known."""
    from matplotlib.ticker import NullLocator, StrMethodFormatter

    title = "The best strategy found at each width"
    chart, axes = prepare(
        chart, title, "width of the search (log scale)", "total guesses", left=0.95
    )
    tried = sorted(totals)
    axes.plot(tried, [totals[width] for width in tried], "o-", color=BLUE, label="found")
    if optimum:
        axes.axhline(optimum, color=GREEN, linestyle="--", label=f"proved best: {optimum:,}")
    low = min(optimum or min(totals.values()), *totals.values())
    high = max(totals.values())
    margin = max(3, (high - low) / 10)
    axes.set(xscale="log", xlim=(0.8, 65), ylim=(low - margin, high + margin))
    axes.set_xticks([1, 2, 5, 10, 20, 50], ["1", "2", "5", "10", "20", "50"])
    axes.xaxis.set_minor_locator(NullLocator())
    axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.legend(loc="upper right", frameon=False, labelcolor=MUTED)
    chart.alt = f"{title}: " + "; ".join(f"width {w}, {totals[w]:,}" for w in tried) + "."
    return chart
