"""Marking a form's responses with the lessons' own checkers."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from bulls.course.exercises.kit import READ_AS_EXACT, Scoring
from bulls.course.homework.problems import Problem
from bulls.course.homework.responses import Note, Responses, date_parts
from bulls.course.homework.roster import Student
from bulls.course.homework.sets import Homework, plain_csv
from bulls.text.english import count, printable, quoted
from bulls.text.errors import InputError
from bulls.text.progress import Progress, quietly
from bulls.text.table import Table

OUTCOMES = ("right", "wrong", "blank", "unreadable")


class Answer(NamedTuple):
    outcome: str
    slip: str = ""  # What probably went wrong, if the checker knows.
    note: str = ""  # Why the lecturer should look at it.


class Script(NamedTuple):
    """One submission."""

    line: int
    answers: list[Answer]

    @property
    def score(self) -> int:
        return sum(answer.outcome == "right" for answer in self.answers)

    @property
    def is_blank(self) -> bool:
        return all(answer.outcome == "blank" for answer in self.answers)


class Question(NamedTuple):
    question: str
    title: str
    outcomes: dict[str, int]
    slips: dict[str, int]  # The commonest first.


def judge(problem: Problem, typed: str) -> Answer:
    if not typed.strip("-–— "):  # Moodle writes a dash for no answer.
        return Answer("blank", note="It is blank.")
    if parts := date_parts(typed):
        forms = ["{} {}"] if isinstance(problem, Scoring) else ["{}/{}", "{}.{}", "{}.{:02}"]
        cause = f"A spreadsheet seems to have made a date of it: {quoted(typed)}."
        for reading in (form.format(*pair) for form in forms for pair in (parts, parts[::-1])):
            if "/0" not in reading and problem.check(reading).right:
                return Answer("right", note=f"{cause} It is read as {reading}, which is right.")
        return Answer("unreadable", note=f"{cause} Look up what was typed in the form.")
    try:
        right, message = problem.check(typed)
    except InputError as fault:
        return Answer("unreadable", note=str(fault))
    message, _, exact = message.partition(READ_AS_EXACT)
    note = f"{quoted(typed)} is a bound. It is marked as exactly {exact}" if exact else ""
    if right:
        return Answer("right", note=note)
    return Answer("wrong", re.sub("^Not that one.*", "", message), note)


@dataclass(frozen=True)
class Marks:
    homework: Homework
    scripts: dict[Student, Script]  # The one that counts for each, in the roster's order.
    rejected: list[Note]  # Lines that were not used.
    notes: list[Note]  # What is worth a look in those that were.

    @property
    def missing(self) -> list[Student]:
        return [student for student in self.homework.students if student not in self.scripts]

    def questions(self) -> list[Question]:
        problems = self.homework.problems(self.homework.students[0])
        found = []
        for n, label in enumerate(self.homework.labels):
            answers = [script.answers[n] for script in self.scripts.values()]
            outcomes = {kind: sum(a.outcome == kind for a in answers) for kind in OUTCOMES}
            slips = Counter(answer.slip for answer in answers if answer.slip)
            found.append(Question(label, problems[n].title, outcomes, dict(slips.most_common())))
        return found

    def verdict(self) -> str:
        size, out_of = len(self.scripts), len(self.homework.questions)
        mean = sum(script.score for script in self.scripts.values()) / max(size, 1)
        verdict = (
            f"{count(size, 'student')} marked, {len(self.missing):,} missing, and "
            f"{count(len(self.rejected), 'line')} not used."
        )
        if size:
            verdict += f" The mean is {mean:.2f} out of {out_of}."
        if size and mean < out_of / 10:
            verdict += " Is this the set that the class was given?"
        return verdict

    def table(self) -> Table:
        return Table(
            f"Marks out of {len(self.homework.questions)}",
            {"id": "", "name": "", "score": "d"},
            [(s.id, printable(s.name), script.score) for s, script in self.scripts.items()],
        )

    def reports(self) -> dict[str, Table]:
        """By name. A table may have no rows."""
        questions = self.questions()
        notes = {"line": "d", "id": "", "reason": ""}
        return {
            "questions": Table(
                "Each question",
                {"question": "", "on": ""} | dict.fromkeys(OUTCOMES, "d"),
                [(q.question, q.title, *q.outcomes.values()) for q in questions],
            ),
            "slips": Table(
                "The commonest slips",
                {"question": "", "students": "d", "what to tell them": ""},
                [(q.question, q.slips[s], s) for q in questions for s in list(q.slips)[:3]],
            ),
            "missing": Table(
                "Students with no mark",
                {"id": "", "name": ""},
                [(student.id, printable(student.name)) for student in self.missing],
            ),
            "rejected": Table("Lines that were not used", notes, self.rejected),
            "notes": Table("Worth a look", notes, self.notes),
        }

    def gradebook(self) -> bytes:
        """A missing student's score is empty, so that importing it does not record a zero."""
        labels = self.homework.labels
        rows: list[list[object]] = [["id", "name", "email", "score", "out_of", *labels]]
        for student in self.homework.students:
            if script := self.scripts.get(student):
                each = (int(answer.outcome == "right") for answer in script.answers)
                rows.append([*student, script.score, len(labels), *each])
            else:
                rows.append([*student, "", len(labels), *[""] * len(labels)])
        return plain_csv(rows)


def mark(homework: Homework, text: str, progress: Progress = quietly) -> Marks:
    """A student's last submission counts, unless it is empty."""
    responses = Responses(text, homework)
    sent: dict[Student, list[Script]] = {}
    for done, row in enumerate(responses.rows):
        progress(done, len(responses.rows))
        if student := responses.student(row):
            answers = list(map(judge, homework.problems(student), responses.answers(row)))
            sent.setdefault(student, []).append(Script(row.line, answers))
    scripts = {}
    rejected = responses.rejected
    notes = responses.notes
    for student in filter(sent.__contains__, homework.students):
        *others, last = sorted(sent[student], key=lambda script: not script.is_blank)
        scripts[student] = last
        for other in others:
            why = f"Submitted more than once. This scores {other.score}, but line {last.line}"
            rejected.append(Note(other.line, student.id, f"{why} counts, and scores {last.score}."))
        for label, answer in zip(homework.labels, last.answers, strict=True):
            if answer.note:
                notes.append(Note(last.line, student.id, f"{label}: {answer.note}"))
    return Marks(homework, scripts, sorted(rejected), sorted(notes, key=lambda note: note.line))
