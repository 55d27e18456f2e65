"""Obvious, slow versions of the core, written without it. Tests take expected values from here."""

import itertools
import math
from collections import Counter, defaultdict

from hypothesis import strategies as st

import bulls


def score(guess, secret):
    """Cross off the bulls, then pair off what is left, as a person does."""
    guess_left = [g for g, s in zip(guess, secret, strict=True) if g != s]
    secret_left = [s for g, s in zip(guess, secret, strict=True) if g != s]
    cows = 0
    for symbol in guess_left:
        if symbol in secret_left:
            secret_left.remove(symbol)
            cows += 1
    return len(guess) - len(guess_left), cows


def codes(game):
    every = map("".join, itertools.product(game.alphabet, repeat=game.positions))
    legal = (code for code in every if game.repeats or len(set(code)) == len(code))
    return [code for code in legal if game.leading_zero or code[0] != "0"]


def partition(guess, candidates):
    parts = defaultdict(list)
    for code in candidates:
        parts[score(guess, code)].append(code)
    return parts


def sizes(guess, candidates):
    return sorted(map(len, partition(guess, candidates).values()))


def e(sizes):
    return sum(size * math.log2(size) for size in sizes)


def entropy(sizes):
    return -sum(size / sum(sizes) * math.log2(size / sum(sizes)) for size in sizes)


HEURISTICS = {
    "entropy": lambda sizes, can_win: e(sizes),
    "larmouth": lambda sizes, can_win: e(sizes) - 2 * can_win,
    "worst-case": lambda sizes, can_win: max(sizes),
    "expected-size": lambda sizes, can_win: sum(size * size for size in sizes),
    "most-parts": lambda sizes, can_win: -len(sizes),
}


def ranking(name, pool, candidates):
    def key(guess):
        can_win = guess in candidates
        return round(HEURISTICS[name](sizes(guess, candidates), can_win), 8), not can_win, guess

    return sorted((g for g in pool if g in candidates or len(sizes(g, candidates)) > 1), key=key)


def histogram(name, candidates, pool=None, depth=1):
    guess = ranking(name, pool or candidates, candidates)[0]
    lengths = Counter()
    for part in partition(guess, candidates).values():
        lengths += Counter([depth]) if part == [guess] else histogram(name, part, pool, depth + 1)
    return lengths


def games(most_codes):
    """Small games, edges included: one position, one symbol, as many positions as symbols."""
    shapes = itertools.product(range(1, 7), [*range(1, 8), 12], [False, True])
    legal = (bulls.Game(*shape) for shape in shapes if shape[2] or shape[0] <= shape[1])
    return [game for game in legal if game.size <= most_codes]


@st.composite
def subsets(draw, most_codes):
    game = draw(st.sampled_from(games(most_codes)))
    return bulls.Codes(game, draw(st.sets(st.sampled_from(codes(game)), min_size=1)))
