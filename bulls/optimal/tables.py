"""The scores of every secret against every code, laid out for the search."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bulls.game import Game
from bulls.scoring import score_id
from bulls.tuned.board import Board, Bytes, Indices

Rows = NDArray[np.uint16]  # Secrets, as rows of the tables.
_PAIRS_AT_ONCE = 400_000


class Tables:
    def __init__(self, game: Game, secrets: Indices, tick: Callable[[], None]) -> None:
        self.board = Board(game)
        self.secrets = secrets
        self.score_ids = [score_id(reply, game.positions) for reply in game.scores]
        self._ids = np.array(self.score_ids, np.uint8)[:, None, None]
        pegs = self.board.peg_table(np.arange(game.size))
        kind = np.min_scalar_type(2 << len(game.scores) - 1)
        bit = np.zeros(self.score_ids[-1] + 1, kind)
        bit[self.score_ids] = [1 << number for number in range(len(game.scores))]
        bit[-1] *= 3
        self.ids = np.empty((len(secrets), game.size), np.uint8)
        self.bits = np.empty(self.ids.shape, kind)
        self._step = max(1, min(255, _PAIRS_AT_ONCE // game.size))
        for top in range(0, len(secrets), self._step):
            rows = slice(top, top + self._step)
            self.ids[rows] = self.board.score_rows(secrets[rows], pegs)
            bit.take(self.ids[rows], out=self.bits[rows], mode="clip")
            tick()

    def marks(self, rows: Rows, candidates_only: bool) -> Bytes:
        """For each guess: the number of parts that it makes, plus 1 if it can win."""
        bits = self.bits.take(rows, axis=0)
        if candidates_only:
            bits = bits.take(self.secrets[rows], axis=1)
        return np.bitwise_count(np.bitwise_or.reduce(bits))  # type: ignore[no-any-return]

    def sizes(self, ids: Bytes) -> NDArray[Any]:
        """The size of each part (rows) for each guess (columns)."""
        sizes = np.zeros((len(self._ids), ids.shape[1]), np.uint16)
        for top in range(0, len(ids), 255):
            sizes += (ids[top : top + 255] == self._ids).view(np.uint8).sum(axis=1, dtype=np.uint8)
        return sizes
