"""Each figure in a lesson's prose is printed by one of its cells, or worked out here."""

import re
import statistics
from collections import Counter
from functools import cache
from math import log2
from statistics import NormalDist

import numpy as np
import pytest
from scipy import stats
from support import slow
from support.course import asked, cells
from support.servers import LESSONS

import bulls
from bulls import BULLS_AND_COWS, MASTERMIND
from bulls.course.arena import contest
from bulls.course.exercises.kit import Prediction
from bulls.course.puzzles import five_letter_words, read_table, word_game
from bulls.data import LONG_RUN, experiment_2016
from bulls.search.routines import RESTART
from bulls.theory.beliefs import years_prior
from bulls.theory.bounds import huffman_bound
from bulls.theory.channels import fano_bound
from bulls.theory.random_codes import failure_chance, mean_confused_pairs
from bulls.theory.replies import best_addition, groups_after
from bulls.widgets import ExponentPanel, FanoPanel, RacePanel, SweepPanel
from bulls.widgets.information.typical import TypicalPanel
from bulls.widgets.strategies.entry import PRACTICE
from bulls.widgets.strategies.key import TREES

# Decimals, thousands and three-digit counts. Codes have four digits, or start with 0.
FIGURE = re.compile(
    r"(?<![\d.,_])(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+\.\d+|[1-9]\d\d(?!%))(?![\d_])"
)
CODES, PEGS = slow.codes(BULLS_AND_COWS), slow.codes(MASTERMIND)
SIZES = [len(CODES), len(PEGS)]
OPENER = slow.sizes("0123", CODES)
tree = cache(bulls.evaluate)
# An outside fact, which no data of ours holds: the time that the author of entropya.c reported.
SECONDS_IN_2016 = 313


def number_in(lesson, kind, pattern):
    """The number that a lesson's code or prose gives at the pattern's #."""
    text = "\n".join(cell.source for cell in cells(LESSONS[lesson], kind))
    (found,) = set(re.findall(pattern.replace("#", r"(\d+\.\d+)"), text))
    return float(found)


def left_in_2016():
    left = CODES
    for guess, reply in [("9764", (0, 2)), ("8493", (0, 1))]:
        left = slow.partition(guess, left)[reply]
        yield len(left)


def figures_00():
    return [len(experiment_2016("entropy"))]


def figures_01():
    return [len(slow.partition("0123", CODES)[0, 0])]


def figures_02():
    return [*(size for size in OPENER if size > 99), 12 / 5]


def figures_03():
    flat = slow.partition("1111", PEGS)
    lucky, usual = (log2(len(PEGS) / len(flat[reply])) for reply in [(3, 0), (0, 0)])
    remaining = slow.e(OPENER) / len(CODES)
    return [*left_in_2016(), log2(14), remaining, lucky, usual, slow.entropy([12, 6, 6])]


def figures_04():
    left = BULLS_AND_COWS.codes.given("0123", (3, 0))
    return [*left_in_2016(), *(tree(left, pool=pool).mean for pool in ("candidates", "all"))]


def figures_05():
    # The reader is sent to a stop of the slider at which the total is entropy's.
    alpha, slider = number_in(5, "markdown", "to #, and compare"), ExponentPanel().exponent
    assert round(alpha / slider.step, 9).is_integer() and slider.min <= alpha <= slider.max
    assert (
        tree(MASTERMIND, lambda sizes: sum(n**alpha for n in sizes)).total == tree(MASTERMIND).total
    )
    wide = [tree(BULLS_AND_COWS, name, pool="all") for name in ("entropy", "worst-case")]
    return [
        *(figure for result in wide for figure in (result.total, result.mean)),
        *(tree(BULLS_AND_COWS, name).mean for name in ("entropy", "expected-size", "first")),
        *(tree(MASTERMIND, name, pool="all").total for name in ("entropy", "most-parts")),
        tree(MASTERMIND, pool="all", opener="1123").total,
        tree(MASTERMIND, "most-parts").total,
        alpha,
        *(bulls.optimal_tree(game).total for game in (BULLS_AND_COWS, MASTERMIND)),
        tree(BULLS_AND_COWS, "larmouth", pool="all").total,
        tree(BULLS_AND_COWS, pool="all", ties="lowest").total,
    ]


def figures_06():
    first, second = experiment_2016("entropy"), experiment_2016("random")
    spreads = [
        statistics.stdev(bulls.simulate(BULLS_AND_COWS, 2000, s, seed=0).lengths) for s in LONG_RUN
    ]
    small = slow.histogram("entropy", slow.codes(bulls.Game(2, 4)))
    z = number_in(6, "code", r"cdf\(# \* error")  # Where the cell on power draws the line.
    threshold = 2 * NormalDist().cdf(-z)
    assert threshold == pytest.approx(number_in(6, "markdown", "p (?:is )?below #"), abs=1e-4)
    return [
        len(first + second),
        statistics.mean(small.elements()),
        SECONDS_IN_2016,
        z,
        threshold,
        statistics.mean(second) - statistics.mean(first),
        stats.ttest_ind(first, second).pvalue,
        *(figure for pair in LONG_RUN.values() for figure in pair),
        *spreads,
        error := (sum(round(spread, 1) ** 2 for spread in spreads) / len(first)) ** 0.5,
        z * error,
        LONG_RUN["random"][0] - LONG_RUN["entropy"][0],
        tree(BULLS_AND_COWS).mean,
    ]


def figures_07():
    assert len(slow.partition("001", slow.codes(bulls.Game(3, 3, True)))[0, 2]) * 9 == 27
    # The sweep's last restart value, in tenths of a per cent, is the whole board.
    sweep = SweepPanel().status.value
    whole_board = max(map(int, re.findall(r"\d+", sweep.replace(",", ""))))
    assert whole_board / 10 == 100
    least = tree(BULLS_AND_COWS, lambda sizes: -slow.e(sizes)).mean
    return [
        least,
        LONG_RUN["random"][0],
        RESTART / 10,
        whole_board,
        int(RacePanel().settings.runs.value),
    ]


def fixed_bits(guesses, codes):
    replies = Counter(tuple(slow.score(guess, code) for guess in guesses) for code in codes)
    return slow.entropy(list(replies.values()))


def figures_08():
    assert (
        best_addition(groups_after(["0123"], BULLS_AND_COWS.codes)[1], BULLS_AND_COWS.codes)
        == "1245"
    )
    greenwell = ["1221", "2354", "3311", "4524", "5656", "6643"]
    assert fixed_bits(greenwell, PEGS) == pytest.approx(log2(len(PEGS)))
    pairs = [fixed_bits(["0123", second], CODES) for second in ("4567", "1245")]
    return [*pairs, 2 * slow.entropy(OPENER), log2(12), tree(MASTERMIND, pool="all").mean]


def figures_09():
    means = [bulls.optimal_tree(BULLS_AND_COWS).mean, tree(BULLS_AND_COWS, pool="all").mean]
    opener = slow.entropy(OPENER)
    return [*means, huffman_bound(BULLS_AND_COWS), opener, log2(len(CODES)) / opener, max(OPENER)]


def figures_10():
    small, best = (
        bulls.Game(3, 4, True),
        [bulls.optimal_tree(g) for g in (MASTERMIND, BULLS_AND_COWS)],
    )
    assert slow.entropy(slow.sizes("012", slow.codes(small))) > slow.entropy(
        slow.sizes("001", slow.codes(small))
    )
    assert all(tree(t.game, pool="all").total < 1.02 * t.total for t in best)
    assert best[0].histogram[6] == 1
    node, turns = tree(BULLS_AND_COWS), 1
    while node.branches:  # The adversary always leaves the largest part.
        node, turns = max(node.branches.values(), key=lambda t: len(t.candidates)), turns + 1
    assert (turns, tree(BULLS_AND_COWS).worst) == (7, 8)
    greedy, narrow = tree(MASTERMIND, pool="all").total, tree(MASTERMIND, "optimal", width=2).total
    assert (greedy - best[0].total, greedy - narrow) == (97, 78)
    return [
        *(tree(small, name, pool="all").total for name in ("entropy", "optimal")),
        tree(bulls.Game(2, 4), "optimal").mean,
        tree(MASTERMIND, "larmouth", pool="all").total,
        *(t.total for t in best),
        best[1].mean,
        narrow,
    ]


def figures_11():
    truth, believed = (years_prior(BULLS_AND_COWS, share) for share in (0.5, 0.95))
    assert tree(truth).guess == "1902"
    parts = slow.partition("23", slow.codes(bulls.Game(2, 4))).values()
    weights = [[11 if code == "23" else 1 for code in part] for part in parts]
    return [
        slow.e(list(map(sum, weights))) / 22,
        sum(sum(part) / 22 * slow.entropy(part) for part in weights),
        *(truth.chances @ np.log2(len(CODES) * bet.chances) for bet in (truth, believed)),
        sum(code[:2] in ("19", "20") for code in CODES),
        log2(len(CODES)),
        stats.entropy(truth.chances, base=2),
        stats.entropy(truth.chances, believed.chances, base=2),
        *(tree(prior).mean_under(truth) for prior in (BULLS_AND_COWS, truth, believed)),
    ]


def figures_12():
    error = number_in(12, "code", "error=#")  # A given: the rate that the cells pass to `Channel`.
    right, wrong = 1 - error, error / (len(OPENER) - 1)
    heard = [right * size + wrong * (len(CODES) - size) for size in OPENER]
    learnt = slow.entropy(heard) - slow.entropy([right] + [wrong] * (len(OPENER) - 1))
    assert round(1 - learnt / slow.entropy(OPENER), 1) == 0.2
    parts = slow.partition("01", slow.codes(bulls.Game(2, 4)))
    misfit = error / (len(parts) - 1)
    weights = [right if reply == (0, 1) else misfit for reply in parts for _ in parts[reply]]
    surest = max(FanoPanel().confidence.options, key=lambda option: option[1])[1]
    return [right, error, misfit, sum(weights), slow.entropy(OPENER), 100 * surest]


def figures_13():
    return [len(contest(PRACTICE))]


def figures_14():
    words = word_game(five_letter_words())
    wide, narrow = (bulls.evaluate(words, pool=pool) for pool in ("all", "candidates"))
    assert (wide.guess, wide.worst, narrow.worst) == ("tales", 6, 11)
    opener = slow.entropy(Counter(words.reply("tales", w) for w in words.secrets).values())
    assert 2 * opener > log2(words.size)
    key = bulls.evaluate(read_table(TREES).puzzle)
    of_words = [words.size, log2(words.size), opener, wide.total, wide.mean, narrow.total]
    return [log2(24), *of_words, log2(key.game.size), key.mean]


def figures_16():
    p, q = 0.1, 0.9
    survives = [q**4, stats.binom.cdf(1, 7, p), stats.binom.cdf(1, 3, p) ** 4]
    return [1 - chance for chance in survives]


def figures_17():
    assert [
        g for g in slow.codes(bulls.Game(2, 4)) if slow.score(g, "01") == slow.score(g, "10")
    ] == ["23", "32"]
    assert len(str(2**200)) == 61
    settings = [0.1, 0.4, 0.6, 0.5, 0.56, 0.3]  # The noise, and the rates to try.
    pairs = [len(PEGS) * (len(PEGS) - 1) // 2, mean_confused_pairs(16, MASTERMIND)]
    return [*settings, *pairs, slow.entropy([1, 9]), failure_chance(300, 500, 0.1)]


def spellings(figure):
    if isinstance(figure, int):
        return {f"{figure:,}"}
    return {f"{figure:,.{decimals}f}" for decimals in (1, 2, 3, 4)}


def figures_15():
    pairs = [0.9 * 0.9, 0.9 * 0.1, 0.1 * 0.1]
    cost = float(np.dot(pairs, [1, 2 + 3, 3]))
    longest = TypicalPanel().length.options[-1][1]
    return [*pairs, cost, 0.9, log2(1 / 0.9), longest, 2**8, 2**8 + 1]


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_prose_quotes_only_computed_figures(lesson):
    predictions = [item for item in asked(lesson).values() if isinstance(item, Prediction)]
    prose = [re.sub("`.*?`", "", cell.source) for cell in cells(lesson, "markdown")]
    quoted = set(FIGURE.findall(" ".join(prose + [f"{p.prompt} {p.reveal}" for p in predictions])))
    shown = [
        cell
        for cell in cells(lesson, "code")
        if "remove-input" not in cell.metadata.get("tags", [])
    ]
    outputs = [o.get("text") or o.data["text/plain"] for cell in shown for o in cell.outputs]
    printed = [
        float(n) if "." in n else int(n)
        for n in re.findall(r"\d+\.?\d*", " ".join(outputs).replace(",", ""))
    ]
    computed = globals().get(f"figures_{lesson[:2]}", list)()
    assert quoted - set().union(*map(spellings, SIZES + printed + computed)) == set()
    assert [figure for figure in computed if not spellings(figure) & quoted] == []


def test_claims_of_the_early_lessons():
    assert OPENER[::-1] == [1440, 1260, 720, 480, 360, 264, 216, 180, 72, 24, 9, 8, 6, 1]
    assert slow.sizes("9764", CODES) == OPENER
    assert round(100 * (1 - 360 / len(CODES))) == 93
    assert len(slow.partition("0123", CODES)[0, 1]) * 7 == 2 * len(CODES)
    assert round(sum(OPENER[-3:]) / len(CODES), 1) == 0.7
    assert log2(len(CODES) / OPENER[-3]) < 3
    assert (0, 4) in slow.partition("1231", PEGS)
    assert (0, 4) not in slow.partition("1112", PEGS)
    assert max(slow.sizes("0124", slow.partition("0123", CODES)[3, 0])) == 15
    assert slow.score("0123", "7901") == (0, 2)


def test_claims_about_strategies():
    rules = sorted(slow.HEURISTICS)
    wide = {name: tree(BULLS_AND_COWS, name, pool="all") for name in rules}
    pegs = {name: tree(MASTERMIND, name, pool="all") for name in rules}
    assert min(rules, key=lambda name: wide[name].total) == "larmouth"
    assert min(rules, key=lambda name: pegs[name].total) == "most-parts"
    assert [name for name in rules if pegs[name].worst == 5] == ["worst-case"]
    assert [name for name in rules if wide[name].worst == 7] == ["expected-size", "worst-case"]
    assert wide["entropy"].histogram[8] == 1
    assert round(tree(BULLS_AND_COWS, "first").mean - wide["larmouth"].mean, 1) == 0.3


def test_the_exponent_slider_can_do_what_the_lesson_asks():
    def total(alpha):
        return bulls.evaluate(MASTERMIND, lambda sizes: sum(size**alpha for size in sizes)).total

    assert total(1.5) < total(2) == 5722 < tree(MASTERMIND).total
    assert total(1) == tree(MASTERMIND, "first").total < total(0.5)


def test_free_questions_do_not_reach_fanos_floor():
    """Each question deals the likeliest secrets first into the lightest part."""
    game, dice, asked = bulls.Game(3, 6), np.random.default_rng(0), []
    channel = bulls.Channel.noisy(game, 0.1)
    for secret in range(game.size):
        belief, questions = np.full(game.size, 1 / game.size), 0
        while belief.max() < 0.95:
            parts, part_of = np.zeros(len(game.scores)), np.zeros(game.size, int)
            for code in np.argsort(-belief):
                part_of[code] = parts.argmin()
                parts[part_of[code]] += belief[code]
            report = dice.choice(len(parts), p=channel.matrix[part_of[secret]])
            belief *= channel.matrix[part_of, report]
            belief, questions = belief / belief.sum(), questions + 1
        asked.append(questions)
    assert statistics.mean(asked) > 1.25 * fano_bound(game.size, channel, 0.05)
