"""Block codes, typical sets, models of text, and the coders that use them."""

from bulls.course.samples import prose
from bulls.theory.coders import pack, unpack
from bulls.theory.compression import binary_name, block_bits, compress, restore, smallest_set
from bulls.theory.dictionaries import clues
from bulls.theory.letters import LetterModel, letters_of

__all__ = [
    "LetterModel",
    "binary_name",
    "block_bits",
    "clues",
    "compress",
    "letters_of",
    "pack",
    "prose",
    "restore",
    "smallest_set",
    "unpack",
]
