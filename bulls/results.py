"""How a strategy did: exactly, as a decision tree, or on a sample of games."""

from __future__ import annotations

import math
import statistics
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from bulls.codes import Codes
from bulls.errors import InputError
from bulls.game import Game
from bulls.history import History
from bulls.parsing import ScoreLike
from bulls.scoring import Score, score
from bulls.strategies import POOLS
from bulls.table import Table


@dataclass(frozen=True, repr=False, eq=False)
class Result(ABC):
    strategy: str
    pool: str
    candidates: Codes

    @property
    @abstractmethod
    def histogram(self) -> dict[int, int]:
        """How many games took 1 guess, 2 guesses, and so on. The winning guess counts."""

    @property
    def interval(self) -> tuple[float, float] | None:
        """The 95% interval of a sampled mean. An exact result has none."""
        return None

    @property
    def exact(self) -> bool:
        return self.interval is None

    @property
    def game(self) -> Game:
        return self.candidates.game

    @property
    def total(self) -> int:
        return sum(guesses * games for guesses, games in self.histogram.items())

    @property
    def mean(self) -> float:
        return self.total / sum(self.histogram.values())

    @property
    def worst(self) -> int:
        return max(self.histogram)

    def table(self) -> Table:
        """The histogram, under a caption that sums up the result."""
        mean = f"mean {self.mean:.3f} (exact)"
        if self.interval:
            low, high = self.interval
            mean = f"mean {self.mean:.3f} (sampled; 95% interval {low:.3f} to {high:.3f})"
        return Table(
            f"{self.game}, {self.strategy}, {POOLS[self.pool]}: "
            f"total {self.total:,}, {mean}, worst {self.worst}",
            {"guesses": "", **dict.fromkeys(map(str, self.histogram), ",")},
            [("secrets", *self.histogram.values())],
        )

    def __repr__(self) -> str:
        return repr(self.table())

    def _repr_html_(self) -> str:
        return self.table()._repr_html_()


@dataclass(frozen=True, repr=False, eq=False)
class Tree(Result):
    """Play `guess`, and unless it wins, go on with `tree[score]`, which is a tree too."""

    guess: str
    branches: Mapping[Score, Tree]

    def __getitem__(self, reply: ScoreLike) -> Tree:
        reply = self.game.read_score(reply)
        if reply == self.game.win:
            raise InputError(f"{reply} ends the game, so no branch follows it.")
        if reply not in self.branches:
            raise InputError(f"No code that is left would give {reply} to {self.guess}.")
        return self.branches[reply]

    def play(self, secret: str) -> History:
        """The game that this tree plays against one secret."""
        secret = self.game.read_code(secret)
        if secret not in self.candidates:
            raise InputError(f"{secret} is not among the secrets of this tree.")
        turns, node = [(self.guess, score(self.guess, secret))], self
        while node.guess != secret:
            node = node[turns[-1][1]]
            turns.append((node.guess, score(node.guess, secret)))
        return History(self.game, turns)

    @property
    def histogram(self) -> dict[int, int]:
        return dict(sorted(self._lengths.items()))

    @cached_property
    def _lengths(self) -> Counter[int]:
        lengths = Counter([1] if self.guess in self.candidates else [])
        for branch in self.branches.values():
            lengths.update({guesses + 1: n for guesses, n in branch._lengths.items()})
        return lengths


@dataclass(frozen=True, repr=False, eq=False)
class Sample(Result):
    """Games played independently of each other, and the number of guesses that each took."""

    lengths: tuple[int, ...]

    @property
    def histogram(self) -> dict[int, int]:
        return dict(sorted(Counter(self.lengths).items()))

    @cached_property
    def interval(self) -> tuple[float, float]:
        spread = statistics.stdev(self.lengths) if len(self.lengths) > 1 else 0.0
        margin = statistics.NormalDist().inv_cdf(0.975) * spread / math.sqrt(len(self.lengths))
        return self.mean - margin, self.mean + margin


def compare(results: Iterable[Result]) -> Table:
    """One row for each result."""
    results = list(results)
    games = " and ".join(dict.fromkeys(str(result.game) for result in results))
    return Table(
        f"Guesses needed over every secret of {games}",
        {"strategy": "", "pool": "", "total": ",", "mean": ".3f", "worst": "d", "accuracy": ""},
        [(r.strategy, r.pool, r.total, r.mean, r.worst, _accuracy(r)) for r in results],
    )


def _accuracy(result: Result) -> str:
    if result.interval is None:
        return "exact"
    return f"sampled, mean ± {result.interval[1] - result.mean:.3f} (95%)"
