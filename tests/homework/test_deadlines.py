"""`--due`, in the time zones that form tools and lecturers write."""

import json
from pathlib import Path

import pytest
from support.homework import AL, SET, ZOE, form, scores

from bulls.course.homework.columns import Choices
from bulls.course.homework.marking import mark
from bulls.text.errors import InputError


def marked(times, due, **more):
    rows = "".join(f'"{time}",0417,{{z1}},{{z2}}\n' for time in times)
    return mark(SET, form(f"When,id,Q1,Q2\n{rows}"), choices=Choices(due=due, **more))


@pytest.mark.parametrize(
    ("time", "due", "is_late", "said"),
    [
        ("2026-03-02 18:00:00", "2026-03-02 18:00", False, "which it does not name"),
        ("2026-03-02 18:00:01", "2026-03-02 18:00", True, "Mon 02 Mar 2026, 18:00:00"),
        ("2026-03-02 23:59", "2 March 2026", False, "23:59:59"),
        ("2026-03-02 18:30", "2 March 2026 6pm", True, "18:00:00"),
        ("2026-03-02 17:30 UTC", "2026-03-02 18:00", False, "UTC, the time zone of the file"),
        ("2026-03-02 17:30 UTC", "2026-03-02 18:00 Europe/Paris", True, "UTC+01:00"),
        ("2026-07-02T16:30:00Z", "2026-07-02 18:00 Europe/Paris", True, "UTC+02:00"),
        ("2026-03-02 22:30 UTC", "2026-03-02T18:00-05:00", False, "UTC-05:00"),
        ("2026/03/02 6:30:00 PM GMT+1", "2026-03-02 17:45 UTC", False, "UTC"),
        ("2026/03/02 6:30:00 PM GMT-5", "2026-03-02 23:00 UTC", True, "UTC"),
        ("2026/03/02 6:30:00 PM EST", "2026-03-02 18:00", True, "of the file, EST"),
        ("2026/03/02 5:30:00 PM EST", "2026-03-02 18:00 America/New_York", False, "UTC-05:00"),
        ("2026-03-02 17:30", "2026-03-02 18:00+09:00", False, "taken to be in that time zone"),
        ("Monday, 2 March 2026, 6:30 PM", "2026-03-02 18:00", True, ""),
        ("04.03.26 09:15", "2026-03-05", False, "day-first"),
    ],
)
def test_whether_a_time_is_late_and_in_which_zone(time, due, is_late, said):
    marks = marked([time], due)
    assert (ZOE in marks.late, ZOE in marks.scripts) == (is_late, not is_late)
    assert said in marks.reading


@pytest.mark.parametrize(
    ("times", "due", "cause"),
    [
        (["2026-03-02 9:00"], "Friday", "not clear"),
        (["2026-03-02 9:00"], "3/4/2026 9:00", "not clear"),
        (["2026-03-02 9:00"], "2026-03-02 9:00 Europe/Nowhere", "not clear"),
        (["2026-03-02 9:00"], "2026-03-02 9:00 +99:00", "not clear"),
        (["9:00"], "2026-03-02", "holds no times"),
        (["2026-03-02 9:00 CST"], "2026-03-02 9:00 UTC", "in CST and the deadline is in UTC"),
        (["2026-03-02 9:00 UTC"], "2026-03-02 9:00 IST", "in UTC and the deadline is in IST"),
        (["3/4/2026 9:00"], "2026-03-05", "day-first or month-first.*--dates"),
        (["2026-03-29 18:30+02:00", "2026-03-29 20:00+01:00"], "2026-03-29 18:00", "may be in UTC"),
    ],
)
def test_a_deadline_that_could_mean_two_things_is_refused(times, due, cause):
    with pytest.raises(InputError, match=cause):
        marked(times, due)


def test_the_order_of_a_date_is_told_by_another_or_by_the_lecturer():
    assert ZOE in marked(["3/4/2026 9:00"], "2026-03-05", dates="day-first").late
    assert ZOE in marked(["3/4/2026 9:00"], "2026-03-05", dates="month-first").scripts
    assert ZOE in marked(["3/4/2026 9:00", "13/4/2026 9:00"], "2026-03-05").late


LATE = """When,id,Q1,Q2
2026-03-02 19:00,0417,{z1},{z2}
2026-03-02 17:00,0417,{z1},9
2026-03-02 16:00,0417,9,9
2026-03-02 19:00,0562,{a1},{a2}
-,2,{c1},{c2}"""


def test_the_last_in_time_counts_and_the_late_are_listed_with_their_marks(run):
    marks = mark(SET, form(LATE), choices=Choices(due="2026-03-02 18:00"))
    assert (scores(marks), marks.late[AL].score) == ({"0417": 1}, 2)
    reasons = {note.line: note.reason for note in marks.rejected}
    assert reasons[2] == "It is late. This scores 2, but line 3 counts, and scores 1."
    assert "no time" in reasons[6]
    run('worksheets hw --seed "tulip orbit" --roster roster.csv --lessons 3')
    Path("form.csv").write_text(form(LATE))
    line = 'mark hw form.csv --due "2026-03-02 18:00" --csv marks.csv'
    assert json.loads(run(f"{line} --json").stdout)["late"] == ["0562"]
    assert "0562  Al Bo     5               2" in run(line).stdout
    assert "0562,Al Bo,ab@x.test,,2,," in Path("marks.csv").read_text("utf-8-sig")
