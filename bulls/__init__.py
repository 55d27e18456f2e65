"""Bulls and Cows, Mastermind, and the information that a guess gives."""

from bulls.beliefs import Belief
from bulls.channels import Channel
from bulls.codes import Codes
from bulls.errors import InputError
from bulls.evaluation import evaluate
from bulls.game import BULLS_AND_COWS, MASTERMIND, Game
from bulls.history import History
from bulls.information import (
    conditional_entropy,
    cross_entropy,
    divergence,
    e,
    entropy,
    joint_entropy,
    mutual_information,
)
from bulls.noise import NoisySolver
from bulls.partitions import partition
from bulls.perfect import optimal_tree
from bulls.playing import Play, Solver
from bulls.ranking import rank_guesses
from bulls.replies import joint_sizes
from bulls.results import Tree, compare
from bulls.reviewing import review
from bulls.scoring import Score, score
from bulls.simulation import simulate
from bulls.strategies import best_guess
from bulls.treefile import load_tree, save_tree

__all__ = [
    "BULLS_AND_COWS",
    "MASTERMIND",
    "Belief",
    "Channel",
    "Codes",
    "Game",
    "History",
    "InputError",
    "NoisySolver",
    "Play",
    "Score",
    "Solver",
    "Tree",
    "best_guess",
    "compare",
    "conditional_entropy",
    "cross_entropy",
    "divergence",
    "e",
    "entropy",
    "evaluate",
    "joint_entropy",
    "joint_sizes",
    "load_tree",
    "mutual_information",
    "optimal_tree",
    "partition",
    "rank_guesses",
    "review",
    "save_tree",
    "score",
    "simulate",
]
