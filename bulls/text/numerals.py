"""Reading a typed number, with the words that people put around it."""

import itertools
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from bulls.text.english import quoted
from bulls.text.errors import InputError

_MOST_CHARACTERS = 200
_MOST_EXPONENT = 99
_ADVICE = "Write it like 12, 2.5 or 3/8."

# The decimal mark, and the marks between thousands. English comes last.
_CONVENTIONS = ((",", ". '_"), (".", ", '_"))
_SCALES: dict[str, Fraction | int] = {
    **dict.fromkeys(("%", "percent", "per cent", "pct"), Fraction(1, 100)),
    **{"hundred": 100, "thousand": 10**3, "k": 10**3, "million": 10**6, "billion": 10**9},
}

_FRACTION_SIGN = re.compile("[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+")
_SUPERSCRIPT = re.compile("[⁺⁻]?[⁰¹²³⁴-⁹]+")
_PLAIN_MARKS = str.maketrans("−–—⁄∕÷’", "---///'")

# Words that may lead up to a number. Any other, such as "over" or "half of", could change it.
_LEAD_IN = r"""
    (?:about|around|roughly|approx(?:imately)?|exactly|ca|nr)\.? | no\. | \#
    | (?:an?|the|at|of|on|in|all|so|just|only|i|it|we|you|there|is|are|was|equals|think
        |answer|number|secret|total|mean|average|(?:end|start|need|take|give|get)s?)\b
"""
_DIGITS = r"[.,]?\d+(?:[.,'_ ]\d+)*"
_ANSWER = re.compile(
    rf"""
    (?:.*[=≈≃≅] | \D+(?::|\ is) | it's | \D*~)?\ ?             # a name, or the working
    (?:(?:{_LEAD_IN})\ ?)*
    [(\["“$]?
    (?:±|\+/?-|\+|(?P<minus>-))?\ ?
    (?:(?P<whole>\d+)\ (?:and\ )?(?=\d\d?\ ?/))?               # the 2 of 2 1/4
    (?P<top>{_DIGITS})
    (?:(?:\ ?/\ ?|\ in\ |\ out\ of\ )(?P<bottom>{_DIGITS}))?
    (?(bottom)|(?:(?:e|\ ?[x×*·]\ ?10\ ?(?:\^|\*\*)\ ?)(?P<exponent>[-+]?\d+))?)
    (?:\ ?(?P<scale>{"|".join(map(re.escape, _SCALES))})(?![a-z]))?
    (?P<words>(?:[^-+*×·/^√%‰\d]|(?<=[a-z])[-/](?=[a-z]))*)    # such as bits/guess
    """,
    re.VERBOSE,
)
_SUM = re.compile(r"[\d)!] ?[-+*×·x/^pc] ?[-*(\d.]|\d ?\(\d|[a-z]\(.*\d|log|\bl[gn]|sqrt|√|choose")
_HEDGE = re.compile(r"\b(?:or|nor|not|isn't|never)\b|[<>≤≥⩾⩽≧≦≠]|[!/]=")
# A bound that takes in its own number. "More than 4" rules 4 out, and so is no such bound.
_BOUND = r"""
    [≥≤⩾⩽≧≦] | [<>]=
    | \b(?:at\ (?:the\ )?(?:very\ )?(?:least|most) | (?:at\ )?(?:min|max)(?:imum)?(?:\ of)?
        | not?\ (?:more|less|fewer)\ than | (?:greater|more|less)\ than\ or\ equal\ to | up\ to
        | (?:or|and)\ (?:more|less|fewer|above|below|over|under|higher|lower|up))\b
    | (?<=\d)\+(?!.*\d)
"""
_BOUND_BEFORE = re.compile(rf"(\D*?)(?:{_BOUND})(?:\.\ )?([^=\d]*\d.*)", re.VERBOSE)
_BOUND_AFTER = re.compile(rf"(.*\d\D*?)(?:{_BOUND})(\D*)", re.VERBOSE)
# One number in two forms, as in 3/4 (75%). But 2(2) is a product.
_TWICE = re.compile(r"(\D*\d.*?)(?: \(|\((?!\d+\))| or | i\.e\.,? )([^()]*(?:\)\D*)?)")
# Left out, any of these would turn the answer into another one.
_WEIGHTY_WORD = re.compile(
    r"""\b(?:
    (?:nat|nit|byte|trit|dit|ban|hartley|(?:kilo|mega|milli|[km])bit)s?
    | (?:dozen|hundred|thousand|lakh|crore|[a-z]+illion|milliard)(?:th)?s? | mio|mn|bn|m|mille
    | half|halves|(?:quarter|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth)s?
    | one|two|three|four|five|six|seven|eight|nine|ten|twice|percent(?:age)?
    | [ol]+  # Typed for 0 and 1.
    | squared|cubed|factorial|power|root|plus|minus|negative|less|fewer|pi|π|ln|log|e
    )\b(?!-digit)""",
    re.VERBOSE,
)


class Stated(NamedTuple):
    readings: list[float]  # As `read_number` gives them.
    words: str  # Those after the number, where a unit would be.
    is_bound: bool = False


def read_number(text: str) -> list[float]:
    """Each way to read a typed number, the English one last: '1,585' gives 1.585 and 1585."""
    return _read(_plain(text), text).readings


def read_answer(text: str, unit: str = "") -> Stated:
    """A number that may also be put as a bound, be given twice, or carry the unit asked for."""
    plain = _plain(text)
    before, after = _BOUND_BEFORE.fullmatch(plain), _BOUND_AFTER.fullmatch(plain)
    if before:
        plain = f"{before[1]}= {before[2].strip()}"
    elif after:
        plain = f"{after[1]} {after[2]}"
    stated = _read_twice(plain, text, unit) or _read(plain, text, unit)
    return stated._replace(is_bound=bool(before or after))


def is_rounded(value: float, exact: float, places: int = 2) -> bool:
    """Whether `value` is `exact` to that many decimals or more. A half may go either way."""
    return any(
        abs(value - round(value, n)) <= 1e-9 and abs(value - exact) <= 0.5 / 10**n + 1e-9
        for n in range(places, 10)
    )


def nouns(words: str) -> list[str]:
    """In a form that is the same for one and for many."""
    return [re.sub("(?<=ss)es$|(?<!s)s$", "", word) for word in re.findall(r"\w+", words.lower())]


def _read_twice(plain: str, text: str, unit: str) -> Stated | None:
    """The two must agree, and the finer one counts, so a second number is no second chance."""
    forms = _TWICE.fullmatch(plain)
    if not forms:
        return None
    try:
        first, second = (_read(form, text, unit) for form in forms.groups())
    except InputError:
        return None
    places = 2 if " or " in plain else 1  # 0.2 or 0.25 is two tries.
    for one, other in itertools.product(first.readings[::-1], second.readings[::-1]):
        for rough, fine in ((one, other), (other, one)):
            if is_rounded(rough, fine, places):
                return Stated([fine], f"{first.words}, {second.words}")
    raise _unsettled(text)


def _read(plain: str, text: str, unit: str = "") -> Stated:
    if _HEDGE.search(plain):
        raise _unsettled(text)
    parts = _ANSWER.fullmatch(plain)
    if not parts:
        raise InputError(_why_unread(text))
    if word := _weighty_word(parts["words"], unit):
        raise InputError(
            f"{quoted(word)} may change what the number means. "
            "Give the number alone, in the unit that was asked for."
        )
    if abs(int(parts["exponent"] or 0)) > _MOST_EXPONENT:
        raise InputError(f"The exponent of {quoted(text)} is too large. {_ADVICE}")
    readings = list(dict.fromkeys(_readings(parts)))
    if not readings:
        raise InputError(f"{quoted(text)} is not one number. {_ADVICE}")
    return Stated(readings, parts["words"])


def _unsettled(text: str) -> InputError:
    return InputError(f"{quoted(text)} does not settle on one number. {_ADVICE}")


def _plain(text: str) -> str:
    if len(text) > _MOST_CHARACTERS:
        raise InputError(f"{quoted(text)} is too long for a number. {_ADVICE}")
    # Unicode's own tidying would make 21/4 of 2¼, and 42 of 4².
    text = _SUPERSCRIPT.sub(r"^\g<0>", _FRACTION_SIGN.sub(_spelt_out, text))
    text = unicodedata.normalize("NFKC", text).lower().translate(_PLAIN_MARKS)
    return " ".join("".join(c for c in text if unicodedata.category(c) != "Cf").split())


def _spelt_out(fraction: re.Match[str]) -> str:
    return " " + unicodedata.normalize("NFKC", fraction[0])


def _why_unread(text: str) -> str:
    plain = _plain(text)
    if not plain:
        return f"Type an answer first. {_ADVICE}"
    if not re.search(r"\d", plain):
        return f"{quoted(text)} is not a number in digits. {_ADVICE}"
    if _SUM.search(plain):
        return f"Work out {quoted(text)}, and type the result."
    return f"Give just one number, in place of {quoted(text)}. {_ADVICE}"


def _weighty_word(words: str, unit: str) -> str | None:
    for found in _WEIGHTY_WORD.finditer(words):
        if nouns(found[0])[0] not in nouns(unit):
            return found[0]
    return next(filter(str.isnumeric, words), None)  # Such as 万.


def _readings(parts: re.Match[str]) -> Iterator[float]:
    factor = Fraction(10) ** int(parts["exponent"] or 0) * _SCALES.get(parts["scale"], 1)
    for marks in _CONVENTIONS:
        with suppress(ValueError, ArithmeticError):
            value = _decimal(parts["top"], *marks) / _decimal(parts["bottom"] or "1", *marks)
            if parts["whole"] and value >= 1:
                continue  # 2 5/4 is no mixed number.
            value += int(parts["whole"] or 0)
            yield float(factor * (-value if parts["minus"] else value))


def _decimal(digits: str, point: str, between: str) -> Fraction:
    whole, _, decimals = digits.partition(point)
    if re.fullmatch(rf"[1-9]\d?\d?([{between}])\d{{3}}(\1\d{{3}})*", whole):
        whole = re.sub(r"\D", "", whole)
    if not (whole + decimals).isdecimal():
        raise ValueError(digits)
    return Fraction(int(whole + decimals), 10 ** len(decimals))
