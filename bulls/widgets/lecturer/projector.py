"""One panel alone, in large type, with its results hidden until they are revealed."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import ipywidgets as w

from bulls.core.game import Game
from bulls.text.errors import InputError
from bulls.widgets.channels.beliefs import BeliefPanel
from bulls.widgets.channels.circles import CirclesPanel
from bulls.widgets.channels.climb import ChannelPanel
from bulls.widgets.channels.fountain import FountainPanel
from bulls.widgets.channels.link import LinkPanel
from bulls.widgets.channels.peel import PeelPanel
from bulls.widgets.channels.typewriter import TypewriterPanel
from bulls.widgets.information.classlist import ClassPanel
from bulls.widgets.information.cliff import CliffPanel
from bulls.widgets.information.compress import CompressPanel
from bulls.widgets.information.distance import DistancePanel
from bulls.widgets.information.interval import IntervalPanel
from bulls.widgets.information.lie import LiePanel
from bulls.widgets.information.noisy import NoisyPanel
from bulls.widgets.information.picture import PicturePanel
from bulls.widgets.information.priors import PriorPanel
from bulls.widgets.information.random_guesses import RandomGuessPanel
from bulls.widgets.information.typical import TypicalPanel
from bulls.widgets.kit.controls import BOTH_GAMES, announced, menu, row
from bulls.widgets.kit.linked import LinkedPanel, link_of_page
from bulls.widgets.kit.panel import Panel
from bulls.widgets.learning.clues import CluePanel
from bulls.widgets.learning.coders import CodersPanel
from bulls.widgets.learning.depth import DepthPanel
from bulls.widgets.learning.grow import GrowPanel
from bulls.widgets.learning.order import OrderPanel
from bulls.widgets.learning.shannon import ShannonPanel
from bulls.widgets.lecturer.invitation import invitation
from bulls.widgets.lecturer.poll import PollPanel
from bulls.widgets.playing.partitions import PartitionPanel
from bulls.widgets.playing.play import PlayPanel
from bulls.widgets.playing.questions import QuestionPanel
from bulls.widgets.playing.ranking import RankingPanel
from bulls.widgets.playing.review import ReviewPanel
from bulls.widgets.playing.shape import ShapePanel
from bulls.widgets.playing.solve import SolvePanel
from bulls.widgets.strategies.balance import BalancePanel
from bulls.widgets.strategies.comparing import StrategyPanel
from bulls.widgets.strategies.joint import JointPanel
from bulls.widgets.strategies.ladder import LadderPanel
from bulls.widgets.strategies.leaderboard import LeaderboardPanel
from bulls.widgets.strategies.race import RacePanel
from bulls.widgets.strategies.trials import TrialPanel
from bulls.widgets.strategies.words import WordPanel

_LARGEST = 50_000
_TOGGLE = '<button class="jupyter-button" data-{} aria-pressed="false">{}</button>'
_TOGGLES = {"reveal": "Reveal<span> (R)</span>", "invite": "QR code"}
_ADVICE = ("Hint", "Load the least e")  # These buttons know the reply.


def _catalogue(games: list[Game]) -> dict[str, tuple[str, Callable[[], Panel]]]:
    """Each panel under its name in a link, with its label."""
    return {
        "poll": ("Ask the room", PollPanel),
        "play": ("Find the secret", partial(PlayPanel, *games, wall=True)),
        "bits": ("Find the secret, counting bits", partial(PlayPanel, *games, bits=True)),
        "partitions": ("Two guesses", partial(PartitionPanel, *games)),
        "entropies": (
            "Two guesses, counting bits",
            partial(PartitionPanel, *games, bits=True),
        ),
        "questions": ("Yes/no questions", QuestionPanel),
        "shape": ("Shape a partition", ShapePanel),
        "ranking": ("Guesses ranked by e", partial(RankingPanel, *games)),
        "solve": ("The solver", partial(SolvePanel, *games, explain=True)),
        "review": ("Review a game", partial(ReviewPanel, *games)),
        "strategies": ("Compare strategies", StrategyPanel),
        "trials": ("The experiment of 2016", TrialPanel),
        "race": ("Race the search routines", RacePanel),
        "joint": ("Two replies", JointPanel),
        "ladder": ("The ladder of bounds", LadderPanel),
        "adversary": ("The adversary", partial(PlayPanel, *games, adversary=True)),
        "priors": ("Priors", PriorPanel),
        "class": ("The class's secrets", ClassPanel),
        "noise": ("Lie to the solver", partial(NoisyPanel, *games)),
        "leaderboard": ("The leaderboard", LeaderboardPanel),
        "coins": ("Find the odd coin", BalancePanel),
        "words": ("The word game", WordPanel),
        "compress": ("Compress a text", partial(CompressPanel, models=True)),
        "typical": ("Watch the chance gather", TypicalPanel),
        "interval": ("Zoom into the interval", IntervalPanel),
        "lie": ("Lie once, and be caught", LiePanel),
        "distance": ("Keep the secrets apart", DistancePanel),
        "picture": ("A picture through the noise", PicturePanel),
        "random": ("Guesses at random", RandomGuessPanel),
        "cliff": ("A random code through the noise", CliffPanel),
        "letters": ("Guess the next letter", ShannonPanel),
        "orders": ("Models of each order", OrderPanel),
        "clues": ("Decode LZ78's clues", CluePanel),
        "coders": ("Race the coders", CodersPanel),
        "grow": ("Grow a tree by hand", GrowPanel),
        "depth": ("How deep a tree?", DepthPanel),
        "typewriter": ("The noisy typewriter", TypewriterPanel),
        "climb": ("Climb to the capacity", ChannelPanel),
        "syndrome": ("Read the syndrome", CirclesPanel),
        "fountain": ("Catch drops", FountainPanel),
        "peel": ("Fill in the gaps", PeelPanel),
        "beliefs": ("Mend a picture, round by round", BeliefPanel),
        "link": ("The whole link", LinkPanel),
    }


def _staged(panel: Panel, games: list[Game]) -> Panel:
    """panel.css hides every output until the reveal. These classes name the exceptions."""
    match panel:
        case ShapePanel(strip=part) | RandomGuessPanel(drawn=part):
            part.add_class("bulls-question")
        case ShannonPanel(found=part) | CluePanel(table=part) | TypewriterPanel(view=part):
            part.add_class("bulls-question")
        case ChannelPanel(view=part):
            part.add_class("bulls-question")
        case PeelPanel() | GrowPanel():
            for part in (panel.view, panel.table):
                part.add_class("bulls-question")
        case BalancePanel(picture=part) | QuestionPanel(numbers=part):
            part.add_class("bulls-steady")
        case WordPanel(board=part):
            panel.add_class("bulls-keeper")
            part.add_class("bulls-answers")
    for part in panel.parts():
        if isinstance(part, w.Button) and part.description in _ADVICE:
            part.add_class("bulls-advice")
    takes_words = isinstance(panel, WordPanel | CompressPanel | ClassPanel | LeaderboardPanel)
    takes_words |= isinstance(panel, ShannonPanel | CluePanel)
    if takes_words or any(game.symbols > int("r", 36) for game in games):
        panel.add_class("bulls-letters")  # In its boxes, R is a letter.
    return panel


class ProjectorPanel(Panel):
    """The hiding and the keys are in browser/projector.js, so that they answer at once."""

    def __init__(self) -> None:
        super().__init__("Projector", kind="projector")
        games = [*BOTH_GAMES, Game(2, 4), Game(3, 4)]
        link = None
        with suppress(InputError):  # The panel itself will say that the link is damaged.
            link = link_of_page()
        if link and link.history.game not in games and link.history.game.size <= _LARGEST:
            games.append(link.history.game)
        self.games = games
        self.catalogue = _catalogue(games)
        self.shown: dict[str, Panel] = {}
        is_here = link and link.panel in self.catalogue and link.history.game in games
        self.linked = link.panel if link and is_here else None
        self.is_link_lost = link and not is_here
        labels = {label: name for name, (label, _) in self.catalogue.items()}
        self.choice = menu("Panel", labels, self.linked or "play")
        self.stage = w.VBox(_dom_classes=["bulls-stage"])
        self.page.is_apart = True  # A lecturer may have a tab ready for each position.
        self.invitation = announced(w.HTML(_dom_classes=["bulls-invitation"]))
        self.page.on_msg(lambda _, message, __: self.hear(message))
        self.follows(panel=self.choice)
        controls = row(self.choice, *(w.HTML(_TOGGLE.format(*pair)) for pair in _TOGGLES.items()))
        self.lay_out(controls, self.status, self.invitation, self.stage)
        self.begin()

    def hear(self, message: dict[str, Any]) -> None:
        """Only the browser knows the address by which it came."""
        if (message["kind"], message.get("panel")) == ("invite", self.model_id):
            is_own = not self.page.in_browser
            self.invitation.value = invitation(str(message["address"]), needs_sign_in=is_own)

    def opened(self) -> None:
        if self.linked:
            self.choice.value = self.linked
            self.refresh()
        if self.is_link_lost:
            self.say("This link names a panel or a game that is not here.", "bad")

    def changed(self, name: str) -> None:
        """The address follows the panel, so that the room opens what is on the screen."""
        self.page.host.query = ""  # The link is spent.
        self.page.send(
            {"kind": "address", "panel": self.model_id, "query": f"panel={self.choice.value}"}
        )
        self.draw()
        panel = self.stage.children[0]
        if isinstance(panel, LinkedPanel | PollPanel):
            panel.announce()

    def draw(self) -> None:
        """A panel keeps its state while another is on stage."""
        self.say()
        if (name := self.choice.value) not in self.shown:
            self.shown[name] = _staged(self.catalogue[name][1](), self.games)
            self.shown[name].key = name
        self.stage.children = [self.shown[name]]

    def fallback(self) -> str:
        return (
            "<p>Run the notebook, or open it with <code>bulls serve</code>, to use this page.</p>"
        )
