"""The box around every panel: its title, its message, the error guard and the still picture."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from html import escape
from typing import TYPE_CHECKING, Any, Literal

import ipywidgets as w

from bulls.text.errors import InputError
from bulls.text.table import Table
from bulls.widgets.kit.controls import lean
from bulls.widgets.kit.page import page

if TYPE_CHECKING:
    from bulls.charts.figure import Chart

Action = Callable[[], object]
# A prompt tells the reader what to do. It holds no result, so the projector never hides it.
Tone = Literal["plain", "prompt", "good", "bad", "bug"]

_ACTING: ContextVar[tuple[object, ...]] = ContextVar("The panels in an action", default=())
_STILL = "A still picture. Run the notebook to use this panel."
_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_OURS = {"bulls": {"panel": True}}  # So that saving the notebook keeps only the still.


class Frame(w.VBox):
    def __init__(self, title: str, intro: str = "", kind: str = "tool") -> None:
        """`intro` is our own HTML. Whatever a reader types goes through `say`, or is escaped."""
        super().__init__(_dom_classes=["bulls-panel", f"bulls-{kind}"])
        self.title = title
        self.intro = intro
        self.bugs: list[Exception] = []
        self.status = lean(w.HTML, _dom_classes=["bulls-status"])
        self.page = page()

    def lay_out(self, *children: w.Widget) -> None:
        title = f'<div class="bulls-title" data-panel="{self.model_id}">{escape(self.title)}</div>'
        self.children = (lean(w.HTML, title + self.intro), *children, self.page)

    def say(self, text: str = "", tone: Tone = "plain") -> None:
        html = f'<p class="bulls-{tone}">{escape(text)}</p>' if text else ""
        if html and html == self.status.value:
            html += " "  # An unchanged value is not sent, and a screen reader would hear no answer.
        self.status.value = html

    def button(self, label: str, action: Action, *, main: bool = False) -> w.Button:
        """Enter in a text field presses the `main` button of the same row."""
        button = lean(w.Button, description=label, _dom_classes=["bulls-main"] if main else [])
        button.on_click(lambda _: self.act(action))
        return button

    def watch(self, action: Action, *controls: w.Widget) -> None:
        """Runs `action` when the reader changes one of the controls."""
        for control in controls:
            control.observe(lambda _: self.act(action), "value")

    def act(self, action: Action) -> None:
        """Runs all that a reader sets off, and shows any error. Voila would swallow it."""
        if self in _ACTING.get():
            return
        with self._acting():
            for step in (action, self.settle):
                try:
                    step()
                except InputError as mistake:
                    self.say(str(mistake), "bad")
                except Exception as bug:
                    self.bugs.append(bug)
                    traceback.print_exc(file=sys.__stderr__)
                    self.say(f"This panel hit a fault of ours, not yours: {bug!r}", "bug")

    @contextmanager
    def _acting(self) -> Iterator[None]:
        """Meanwhile, a control that changes was set by the panel: that is no event."""
        before = _ACTING.set((*_ACTING.get(), self))
        try:
            yield
        finally:
            _ACTING.reset(before)

    def settle(self) -> None:
        """Follows every action."""

    def fallback(self) -> Chart | Table | str:
        """What a reader sees where widgets cannot run: a chart, a table, or HTML."""
        return str(self.status.value)

    def __repr__(self) -> str:
        """Jupyter asks whenever it shows a panel, and ipywidgets would list every control."""
        return f"{type(self).__name__}({self.title!r})"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        live = {_WIDGET_VIEW: super()._repr_mimebundle_(**kwargs)[_WIDGET_VIEW]}
        if (
            self.page.host.is_web_page
        ):  # Nobody would see the fallback, and drawing it slows the page.
            return live, {}
        data, metadata = self._still
        return live | data, metadata | _OURS

    @cached_property
    def _still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """Made before a browser has shown the panel, so it holds nobody's work."""
        still = self.fallback()
        if not isinstance(still, Table | str):
            note = still.text(0.99, 0.005, _STILL, ha="right", va="bottom", size=7.5, alpha=0.7)
            bundle = still._repr_mimebundle_()
            note.remove()
            return bundle
        if isinstance(still, Table):
            still = f"{still._repr_html_()}<p><small>{_STILL}</small></p>"
        html = f"<p><b>{escape(self.title)}</b></p>{self.intro}{still}"
        return {"text/html": html, "text/plain": self.title}, {}
