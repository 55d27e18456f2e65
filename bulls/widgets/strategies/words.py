"""The word game, with either the reader or the computer guessing."""

import random
import re
from functools import cache

import ipywidgets as w

from bulls.core.codes import Codes
from bulls.core.information import entropy
from bulls.core.partitions import partition
from bulls.core.puzzle import Puzzle
from bulls.course.puzzles import COLOURS, five_letter_words, word_game
from bulls.course.work import State
from bulls.evaluation.engines import best_guess, evaluate
from bulls.evaluation.history import History
from bulls.text.english import count, quoted
from bulls.text.errors import InputError
from bulls.widgets.kit.board import members
from bulls.widgets.kit.controls import field, menu, output, row, show
from bulls.widgets.kit.panel import Panel
from bulls.widgets.kit.views import scrolling

_MOST_TURNS = 20
_MARKS = re.compile(f"[{COLOURS}]{{5}}")
_LOOKS = {
    "G": ("#4FD1A5", "in place"),
    "Y": ("#F0E442", "elsewhere"),
    ".": ("#DDDDDD", "no match"),
}


@cache
def _full_game() -> tuple[Puzzle, str]:
    """The puzzle and its opener. They take a second, so the page loads without them."""
    game = word_game(five_letter_words())
    return game, best_guess(game)


class WordPanel(Panel):
    work_noun = "game"

    def __init__(self) -> None:
        intro = (
            "<p><b>G</b> is a letter in its place, <b>Y</b> is a letter that belongs elsewhere, "
            "and a dot is a letter with no match.</p>"
        )
        super().__init__("The word game", intro)
        self.words = five_letter_words()
        self.guesser = menu("Who guesses", {"you": "reader", "the computer": "computer"})
        self.pool = menu("Computer guesses from", {"all words": "all", "candidates": "candidates"})
        self.hints = w.Checkbox(False, description="Hints", indent=False)
        self.word = field("Your word")
        self.marks = field("Its marks", example="such as G..Y.")
        self.follows(guesser=self.guesser, pool=self.pool, hints=self.hints)
        self.keeps(word=self.word, marks=self.marks)
        self.playing = row(
            self.word,
            self.send_button("Guess", self.word, self._guess),
            self.button("Give up", self._give_up),
            self.hints,
        )
        self.guess = output()
        mark_it = self.send_button("Mark it", self.marks, self._mark_guess)
        self.marking = row(self.guess, self.marks, mark_it)
        self.board = output()
        self.left = output()
        self.lay_out(
            row(self.guesser, self.pool),
            self.playing,
            self.marking,
            self.status,
            self.job_view,
            self.board,
            self.left,
            row(
                self.button("Undo", self._undo),
                self.button("New game", self._new),
                self.button("Play every word", self._count),
            ),
        )
        self.begin()

    def memory(self) -> State:
        return {
            "secret": self.secret,
            "guesses": list(self.guesses),
            "given_up": self.is_given_up,
            "marked": [list(turn) for turn in self.marked],
        }

    def recall(self, memory: State) -> None:
        self.secret = self._read_word(memory.get("secret", random.choice(self.words)))
        self.guesses = [self._read_word(word) for word in memory.get("guesses", [])[:_MOST_TURNS]]
        self.is_given_up = memory.get("given_up") is True
        self.marked = [
            (self._read_word(word), _read_marks(marks))
            for word, marks in memory.get("marked", [])[:_MOST_TURNS]
        ]

    @property
    def _is_solving(self) -> bool:
        return bool(self.guesser.value == "computer")

    @property
    def _needs_game(self) -> bool:
        return bool(self._is_solving or self.guesses or self.hints.value)

    @property
    def is_slow(self) -> bool:
        return self._needs_game and not _full_game.cache_info().currsize

    def _read_word(self, typed: str) -> str:
        word = typed.strip().lower()
        if not re.fullmatch("[a-z]{5}", word):
            raise InputError("Type a word of five letters, from a to z.")
        if word not in self.words:
            raise InputError(f"{quoted(word)} is not among my {len(self.words):,} words.")
        return word

    def _history(self) -> History:
        game, _ = _full_game()
        if self._is_solving:
            return History(game, self.marked)
        return History(game, [(word, game.reply(word, self.secret)) for word in self.guesses])

    def _choose(self, left: Codes) -> str:
        game, opener = _full_game()
        return opener if len(left) == game.size else str(best_guess(left, pool=self.pool.value))

    def _require_unfinished(self) -> None:
        if self.is_given_up or self.secret in self.guesses:
            raise InputError("This game is over. Press New game for another.")

    def _guess(self, typed: str) -> None:
        self._require_unfinished()
        if len(self.guesses) == _MOST_TURNS:
            raise InputError(f"That is {_MOST_TURNS} guesses. Press Give up to see my word.")
        self.guesses.append(self._read_word(typed))
        self.refresh()

    def _give_up(self) -> None:
        self._require_unfinished()
        self.is_given_up = True
        self.refresh()

    def _mark_guess(self, typed: str) -> None:
        self.require_current()
        if (history := self._history()).won:
            raise InputError("I have found your word. Press New game for another.")
        guess = self._choose(history.candidates)
        marks = _read_marks(typed)
        if marks not in partition(guess, history.candidates):
            raise InputError(
                f"No word of mine fits {marks} for “{guess}” with the marks so far. Check them, "
                "above all for repeated letters. Or your word may not be on my list."
            )
        self.marked.append((guess, marks))
        self.refresh()

    def showing(self) -> str:
        return str(self.guesser.value)

    def has_work(self) -> bool:
        return bool(self.marked if self._is_solving else self.guesses)

    def put_back(self, inputs: State, memory: State) -> None:
        """The game with the other guesser stays as it is."""
        if self._is_solving:
            self.recall(self.memory() | {"marked": memory.get("marked", [])})
        else:
            self.recall(memory | {"marked": self.marked})

    def _undo(self) -> None:
        if not self.has_work():
            self.bring_back()
            return
        if self._is_solving:
            self.marked.pop()
        else:
            self._require_unfinished()
            self.guesses.pop()
        self.refresh()

    def _new(self) -> None:
        self.hold()
        self.put_back({}, {})
        self.refresh()

    def _count(self) -> None:
        self.require_current()

        def play_all() -> None:
            game, opener = _full_game()
            tree = evaluate(game, pool=self.pool.value, opener=opener, progress=self.job.report)
            self.say(
                f"Guessing from {self.pool.label}, the least e finds all {game.size:,} words in "
                f"{tree.total:,} guesses: {tree.mean:.3f} on average, and {tree.worst} at worst."
            )

        self.say("Playing every word…", "prompt")
        self.job.start(play_all)

    def draw(self) -> None:
        show(self.playing, not self._is_solving)
        show(self.marking, self._is_solving)
        history = self._history() if self._needs_game else None
        if history is not None and not history.candidates:
            raise InputError("No word fits the marks that were kept. Press New game.")
        self.board.value = scrolling(_board(history)) if history else ""
        self.left.value = self.guess.value = ""
        if self.is_given_up and not self._is_solving:
            self.say(f"My word was “{self.secret}”.")
        elif history is None:
            self.say(f"I have one of {len(self.words):,} words. Type a guess.", "prompt")
        elif history.won:
            word = history.candidates[0]
            self.say(f"It is “{word}”, found in {count(len(history), 'guess')}.", "good")
        else:
            self._draw_turn(history)

    def _draw_turn(self, history: History) -> None:
        left = history.candidates
        said = [f"{count(len(left), 'word')} left." if history else ""]
        if self._is_solving:
            guess = self._choose(left)
            # A refusal takes the message's place, and the reader still needs the guess.
            self.guess.value = f'<b class="bulls-word">{guess}</b>'
            said = [said[0] or "Think of a word.", f"My guess is {_offer(guess, left)}"]
        else:
            if history:
                word, marks = list(history)[-1]
                said.insert(0, f"{_spoken(word, marks)}.")
            if self.hints.value:
                said.append(f"The least e is with {_offer(self._choose(left), left)}")
        if history and (self._is_solving or self.hints.value):
            self.left.value = members(left, 30)
        self.say(" ".join(filter(None, said)))

    def fallback(self) -> str:
        game = word_game(["tales", "sleep", "steel"])
        rows = (f"<p>{_tiles(word, game.reply(word, 'steel'))}</p>" for word in game.guesses)
        return f"<p>Three guesses at “steel”:</p>{''.join(rows)}"


def _read_marks(typed: str) -> str:
    # Phones turn three dots into one character.
    marks = re.sub("[-_X]", ".", "".join(typed.upper().replace("…", "...").split()))
    if not _MARKS.fullmatch(marks):
        raise InputError("Type five marks, each G, Y or a dot, such as G..Y.")
    return marks


def _bits(guess: str, left: Codes) -> float:
    return entropy([len(part) for part in partition(guess, left).values()])


def _offer(guess: str, left: Codes) -> str:
    offer = f"“{guess}”: H = {_bits(guess, left):.3f} bits."
    return offer if guess in left else f"{offer} It cannot win."


def _spoken(word: str, marks: str) -> str:
    pairs = zip(word.upper(), marks, strict=True)
    return ", ".join(f"{letter} {_LOOKS[mark][1]}" for letter, mark in pairs)


def _tiles(word: str, marks: str) -> str:
    """Each letter has its mark written under it, so that nothing rests on colour."""
    tiles = "".join(
        '<span style="display:inline-block;width:1.7em;margin-right:2px;padding:3px 0;'
        f"border-radius:4px;text-align:center;line-height:1.2;color:#111;"
        f'background:{_LOOKS[mark][0]}"><b style="font-size:1.2em">{letter}</b><br>'
        f"<small>{mark.replace('.', '•')}</small></span>"
        for letter, mark in zip(word, marks, strict=True)
    )
    return f'<span role="img" aria-label="{_spoken(word, marks)}">{tiles}</span>'


def _board(history: History) -> str:
    stages = history.stages
    rows = "".join(
        f"<tr><td>{_tiles(word, marks)}</td><td>{_bits(word, before):.3f}</td>"
        f"<td>{len(after):,}</td><td>{bits:.3f}</td></tr>"
        for (word, marks), before, after, bits in zip(
            history, stages[:-1], stages[1:], history.bits, strict=True
        )
    )
    head = "".join(f"<th>{name}</th>" for name in ("guess", "H (bits)", "words left", "bits got"))
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"
    return f'<div class="bulls-result">{table}</div>'
