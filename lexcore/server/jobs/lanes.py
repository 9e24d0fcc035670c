"""Fair turns at the processor."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Lane:
    """At most `width` jobs at once, those wanted for longest first, and never two of one owner."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._running: list[str] = []
        self._waiting: dict[object, tuple[float, str]] = {}
        self._changed = threading.Condition()

    @contextmanager
    def turn(self, owner: str, wanted_since: float, give_up: Callable[[], None]) -> Iterator[None]:
        """Wait for a place and hold it. `give_up` is called while waiting, and may raise."""
        ticket = object()
        with self._changed:
            self._waiting[ticket] = wanted_since, owner
            try:
                while self._next_ticket() is not ticket:
                    self._changed.wait(0.2)
                    give_up()
                self._running.append(owner)
            finally:
                del self._waiting[ticket]
                self._changed.notify_all()
        try:
            yield
        finally:
            with self._changed:
                self._running.remove(owner)
                self._changed.notify_all()

    def wait_until_idle(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._running, seconds)

    def _next_ticket(self) -> object | None:
        if len(self._running) >= self._width:
            return None
        ready = {ticket: since for ticket, (since, owner) in self._waiting.items() if owner not in self._running}
        return min(ready, key=ready.__getitem__, default=None)
