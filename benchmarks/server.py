"""The language server as an editor meets it: a real process, over its standard streams."""

import asyncio
import random
import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.harness import Result, documents, median_seconds, percentile_95, prose, real_text
from tests.lsp.client import Editor, editor, until

_SIZES = (200, 2_000, 10_000, 100_000, 1_000_000)
_START = {"line": 0, "character": 0}


def run(corpus: Path) -> Iterator[Result]:
    async def collect(results: AsyncIterator[Result]) -> list[Result]:
        return [result async for result in results]

    for suite in (_start, _edits, _busy, _memory, _sizes):
        yield from asyncio.run(collect(suite(corpus)))


async def _start(corpus: Path) -> AsyncIterator[Result]:
    text, times = real_text(corpus, 10_000), []
    for _ in range(5):
        began = time.perf_counter()
        async with editor() as client:
            await _lenses(client, client.open(text))
            times.append(time.perf_counter() - began)
    yield Result("start to first lens, 10,000 words", statistics.median(times), "s", at_most=1)


async def _edits(corpus: Path) -> AsyncIterator[Result]:
    from summa.summarizer import summarize

    text, chance = real_text(corpus, 10_000), random.Random(0)
    async with editor() as client:
        await _lenses(client, uri := client.open(text))
        # Enough edits that one busy second on the machine does not decide the percentile.
        times = [await _edit(client, uri, chance) for _ in range(1000)]
    slow, clean = percentile_95(times), prose(text)
    yield Result("edit to fresh lenses, 10,000 words, median", 1e3 * statistics.median(times), "ms")
    yield Result("the same, 95th percentile", 1e3 * slow, "ms", at_most=50)
    summa = median_seconds(lambda: summarize(clean, words=150), 3)
    yield Result("rerunning summa, over that percentile", summa / slow, "×", at_least=10)


async def _busy(corpus: Path) -> AsyncIterator[Result]:
    async with editor() as client:
        other = client.open(real_text(corpus, 2_000))
        await _lenses(client, other)
        book = client.open(real_text(corpus, 1_000_000))
        reading = await _seconds(client.ask("hover", book, position=_START))
        analysed, times = asyncio.create_task(_lenses(client, book)), []
        while not analysed.done():
            times.append(await _seconds(client.ask("hover", book, position=_START)))
            times.append(await _seconds(_lenses(client, other)))
            await asyncio.sleep(0.01)
        await analysed
    yield Result("sending 1,000,000 words, to the next reply", 1e3 * reading, "ms")
    yield Result("slowest reply while they are analysed", 1e3 * max(times), "ms", at_most=50)


async def _memory(corpus: Path) -> AsyncIterator[Result]:
    chance = random.Random(0)
    async with editor(wesm=True, min_words=1) as client:
        texts = [text for text in documents(corpus) if len(text) > 4_000][:20]
        uris = [client.open(text) for text in texts]
        for uri in uris:
            await _wesm(client, uri)
        yield Result("twenty files open, with WESM", _megabytes(client), "MB", at_most=150)
        sizes = []
        for number in range(1, 5_001):
            await _edit(client, chance.choice(uris), chance)
            sizes += [_megabytes(client)] if number % 2_500 == 0 else []
        yield Result("after 5,000 edits", sizes[1], "MB", at_most=150)
        yield Result("growth over the last 2,500", sizes[1] - sizes[0], "MB", at_most=5)
        await asyncio.sleep(5)
        before = _cpu_seconds(client)
        await asyncio.sleep(5)
        yield Result("CPU in five idle seconds", _cpu_seconds(client) - before, "s", at_most=0.01)


async def _sizes(corpus: Path) -> AsyncIterator[Result]:
    cases = [*(("gusum-plus", size) for size in _SIZES), ("T3Rank", 10_000), ("gusum", 10_000)]
    for method, words in cases:
        text, name = real_text(corpus, words), f"{method}, {words:,} words"
        async with editor(method=method, min_words=1, wesm=True) as client:
            opening = asyncio.create_task(_seconds(_lenses(client, uri := client.open(text))))
            peak = 0.0
            while not opening.done():
                await asyncio.wait([opening], timeout=0.02)
                peak = max(peak, _megabytes(client))
            yield Result(f"open to lenses, {name}", await opening, "s")
            yield Result(f"peak memory (sampled), {name}", peak, "MB")
            if method == "gusum-plus" and words <= 100_000:
                wait = await _seconds(_wesm(client, uri))
                yield Result(f"lenses to WESM, with its 1 s of quiet, {words:,} words", wait, "s")


async def _lenses(client: Editor, uri: str) -> None:
    if not await client.titles(uri):
        raise RuntimeError(f"no lenses: {client.messages}")


async def _wesm(client: Editor, uri: str) -> None:
    async def is_shown() -> bool:
        return "WESM" in (await client.titles(uri))[0]

    await until(is_shown)


async def _edit(client: Editor, uri: str, chance: random.Random) -> float:
    text = client.texts[uri]
    at = text.rfind(" ", 0, chance.randrange(len(text))) + 1
    client.edit(uri, at, at, chance.choice(["new ", "also ", "very "]))
    return await _seconds(_lenses(client, uri))


async def _seconds(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


def _processes(client: Editor) -> list[psutil.Process]:
    server = psutil.Process(client.process.pid)
    return [server, *server.children(recursive=True)]


def _megabytes(client: Editor) -> float:
    total = 0
    for process in _processes(client):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


def _cpu_seconds(client: Editor) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in _processes(client))
