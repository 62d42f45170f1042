"""Work that runs off the keyboard's thread, shows its progress and can be cancelled."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from textual.app import App

import gusum
from gusum_tui.report import failure

T = TypeVar("T")

_SLOW_SECONDS = 0.3
_QUIET_SECONDS = 0.15
"""How long after the user's last move background work may go on."""


class _Cancelled(BaseException):
    """Not an `Exception`, so that no parser or plugin takes it for a failure of its own."""


def cause_of(error: Exception) -> str:
    """One line on what went wrong, in the words that the pipe would use."""
    known = isinstance(error, gusum.GusumError | BrokenPipeError)
    return gusum.one_line(str(error) if known else failure("", error).notes[0])


class Job:
    def __init__(self, app: App[Any], label: str, delay: float, background: bool) -> None:
        self.label, self.background = label, background
        self.begins = time.monotonic() + delay
        self.cancelled = threading.Event()
        self.progress: gusum.Progress | None = None
        self.counted: tuple[int, int] | None = None
        """Progress through the job's own items, which says more than that of any one of them."""
        self._app = app

    def check(self, progress: gusum.Progress | None = None) -> None:
        self.progress = progress
        if self.cancelled.is_set():
            raise _Cancelled

    def each(self, items: Sequence[T]) -> Iterator[T]:
        for done, item in enumerate(items):
            self.counted = done, len(items)
            self.check()
            yield item
        self.counted = None

    def send(self, receiver: Callable[[T], object], value: T) -> None:
        """Give `value` to `receiver` on the interface's thread, unless cancelled by then."""

        def deliver() -> None:
            if not self.cancelled.is_set():
                receiver(value)

        self._app.call_later(deliver)


class Jobs:
    """At most one job of each name counts: a new one cancels the last, whose result is dropped."""

    def __init__(self, app: App[Any]) -> None:
        self.running: dict[str, Job] = {}
        self.on_start: Callable[[], object] = lambda: None
        self.started = 0
        self._app = app
        self._last_move = 0.0
        self._is_closed = False

    def start(
        self,
        name: str,
        label: str,
        work: Callable[[Job], T],
        done: Callable[[T], object],
        failed: Callable[[str], object] | None = None,
        *,
        delay: float = 0,
        background: bool = False,
    ) -> None:
        self.cancel(name)
        if self._is_closed:
            return
        job = self.running[name] = Job(self._app, label, delay, background)

        def finish(outcome: Callable[[], object]) -> None:
            del self.running[name]
            outcome()

        def run() -> None:
            with suppress(_Cancelled), gusum.progress_to(job.check):
                job.cancelled.wait(delay)
                job.check()
                try:
                    job.send(finish, partial(done, work(job)))
                except Exception as error:
                    job.send(finish, partial(failed or self._complain, cause_of(error)))

        self._app.run_worker(run, name, thread=True)
        self.started += 1
        self.on_start()

    def cancel(self, *names: str) -> None:
        for name in names:
            if job := self.running.pop(name, None):
                job.cancelled.set()

    def close(self) -> None:
        self._is_closed = True
        self.cancel(*self.running)

    def is_slow(self, name: str) -> bool:
        job = self.running.get(name)
        return job is not None and time.monotonic() - job.begins > _SLOW_SECONDS

    def note_move(self) -> None:
        self._last_move = time.monotonic()

    def give_way(self, job: Job) -> None:
        """Hold a background job while the user waits for anything else: threads share one core."""
        while time.monotonic() - self._last_move < _QUIET_SECONDS or any(
            not other.background for other in list(self.running.values())
        ):
            job.cancelled.wait(0.02)
            job.check()

    def _complain(self, cause: str) -> None:
        self._app.notify(cause, severity="error")
