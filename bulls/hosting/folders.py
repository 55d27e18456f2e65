"""The notebooks on offer: the course's, and those in a lecturer's own folder.

That folder is often the one that `bulls lab` made, where the lecturer has tried the exercises.
"""

import copy
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from bulls.course.copying import is_untouched
from bulls.course.lessons import LESSONS, course_folder, lesson_named
from bulls.text.english import listing
from bulls.text.errors import InputError

_CODING_EXERCISE = re.compile(r"""\bask\(\s*["'](?P<name>[\w.]+)["']\s*,\s*(?P<function>\w+)""")
_VERDICT = re.compile('class="bulls-(good|bad)"')
_KEEP = "keep-code"


def pages(own: Path | None) -> dict[str, Path]:
    """By name. One of the lecturer's stands in for the course's of the same name, once edited."""
    found = _notebooks_in(course_folder())
    if own:
        for name, path in _notebooks_in(own).items():
            if name not in found or not is_untouched(path):
                found[name] = path
    return found


def _notebooks_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("[!.]*.ipynb")) if path.is_file()}


def lessons(own: Path | None) -> dict[str, str]:
    """Each lesson's title, by name. The lecturer's follow the course's."""
    ours = pages(None)
    return LESSONS | {name: _title(path) for name, path in pages(own).items() if name not in ours}


def _title(path: Path) -> str:
    with suppress(InputError):
        for cell in _as_saved(path).cells:
            if cell.cell_type == "markdown" and (heading := re.match(r"\s*# (.+)", cell.source)):
                return heading[1].strip()
    return path.stem


def notices(own: Path | None) -> Iterator[str]:
    """What a lecturer should know before students get these pages."""
    ours = pages(None)
    theirs = [path for path in pages(own).values() if path not in ours.values()]
    stand_ins = [path.name for path in theirs if path.stem in ours]
    if stand_ins:
        yield f"Students get your {listing(stand_ins)} in place of the course's."
    for path in theirs:
        try:
            saved = _as_saved(path)
            given = read_notebook(path)
        except InputError as damage:
            yield str(damage)
            continue
        if [cell.source for cell in saved.cells] != [cell.source for cell in given.cells]:
            yield (
                f"In {path.name}, students get the course's coding exercise, since yours may be "
                f"solved. To give them your code, tag the exercise's cell “{_KEEP}”."
            )
        if any(map(_has_verdict, given.cells)):
            yield (
                f"{path.name} was saved with a verdict on a coding exercise, and students will "
                "see that code. If it is a solution, take it out, run the cell, and save."
            )


def _has_verdict(cell: NotebookNode) -> bool:
    stills = (output.get("data", {}).get("text/html", "") for output in cell.get("outputs", []))
    return any(map(_VERDICT.search, stills))


def read_notebook(path: Path) -> NotebookNode:
    """As students get it. The result is shared: copy it to change it."""
    notebook = _as_saved(path)
    if path.parent == course_folder():
        return notebook
    is_stamped = "original" in notebook.metadata.get("bulls", {})
    is_copy = is_stamped or lesson_named(path.stem) in LESSONS
    return _unsolved(notebook) if is_copy else notebook


def _unsolved(saved: NotebookNode) -> NotebookNode:
    """With each of the course's coding exercises as the course sets it."""
    notebook = copy.deepcopy(saved)
    cells = [cell for cell in _code_cells(notebook) if _KEEP not in cell.metadata.get("tags", [])]
    for cell in cells:
        asked = _CODING_EXERCISE.search(cell.source)
        if not asked or asked["name"] not in _exercise_cells():
            continue
        for other in cells:  # The function may have been moved to a cell of its own.
            if re.search(rf"^def {asked['function']}\(", other.source, re.M):
                other.source = ""
                other.outputs = []
        original = _exercise_cells()[asked["name"]]
        for part in ("source", "outputs", "execution_count"):
            cell[part] = original[part]
    return notebook


@cache
def _exercise_cells() -> dict[str, NotebookNode]:
    found = {}
    for path in pages(None).values():
        for cell in _code_cells(_as_saved(path)):
            if asked := _CODING_EXERCISE.search(cell.source):
                found[asked["name"]] = cell
    return found


def _code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def _as_saved(path: Path) -> NotebookNode:
    try:
        return _parsed(path.read_bytes())
    except Exception as fault:  # nbformat raises whatever a damaged file leads it to.
        raise InputError(f"{path.name} cannot be read as a notebook.") from fault


@lru_cache(maxsize=64)
def _parsed(content: bytes) -> NotebookNode:
    return nbformat.reads(content.decode("utf-8-sig"), 4)  # type: ignore[no-untyped-call,no-any-return]
