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


def number_problem(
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
    return number_problem(
        "codes left on average",
        f"A guess splits {total} candidates into parts of {_bold(*sizes)}. "
        "How many candidates will be left, on average?",
        squares / total,
        f"The squares of the sizes add up to {squares}. Divide by {total}.",
        {total / 4: _UNWEIGHTED, squares: "That is the sum of the squares. Divide it by N."},
    )


def e_of_parts(dice: Dice) -> Number:
    sizes = sorted((2 ** dice.pick(range(7)) for _ in range(6)), reverse=True)
    return number_problem(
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
    return number_problem(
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
    return number_problem(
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
    return number_problem(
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
    return number_problem(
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
    return number_problem(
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
    return number_problem(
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
    return number_problem(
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
    return number_problem(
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
    return number_problem(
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
    return number_problem(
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
    return number_problem(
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
    return number_problem(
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
    return number_problem(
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
    return number_problem(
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
    return number_problem(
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
    return number_problem(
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
    return number_problem(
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


def _lies_apart(problem: Number) -> bool:
    """Whether the answer and each slip can be told from one another at two decimals."""
    values = sorted([problem.answer, *problem.slips])
    if min(map(abs, values)) < 0.25:  # Two decimals of it would be too few to know it by.
        return False
    return all(high - low > 0.05 for low, high in itertools.pairwise(values))


def _apart(draw: Callable[[], Number], slips: int) -> Number:
    problems = (draw() for _ in itertools.count())
    return next(each for each in problems if len(each.slips) == slips and _lies_apart(each))


def _split(dice: Dice, total: int, parts: int) -> list[int]:
    cuts = [0, *sorted(dice.sample(range(1, total), parts - 1)), total]
    return sorted((high - low for low, high in itertools.pairwise(cuts)), reverse=True)


def solvers_choice(dice: Dice) -> Number:
    def draw() -> Number:
        total = dice.pick(range(15, 61))
        splits = [_split(dice, total, parts) for parts in dice.sample([3, 4], 2)]
        best, other = sorted(splits, key=e)
        return number_problem(
            "the solver's choice",
            f"There are {total} candidates. Guess A splits them into parts of {_bold(*splits[0])}, "
            f"and guess B into parts of {_bold(*splits[1])}. The solver plays one of the two. "
            "What is the e of the guess that it plays?",
            e(best),
            f"e is {e(splits[0]):.2f} for A and {e(splits[1]):.2f} for B. It plays the least.",
            {
                e(other): "That is the greater e. The solver plays the least.",
                entropy(best): "That is the entropy of its guess. The question asks for e.",
                e(best) * math.log(2): _NATS,
            },
        )

    return _apart(draw, slips=3)


def luck(dice: Dice) -> Number:
    def draw() -> Number:
        total = dice.pick(range(20, 100))
        sizes = _split(dice, total, 4)
        left = dice.pick(sizes)
        got, expected = math.log2(total / left), entropy(sizes)
        return number_problem(
            "luck",
            f"A guess splits {total} candidates into parts of {_bold(*sizes)}, and the reply "
            f"leaves {_bold(left)} of them. What was your luck, in bits? It is negative if the "
            "reply told you less than you expected.",
            got - expected,
            f"The bits got are log₂({total}/{left}), and the bits expected are the guess's H. "
            f"So the luck is {got:.3f} − {expected:.3f}.",
            {
                got: "Those are the bits got. Take away the bits expected.",
                expected - got: "The sign is wrong. Luck is the bits got minus the bits expected.",
                (got - expected) * math.log(2): _NATS,
            },
        )

    return _apart(draw, slips=3)


def mean_guesses(dice: Dice) -> Number:
    def draw() -> Number:
        # Each level may hold far more secrets than the last, so that the means vary widely.
        found = [1, dice.pick(range(2, 13)), *(dice.pick(range(1, 10)) ** 2 for _ in range(4))]
        secrets = sum(found)
        total = sum(guesses * many for guesses, many in enumerate(found, 1))
        terms = " + ".join(f"{many} × {guesses}" for guesses, many in enumerate(found, 1))
        return number_problem(
            "the mean of a strategy",
            "A strategy plays every secret of a game. The numbers of secrets that it finds with "
            f"one guess, two guesses, and so on up to six, are {_bold(*found)}. "
            "What is its mean number of guesses?",
            total / secrets,
            f"The total is {terms} = {total}. Divide by the {secrets} secrets.",
            {
                total: "That is the total. Divide it by the number of secrets.",
                3.5: "That is a plain average of 1 to 6. Weight each by its number of secrets.",
                total / secrets - 1: "That is one too few. The winning guess counts too.",
            },
        )

    return _apart(draw, slips=3)


def rules_disagree(dice: Dice) -> Number:
    def squares(sizes: Sequence[int]) -> int:
        return sum(size**2 for size in sizes)

    def draw() -> Number:
        while True:
            total = dice.pick(range(20, 100))
            splits = [_split(dice, total, parts) for parts in dice.sample([3, 5], 2)]
            safe, risky = sorted(splits, key=max)
            if max(safe) < max(risky) and squares(risky) < squares(safe):
                break
        name = "A" if safe is splits[0] else "B"
        return number_problem(
            "the worst-case rule",
            f"There are {total} candidates. Guess A splits them into parts of {_bold(*splits[0])}, "
            f"and guess B into parts of {_bold(*splits[1])}. The worst-case rule plays one of the "
            "two. How many candidates does its guess leave, on average?",
            squares(safe) / total,
            f"It plays {name}, whose largest part is only {max(safe)}. The squares of its sizes "
            f"add up to {squares(safe)}. Divide by {total}.",
            {
                squares(risky) / total: "That is for the guess that expected-size would play.",
                max(safe): "That is the most that it can leave. The question asks for the average.",
                total / len(safe): _UNWEIGHTED,
            },
        )

    return _apart(draw, slips=3)


# What `--lessons` gives, which must never change. A new kind goes in BY_NAME.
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
BY_NAME: dict[int, list[Callable[[Dice], Problem]]] = {
    4: [solvers_choice, luck],
    5: [mean_guesses, rules_disagree],
}
_ALL = [(n, kind) for table in (BY_LESSON, BY_NAME) for n in table for kind in table[n]]
KINDS = {kind.__name__: kind for _, kind in _ALL}
LESSON_OF = {kind.__name__: lesson for lesson, kind in _ALL}
