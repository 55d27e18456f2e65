"""Drawing a result from a panel's inputs, and marking it as old when it is not theirs."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Literal

import ipywidgets as w

from bulls.text.errors import InputError
from bulls.text.table import Table
from bulls.widgets.kit.controls import OUTPUT, is_box, lean, mark, row, show
from bulls.widgets.kit.frame import Frame
from bulls.widgets.kit.job import Job
from bulls.widgets.kit.views import ChartView, TableView

if TYPE_CHECKING:
    from bulls.charts.figure import Chart

_DOUBLE_CLICK_SECONDS = 1.0
_CANCELLED = {
    "current": "Cancelled.",
    "unfinished": "Cancelled. What is shown is only as far as it got.",
    "old": "Cancelled, so there is no result for these settings.",
}


class Drawing(Frame):
    is_repeatable = True  # False if a fresh draw gives another result, as a race does.

    def __init__(self, title: str, intro: str = "", kind: str = "tool") -> None:
        super().__init__(title, intro, kind)
        self.controls: dict[str, w.Widget] = {}
        self.inputs: set[str] = set()  # The names of those on which the result depends.
        self.results: Literal["current", "unfinished", "old"] = "old"
        self.is_asked = False  # Whether these inputs were asked for, and not refused or cancelled.
        self._was_ever_asked = False
        self._draw_label = ""
        self.last_drawn: tuple[list[object], str] | None = None  # The inputs, and what was said.

    # What a subclass defines.

    def draw(self) -> None:
        """Shows the result of the state as it is now, or raises `InputError`."""

    @property
    def is_slow(self) -> bool:
        """Whether `draw` runs as a job. It must then call `job.report` often."""
        return False

    def changed(self, name: str) -> None:
        """Called when the reader changes an input, before any drawing."""

    def cancelled(self) -> None:
        """Called when the reader cancels a job."""

    def position(self) -> list[str]:
        """What a saved chart or table must say, beside the inputs, to be understood."""
        return []

    # What a subclass declares.

    def follows(self, **controls: w.Widget) -> None:
        """Inputs that are drawn as soon as they change."""
        self._track(controls, at_once=True)

    def uses(self, **controls: w.Widget) -> None:
        """Inputs that wait for the `draw_button`."""
        self._track(controls, at_once=False)

    def keeps(self, **controls: w.Widget) -> None:
        """Controls on which no result depends, such as a guess that is not yet played."""
        self.controls |= controls
        self.watch(lambda: None, *controls.values())  # Every action ends by keeping the state.

    def draw_button(self, label: str) -> w.Button:
        self._draw_label = label
        return self.button(label, self.refresh, main=True)

    def send_button(self, label: str, box: w.Text, take: Callable[[str], object]) -> w.Button:
        """Hands over a box's text, and empties the box unless `take` says that it has refilled it.

        A second press of Enter, on the box that the first one emptied, does nothing.
        """
        quiet_until = 0.0

        def send() -> None:
            nonlocal quiet_until
            if box.value.strip() or time.monotonic() > quiet_until:
                if not take(box.value):
                    box.value = ""
                quiet_until = time.monotonic() + _DOUBLE_CLICK_SECONDS

        # The page empties the box at once, so that a quick typist can go on.
        return self.button(label, send, main=True).add_class("bulls-sends")

    # Drawing.

    def refresh(self, **news: Any) -> None:
        """Draws afresh. Until that has succeeded, the results on show are old."""
        self.outdate()
        self.is_asked = self._was_ever_asked = True
        if self.is_slow:
            self.say("Working…", "prompt")
            self.job.start(partial(self._draw, news))
        else:
            self._draw(news)

    def clear(self) -> None:
        """A `draw` that shows results as they come starts with this."""
        for view in self.parts():
            if isinstance(view, w.HTML) and OUTPUT in view._dom_classes:
                view.value = ""
        self.results = "unfinished"
        self.last_drawn = None
        self._mark()

    def require_current(self) -> None:
        if self.results != "current":
            again = self._draw_label or "Try again"
            raise InputError(f"There is no result for these settings yet. Press {again}, or wait.")

    @cached_property
    def job(self) -> Job:
        return Job(self.page.host, self.button("Cancel", self._cancel), self.act)

    @cached_property
    def job_view(self) -> w.VBox:
        """The progress bar, and after Cancel a way to try again."""
        self._again = row(self.button("Try again", self.refresh))
        show(self._again, False)
        return lean(w.VBox, [self.job.view, self._again], _dom_classes=["bulls-job"])

    def _draw(self, news: dict[str, Any]) -> None:
        try:
            self.draw(**news)
        except InputError:
            self.is_asked = False
            raise
        self.results = "current"
        self.last_drawn = (self._values(), self.status.value)

    def _values(self) -> list[object]:
        return [self.controls[name].value for name in sorted(self.inputs)]

    def _track(self, controls: dict[str, w.Widget], *, at_once: bool) -> None:
        self.controls |= controls
        self.inputs |= controls.keys()
        for name, control in controls.items():
            if is_box(control):
                control.add_class("bulls-input")  # Typing in it marks the results at once.
            self.watch(partial(self._on_change, name, at_once), control)

    def _on_change(self, name: str, at_once: bool) -> None:
        self.outdate()
        self.changed(name)
        values, said = self.last_drawn or (None, "")
        is_back = values == self._values()  # The reader has undone their change.
        if at_once or (is_back and self.is_repeatable):
            self.refresh()
        elif is_back:
            self.results = "current"
            self.is_asked = True
            self.status.value = said
        elif self._was_ever_asked:
            self.say(f"Something has changed. Press {self._draw_label} for its result.", "prompt")

    def outdate(self) -> None:
        """Stops any drawing, and marks the results on show as old."""
        if "job_view" in vars(self):
            self.job.stop()
            show(self._again, False)
        self.results = "old"
        self.is_asked = False

    def _cancel(self) -> None:
        self.job.stop()
        self.cancelled()
        self.is_asked &= self.results == "current"
        show(self._again, not self._draw_label and self.results != "current")
        self.say(_CANCELLED[self.results], "prompt")

    def _mark(self) -> None:
        mark(self, "bulls-old", self.results == "old" and self._was_ever_asked)

    def settle(self) -> None:
        self._mark()

    def fallback(self) -> Chart | Table | str:
        """The first chart or table that has been drawn, or else the message."""
        views = (view for view in self.parts() if isinstance(view, ChartView | TableView))
        drawn = next((view for view in views if view.value), None)
        if drawn is None:
            return super().fallback()
        return drawn.chart if isinstance(drawn, ChartView) else drawn.table

    def parts(self, widget: w.Widget | None = None) -> Iterator[w.Widget]:
        """Every widget inside, short of another panel's."""
        for child in getattr(widget or self, "children", ()):
            yield child
            if not isinstance(child, Frame):
                yield from self.parts(child)
