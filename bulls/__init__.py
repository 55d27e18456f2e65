"""Bulls and Cows, Mastermind, and the information that a guess gives."""

from bulls.codes import Codes
from bulls.errors import InputError
from bulls.evaluation import evaluate
from bulls.game import BULLS_AND_COWS, MASTERMIND, Game
from bulls.history import History
from bulls.information import e, entropy
from bulls.partitions import partition
from bulls.playing import Play, Solver
from bulls.ranking import rank_guesses
from bulls.results import Tree, compare
from bulls.reviewing import review
from bulls.scoring import Score, score
from bulls.simulation import simulate
from bulls.strategies import STRATEGIES, best_guess

__all__ = [
    "BULLS_AND_COWS",
    "MASTERMIND",
    "STRATEGIES",
    "Codes",
    "Game",
    "History",
    "InputError",
    "Play",
    "Score",
    "Solver",
    "Tree",
    "best_guess",
    "compare",
    "e",
    "entropy",
    "evaluate",
    "partition",
    "rank_guesses",
    "review",
    "score",
    "simulate",
]
