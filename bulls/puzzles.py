"""The word game, and puzzles from a table."""

from bulls.course.tables import read_table
from bulls.course.wordlists import five_letter_words
from bulls.theory.words import word_game

__all__ = ["five_letter_words", "read_table", "word_game"]
