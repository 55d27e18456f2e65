"""Some work for any panel of the course, whatever arguments its lesson gives it."""

import ipywidgets as w

from bulls import score, widgets
from bulls.course import work
from bulls.course.exercises.kit import Argument, Choice, Coding, Deduction, Prediction, Scoring
from support.browserless import Tab

TURNS = "Turns so far, one a line: guess, bulls, cows"
PASTED = "Paste secrets, or rows from a spreadsheet"

# A pair sets a control, a word is a button, and a function does anything else.
STEPS = {
    "BalancePanel": ["Load the least e", "Weigh", "3"],
    "BuilderPanel": ["Follow", ("Play this here instead", "321"), "Change"],
    "ClassPanel": [(PASTED, "1984\n2001\nx"), "Read", ("Smoothing", 0.5)],
    "CliffPanel": [("Rate R", 0.6), ("Length n", "500"), ("Wrong answers", 0.05)],
    "CompressPanel": [("Your text, up to 3,000 bytes", "<b>möö</b>"), "Compress"],
    "DistancePanel": [("Your guesses", "1122 3344"), "Measure"],
    "EntryPanel": [
        *(("Contest code", "3x5-30-2"), "Join", ("Your name", "Åsa")),
        *(("Play this here instead", "432"), "Change"),
    ],
    "ExponentPanel": [("The exponent α", 1.5)],
    "FanoPanel": [("Games at each rate", "10"), ("Stop when sure to", "80%")],
    "FixedPanel": [("Your guesses, one a line", "1122\n3344"), "Check"],
    "HomeworkPanel": [("Seed: keep it secret", "a"), ("Lessons", "12"), "Make the sheets"],
    "HuffmanPanel": [("Answers to Huffman's questions", "3")],
    "IntervalPanel": [("Game", "Bulls and Cows"), ("Secret", "9876"), "Zoom in"],
    "JointPanel": [lambda shown: shown.set("First guess", code_of(shown, 5)), "Show"],
    "KeyPanel": [("Your table", "Pet,Barks?\ncat,no\ndog,yes"), "Make the key"],
    "LadderPanel": [("Symbols", "3")],
    "LeaderboardPanel": [("Contest code", "3x5-20-1"), lambda shown: shown.upload(b"{}")],
    "LiePanel": [("Questions", "Ask twice"), lambda shown: tick(shown), "Find my number"],
    "MarkingPanel": [],
    "NoisyPanel": [("Bulls, then cows", "1 1"), "Score it", ("Stop when sure to", "99%")],
    "PartitionPanel": [lambda shown: shown.set("Guess A", code_of(shown, 5)), "Split"],
    "PicturePanel": [("Bits flipped", 0.2), "Send again"],
    "PlayPanel": [
        lambda shown: play(shown),
        lambda shown: shown.set("Game", shown.control("Game").options[-1][0]),
        lambda shown: play(shown),
        ("Your guess", "12"),
    ],
    "PollPanel": [("First vote A", "21"), "Next", ("First vote B", "6"), ("Second vote A", "9")],
    "PracticePanel": [],
    "PriorPanel": [lambda shown: shown.set(shown.panel.truth.description, 0.25)],
    "QuestionPanel": [("Is it at most", 3), "Ask"],
    "RacePanel": [("rosu", False), ("Runs", "2"), ("Display games", True)],
    "RandomGuessPanel": [("Guesses", 3), "Draw again"],
    "RankingPanel": [(TURNS, "0123 0 2"), "Rank"],
    "RestorePanel": [("A file, up to 9,000 bytes", "75 df 40"), "Restore"],
    "ReviewPanel": [(TURNS, "0123 0 2"), "Review"],
    "ScorePanel": [("Guess", "6655"), "Score"],
    "ShapePanel": [("Divider 1", 22)],
    "SolvePanel": [("Bulls, then cows", "0 2"), "Score it", ("Or tell me your secret", "79")],
    "StrategyPanel": [("Game", "Mastermind"), ("Forced opener", "1123"), "Compare"],
    "SweepPanel": [("Runs", "3"), ("One guess costs", "100 checks")],
    "TreePanel": [("Strategy", "first"), "Follow"],
    "TrialPanel": ["Run 1 trial"],
    "TypicalPanel": [("Symbols in the message", "100"), ("Chance of yes", 0.3)],
    "WidthPanel": [("Width", "2")],
    "WordPanel": [
        *(("Your word", "tales"), "Guess", ("Who guesses", "the computer")),
        *(("Its marks", "G...."), "Mark it"),
    ],
    "WorkPanel": [],
    "WorksheetPanel": [("Students", "2"), ("Seed: any word or number", "a"), "Make"],
}


def code_of(shown, place):
    return shown.panel.game.value.codes[place]


def play(shown):
    if not shown.panel.play.over:
        shown.set("Your guess", shown.panel.game.value.example).press("Guess")


def tick(shown):
    shown.set(shown.panel.ticks[0].description, True)


def right_answer(item):
    """As the reader would type it."""
    if isinstance(item, Argument):
        return "Because each reply can only narrow the candidates."
    if isinstance(item, Scoring):
        return "{} {}".format(*item.answer)
    if isinstance(item, Deduction):
        codes = item.game.codes
        return next(code for code in codes if all(score(g, code) == s for g, s in item.turns))
    return f"{item.answer:.10g}"


def steps_for(panel):
    item = getattr(panel, "prediction", None) or getattr(panel, "exercise", None)
    if isinstance(item, Prediction | Choice):
        return [item.answer]
    if isinstance(item, Argument):
        return [("Your argument", right_answer(item)), "Compare"]
    if item:
        return [("Your answer", right_answer(item)), "Check"]
    return STEPS[type(panel).__name__]


def work_on(shown, steps=None):
    for step in steps_for(shown.panel) if steps is None else steps:
        if callable(step):
            step(shown)
        elif isinstance(step, str):
            shown.press(step)
        else:
            shown.set(*step)
    return shown


def passed_in_lab(panel, page, patch):
    """For a coding exercise, the entries that JupyterLab keeps once it is solved."""
    if not isinstance(exercise := getattr(panel, "exercise", None), Coding):
        return None

    def solved(*case):
        return exercise.expected(*case)

    with patch.context() as lab:
        tab, twin = Tab(lab, lesson=page), widgets.ask(exercise, solved)
        twin.key = panel.key
        assert tab.show(twin).says.startswith("Right")
    key = f"{page}/{panel.key}"
    return {key: work.WorkFile(tab.page.file.path.parent).read()[key]}


def open_a_link_over_a_game(storage, patch):
    tab = Tab(patch, storage, "00_start", query="panel=solve&game=4x10&turns=0123-3-0")
    assert tab.show(widgets.SolvePanel()).control("Switch to my other game", w.Button)
