"""Pictures of beliefs, and of the price of noise."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from bulls.charts.canvas import BLUE, ORANGE, WIDE, prepare
from bulls.core.game import require_game
from bulls.theory.beliefs import Belief
from bulls.theory.intervals import Tally

if TYPE_CHECKING:
    from bulls.charts.figure import Chart


def priors(beliefs: Mapping[str, Belief], chart: Chart | None = None) -> Chart:
    """The chance that a secret starts with each pair of symbols, under one or two beliefs."""
    from matplotlib.ticker import PercentFormatter

    title = "How secrets begin"
    chart, axes = prepare(chart, title, "first two digits", "chance", size=(WIDE, 2.7), left=0.8)
    game = require_game(next(iter(beliefs.values())).game, "This chart")
    starts, which = np.unique([code[:2] for code in game.codes], return_inverse=True)
    peaks = []
    for index, (name, belief) in enumerate(beliefs.items()):
        chances = np.bincount(which, belief.chances)
        if index == 0:
            axes.vlines(range(len(starts)), 0, chances, BLUE, linewidth=2, label=name)
        else:
            axes.plot(chances, drawstyle="steps-mid", color=ORANGE, linewidth=1.2, label=name)
        peaks.append(
            (chances.max(), f"{name}: at most {chances.max():.1%}, for {starts[chances.argmax()]}")
        )
    step = max(1, len(starts) // 10)
    axes.set_xticks(range(0, len(starts), step), starts[::step])
    axes.set(xlim=(-1, len(starts)), ylim=(0, 1.25 * max(peaks)[0]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=int(max(peaks)[0] < 0.1)))
    axes.legend(loc="upper right", frameon=False, borderaxespad=0)
    chart.alt = f"The chance of each beginning. {'; '.join(text for _, text in peaks)}."
    return chart


def noise_costs(
    guesses: Mapping[float, Tally],
    floors: Mapping[float, float],
    title: str,
    chart: Chart | None = None,
) -> Chart:
    """Mean guesses at each error rate, with 95% intervals, above Fano's bound."""
    from matplotlib.ticker import PercentFormatter

    chart, axes = prepare(chart, title, "share of replies that are wrong", "mean guesses")
    lows, highs = zip(*(t.interval or (t.mean, t.mean) for t in guesses.values()), strict=True)
    axes.vlines(list(guesses), lows, highs, BLUE)
    axes.plot(
        list(guesses), [t.mean for t in guesses.values()], "o", color=BLUE, label="the solver"
    )
    axes.plot(list(floors), list(floors.values()), "s--", color=ORANGE, label="Fano's floor")
    axes.set(xlim=(-0.02, max(floors) + 0.02), ylim=(0, 1.1 * max(*highs, *floors.values())))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.legend(loc="upper left", frameon=False)
    listed = (f"at {rate:.0%}, {t:.1f} against {floors[rate]:.2f}" for rate, t in guesses.items())
    chart.alt = f"{title}. Mean guesses against Fano's floor: {'; '.join(listed)}."
    return chart
