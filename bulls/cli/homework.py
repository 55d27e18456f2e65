"""`bulls worksheets`, `bulls mark` and `bulls progress`."""

import json
import sys
from collections.abc import Iterable
from contextlib import redirect_stdout
from pathlib import Path

import click

from bulls.cli.serve import OWN_FOLDER
from bulls.cli.shared import json_option, progress_bar
from bulls.text.english import count
from bulls.text.errors import InputError
from bulls.text.files import read_bytes, read_file, write_whole
from bulls.text.table import Table

_FILE = click.Path(dir_okay=False, path_type=Path)
_FOLDER = click.Path(file_okay=False, path_type=Path)
_folder_argument = click.argument("folder", metavar="DIR", type=_FOLDER)


@click.command()
@_folder_argument
@click.option("--seed", required=True, help="Any words that a student could not guess.")
@click.option("--roster", required=True, type=_FILE, help="A CSV with each student's id and name.")
@click.option("--lessons", help="Such as 3,8,9. Default: all twenty questions, or only --kinds.")
@click.option(
    "--kinds", default="", metavar="NAME,…", help="More questions, by their kinds' names."
)
@click.option(
    "--from",
    "own",
    type=OWN_FOLDER,
    help="A folder whose questions.py has kinds of your own. Without --kinds, all are asked.",
)
@click.option("--id-column", default="", metavar="H", help="The roster's column of ids.")
@json_option
def worksheets(
    folder: Path,
    seed: str,
    roster: Path,
    lessons: str | None,
    kinds: str,
    own: Path | None,
    id_column: str,
    as_json: bool,
) -> None:
    """Write a sheet of homework for each student, and the key.

    Hand out what is in DIR/sheets, or print DIR/all-sheets.html. Keep the rest to yourself.
    """
    from bulls.course.homework import sets
    from bulls.course.homework.own import FILE_NAME, kinds_in
    from bulls.course.homework.roster import read_roster

    students, notes = read_roster(read_file(roster, sets.MAX_BYTES), id_column)
    if own and not kinds_in(own):
        raise InputError(f"{own} has no {FILE_NAME} with a function that takes “dice”.")
    if own and not kinds:
        kinds = ",".join(kinds_in(own))
    with progress_bar() as report, redirect_stdout(sys.stderr):  # A lecturer's kind may print.
        homework = sets.set_homework(seed, lessons, students, kinds, own)
        homework = sets.write_folder(folder, homework, report)
    if kept := len(homework.students) - len(students):
        notes.append(f"The set keeps {count(kept, 'earlier student')} whom this roster lacks.")
    if as_json:
        ids = [student.id for student in homework.students]
        click.echo(json.dumps({"students": ids, "questions": homework.questions, "notes": notes}))
        return
    click.echo("\n".join(notes), err=True)
    click.echo(
        f"Wrote {count(len(homework.students), 'sheet')} of "
        f"{count(len(homework.questions), 'question')}. Hand out the files in {folder / 'sheets'}, "
        f"or print {folder / 'all-sheets.html'}.\nKeep the rest of {folder} to yourself: it holds "
        f"the key and the seed.\n{homework.form_advice()}"
    )


@click.command()
@_folder_argument
@click.argument("responses", type=_FILE)
@click.option("--csv", "out", type=_FILE, help="Save the marks, or the filled gradebook.")
@click.option("--gradebook", type=_FILE, help="A gradebook's export, to write back with the marks.")
@click.option("--column", metavar="H", help="The gradebook's column for the marks.")
@click.option("--due", default="", metavar="TIME", help='Such as "2026-03-02 18:00 Europe/Paris".')
@click.option("--feedback", metavar="DIR", type=_FOLDER, help="Write a page for each student.")
@click.option("--id-column", "id", default="", metavar="H", help="The form's column of ids.")
@click.option("--time-column", "time", default="", metavar="H", help="Its column of times.")
@click.option("--answer-columns", "answers", default="", metavar="H,H…", help="Those of Q1, Q2…")
@click.option("--dates", type=click.Choice(["day-first", "month-first"]), help="How to read 3/4.")
@json_option
def mark(
    folder: Path,
    responses: Path,
    out: Path | None,
    gradebook: Path | None,
    column: str | None,
    feedback: Path | None,
    as_json: bool,
    **chosen: str | None,
) -> None:
    """Mark a form's CSV of answers to the set in DIR. A bad row is listed, and the rest count."""
    from bulls.course.homework import marking, sets
    from bulls.course.homework.columns import Choices
    from bulls.course.homework.feedback import feedback_pages, write_feedback
    from bulls.course.homework.gradebook import fill

    if (gradebook or column) and not (gradebook and column and out):
        raise InputError("To fill a gradebook, give all of --gradebook, --column and --csv.")
    inputs = [responses, folder / sets.FILE_NAME, folder / "key.csv", gradebook]
    _check_target(out, list(filter(None, inputs)))
    homework = sets.open_folder(folder)
    choices = Choices(**{name: typed or "" for name, typed in chosen.items()})
    with progress_bar() as report:
        marks = marking.mark(homework, read_file(responses, sets.MAX_BYTES), report, choices)
    said = [marks.reading]
    if gradebook and column:
        content, notes = fill(read_bytes(gradebook, sets.MAX_BYTES), column, marks)
        said += notes
    else:
        content = marks.csv_file()
    if feedback:
        write_feedback(feedback, feedback_pages(marks))
        said.append(f"Each student's feedback is in {feedback}.")
    if out:
        write_whole(out, content)
    if as_json:
        click.echo("\n".join([*said, *marks.warnings]), err=True)
        click.echo(json.dumps(marks.summary()))
    else:
        _print([marks.table(), *marks.reports().values()], "\n".join([*said, marks.verdict()]))


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=Path)
@click.option("--csv", "out", type=_FILE, help="Save the table of students.")
@json_option
def progress(files: tuple[Path, ...], out: Path | None, as_json: bool) -> None:
    """Tabulate the files from "Save my work": who did what, and how the class predicted."""
    from bulls.course.practice import CAUTION, tabulate

    _check_target(out, files)
    with progress_bar() as report:
        found = tabulate([(str(file), _read_work(file)) for file in dict.fromkeys(files)], report)
    if as_json:
        summary = {
            "students": [
                work._asdict()
                | {"lessons": {n: done._asdict() for n, done in work.lessons.items()}}
                for work in found.students
            ],
            "predictions": {name: poll._asdict() for name, poll in found.predictions.items()},
            "rejected": [{"file": name, "reason": reason} for name, reason in found.rejected],
            "note": CAUTION,
        }
        click.echo(json.dumps(summary))
    else:
        _print([found.table(), *found.reports().values()], CAUTION)
    if not found.students:
        raise InputError("No file holds a student's work.")
    if out:
        write_whole(out, found.table().csv_file())


def _read_work(file: Path) -> bytes | InputError:
    from bulls.course.work import MAX_BYTES

    try:
        with file.open("rb") as opened:
            return opened.read(MAX_BYTES + 1)
    except OSError as fault:
        return InputError(f"The file cannot be read: {fault.strerror}.")


def _check_target(out: Path | None, inputs: Iterable[Path]) -> None:
    if out and not out.parent.is_dir():
        raise InputError(f"{out} cannot be written: its folder does not exist.")
    if out and out.exists() and any(file.exists() and out.samefile(file) for file in inputs):
        raise InputError(f"{out} would be lost. Choose another name for the CSV.")


def _print(tables: Iterable[Table], last: str) -> None:
    click.echo("\n\n".join([*(str(table) for table in tables if table.rows), last]))
