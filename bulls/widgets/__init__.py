"""The panels of the course. Each shows itself when it is the last line of a notebook cell."""

from bulls.widgets.exercise import ask
from bulls.widgets.partitions import PartitionPanel
from bulls.widgets.play import PlayPanel
from bulls.widgets.power import PowerPanel
from bulls.widgets.questions import QuestionPanel
from bulls.widgets.ranking import RankingPanel
from bulls.widgets.review import ReviewPanel
from bulls.widgets.scorer import ScorePanel
from bulls.widgets.shape import ShapePanel
from bulls.widgets.solve import SolvePanel
from bulls.widgets.strategies import StrategyPanel
from bulls.widgets.tree import TreePanel

__all__ = [
    "PartitionPanel",
    "PlayPanel",
    "PowerPanel",
    "QuestionPanel",
    "RankingPanel",
    "ReviewPanel",
    "ScorePanel",
    "ShapePanel",
    "SolvePanel",
    "StrategyPanel",
    "TreePanel",
    "ask",
]
