"""What the speed suites share: real text of any size, clocks, and results with their targets."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import cycle, zip_longest
from pathlib import Path
from typing import NamedTuple

import gusum
from gusum.cache import text_caches

SIZES = (200, 2000, 10_000, 100_000, 1_000_000)


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


class Result(NamedTuple):
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def __str__(self) -> str:
        target = f"≤ {self.at_most:g}" if self.at_most is not None else ""
        target = f"≥ {self.at_least:g}" if self.at_least is not None else target
        verdict = target + " MISSED" * self.missed
        return f"| {self.name} | {_figure(self.value)} {self.unit} | {verdict} |"


class Series(NamedTuple):
    """A figure for each of `SIZES`."""

    name: str
    values: Sequence[float]
    unit: str
    missed = False

    def __str__(self) -> str:
        return f"| {self.name} | {' / '.join(map(_figure, self.values))} {self.unit} | |"


class Run(NamedTuple):
    seconds: float
    megabytes: float


def program(name: str) -> str:
    """The path of a command installed beside this Python."""
    return str(Path(sys.executable).with_name(name))


@cache
def documents(corpus: Path) -> list[str]:
    """The texts in a folder of .jsonl files, taken from each in turn, last lines first."""
    files = [path.read_bytes().splitlines()[::-1] for path in sorted(corpus.glob("*.jsonl"))]
    return [json.loads(line)["text"] for lines in zip_longest(*files) for line in lines if line]


@cache
def real_text(corpus: Path, words: int) -> str:
    """Markdown with about `words` words of prose: documents joined, the last cut short."""
    parts = []
    for text in cycle(documents(corpus)):
        document = gusum.parse(text, from_="markdown")
        for paragraph in document.paragraphs:
            words -= sum(document.sentences[index].words for index in paragraph.sentences)
            if words <= 0:
                return "\n\n".join([*parts, text[: paragraph.end]]) + "\n"
        parts.append(text)
    raise SystemExit(f"{corpus} has no .jsonl files")


def prose(markdown: str) -> str:
    """The prose alone, a paragraph to a line and a blank line between, for the peers."""
    document = gusum.parse(markdown)
    return "\n\n".join(
        " ".join(document.sentences[index].text for index in paragraph.sentences)
        for paragraph in document.paragraphs
    )


def forget_earlier_work() -> None:
    """Empty the engine's caches of text, so that a repeated timing does all its work again."""
    for remembered in text_caches:
        remembered.cache_clear()


def cold_seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The median time of `work` with a warm model but no remembered text."""
    seconds: list[float] = []
    for _ in range(repeats):
        forget_earlier_work()
        seconds += timings(work, 1)
    return statistics.median(seconds)


def timings(work: Callable[[], object], repeats: int) -> Iterator[float]:
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        yield time.perf_counter() - began


def median_seconds(work: Callable[[], object], repeats: int = 5) -> float:
    return statistics.median(timings(work, repeats))


def percentile_95(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


# A child's peak memory includes that of the process it was forked from, so a small one starts it.
_WATCH = """
import os, sys, time
began = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(time.perf_counter() - began, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 976.6))
sys.exit(status != 0)
"""  # noqa: E501


def run_once(command: Sequence[object], **environment: str) -> Run:
    """Wall time and peak resident memory of a whole process."""
    inherited = {key: os.environ[key] for key in os.environ if key != "PYTHONDONTWRITEBYTECODE"}
    watch = [sys.executable, "-S", "-c", _WATCH, *map(str, command)]
    done = subprocess.run(watch, env=inherited | environment, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{command} failed: {done.stderr}")
    return Run(*map(float, done.stdout.split()))


def run_in_turns(commands: dict[str, Sequence[object]], repeats: int = 5) -> dict[str, Run]:
    """Medians of commands run in turns, so that a busy moment touches all alike."""
    rounds = [[run_once(command) for command in commands.values()] for _ in range(repeats)]
    return {
        name: Run(*map(statistics.median, zip(*runs, strict=True)))
        for name, runs in zip(commands, zip(*rounds, strict=True), strict=True)
    }
