"""The kinds of question. Each draws its numbers from dice, and is an exercise like a lesson's.

A set that was handed out is marked by drawing its sheets again. So a kind keeps its name and its
numbers for good: to change one, add another. Each has 16 answers or more, none of them common.
"""

import hashlib
import itertools
import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from bulls.core.information import e, entropy
from bulls.core.scoring import Score, score
from bulls.course.exercises.kit import Number, Scoring, is_unending
from bulls.play.reviewing import matches
from bulls.text.english import count, listing
from bulls.text.numerals import is_rounded
from bulls.theory.bounds import huffman, least_total
from bulls.theory.compression import block_bits
from bulls.theory.measures import conditional_entropy, cross_entropy, joint_entropy

Problem = Number | Scoring
Item = TypeVar("Item")
_NATS = "That uses the natural logarithm. Bits use log₂."
_UNWEIGHTED = "That is a plain average. Weight each term by its chance."


class Dice:
    """Draws from a hash, which no version of Python or NumPy can change."""

    def __init__(self, *names: str) -> None:
        self._names, self._draws = "\n".join(names), itertools.count()

    def pick(self, items: Sequence[Item]) -> Item:
        digest = hashlib.sha256(f"{self._names}\n{next(self._draws)}".encode()).digest()
        return items[int.from_bytes(digest) % len(items)]

    def sample(self, items: Sequence[Item], size: int) -> list[Item]:
        left = list(items)
        return [left.pop(self.pick(range(len(left)))) for _ in range(size)]

    def chances(self, size: int) -> list[float]:
        """Whole percentages that add up to 1."""
        cuts = [0, *sorted(self.sample(range(1, 100), size - 1)), 100]
        return [(high - low) / 100 for low, high in itertools.pairwise(cuts)]


class _Marked(Number):
    """Two decimals earn the mark, even where the tolerance is finer."""

    def _is_right(self, value: float) -> bool:
        return super()._is_right(value) or is_rounded(value, self.answer)


def _number(
    title: str,
    prompt: str,
    answer: float,
    working: str,
    slips: dict[float, str],
    tolerance: float = 0.01,
    unit: str = "",
) -> Number:
    return _Marked(
        title=title,
        prompt=prompt,
        answer=answer,
        tolerance=tolerance if is_unending(answer) else 0,
        drift=0 if answer == round(answer) else 3 * tolerance,
        unit=unit,
        slips=slips,
        solution=working,
    )


def _bold(*numbers: float) -> str:
    return f"<b>{listing(f'{number:g}' for number in numbers)}</b>"


_SCORES = [Score(b, c) for b in range(5) for c in range(1, 6) if b + c <= 6]


def scoring(dice: Dice) -> Scoring:
    # Codes of four pegs have too few scores, and codes drawn at random favour some of them.
    reply, secret, guess = dice.pick(_SCORES), "111111", "111111"
    while score(guess, secret) != reply:
        secret = "".join(dice.pick("12345678") for _ in range(6))
        places = dice.sample(range(6), 6)
        pegs = [secret[place] for place in places[: sum(reply)]]
        pegs += [dice.pick("12345678") for _ in range(6 - sum(reply))]
        pegs[reply.bulls :] = dice.sample(pegs[reply.bulls :], 6 - reply.bulls)
        guess = "".join(pegs[places.index(place)] for place in range(6))
    found = sum(peg in secret for peg in guess)
    return Scoring(
        title="a score",
        prompt=f"In Mastermind with six pegs, the secret is <b>{secret}</b> and the guess is "
        f"<b>{guess}</b>. What is the score? Write it like “2 bulls 0 cows”.",
        guess=guess,
        secret=secret,
        slips={
            (reply.bulls, sum(reply)): "A bull was counted as a cow too.",
            (reply.bulls, found - reply.bulls): "Some peg of the secret was matched twice.",
        },
        solution=f"The pegs earn: {', '.join(matches(guess, secret))}.",
    )


def codes_left(dice: Dice) -> Number:
    sizes = sorted(dice.sample(range(1, 25), 4), reverse=True)
    total, squares = sum(sizes), sum(size**2 for size in sizes)
    return _number(
        "codes left on average",
        f"A guess splits {total} candidates into parts of {_bold(*sizes)}. "
        "How many candidates will be left, on average?",
        squares / total,
        f"The squares of the sizes add up to {squares}. Divide by {total}.",
        {total / 4: _UNWEIGHTED, squares: "That is the sum of the squares. Divide it by N."},
    )


def e_of_parts(dice: Dice) -> Number:
    sizes = sorted((2 ** dice.pick(range(7)) for _ in range(6)), reverse=True)
    return _number(
        "e",
        f"A guess splits {sum(sizes)} candidates into parts of {_bold(*sizes)}. What is e?",
        e(sizes),
        " + ".join(f"{size} × {math.log2(size):g}" for size in sizes) + ".",
        {
            e(sizes) * math.log(2): _NATS,
            e(sizes) / sum(sizes): "That is e/N. e is the sum, before dividing.",
            math.log2(math.prod(sizes)): "Multiply each logarithm by the size of its part.",
        },
    )


def entropy_of_parts(dice: Dice) -> Number:
    sizes = sorted(dice.sample((1, 2, 3, 5, 7, 10, 15, 20, 30, 45, 60, 90), 4), reverse=True)
    total, bits = sum(sizes), entropy(sizes)
    return _number(
        "the entropy of a guess",
        f"A guess splits {total} candidates into parts of {_bold(*sizes)}. "
        "How many bits do you expect from it?",
        bits,
        f"H = log₂ {total} − e/{total}, and e = {e(sizes):.2f}.",
        {
            bits * math.log(2): _NATS,
            e(sizes) / total: "That is e/N, the uncertainty that remains.",
            2: "That would be right for equal parts. These are not equal.",
        },
    )


def shared_bits(dice: Dice) -> Number:
    a, b = (n / 100 for n in dice.sample(range(150, 380), 2))
    shared = dice.pick(range(5, 140)) / 100
    return _number(
        "mutual information",
        f"Two replies have H(A) = {_bold(a)}, H(B) = {_bold(b)} and "
        f"H(B | A) = {_bold(b - shared)} bits. What is I(A; B)?",
        shared,
        "I(A; B) = H(B) − H(B | A).",
        {
            a - b + shared: "That takes H(B | A) from H(A). It is a part of H(B).",
            a + b - shared: "That is H(A, B).",
            a - shared: "That is H(A | B).",
        },
    )


def bits_to_come(dice: Dice) -> Number:
    # One part is small and even, and the other large and lopsided, so that their weights matter.
    first = dice.sample(range(1, 6), 3)
    second = dice.sample([dice.pick(range(16, 41)), *dice.sample(range(5), 2)], 3)
    table = [first, second]
    bits = conditional_entropy(table)
    return _number(
        "conditional entropy",
        f"Guess A splits the candidates into two parts. Guess B splits the first of them into "
        f"{_bold(*first)} codes, and the second into {_bold(*second)}, with its three replies in "
        "the same order. What is H(B | A), in bits?",
        bits,
        f"Average {entropy(first):.3f} and {entropy(second):.3f}, "
        f"with the weights {sum(first)} and {sum(second)}.",
        {
            bits * math.log(2): _NATS,
            joint_entropy(table): "That is H(A, B). Take away H(A).",
            conditional_entropy(zip(*table, strict=True)): "That is H(A | B).",
            (entropy(first) + entropy(second)) / 2: _UNWEIGHTED,
        },
    )


def huffman_mean(dice: Dice) -> Number:
    chances = sorted(dice.chances(6), reverse=True)
    lengths = [len(word) for word in huffman([round(100 * p) for p in chances])]
    return _number(
        "Huffman's code",
        f"Six secrets have the chances {_bold(*chances)}. With the best yes/no questions, "
        "how many do you need on average?",
        sum(p * length for p, length in zip(chances, lengths, strict=True)),
        f"Huffman's lengths are {listing(lengths)}.",
        {
            entropy(chances): "That is the entropy. Questions come whole, so build the tree.",
            sum(lengths) / 6: _UNWEIGHTED,
        },
    )


def counting_floor(dice: Dice) -> Number:
    others, fourth = dice.pick((3, 4, 5)), dice.pick(range(3, 27))
    secrets = 1 + others + others**2 + fourth
    total = least_total(secrets, others + 1)
    return _number(
        "the counting floor",
        f"A game has {_bold(secrets)} secrets and {_bold(others + 1)} replies, one of them the "
        "win. What is the counting floor on the <i>total</i> number of guesses?",
        total,
        f"1 × 1 + {others} × 2 + {others**2} × 3 + {fourth} × 4.",
        {
            least_total(secrets, others + 2): "The win does not lead on to another guess.",
            total / secrets: "That is the mean. The question asks for the total.",
        },
        unit="guesses in all",
    )


def weighted_parts(dice: Dice) -> Number:
    a, b, c, d, last = chances = sorted(dice.chances(5), reverse=True)
    parts = [a + b, c + d, last]
    return _number(
        "entropy with a prior",
        f"Five candidates have the chances {_bold(*chances)}. A guess puts the first two in one "
        "part, the next two in another, and the last by itself. How many bits do you expect?",
        entropy(parts),
        f"The parts have the chances {a + b:g}, {c + d:g} and {last:g}.",
        {
            entropy(parts) * math.log(2): _NATS,
            entropy([2, 2, 1]): "That counts codes. Add up their chances instead.",
            entropy(chances): "That is the entropy of the secret, not of the reply.",
        },
    )


def wrong_belief(dice: Dice) -> Number:
    truth = sorted(dice.chances(3), reverse=True)
    belief = [0.125, *dice.sample((0.125, 0.75), 2)]
    cross, own = cross_entropy(truth, belief), entropy(truth)
    return _number(
        "a divergence",
        f"The true chances of three secrets are {_bold(*truth)}. You believe that they are "
        f"{_bold(*belief)}. What is the divergence D(truth ‖ belief), in bits?",
        cross - own,
        f"The cross-entropy is {cross:.3f}, and the entropy is {own:.3f}.",
        {
            (cross - own) * math.log(2): _NATS,
            cross: "That is the cross-entropy. Take away the entropy of the truth.",
            cross_entropy(belief, truth) - entropy(belief): "That is D(belief ‖ truth).",
        },
    )


def bayes(dice: Dice) -> Number:
    prior = dice.pick((15, 20, 25, 30, 35, 40, 60, 65, 70, 75, 80, 85)) / 100
    if_x, if_y = (n / 10 for n in dice.sample(range(1, 10), 2))
    x, y = prior * if_x, (1 - prior) * if_y
    return _number(
        "Bayes' rule",
        f"The secret is X with chance {_bold(prior)}, and otherwise Y. You hear a report that has "
        f"a chance of {_bold(if_x)} if the secret is X, and {_bold(if_y)} if it is Y. "
        "What is the chance of X now?",
        x / (x + y),
        f"The weights become {x:g} and {y:g}. Scale them to add up to 1.",
        {
            x: "Scale the two weights so that they add up to 1.",
            if_x / (if_x + if_y): "That leaves out the prior.",
            y / (x + y): "That is the chance of Y.",
        },
    )


def capacity(dice: Dice) -> Number:
    scores, error = dice.pick(range(3, 15)), dice.pick(range(2, 31)) / 100
    whether = entropy([error, 1 - error])
    noise = whether + error * math.log2(scores - 1)
    return _number(
        "a capacity",
        f"A game has {_bold(scores)} scores. A report is wrong with chance {_bold(error)}, and "
        "then all the wrong scores are equally likely. What is the capacity, in bits?",
        math.log2(scores) - noise,
        f"log₂ {scores}, less the noise of {noise:.3f} bits.",
        {
            noise: "That is the noise. Take it from the most that a report can hold.",
            math.log2(scores) - whether: "Which wrong score comes is noise too.",
            math.log2(scores) * (1 - error): "You also lose by not knowing which are wrong.",
        },
        unit="bits per report",
    )


def weighing(dice: Dice) -> Number:
    pan = dice.pick(range(2, 9))
    coins = 4 * pan + dice.pick(range(1, 60))
    parts = [2 * pan, 2 * pan, 2 * (coins - 2 * pan)]
    return _number(
        "the bits in a weighing",
        f"One of {_bold(coins)} coins is odd, and it may be heavy or light. You begin by weighing "
        f"{_bold(pan)} against {pan}. How many bits do you expect?",
        entropy(parts),
        f"The {2 * coins} secrets fall into parts of {listing(parts)}.",
        {
            entropy(parts) * math.log(2): _NATS,
            math.log2(3): "That would be right for equal parts. Count the secrets in each.",
            entropy([2 * pan, coins - 2 * pan]): "Either pan may sink, so there are three replies.",
        },
    )


def word_that_cannot_win(dice: Dice) -> Number:
    sizes = sorted(dice.sample(range(1, 13), 3), reverse=True)
    words, after = sum(sizes), sum(size * (size + 1) // 2 for size in sizes)
    return _number(
        "a word that cannot win",
        f"In the word game, {words} words are left, and playing one says nothing about the others. "
        f"You first play a word that cannot win, which splits them into parts of {_bold(*sizes)}. "
        "Then you try the words of your part one by one. Over all the secrets, what is the "
        "<i>total</i> number of guesses from here?",
        words + after,
        f"{words} for the first word, and 1 + 2 + … + t for each part of t, which makes {after}.",
        {
            after: "The word that cannot win costs every secret a guess too.",
            after + 1: "The word that cannot win costs every secret a guess too.",
            1 + after / words: "That is the mean. The question asks for the total.",
        },
        unit="guesses in all",
    )


def pairs(dice: Dice) -> Number:
    yes = dice.pick(range(2, 36)) / 100
    bits = block_bits(yes, 2)
    return _number(
        "Huffman on pairs",
        f"A source says yes with chance {_bold(yes)}. Build Huffman's code for its four pairs. "
        "How many bits does it spend on a <i>pair</i>, on average?",
        2 * bits,
        "From the likeliest pair down, the lengths are 1, 2, 3 and 3.",
        {
            bits: "That is for each symbol. A pair holds two.",
            2 * entropy([yes, 1 - yes]): "That is the entropy of a pair, which is only a floor.",
            2.25: _UNWEIGHTED,
        },
        unit="bits per pair",
    )


def interval(dice: Dice) -> Number:
    no = dice.pick((0.3, 0.4, 0.6, 0.7, 0.8))
    message = [*(dice.pick(("no", "yes")) for _ in range(3)), "yes"]
    low, width = 0.0, 1.0
    for answer in message:
        low, width = (low, width * no) if answer == "no" else (low + width * no, width * (1 - no))
    return _number(
        "arithmetic coding",
        f"Start from 0 to 1. A no keeps the first {_bold(no)} of the interval, and a yes keeps the "
        f"rest. Where does the interval of <b>{', '.join(message)}</b> start? Give four decimals.",
        low,
        f"It runs from {low:g} to {low + width:g}.",
        {
            low + width: "That is where it ends.",
            width: "That is its width, which is the chance of the message.",
            1 - low - width: "That puts yes on the left. Here no comes first.",
        },
        tolerance=0.00005,
    )


def mend_a_lie(dice: Dice) -> Number:
    number, lie = dice.pick(range(16)), dice.pick(range(4))
    w, x, y, z = digits = [int(digit) for digit in f"{number:04b}"]
    heard = f"{number ^ (8 >> lie):04b} {w ^ x ^ z}{w ^ y ^ z}{x ^ y ^ z}"
    return _number(
        "Hamming's code",
        "Hamming's seven questions ask for the binary digits w, x, y, z of a number from 0 to 15, "
        "and then whether each of w + x + z, w + y + z and x + y + z is odd. With 1 for yes, "
        f"the answers are <b>{heard}</b>, and at most one is a lie. What is the number?",
        number,
        f"The lie is about {'wxyz'[lie]}, so the digits are {listing(digits)}.",
        {
            int(heard[:4], 2): "That trusts the first four answers. The checks disagree with them.",
            int(f"{number:b}"): "Those are its binary digits. They are worth 8, 4, 2 and 1.",
        },
    )


def room_for_lies(dice: Dice) -> Number:
    questions, lies = dice.pick(range(10, 20)), dice.pick((1, 2, 3))
    words = 2**questions
    ball = sum(math.comb(questions, told) for told in range(lies + 1))
    return _number(
        "the Hamming bound",
        f"You may ask {_bold(questions)} yes/no questions, and hear up to "
        f"<b>{count(lies, 'lie')}</b>. Count the words that each secret can lead to. "
        "How many secrets does the Hamming bound allow, at most?",
        words // ball,
        f"Each secret needs {ball:,} of the {words:,} words. Round down.",
        {
            words // math.comb(questions, lies): "Count the words with fewer lies, or none, too.",
            words / ball: "Secrets come whole, so round down.",
            words // ball + 1: "Secrets come whole, so round down.",
        },
    )


def confused_pairs(dice: Dice) -> Number:
    secrets, questions = dice.pick(range(10, 61)), dice.pick((4, 5, 6))
    mean = math.comb(secrets, 2) / 2**questions
    return _number(
        "pairs confused on average",
        f"A puzzle has {_bold(secrets)} secrets. A random yes/no question gives each secret its "
        "answer by the toss of a coin. On average, how many pairs of secrets do "
        f"{_bold(questions)} such questions confuse?",
        mean,
        f"Each of {math.comb(secrets, 2):,} pairs is confused with chance 1/{2**questions}.",
        {
            2 * mean: "That counts each pair twice, once in each order.",
            secrets / 2**questions: "That counts the secrets. Count the pairs of secrets.",
        },
    )


def answers_needed(dice: Dice) -> Number:
    error, bits = dice.pick(range(2, 21)) / 100, 100 * dice.pick(range(10, 61))
    through = 1 - entropy([error, 1 - error])
    return _number(
        "the price of a long message",
        f"Each yes/no answer is wrong with chance {_bold(error)}. You must send {_bold(bits)} "
        "bits, with next to no chance of failure. Any code that does it needs about how many "
        "answers, at the least? Within 1% is enough.",
        bits / through,
        f"Divide by the capacity, 1 − h({error}) = {through:.4f}.",
        {
            round(bits * through): "That is fewer answers than bits. Divide by the capacity.",
            round(bits / (1 - error)): "You also lose by not knowing which are wrong.",
        },
        tolerance=bits / through / 100,
    )


BY_LESSON: dict[int, list[Callable[[Dice], Problem]]] = {
    1: [scoring],
    2: [codes_left],
    3: [e_of_parts, entropy_of_parts],
    8: [shared_bits, bits_to_come],
    9: [huffman_mean, counting_floor],
    11: [weighted_parts, wrong_belief],
    12: [bayes, capacity],
    14: [weighing, word_that_cannot_win],
    15: [pairs, interval],
    16: [mend_a_lie, room_for_lies],
    17: [confused_pairs, answers_needed],
}
KINDS = {kind.__name__: kind for kinds in BY_LESSON.values() for kind in kinds}
