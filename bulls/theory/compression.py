"""Long messages in few bits: Huffman on blocks, the likeliest messages, and arithmetic coding."""

import itertools
import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bulls.core.game import Game
from bulls.core.partitions import partition
from bulls.text.checks import one_of, real_number, whole_number
from bulls.text.errors import InputError
from bulls.theory.bounds import huffman

__all__ = ["binary_name", "block_bits", "compress", "restore", "smallest_set"]

# A source of yeses and noes.


def block_bits(chance: float, length: int) -> float:
    """The bits for each symbol that Huffman's code spends on blocks of that length."""
    _check_chance(chance)
    length = whole_number("The length", length, 1, 12)
    blocks = itertools.product((1 - chance, chance), repeat=length)
    chances = [math.prod(block) for block in blocks]
    return sum(p * len(word) for p, word in zip(chances, huffman(chances), strict=True)) / length


def messages_with(length: int) -> list[int]:
    """How many messages have 0 yeses, 1 yes, and so on."""
    counts = [1]
    for yeses in range(length):
        counts.append(counts[-1] * (length - yeses) // (yeses + 1))
    return counts


def likeliest(chance: float, length: int, share: float = 0.99) -> list[int]:
    """For each number of yeses, how many messages are in the smallest set that holds `share`."""
    _check_chance(chance)
    length = whole_number("The length", length, 1, 5000)
    if not 0 < share <= 1:
        raise InputError("The share of the chance must be above 0, and 1 at most.")
    # Whole numbers throughout: the chance of one long message is too small for a float.
    p = Fraction(str(chance))
    rare, common = sorted((p.numerator, p.denominator - p.numerator))
    missing = math.ceil(Fraction(str(share)) * p.denominator**length)
    held = common**length
    taken = [0] * (length + 1)
    for rarities, count in enumerate(messages_with(length)):
        if held >= missing:  # `held` is the chance of all `count` of them together.
            taken[rarities] = -(-missing * count // held)
            break
        taken[rarities] = count
        missing -= held
        held = held * (rare * (length - rarities)) // (common * (rarities + 1))
    return taken if chance <= 0.5 else taken[::-1]


def smallest_set(chance: float, length: int, share: float = 0.99) -> int:
    """The fewest messages whose chances add up to `share` or more."""
    return sum(likeliest(chance, length, share))


def _check_chance(chance: float) -> None:
    if not 0 < chance < 1:
        raise InputError("The chance of a yes must be above 0 and below 1.")


# A game as an interval.


class Cut(NamedTuple):
    """One turn: its parts from left to right, and the interval of the one that holds the secret."""

    guess: str
    reply: str
    sizes: list[int]
    kept: int
    low: Fraction
    width: Fraction


def cuts(game: Game, secret: str) -> list[Cut]:
    """Guesses the first candidate, until only the secret is left."""
    secret, left, low = game.read_code(secret), game.codes, Fraction(0)
    turns = []
    while len(left) > 1:
        guess = next(iter(left))
        parts, reply = partition(guess, left), game.reply(guess, secret)
        sizes = [len(part) for part in parts.values()]
        kept = list(parts).index(reply)
        left = parts[reply]
        low += Fraction(sum(sizes[:kept]), game.size)
        turns.append(Cut(guess, str(reply), sizes, kept, low, Fraction(len(left), game.size)))
    return turns


def binary_name(low: Fraction | float, width: Fraction | float) -> str:
    """The fewest binary digits after the point that stay in the interval, whatever follows them."""
    low, width = real_number("The start", low), real_number("The width", width)
    if not (0 <= low < 1 and width > 0 and low + width <= 1 + 1e-12):  # Floats may overshoot.
        raise InputError("The interval must lie between 0 and 1, and have some width.")
    start, end = Fraction(low), min(Fraction(1), Fraction(low) + Fraction(width))
    places = math.floor(1 / (end - start)).bit_length() - 1  # No fewer could be enough.
    while math.ceil(start * 2**places) + 1 > end * 2**places:
        places += 1
    digits = math.ceil(start * 2**places)
    return f"{digits:0{places}b}" if places else ""


# A text as an interval. Its symbols are the choice of model, its bytes, and a mark for the end.

MOST_BYTES = 3000
# Every symbol starts with a weight of 1. These are what it gains each time that it is seen:
# everywhere, and where the byte before is the same as it was then.
MODELS = {"equal": (0, 0), "bytes": (16, 0), "pairs": (8, 128)}
_END = 256
_FINE = 2**48  # The width is kept above this many units, so rounding it wastes next to nothing.


class _Model:
    """The chances of the next symbol. Coder and decoder each keep one, and teach it alike."""

    def __init__(self) -> None:
        self.gains: tuple[int, int] | None = None
        self.weights = np.ones(_END + 1, np.int64)
        self.after = np.zeros((_END + 1, _END + 1), np.int64)
        self.last = _END

    def ends(self) -> NDArray[np.int64]:
        """Where each symbol's part ends, when the weights are laid side by side."""
        if self.gains is None:
            return np.arange(1, len(MODELS) + 1)
        return np.cumsum(self.weights + self.after[self.last], dtype=np.int64)

    def learn(self, symbol: int) -> None:
        if self.gains is None:
            self.gains = list(MODELS.values())[symbol]
        else:
            self.weights[symbol] += self.gains[0]
            self.after[self.last, symbol] += self.gains[1]
            self.last = symbol


def as_bytes(text: str) -> bytes:
    """UTF-8, which here takes even the half of a character that Python's strings can hold."""
    return text.encode("utf-8", "surrogatepass")


def _part(ends: NDArray[np.int64], symbol: int) -> tuple[int, int]:
    """Its start and its size."""
    start = ends.item(symbol - 1) if symbol else 0
    return start, ends.item(symbol) - start


def _parts(text: str, model: str) -> Iterator[tuple[int, int, int]]:
    """For each symbol: the start and size of its part, and the size of the whole."""
    choice = list(MODELS).index(one_of("model", model, MODELS))
    content = as_bytes(text)
    if len(content) > MOST_BYTES:
        raise InputError(f"That is {len(content):,} bytes. The limit is {MOST_BYTES:,}.")
    chances = _Model()
    for symbol in (choice, *content, _END):
        ends = chances.ends()
        yield *_part(ends, symbol), ends.item(-1)
        chances.learn(symbol)


def surprisals(text: str, model: str = "bytes") -> list[float]:
    """The bits of the choice of model, of each byte, and of the end mark."""
    return [math.log2(whole / size) for _, size, whole in _parts(text, model)]


def compress(text: str, model: str = "bytes") -> bytes:
    """A file that holds all that `restore` needs, down to the model and where the text ends."""
    low, width, scale = 0, 1, 0  # The interval, in units of 2 to the power −scale.
    for start, size, whole in _parts(text, model):
        while width < _FINE:
            low, width, scale = low << 8, width << 8, scale + 8
        unit = width // whole
        low, width = low + unit * start, unit * size
    name = binary_name(Fraction(low, 1 << scale), Fraction(width, 1 << scale))
    return (int(name, 2) << -len(name) % 8).to_bytes((len(name) + 7) // 8, "big")


def restore(file: bytes) -> str:
    """Makes the coder's cuts again, and sees which part holds the file's number.

    There is no check on the file, so a damaged one may give another text.
    """
    digits = itertools.chain(map(int, file), bytes(7))  # We read a little past those that matter.
    chances, symbols = _Model(), list[int]()
    offset, width = 0, 1  # How far into the interval the number lies, in the coder's units.
    while len(symbols) <= MOST_BYTES + 1:
        while width < _FINE:
            digit = next(digits, None)
            if digit is None:
                raise DamagedFile("it runs out before the end mark", symbols)
            offset, width = offset << 8 | digit, width << 8
        ends = chances.ends()
        unit = width // ends.item(-1)
        symbol = int(ends.searchsorted(offset // unit, "right"))
        if symbol == len(ends):  # The sliver that rounding leaves to no symbol.
            break
        if symbol == _END:
            return _as_text(symbols)
        start, size = _part(ends, symbol)
        offset, width = offset - unit * start, unit * size
        chances.learn(symbol)
        symbols.append(symbol)
    raise DamagedFile("it has no end mark", symbols)


def _as_text(symbols: list[int]) -> str:
    try:
        return bytes(symbols[1:]).decode("utf-8", "surrogatepass")
    except UnicodeDecodeError:
        raise DamagedFile("its bytes do not spell a text", symbols) from None


class DamagedFile(InputError):
    def __init__(self, sign: str, symbols: list[int]) -> None:
        super().__init__(f"This file is damaged: {sign}.")
        self.read_so_far = bytes(symbols[1:]).decode("utf-8", "replace")
