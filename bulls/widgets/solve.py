"""You keep the secret, and the computer guesses."""

import ipywidgets as w

from bulls import charts
from bulls.game import Game
from bulls.history import History
from bulls.links import Link
from bulls.playing import Play, Solver
from bulls.scoring import score
from bulls.table import Table
from bulls.widgets.board import big_pegs, board, codes_left
from bulls.widgets.controls import (
    WITH_BIG_BOARD,
    columns,
    field,
    game_menu,
    menu,
    pool_menu,
    row,
    show,
)
from bulls.widgets.job import Job
from bulls.widgets.linked import LinkedPanel
from bulls.widgets.views import ChartView
from bulls.words import count


class SolvePanel(LinkedPanel):
    """With `explain`, the panel gives its reasons, and offers both pools."""

    link_name = "solve"

    def __init__(self, *games: Game, explain: bool = False) -> None:
        super().__init__("I find your secret")
        self.explains, self.job = explain, Job(self)
        self.game, self.pool = game_menu(games or WITH_BIG_BOARD), pool_menu()
        self.pool.options = [*self.pool.options, ("all codes, with perfect play", "optimal")]
        self.pool.index = 0
        show(self.pool, explain)
        self.guess, self.typed = w.HTML(), field("Bulls, then cows", example="such as 1 2")
        self.board, self.view = w.HTML(), ChartView("parts")
        self.turn, self.correction = menu("Turn", {}), field("Its right score")
        self.secret = field("Or tell me your secret")
        self.asking = row(self.guess, self.typed, self.button("Score it", self._answer, main=True))
        self.mending = w.VBox(
            [
                w.HTML("<b>Made a slip?</b>"),
                row(self.turn, self.correction, self.button("Correct", self._correct, main=True)),
                row(self.secret, self.button("Check my scores", self._audit, main=True)),
            ]
        )
        self.watch(self._start, self.game)
        self.watch(self._switch_pool, self.pool)
        undoing = row(self.button("Undo", self._undo), self.button("New game", self._start))
        record = w.VBox([self.board, undoing, self.mending])
        self.lay_out(
            row(self.game, self.pool),
            self.status,
            self.job.view,
            self.asking,
            columns(record, self.view),
        )
        self._start()
        self.follow_link({"pool": self.pool})

    def _link(self) -> tuple[History, None]:
        return self.solver.history, None

    def _restore(self, link: Link) -> None:
        self._start()
        for turn in link.history:
            self.solver.add(*turn)
        if link.history:
            self._draw()

    def _start(self) -> None:
        self.solver = Solver(self.game.value)
        self._use_pool()
        self.typed.value = self.correction.value = self.secret.value = ""
        self._draw(f"Write down a secret: {self.solver.game.rules}. ")

    def _switch_pool(self) -> None:
        self._use_pool()
        self._draw()

    def _use_pool(self) -> None:
        self.job.stop()
        perfect = self.pool.value == "optimal"
        self.solver.strategy, self.solver.pool = (
            ("optimal", "all") if perfect else ("entropy", self.pool.value)
        )

    def _answer(self) -> None:
        if not self.solver.history.is_examined:
            self._draw("I have no guess yet. ")
            return
        self.solver.answer(self.typed.value)
        self.typed.value = ""
        self._draw()

    def _undo(self) -> None:
        self.solver.undo()
        self._draw("Undone. ")

    def _correct(self) -> None:
        self.solver.correct(self.turn.value, self.correction.value)
        self.correction.value = ""
        self._draw(f"Turn {self.turn.value} is corrected. ")

    def _audit(self) -> None:
        history = self.solver.history
        wrong = history.misscored(self.secret.value)
        self._draw_board(list(wrong))
        if wrong:
            self.turn.value, (bulls, cows) = next(iter(wrong.items()))
            self.correction.value = f"{bulls} {cows}"
        advice = f" Press Correct to mend turn {self.turn.value}." if wrong else ""
        self.say(history.audit(self.secret.value) + advice, "bad" if wrong else "good")

    def _draw(self, opening: str = "") -> None:
        self.job.stop()
        history = self.solver.history
        self.turn.options = range(1, len(history) + 1)
        self.turn.value = len(history) or None
        show(self.mending, history.turns)
        if not history or (history.game.is_listable and self.solver.strategy != "optimal"):
            self._conclude(opening)
            return
        self._draw_board([])
        self.guess.value = self.view.value = ""
        self.say(f"{opening}Searching…")
        self.job.label = "Searching"
        self.job.start(lambda: self._conclude(opening))

    def _conclude(self, opening: str) -> None:
        history = self.solver.history
        guess, suspects = history.examine(self.job.report)
        self._draw_board(suspects)
        if suspects:
            self.turn.value = suspects[0]
        if history.won or not guess or not history.game.is_listable:
            self.guess.value = self.view.value = ""
        if problem := history.contradiction():
            advice = "Correct a turn below, or tell me your secret and I will find the slip."
            self.say(f"{opening}{problem} {advice}", "bad")
        elif history.won:
            found = f"Your secret is {history.turns[-1].guess}."
            self.say(f"{opening}{found} It took me {count(len(history), 'guess')}.", "good")
        else:
            if self.solver.strategy == "optimal" and history.game.is_listable:
                self.solver.perfect(self.job.report)
            self.say(opening + self.solver.explain(self.explains))
            self.guess.value = big_pegs(self.solver.guess)
            if self.explains and history.game.is_listable:
                self.view.draw(charts.parts, self.solver.guess, history.candidates)

    def _draw_board(self, suspects: list[int]) -> None:
        history = self.solver.history
        self.board.value = board(history, codes_left(history), suspects)

    def fallback(self) -> Table:
        sample = Solver(self.game.value)
        secret = Play(sample.game, seed=1).secret
        while not sample.history.won:
            sample.answer(score(sample.guess, secret))
        return sample.history.table()
