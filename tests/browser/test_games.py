"""Whole games, each way, with the test as the person at the keyboard."""

import pytest
from playwright.sync_api import expect
from support import slow
from support.pages import score_honestly

from bulls import BULLS_AND_COWS, MASTERMIND


def last_turn(panel):
    guess, score = panel.cells(".bulls-board tbody tr")[-1][1:3]
    return guess, (int(score.split()[0]), int(score.split()[2]))


@pytest.mark.parametrize("game", [BULLS_AND_COWS, MASTERMIND], ids=str)
def test_a_game_each_way(game, lesson):
    tab = lesson("00_start")
    play = tab.panel("Find the secret")
    play.choose("Game", str(game))
    play.says(game.rules)
    play.enter("Your guess", "<b>1")
    play.says("“<” cannot be part of a code")
    expect(play.field("Your guess")).to_have_value("<b>1")
    left, turns = slow.codes(game), 0
    while not turns or last_turn(play)[1] != (4, 0):
        play.keys.press("ControlOrMeta+a")
        play.keys.type(" ".join(left[0]) + "\n")
        turns += 1
        expect(play.rows).to_have_count(turns)
        guess, reply = last_turn(play)
        left = slow.partition(guess, left)[reply]
        expect(play.rows.last.locator("td").last).to_have_text(f"{len(left):,}")
    play.says(f"Yes, it is {left[0]}. You found it in {turns} guess")

    solve, secret = tab.panel("I find your secret"), slow.codes(game)[1000]
    solve.choose("Game", str(game))
    solve.says(game.rules)
    solve.enter("Bulls, then cows", "3 1")
    solve.says("3 bulls 1 cow cannot happen")
    first = slow.score(solve.box.locator(".bulls-big").inner_text(), secret)
    solve.enter("Bulls, then cows", "{} bulls {} cows".format(*first))
    expect(solve.rows).to_have_count(1)
    score_honestly(solve, secret)
    solve.says(f"Your secret is {secret}")


def test_a_slip_is_explained_and_corrected(lesson):
    tab = lesson("04_solver")
    solve = tab.panel("I find your secret")
    solve.says("My guess is 0123. It makes 14 parts, with e = 48,021.4")
    solve.enter("Bulls, then cows", "3 0")
    solve.says("My guess is 0124")
    solve.choose("Guess from", "all codes")
    solve.says("It cannot be your secret")
    solve.draws("0245 splits 24 codes into 7 parts")
    solve.choose("Guess from", "candidates only")
    solve.press("Undo")
    solve.says("Undone. 5,040 codes fit")
    solve.enter("Bulls, then cows", "0 1")
    solve.says("1,440 codes fit")
    score_honestly(solve, "4271")
    solve.says("No code fits all these scores. If only one is wrong, it is in turn 1, 2, 4 or 5")
    expect(solve.box.locator(".bulls-suspect")).to_have_count(4)
    solve.enter("Or tell me your secret", "4271")
    assert tab.accessibility_faults(".bulls-tool") == []
    solve.says("Turn 1: against 4271, the guess 0123 scores 0 bulls 2 cows, not 0 bulls 1 cow")
    solve.press("Correct")
    solve.says("Turn 1 is corrected. 2 codes fit. My guess is 4271")
    solve.enter("Bulls, then cows", "4 bulls")
    solve.says("It took me 6 guesses")
    solve.press("New game")
    expect(solve.rows).to_have_count(0)
