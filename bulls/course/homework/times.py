"""When each row was sent, and whether that was in time."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import NamedTuple

from dateutil import parser, tz

from bulls.text.english import listing, quoted
from bulls.text.errors import InputError

ORDERS = ("month-first", "day-first")
_CLOCK = re.compile(r"\d:\d\d")
_NUMERIC_DATE = re.compile(r"(?<![\d:])(\d\d?)([-/.])(\d\d?)\2\d\d")
_ZONE_NAME = re.compile(r"[A-Za-z_]+(/[A-Za-z_+-]+)+$")


class _Label(tzinfo):
    """A zone's letters, such as CST, which several zones share. A time with it has no offset."""

    def __init__(self, letters: str) -> None:
        self.letters = letters

    def utcoffset(self, _: object) -> None:
        return None

    def dst(self, _: object) -> None:
        return None

    def tzname(self, _: object) -> str:
        return self.letters


def _zone(letters: str | None, seconds: int | None) -> tzinfo | None:
    if seconds is not None:
        return timezone(timedelta(seconds=seconds))
    return _Label(letters) if letters else None


@lru_cache(maxsize=20_000)
def _parse(text: str, order: str) -> datetime | None:
    """None unless it has a whole date."""
    text = re.sub(r"(GMT|UTC)(?=[-+])", "", text)  # The library would read GMT+1 as an hour behind.
    is_day_first = order == "day-first" and bool(_NUMERIC_DATE.search(text))
    with suppress(ValueError, OverflowError):
        one, other = (
            parser.parse(text, default=default, dayfirst=is_day_first, tzinfos=_zone)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
        )
        if one.date() == other.date() and 1970 < one.year < 3000:
            return one
    return None


def holds_times(cells: Sequence[str]) -> bool:
    """Whether most of those that hold a digit are a date and a time of day."""
    sample = [cell for cell in cells if re.search(r"\d", cell)][:20]
    return 2 * sum(_moment(cell, ORDERS[0]) is not None for cell in sample) > len(sample)


def _moment(cell: str, order: str) -> datetime | None:
    return _parse(cell, order) if len(cell) < 80 and _CLOCK.search(cell) else None


def orders_of(cells: Sequence[str], chosen: str) -> list[str]:
    """The ways in which these dates can be read. "" stands for dates that have only one."""
    dates = [found for cell in cells if (found := _NUMERIC_DATE.search(cell))]
    if not dates:
        return [""]
    if chosen:
        return [chosen]
    if any(int(date[1]) > 12 or date[2] == "." for date in dates):
        return ["day-first"]
    return ["month-first"] if any(int(date[3]) > 12 for date in dates) else list(ORDERS)


def read_deadline(typed: str) -> datetime:
    """A day alone means its end."""
    text = " ".join(typed.split())
    named = _ZONE_NAME.search(text)
    readings = {_parse(text.removesuffix(named[0]) if named else text, order) for order in ORDERS}
    due = readings.pop()
    zone = tz.gettz(named[0]) if named else None
    if not due or readings or (named and not zone):
        raise InputError(
            f"The deadline {quoted(typed)} is not clear. Write it like “2026-03-02 18:00”, and add "
            "a time zone if you wish, such as +01:00 or Europe/Paris."
        )
    if not re.search(r"\d(:\d\d|\s?[ap]\.?m\b|h)", text, re.I):
        due = due.replace(hour=23, minute=59, second=59)
    return due.replace(tzinfo=zone) if zone else due


class Clock(NamedTuple):
    """One reading of a column of times."""

    order: str
    times: list[float | None]  # For each row, in seconds.
    due: float | None = None
    deadline: str = ""  # In words, with its time zone.
    zone: tzinfo | None = None


def clocks(cells: Sequence[str], order: str, due: datetime | None) -> list[Clock]:
    """If the deadline has no zone, there is a reading for each of the file's."""
    times = [_moment(cell, order) for cell in cells]
    offsets = {offset for time in times if time and (offset := time.utcoffset()) is not None}
    zones = [timezone(offset) for offset in sorted(offsets)]
    if not due:
        return [Clock(order, _seconds(times, zones[0] if zones else UTC))]
    deadline = f"The deadline is {due:%a %d %b %Y, %H:%M:%S}"
    names = {time.tzname() or "" for time in times if time}

    def clock(zone: tzinfo, said: str) -> Clock:
        return Clock(order, _seconds(times, zone), due.replace(tzinfo=zone).timestamp(), said, zone)

    has_letters = any(isinstance(time.tzinfo, _Label) for time in [due, *times] if time)
    if due.tzinfo and has_letters and (others := names - {"", due.tzname()}):
        raise InputError(
            f"The file's times are in {min(others)} and the deadline is in {due.tzname()}. Letters "
            "alone do not say how far apart those are. Give the deadline on the file's clock, "
            "with no zone."
        )
    if due.tzinfo and (offset := due.utcoffset()) is not None:
        taken = "" if zones else " The file's times are taken to be in that time zone too."
        return [clock(due.tzinfo, f"{deadline} {timezone(offset)}.{taken}")]
    if zones:
        advice = "the time zone of the file. If you meant another, add it to the deadline."
        return [clock(zone, f"{deadline} {zone}, {advice}") for zone in zones]
    named = listing(sorted(names - {""}) or ["which it does not name"], "or")
    return [clock(UTC, f"{deadline} in the time zone of the file, {named}.")]


def _seconds(times: Sequence[datetime | None], zone: tzinfo) -> list[float | None]:
    """`zone` is for a time that has no offset."""

    def seconds(time: datetime) -> float:
        return (time.replace(tzinfo=zone) if time.utcoffset() is None else time).timestamp()

    return [seconds(time) if time else None for time in times]
