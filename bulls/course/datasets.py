"""A table of examples, with one column to predict."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from importlib.resources import files
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bulls.course.tables import blanks_note, is_ticked, plain, read_sheet
from bulls.text.english import count, listing, quoted
from bulls.text.errors import InputError
from bulls.theory.examples import MAX_LABELS, Column, Examples

MAX_ROWS, MAX_COLUMNS, MAX_CELLS = 200_000, 200, 4_000_000
MAX_BYTES = 40_000_000
_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "?"}
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_DECIMAL_COMMA = re.compile(r"[-+]?(\d+|\d{1,3}(\.\d{3})+),\d+")
_DOTTED_THOUSANDS = re.compile(r"[-+−]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?")
_FEW_VALUES = 10
_MOST_NAMED = 10


def weather() -> str:
    """Quinlan's 14 days, from "Induction of decision trees" (1986)."""
    return (files("bulls.data") / "weather.csv").read_text(encoding="utf-8")


def penguins() -> str:
    """The Palmer penguins. bulls/data/penguins-notice.txt has their source."""
    return (files("bulls.data") / "penguins.csv").read_text(encoding="utf-8")


def read_examples(text: str, label: str, ignore: Collection[str] = ()) -> Examples:
    """`label` is the heading of the column to predict. Those in `ignore` are not asked about."""
    if (lines := text.count("\n")) > 3 * MAX_ROWS:
        raise InputError(f"A table takes at most {MAX_ROWS:,} rows, and this has {lines:,} lines.")
    headings, columns, numbers, notes = read_sheet(text)
    _require_small(len(numbers), len(headings))
    headings[0] = headings[0] or "first column"
    if twice := [name for name, times in Counter(headings).items() if times > 1]:
        raise InputError(f"Two columns are headed {quoted(twice[0])}. Rename one.")
    target = _find(label, headings)
    left_out = {target, *(_find(name, headings) for name in ignore)}
    ticked = [name for name, cells in zip(headings, columns, strict=True) if is_ticked(cells)]
    ticked = [name for name in ticked if name == target or name not in left_out]
    table = {
        name: [cell or "no" for cell in cells] if name in ticked else cells
        for name, cells in zip(headings, columns, strict=True)
    }
    known, labels = _categories(target, table[target])
    _require_labels(known)
    if len(known.values) > _FEW_VALUES and len(_numbers(target, known.values, [])) > _FEW_VALUES:
        notes.append(
            f"Each number under {quoted(target)} is a label of its own, so a near miss counts as "
            "wrong. You may want to group them, such as low and high."
        )
    is_labelled = labels < len(known.values)
    # A row of units or totals has no label, and must not decide what a column holds.
    kept = partial(_picked, is_labelled.tolist())
    read = [
        _column(name, kept(table[name]), kept(numbers), notes)
        for name in headings
        if name not in left_out
    ]
    if not read:
        raise InputError(f"There is no column to ask about, beside {quoted(target)}.")
    asked = [column for column, _ in read]
    cells = np.array([cells for _, cells in read])
    if not is_labelled.all():
        unlabelled = np.array(numbers)[~is_labelled].tolist()
        where = f"line {_some(unlabelled)}"
        notes.append(f"Left out {count(len(unlabelled), 'row')} with no label: {where}.")
    notes = [_summary(asked, known, cells), *notes, *blanks_note(ticked), *_doubts(asked, cells)]
    return Examples(asked, cells, known, labels[is_labelled], notes)


def _picked(wanted: Sequence[bool], items: Sequence[Any]) -> list[Any]:
    return list(compress(items, wanted))


def _require_small(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise InputError(
            f"A table takes at most {MAX_ROWS:,} rows, {MAX_COLUMNS} columns and {MAX_CELLS:,} "
            f"cells. This has {count(rows, 'row')} and {count(columns, 'column')}."
        )


def _require_labels(label: Column) -> None:
    if not 2 <= len(label.values) <= MAX_LABELS:
        raise InputError(
            f"{quoted(label.name)} has {count(len(label.values), 'different value')}. A tree picks "
            f"among 2 to {MAX_LABELS} labels. To predict a measurement, first sort it into classes."
        )


def _find(heading: str, headings: Sequence[str]) -> str:
    alike = [name for name in headings if plain(name) == plain(" ".join(heading.split()))]
    if heading not in headings and len(alike) != 1:
        options = _some(list(map(quoted, headings)), "or", 30)
        raise InputError(f"No column is headed {quoted(heading)}. Try {options}.")
    return heading if heading in headings else alike[0]


def _categories(name: str, cells: Sequence[str]) -> tuple[Column, NDArray[np.int32]]:
    """Each is spelt as the table first spells it."""
    meanings = {cell: plain(cell) for cell in dict.fromkeys(cells)}
    spelt = {meaning: cell for cell, meaning in reversed(meanings.items())}
    places = {meaning: n for n, meaning in enumerate(sorted(spelt.keys() - _MISSING))}
    coded = {cell: places.get(meaning, len(places)) for cell, meaning in meanings.items()}
    column = Column(name, [spelt[meaning] for meaning in places], is_numeric=False)
    return column, np.fromiter(map(coded.__getitem__, cells), np.int32)


def _column(
    name: str, cells: Sequence[str], lines: Sequence[int], notes: list[str]
) -> tuple[Column, NDArray[np.int32]]:
    filled = [cell for cell in dict.fromkeys(cells) if cell.lower() not in _MISSING]
    numbers = _numbers(name, filled, notes)
    if len(numbers) < len(filled) or not numbers:
        if len(numbers) > max(_FEW_VALUES, 0.8 * len(filled)):
            stray = next(cell for cell in filled if cell not in numbers)
            raise InputError(
                f"Line {lines[cells.index(stray)]}: {quoted(stray)} is not a number, as nearly all "
                f"of {quoted(name)} is. Mend it, make it blank, or ignore that column."
            )
        return _categories(name, cells)
    values, places = np.unique(list(numbers.values()), return_inverse=True)
    coded = dict(zip(numbers, places.tolist(), strict=True))
    blank = len(values)
    column = Column(name, values, is_numeric=True)  # type: ignore[arg-type]
    return column, np.array([coded.get(cell, blank) for cell in cells], np.int32)


def _numbers(name: str, cells: Sequence[str], notes: list[str]) -> dict[str, float]:
    """Those of the cells that are numbers."""
    commas = [_unspaced(cell) for cell in cells if "," in cell]
    marks = {"−": "-"}
    dotted: set[str] = set()  # Where a point sets thousands apart.
    if commas and all(map(_THOUSANDS.fullmatch, commas)):
        marks[","] = ""
        notes.append(f"Read {quoted(commas[0])}, under {quoted(name)}, as having no decimal comma.")
    elif commas and all(_DECIMAL_COMMA.fullmatch(cell.replace("−", "-")) for cell in commas):
        marks[","] = "."
        dotted = set(filter(_DOTTED_THOUSANDS.fullmatch, cells))
        if whole := [cell for cell in dotted if "," not in cell]:
            notes.append(f"Read {quoted(min(whole))}, under {quoted(name)}, as a whole number.")
    spelling = str.maketrans(marks)
    numbers = {}
    for cell in cells:
        text = cell.replace(".", "") if cell in dotted else cell
        is_plain = text.isascii() and "," not in text and " " not in text
        try:
            number = float(text if is_plain else _unspaced(text).translate(spelling))
        except ValueError:
            continue
        if math.isfinite(number) and "_" not in cell:
            numbers[cell] = number
    return numbers


def _unspaced(cell: str) -> str:
    """With plain digits, and no spaces between its thousands."""
    return re.sub(r"(?<=\d) (?=\d{3}(?!\d))", "", unicodedata.normalize("NFKC", cell))


def _summary(asked: Sequence[Column], label: Column, cells: NDArray[np.int32]) -> str:
    said = f"Read {count(cells.shape[1], 'row')}, to predict {quoted(label.name)}."
    for kind, is_numeric in [("numbers", True), ("categories", False)]:
        if names := [quoted(c.name) for c in asked if c.is_numeric == is_numeric]:
            said += f" As {kind}: {_some(names)}."
    return said


def _doubts(asked: Sequence[Column], cells: NDArray[np.int32]) -> list[str]:
    notes = []
    pairs = list(zip(asked, cells, strict=True))
    if missing := sum(int((row == len(column.values)).sum()) for column, row in pairs):
        notes.append(f"Took {count(missing, 'missing cell')} as one more answer.")
    for column, row in pairs:
        if not column.is_numeric and len(column.values) > max(_FEW_VALUES, len(row) / 2):
            notes.append(
                f"{quoted(column.name)} differs in most rows, like an id. It will gain much and "
                "predict nothing, so you may want to ignore it."
            )
    return notes


def _some(items: Sequence[object], last: str = "and", most: int = _MOST_NAMED) -> str:
    more = [f"{len(items) - most:,} more"] if len(items) > most else []
    return listing([*items[:most], *more], last)
