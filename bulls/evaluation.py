"""Playing a strategy against every secret."""

import itertools
from collections.abc import Callable

import numpy as np

from bulls.codes import Codes
from bulls.game import Game
from bulls.heuristics import Heuristic
from bulls.partitions import partition
from bulls.results import Plays, Progress, Result, Tree, quietly
from bulls.simulation import Simulator
from bulls.strategies import Strategy, playable
from bulls.tuned import board, greedy


def evaluate(
    game: Game | Codes,
    strategy: str | Heuristic = "entropy",
    *,
    pool: str | None = None,
    opener: str | None = None,
    ties: str = "candidate",
    seed: int | None = 0,
    progress: Progress = quietly,
) -> Result:
    """Play every secret of a game, or of a set of its codes.

    The result is an exact `Tree`, except that "random" gives a `Sample` with one game for
    each secret. `progress` hears how much is done out of how much, and can cancel by raising.
    """
    secrets = playable(game)
    if opener is not None:
        opener = secrets.game.read_code(opener)
    player = Strategy(strategy, pool or "candidates", ties, seed)
    if opener:
        player.name += f" after {opener}"
    if player.is_random:  # One random tree would share its luck among all the secrets.
        return Simulator(secrets, player, opener).sample(list(secrets), progress)
    if ties == "candidate" and secrets.game.positions <= board.MAX_POSITIONS:
        plays = greedy.play_all(secrets, player, opener, progress)
    else:
        plays = play_all(secrets, player.choose, opener, progress)
    note = {"lowest": ", ties to the lowest code", "random": f", ties drawn (seed {seed})"}
    return Tree(player.name + note.get(ties, ""), player.pool, secrets, plays)


def play_all(
    secrets: Codes,
    choose: Callable[[Codes], str],
    opener: str | None = None,
    progress: Progress = quietly,
) -> Plays:
    """The plain way: choose a guess, split the candidates, and do the same in each part."""
    games: dict[str, list[str]] = {}

    def grow(candidates: Codes, guesses: list[str]) -> None:
        for reply, part in partition(guesses[-1], candidates).items():
            if reply == secrets.game.win:
                games[part[0]] = guesses
                progress(len(games), len(secrets))
            else:
                grow(part, [*guesses, choose(part)])

    grow(secrets, [opener or choose(secrets)])
    numbers = dict(zip(secrets.game.codes, itertools.count()))
    plays = np.full((len(secrets), max(map(len, games.values()))), -1, np.int32)
    for row, secret in zip(plays, secrets, strict=True):
        row[: len(games[secret])] = [numbers[guess] for guess in games[secret]]
    return plays
