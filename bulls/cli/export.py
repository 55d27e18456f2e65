"""`bulls export`."""

import re
from pathlib import Path

import click

from bulls.course import course_folder
from bulls.words import count


@click.command()
@click.argument(
    "folder",
    metavar="[DIR]",
    default="bulls-handouts",
    type=click.Path(file_okay=False, path_type=Path),
)
def export(folder: Path) -> None:
    """Write the lessons as static web pages, for handouts.

    Each panel becomes its picture or table. Pages of the same name in DIR are replaced.
    """
    from nbconvert import HTMLExporter

    tags = {
        "enabled": True,
        "remove_cell_tags": {"lab-only"},
        "remove_input_tags": {"remove-input"},
    }
    exporter = HTMLExporter(  # type: ignore[no-untyped-call]
        config={"TagRemovePreprocessor": tags},
        exclude_input_prompt=True,
        exclude_output_prompt=True,
    )
    folder.mkdir(parents=True, exist_ok=True)
    lessons = sorted(course_folder().glob("[0-9]*.ipynb"))
    for lesson in lessons:
        page, _ = exporter.from_filename(str(lesson))
        page = re.sub(r'href="(\d\w+)\.ipynb"', r'href="\1.html"', page)
        page = re.sub(r' href="\w+\.ipynb"', "", page)  # The lecturer's pages have no static form.
        (folder / f"{lesson.stem}.html").write_text(page, encoding="utf-8")
    click.echo(f"Wrote {count(len(lessons), 'page')}. Start at {folder / lessons[0].stem}.html.")
