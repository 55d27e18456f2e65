"""The panels of the course. Each shows itself when it is the last line of a notebook cell."""

from importlib import import_module
from typing import TYPE_CHECKING

# `python3 start.py notebooks` writes these imports, and the entries of `_HOMES` for the folders of
# panels. Add any other entry by hand, and run that.
if TYPE_CHECKING:
    from bulls.text.table import Table as Table
    from bulls.widgets.channels.beliefs import BeliefPanel as BeliefPanel
    from bulls.widgets.channels.circles import CirclesPanel as CirclesPanel
    from bulls.widgets.channels.climb import ChannelPanel as ChannelPanel
    from bulls.widgets.channels.fountain import DropPanel as DropPanel
    from bulls.widgets.channels.fountain import FountainPanel as FountainPanel
    from bulls.widgets.channels.link import LinkPanel as LinkPanel
    from bulls.widgets.channels.peel import PeelPanel as PeelPanel
    from bulls.widgets.channels.smudge import SmudgePanel as SmudgePanel
    from bulls.widgets.channels.typewriter import TypewriterPanel as TypewriterPanel
    from bulls.widgets.exercise import ask as ask
    from bulls.widgets.information.classlist import ClassPanel as ClassPanel
    from bulls.widgets.information.cliff import CliffPanel as CliffPanel
    from bulls.widgets.information.compress import CompressPanel as CompressPanel
    from bulls.widgets.information.distance import DistancePanel as DistancePanel
    from bulls.widgets.information.fano import FanoPanel as FanoPanel
    from bulls.widgets.information.interval import IntervalPanel as IntervalPanel
    from bulls.widgets.information.lie import LiePanel as LiePanel
    from bulls.widgets.information.noisy import NoisyPanel as NoisyPanel
    from bulls.widgets.information.picture import PicturePanel as PicturePanel
    from bulls.widgets.information.priors import PriorPanel as PriorPanel
    from bulls.widgets.information.random_guesses import RandomGuessPanel as RandomGuessPanel
    from bulls.widgets.information.restore import RestorePanel as RestorePanel
    from bulls.widgets.information.typical import TypicalPanel as TypicalPanel
    from bulls.widgets.kit.controls import field as field
    from bulls.widgets.kit.controls import menu as menu
    from bulls.widgets.kit.controls import number as number
    from bulls.widgets.kit.controls import row as row
    from bulls.widgets.kit.panel import Panel as Panel
    from bulls.widgets.kit.views import ChartView as ChartView
    from bulls.widgets.kit.views import TableView as TableView
    from bulls.widgets.learning.clues import CluePanel as CluePanel
    from bulls.widgets.learning.coders import CodersPanel as CodersPanel
    from bulls.widgets.learning.depth import DepthPanel as DepthPanel
    from bulls.widgets.learning.dictionary import DictionaryPanel as DictionaryPanel
    from bulls.widgets.learning.grow import GrowPanel as GrowPanel
    from bulls.widgets.learning.learn import LearnPanel as LearnPanel
    from bulls.widgets.learning.order import OrderPanel as OrderPanel
    from bulls.widgets.learning.shannon import ShannonPanel as ShannonPanel
    from bulls.widgets.lecturer.homework import HomeworkPanel as HomeworkPanel
    from bulls.widgets.lecturer.marking import MarkingPanel as MarkingPanel
    from bulls.widgets.lecturer.practice import PracticePanel as PracticePanel
    from bulls.widgets.lecturer.projector import ProjectorPanel as ProjectorPanel
    from bulls.widgets.lecturer.worksheets import WorksheetPanel as WorksheetPanel
    from bulls.widgets.playing.partitions import PartitionPanel as PartitionPanel
    from bulls.widgets.playing.play import PlayPanel as PlayPanel
    from bulls.widgets.playing.questions import QuestionPanel as QuestionPanel
    from bulls.widgets.playing.ranking import RankingPanel as RankingPanel
    from bulls.widgets.playing.review import ReviewPanel as ReviewPanel
    from bulls.widgets.playing.scorer import ScorePanel as ScorePanel
    from bulls.widgets.playing.shape import ShapePanel as ShapePanel
    from bulls.widgets.playing.solve import SolvePanel as SolvePanel
    from bulls.widgets.problems import PaperPanel as PaperPanel
    from bulls.widgets.problems import ProblemsPanel as ProblemsPanel
    from bulls.widgets.quiz import QuizPanel as QuizPanel
    from bulls.widgets.strategies.balance import BalancePanel as BalancePanel
    from bulls.widgets.strategies.builder import BuilderPanel as BuilderPanel
    from bulls.widgets.strategies.comparing import StrategyPanel as StrategyPanel
    from bulls.widgets.strategies.entry import EntryPanel as EntryPanel
    from bulls.widgets.strategies.exponent import ExponentPanel as ExponentPanel
    from bulls.widgets.strategies.fixed import FixedPanel as FixedPanel
    from bulls.widgets.strategies.huffman import HuffmanPanel as HuffmanPanel
    from bulls.widgets.strategies.joint import JointPanel as JointPanel
    from bulls.widgets.strategies.key import KeyPanel as KeyPanel
    from bulls.widgets.strategies.ladder import LadderPanel as LadderPanel
    from bulls.widgets.strategies.leaderboard import LeaderboardPanel as LeaderboardPanel
    from bulls.widgets.strategies.race import RacePanel as RacePanel
    from bulls.widgets.strategies.sweep import SweepPanel as SweepPanel
    from bulls.widgets.strategies.tree import TreePanel as TreePanel
    from bulls.widgets.strategies.trials import TrialPanel as TrialPanel
    from bulls.widgets.strategies.width import WidthPanel as WidthPanel
    from bulls.widgets.strategies.wordlist import WordListPanel as WordListPanel
    from bulls.widgets.strategies.words import WordPanel as WordPanel
    from bulls.widgets.work import WorkPanel as WorkPanel

_HOMES = {
    "BalancePanel": "bulls.widgets.strategies.balance",
    "BeliefPanel": "bulls.widgets.channels.beliefs",
    "BuilderPanel": "bulls.widgets.strategies.builder",
    "ChannelPanel": "bulls.widgets.channels.climb",
    "ChartView": "bulls.widgets.kit.views",
    "CirclesPanel": "bulls.widgets.channels.circles",
    "ClassPanel": "bulls.widgets.information.classlist",
    "CliffPanel": "bulls.widgets.information.cliff",
    "CluePanel": "bulls.widgets.learning.clues",
    "CodersPanel": "bulls.widgets.learning.coders",
    "CompressPanel": "bulls.widgets.information.compress",
    "DepthPanel": "bulls.widgets.learning.depth",
    "DictionaryPanel": "bulls.widgets.learning.dictionary",
    "DistancePanel": "bulls.widgets.information.distance",
    "DropPanel": "bulls.widgets.channels.fountain",
    "EntryPanel": "bulls.widgets.strategies.entry",
    "ExponentPanel": "bulls.widgets.strategies.exponent",
    "FanoPanel": "bulls.widgets.information.fano",
    "FixedPanel": "bulls.widgets.strategies.fixed",
    "FountainPanel": "bulls.widgets.channels.fountain",
    "GrowPanel": "bulls.widgets.learning.grow",
    "HomeworkPanel": "bulls.widgets.lecturer.homework",
    "HuffmanPanel": "bulls.widgets.strategies.huffman",
    "IntervalPanel": "bulls.widgets.information.interval",
    "JointPanel": "bulls.widgets.strategies.joint",
    "KeyPanel": "bulls.widgets.strategies.key",
    "LadderPanel": "bulls.widgets.strategies.ladder",
    "LeaderboardPanel": "bulls.widgets.strategies.leaderboard",
    "LearnPanel": "bulls.widgets.learning.learn",
    "LiePanel": "bulls.widgets.information.lie",
    "LinkPanel": "bulls.widgets.channels.link",
    "MarkingPanel": "bulls.widgets.lecturer.marking",
    "NoisyPanel": "bulls.widgets.information.noisy",
    "OrderPanel": "bulls.widgets.learning.order",
    "Panel": "bulls.widgets.kit.panel",
    "PaperPanel": "bulls.widgets.problems",
    "PartitionPanel": "bulls.widgets.playing.partitions",
    "PeelPanel": "bulls.widgets.channels.peel",
    "PicturePanel": "bulls.widgets.information.picture",
    "PlayPanel": "bulls.widgets.playing.play",
    "PracticePanel": "bulls.widgets.lecturer.practice",
    "PriorPanel": "bulls.widgets.information.priors",
    "ProblemsPanel": "bulls.widgets.problems",
    "ProjectorPanel": "bulls.widgets.lecturer.projector",
    "QuestionPanel": "bulls.widgets.playing.questions",
    "QuizPanel": "bulls.widgets.quiz",
    "RacePanel": "bulls.widgets.strategies.race",
    "RandomGuessPanel": "bulls.widgets.information.random_guesses",
    "RankingPanel": "bulls.widgets.playing.ranking",
    "RestorePanel": "bulls.widgets.information.restore",
    "ReviewPanel": "bulls.widgets.playing.review",
    "ScorePanel": "bulls.widgets.playing.scorer",
    "ShannonPanel": "bulls.widgets.learning.shannon",
    "ShapePanel": "bulls.widgets.playing.shape",
    "SmudgePanel": "bulls.widgets.channels.smudge",
    "SolvePanel": "bulls.widgets.playing.solve",
    "StrategyPanel": "bulls.widgets.strategies.comparing",
    "SweepPanel": "bulls.widgets.strategies.sweep",
    "Table": "bulls.text.table",
    "TableView": "bulls.widgets.kit.views",
    "TreePanel": "bulls.widgets.strategies.tree",
    "TrialPanel": "bulls.widgets.strategies.trials",
    "TypewriterPanel": "bulls.widgets.channels.typewriter",
    "TypicalPanel": "bulls.widgets.information.typical",
    "WidthPanel": "bulls.widgets.strategies.width",
    "WordListPanel": "bulls.widgets.strategies.wordlist",
    "WordPanel": "bulls.widgets.strategies.words",
    "WorkPanel": "bulls.widgets.work",
    "WorksheetPanel": "bulls.widgets.lecturer.worksheets",
    "ask": "bulls.widgets.exercise",
    "field": "bulls.widgets.kit.controls",
    "menu": "bulls.widgets.kit.controls",
    "number": "bulls.widgets.kit.controls",
    "row": "bulls.widgets.kit.controls",
}
__all__ = list(_HOMES)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """A page imports only the panels that it shows."""
        if name not in _HOMES:
            raise AttributeError(f"bulls.widgets has no {name}.")
        return getattr(import_module(_HOMES[name]), name)

    def __dir__() -> list[str]:
        return __all__
