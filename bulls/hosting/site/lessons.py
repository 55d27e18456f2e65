"""A notebook as a page of the site: its text, its stills, and its code for the browser to run."""

import ast
import re
import sys
import zlib
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from bulls.course.homework.own import FILE_NAME as QUESTIONS
from bulls.course.work import FILE_NAME
from bulls.hosting import cells
from bulls.hosting.handouts import spoilers, with_stills
from bulls.hosting.pages import Cell, cells_of, lesson_text
from bulls.text.english import listing

_MAGIC = re.compile(r"^[%!].*", re.M)
_EXERCISE = re.compile(r"""\bask\(\s*["']([\w.]+)["']\s*,""")
_NEEDS_IPYTHON = re.compile(r"^(?!%matplotlib)[%!].*|\b(?:interact\w*|Output)(?=\()", re.M)


class SitePage:
    def __init__(self, path: Path) -> None:
        self.name = path.stem
        self.folder = path.parent
        self.notebook = with_stills(path)
        self.cells = cells_of(self.notebook, self.folder)
        numbered = enumerate(self.notebook.cells, 1)
        self.sources = {n: cell.source for n, cell in numbered if cell.cell_type == "code"}

    def html(self, lessons: Mapping[str, str], course_folder: str) -> str:
        shown = {cell.number: cell for cell in self.cells}
        program = [_step(n, source, shown.get(n)) for n, source in self.sources.items()]
        page = lesson_text(
            self.notebook,
            self.name,
            course_folder,
            lessons=lessons,
            folder=self.folder,
            template="site.html.j2",
            notebook_name=self.name,
            program=program,
            spoilers=set(spoilers(self.cells)),
            games={n for n, source in self.sources.items() if re.search(r"\bPlayPanel\(", source)},
        )
        page = page.replace(" Run the notebook to use this panel.", "")
        return re.sub(r'(?<= href=")([^":/]+)\.ipynb(?=[?#"])', r"\1.html", page)

    def imports(self, extras: Mapping[str, bytes]) -> set[str]:
        """The packages that it imports, by itself or through the files beside it."""
        found = {name for source in self.sources.values() for name in _imports(source)}
        if self.name == "worksheet" and QUESTIONS in extras:
            found.add(Path(QUESTIONS).stem)
        for name, content in extras.items():
            if name.endswith(".py") and name.removesuffix(".py") in found:
                found |= _imports(content)
        return found - {"IPython"}  # The worker has a small stand-in.

    def notices(self, extras: Mapping[str, bytes], wheels: Collection[str]) -> Iterator[str]:
        """What will not work in a browser."""
        at_hand = {"bulls", *wheels, *sys.stdlib_module_names, *(Path(n).stem for n in extras)}
        if missing := sorted(self.imports(extras) - at_hand):
            yield f"{self.name}.ipynb imports {listing(missing)}, which this Python lacks."
        if used := sorted(set(_NEEDS_IPYTHON.findall("\n".join(self.sources.values())))):
            yield f"{self.name}.ipynb uses {listing(used)}, which a site cannot run."


def _step(number: int, source: str, cell: Cell | None) -> dict[str, Any]:
    """A cell that shows its code also has the part that a reader may change, and the rest."""
    source = _MAGIC.sub("", source)
    step: dict[str, Any] = {"cell": number, "source": source}
    if cell and cell.code:
        shown, asking = cells.split(source)
        exercise = _EXERCISE.search(asking)
        # Named by its text, the reader's version can never turn up in another cell.
        name = exercise[1] if exercise else f"{zlib.crc32(shown.encode()):08x}"
        is_exercise = bool(exercise) or "Coding(" in asking
        step |= {"shown": shown, "asking": asking, "name": name, "is_exercise": is_exercise}
    return step


def _imports(source: str | bytes) -> set[str]:
    found = set()
    with suppress(SyntaxError):
        for node in ast.walk(
            ast.parse(_MAGIC.sub("", source) if isinstance(source, str) else source)
        ):
            if isinstance(node, ast.Import):
                found |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module:
                found.add(node.module)
    return {name.partition(".")[0] for name in found}


def beside(pages: Collection[SitePage], own: Path | None) -> dict[str, bytes]:
    """The files in a lecturer's folder that their lessons import, or name in quotes."""
    if not own:
        return {}
    sources = [source for page in pages if page.folder == own for source in page.sources.values()]
    sources.append(repr(QUESTIONS))  # The worksheet page uses it.
    others = {path for path in own.glob("[!.]*") if path.is_file() and path.name != FILE_NAME}
    found = {}
    while sources:
        source = sources.pop()
        imported = {f"{name}.py" for name in _imports(source)}
        for path in sorted(others):
            if path.name in imported or re.search(f"""["'/]{re.escape(path.name)}["']""", source):
                others.remove(path)
                found[path.name] = path.read_bytes()
                if path.suffix == ".py":
                    sources.append(found[path.name].decode(errors="replace"))
    return found
