"""Data in, `Chart` out. Pass a function its last chart, and it redraws that one."""

from typing import TYPE_CHECKING

from bulls.charts.canvas import __getattr__ as __getattr__
from bulls.charts.codes import parts, wall
from bulls.charts.information import surprisal
from bulls.charts.strategies import histograms
from bulls.charts.trees import tree

if TYPE_CHECKING:
    from bulls.charts.figure import Chart

__all__ = ["Chart", "histograms", "parts", "surprisal", "tree", "wall"]
