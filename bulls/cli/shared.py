"""Options and output that several commands share."""

import functools
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import click

from bulls.core.game import BULLS_AND_COWS, MASTERMIND, Game
from bulls.text.english import rough_time
from bulls.text.errors import InputError
from bulls.text.progress import Progress

Command = Callable[..., Any]
_NAMED = {"bulls-and-cows": BULLS_AND_COWS, "mastermind": MASTERMIND}
_SECONDS_WORTH_A_LINE = 10

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def game_options(command: Command) -> Command:
    """Adds the options that describe a game, and hands the command a `game`."""

    @click.option(
        "--game",
        "name",
        type=click.Choice(list(_NAMED), case_sensitive=False),
        help="Default: bulls-and-cows.",
    )
    @click.option("--positions", type=int, help="Length of a code, for a game of your own.")
    @click.option("--symbols", "--colors", type=int, help="Number of symbols or colours.")
    @click.option("--repeats/--no-repeats", default=None, help="May a code repeat a symbol?")
    @click.option("--no-leading-zero", is_flag=True, help="No secret or guess starts with 0.")
    @functools.wraps(command)
    def with_game(
        name: str | None,
        positions: int | None,
        symbols: int | None,
        repeats: bool | None,
        no_leading_zero: bool,
        **others: Any,
    ) -> Any:
        if positions is None and symbols is None and repeats is None:
            game = _NAMED[name or "bulls-and-cows"]
        elif name:
            raise InputError("Give either --game, or --positions, --symbols and --repeats.")
        elif positions is None or symbols is None or repeats is None:
            raise InputError(
                "A game of your own needs --positions, --symbols, and --repeats or --no-repeats."
            )
        else:
            game = Game(positions, symbols, repeats)
        return command(game=replace(game, leading_zero=not no_leading_zero), **others)

    return with_game


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """The time left, on standard error. In a terminal it is a bar, which appears after a second."""
    if not sys.stderr.isatty():
        yield _plain_estimates()
        return
    from tqdm import tqdm

    with tqdm(
        bar_format="{l_bar}{bar}| {elapsed}, about {remaining} left",
        ncols=min(60, shutil.get_terminal_size().columns - 1),
        nrows=20,  # Left to measure, tqdm draws nothing in a terminal that gives no size.
        delay=1,
        leave=False,
        mininterval=0.25,
        miniters=0,
        smoothing=0,  # Steps differ in length, so go by the mean pace.
    ) as bar:

        def report(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield report


def _plain_estimates() -> Progress:
    """For a log: a line after 2 seconds, 20, 200 and so on, if much is left."""
    started, due = time.monotonic(), 2.0

    def report(done: int, total: int) -> None:
        nonlocal due
        elapsed = time.monotonic() - started
        if elapsed < due or not done:
            return
        due = 10 * elapsed
        left = elapsed * (total - done) / done
        if left > _SECONDS_WORTH_A_LINE:
            click.echo(f"{100 * done // total}% done. About {rough_time(left)} left.", err=True)

    return report
