"""The ladder of bounds for any game."""

from bulls.charts.bounds import ladder
from bulls.core.game import MASTERMIND, Game
from bulls.evaluation.engines import evaluate
from bulls.play.optimal_play import is_quick, optimal_tree
from bulls.text.english import count
from bulls.theory.bounds import counting_bound, entropy_bound, huffman_bound
from bulls.widgets.kit.controls import GameSize, row
from bulls.widgets.kit.panel import Panel
from bulls.widgets.kit.views import ChartView

_GREEDY_CODES = 50_000


class LadderPanel(Panel):
    is_slow = True

    def __init__(self, game: Game = MASTERMIND) -> None:
        super().__init__("The ladder of bounds")
        self.size = GameSize(game)
        self.view = ChartView("ladder")
        self.follows(**self.size.controls)
        self.lay_out(row(*self.size.controls.values()), self.status, self.view, self.job_view)
        self.begin()

    def draw(self) -> None:
        game = self.size.game()
        floors = {
            "entropy floor": entropy_bound(game),
            "Huffman floor": huffman_bound(game),
            "counting floor": counting_bound(game),
        }
        found = {}
        note = "Too big to play every secret here, so only the floors are shown."
        if game.size <= _GREEDY_CODES:
            self.job.label = "Playing every secret"
            note = "Too many codes or positions for the optimum."
            if is_quick(game):
                found["optimal"] = optimal_tree(game).mean
                note = ""
            found["greedy"] = evaluate(game, pool="all", progress=self.job.report).mean
        self.view.draw(ladder, floors, found, str(game))
        replies = "1 reply" if len(game.scores) == 1 else f"{len(game.scores)} replies"
        best = f"{floors['counting floor']:.3f}"
        self.say(f"{count(game.size, 'code')} and {replies}. No mean can be below {best}. {note}")
