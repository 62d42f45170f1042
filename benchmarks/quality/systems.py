"""Everything that is scored. A system takes a case and returns its sentences."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from itertools import pairwise

import gusum
from benchmarks import peers
from benchmarks.quality.corpora import Example
from benchmarks.quality.scoring import tokens


class Case:
    def __init__(self, example: Example, words: int) -> None:
        self.example, self.words = example, words
        self.document = gusum.parse(example.text, language="en")
        self.sentences = [sentence.text for sentence in self.document.sentences]

    @cached_property
    def paragraphs(self) -> peers.Paragraphs:
        """Clean prose for the peers, so that their trouble with markup does not flatter GUSUM."""
        return [[self.sentences[at] for at in each.sentences] for each in self.document.paragraphs]

    def fill(self, best_first: Iterable[str]) -> list[str]:
        """Fill the length greedily, then restore the document's order."""
        chosen, left = [], self.words
        for sentence in dict.fromkeys(best_first):
            if len(sentence.split()) <= left:
                chosen.append(sentence)
                left -= len(sentence.split())
        return sorted(chosen, key=" ".join(self.sentences).find)


System = Callable[[Case], list[str]]


def ours(case: Case, **options: object) -> list[str]:
    """From the raw text, so that the time includes parsing."""
    try:
        summary = gusum.summarize(case.example.text, words=case.words, language="en", **options)
    except gusum.LengthError:
        return []
    return [sentence.text for sentence in summary.sentences]


def lede(case: Case) -> list[str]:
    import lede

    prose = "\n\n".join(map(" ".join, case.paragraphs))
    characters = round(case.words * len(prose) / len(prose.split()))
    return peers.split(str(lede.summarize(prose, max_length=characters)))[0]


def oracle(case: Case) -> list[str]:
    """Sees the reference, and greedily adds what raises ROUGE-1 plus ROUGE-2 most."""

    def grams(text: str) -> tuple[Counter, Counter]:
        words = tokens(text)
        return Counter(words), Counter(pairwise(words))

    def f1(*parts: tuple[Counter, Counter]) -> float:
        joined = [sum(counts, Counter()) for counts in zip(*parts, strict=True)]
        return sum(
            (a & b).total() / (a.total() + b.total() or 1)
            for a, b in zip(joined, target, strict=True)
        )

    target, options = grams(case.example.summary), {text: grams(text) for text in case.sentences}
    shortlist = sorted(options, key=lambda text: -f1(options[text]))[:80]
    chosen, best, left = [], 0.0, case.words
    while fitting := [
        text for text in shortlist if text not in chosen and len(text.split()) <= left
    ]:
        score, text = max(
            (f1(*(options[each] for each in (*chosen, text))), text) for text in fitting
        )
        if score <= best:
            break
        chosen, best, left = [*chosen, text], score, left - len(text.split())
    return case.fill(chosen)


def _peer(name: str, case: Case) -> list[str]:
    return case.fill(peers.ORDERS[name](case.paragraphs))


PEERS: dict[str, System] = {
    "lead (cut at the length)": lambda case: case.sentences[: case.words],
    **{name: partial(_peer, name) for name in ("sumy-lexrank", "sumy-textrank", "summa")},
    "lede": lede,
}
METHODS: dict[str, System] = {
    each.name: partial(ours, method=each.name) for each in gusum.methods()
}
VARIANTS: dict[str, System] = {
    "gusum-plus, tfidf": partial(ours, embedder="tfidf"),
    "gusum, no features": partial(ours, method="gusum", features=False),
    "gusum, Euclidean": partial(ours, method="gusum", distance="euclidean"),
    "gusum, static": partial(ours, method="gusum", embedder="static"),
    "gusum, tfidf": partial(ours, method="gusum", embedder="tfidf"),
    "ET3Rank with themes": partial(ours, method="ET3Rank", topics="themes"),
}
SYSTEMS = METHODS | VARIANTS | PEERS | {"oracle": oracle}
