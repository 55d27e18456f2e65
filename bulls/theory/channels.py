"""Channels: the chance of each reported score, given the true one."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bulls.core.information import e, entropy
from bulls.core.puzzle import Puzzle
from bulls.core.rules import Rule
from bulls.text.checks import read_chances
from bulls.text.errors import InputError

_PRECISION, _MOST_ROUNDS = 1e-7, 100_000
MAX_NOISY_REPLIES = 1000


def h(chance: float) -> float:
    """The entropy of a yes or no, as the lessons write it."""
    return entropy([chance, 1 - chance])


class Channel:
    """A row for each thing that is true, and a column for each thing that may be reported."""

    def __init__(self, matrix: ArrayLike) -> None:
        try:
            rows = np.array(matrix, float, ndmin=2)
        except (TypeError, ValueError):
            raise InputError("A channel is a table of numbers, with rows of one length.") from None
        self.matrix = np.array([read_chances(row) for row in rows])
        if not np.allclose(self.matrix, rows):
            raise InputError("Each row of a channel must add up to 1.")

    @classmethod
    def noisy(cls, game: Puzzle, error: float) -> Channel:
        """With chance `error` a reply is wrong, and all the wrong replies are equally likely."""
        if not 0 <= error <= 1:
            raise InputError(f"An error rate is from 0 to 1, such as 0.1 for 10%, not {error}.")
        if len(game.replies) > MAX_NOISY_REPLIES:
            raise InputError(f"Noise takes a puzzle of at most {MAX_NOISY_REPLIES:,} replies.")
        right = np.eye(len(game.replies), dtype=bool)
        wrong = error / max(1, len(right) - 1)
        return cls(np.where(right, 1 - error if len(right) > 1 else 1, wrong))

    def matrix_for(self, game: Puzzle) -> NDArray[np.float64]:
        if self.matrix.shape != (len(game.replies),) * 2:
            raise InputError(f"A channel for {game} needs {len(game.replies)} rows and columns.")
        return self.matrix

    @cached_property
    def noise(self) -> NDArray[np.float64]:
        """For each row, the bits in the report that are only noise."""
        return np.array([entropy(row) for row in self.matrix])

    @cached_property
    def capacity(self) -> float:
        """The most bits that one report can give, by Blahut and Arimoto's iteration."""
        for sent, gains in islice(self.climb(), _MOST_ROUNDS):
            if gains.max() - (bits := float(sent @ gains)) < _PRECISION:
                break
        return max(0.0, bits)

    def climb(self) -> Iterator[tuple[NDArray[np.float64], NDArray[np.float64]]]:
        """The inputs' chances at each step, and how far each row stands out from their mix.

        The capacity lies between the mean of those gains and the largest.
        """
        sent = np.full(len(self.matrix), 1 / len(self.matrix))
        while True:
            heard = np.maximum(sent @ self.matrix, np.finfo(float).tiny)
            gains = -self.matrix @ np.log2(heard) - self.noise
            yield sent, gains
            sent = read_chances(sent * np.exp2(gains))


def through(channel: Channel) -> Rule:
    """The entropy rule when reports are noisy: the least value is the most mutual information.

    It is e for the reported replies, plus the bits that are only noise. With no noise, it is e.
    """
    return lambda sizes, wins: e(sizes @ channel.matrix) + sizes @ channel.noise


def fano_bound(codes: int, channel: Channel, chance_wrong: float) -> float:
    """The fewest guesses, on average, that can name one of so many equally likely secrets."""
    needed = (1 - chance_wrong) * math.log2(codes) - h(chance_wrong)
    if needed <= 0:
        return 0.0
    return needed / channel.capacity if channel.capacity > _PRECISION else math.inf
