"""`bulls learn`."""

import itertools
import json
from pathlib import Path

import click

from bulls.cli.shared import FILE, json_option, progress_bar
from bulls.core.information import entropy
from bulls.text.english import printable
from bulls.text.errors import InputError
from bulls.text.files import read_file, write_whole

_MOST_LINES = 60


@click.command()
@click.argument("file", type=FILE)
@click.option("--label", required=True, metavar="H", help="The heading of the column to predict.")
@click.option("--ignore", multiple=True, metavar="H", help="A column not to ask about.")
@click.option("--max-depth", "--depth", type=int, help="The most questions in a row.")
@click.option("--hold-out", default=0.25, show_default=True, help="The share of rows to test on.")
@click.option("--seed", default=0, show_default=True, help="Chooses those rows.")
@click.option("--draw", type=FILE, help="Draw the tree's top in this .png or .svg file.")
@json_option
def learn(
    file: Path,
    label: str,
    ignore: tuple[str, ...],
    max_depth: int | None,
    hold_out: float,
    seed: int,
    draw: Path | None,
    as_json: bool,
) -> None:
    """Grow a decision tree that predicts one column of a table from the others."""
    from bulls.course.datasets import MAX_BYTES, read_examples
    from bulls.course.learnt import gains, gains_table, learn_and_test

    if draw and draw.suffix.lower() not in (".png", ".svg"):
        raise InputError(f"Cannot draw in {draw}: its name must end in .png or .svg.")
    examples = read_examples(read_file(file, MAX_BYTES), label, ignore)
    for note in examples.notes:
        click.echo(note, err=True)
    with progress_bar() as progress:
        learnt = learn_and_test(examples, max_depth, hold_out, seed, progress)
    tree = learnt.tree
    if draw:
        from bulls.charts.learning import decision_tree

        write_whole(
            draw, decision_tree(tree).image("png" if draw.suffix.lower() == ".png" else "svg")
        )
    if as_json:
        summary = {
            "entropy": entropy(tree.counts),
            "gains": gains(examples),
            "tree": tree.as_json(),
            "accuracy": learnt.accuracy,
            "held_out": 0 if learnt.held is None else len(learnt.held),
            "baseline": learnt.baseline,
            "training_accuracy": tree.accuracy(),
            "notes": examples.notes,
        }
        click.echo(json.dumps(summary))
        return
    lines = list(map(printable, itertools.islice(tree.outline(), _MOST_LINES + 1)))
    if lines[_MOST_LINES:]:
        lines[-1] = "… For all of it use --json, or for a smaller tree --max-depth."
    click.echo("\n\n".join([str(gains_table(examples)), "\n".join(lines), learnt.summary()]))
