"""How well questions drawn at random do, on average."""

from bulls.theory.random_codes import confused_pairs, failure_chance, mean_confused_pairs

__all__ = ["confused_pairs", "failure_chance", "mean_confused_pairs"]
