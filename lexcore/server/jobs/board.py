"""Background work, and the results that it leaves for all visitors.

A job's key names its content, so identical requests share one run. A client holds one key in each of its slots. A job
that no present client holds any more (cancelled, superseded or abandoned) stops at its next progress report.
"""

import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager
from enum import Enum, auto
from typing import Any, Protocol
from weakref import WeakSet

from lexcore.compute import Progress
from lexcore.data import Vectors
from lexcore.errors import Cancelled, LexcoreError
from lexcore.server.jobs.lanes import Lane
from lexcore.tuning.tuner import Tuning

Work = Callable[[Progress], Any]

_LIGHT_RESULTS_LIVE = 2 * 3600.0  # seconds
_HEAVY_RESULTS_LIVE = 45.0
_NOMINAL_BYTES = 200_000
# For their size, a table is quickly remade from its run, and a run from its tuner. So they make room first.
_AGEING = {Vectors: 15, Tuning: 5}
_END = object()


class Priority(Enum):
    """Each has a queue of its own, and the lower two pause while a job of the highest runs."""

    HIGH = auto()  # follows a slider
    MEDIUM = auto()  # takes seconds
    LOW = auto()  # may take minutes


class Client(Protocol):
    slots: dict[str, Hashable]
    waiting_since: float  # when it asked for the page that its jobs are for

    @property
    def owner(self) -> str: ...

    def is_present(self) -> bool: ...


class Job:
    """Work that returns an iterator fills `items` as it goes; other work sets `result`."""

    def __init__(self) -> None:
        self.share_done = 0.0
        self.started = False
        self.stopped = False
        self.items: list[Any] = []
        self.result: Any = None
        self.error: Exception | None = None
        self.finished = threading.Event()
        self.last_used = time.monotonic()

    @property
    def has_succeeded(self) -> bool:
        return self.finished.is_set() and self.error is None

    @property
    def nbytes(self) -> int:
        return max(getattr(self.result, "nbytes", 0), _NOMINAL_BYTES)

    @property
    def staleness(self) -> float:
        return (time.monotonic() - self.last_used) * _AGEING.get(type(self.result), 1)

    @property
    def is_light(self) -> bool:
        """Scores cost much to remake and little to keep. What knows its size may keep a whole table alive."""
        return (self.error is None or self.stopped) and not hasattr(self.result, "nbytes")


class JobBoard:
    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._jobs: dict[Hashable, Job] = {}
        self._clients: WeakSet[Client] = WeakSet()
        self._lock = threading.RLock()
        self._lanes = {Priority.HIGH: Lane(2), Priority.MEDIUM: Lane(3), Priority.LOW: Lane(3)}

    def enrol(self, client: Client) -> None:
        with self._lock:
            self._clients.add(client)

    def find(self, key: Hashable) -> Job | None:
        with self._lock:
            job = self._jobs.get(key)
            if job:
                job.last_used = time.monotonic()
            return job

    def submit(self, client: Client, slot: str, key: Hashable, work: Work, priority: Priority = Priority.HIGH) -> Job:
        """The job for `key`, started if need be. It takes the place of whatever the client had in this slot."""
        with self._lock:
            client.slots[slot] = key
            job = self.find(key)
            if job is None or job.stopped:
                job = Job()
                self._jobs[key] = job
                arguments = key, job, work, priority, client.owner, client.waiting_since
                threading.Thread(target=self._run, args=arguments, daemon=True).start()
            return job

    def tidy(self) -> None:
        """Drop the results that nobody has wanted for a while, and more while over budget, the wanted ones last."""
        with self._lock:
            done = {key: job for key, job in self._jobs.items() if job.finished.is_set()}
            wanted = set(filter(self._is_wanted, done))
            total = sum(job.nbytes for job in done.values())
            # A table far larger than the starter must still fit, with what is made from it.
            budget = max(self._budget, 3 * max((job.nbytes for job in done.values()), default=0))
            for key in sorted(done, key=lambda key: (done[key].is_light, key in wanted, -done[key].staleness)):
                lifetime = _LIGHT_RESULTS_LIVE if done[key].is_light else _HEAVY_RESULTS_LIVE
                if total > budget or (key not in wanted and time.monotonic() - done[key].last_used > lifetime):
                    total -= self._jobs.pop(key).nbytes

    def _is_wanted(self, key: Hashable) -> bool:
        return any(key in list(client.slots.values()) and client.is_present() for client in list(self._clients))

    def _run(self, key: Hashable, job: Job, work: Work, priority: Priority, owner: str, waiting_since: float) -> None:
        is_urgent = priority is Priority.HIGH

        def stop_if_unwanted() -> None:
            with self._lock:
                job.stopped = job.stopped or not self._is_wanted(key)
            if job.stopped:
                raise Cancelled

        def report(share_done: float) -> None:
            job.share_done = min(max(share_done, 0.0), 1.0)
            if not is_urgent:
                self._lanes[Priority.HIGH].wait_until_idle(0.25)
            stop_if_unwanted()

        def turn() -> AbstractContextManager[None]:
            # In a rush, a page that has begun is finished first, so that few hold large results while they wait.
            since = waiting_since if is_urgent else time.monotonic()
            return self._lanes[priority].turn(owner, since, stop_if_unwanted)

        try:
            with turn():
                job.started = True
                result = work(report)
            if isinstance(result, Iterator):
                while True:
                    with turn():
                        item = next(result, _END)
                    if item is _END:
                        break
                    job.items.append(item)
            else:
                job.result = result
        except MemoryError:
            job.error = LexcoreError("There is not enough memory for that. Try fewer words.")
        except LexcoreError as error:
            # The frames of a traceback would keep the job's arrays alive.
            error.__cause__ = None
            error.__context__ = None
            job.error = error.with_traceback(None)
        except Exception as error:
            job.error = error
        job.last_used = time.monotonic()
        job.finished.set()
        self.tidy()
