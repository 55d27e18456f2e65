"""Small pieces of HTML that several panels use."""

from collections.abc import Sequence
from html import escape


def folded(summary: str, text: str, more: str = "") -> str:
    """All three are HTML."""
    fold = f"<details><summary>{summary}</summary><p>{text}</p>{more}</details>"
    return fold if text or more else ""


def bullets(options: Sequence[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(option)}</li>' for option in options)}</ul>"
