"""A page for each student, which holds their own questions and answers and nobody else's."""

from html import escape
from pathlib import Path

from bulls.course.homework import pages
from bulls.course.homework.judging import Answer
from bulls.course.homework.kinds.dice import Problem
from bulls.course.homework.marks import Marks
from bulls.course.homework.students import Student
from bulls.text.english import printable, shorten
from bulls.text.errors import InputError
from bulls.text.files import write_whole
from bulls.text.progress import Progress, quietly

_TITLE = "Homework feedback"
_VERDICTS = {
    "right": "✓ Right.",
    "wrong": "✗ Not right.",
    "blank": "✗ No answer.",
    "unreadable": "✗ That could not be read as an answer.",
}


def feedback_pages(marks: Marks, progress: Progress = quietly) -> dict[str, bytes]:
    """By file name, for everyone on the roster."""
    found = {}
    for done, student in enumerate(marks.homework.students):
        progress(done, len(marks.homework.students))
        found[student.file_name] = pages.page(_TITLE, [_feedback(marks, student)])
    return found


def _feedback(marks: Marks, student: Student) -> str:
    problems = marks.problems[student]
    script = marks.scripts.get(student) or marks.late.get(student)
    if not script:
        result = "No answers of yours were found. If you sent some, tell your lecturer."
        return f"<p><b>{pages.who(student)}</b><br>{result}</p>"
    score = f"<b>{script.score} out of {len(problems)}</b>"
    if student in marks.late:
        result = f"Your answers came after the deadline. They would have earned {score}."
    else:
        result = f"Your mark is {score}."
    items = "".join(map(_item, problems, script.typed, script.answers))
    return f"<p><b>{pages.who(student)}</b><br>{result}</p><ol>{items}</ol>"


def _item(problem: Problem, typed: str, answer: Answer) -> str:
    wrote = f"You wrote “{escape(shorten(typed, 200))}”. " if answer.outcome != "blank" else ""
    return (
        f"<li><p>{problem.prompt}</p>"
        f"<p>{wrote}<b>{_VERDICTS[answer.outcome]}</b> {escape(answer.slip)}</p>"
        f"<p>The answer is <b>{pages.answer_to(problem)}</b>. {problem.solution}</p></li>"
    )


def write_feedback(folder: Path, written: dict[str, bytes]) -> None:
    """Only earlier feedback may be replaced. The sheets have the same names."""
    for file in (folder / name for name in written):
        if file.exists() and f"<title>{_TITLE}<".encode() not in file.read_bytes():
            raise InputError(f"{printable(str(file))} would be lost. Choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in written.items():
        write_whole(folder / name, content, outlasts_power_cut=False)
