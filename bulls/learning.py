"""Decision trees, learnt from a table of examples."""

from bulls.course.datasets import penguins, read_examples, weather
from bulls.course.learnt import gains
from bulls.theory.learning import hold_out, learn

__all__ = ["gains", "hold_out", "learn", "penguins", "read_examples", "weather"]
