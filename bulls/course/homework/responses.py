"""A form's CSV: finding each row's student and answers, whichever tool wrote it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from bulls.course.homework.roster import ROUNDED, Student, heading, plain_id, unwrapped
from bulls.course.homework.sets import Homework
from bulls.text.english import listing, quoted, shorten
from bulls.text.errors import InputError
from bulls.text.files import Row, read_rows

# The surest first: beside Moodle's "Response 1", its "Question 1" is the question's text.
_ANSWER_HEADINGS = [
    r"(?:response|answer) ?(\d{1,3})\b",
    r"(?:\d+ |answer (?:to |for )?)?(?:q|question|problem|frage|aufgabe|pregunta) ?#? ?(\d{1,3})\b",
    r"(\d{1,3})\b",
]
# A quiz's own marks, and cells that are answers or times rather than headings.
_NOT_ANSWERS = re.compile(r"\[(score|feedback)\]$|^q\. \d+ /\d|^\d+[-.,/: ]\d|^\d+ bull", re.I)
_NOT_AN_ID = re.compile(r"score|points|grade|group|attempt")
# A sheet is headed "Ann Lee, id 20871", and students copy that.
_ID_LABEL = re.compile(
    r"^(?:[^\d@]*, )?(?:my )?(?:student ?)?(?:(?:id|number|no|nr|#)(?![a-z])[ .:=]*)+(?:is )?", re.I
)
_TIME = re.compile(r"\d:\d\d")
_DAYS = ("%Y/%m/%d", "%d/%m/%Y", "%m/%d/%Y", "%d/%m/%y", "%m/%d/%y", "%d %B %Y")
_CLOCKS = ("%H:%M:%S", "%H:%M", "%I:%M:%S %p", "%I:%M %p")
_MONTHS = (
    "jan(?:uary|v)?|ene feb(?:ruary)?|f[eé]vr? mar(?:ch|s)?|mrz|mär apr(?:il)?|avr|abr ma[yi] "
    "june?|juin july?|juil aug(?:ust)?|août|ago sep(?:t|tember)? oct(?:ober)?|okt nov(?:ember)? "
    "d[eé]c(?:ember)?|dez|dic"
)
_MONTH = re.compile(rf"\b(?:({_MONTHS.replace(' ', ')|(')}))\b")
_DATE = re.compile(r"\d+([-/.])\d\d?\1\d\d(\d\d)?|\d{4}([-/.])\d\d?\3\d\d?|(\d+年)?\d+月\d+日")


class Note(NamedTuple):
    line: int
    id: str
    reason: str


class Responses:
    """`rows` are the earliest first. Any other line of the file is in `rejected`."""

    def __init__(self, text: str, homework: Homework) -> None:
        rows = read_rows(text)
        top, numbered = _headings(rows)
        self.titles = top.cells
        self.rejected = [
            Note(row.line, "", "It is above the headings.") for row in rows if row.line < top.line
        ]
        width = len(self.titles)
        self.rows = [Row(n, c + [""] * (width - len(c))) for n, c in rows if n > top.line]
        self._students = _by_any_name(homework.students)
        self.notes: list[Note] = []
        self._answers = self._require(numbered, len(homework.questions))
        for column in sorted({c for cs in numbered.values() for c in cs} - set(self._answers)):
            self.notes.append(Note(top.line, "", f"{quoted(self.titles[column])} is not marked."))
        if not self.rows:
            raise InputError("The file has its headings, but no responses yet.")
        self._ids = self._id_columns()
        self.rows = _in_time_order(self.rows, width)

    def answers(self, row: Row) -> list[str]:
        return [unwrapped(row.cells[column]) for column in self._answers]

    def student(self, row: Row) -> Student | None:
        """Notes how the student was found, or else why the row is rejected."""
        given = [row.cells[column] for column in self._ids if row.cells[column]]
        found = {student.id: student for student in map(self._find, given) if student}
        typed = shorten(given[0] if given else "", 80)
        why = ""
        if any(row.cells[len(self.titles) :]):
            why = "It has more cells than there are headings. Is a decimal comma outside quotes?"
        elif len(found) > 1:
            why = f"Its id and email belong to different students: {listing(found)}."
        elif ROUNDED.fullmatch(typed) and not found:
            why = "A spreadsheet has rounded its id. Use the form's own file."
        elif not found:
            why = f"The id {quoted(typed)} is not on the roster." if typed else "It has no id."
        if why:
            self.rejected.append(Note(row.line, typed, why))
            return None
        (student,) = found.values()
        if typed != student.id and "@" not in typed:
            how = "is read as" if self._find(typed) else "is not on the roster, but the email is"
            self.notes.append(Note(row.line, student.id, f"{quoted(typed)} {how} {student.id}."))
        return student

    def _find(self, cell: str) -> Student | None:
        for spelling in (cell, _ID_LABEL.sub("", cell)):  # An id may itself begin with "id".
            name = plain_id(spelling)
            student = self._students.get(name) or self._students.get(name.partition("@")[0])
            if student:
                return student
        return None

    def _hits(self, column: int) -> int:
        return len({self._find(row.cells[column]) for row in self.rows} - {None})

    def _require(self, numbered: dict[int, list[int]], size: int) -> list[int]:
        # A tool that numbers the form's questions itself counts the one that asks for the id.
        shift = 0
        if {1, size + 1} <= numbered.keys() and 2 * self._hits(numbered[1][0]) > len(self.rows):
            shift = 1
        lacking = [f"Q{n}" for n in range(1, size + 1) if n + shift not in numbered]
        if lacking:
            raise InputError(
                f"The file has no column for {listing(lacking)}. Is it the form for this set? "
                "Each answer's heading must start with its number, as in “Q1” or “Question 1”."
            )
        columns = [numbered[n + shift] for n in range(1, size + 1)]
        twice = next((found for found in columns if len(found) > 1), None)
        if twice:
            both = listing(quoted(self.titles[column]) for column in twice)
            raise InputError(f"The columns {both} are for the same question. Rename or remove one.")
        return [found[0] for found in columns]

    def _id_columns(self) -> list[int]:
        """They are known by what they hold: the best column of ids, and then any of emails."""
        first = self.rows[0].cells
        titles = list(map(heading, self.titles))
        # Microsoft Forms numbers its rows under "ID", before the times of start and finish.
        is_counted = titles[0] == "id" and (
            titles[1:2] == ["start time"] or sum(bool(_TIME.search(c)) for c in first[1:3]) == 2
        )
        start = 1 if is_counted else 0
        hits = {
            column: self._hits(column)
            for column, title in enumerate(titles)
            if column >= start and column not in self._answers
            if not _NOT_AN_ID.fullmatch(title.removeprefix("total ").partition(" ")[0])
        }
        most = max(hits.values(), default=0)
        if not most:
            raise InputError("No column holds an id or an email from this set's roster.")
        useful = sorted((c for c in hits if hits[c]), key=lambda column: -hits[column])
        emails = [c for c in useful if 2 * sum("@" in r.cells[c] for r in self.rows) > hits[c]]
        return [c for c in useful if c not in emails and 2 * hits[c] >= most][:1] + emails[:1]


def _headings(rows: Sequence[Row]) -> tuple[Row, dict[int, list[int]]]:
    """The row of headings, and the columns that bear each question's number."""

    def numbered(row: Row, pattern: str) -> dict[int, list[int]]:
        found: dict[int, list[int]] = {}
        for column, title in enumerate(row.cells):
            match = re.match(pattern, heading(title))
            if match and not _NOT_ANSWERS.search(title):
                found.setdefault(int(match[1]), []).append(column)
        return found if 1 in found else {}

    # Only titles can be above the headings, and they fill fewer cells.
    filled = [sum(map(bool, row.cells)) for row in rows[:20]]
    fullest = [rows[n] for n, cells in enumerate(filled) if cells > max(filled[:n], default=0)]
    for pattern in _ANSWER_HEADINGS:
        top = max(fullest, key=lambda row: len(numbered(row, pattern)), default=None)
        found = numbered(top, pattern) if top else {}
        if top and found:
            return top, found
    return Row(0, []), {}


def _by_any_name(students: Sequence[Student]) -> dict[str, Student | None]:
    names: dict[str, Student | None] = {}
    for student in students:
        if email := plain_id(student.email):
            names[email] = None if email in names else student  # A shared one names nobody.
    return names | {plain_id(student.id): student for student in students}


def _in_time_order(rows: list[Row], width: int) -> list[Row]:
    """By the first column of times, if it has just one reading. Otherwise, as in the file."""
    column = next((n for n in range(width) if _TIME.search(rows[0].cells[n])), 0)
    stamps = [re.sub(r"(?<=\d)[-.](?=\d+[-., T])", "/", row.cells[column]) for row in rows]
    stamps = [re.sub(r"(?<=\d)T|,? +", " ", stamp) for stamp in stamps]
    stamps = [re.sub(r"(\.\d+)?Z$| (?![AP]M)[A-Z]{3,4}\S*$", "", stamp) for stamp in stamps]
    orders = set()
    for form in (f"{day} {clock}" for day in _DAYS for clock in _CLOCKS):
        with suppress(ValueError):
            times = [datetime.strptime(stamp, form) for stamp in stamps]
            orders.add(tuple(sorted(range(len(rows)), key=times.__getitem__)))
    return [rows[n] for n in orders.pop()] if len(orders) == 1 else rows


def date_parts(cell: str) -> list[int] | None:
    """If a spreadsheet has made a date of an answer, the two numbers that it was made from."""
    text = re.sub(r"[ t]\d\d?:\d\d.*", "", cell.lower())
    if re.fullmatch(r"4[4-9]\d{3}", text):  # A date shown as a count of days. No answer is near.
        day = date(1899, 12, 30) + timedelta(int(text))
        return [day.month, day.day]
    numbered, months = _MONTH.subn(lambda month: str(month.lastindex), text)
    if _DATE.fullmatch(text) or (
        months == 1 and re.fullmatch(r"(\d+[-/., ]*){2,3}", numbered[:20])
    ):
        parts = [int(part) for part in re.findall(r"(?<!\d)\d\d?(?!\d)", numbered)]
        return parts[:2] if len(parts) > 1 else None
    return None
