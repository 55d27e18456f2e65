"""How far a search has come."""

from collections.abc import Callable, Iterator, Sequence
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

_TOTAL = 10_000
_SECONDS_APART = 0.03


class Meter:
    """Each step of a loop has an equal share of the step of the loop around it."""

    def __init__(self, progress: Callable[[int, int], object] | None) -> None:
        self._progress = progress
        self._loops: dict[int, tuple[int, int]] = {}
        self._done = 0
        self._due = 0.0

    def over(self, steps: Sequence[T], level: int) -> Iterator[T]:
        for index, step in enumerate(steps):
            self._loops[level] = index, len(steps)
            self._loops[level + 1] = 0, 0
            yield step

    def tick(self) -> None:
        if self._progress and monotonic() >= self._due:
            done, share, level = 0.0, float(_TOTAL), 0
            while (loop := self._loops.get(level)) and loop[1]:
                share /= loop[1]
                done += loop[0] * share
                level += 1
            self._done = max(self._done, int(done))
            self._progress(self._done, _TOTAL)
            self._due = monotonic() + _SECONDS_APART

    def finish(self) -> None:
        if self._progress:
            self._progress(_TOTAL, _TOTAL)
