"""Panels that start from a game and some typed turns."""

from collections.abc import Sequence

from bulls.codes import Codes
from bulls.errors import InputError
from bulls.game import Game
from bulls.history import History
from bulls.links import Link
from bulls.widgets.controls import BOTH_GAMES, game_menu, lines
from bulls.widgets.linked import LinkedPanel


class PositionPanel(LinkedPanel):
    def __init__(self, title: str, games: Sequence[Game], turns: str, rows: int = 2) -> None:
        super().__init__(title)
        self.game = game_menu(games or BOTH_GAMES)
        self.turns = lines("Turns so far, one a line: guess, bulls, cows", turns, rows)
        self._shown: Game = self.game.value
        self._kept: dict[Game, str] = {}
        self._show_example()

    def switch_game(self) -> None:
        """Each game keeps its own turns, so that a look at another game loses nothing."""
        self._kept[self._shown], self._shown = self.turns.value, self.game.value
        self.turns.value = self._kept.get(self._shown, "")
        self._show_example()

    def history(self) -> History:
        return History.read(self.game.value, self.turns.value)

    def candidates(self) -> Codes:
        history = self.history()
        if problem := history.contradiction():
            raise InputError(problem)
        return history.candidates

    def _draw(self) -> None:
        raise NotImplementedError

    def _link(self) -> tuple[History, None]:
        return self.history(), None

    def _restore(self, link: Link) -> None:
        self._shown = link.history.game
        self._show_example()
        self.turns.value = "\n".join(f"{guess} {b} {c}" for guess, (b, c) in link.history)
        self._draw()

    def _show_example(self) -> None:
        self.turns.placeholder = f"such as {self._shown.example} 0 1"
