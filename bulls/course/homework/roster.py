"""The registry's list of a class, and its ids as people and spreadsheets spell them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bulls.text.english import count, listing, quoted
from bulls.text.errors import InputError
from bulls.text.files import Row, read_rows
from bulls.text.parsing import tidy

MOST_STUDENTS = 10_000
ID = re.compile(r"[^\W_][\w.@+/' -]{0,79}")  # It names a file, and never starts a formula.
ROUNDED = re.compile(r"\d[.,]\d+E\+\d+", re.I)
# The surest first. A bare "id" may be no more than the number of the row in some database.
_ID_HEADINGS = [
    r"(student|sis user|candidate|registration|roll) ?(id|number|num|no|nr|#)",
    r"id number|matri[ck].*",
    r"s?id|identifier",
    r"(?!course|module|section|class|group)\w+ id|user ?(id|name)|login",
    r"e ?mail( address)?",
]
_NAME_HEADING = re.compile(r"(?!user|course|module|group).*(name|nom|nombre|apellido)s?|student")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Student(NamedTuple):
    id: str
    name: str = ""
    email: str = ""


def unwrapped(cell: str) -> str:
    """Without the marks that tell a spreadsheet to leave a cell alone."""
    return re.sub(r"""^(?:="(.*)"|'(.*))$""", r"\1\2", cell)


def written_id(cell: str) -> str:
    """Without what a spreadsheet adds to a number: 1234.0 and 1,234 are both 1234."""
    cell = re.sub(r"^([\d,. ]+)[.,]00?$", r"\1", unwrapped(cell))
    return re.sub(r"\D", "", cell) if re.fullmatch(r"\d\d?\d?([,. ]\d{3})+", cell) else cell


def plain_id(cell: str) -> str:
    """What all the spellings of an id have in common. Sheets are drawn from it."""
    return re.sub(r"^0+(?=.)", "", tidy(written_id(cell)).replace(" ", ""))


def heading(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+|#", cell.lower()))


def read_roster(text: str) -> tuple[list[Student], list[str]]:
    """The students, and notes that say how the file was read."""
    rows = read_rows(text)
    if not rows:
        raise InputError("The roster is empty. It needs a row for each student, with an id.")
    width = max(len(row.cells) for row in rows[:100])
    rows = [Row(line, cells + [""] * (width - len(cells))) for line, cells in rows]
    start, column = _find_ids(rows)
    titles = rows[start - 1].cells if start else [""] * width
    names = [n for n, title in enumerate(titles) if _NAME_HEADING.fullmatch(heading(title))]
    notes = [f"The ids are from column {quoted(titles[column] or column + 1)}."]
    notes += [
        f"Line {row.line} is left out: it is above the headings." for row in rows[:start][:-1]
    ]
    found: dict[str, tuple[int, Student]] = {}
    for line, cells in rows[start:]:
        others = [n for n in names or range(width) if n != column]
        name = " ".join(cells[n] for n in others if names or not re.search(r"[\d@]", cells[n]))
        email = next((cell for cell in cells if re.fullmatch(r"\w\S*@\S+", cell)), "")
        student = Student(written_id(cells[column]), _CONTROL.sub("", name).strip(), email)
        if ROUNDED.fullmatch(student.id):
            raise InputError(
                f"A spreadsheet has rounded the id on line {line} to {student.id}. "
                "Use the registry's own file."
            )
        if not ID.fullmatch(student.id) or cells == titles:
            why = f"{quoted(student.id)} is not an id" if student.id else "it has no id"
            notes.append(f"Line {line}, {quoted(student.name)}, is left out: {why}.")
            continue
        first, same = found.setdefault(plain_id(student.id), (line, student))
        if (same.name or same.id) != (student.name or student.id):
            raise InputError(
                f"Lines {first} and {line} have the ids {same.id} and {student.id}, which a form "
                "cannot tell apart. Give each student an id of their own."
            )
        if first != line:
            notes.append(f"Line {line} is left out: it repeats line {first}.")
    if not 1 <= len(found) <= MOST_STUDENTS:
        have = count(len(found), "student")
        raise InputError(f"The roster has {have}. It must have from 1 to {MOST_STUDENTS:,}.")
    students = [student for _, student in found.values()]
    # A file does not say how it spells accents, so a wrong guess must be seen.
    oddest = max((s.name for s in students), key=lambda name: len(name.encode()) - len(name))
    if not oddest.isascii():
        notes.append(f"Check the name {quoted(oddest)}. If it is garbled, save as “CSV UTF-8”.")
    return students, notes


def _find_ids(rows: Sequence[Row]) -> tuple[int, int]:
    """The place of the first student's row, and the column of ids."""
    for pattern in _ID_HEADINGS:
        for start, (_, titles) in enumerate(rows[:20], 1):
            for column, title in enumerate(titles):
                is_named = re.fullmatch(pattern, heading(title)) and not re.search(r"\d", title)
                if is_named and any(row.cells[column] for row in rows[start:] or rows):
                    return start, column
    # With no heading that we know, the ids are the one column of different cells with digits.
    start = 0 if re.search(r"\d", "".join(rows[0].cells)) else 1
    columns = zip(*(row.cells for row in rows[start:]), strict=False)
    fitting = [
        n
        for n, cells in enumerate(columns)
        if len(set(cells)) > 0.9 * len(cells)
        and all(re.fullmatch(r"[^@]*\d[^@]*", cell) for cell in cells)
    ]
    if len(fitting) != 1:
        raise InputError(
            f"The roster starts with {listing(map(quoted, rows[0].cells[:6]))}, and it is not "
            "clear which column holds the students' ids. Give that one the heading “id”."
        )
    return start, fitting[0]
