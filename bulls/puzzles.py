"""The word game, and puzzles from a table."""

from bulls.course.puzzles import five_letter_words, read_table, word_game

__all__ = ["five_letter_words", "read_table", "word_game"]
