"""The panels of the course. Each shows itself when it is the last line of a notebook cell."""

# `python3 start.py notebooks` writes `__all__`, and the imports from information, lecturer,
# playing and strategies. Add any other import by hand, and run that.
from bulls.text.table import Table
from bulls.widgets.exercise import ask
from bulls.widgets.information.classlist import ClassPanel
from bulls.widgets.information.cliff import CliffPanel
from bulls.widgets.information.compress import CompressPanel
from bulls.widgets.information.distance import DistancePanel
from bulls.widgets.information.fano import FanoPanel
from bulls.widgets.information.interval import IntervalPanel
from bulls.widgets.information.lie import LiePanel
from bulls.widgets.information.noisy import NoisyPanel
from bulls.widgets.information.picture import PicturePanel
from bulls.widgets.information.priors import PriorPanel
from bulls.widgets.information.random_guesses import RandomGuessPanel
from bulls.widgets.information.restore import RestorePanel
from bulls.widgets.information.typical import TypicalPanel
from bulls.widgets.kit.controls import field, menu, number, row
from bulls.widgets.kit.panel import Panel
from bulls.widgets.kit.views import ChartView, TableView
from bulls.widgets.lecturer.homework import HomeworkPanel
from bulls.widgets.lecturer.marking import MarkingPanel
from bulls.widgets.lecturer.practice import PracticePanel
from bulls.widgets.lecturer.projector import ProjectorPanel
from bulls.widgets.lecturer.worksheets import WorksheetPanel
from bulls.widgets.playing.partitions import PartitionPanel
from bulls.widgets.playing.play import PlayPanel
from bulls.widgets.playing.questions import QuestionPanel
from bulls.widgets.playing.ranking import RankingPanel
from bulls.widgets.playing.review import ReviewPanel
from bulls.widgets.playing.scorer import ScorePanel
from bulls.widgets.playing.shape import ShapePanel
from bulls.widgets.playing.solve import SolvePanel
from bulls.widgets.strategies.balance import BalancePanel
from bulls.widgets.strategies.builder import BuilderPanel
from bulls.widgets.strategies.comparing import StrategyPanel
from bulls.widgets.strategies.entry import EntryPanel
from bulls.widgets.strategies.exponent import ExponentPanel
from bulls.widgets.strategies.fixed import FixedPanel
from bulls.widgets.strategies.huffman import HuffmanPanel
from bulls.widgets.strategies.joint import JointPanel
from bulls.widgets.strategies.key import KeyPanel
from bulls.widgets.strategies.ladder import LadderPanel
from bulls.widgets.strategies.leaderboard import LeaderboardPanel
from bulls.widgets.strategies.race import RacePanel
from bulls.widgets.strategies.sweep import SweepPanel
from bulls.widgets.strategies.tree import TreePanel
from bulls.widgets.strategies.trials import TrialPanel
from bulls.widgets.strategies.width import WidthPanel
from bulls.widgets.strategies.words import WordPanel
from bulls.widgets.work import WorkPanel

__all__ = [
    "BalancePanel",
    "BuilderPanel",
    "ChartView",
    "ClassPanel",
    "CliffPanel",
    "CompressPanel",
    "DistancePanel",
    "EntryPanel",
    "ExponentPanel",
    "FanoPanel",
    "FixedPanel",
    "HomeworkPanel",
    "HuffmanPanel",
    "IntervalPanel",
    "JointPanel",
    "KeyPanel",
    "LadderPanel",
    "LeaderboardPanel",
    "LiePanel",
    "MarkingPanel",
    "NoisyPanel",
    "Panel",
    "PartitionPanel",
    "PicturePanel",
    "PlayPanel",
    "PracticePanel",
    "PriorPanel",
    "ProjectorPanel",
    "QuestionPanel",
    "RacePanel",
    "RandomGuessPanel",
    "RankingPanel",
    "RestorePanel",
    "ReviewPanel",
    "ScorePanel",
    "ShapePanel",
    "SolvePanel",
    "StrategyPanel",
    "SweepPanel",
    "Table",
    "TableView",
    "TreePanel",
    "TrialPanel",
    "TypicalPanel",
    "WidthPanel",
    "WordPanel",
    "WorkPanel",
    "WorksheetPanel",
    "ask",
    "field",
    "menu",
    "number",
    "row",
]
