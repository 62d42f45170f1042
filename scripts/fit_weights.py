"""Fit the default method's weights: `python -m scripts.fit_weights CORPUS`.

Only the first half of each corpus file is read. The quality benchmark reports on the second.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

import gusum
from benchmarks.quality.corpora import Example, read_corpora
from gusum.arrays import Floats
from gusum.rankers.plus.layout import Layout
from gusum.rankers.plus.network import WEIGHTS_PATH, Network, Weights
from gusum.rankers.plus.sentence_features import sentence_features
from gusum.rankers.plus.terms import Terms
from gusum.text.language import stems
from gusum.text.words import find_words

MEMBERS = 3
SENTENCE_UNITS, TERM_UNITS = 10, 10
SHARPNESS = 1.5
"""How strongly the target prefers a document's best sentences, per standard deviation."""
CANDIDATES = 50
EPOCHS = 14
DECAY = 3e-3

Slope = Callable[[Floats, Floats], Floats]


class Case(NamedTuple):
    """A document under one embedder, with its sentences' features and targets."""

    layout: Layout
    summary: Counter[tuple[str, ...]]
    features: dict[str, Any]
    targets: Floats


def grams(text: str) -> Counter[tuple[str, ...]]:
    stemmed = stems(find_words(text), "en")
    return Counter([*((stem,) for stem in stemmed), *pairwise(stemmed)])


def cases_of(examples: Iterable[Example]) -> list[Case]:
    """Each document twice, so that one set of weights serves with and without the model."""
    cases = []
    for example in examples:
        document, summary = gusum.parse(example.text, language="en"), grams(example.summary)
        opening = gusum.parse(example.summary, language="en").sentences[:1]
        first = grams(opening[0].text) if opening else summary
        if len(document.sentences) < 3:
            continue
        overlaps = np.array(
            [
                [
                    (own & summary).total() / (own.total() + 40),
                    (own & first).total() / (own.total() + first.total()),
                ]
                for own in (grams(sentence.text) for sentence in document.sentences)
            ]
        )
        targets = softmax(SHARPNESS * overlaps / (overlaps.std(axis=0) + 1e-9))
        for embedder in ("static", "tfidf"):
            layout = Layout(gusum.Context(document, gusum.Options(embedder=embedder)))
            cases.append(Case(layout, summary, sentence_features(layout), targets))
    return cases


def softmax(values: Floats) -> Floats:
    raised = np.exp(values - values.max(axis=0))
    return raised / raised.sum(axis=0)


def fit(cases: list[Case]) -> Weights:
    cases = cases + [case for case in cases if not case.layout.has_headings] * 2  # else outnumbered
    sentences = train(
        [(case.features, case.targets) for case in cases],
        SENTENCE_UNITS,
        lambda outputs, targets: softmax(outputs) - targets,  # cross-entropy within a document
    )
    terms = train(
        [term_example(case, sentences) for case in cases],
        TERM_UNITS,
        lambda outputs, counts: (
            (np.exp(outputs.clip(max=4)) - counts) / (counts.sum() + 30)
        ),  # Poisson
    )
    return Weights(sentences, terms)


def term_example(case: Case, sentences: Network) -> tuple[dict[str, Any], Floats]:
    layout = case.layout
    scores = sentences(sentences.inputs(case.features, layout.size))[:, 0]
    terms = Terms(layout, range(layout.size), np.argsort(-scores)[:CANDIDATES])
    names = stems(layout.texts.vocabulary, "en")
    counts = [
        [case.summary[(names[first], names[second])[: 1 + is_pair]]]
        for first, second, is_pair in zip(
            terms.first, terms.second, terms.is_pair.tolist(), strict=True
        )
    ]
    return terms.features(scores), np.array(counts, np.float32)


def train(examples: list[tuple[dict[str, Any], Floats]], units: int, slope: Slope) -> Network:
    """The mean of several small networks, which is one wider network, and steadier than any."""
    members = [train_one(examples, units, slope, seed) for seed in range(MEMBERS)]
    return members[0]._replace(
        direct=np.mean([each.direct for each in members], axis=0),
        hidden=np.hstack([each.hidden for each in members]),
        hidden_bias=np.hstack([each.hidden_bias for each in members]),
        output=np.vstack([each.output for each in members]) / MEMBERS,
        output_bias=np.mean([each.output_bias for each in members], axis=0),
    )


def train_one(
    examples: list[tuple[dict[str, Any], Floats]], units: int, slope: Slope, seed: int
) -> Network:
    """Adam on batches of documents, with a falling rate. `slope` is the loss's derivative."""
    random, names = np.random.default_rng(seed), list(examples[0][0])
    everything = [
        np.concatenate(
            [np.broadcast_to(features[name], len(targets)) for features, targets in examples]
        )
        for name in names
    ]
    outputs = examples[0][1].shape[1]
    shapes = [(len(names), outputs), (len(names), units), (units,), (units, outputs), (outputs,)]
    parameters = [random.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
    network = Network(
        names,
        np.array([column.mean() for column in everything], np.float32),
        np.array([max(column.std(), 0.05) for column in everything], np.float32),
        *parameters,
    )
    data = [(network.inputs(features, len(targets)), targets) for features, targets in examples]
    means, squares = ([np.zeros_like(each) for each in parameters] for _ in range(2))
    batches = [
        batch
        for _ in range(EPOCHS)
        for batch in np.array_split(random.permutation(len(data)), len(data) // 8)
    ]
    for step, batch in enumerate(batches, 1):
        rate = 0.01 * min(step / 50, 1 - step / len(batches))
        slopes = zip(*(gradients(network, *data[at], slope) for at in batch), strict=True)
        for parameter, parts, mean, square in zip(parameters, slopes, means, squares, strict=True):
            gradient = sum(parts) / len(batch) + DECAY * parameter * (parameter.ndim > 1)
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            parameter -= rate * mean / (np.sqrt(square) + 1e-6)
    return network


def gradients(network: Network, inputs: Floats, targets: Floats, slope: Slope) -> list[Floats]:
    hidden = np.maximum(inputs @ network.hidden + network.hidden_bias, 0)
    outer = slope(network(inputs), targets).astype(np.float32)
    inner = outer @ network.output.T * (hidden > 0)
    return [
        inputs.T @ outer,
        inputs.T @ inner,
        inner.sum(axis=0),
        hidden.T @ outer,
        outer.sum(axis=0),
    ]


def as_json(weights: Weights) -> str:
    """One line for each input, so that the file can be read and compared."""

    def line(key: str, value: object) -> str:
        plain = json.dumps(value, default=lambda array: array.astype(float).round(3).tolist())
        return f'"{key}": {plain}'

    parts = []
    for name, network in weights._asdict().items():
        rows = zip(network.names, *network[1:5], strict=True)
        inputs = [
            line(key, dict(zip(("mean", "sd", "direct", "hidden"), row, strict=True)))
            for key, *row in rows
        ]
        rest = [line(key, getattr(network, key)) for key in Network._fields[5:]]
        parts.append(
            f'"{name}": {{\n "inputs": {{\n  '
            + ",\n  ".join(inputs)
            + "\n },\n "
            + ",\n ".join(rest)
            + "\n}"
        )
    return "{\n" + ",\n".join(parts) + "\n}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "corpus", type=Path, help='a folder of {"id", "text", "summary"} .jsonl files'
    )
    corpora = read_corpora(parser.parse_args().corpus, "fit")
    WEIGHTS_PATH.write_text(
        as_json(fit(cases_of(each for one in corpora.values() for each in one)))
    )


if __name__ == "__main__":
    main()
