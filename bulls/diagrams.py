"""Drawings of the course's ideas. Each gives a `Chart`, which shows itself in a notebook."""

from bulls.charts.ideas import binary_entropy, channel, entropy_bars, typical_set
from bulls.charts.spheres import balls, circles, cloud

__all__ = ["balls", "binary_entropy", "channel", "circles", "cloud", "entropy_bars", "typical_set"]
