"""Whole strategies, and their bounds: the panels of lessons 5 to 10, 13 and 14."""

# This was that panel's own address.
from bulls.widgets.strategies.comparing import StrategyPanel as StrategyPanel
