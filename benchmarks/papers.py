"""The methods of Shao et al. and WESM, in process, beside the libraries that do the same work."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from gensim.models import KeyedVectors
from nltk.tokenize import TextTilingTokenizer

import gusum
from benchmarks import peers
from benchmarks.harness import Result, cold_seconds, prose, real_text, run_once
from benchmarks.pipe import PIPE
from gusum.model.files import Location
from gusum.model.word_vectors import static_words
from gusum.text.english import STOP_WORDS
from gusum.text.words import find_words


def run(corpus: Path) -> Iterator[Result]:
    text = prose(real_text(corpus, 10_000))
    tiler = TextTilingTokenizer(stopwords=list(STOP_WORDS))
    summary = gusum.summarize(text, percent=30).text
    pairs = {
        ("TextTiling", "NLTK", 20): (
            lambda: gusum.analyze(text, method="lead", topics="texttiling"),
            lambda: tiler.tokenize(text),
        ),
        ("STRank", "summa", 4): (
            lambda: gusum.summarize(text, method="STRank"),
            lambda: peers.summa_order(peers.split(text)),
        ),
        ("WESM of 30%", "a gensim loop", 4): (
            lambda: gusum.wesm(summary, text),
            _gensim_loop(summary, text),
        ),
    }
    for (name, peer, floor), works in pairs.items():
        ours, theirs = map(cold_seconds, works)
        yield Result(f"{name}, 10,000 words", ours, "s")
        yield Result(f"{name}: speed over {peer}", theirs / ours, "×", at_least=floor)
    for words, limit in ((5000, 1), (10_000, 3)):
        seconds = {
            method.name: cold_seconds(
                partial(gusum.summarize, real_text(corpus, words), method=method.name, percent=30)
            )
            for method in gusum.methods()
        }
        for names in (list(seconds), list(seconds)[3:]):
            slowest = max(names, key=seconds.__getitem__)
            yield Result(
                f"slowest of {len(names)} methods ({slowest}), {words:,} words",
                seconds[slowest],
                "s",
                at_most=limit,
            )
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "book.md")).write_text(real_text(corpus, 100_000), "utf-8")
        seconds, megabytes = run_once([*PIPE, "--percent", 30, "--wesm", path])
    yield Result("WESM of 30% of 100,000 words, with the lead's, whole process", seconds, "s")
    yield Result("the same: peak memory", megabytes, "MB", at_most=1000)


def _gensim_loop(summary: str, text: str) -> partial:
    def words(part: str) -> list[str]:
        return [word for word in find_words(part) if word not in STOP_WORDS]

    vocabulary, vectors = sorted(set(words(text))), KeyedVectors(384)
    vectors.add_vectors(vocabulary, static_words(Location(None, True)).unit(vocabulary))
    own, paragraphs = words(summary), [bag for bag in map(words, text.split("\n\n")) if bag]
    return partial(lambda: sum(1 / (1 + vectors.wmdistance(own, bag)) for bag in paragraphs))
