"""Four routines that play Mastermind without listing its codes, and a race between them."""

from bulls.search.measuring import Measurement, race
from bulls.search.routines import ROUTINES, play

__all__ = ["ROUTINES", "Measurement", "play", "race"]
