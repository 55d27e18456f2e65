"""A set of homework: its description, and the sheets and key that follow from it."""

import csv
import io
import itertools
import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path

from bulls.course.exercises.kit import Number
from bulls.course.homework.problems import BY_LESSON, KINDS, Dice, Problem
from bulls.course.homework.roster import ID, MOST_STUDENTS, Student, plain_id
from bulls.text.english import listing, printable, quoted
from bulls.text.errors import InputError
from bulls.text.files import read_file, write_whole
from bulls.text.parsing import tidy
from bulls.text.progress import Progress, quietly

FORMAT, VERSION, FILE_NAME = "bulls-homework", 1, "homework.json"
MAX_BYTES = 20_000_000
_STYLE = """body { font: 12pt/1.4 serif; max-width: 44em; margin: 2em auto; padding: 0 1em; }
li { break-inside: avoid; } li::marker { content: "Q" counter(list-item) ".  "; }
section li { padding-bottom: 4em; } section + section { break-before: page; }
div { break-inside: avoid; font-size: 10pt; } @media print { body { margin: 0 auto; } }"""


@dataclass(frozen=True)
class Homework:
    seed: str
    questions: Sequence[str]  # The name of each one's kind.
    students: Sequence[Student]

    @property
    def labels(self) -> list[str]:
        return [f"Q{n}" for n in range(1, len(self.questions) + 1)]

    def form_advice(self) -> str:
        last = f" to {self.labels[-1]}" if len(self.labels) > 1 else ""
        return f"In your form, ask for the student's id, and for short answers headed Q1{last}."

    def problems(self, student: Student) -> list[Problem]:
        return [KINDS[kind](Dice(self.seed, plain_id(student.id), kind)) for kind in self.questions]

    def sheet(self, student: Student, problems: Sequence[Problem]) -> str:
        """It leaves out the seed, with which anyone could print the key."""
        lessons = [n for n, kinds in BY_LESSON.items() if kinds[0].__name__ in self.questions]
        noun = "lessons" if len(lessons) > 1 else "lesson"
        items = "".join(f"<li>{problem.prompt}</li>" for problem in problems)
        return (
            f"<p><b>{_who(student)}</b><br>Homework on {noun} "
            f"{listing(lessons)}. These numbers are yours alone, so give your id with your "
            "answers. Keep all the digits as you work, and round at the end. Two decimals are "
            "enough, unless a question asks for more."
            f"</p><ol>{items}</ol>"
        )

    def files(self, progress: Progress = quietly) -> dict[str, bytes]:
        """By their paths in the set's folder."""
        own, sheets, keys, rows = {}, [], [], []
        for done, student in enumerate(self.students):
            progress(done, len(self.students))
            problems = self.problems(student)
            sheets.append(f"<section>{self.sheet(student, problems)}</section>")
            own[f"sheets/{student.id.replace('/', '~')}.html"] = _page("Homework", sheets[-1:])
            items = "".join(f"<li><b>{answer_to(p)}</b> ({p.solution[:-1]})</li>" for p in problems)
            keys.append(f"<div><p><b>Key for {_who(student)}</b></p><ol>{items}</ol></div>")
            rows.append([student.id, *map(answer_to, problems)])
        described = {"format": FORMAT, "version": VERSION, "seed": self.seed}
        described |= {"questions": self.questions, "students": [s._asdict() for s in self.students]}
        return {
            FILE_NAME: json.dumps(described, indent=1).encode(),
            "key.csv": plain_csv([["id", *self.labels], *rows]),
            "key.html": _page("Answer key", keys),
            "all-sheets.html": _page("Homework", sheets),
            **own,
        }


def answer_to(problem: Problem) -> str:
    """In a form that no spreadsheet takes for a date."""
    if isinstance(problem, Number):
        return f"{problem.answer:.{0 if problem.tolerance > 1 else 4}f}".removesuffix(".0000")
    return str(problem.answer)


def _who(student: Student) -> str:
    return escape(f"{student.name}, id {student.id}" if student.name else f"Id {student.id}")


def _page(title: str, parts: Iterable[str]) -> bytes:
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><style>{_STYLE}</style>{''.join(parts)}</html>"
    ).encode()


def plain_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """For a program to import: ids are bare, and only text that needs it has a byte-order mark."""
    file = io.StringIO()
    inert = ([re.sub(r"^(?=\s*[-=+@])", "'", str(cell)) for cell in row] for row in rows)
    csv.writer(file).writerows(inert)
    return file.getvalue().encode("ascii" if file.getvalue().isascii() else "utf-8-sig")


def set_homework(seed: str, lessons: str | None, students: Sequence[Student]) -> Homework:
    """`lessons` is as typed, such as "3, 8, 9" or "14-17". None is all that have questions."""
    seed = seed.strip()
    if not seed or not seed.isprintable():
        raise InputError("Give a seed: any words or numbers that a student could not guess.")
    chosen = BY_LESSON if lessons is None else _read_lessons(lessons)
    return Homework(seed, [kind.__name__ for n in chosen for kind in BY_LESSON[n]], students)


def _read_lessons(text: str) -> list[int]:
    advice = f"Choose from {listing(BY_LESSON)}, as in 3,8,9."
    chosen = set()
    for word in re.findall(r"[^\s,;]+", re.sub(r"LESSONS?|AND|\s+(?=-)|(?<=-)\s+", "", tidy(text))):
        span = re.fullmatch(r"(\d\d?)(?:-(\d\d?))?", word)
        within = [n for n in BY_LESSON if span and int(span[1]) <= n <= int(span[2] or span[1])]
        if not within:
            raise InputError(f"There are no questions on lesson {quoted(word)}. {advice}")
        chosen.update(within)
    if not chosen:
        raise InputError(f"No lesson was given. {advice}")
    return sorted(chosen)


def read_homework(text: str) -> Homework:
    is_newer = False
    with suppress(ValueError, TypeError, KeyError, RecursionError):  # Damage takes many forms.
        described = json.loads(text)
        match described:
            case {"format": "bulls-homework", "version": int(version)} if version > VERSION:
                is_newer = True
            case {"format": "bulls-homework", "seed": str(seed), "questions": list(questions)}:
                students = [Student(s["id"], s["name"], s["email"]) for s in described["students"]]
                "".join([seed, *questions, *itertools.chain(*students)]).encode()  # All is text.
                ids = {plain_id(student.id) for student in students if ID.fullmatch(student.id)}
                is_newer = not KINDS.keys() >= set(questions)
                is_whole = 0 < len(ids) == len(students) and 0 < len(questions) <= len(KINDS)
                if is_whole and not is_newer:
                    return Homework(seed, questions, students)
    if is_newer:
        raise InputError("This set comes from a newer version of the course. Update this one.")
    raise InputError(
        f"That is not a set's {FILE_NAME}, or it is damaged. "
        "The same seed, lessons and roster make it again."
    )


def open_folder(folder: Path) -> Homework:
    if not (folder / FILE_NAME).is_file():
        raise InputError(
            f"{folder} has no {FILE_NAME}. Name the folder that holds the sheets' key."
        )
    return read_homework(read_file(folder / FILE_NAME, MAX_BYTES))


def write_folder(folder: Path, homework: Homework, progress: Progress = quietly) -> Homework:
    """Adds to a set that is there already: whoever has had a sheet can still be marked."""
    if (folder / FILE_NAME).exists():
        before = open_folder(folder)
        if (before.seed, before.questions) != (homework.seed, homework.questions):
            raise InputError(
                f"{folder} holds a set with another seed or other lessons. Choose a new folder."
            )
        known = {plain_id(student.id): student for student in before.students}
        for student in homework.students:  # The first spelling stays, in case zeros were lost.
            key = plain_id(student.id)
            known[key] = student._replace(id=known.get(key, student).id)
        if len(known) > MOST_STUDENTS:
            raise InputError(
                f"A set holds at most {MOST_STUDENTS:,} students. Choose a new folder."
            )
        homework = replace(homework, students=list(known.values()))
    files = homework.files(progress)
    if not (folder / FILE_NAME).exists():
        for name in files:
            if (folder / name).exists():
                raise InputError(f"{folder} already has a {printable(name)}. Choose a new folder.")
    (folder / "sheets").mkdir(parents=True, exist_ok=True)
    write_whole(folder / FILE_NAME, files.pop(FILE_NAME))  # The rest can be made again from it.
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return homework
