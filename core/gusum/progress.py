"""Progress of long work, reported to a callback of the caller's."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    task: str
    done: int
    total: int
    announce: bool = False
    """The user should be told of this task even where no progress bar is drawn."""


_listener: ContextVar[Callable[[Progress], None] | None] = ContextVar("listener", default=None)


@contextmanager
def progress_to(callback: Callable[[Progress], None] | None) -> Iterator[None]:
    """Send the progress of this thread's work to `callback`, which may raise to cancel it."""
    token = _listener.set(callback)
    try:
        yield
    finally:
        _listener.reset(token)


def report(task: str, done: int, total: int, *, announce: bool = False) -> None:
    """Tell the caller how far `task` is."""
    if listener := _listener.get():
        listener(Progress(task, done, total, announce))


def track(task: str, items: Iterable[T], total: int, every: int = 256) -> Iterator[T]:
    """Yield `items`, reporting progress on the way."""
    for done, item in enumerate(items):
        if done % every == 0:
            report(task, done, total)
        yield item
    report(task, total, total)
