"""`bulls evaluate`."""

import json
import time

import click

from bulls import evaluation
from bulls.cli.shared import game_options, json_option, progress_bar
from bulls.game import Game
from bulls.strategies import POOLS, STRATEGIES, TIES


@click.command()
@click.option("--strategy", default="entropy", show_default=True, help=", ".join(STRATEGIES))
@click.option("--pool", type=click.Choice(list(POOLS)), default="candidates", show_default=True)
@click.option("--opener", help="Force the first guess.")
@click.option("--ties", type=click.Choice(TIES), default="candidate", show_default=True)
@click.option("--seed", type=int, default=0, show_default=True, help="For whatever is random.")
@game_options
@json_option
def evaluate(
    game: Game, strategy: str, pool: str, opener: str | None, ties: str, seed: int, as_json: bool
) -> None:
    """Play a strategy against every secret."""
    with progress_bar() as progress:
        started = time.perf_counter()
        result = evaluation.evaluate(
            game, strategy, pool=pool, opener=opener, ties=ties, seed=seed, progress=progress
        )
        histogram = result.histogram
        seconds = time.perf_counter() - started
    if as_json:
        keys = ("strategy", "pool", "total", "mean", "worst", "exact", "interval")
        summary = {key: getattr(result, key) for key in keys}
        more = {"game": str(game), "histogram": histogram, "seconds": seconds}
        click.echo(json.dumps(summary | more))
    else:
        click.echo(f"{result}\n{seconds:.2f} s")
