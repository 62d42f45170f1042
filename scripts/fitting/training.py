"""Gradient descent on all the networks at once, through the functions that the ranker runs."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import autograd.numpy as anp
import numpy as np
from autograd import grad
from autograd.extend import defvjp, primitive

from gusum.arrays import Bools, Floats, Ints
from gusum.model.table import DIMENSIONS
from gusum.rankers.plus import prediction
from gusum.rankers.plus.choosing import VOTERS
from gusum.rankers.plus.network import Network, Weights
from gusum.rankers.plus.prediction import MOST_USES, NUMPY, SCORE, VOTES, Maths
from gusum.rankers.plus.sentence_features import Features
from gusum.rankers.plus.terms import Terms
from scripts.fitting.lessons import Lesson

UNITS, TRAITS, BALLOTS, WORD_OUTPUTS = 32, 6, 2, 10
COMPONENTS = 64
"""Traits are fitted on this many principal components of the word vectors."""
SENTENCE_EPOCHS, EPOCHS = 1, 4
BATCH, RATE, DECAY = 8, 0.008, 0.4
SENTENCE_DECAY = 0.06
SENTENCE_LOSS = 30
WITHOUT_HEADINGS = 2
"""How much more a document without headings counts, since they are outnumbered."""

Parameters = list[Floats]

_rows, _sum_rows_by = primitive(NUMPY.rows), primitive(NUMPY.sum_rows_by)
defvjp(_rows, lambda _, values, at: lambda slope: NUMPY.sum_rows_by(at, slope, len(values)))
defvjp(_sum_rows_by, None, lambda _, groups, *__: lambda slope: NUMPY.rows(slope, groups))
MATHS = Maths(anp.exp, anp.log, lambda parts: anp.concatenate(parts, axis=1), _rows, _sum_rows_by)


class TermDrill(NamedTuple):
    pool: Ints
    terms: Terms
    measured: tuple[Floats, Floats]
    is_used: Bools
    """Whether the summary uses each term at least once, twice, …."""
    is_possible: Bools
    """The same of the pool. Other uses cannot be chosen, so they are not fitted."""


class Drill(NamedTuple):
    """A lesson as arrays. The terms are added once the sentences can be ranked."""

    lesson: Lesson
    vectors: Floats
    measured: Floats
    of_terms: TermDrill | None = None


def fit(lessons: list[Lesson]) -> Weights:
    random, components = np.random.default_rng(0), _components(lessons)
    weights = _untrained(lessons, random)
    drills = [
        Drill(
            each,
            each.layout.word_vectors(components),
            weights.sentences.measured(each.features, each.layout.size),
        )
        for each in lessons
    ]
    weights = _descend(weights, drills, SENTENCE_EPOCHS, random)
    weights = _descend(weights, [_with_terms(weights, each) for each in drills], EPOCHS, random)
    return weights._replace(traits=components @ weights.traits)


def _components(lessons: list[Lesson]) -> Floats:
    """The main directions of the word vectors, each scaled to a variance of 1."""
    model = next(each.layout.model for each in lessons if each.layout.model)
    words = sorted({word for each in lessons[::7] for word in each.layout.texts.vocabulary})
    vectors = model.unit(words)
    variances, directions = np.linalg.eigh(vectors.T @ vectors / len(words))
    kept = slice(DIMENSIONS - COMPONENTS, None)
    return (directions[:, kept] / np.sqrt(variances[kept])).astype(np.float32)


def _untrained(lessons: list[Lesson], random: np.random.Generator) -> Weights:
    def numbered(name: str, count: int) -> list[str]:
        return [f"{name}_{number}" for number in range(count)]

    def drawn(*shape: int, scale: float = 1) -> Floats:
        return (random.uniform(-scale, scale, shape) / shape[0] ** 0.5).astype(np.float32)

    def network(samples: Sequence[Features], given: list[str], outputs: int) -> Network:
        columns = np.hstack([np.broadcast_arrays(*each.values()) for each in samples])
        names = [*samples[0], *given]
        return Network(
            names,
            columns.mean(axis=1).astype(np.float32),
            columns.std(axis=1).clip(0.1).astype(np.float32),
            drawn(len(names), outputs, scale=0.1),
            drawn(len(names), UNITS),
            drawn(UNITS, scale=0.3),
            drawn(UNITS, outputs, scale=0.3),
            np.zeros(outputs, np.float32),
        )

    layouts = [each.layout for each in lessons[::3]]
    terms = [Terms(each, range(each.size), np.arange(each.size)[:VOTERS]) for each in layouts]
    words, pairs = zip(*(each.features() for each in terms), strict=True)
    wording = numbered("wording.trait", TRAITS) + numbered("wording.first_trait", TRAITS)
    support = numbered("support", BALLOTS)
    of_words = numbered("first", WORD_OUTPUTS) + numbered("second", WORD_OUTPUTS)
    return Weights(
        network([each.features for each in lessons], wording, VOTES.start + BALLOTS),
        network(words, support + numbered("trait", TRAITS), WORD_OUTPUTS),
        network(pairs, support + of_words + numbered("weaker", 2), 2),
        drawn(COMPONENTS, TRAITS, scale=0.1),
    )


def _sentences(weights: Weights, drill: Drill) -> tuple[Floats, Floats]:
    traits = drill.vectors @ weights.traits
    inputs = prediction.sentence_inputs(drill.measured, traits, drill.lesson.layout.texts, MATHS)
    return traits, weights.sentences(inputs)


def _with_terms(weights: Weights, drill: Drill) -> Drill:
    layout = drill.lesson.layout
    pool = np.sort(np.argsort(-_sentences(weights, drill)[1][:, SCORE])[:VOTERS])
    terms, uses = Terms(layout, range(layout.size), pool), np.arange(MOST_USES)
    measured, counts = prediction.measure_terms(weights, terms), drill.lesson.counts(terms)
    is_used, is_possible = counts[:, None] > uses, np.bincount(terms.term)[:, None] > uses
    return drill._replace(of_terms=TermDrill(pool, terms, measured, is_used, is_possible))


def loss(weights: Weights, drill: Drill) -> float:
    """Cross-entropy of the best sentences within the document, and of each use of each term."""
    lesson, (traits, outputs) = drill.lesson, _sentences(weights, drill)
    scores = outputs[:, : VOTES.start]
    total = anp.log(anp.exp(scores).sum(axis=0)).sum() - (lesson.targets * scores).sum()
    total *= SENTENCE_LOSS / 2
    if drill.of_terms:
        pool, terms, measured, is_used, is_possible = drill.of_terms
        votes = MATHS.rows(outputs[:, VOTES], pool)
        odds = anp.concatenate(prediction.term_odds(weights, terms, measured, traits, votes, MATHS))
        errors = (anp.log1p(anp.exp(odds)) - odds * is_used) * is_possible
        # In an F-score, a word of a short summary counts for more than one of a long summary.
        total += errors.sum() * 130 / (75 + lesson.summary.total() / 2)
    return total * (1 if lesson.layout.has_headings else WITHOUT_HEADINGS)


def _descend(
    weights: Weights, drills: list[Drill], epochs: int, random: np.random.Generator
) -> Weights:
    """AdamW on batches of documents, with a rate that rises briefly and then falls."""
    parameters = [*(array for network in weights[:3] for array in network[3:]), weights.traits]

    def filled(values: Parameters) -> Weights:
        arrays = iter(values)
        networks = (Network(*each[:3], *(next(arrays) for _ in each[3:])) for each in weights[:3])
        return Weights(*networks, next(arrays))

    def batch_loss(values: Parameters, batch: Ints) -> float:
        current = filled(values)
        sentences = current.sentences
        penalty = sum(
            (each**2).sum() for each in (sentences.direct, sentences.hidden, sentences.output)
        )
        return sum(loss(current, drills[at]) for at in batch) / BATCH + SENTENCE_DECAY * penalty

    slopes_at: Callable[..., Any] = grad(batch_loss)
    means, squares = ([np.zeros_like(each) for each in parameters] for _ in range(2))
    batches = [
        batch
        for _ in range(epochs)
        for batch in np.array_split(random.permutation(len(drills)), -(-len(drills) // BATCH))
    ]
    for step, batch in enumerate(batches, 1):
        done = step / len(batches)
        rate = RATE * min(10 * done, 1 - done)
        slopes = slopes_at(parameters, batch)
        for parameter, slope, mean, square in zip(parameters, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            parameter -= rate * (mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8))
            parameter *= 1 - rate * DECAY
    return filled(parameters)
