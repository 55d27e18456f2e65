"""Drawings of the course's ideas. Each gives a `Chart`, which shows itself in a notebook."""

from bulls.charts.channels import check_graph, hill, whole_link
from bulls.charts.ideas import binary_entropy, channel, entropy_bars, typical_set
from bulls.charts.learning import decision_tree
from bulls.charts.spheres import balls, circles, cloud
from bulls.charts.texts import phrase_tree, weather_chain

__all__ = [
    "balls",
    "binary_entropy",
    "channel",
    "check_graph",
    "circles",
    "cloud",
    "decision_tree",
    "entropy_bars",
    "hill",
    "phrase_tree",
    "typical_set",
    "weather_chain",
    "whole_link",
]
