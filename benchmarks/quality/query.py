"""`--query` beside BM25: `python -m benchmarks.quality.query CORPUS`, or `FILE…` for FAQs.

The questions are the documents' own: headings that end in a question mark. Every such heading is
taken out, and the answer is the first paragraph that stood under it.
"""

import argparse
import math
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import gusum
from benchmarks.quality.corpora import Half, read_corpora
from benchmarks.quality.make_corpus import as_markdown
from benchmarks.quality.scoring import interval
from gusum.text.english import STOP_WORDS
from gusum.text.language import stems
from gusum.text.words import find_words

MOST_REPEATS = 3
"""Templates ask the same question in many documents."""


class Question(NamedTuple):
    text: str
    document: gusum.Document
    answers: set[str]


def texts_at(path: Path, half: Half) -> list[str]:
    if path.is_dir():
        return [each.text for corpus in read_corpora(path, half).values() for each in corpus]
    return ["\n\n".join(map(as_markdown, gusum.read(path).blocks))]


def questions(texts: Iterator[str]) -> Iterator[Question]:
    asked: Counter[str] = Counter()
    for text in texts:
        whole = gusum.parse(text, language="en")
        headings = [each for each in whole.sections if each.title.endswith("?")]
        lines = {each.line for each in headings}
        kept = ("" if number in lines else line for number, line in enumerate(text.split("\n"), 1))
        document = gusum.parse("\n".join(kept), language="en")
        for heading in (
            each for each in headings if each.sentences and len(each.title.split()) > 3
        ):
            paragraph = whole.paragraphs[whole.sentences[heading.sentences[0]].paragraph]
            answers = {
                whole.sentences[at].text
                for at in paragraph.sentences
                if whole.sentences[at].words >= 8
            }
            if answers and asked[heading.title] < MOST_REPEATS:
                asked[heading.title] += 1
                yield Question(heading.title, document, answers)


def bm25_top(question: Question, k1: float = 1.2, b: float = 0.75) -> list[str]:
    """Okapi BM25 over the sentences, with the same stop words and stemmer as GUSUM."""

    def terms(text: str) -> Counter[str]:
        return Counter(stems([word for word in find_words(text) if word not in STOP_WORDS], "en"))

    bags = {each.text: terms(each.text) for each in question.document.sentences}
    spread = Counter(term for bag in bags.values() for term in bag)
    average, wanted = sum(bag.total() for bag in bags.values()) / len(bags), terms(question.text)

    def score(bag: Counter[str]) -> float:
        return sum(
            math.log(1 + (len(bags) - spread[term] + 0.5) / (spread[term] + 0.5))
            * bag[term] * (k1 + 1) / (bag[term] + k1 * (1 - b + b * bag.total() / average))
            for term in wanted
        )  # fmt: skip

    return sorted(bags, key=lambda text: -score(bags[text]))[:3]


def gusum_top(question: Question, **options: object) -> list[str]:
    summary = gusum.summarize(question.document, query=question.text, sentences=3, **options)
    return [sentence.text for sentence in summary.sentences]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument("--half", choices=["test", "fit", "all"], default="test")
    arguments = parser.parse_args()
    asked = list(
        questions(text for path in arguments.paths for text in texts_at(path, arguments.half))
    )
    print(f"{len(asked)} questions\n\n| system | answer in the top three | gain on BM25 (95%) |")
    print("| --- | --- | --- |")
    baseline = [100 * bool(each.answers.intersection(bm25_top(each))) for each in asked]
    print(f"| BM25 | {sum(baseline) / len(asked):.1f}% | |")
    for embedder in (None, "static", "tfidf", "minilm"):
        hits = [
            100 * bool(each.answers.intersection(gusum_top(each, embedder=embedder)))
            for each in asked
        ]
        name = f"`--query --embedder {embedder}`" if embedder else "`--query`"
        low, high = interval([ours - theirs for ours, theirs in zip(hits, baseline, strict=True)])
        print(f"| {name} | {sum(hits) / len(asked):.1f}% | {low:+.1f} to {high:+.1f} |")


if __name__ == "__main__":
    main()
