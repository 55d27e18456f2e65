"""Marking a form's responses: under every reading of the file, which must all agree."""

import math
from collections import defaultdict

from bulls.course.homework import checks
from bulls.course.homework.answers import is_blank
from bulls.course.homework.columns import Choices
from bulls.course.homework.judging import Answer, Script, judge
from bulls.course.homework.kinds.dice import Problem
from bulls.course.homework.marks import Marks
from bulls.course.homework.responses import Note, Reading, Responses
from bulls.course.homework.sets import Homework
from bulls.course.homework.students import Student, unwrapped
from bulls.text.english import count
from bulls.text.errors import InputError
from bulls.text.progress import Progress, quietly


def mark(
    homework: Homework, text: str, progress: Progress = quietly, choices: Choices | None = None
) -> Marks:
    """A student's last submission in time counts, unless it is empty."""
    responses = Responses(text, homework, choices or Choices())
    marker = _Marker(homework, responses, progress)
    marks = marker.mark(responses.first)
    for reading, doubt in responses.rivals():
        if _scores(marker.mark(reading)) != _scores(marks):
            raise InputError(doubt)
    ids, time, _, answers = responses.first
    titles = responses.grid.titles
    marks.reading = responses.summary()
    marks.columns = {
        "id": titles[ids[0]],
        "time": None if time is None else titles[time],
        "answers": [titles[place] for place in answers],
    }
    _look_over(marks, responses)
    marks.rejected = sorted(marks.rejected + responses.rejected)
    marks.notes = sorted(responses.notes + marks.notes, key=lambda note: note.line)
    return marks


def _scores(marks: Marks) -> list[dict[Student, int]]:
    return [{who: each.score for who, each in sent.items()} for sent in (marks.scripts, marks.late)]


class _Marker:
    """It judges an answer once, however many readings have it."""

    def __init__(self, homework: Homework, responses: Responses, progress: Progress) -> None:
        self._homework = homework
        self._responses = responses
        self._progress = progress
        self._judged: dict[tuple[str, int, str], Answer] = {}
        self._problems: dict[Student, list[Problem]] = {}
        for done, student in enumerate(homework.students):
            progress(done, 2 * len(homework.students))
            self._problems[student] = homework.problems(student)

    def mark(self, reading: Reading) -> Marks:
        marks = Marks(self._homework, self._problems)
        rows, due = self._responses.grid.rows, reading.clock.due
        sent: dict[Student, list[tuple[float, Script]]] = defaultdict(list)
        for done, (row, time) in enumerate(zip(rows, reading.clock.times, strict=True)):
            self._progress(len(rows) + done, 2 * len(rows))
            student, note = self._responses.student(row, reading.ids)
            if note:
                (marks.notes if student else marks.rejected).append(note)
            if not student:
                continue
            script = self._script(student, row.line, [row.cells[n] for n in reading.answers])
            if all(map(is_blank, script.typed)):
                marks.rejected.append(Note(row.line, student.id, "It has no answers."))
            elif time is None and due is not None:
                why = f"It has no time, so it may be late. It would score {script.score}."
                marks.rejected.append(Note(row.line, student.id, why))
            else:
                if time is None and reading.time is not None:
                    marks.notes.append(Note(row.line, student.id, "It has no time. Was it sent?"))
                sent[student].append((-math.inf if time is None else time, script))
        for student in filter(sent.__contains__, self._homework.students):
            _choose(marks, student, sent[student], math.inf if due is None else due)
        return marks

    def _script(self, student: Student, line: int, cells: list[str]) -> Script:
        typed = list(map(unwrapped, cells))
        answers = []
        for n, (problem, text) in enumerate(zip(self._problems[student], typed, strict=True)):
            if (key := (student.id, n, text)) not in self._judged:
                self._judged[key] = judge(problem, text)
            answers.append(self._judged[key])
        return Script(line, typed, answers)


def _choose(marks: Marks, student: Student, sent: list[tuple[float, Script]], due: float) -> None:
    sent = sorted(sent, key=lambda each: each[0])
    in_time = [script for time, script in sent if time <= due]
    late = [script for time, script in sent if time > due]
    if in_time:
        last = marks.scripts[student] = in_time.pop()
        instead = f"line {last.line} counts, and scores {last.score}"
    else:
        last = marks.late[student] = late.pop()
        instead = f"line {last.line} is later still"
    for why, others in [("Submitted more than once", in_time), ("It is late", late)]:
        for other in others:
            reason = f"{why}. This scores {other.score}, but {instead}."
            marks.rejected.append(Note(other.line, student.id, reason))


def _look_over(marks: Marks, responses: Responses) -> None:
    """Adds what is worth a look in each script, and in the whole."""
    labels = marks.homework.labels
    ids, _, _, places = responses.first
    cells = dict(responses.grid.rows)
    sheets = checks.Sheets(marks.problems)
    copied = 0
    for student, script in marks.scripts.items():
        problems = marks.problems[student]
        answers = zip(labels, script.answers, strict=True)
        reasons = [f"{label}: {answer.note}" for label, answer in answers if answer.note]
        if script.score < len(labels):
            reasons.append(checks.split_decimal(cells[script.line], places, problems, script.score))
        reasons.append(fit := sheets.fitted_by(script, problems))
        copied += bool(fit)
        marks.notes += [Note(script.line, student.id, reason) for reason in reasons if reason]
    whose = {row.line: responses.student(row, ids)[0] for row in responses.grid.rows}
    for line, student, other in checks.others_names(responses.grid, whose, marks.homework.students):
        why = f"Its id is {student.id}, but its name is that of {other.id}. Was the id mistyped?"
        marks.notes.append(Note(line, student.id, why))
    if copied:
        marks.warnings.append(
            f"The answers of {count(copied, 'student')} fit another student's sheet. "
            "Check the column of ids."
        )
    marks.warnings += checks.class_warnings(list(marks.scripts.values()), labels)
