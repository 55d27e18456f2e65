"""Going over a game, to tell good guesses from lucky ones."""

import math

from bulls.history import History
from bulls.information import entropy
from bulls.partitions import partition
from bulls.perfect import perfect_guess
from bulls.ranking import rank_quickly
from bulls.results import Progress, quietly
from bulls.strategies import POOLS
from bulls.table import Table


def review(
    history: History,
    *,
    pool: str = "candidates",
    perfect: bool = False,
    progress: Progress = quietly,
) -> Table:
    """For each move: the bits expected, the bits got, and the best that the pool offered.

    `perfect` adds the guess that perfect play makes at each position.
    The review stops at a turn that leaves no code; `history.contradiction()` explains it.
    """
    rows: list[tuple[object, ...]] = []
    exact = True
    moves = zip(history, history.stages, history.stages[1:], history.bits, strict=False)
    for turn, before, after, got in moves:
        ranking = rank_quickly(before, pool=pool)
        exact &= ranking.exact
        expected = entropy(map(len, partition(turn.guess, before).values()))
        best = ranking[0]
        best_guess = turn.guess if math.isclose(expected, best.bits) else best.guess
        cost = 0.0 if best_guess == turn.guess else best.bits - expected
        luck = None if got is None else got - expected
        reply = f"{turn.score.bulls}, {turn.score.cows}"
        rows.append(
            (turn.guess, reply, len(after), expected, got, luck, cost, best.bits, best_guess)
        )
        if perfect:
            choice = perfect_guess(History(history.game, history.turns[: len(rows) - 1]), progress)
            rows[-1] += (
                choice.guess + ("" if choice.proved else " (not proved)"),
                choice.mean_to_go,
            )
        if not after:
            break
    tried = POOLS.get(pool, pool) if exact else f"a sample of {POOLS[pool]}"
    return Table(
        f"Each move, beside the best available ({tried})",
        {"guess": "", "score": "", "codes left": ",", "bits expected": ".3f", "bits got": ".3f"}
        | {"luck": "+.3f", "cost": ".3f", "best bits": ".3f", "best guess": ""}
        | ({"perfect guess": "", "its mean to go": ".3f"} if perfect else {}),
        rows,
    )
