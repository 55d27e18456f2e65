"""Decision trees as JSON files. docs/tree-format.md describes the format."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from bulls.core.codes import Codes
from bulls.core.game import Game, require_game
from bulls.core.scoring import Score
from bulls.core.tree import as_plays, parts_left
from bulls.evaluation.engines import playable
from bulls.evaluation.results import Tree
from bulls.text.checks import POOLS, one_of
from bulls.text.english import quoted
from bulls.text.errors import InputError
from bulls.text.files import write_whole

FORMAT, VERSION = "bulls-tree", 1
MAX_BYTES, MAX_DEPTH = 32_000_000, 100
_GAME_FIELDS = {
    "positions": int,
    "symbols": int,
    "repeats": bool,
    "first_symbol": int,
    "leading_zero": bool,
}
_KINDS = {
    int: "a whole number",
    bool: "true or false",
    str: "text",
    dict: "an object",
    list: "a list",
}


def save_tree(tree: Tree, path: str | Path) -> None:
    """Writes a tree to a file. A failure leaves any file that was there as it was."""
    if not isinstance(tree, Tree):
        raise InputError("Only a tree can be saved. Random play has none.")
    write_whole(Path(path), tree_to_json(tree).encode())


def load_tree(path: str | Path) -> Tree:
    """Reads a tree, and checks it by playing every secret through it."""
    with Path(path).open("rb") as file:
        return tree_from_json(file.read(MAX_BYTES + 1))


def tree_to_json(tree: Tree) -> str:
    def node(subtree: Tree) -> object:
        if len(subtree.candidates) == 1 and subtree.guess == subtree.candidates[0]:
            return subtree.guess
        return {
            "guess": subtree.guess,
            "then": {_key(r): node(t) for r, t in subtree.branches.items()},
        }

    require_game(tree.game, "A tree file")
    whole = len(tree.candidates) == tree.game.size
    document = {
        "format": FORMAT,
        "version": VERSION,
        "game": {name: _GAME_FIELDS[name](value) for name, value in asdict(tree.game).items()},
        "secrets": None if whole else list(tree.candidates),
        "strategy": tree.strategy,
        "pool": tree.pool,
        "tree": node(tree),
    }
    return json.dumps(document, separators=(",", ":")) + "\n"


def tree_from_json(content: bytes) -> Tree:
    document = _parse(content)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(f'This is not a strategy tree: it lacks "format": "{FORMAT}".')
    if (version := _field(document, "version", int)) != VERSION:
        raise InputError(f"The file has format version {version}; this bulls reads {VERSION}.")
    rules = {"first_symbol": 0, "leading_zero": True} | _field(document, "game", dict)
    game = Game(**{name: _field(rules, name, kind) for name, kind in _GAME_FIELDS.items()})
    secrets = playable(game)
    if document.get("secrets") is not None:
        listed = _field(document, "secrets", list)
        try:
            secrets = Codes(game, listed)
        except InputError as fault:
            raise InputError(f'In "secrets": {fault}') from None
        if not secrets:
            raise InputError('"secrets" is an empty list.')
    name = _field(document, "strategy", str)
    pool = _field(document, "pool", str).strip()
    games = _replay(document.get("tree"), secrets, one_of("pool", pool, tuple(POOLS)))
    return Tree(name, pool, secrets, as_plays(secrets, games))


def _parse(content: bytes) -> object:
    def without_twins(pairs: list[tuple[str, object]]) -> dict[str, object]:
        merged: dict[str, object] = {}
        for key, value in pairs:
            if key in merged:
                raise InputError(f"The key {quoted(key)} appears twice in one object.")
            merged[key] = value
        return merged

    if len(content) > MAX_BYTES:
        raise InputError(f"The file is larger than the limit of {MAX_BYTES // 10**6} MB.")
    try:
        return json.loads(content, object_pairs_hook=without_twins)
    except InputError:
        raise
    except json.JSONDecodeError as fault:
        where = f"line {fault.lineno}, column {fault.colno}"
        raise InputError(f"The file is not JSON, or is cut short: {fault.msg} ({where}).") from None
    except RecursionError:
        raise InputError("The file is nested too deeply to be a strategy tree.") from None
    except ValueError:
        raise InputError("The file is not JSON text in UTF-8 or UTF-16.") from None


def _field(document: dict[str, Any], name: str, kind: type) -> Any:
    value = document.get(name)
    if type(value) is not kind:
        raise InputError(f'"{name}" must be {_KINDS[kind]}.')
    return value


def _replay(root: object, secrets: Codes, pool: str) -> dict[str, list[str]]:
    games: dict[str, list[str]] = {}
    waiting: list[tuple[object, Codes, list[tuple[str, Score]]]] = [(root, secrets, [])]
    while waiting:
        node, candidates, turns = waiting.pop()
        try:
            if len(turns) >= MAX_DEPTH:
                raise InputError(f"A game may take at most {MAX_DEPTH} guesses.")
            guess, branches = _check(node, candidates, pool if turns else "all")  # Any opener.
        except InputError as fault:
            path = ", ".join(f"{guess} {_key(reply)}" for guess, reply in turns[:12])
            path += ", …" if len(turns) > 12 else ""
            raise InputError(
                f"{f'After {path}' if turns else 'At the first guess'}: {fault}"
            ) from None
        if guess in candidates:
            games[guess] = [*(earlier for earlier, _ in turns), guess]
        waiting += [(then, part, [*turns, (guess, reply)]) for reply, then, part in branches]
    return games


def _check(
    node: object, candidates: Codes, pool: str
) -> tuple[str, list[tuple[Score, object, Codes]]]:
    """A node's guess, and for each reply that does not win, the next node and its candidates."""
    if len(candidates) == 1 and node == candidates[0]:
        return candidates[0], []
    if isinstance(node, str):
        node = {"guess": node, "then": {}}
    if not isinstance(node, dict):
        raise InputError('Expected a code, or an object with "guess" and "then".')
    guess = candidates.game.read_code(_field(node, "guess", str))
    then = _field(node, "then", dict)
    if pool == "candidates" and guess not in candidates:
        raise InputError(f"{guess} is no candidate, yet the file says that its pool is candidates.")
    parts = parts_left(guess, candidates)
    for reply, part in parts.items():
        if _key(reply) not in then:
            raise InputError(f'{guess} has no branch "{_key(reply)}", so {part[0]} is never found.')
    if spare := then.keys() - set(map(_key, parts)):
        raise InputError(f"{guess} has a branch {quoted(min(spare))} that no secret reaches.")
    return guess, [(reply, then[_key(reply)], part) for reply, part in parts.items()]


def _key(reply: Score) -> str:
    return f"{reply.bulls} {reply.cows}"
