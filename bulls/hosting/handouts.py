"""Lessons as static pages that need no internet."""

import copy
import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from pathlib import Path
from urllib.parse import unquote

import nbformat
from nbconvert.preprocessors import CellExecutionError, ExecutePreprocessor

from bulls.hosting.folders import read_notebook
from bulls.hosting.kernels import ENCRYPTION, OwnKernel
from bulls.hosting.pages import TEMPLATES, Cell, cells_of
from bulls.hosting.provisioner import WarmProvisioner
from bulls.text.errors import InputError

_ANSWER = re.compile(r"<details><summary>.*?</summary>(.*?)</details>", re.S)


def with_stills(lesson: Path) -> nbformat.NotebookNode:
    notebook = copy.deepcopy(read_notebook(lesson))
    if any(c.cell_type == "code" and c.source and not c.execution_count for c in notebook.cells):
        _run(notebook, lesson)
    return notebook


def handout(lesson: Path, lessons: Mapping[str, str]) -> str:
    notebook = with_stills(lesson)
    shown = [cell for cell in cells_of(notebook, lesson.parent) if cell.panel != "work"]
    predictions = [cell for cell in shown if cell.panel == "prediction"]
    folded = set(spoilers(shown))
    numbers = {cell.number: n for n, cell in enumerate(predictions, 1)}
    page = TEMPLATES.get_template("handout.html.j2").render(
        title=lessons[lesson.stem],
        name=lesson.stem,
        lessons=lessons,
        sections=groupby(shown, lambda cell: cell.number in folded),
        numbers=numbers,
        answers=[answer for cell in predictions for answer in _ANSWER.findall(cell.outputs)],
    )

    def link(found: re.Match[str]) -> str:
        """The lecturer's pages have no static form."""
        return f' href="{found[1]}.html{found[2]}"' if unquote(found[1]) in lessons else ""

    return re.sub(r' href="([^":/]+)\.ipynb([^"]*)"', link, page)


def spoilers(shown: list[Cell]) -> Iterator[int]:
    """A still shows its result unasked, so fold all from a prediction to the next heading."""
    is_folded = False
    for cell in shown:
        if cell.prose.startswith("<h") and "spoiler" not in cell.tags:
            is_folded = False
        if cell.panel == "prediction":
            is_folded = True
        elif is_folded:
            yield cell.number


def _run(notebook: nbformat.NotebookNode, lesson: Path) -> None:
    """A lesson that was saved unrun has no stills yet."""
    runner = ExecutePreprocessor(kernel_name="python3", coalesce_streams=True)  # type: ignore[no-untyped-call]
    runner.nb = notebook
    runner.resources = {"metadata": {"path": str(lesson.parent)}}
    manager = runner.create_kernel_manager()
    manager.kernel_spec_manager = OwnKernel()
    manager.transport_encryption = ENCRYPTION
    WarmProvisioner.take_over(manager)  # So that it imports just what its dashboard would.
    try:
        runner.execute()  # Its `preprocess` would drop the manager.
    except CellExecutionError as fault:
        raise InputError(f"{lesson.name} stops with {fault.ename}: {fault.evalue}") from None
