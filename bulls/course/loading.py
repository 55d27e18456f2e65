"""Merging a saved file into the record. The better work wins, and no real work is lost.

Time alone cannot decide, as it does between open tabs: one key pressed today would beat a
week's answers.
"""

from contextlib import suppress
from enum import IntEnum
from typing import Any

from bulls.course import work
from bulls.course.exercises import find
from bulls.course.exercises.kit import Prediction
from bulls.course.progress import answer_of, is_done
from bulls.course.work import Entries, Entry, State, part
from bulls.text.errors import InputError

_MOVES = ("turns", "weighed", "asked", "guesses", "marked")  # Where each kind of board keeps them.
_SCRAP = 10  # Unchecked text that is shorter than this took no effort.


class Worth(IntEnum):
    EMPTY = 0
    UNCHECKED = 1
    REAL = 2  # A game, a wrong answer, or whatever else a panel holds.
    RIGHT = 3


def worth_loading(loaded: Entries, ours: Entries) -> Entries:
    """The entries to write. A cleared entry is no work, however late."""
    taken: Entries = {}
    for key, theirs in work.in_use(loaded).items():
        theirs = theirs.copy()
        theirs["at"] = min(theirs["at"], work.now())  # Its clock may have been wrong.
        if key not in ours:
            taken[key] = theirs
            continue
        mine = ours[key]
        best = theirs if mine["state"] is None else _merged(key.partition("/")[2], theirs, mine)
        if best["state"] != mine["state"]:
            later = max(theirs["at"], mine["at"] + 1)  # Or an open tab would put its own back.
            taken[key] = {"at": later, "state": best["state"], "since": _done_at(best)}
    return taken


def _done_at(entry: Entry) -> float:
    return entry.get("since", entry["at"])


def _merged(name: str, theirs: Entry, mine: Entry) -> Entry:
    earlier, later = sorted([theirs, mine], key=_done_at)
    if name == "page":
        return later
    is_prediction = isinstance(_item(name), Prediction) or name.startswith("Prediction ")
    preferred = [earlier, later] if is_prediction else [later, earlier]
    best, other = sorted(preferred, key=lambda entry: -_worth(name, part(entry, "state")))
    if is_prediction:  # It is made once.
        return best
    on_show, *aside = work.versions(part(best, "state"))
    for version in work.versions(part(other, "state")):
        is_known = any(_leads_to(version, kept) for kept in [on_show, *aside])
        if not is_known and _is_worth_keeping(name, version, on_show):
            aside.insert(0, version)
    if not aside:
        return best
    merged = best.copy()
    merged["state"] = on_show | {"aside": aside[: work.MOST_SET_ASIDE]}
    return merged


def _item(name: str) -> Any:
    with suppress(InputError, ValueError):
        return find(name)
    return None


def _worth(name: str, state: State) -> Worth:
    memory = part(state, "memory")
    if "answer" not in memory:
        return Worth.EMPTY if _is_empty_board(state) else Worth.REAL
    answer, item = answer_of(state), _item(name)
    if answer is None:
        return Worth.UNCHECKED if _typed(state) else Worth.EMPTY
    # A lecturer's own question is not at hand, so there the record's word is taken.
    is_right = is_done(item, answer) if item else answer is True or state.get("right") is True
    return Worth.RIGHT if is_right else Worth.REAL


def _is_empty_board(state: State) -> bool:
    memory = part(state, "memory")
    if not memory.keys() & _MOVES:
        return False
    versions = memory.get("versions")  # Of a tree that is built by hand.
    if isinstance(versions, list) and len(versions) > 1:
        return False
    games = [state, *part(state, "other games").values()]
    return not any(part(game, "memory").get(moves) for game in games for moves in _MOVES)


def _typed(state: State) -> str:
    return str(part(state, "inputs").get("typed", "")).strip()


def _is_worth_keeping(name: str, state: State, on_show: State) -> bool:
    if "answer" not in part(state, "memory"):
        return not _is_empty_board(state)
    if len(_typed(state)) >= _SCRAP:
        return True
    return _worth(name, state) >= Worth.REAL and _worth(name, on_show) < Worth.RIGHT


def _leads_to(start: State, end: State) -> bool:
    """Whether `end` is the same work, or the same game played further."""
    if part(start, "other games") != part(end, "other games"):
        return False
    before, after = part(start, "memory"), part(end, "memory")
    moves = before.keys() & _MOVES
    if not moves or "versions" in before:
        return (part(start, "inputs"), before) == (part(end, "inputs"), after)
    is_same_game = part(start, "inputs").get("game") == part(end, "inputs").get("game")
    is_same_game &= before.get("secret") == after.get("secret")
    return is_same_game and all(_begins(after.get(kind), before[kind]) for kind in moves)


def _begins(moves: Any, first: Any) -> bool:
    return isinstance(moves, list) and isinstance(first, list) and moves[: len(first)] == first
