"""Move codes between parts, and watch e and H."""

import itertools

import ipywidgets as w

from bulls import charts
from bulls.charts import Chart
from bulls.information import e, entropy
from bulls.widgets.board import PEG_COLOURS
from bulls.widgets.panel import Panel
from bulls.widgets.views import ChartView

_CODES = 24


class ShapePanel(Panel):
    def __init__(self) -> None:
        intro = f"<p>Three dividers cut a row of {_CODES} codes into the parts A, B, C and D.</p>"
        super().__init__("Shape a partition", intro)
        self.dividers = [
            w.IntSlider(place, 0, _CODES, description=f"Divider {number}")
            for number, place in enumerate((15, 21, 23), 1)
        ]
        self.strip, self.view = w.HTML(), ChartView("surprisal")
        self.watch(self._draw, *self.dividers)
        self.lay_out(*self.dividers, self.strip, self.status, self.view)
        self._draw()

    def _draw(self) -> None:
        cuts = [0, *sorted(divider.value for divider in self.dividers), _CODES]
        sizes = [end - start for start, end in itertools.pairwise(cuts)]
        parts = dict(zip("ABCD", sizes, strict=True))
        boxes = "".join(
            f'<span style="flex:1;background:{colour}">{name}</span>' * size
            for (name, size), colour in zip(parts.items(), PEG_COLOURS[1:], strict=False)
        )
        self.strip.value = (
            f'<div aria-hidden="true" style="display:flex;gap:1px;text-align:center;color:#111">'
            f"{boxes}</div>"
        )
        listed = ", ".join(str(size) for size in sizes if size)
        self.say(f"Sizes {listed}. e = {e(sizes):.2f} and H = {entropy(sizes):.3f} bits.")
        self.view.draw(charts.surprisal, parts, f"Parts of {listed} codes", coloured=True)

    def fallback(self) -> Chart:
        return self.view.chart
