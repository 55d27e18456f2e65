"""Playing a strategy against every secret."""

from collections.abc import Callable

from bulls.codes import Codes
from bulls.errors import InputError
from bulls.game import Game
from bulls.heuristics import Heuristic
from bulls.partitions import partition
from bulls.results import Result, Sample, Tree
from bulls.scoring import score
from bulls.strategies import Strategy, some_codes

MAX_EVALUATED = 200_000

Progress = Callable[[int, int], object]  # Called with the work done, and the work in all.


def evaluate(
    game: Game | Codes,
    strategy: str | Heuristic = "entropy",
    *,
    pool: str = "candidates",
    opener: str | None = None,
    ties: str = "candidate",
    seed: int | None = 0,
    progress: Progress | None = None,
) -> Result:
    """Play every secret of a game, or of a set of its codes.

    The result is an exact `Tree`, except that "random" gives a `Sample` with one game for
    each secret. `progress` hears of each secret solved, and can cancel by raising.
    """
    player = Strategy(strategy, pool, ties, seed)
    if isinstance(game, Game):
        _require_small(game.size)
    secrets = some_codes(game)
    _require_small(len(player.pool_for(secrets)))
    if opener is not None:
        opener = secrets.game.read_code(opener)
    name = player.name + (f" after {opener}" if opener else "")
    if ties != "candidate" and not player.is_random:
        name += ", ties to the lowest code" if ties == "lowest" else f", ties drawn (seed {seed})"
    solved = 0

    def tick() -> None:
        nonlocal solved
        solved += 1
        if progress:
            progress(solved, len(secrets))

    def grow(candidates: Codes, guess: str | None = None) -> Tree:
        guess = guess or player.choose(candidates)
        only_one = len(candidates) == 1 and candidates[0] == guess
        parts = {secrets.game.win: candidates} if only_one else partition(guess, candidates)
        if parts.pop(secrets.game.win, None):
            tick()
        branches = {reply: grow(part) for reply, part in parts.items()}
        return Tree(name, player.pool, candidates, guess, branches)

    def length_of_game(secret: str) -> int:
        candidates, guess, length = secrets, opener or player.choose(secrets), 1
        while guess != secret:
            candidates = candidates.given(guess, score(guess, secret))
            guess, length = player.choose(candidates), length + 1
        tick()
        return length

    if player.is_random:  # One random tree would share its luck among all the secrets.
        return Sample(name, player.pool, secrets, tuple(map(length_of_game, secrets)))
    return grow(secrets, opener)


def _require_small(codes: int) -> None:
    if codes > MAX_EVALUATED:
        raise InputError(
            f"This game has {codes:,} codes, and a strategy can be evaluated on at most "
            f"{MAX_EVALUATED:,}. Use fewer positions or symbols."
        )
