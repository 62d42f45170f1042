"""Whole processes: `gusum-tui --stdout` beside the peers, which get the prose alone.

SBERT_PYTHON may name a Python that has sentence-transformers, for that peer.
"""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import gusum
from benchmarks import peers
from benchmarks.harness import (
    SIZES,
    Result,
    documents,
    program,
    prose,
    real_text,
    run_in_turns,
    run_once,
)

PIPE = [program("gusum-tui"), "--stdout"]
_QUADRATIC_PEERS_UP_TO = 10_000
_SPEED_UPS = {"sumy-lexrank": {2000: 4, 10_000: 4}, "summa": {2000: 2, 10_000: 2}}


def run(corpus: Path) -> Iterator[Result]:
    gusum.download_model()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for words in SIZES:
            markdown, plain = folder / f"{words}.md", folder / f"{words}.txt"
            markdown.write_text(real_text(corpus, words), "utf-8")
            plain.write_text(prose(real_text(corpus, words)), "utf-8")
            yield from _default(words, markdown, plain)
        yield from _published(folder)
        yield from _many_files(corpus, folder)
        yield from _first_run(folder)


def _peer(name: str, *paths: Path, python: str = sys.executable) -> list[object]:
    return [python, peers.__file__, name, *paths]


def _default(words: int, markdown: Path, plain: Path) -> Iterator[Result]:
    commands = {"gusum-plus": [*PIPE, markdown], "lede": [program("lede"), plain]}
    if words <= _QUADRATIC_PEERS_UP_TO:
        commands |= {name: _peer(name, plain) for name in _SPEED_UPS}
    runs = run_in_turns(commands, 3 if words > 100_000 else 9)
    for name, (seconds, megabytes) in runs.items():
        yield Result(f"{name}, {words:,} words", seconds, "s")
        limit = 250 if (name, words) == ("gusum-plus", 100_000) else None
        yield Result(f"{name}, {words:,} words: peak memory", megabytes, "MB", at_most=limit)
    ours = runs["gusum-plus"].seconds
    within = 3 if words in (10_000, 100_000) else None
    yield Result(
        f"time over lede's, {words:,} words", ours / runs["lede"].seconds, "×", at_most=within
    )
    for name in (name for name in _SPEED_UPS if name in runs):
        yield Result(
            f"speed over {name}, {words:,} words",
            runs[name].seconds / ours,
            "×",
            at_least=_SPEED_UPS[name].get(words),
        )


def _published(folder: Path) -> Iterator[Result]:
    commands = {"gusum": [*PIPE, "--method", "gusum", folder / "10000.md"]}
    if python := os.environ.get("SBERT_PYTHON"):
        commands["sentence-transformers"] = _peer(
            "sentence-transformers", folder / "10000.txt", python=python
        )
    runs = run_in_turns(commands, 3)
    yield from (Result(f"{name}, 10,000 words", each.seconds, "s") for name, each in runs.items())
    if python:
        ratio = runs["sentence-transformers"].seconds / runs["gusum"].seconds
        yield Result("gusum's speed over sentence-transformers", ratio, "×", at_least=8)
    large = run_once([*PIPE, "--method", "gusum", folder / "100000.md"])
    yield Result("gusum, 100,000 words: peak memory", large.megabytes, "MB", at_most=250)


def _many_files(corpus: Path, folder: Path) -> Iterator[Result]:
    ours, theirs = folder / "ours", folder / "theirs"
    ours.mkdir(), theirs.mkdir()
    for number, text in enumerate(documents(corpus)[:1000]):
        (ours / f"{number}.md").write_text(text, "utf-8")
        (theirs / f"{number}.txt").write_text(prose(text), "utf-8")
    runs = run_in_turns(
        {"gusum-plus": [*PIPE, ours], "sumy-lexrank": _peer("sumy-lexrank", *theirs.iterdir())}, 1
    )
    yield from (
        Result(f"{name}, 1,000 documents", each.seconds, "s") for name, each in runs.items()
    )
    ratio = runs["sumy-lexrank"].seconds / runs["gusum-plus"].seconds
    yield Result("throughput over sumy-lexrank", ratio, "×", at_least=10)


def _first_run(folder: Path) -> Iterator[Result]:
    shutil.copytree(
        gusum.download_model(),
        folder / "cache" / "minilm",
        ignore=shutil.ignore_patterns("*.table"),
    )
    first = run_once([*PIPE, folder / "2000.md"], GUSUM_CACHE_DIR=str(folder / "cache"))
    yield Result("first run, the download aside", first.seconds, "s", at_most=5)
