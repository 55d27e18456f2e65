"""The plain evaluator that speeds are measured against, and that the tuned one must agree with.

A full score table, one bincount for each position, and no symmetry.
"""

import numpy as np


def evaluate(game, secrets=None):
    """Entropy over all codes. Returns the guesses played against each secret."""
    codes = list(game.codes)
    digits = np.array([[int(symbol, 36) for symbol in code] for code in codes], np.uint8)
    table = np.zeros((len(codes), len(codes)), np.uint8)
    for column in digits.T:
        table += (column[:, None] == column) * np.uint8(game.positions)
    for symbol in np.unique(digits):
        counts = (digits == symbol).sum(axis=1, dtype=np.uint8)
        table += np.minimum(counts[:, None], counts)
    width = game.positions * (game.positions + 1) + 1
    offsets = width * np.arange(len(codes))
    size = np.arange(len(codes) + 1)
    terms = size * np.log2(np.maximum(size, 1))
    games = {}

    def play(candidates, past):
        guess = candidates[0]
        if len(candidates) > 2:
            bins = (table[candidates] + offsets).ravel()
            sizes = np.bincount(bins, minlength=width * len(codes)).reshape(-1, width)
            e = terms[sizes].sum(axis=1)
            best = e <= e.min() * (1 + 1e-12)
            guess = candidates[best[candidates]][0] if best[candidates].any() else best.argmax()
        past = [*past, codes[guess]]
        scores = table[guess, candidates]
        for score in np.unique(scores):
            if score == width - 1:
                games[codes[guess]] = past
            else:
                play(candidates[scores == score], past)

    play(np.flatnonzero(np.isin(codes, list(secrets or codes))), [])
    return games
