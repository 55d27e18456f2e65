"""How much a split tells you, measured from the sizes of its parts."""

import math
from collections.abc import Iterable
from numbers import Real

from bulls.errors import InputError
from bulls.words import quoted


def e(sizes: Iterable[float]) -> float:
    """Σ |t| log₂ |t| over the parts t. The less it is, the more the guess tells you."""
    return math.fsum(size * math.log2(size) for size in _non_zero(sizes))


def entropy(sizes: Iterable[float]) -> float:
    """The bits that you expect from learning which part holds the secret."""
    parts = _non_zero(sizes)
    if not parts:
        raise InputError("Entropy needs at least one part that is not empty.")
    total = math.fsum(parts)
    return math.fsum(size / total * math.log2(total / size) for size in parts)


def joint_entropy(table: Iterable[Iterable[float]]) -> float:
    """H(A, B), from a table of sizes with a row for each A and a column for each B."""
    return entropy(size for row in table for size in row)


def conditional_entropy(table: Iterable[Iterable[float]]) -> float:
    """H(B | A): the bits still to expect from the column once you know the row."""
    rows = [sizes for row in table if (sizes := _non_zero(row))]
    if not rows:
        raise InputError("The table needs at least one cell that is not empty.")
    return math.fsum(sum(row) * entropy(row) for row in rows) / math.fsum(map(sum, rows))


def mutual_information(table: Iterable[Iterable[float]]) -> float:
    """I(A; B): how much of the column the row gives away, and the other way round."""
    rows = [list(row) for row in table]
    if len(set(map(len, rows))) > 1:
        raise InputError("The rows of the table must all have the same length.")
    remaining = conditional_entropy(rows)
    return max(0.0, entropy(map(sum, zip(*rows, strict=True))) - remaining)


def _non_zero(sizes: Iterable[float]) -> list[float]:
    listed = list(sizes)
    for size in listed:
        if not isinstance(size, Real) or not 0 <= float(size) < math.inf:
            raise InputError(
                f"A part's size is a number, 0 or more, not {quoted(size)}. "
                "The sizes of a partition are [len(t) for t in parts.values()]."
            )
    return [size for size in listed if size]
