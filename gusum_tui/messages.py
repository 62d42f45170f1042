"""Standard error: one-line messages, and progress on long work."""

import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

import gusum

if TYPE_CHECKING:
    from rich.progress import Progress

_LONG_SECONDS = 0.4


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def is_decorated(stream: TextIO) -> bool:
    """Whether colour and progress bars belong on `stream`."""
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def _is_file(stream: TextIO) -> bool:
    """Unlike a pipe, a file has no reader that could be drawing on the same terminal."""
    return stream.seekable()


def tell(message: str) -> None:
    print(f"gusum-tui: {gusum.one_line(message)}", file=sys.stderr)


class ProgressBar:
    """Appears once work has taken a while, and leaves no trace."""

    def __init__(self) -> None:
        self._may_draw = is_decorated(sys.stderr) and (sys.stdout.isatty() or _is_file(sys.stdout))
        self._since = time.monotonic()
        self._announced: set[str] = set()
        self._display: Progress | None = None

    def __call__(self, progress: gusum.Progress) -> None:
        if progress.announce and progress.task not in self._announced:
            self._announced.add(progress.task)
            self.clear()
            tell(progress.task)
        if self._may_draw and time.monotonic() - self._since > _LONG_SECONDS:
            display = self._display or self._start()
            display.update(
                display.task_ids[0],
                description="Fetching" if progress.announce else progress.task,
                completed=progress.done,
                total=progress.total,
            )

    def clear(self) -> None:
        """Take the bar away, so that a line can be printed."""
        self._since = time.monotonic()
        if self._display:
            self._display.stop()
            self._display = None

    def _start(self) -> "Progress":
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

        self._display = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            TaskProgressColumn(),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        self._display.add_task("")
        self._display.start()
        return self._display


@contextmanager
def showing_progress() -> Iterator[ProgressBar]:
    bar = ProgressBar()
    try:
        with gusum.progress_to(bar):
            yield bar
    finally:
        bar.clear()
