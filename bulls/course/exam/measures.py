"""Problems on entropy, trees, the chain rule and prefix codes."""

from math import log, log2

from bulls.core.information import entropy
from bulls.course.exam.kit import NATS, Problem, number, show_that, table
from bulls.theory.channels import h

pooled_tests = Problem(
    title="Pooled tests",
    lesson=3,
    setting="Exactly one of 64 water samples is polluted, and each is as likely as any other. A "
    "laboratory can mix drops from any of the samples into a pool, and test the pool. The test is "
    "positive if the polluted sample is in it, and is never wrong.",
    parts=[
        number(
            "A pool of 16 samples tests negative. How many bits did that result give?",
            log2(64 / 48),
            "48 of the 64 samples are left, so it gave log₂(64/48) = 0.415 bits.",
            ["48 are left, or the chance is 3/4", "0.415"],
            {2: "That is for a positive result.", h(1 / 4): "That is the average of both results."},
        ),
        number(
            "Before the result came, how many bits did you expect from that test?",
            h(1 / 4),
            "A positive has the chance 1/4 and gives 2 bits. So the entropy is "
            "(1/4) × 2 + (3/4) × 0.415 = 0.811 bits.",
            ["Each surprisal weighted by its chance", "0.811"],
            {(2 + log2(4 / 3)) / 2: "Weight each result by its chance.", h(1 / 4) * log(2): NATS},
        ),
        number(
            "A new machine takes two pools with no sample in common, and says whether the "
            "polluted one is in the first, the second or neither. Starting again from all 64, you "
            "give it pools of 16 and 8. How many bits of uncertainty do you expect to remain?",
            (16 * 4 + 8 * 3 + 40 * log2(40)) / 64,
            "The parts have 16, 8 and 40 samples. What remains is (16/64) × 4 + (8/64) × 3 + "
            "(40/64) log₂ 40 = 4.701 bits.",
            ["Three parts: 16, 8 and 40", "A weighted average of their logarithms", "4.701"],
            {entropy([16, 8, 40]): "That is what you expect to learn. Take it from 6 bits."},
        ),
        show_that(
            "Show that no choice of the two pools can leave less than 4.4 bits on average.",
            "You begin with log₂ 64 = 6 bits, and expect 6 − H to remain, where H is the entropy "
            "of the result. The result has three values, so H ≤ log₂ 3 by Gibbs' inequality. At "
            "least 6 − 1.585 = 4.415 bits remain, which is more than 4.4.",
            [
                "What remains is 6 − H",
                "H ≤ log₂ 3, since there are three results",
                "6 − log₂ 3 > 4.4",
            ],
        ),
    ],
)

broken_version = Problem(
    title="The version that broke it",
    lesson=5,
    setting="A program worked at version 0, and is broken at version 6. One of the versions 1 to "
    "6 broke it, each with the same chance, and it stayed broken from then on. You can test any "
    "version to see whether it works. You stop as soon as you know which version broke it.",
    parts=[
        number(
            "One plan tests version 1, then 2, then 3 and so on. How many bits do you expect from "
            "its first test?",
            h(1 / 6),
            "The test makes parts of 1 and 5, so H = (1/6) log₂ 6 + (5/6) log₂(6/5) = 0.650 bits.",
            ["Parts of 1 and 5", "0.650"],
            {
                log2(6): "That is only if version 1 turns out to be broken.",
                1: "The two results are not equally likely.",
            },
        ),
        number(
            "What is that plan's mean number of tests?",
            20 / 6,
            "Versions 1 to 5 take 1 to 5 tests. Version 6 takes 5 too, since it is the only one "
            "left. The mean is 20/6 = 3.333 tests.",
            ["Version 6 needs no test of its own", "3.333"],
            {3.5: "If version 5 works, you know the answer without a sixth test."},
        ),
        number(
            "Another plan always makes the test with the greatest entropy, and breaks ties in any "
            "way. What is its mean number of tests?",
            16 / 6,
            "It tests version 3, which makes parts of 3 and 3. A part of 3 splits into 1 and 2. "
            "So two versions take 2 tests and four take 3, and the mean is 16/6 = 2.667 tests.",
            ["Version 3 first", "Two versions take 2 tests, and four take 3", "2.667"],
            {
                log2(6): "That is the uncertainty in bits. Draw the tree.",
                3: "That is its worst case.",
            },
        ),
        show_that(
            "The plan of (c) never needs more than 3 tests. Show that no plan has a better worst "
            "case.",
            "A test has two results, so a plan that never makes more than 2 tests can end in at "
            "most 4 ways. There are 6 versions, so two of them would give the same results "
            "throughout, and the plan could not tell those apart.",
            ["Two tests have at most 4 endings", "Each of the 6 versions needs its own ending"],
        ),
    ],
)

_FORECAST = (h(0.1) + entropy([3, 5, 2])) / 2
barometer = Problem(
    title="A barometer",
    lesson=8,
    setting="On a day picked at random, X is the weather, and Y is what a barometer did that "
    "morning. The table gives the chance of each pair."
    + table(
        ["Chances", "X: dry", "X: showers", "X: storm"],
        ["Y: rose", 0.45, 0.05, 0],
        ["Y: fell", 0.15, 0.25, "0.10"],
    ),
    parts=[
        number(
            "Find H(X).",
            entropy([6, 3, 1]),
            "The columns add up to 0.6, 0.3 and 0.1, so H(X) = 1.295 bits.",
            ["The chances 0.6, 0.3 and 0.1", "1.295"],
            {
                entropy([45, 5, 15, 25, 10]): "That is H(X, Y). Add up each column first.",
                1: "That is H(Y).",
            },
        ),
        number(
            "Find H(X | Y).",
            _FORECAST,
            "After a rise the chances are 0.9, 0.1 and 0, with 0.469 bits. After a fall they are "
            "0.3, 0.5 and 0.2, with 1.485 bits. Each row has the chance 1/2, so H(X | Y) = 0.977 "
            "bits. (So a fall leaves you less sure than before. It is the average that must fall.)",
            ["Each row scaled to add up to 1", "The rows' entropies, weighted equally", "0.977"],
            {
                entropy([3, 5, 2]): "That is only after a fall.",
                2 * _FORECAST: "Average the two rows' entropies. Do not add them.",
            },
        ),
        number(
            "Use your answers, through I(X; Y), to find H(Y | X).",
            1 - entropy([6, 3, 1]) + _FORECAST,
            "It rises half the time, so H(Y) = 1. Mutual information works both ways, so "
            "H(Y | X) = H(Y) − I(X; Y) = 0.682 bits.",
            ["I(X; Y) = H(Y) − H(Y | X), with H(Y) = 1", "0.682"],
            {
                _FORECAST: "That is H(X | Y). The two are not the same.",
                entropy([6, 3, 1]) - _FORECAST: "That is I(X; Y). Take it from H(Y).",
            },
            given="H(X) = 1.295 and H(X | Y) = 0.977.",
        ),
        show_that(
            "A shop sells an instrument that has only two readings, and says that it will always "
            "tell you the weather. Show that more than a quarter of a bit of uncertainty must "
            "remain, on average.",
            "Call its reading Z. Then I(X; Z) = H(Z) − H(Z | X), which is at most H(Z), since an "
            "entropy is never negative. Z has two values, so H(Z) ≤ 1. Therefore "
            "H(X | Z) = H(X) − I(X; Z) ≥ 1.295 − 1 = 0.295.",
            ["I(X; Z) ≤ H(Z)", "H(Z) ≤ 1", "H(X | Z) = H(X) − I(X; Z), and the conclusion"],
            given="H(X) = 1.295.",
        ),
    ],
)

secret_key = Problem(
    title="A secret key",
    lesson=8,
    setting="A bank sends one bit M, which is 1 with chance 1/4. It shares a secret bit K, the "
    "key, with the receiver, and K is independent of M. What it puts on the wire is Y, which is "
    "M if K = 0, and the opposite of M if K = 1. A spy sees only Y.",
    parts=[
        number(
            "The key is badly made, and is 1 with chance only 0.1. Find the chance that Y = 1.",
            0.3,
            "Either M = 1 and K = 0, or M = 0 and K = 1. That is 0.25 × 0.9 + 0.75 × 0.1 = 0.3.",
            ["Both ways to get a 1", "0.3"],
            {0.225: "Y is also 1 when M = 0 and the key flips it."},
        ),
        number(
            "With that key, how many bits does the spy learn about M? That is, find I(M; Y).",
            h(0.3) - h(0.1),
            "Once M is known, only the key leaves Y in doubt, so H(Y | M) = h(0.1) = 0.469. "
            "H(Y) = h(0.3) = 0.881. The difference is 0.412 bits.",
            ["H(Y | M) = h(0.1)", "I(M; Y) = H(Y) − H(Y | M)", "0.412"],
            {
                h(0.3): "That is H(Y). Some of it is only the key.",
                h(0.25) - h(0.1): "That takes H(Y | M) from H(M). It is a part of H(Y).",
            },
            given="Y is 1 with chance 0.3.",
        ),
        show_that(
            "Now the key is the toss of a fair coin. Show that the spy learns nothing.",
            "Whichever value M has, Y is 1 with chance 1/2. So H(Y | M) = 1. Y is then 1 with "
            "chance 1/2 overall, so H(Y) = 1 too, and I(M; Y) = 1 − 1 = 0.",
            ["Y has even chances for either M", "So I(M; Y) = 0"],
        ),
        show_that(
            "Now take any cipher at all, with a message M, a key K and a signal Y of any length. "
            "Suppose that I(M; Y) = 0, and that Y and K together determine M. Show that H(K) ≥ "
            "H(M).",
            "Y and K determine M, so the pair (Y, K) holds all that the pair (Y, M) does: "
            "H(Y, M) ≤ H(Y, K, M) = H(Y, K). Mutual information is never negative, so "
            "H(Y, K) ≤ H(Y) + H(K). And I(M; Y) = 0 means that H(Y, M) = H(Y) + H(M). Put these "
            "together, and take H(Y) from both sides.",
            [
                "H(Y, M) ≤ H(Y, K), with the reason",
                "H(Y, K) ≤ H(Y) + H(K)",
                "H(Y, M) = H(Y) + H(M)",
                "The three put together",
            ],
        ),
    ],
)

_COMMANDS = entropy([4, 2, 2, 1, 1])
diving_robot = Problem(
    title="Commands for a diving robot",
    lesson=9,
    setting="A ship steers a robot under water with a prefix code of beeps. There are five "
    "commands, with these chances."
    + table(
        ["Command", "ahead", "left", "right", "up", "down"], ["Chance", 0.4, 0.2, 0.2, 0.1, 0.1]
    ),
    parts=[
        number(
            "Find the entropy of a command.",
            _COMMANDS,
            "H = 0.4 × 1.322 + 2 × 0.2 × 2.322 + 2 × 0.1 × 3.322 = 2.122 bits.",
            ["Σ p log(1/p)", "2.122"],
            {log2(5): "The commands are not equally likely.", _COMMANDS * log(2): NATS},
        ),
        show_that(
            "Each beep is high or low. An engineer proposes codewords of 1, 2, 3, 3 and 3 beeps, "
            "in the order of the table. Show that there is no such code: once from the lengths "
            "alone, and once from your answer to (a).",
            "The shares of the tree add up to 1/2 + 1/4 + 3/8 = 9/8, which breaks Kraft's "
            "inequality. Also, the mean length would be 0.4 + 0.4 + 0.6 + 0.3 + 0.3 = 2 beeps. "
            "That is below the entropy, which is a floor for every prefix code.",
            [
                "Kraft's sum is 9/8, which is above 1",
                "The mean length would be 2",
                "No prefix code goes below the entropy",
            ],
            given="The entropy is 2.122 bits.",
        ),
        number(
            "A better speaker has three tones. Find the mean length of the best prefix code now.",
            1.4,
            "Merge three piles at a time. First 0.1, 0.1 and 0.2 make 0.4, and then the three "
            "piles that are left make 1. The lengths are 1, 1, 2, 2 and 2, so the mean is "
            "0.6 × 1 + 0.4 × 2 = 1.4 beeps.",
            ["The three lightest are merged first", "The lengths 1, 1, 2, 2, 2", "1.4"],
            {
                1.6: "Two commands can have one beep each.",
                _COMMANDS / log2(3): "That is the floor. Lengths must be whole numbers.",
            },
        ),
        number(
            "What is the entropy floor on the mean length with three tones, in beeps?",
            _COMMANDS / log2(3),
            "A beep with three tones gives log₂ 3 = 1.585 bits at most. The floor is "
            "2.122 / 1.585 = 1.339 beeps.",
            ["Dividing by log₂ 3", "1.339"],
            {_COMMANDS / 3: "Three tones give log₂ 3 bits, not 3."},
            given="The entropy is 2.122 bits.",
        ),
    ],
)

tainted_vat = Problem(
    title="Two nights of test strips",
    lesson=14,
    setting="Exactly one of a dairy's vats is tainted, each with the same chance. In the evening "
    "you may wet a test strip with milk from any of the vats. By morning it has turned red if one "
    "of those was tainted. A red strip is spent, but a white one can be used again. You have "
    "two nights, and may use all your strips at once.",
    parts=[
        number(
            "An <i>ending</i> says which strips turned red, and on which night. With 3 strips, "
            "how many endings can there be, at most?",
            27,
            "Each strip turns red on the first night, or on the second, or never. That makes "
            "3 × 3 × 3 = 27 ways.",
            ["A strip has three fates", "27"],
            {
                64: "A strip cannot turn red twice.",
                8: "It also matters on which night a strip turns red.",
            },
        ),
        number(
            "There are 200 vats. By counting endings, how many strips must you allow, at the "
            "least, to be sure of finding the tainted one?",
            5,
            "With s strips there are 3<sup>s</sup> endings. Four give 81, which is too few, and "
            "five give 243. So you need at least 5 strips.",
            ["3<sup>s</sup> ≥ 200", "5"],
            {8: "That is for one night.", log2(200) / log2(3): "Strips come whole, so round up."},
            given="A strip has three possible fates.",
        ),
        show_that(
            "A floor cannot always be reached. Show that this one can, by giving a plan for the "
            "200 vats.",
            "Give each vat its own label of five digits, each 0, 1 or 2. There are 243 labels, "
            "which is enough. On night 1, wet strip i from every vat whose digit i is 1. On night "
            "2, if it is still white, wet it from every vat whose digit i is 2. The night on "
            "which strip i turns red is then digit i of the tainted vat, with 0 for never. So the "
            "strips spell out its label.",
            [
                "A different label in base 3 for each vat",
                "Which vats wet which strip on each night",
                "Why the results give the label",
            ],
            given="The floor is 5 strips.",
        ),
        number(
            "In another dairy, the best plan wets a strip from exactly a third of the vats on the "
            "first night. How many bits do you expect from that strip on that night?",
            h(1 / 3),
            "It turns red with chance 1/3, and h(1/3) = 0.918 bits. Half of the vats would give "
            "a whole bit, but would spend too many strips: here the most bits now is not best.",
            ["The chances 1/3 and 2/3", "0.918"],
            {log2(3): "That is for both nights together."},
        ),
    ],
)
