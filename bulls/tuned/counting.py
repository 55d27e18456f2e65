"""Counting scores in packed integers.

A 64-bit word holds sixteen counters of four bits. Adding 1 << (4 × id) counts a score for every
guess at once, several times faster than `bincount`. A counter holds 15 at most.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bulls.partitions import SizeTable
from bulls.scoring import score_id
from bulls.tuned.board import Board, Bytes, Indices

FEW = 15
_EVERY_OTHER = np.uint64(0x0F0F0F0F0F0F0F0F)
_GUESSES_AT_ONCE = 8192  # Keeps the working arrays in the processor's cache.

# Up to 15 codes make at most 7 pairs, 5 triples, 3 fours, 3 fives, 2 sixes, 2 sevens and one larger
# part. With these weights for the sizes, the sum over the parts names the shape, in 16 bits.
SIZE_WEIGHTS = np.array([0, 0, 1, 8, 48, 192, 768, 2304, *range(6912, 6912 * 9, 6912)], np.uint16)


def pack(shifts: Bytes, positions: int) -> Iterator[NDArray[np.uint64]]:
    """Counts down the first axis of 4 × id, a word at a time. The win may go uncounted."""
    for start in range(0, 4 * max(1, positions**2 - 1) + 1, 64):
        # The bytes wrap round below 0, and a shift by 64 or more gives 0.
        ones = np.left_shift(np.uint64(1), shifts - np.uint8(start) if start else shifts)
        yield ones.sum(axis=0)


def shape_keys(shifts: Bytes, positions: int) -> NDArray[np.uint16]:
    """For at most `FEW` secrets down the first axis: the sum of `SIZE_WEIGHTS` over the parts."""
    keys = np.zeros(shifts.shape[1:], np.uint16)
    for words in pack(shifts, positions):
        quarters = _weights_of_four_counters().take(words.view(np.uint16)).reshape(*keys.shape, 4)
        for quarter in range(4):
            keys += quarters[..., quarter]
    return keys


@cache
def _weights_of_four_counters() -> NDArray[np.uint16]:
    two = np.add.outer(SIZE_WEIGHTS, SIZE_WEIGHTS).ravel()
    return np.asarray(np.add.outer(two, two).ravel())


def size_table(board: Board, secrets: Indices, peg_table: Bytes) -> SizeTable:
    """`partitions.size_table`, from a peg table with scale 4."""
    game = board.game
    ids = [score_id(reply, game.positions) for reply in game.scores[:-1]]
    sizes = np.zeros((len(ids) + 1, peg_table.shape[1]), np.intp)
    for left in range(0, peg_table.shape[1], _GUESSES_AT_ONCE):
        columns = slice(left, left + _GUESSES_AT_ONCE)
        for top in range(0, len(secrets), 255):
            shifts = board.score_rows(secrets[top : top + 255], peg_table[:, columns])
            counts = _byte_counts(shifts, game.positions)
            for row, number in enumerate(ids):
                sizes[row, columns] += counts[number // 16, number % 2, :, number % 16 // 2]
    sizes[-1] = len(secrets) - sizes.sum(axis=0)
    return sizes.T


def _byte_counts(shifts: Bytes, positions: int) -> Bytes:
    """For up to 255 secrets: the four-bit counters, emptied into bytes before they overflow."""
    totals = np.zeros((positions**2 // 16 + 1, 2, shifts.shape[1]), "<u8")
    for top in range(0, len(shifts), FEW):
        for total, words in zip(totals, pack(shifts[top : top + FEW], positions), strict=False):
            total[0] += words & _EVERY_OTHER
            total[1] += (words >> np.uint64(4)) & _EVERY_OTHER
    return totals.view(np.uint8).reshape(*totals.shape, 8)
