"""Branch and bound over sets of secrets."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from bulls.game import Game
from bulls.optimal.meter import Meter
from bulls.optimal.tables import Tables
from bulls.tuned.board import Indices
from bulls.tuned.symmetry import Symmetry

IMPOSSIBLE = 10**7


class Problem(NamedTuple):
    game: Game
    secrets: Indices
    candidates_only: bool
    opener: int | None
    max_guesses: int | None
    width: int | None


class Plan(NamedTuple):
    """A guess, and what follows each score's id. Without a plan, guess the lowest candidate."""

    guess: int
    then: dict[int, Plan]


class Search:
    def __init__(self, problem: Problem, meter: Meter) -> None:
        self.problem, self.meter = problem, meter
        self.tables = Tables(problem.game, problem.secrets, meter.tick)
        size = np.arange(len(problem.secrets) + 1)
        self.e = size * np.log2(np.maximum(size, 1))
        self.memo: dict[object, dict[bytes, tuple[int, Plan | None]]] = defaultdict(dict)
        self.glances: dict[bytes, int] = {}
        self.no_symmetry = Symmetry.at_start(self.tables.board, 0)

    def run(self) -> tuple[int, Plan | None]:
        n = len(self.problem.secrets)
        symmetry = Symmetry.at_start(self.tables.board, n)
        key = np.arange(n, dtype=np.uint16).tobytes()
        return self.solve(key, symmetry, 0, IMPOSSIBLE)

    def solve(
        self, key: bytes, symmetry: Symmetry, depth: int, budget: int
    ) -> tuple[int, Plan | None]:
        problem, tables = self.problem, self.tables
        self.meter.tick()
        rows = np.frombuffer(key, np.uint16)
        n = len(rows)
        cap = problem.max_guesses
        memo = self.memo[cap and depth, problem.width and symmetry]
        known = memo.get(key, (0, None))
        if known[1] or known[0] >= budget:
            return known
        guesses = symmetry.representatives
        if depth == 0 and problem.opener is not None:
            guesses = np.array([problem.opener])
        elif problem.candidates_only:
            guesses = np.intersect1d(guesses, tables.secrets[rows])
        ids = tables.ids.take(rows, axis=0).take(guesses, axis=1)
        sizes = tables.sizes(ids)
        wins = sizes[-1]
        floor = np.zeros(n + 1, np.int64)
        k = len(sizes) - 1
        if depth:
            k = int((sizes[:-1] > 0).sum(axis=0).max())
        reach, level = 0, 0
        while reach < n:
            floor[reach + 1 :] += np.arange(1, n - reach + 1)
            if cap and depth + 1 + level >= cap:
                floor[reach + 1 :] = IMPOSSIBLE
                break
            reach += max(k, 1) ** level
            level += 1
        bounds = n + floor[sizes[:-1]].sum(axis=0)
        e = np.round(self.e[sizes].sum(axis=0) - 2.0 * wins, 7)
        useful = np.flatnonzero((sizes[:-1].max(axis=0, initial=0) < n) | (len(guesses) == 1))
        if problem.width:
            useful = useful[np.lexsort((1 - wins[useful], e[useful]))][: problem.width]
        useful = useful[bounds[useful] < budget]
        useful = useful[np.lexsort((e[useful], bounds[useful]))]
        best, plan = budget, None
        floors = floor.tolist()
        seen = set()
        for column in self.meter.over(useful.tolist(), 2 * depth):
            total = int(bounds[column])
            if total >= best:
                break
            scores = ids[:, column]
            if (row := scores.tobytes()) in seen:
                continue
            seen.add(row)
            self.meter.tick()
            ordered = rows[scores.argsort(kind="stable")].tobytes()
            parts, start = [], 0
            for number, size in zip(tables.score_ids, sizes[:, column].tolist(), strict=True):
                if size > 2:
                    parts.append([size, number, ordered[start : start + 2 * size], floors[size]])
                start += 2 * size
            parts.sort(reverse=True)
            for part in parts:
                low = self.glance(part[2])
                if low > part[3]:
                    total += low - part[3]
                    part[3] = low
                    if total >= best:
                        break
            else:
                guess, then = int(guesses[column]), {}
                after = symmetry.after(guess) if depth < 2 else self.no_symmetry
                for _, number, part_key, low in self.meter.over(parts, 2 * depth + 1):
                    cost, sub = self.solve(part_key, after, depth + 1, best - total + low)
                    total += cost - low
                    if total >= best or not sub:
                        break
                    then[number] = sub
                else:
                    best, plan = total, Plan(guess, then)
        memo[key] = best, plan
        return best, plan

    def glance(self, key: bytes) -> int:
        if (low := self.glances.get(key)) is None:
            rows = np.frombuffer(key, np.uint16)
            low = 3 * len(rows) - int(self.tables.marks(rows, self.problem.candidates_only).max())
            self.glances[key] = low
        return low
