"""`bulls solve` and `bulls play`: a game in the terminal, from either side."""

import json
import re
import sys
import time
from collections.abc import Callable

import click

from bulls.cli.shared import game_options, json_option
from bulls.core.game import Game
from bulls.evaluation.history import History
from bulls.play.matches import Play, Solver
from bulls.text.checks import POOLS
from bulls.text.english import count
from bulls.text.errors import InputError

_MENDING = 'Type "undo", or "fix 2 1 0" to give turn 2 the score 1 0, or "secret" and your secret.'


@click.command()
@click.option("--after", multiple=True, metavar='"9764 0 2"', help="A turn already played.")
@click.option("--strategy", default="entropy", show_default=True)
@click.option(
    "--pool", type=click.Choice(list(POOLS)), help="Default: candidates; for optimal, all."
)
@game_options
@json_option
def solve(
    game: Game, after: tuple[str, ...], strategy: str, pool: str | None, as_json: bool
) -> None:
    """Guess your secret, asking for each score.

    With --json, name the next guess and stop.
    """
    solver = Solver(game, strategy, pool=pool)
    for guess, reply in History.read(game, "\n".join(after)):
        solver.add(guess, reply)
    if as_json:
        _examine(solver.history)
        won = solver.history.won
        guess = solver.history.turns[-1].guess if won else solver.guess
        left = len(solver.history.candidates) if game.is_listable else None
        answer = {"guess": guess, "candidates": left, "won": won}
        if left and not won and strategy == "optimal":
            answer["proved"] = solver.perfect().proved
        elif left and not won:
            answer["sampled"] = not solver.ranking.exact
        click.echo(json.dumps(answer))
        return

    def prompt() -> str | None:
        history = solver.history
        _examine(history)
        if history.won:
            tries = "1 try" if len(history) == 1 else f"{len(history)} tries"
            click.echo(f"Your secret is {history.turns[-1].guess}. It took me {tries}.")
            return None
        if problem := history.contradiction():
            return f"{problem}\n{_MENDING}\n> "
        return f"Turn {len(history) + 1}. {solver.explain(reasons=False)} Bulls and cows? "

    def obey(line: str) -> None:
        if line in ("undo", "u"):
            solver.undo()
        elif fix := re.fullmatch(r"(?:fix|correct)\s+(\d{1,4})[\s:,]+(.+)", line):
            solver.correct(int(fix[1]), fix[2])
        elif line.startswith("secret"):
            click.echo(solver.history.audit(line.removeprefix("secret")))
        elif line.startswith(("fix", "correct", "help", "?")):
            click.echo(_MENDING)
        else:
            solver.answer(line)

    click.echo(f"Think of a secret: {game.rules}.")
    click.echo(
        f"After each guess, type the bulls and then the cows, such as 0 2.\nMade a slip? {_MENDING}"
    )
    _converse(prompt, obey)


@click.command()
@click.option("--seed", type=int, help="Chooses the secret.")
@game_options
def play(game: Game, seed: int | None) -> None:
    """Keep a secret, and score your guesses."""
    match = Play(game, seed=seed)

    def prompt() -> str | None:
        if match.history.won:
            click.echo(f"You found it in {count(len(match.history), 'guess')}.")
        return None if match.over else f"Guess {len(match.history) + 1}: "

    def obey(line: str) -> None:
        if line == "undo":
            match.undo()
        elif line == "hint":
            _examine(match.history)
            click.echo(f"Try {match.hint()}.")
        elif line == "give up":
            click.echo(f"The secret was {match.give_up()}.")
        else:
            click.echo(str(match.guess(line)))

    click.echo(f'I have a secret: {game.rules}. Type a guess, "hint", "undo" or "give up".')
    _converse(prompt, obey)


def _converse(prompt: Callable[[], str | None], obey: Callable[[str], None]) -> None:
    """Asks until there is nothing to ask, or the player leaves. A mistake changes nothing."""
    try:
        while (question := prompt()) is not None:
            line = input(question).strip().lower()
            if line in ("quit", "exit", "q"):
                return
            try:
                obey(line)
            except InputError as mistake:
                click.echo(mistake)
    except EOFError:
        click.echo("\nGoodbye.")
    except KeyboardInterrupt:
        click.echo("\nGoodbye.")
        sys.exit(130)


def _examine(history: History) -> None:
    """On a big board this is a search, so it gives a sign of life each second."""
    started = last = time.monotonic()

    def tick() -> None:
        nonlocal last
        if time.monotonic() > last + 1:
            click.echo("Searching; Ctrl-C stops. " if last == started else ".", nl=False, err=True)
            last = time.monotonic()

    history.examine(tick)
    if last != started:
        click.echo(err=True)
