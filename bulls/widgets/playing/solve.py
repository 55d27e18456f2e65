"""You keep the secret, and the computer guesses."""

import ipywidgets as w

from bulls import charts
from bulls.core.game import Game
from bulls.core.scoring import Score, score
from bulls.course.work import State
from bulls.play.matches import Play, Solver
from bulls.text.english import count
from bulls.text.errors import InputError
from bulls.text.table import Table
from bulls.widgets.kit.board import big_pegs, board, codes_left
from bulls.widgets.kit.controls import (
    WITH_BIG_BOARD,
    columns,
    field,
    menu,
    pool_menu,
    row,
    show,
)
from bulls.widgets.kit.linked import history_of, turns_of
from bulls.widgets.kit.pads import code_pad, entry, score_pad
from bulls.widgets.kit.solving import SolvingPanel
from bulls.widgets.kit.views import ChartView

_MOST_UNDOS = 30


class SolvePanel(SolvingPanel):
    """With `explain`, the panel gives its reasons, and offers both pools."""

    link_name = "solve"
    link_inputs = ("pool",)
    solver: Solver

    def __init__(self, *games: Game, explain: bool = False) -> None:
        super().__init__("I find your secret", games or WITH_BIG_BOARD)
        self.explains, self.view = explain, ChartView("parts")
        self.pool = pool_menu()
        self.pool.options = [*self.pool.options, ("all codes, with perfect play", "optimal")]
        self.pool.index = 0
        show(self.pool, explain)
        self.turn, self.correction = menu("Turn", {}), field("Its right score")
        self.secret = field("Or tell me your secret")
        correct = self.send_button("Correct", self.correction, self._correct)
        audit = self.button("Check my scores", self._audit, main=True)
        self.mending = w.VBox(
            [
                w.HTML("<b>Made a slip?</b>"),
                entry(self.pad(score_pad, "Tap the score"), self.turn, self.correction, correct),
                entry(self.pad(code_pad, "Tap the secret"), self.secret, audit),
            ]
        )
        self.follows(pool=self.pool)
        self.keeps(secret=self.secret)
        self.watch(self._suggest, self.turn)
        self.lay_out(
            row(self.game, self.pool),
            self.status,
            self.job_view,
            self.asking,
            columns(w.VBox([self.board, self.undoing]), self.view),
            self.mending,
        )
        self.begin()

    def memory(self) -> State:
        earlier = [turns_of(version) for version in self.solver.versions[:-1][-_MOST_UNDOS:]]
        return super().memory() | {"earlier": earlier, "told": self.told}

    def recall(self, memory: State) -> None:
        game, turns = self.game.value, memory.get("turns", [])
        earlier = memory.get("earlier", [turns[:n] for n in range(len(turns))])
        self.solver = Solver(game)
        self.solver.versions = [history_of(game, version) for version in [*earlier, turns]]
        # Once the reader has told the secret, every score is checked against it.
        self.told: str | None = memory.get("told") and game.read_code(memory["told"])

    @property
    def is_slow(self) -> bool:
        is_quick = self.game.value.is_listable and self.pool.value != "optimal"
        return bool(self.solver.history) and not is_quick

    def _start(self) -> None:
        self.secret.value = ""
        super()._start()

    def answer(self, reply: str) -> None:
        self.require_current()
        if self._wrong():
            raise InputError(f"First press Correct to mend turn {min(self._wrong())}, or Undo.")
        self.solver.answer(reply)
        self.refresh()

    def _correct(self, reply: str) -> bool:
        turn = self.turn.value
        self.solver.history.corrected(turn, reply)  # A refusal must leave a search running.
        self.job.stop()
        self.solver.correct(turn, reply)
        self.correction.value = ""
        self.refresh(news=f"Turn {turn} is corrected. ")
        return True  # Drawing fills the box, if there is another slip.

    def _audit(self) -> None:
        self.told = self.game.value.read_code(self.secret.value)
        is_right = not self._wrong()
        self.refresh(news=f"{self.solver.history.audit(self.told)} " * is_right)

    def _wrong(self) -> dict[int, Score]:
        return self.solver.history.misscored(self.told) if self.told else {}

    def _suggest(self) -> None:
        """The box only ever holds a score for the turn beside it."""
        right = self._wrong().get(self.turn.value)
        self.correction.value = "{} {}".format(*right) if right else ""

    def draw(self, news: str = "") -> None:
        solver, history, news = self.solver, self.solver.history, self.opening(news)
        is_optimal = self.pool.value == "optimal"
        solver.strategy, solver.pool = (
            ("optimal", "all") if is_optimal else ("entropy", self.pool.value)
        )
        if self.is_slow:
            self.clear()
        wrong = self._wrong()
        self._draw_board(list(wrong))
        if wrong:
            self.guess.value = self.view.value = ""
            advice = f"Press Correct to mend turn {self.turn.value}."
            self.say(f"{news}{history.audit(self.told)} {advice}", "bad")
        else:
            self._conclude(news)

    def _conclude(self, news: str) -> None:
        history, self.job.label = self.solver.history, "Searching"
        guess, suspects = history.examine(self.job.report)
        self._draw_board(suspects)
        if history.won or not guess or not history.game.is_listable:
            self.guess.value = self.view.value = ""
        if problem := history.contradiction():
            advice = "Correct a turn below, or tell me your secret and I will find the slip."
            self.say(f"{news}{problem} {advice}", "bad")
        elif history.won:
            found = f"Your secret is {history.turns[-1].guess}."
            self.say(f"{news}{found} It took me {count(len(history), 'guess')}.", "good")
        else:
            if self.solver.strategy == "optimal" and history.game.is_listable:
                self.solver.perfect(self.job.report)
            self.say(news + self.solver.explain(self.explains), "plain" if history else "prompt")
            self.guess.value = big_pegs(self.solver.guess)
            if self.explains and history.game.is_listable:
                self.view.draw(charts.parts, self.solver.guess, history.candidates)

    def _draw_board(self, suspects: list[int]) -> None:
        history = self.solver.history
        self.board.value = board(history, codes_left(history), suspects)
        self.turn.options = range(1, len(history) + 1)
        self.turn.value = next(iter(suspects), len(history) or None)
        self._suggest()
        show(self.mending, history.turns)

    def fallback(self) -> Table:
        sample = Solver(self.game.value)
        secret = Play(sample.game, seed=1).secret
        while not sample.history.won:
            sample.answer(score(sample.guess, secret))
        return sample.history.table()
