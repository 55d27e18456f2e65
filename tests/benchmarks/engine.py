"""Evaluation speed, as ratios to the plain baseline B measured in the same run.

Run with: PYTHONPATH=tests .venv/bin/python tests/benchmarks/engine.py [GROUP…]
Each measurement is a new process, so nothing is stored between them. Times are processor time.
"""

import math
import multiprocessing
import resource
import sys
import time

from benchmarks import baseline

import bulls
from bulls import BULLS_AND_COWS, MASTERMIND, Game
from bulls.puzzles import five_letter_words, word_game


def plain_python_entropy(sizes):
    return sum(size * math.log2(size) for size in sizes)


WORK = {
    "greedy": [
        (BULLS_AND_COWS, "entropy", "all"),
        (BULLS_AND_COWS, "entropy", "candidates"),
        (BULLS_AND_COWS, plain_python_entropy, "all"),
        (Game(5, 8, repeats=True), "entropy", "all"),
    ],
    "words": [("the word game", "entropy", pool) for pool in ("all", "candidates")],
    "noise": [(BULLS_AND_COWS, "one noisy guess", "all")],
    "growth": [
        (MASTERMIND, "entropy", "all"),
        (Game(5, 6, repeats=True), "entropy", "all"),
        (Game(5, 10, repeats=True), "entropy", "candidates"),
    ],
    "optimal": [
        (MASTERMIND, "optimal", "all"),
        *((Game(4, n), "optimal", "all") for n in (7, 8, 9)),
    ],
    "proof": [(BULLS_AND_COWS, "optimal", "candidates"), (BULLS_AND_COWS, "optimal", "all")],
}


def measure(game, strategy, pool):
    words = five_letter_words() if isinstance(game, str) else []
    started = time.process_time()
    if strategy == "baseline":
        total = sum(map(len, baseline.evaluate(game).values()))
    elif strategy == "one noisy guess":
        solver = bulls.NoisySolver(game)
        solver.add("0123", "0 1")
        total = solver.choice.parts
    elif isinstance(game, str):  # Making the table of replies is timed too.
        total = bulls.evaluate(word_game(words), strategy, pool=pool).total
    else:
        total = bulls.evaluate(game, strategy, pool=pool).total
    return time.process_time() - started, total, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def in_a_new_process(*work):
    with multiprocessing.get_context("spawn").Pool(1) as process:
        return process.apply(measure, work)


def against_the_baseline(*work):
    """The best of up to four runs of each, taken in turn, since the machine's speed drifts."""
    units, results = [], []
    while len(results) < 4 and sum(result[0] for result in results) < 6:
        units.append(in_a_new_process(BULLS_AND_COWS, "baseline", "all")[0])
        results.append(in_a_new_process(*work))
    return min(units), *min(results)


if __name__ == "__main__":
    for group in sys.argv[1:] or ["greedy", "optimal", "noise"]:
        for game, strategy, pool in WORK[group]:
            unit, seconds, total, kilobytes = against_the_baseline(game, strategy, pool)
            print(f"{game}, {getattr(strategy, '__name__', strategy)}, {pool}: {total:,}", end="; ")
            print(f"{seconds:.2f} s = {seconds / unit:.2f} B (B = {unit:.2f} s)", end="; ")
            print(f"{kilobytes // 1024} MB")
