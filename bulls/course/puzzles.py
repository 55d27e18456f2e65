"""Puzzles beyond Bulls and Cows: the odd coin, the word game, and a table of answers."""

import itertools
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bulls.core.puzzle import Puzzle
from bulls.text.english import count, listing, quoted
from bulls.text.errors import InputError
from bulls.text.files import Row, read_rows
from bulls.text.numbering import Numbering, require_few_pairs

__all__ = ["five_letter_words", "read_table", "word_game"]

MAX_FILE_BYTES = 20_000_000
MAX_LETTERS = 10  # 3 ** 10 replies are within a puzzle's limit.
COLOURS = ".YG"  # Not in the word, in another place, in the right place.
TILTS = ("left sinks", "level", "right sinks")

Fault = tuple[int, str]  # The odd coin, and "heavy" or "light".
Weighing = tuple[tuple[int, ...], tuple[int, ...]]  # The coins in the left pan and in the right.


class Reading(NamedTuple):
    puzzle: Puzzle
    notes: list[str]  # What was left out or assumed.


def coin_game(coins: int, weighings: Iterable[Weighing] = ()) -> Puzzle:
    """One coin is heavy or light. The guesses are these weighings, and all of one against one.

    Twelve coins have 36,894 weighings, which take too long to tabulate for each move.
    """
    numbers = range(1, coins + 1)
    singles = (((left,), (right,)) for left, right in itertools.combinations(numbers, 2))
    faults = itertools.product(numbers, ("heavy", "light"))
    return Puzzle(faults, dict.fromkeys([*weighings, *singles]), _tilt)


def _tilt(weighing: Weighing, fault: Fault) -> str:
    left, right = weighing
    coin, weight = fault
    left_sinks, level, right_sinks = TILTS
    if coin in left:
        return left_sinks if weight == "heavy" else right_sinks
    if coin in right:
        return right_sinks if weight == "heavy" else left_sinks
    return level


def distinct_weighings(coins: int, faults: Iterable[Fault]) -> Iterator[Weighing]:
    """One weighing of each kind. Coins under the same suspicion can stand in for each other."""
    suspected = set(faults)
    alike: dict[tuple[bool, bool], list[int]] = {}
    for coin in range(1, coins + 1):
        suspicion = (coin, "heavy") in suspected, (coin, "light") in suspected
        alike.setdefault(suspicion, []).append(coin)
    shares = [
        [
            (group[:cut], group[cut:end])
            for end in range(len(group) + 1)
            for cut in range(end, -1, -1)
        ]
        for group in alike.values()
    ]
    for share in itertools.product(*shares):
        left, right = (sorted(itertools.chain(*pan)) for pan in zip(*share, strict=True))
        if len(left) == len(right) > 0 and left < right:
            yield tuple(left), tuple(right)


def five_letter_words() -> list[str]:
    """Common English words, from SCOWL. bulls/data/words-notice.txt has their source."""
    return (files("bulls.data") / "words.txt").read_text(encoding="utf-8").split()


def word_game(words: Sequence[str]) -> Puzzle:
    """Each word is a secret and a guess. The reply has a colour for each letter, as in 'G..Y.'."""
    require_few_pairs(len(words), len(words))
    puzzle = Puzzle(words, words, _colour_table(words), must_play=True)
    digits = (np.base_repr(number, 3).zfill(len(words[0])) for number in puzzle.replies)
    names = str.maketrans("012", COLOURS)
    puzzle.replies = Numbering("reply", (number.translate(names) for number in digits))
    return puzzle


def _colour_table(words: Sequence[str]) -> NDArray[np.uint16]:
    """Each reply as a number in base 3. Python calls would take half a minute for 3,500 words."""
    letters = np.array([list(map(ord, word)) for word in words]).T
    letters = np.ascontiguousarray(letters, np.min_scalar_type(letters.max()))
    table = np.zeros((len(words), len(words)), np.uint16)
    for top in range(0, len(words), 64):
        guesses, block = letters[:, top : top + 64, None], table[top : top + 64]
        missed = guesses != letters[:, None]
        for place, letter in enumerate(guesses):
            # A letter is yellow while the secret has a copy of it that is neither green nor taken.
            spare = (missed & (letters[:, None] == letter)).sum(axis=0, dtype=np.uint8)
            taken = (missed[:place] & (guesses[:place] == letter)).sum(axis=0, dtype=np.uint8)
            block *= 3
            block += (missed[place] & (spare > taken)) + np.uint8(2) * ~missed[place]
    return table


def read_words(text: str) -> Reading:
    """One word a line, in either case."""
    lines: dict[str, list[int]] = {}
    for line, cells in read_rows(text):
        word = " ".join(filter(None, cells)).lower()
        if not word.isalpha():
            raise InputError(f"Line {line}: {quoted(word)} is not one word of letters alone.")
        lines.setdefault(word, []).append(line)
    if not lines:
        raise InputError("There is nothing to read. Give one word a line.")
    length = Counter(map(len, lines)).most_common(1)[0][0]
    if length > MAX_LETTERS:
        raise InputError(f"Words may have up to {MAX_LETTERS} letters, and these have {length}.")
    for word, (line, *_) in lines.items():
        if len(word) != length:
            raise InputError(
                f"Line {line}: {quoted(word)} has {count(len(word), 'letter')}, and most of the "
                f"words have {length}. All must have the same number."
            )
    again = sorted(line for found in lines.values() for line in found[1:])
    notes = (
        [f"Left out {count(len(again), 'repeated word')}: line {listing(again)}."] if again else []
    )
    return Reading(word_game(list(lines)), notes)


def read_table(text: str) -> Reading:
    """A row for each secret, named in the first column, and a column for each question."""
    rows = read_rows(text)
    titles = list(itertools.takewhile(lambda row: not any(row.cells[1:]), rows))
    rows = rows[len(titles) :]
    if len(rows) < 2:
        raise InputError(
            "A table needs a row of questions, and then a row for each secret: its name, and its "
            "answer to each question."
        )
    cells = itertools.zip_longest(*(row.cells for row in rows), fillvalue="")
    names, *columns = [column for column in cells if any(column)]
    require_few_pairs(len(columns), len(names) - 1)
    _require_filled(rows[1:], names[1:], "has no name in the first column")
    for question, *answers in columns:
        if not question:
            line = next(row.line for row, answer in zip(rows[1:], answers, strict=True) if answer)
            raise InputError(f"Line {line} has an answer with no question above it.")
        _require_filled(rows[1:], answers, f"has no answer to {quoted(question)}")
    replies = [list(map(_plain, column[1:])) for column in columns]
    puzzle = Puzzle(names[1:], [column[0] for column in columns], replies)
    return Reading(puzzle, [f"Took line {line} for a title." for line, _ in titles])


def spellings(text: str) -> dict[str, str]:
    """For each answer that `read_table` gives, how the table first spells it."""
    cells = [cell for row in read_rows(text)[1:] for cell in row.cells[1:]]
    return {_plain(cell): cell for cell in reversed(cells)}


def _plain(answer: str) -> str:
    """Yes and yes are one answer, and so are 30, 30.0 and ３０."""
    return re.sub(r"^(\d+)[.,]00?$", r"\1", unicodedata.normalize("NFKC", answer).casefold())


def _require_filled(rows: list[Row], cells: Sequence[str], fault: str) -> None:
    for row, cell in zip(rows, cells, strict=True):
        if not cell:
            raise InputError(f"Line {row.line} {fault}.")
