"""Waiting on more sockets than Windows lets one call of select() watch."""

import select
import selectors
import time

_AT_ONCE = 500  # The limit is 512, and each visitor holds about twelve.
_NAP_SECONDS = 0.005


class ManySockets(selectors.SelectSelector):
    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if len(self.get_map()) <= _AT_ONCE:
            return super().select(timeout)
        keys = list(self.get_map().values())
        ready = []
        for start in range(0, len(keys), _AT_ONCE):
            ready += _ready_now(keys[start : start + _AT_ONCE])
        if not ready:  # The loop asks again.
            time.sleep(_NAP_SECONDS if timeout is None else max(0, min(timeout, _NAP_SECONDS)))
        return ready


def _ready_now(keys: list[selectors.SelectorKey]) -> list[tuple[selectors.SelectorKey, int]]:
    readers = [key.fd for key in keys if key.events & selectors.EVENT_READ]
    writers = [key.fd for key in keys if key.events & selectors.EVENT_WRITE]
    readable, writable, failed = map(set, select.select(readers, writers, writers, 0))
    ready = []
    for key in keys:
        events = 0
        if key.fd in readable:
            events |= selectors.EVENT_READ
        if key.fd in writable or key.fd in failed:
            events |= selectors.EVENT_WRITE
        if events:
            ready.append((key, events))
    return ready
