"""The turns of a game so far, and what follows from them."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Iterator
from functools import cached_property, reduce
from typing import NamedTuple

from bulls.codes import Codes
from bulls.errors import InputError
from bulls.game import Game
from bulls.parsing import ScoreLike, split_turn
from bulls.scoring import Score, score
from bulls.table import Table
from bulls.words import count, listing


class Turn(NamedTuple):
    guess: str
    score: Score


class History:
    """An immutable list of turns, numbered from 1. Its scores may contradict each other."""

    def __init__(self, game: Game, turns: Iterable[tuple[str, ScoreLike]] = ()) -> None:
        self.game = game
        self.turns = tuple(
            Turn(game.read_code(guess), game.read_score(reply)) for guess, reply in turns
        )

    @classmethod
    def read(cls, game: Game, text: str) -> History:
        """Typed turns, one a line: '9764 0 2'."""
        turns = []
        for number, line in enumerate(text.splitlines(), 1):
            if line.strip():
                guess, reply = split_turn(line, game.positions)
                try:
                    turns.append((game.read_code(guess), game.read_score(reply)))
                except InputError as error:
                    raise InputError(f"Line {number}: {error}") from None
        return cls(game, turns)

    def after(self, guess: str, reply: ScoreLike) -> History:
        """This history with one more turn."""
        return History(self.game, [*self.turns, (guess, reply)])

    def corrected(self, number: int, reply: ScoreLike) -> History:
        """This history with another score in one turn. A win drops the turns after it."""
        if number not in range(1, len(self) + 1):
            raise InputError(f"There is no turn {number}: the game has {count(len(self), 'turn')}.")
        turn = Turn(self.turns[number - 1].guess, self.game.read_score(reply))
        later = () if turn.score == self.game.win else self.turns[number:]
        return History(self.game, [*self.turns[: number - 1], turn, *later])

    @cached_property
    def stages(self) -> tuple[Codes, ...]:
        """The candidates at the start, and after each turn."""
        stages = [self.game.codes]
        for turn in self.turns:
            stages.append(stages[-1].given(*turn))
        return tuple(stages)

    @property
    def candidates(self) -> Codes:
        """The codes that fit every score."""
        return self.stages[-1]

    @property
    def won(self) -> bool:
        return bool(self.turns and self.turns[-1].score == self.game.win and self.candidates)

    def suspects(self) -> list[int]:
        """When no code fits: the turns that would explain it, if only one score is wrong."""
        if self.candidates:
            return []
        return [
            number
            for number, before in enumerate(self.stages[:-1], 1)
            if reduce(lambda codes, turn: codes.given(*turn), self.turns[number:], before)
        ]

    def contradiction(self) -> str | None:
        """When no code fits: what to tell the player."""
        if self.candidates:
            return None
        if suspects := self.suspects():
            where = f"If only one is wrong, it is in turn {listing(suspects, 'or')}."
        else:
            where = "No single change mends it, so at least two are wrong."
        return f"No code fits all these scores. {where}"

    def misscored(self, secret: str) -> dict[int, Score]:
        """The right score for each turn that was given a wrong one."""
        secret = self.game.read_code(secret)
        return {
            number: right
            for number, turn in enumerate(self.turns, 1)
            if (right := score(turn.guess, secret)) != turn.score
        }

    def audit(self, secret: str) -> str:
        """`misscored`, in words."""
        secret = self.game.read_code(secret)
        faults = [
            f"Turn {number}: against {secret}, the guess {self.turns[number - 1].guess} scores "
            f"{right}, not {self.turns[number - 1].score}."
            for number, right in self.misscored(secret).items()
        ]
        return " ".join(faults) or f"Every score is right for the secret {secret}."

    @property
    def bits(self) -> list[float | None]:
        """The bits that each reply gave; None once no code is left."""
        pairs = itertools.pairwise(map(len, self.stages))
        return [math.log2(before / after) if after else None for before, after in pairs]

    def table(self, *, bits: bool = False) -> Table:
        columns = {"turn": "d", "guess": "", "bulls": "d", "cows": "d", "codes left": ","}
        if bits:
            columns["bits got"] = ".3f"
        turns = enumerate(zip(self.turns, self.stages[1:], self.bits, strict=True), 1)
        rows = [(n, turn.guess, *turn.score, len(left), got) for n, (turn, left, got) in turns]
        return Table(f"A game of {self.game}", columns, [row[: len(columns)] for row in rows])

    def __len__(self) -> int:
        return len(self.turns)

    def __iter__(self) -> Iterator[Turn]:
        return iter(self.turns)

    def __repr__(self) -> str:
        return repr(self.table())

    def _repr_html_(self) -> str:
        return self.table()._repr_html_()
