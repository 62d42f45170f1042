"""The terminal interface, as a whole process on a pseudo-terminal, timed by what it draws."""

import os
import re
import select
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path

import psutil

from benchmarks.harness import Result, documents, percentile_95, program, real_text

_SIZES = (200, 2_000, 10_000, 100_000, 1_000_000)
_ROWS, _COLUMNS, _FILES, _PATIENCE = 50, 160, 5_000, 300
_OPENING, _TEXT = "Quillwort opens this text.\n\n", "Quillwort"
_SUMMARY, _WESM = r"Summary · (\d+) sentence", r"lead 0\.\d"
_FOOT_OF_READER = r"\d+%"
_MARKDOWN_WIDGET = """
import pathlib, sys
from textual.app import App
from textual.widgets import Markdown
class Viewer(App):
    def compose(self):
        yield Markdown(pathlib.Path(sys.argv[1]).read_text("utf-8"))
Viewer().run()
"""


class _Terminal:
    def __init__(self, process: subprocess.Popen[bytes], device: int, began: float) -> None:
        self.megabytes = 0.0
        """The most resident memory seen, which is looked at every few milliseconds."""
        self._process, self._device, self._since = psutil.Process(process.pid), device, began
        self._drawn = b""

    def wait_for(self, pattern: str) -> float:
        """Seconds from the start, or from the last key, until `pattern` has been drawn."""
        while not self.find(pattern):
            if time.perf_counter() - self._since > _PATIENCE:
                raise RuntimeError(f"{pattern} was never drawn")
            self._read(0.005)
        return time.perf_counter() - self._since

    def find(self, pattern: str) -> re.Match[bytes] | None:
        return re.search(pattern.encode(), self._drawn)

    def press(self, keys: str) -> None:
        pause = time.perf_counter() + 0.1
        while self._read(0.02) or time.perf_counter() < pause:
            pass
        self._drawn, self._since = b"", time.perf_counter()
        os.write(self._device, keys.encode())

    def _read(self, seconds: float) -> bool:
        self.megabytes = max(self.megabytes, self._process.memory_info().rss / 1e6)
        if is_ready := bool(select.select([self._device], [], [], seconds)[0]):
            self._drawn += os.read(self._device, 1 << 20)
        return is_ready


@contextmanager
def _running(*command: object) -> Iterator[_Terminal]:
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (_ROWS, _COLUMNS))
    unwanted = ("PYTHONDONTWRITEBYTECODE", "NO_COLOR", "LINES", "COLUMNS")
    environment = {key: value for key, value in os.environ.items() if key not in unwanted}
    environment |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
    began = time.perf_counter()
    with subprocess.Popen(
        list(map(str, command)), stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    ) as process:
        try:
            yield _Terminal(process, ours, began)
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


def _seconds_to(pattern: str, *command: object) -> float:
    with _running(*command) as terminal:
        return terminal.wait_for(pattern)


def run(corpus: Path) -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as folder:
        paths = {words: Path(folder, f"{words}.md") for words in _SIZES}
        for words, path in paths.items():
            path.write_text(_OPENING + real_text(corpus, words), "utf-8")
        yield from _beside_markdown_widget(paths[10_000])
        for words, path in paths.items():
            yield from _opening(path, words)
        for words in (10_000, 100_000):
            yield from _repainting(paths[words], words)
        yield from _folder(corpus, Path(folder, "library"))


def _beside_markdown_widget(path: Path) -> Iterator[Result]:
    commands = ([program("gusum-tui"), path], [sys.executable, "-c", _MARKDOWN_WIDGET, path])
    rounds = [[_seconds_to(_TEXT, *command) for command in commands] for _ in range(5)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    yield Result("first paint, 10,000 words", ours, "s")
    yield Result("first paint, 10,000 words, Textual's Markdown widget", theirs, "s")
    yield Result("first paint, times as fast as that widget", theirs / ours, "×", at_least=5)


def _opening(path: Path, words: int) -> Iterator[Result]:
    with _running(program("gusum-tui"), path) as terminal:
        target = 1 if words == 100_000 else None
        yield Result(f"open to text, {words:,} words", terminal.wait_for(_TEXT), "s", target)
        yield Result(f"open to summary, {words:,} words", terminal.wait_for(_SUMMARY), "s")
        yield Result(f"peak memory by then, {words:,} words", terminal.megabytes, "MB")
        if words <= 100_000:  # exact WESM has a size limit
            yield Result(f"open to WESM, {words:,} words", terminal.wait_for(_WESM), "s")
    seconds = _seconds_to(_SUMMARY, program("gusum-tui"), "--method", "T3Rank", path)
    yield Result(f"open to summary by T3Rank, {words:,} words", seconds, "s")


def _repainting(path: Path, words: int) -> Iterator[Result]:
    def timed(keys: str, pattern: str) -> float:
        terminal.press(keys)
        return 1000 * terminal.wait_for(pattern)

    with _running(program("gusum-tui"), "--sentences", 5, path) as terminal:
        terminal.wait_for(_WESM)
        lengths = [timed("+", f"Summary · {count} sentences") for count in range(6, 26)]
        terminal.wait_for(_WESM)
        lines = [timed("j", _FOOT_OF_READER) for _ in range(20)]
        pages = [timed(" ", _FOOT_OF_READER) for _ in range(20)]
    for name, times in {
        "length change": lengths,
        "line scroll": lines,
        "page scroll": pages,
    }.items():
        yield Result(f"{name}, {words:,} words, 95th percentile", percentile_95(times), "ms", 50)


def _folder(corpus: Path, folder: Path) -> Iterator[Result]:
    for number, text in enumerate(islice(cycle(documents(corpus)), _FILES)):
        path = folder / f"part{number // 100:02}" / f"note{number:04}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    with _running(program("gusum-tui"), folder) as terminal:
        terminal.wait_for(f"Library · {_FILES:,}")
        seconds = terminal.wait_for(_SUMMARY)
        yield Result(f"{_FILES:,} files listed, and the first summarized", seconds, "s", at_most=1)
        terminal.press("/note4999")
        seconds = terminal.wait_for(f"Library · [1-9] of {_FILES:,}")
        yield Result("filtering them while gists are filled", 1000 * seconds, "ms")
