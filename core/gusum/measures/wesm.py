"""WESM (Shao et al. 2017): the mean over paragraphs of 1 / (1 + Word Mover's Distance)."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from gusum.arrays import Floats, distinct_pairs
from gusum.context import Context
from gusum.limits import MAX_WESM_PAIRS, MAX_WESM_WORDS, check_limit
from gusum.measures.transport import earth_movers_distance
from gusum.model.files import Location, require_english
from gusum.parallel import map_on_cores
from gusum.summary import ParagraphTerm


def measure(summary: str, context: Context) -> float | None:
    return mean_score(paragraph_terms(summary, context))


def mean_score(terms: Sequence[ParagraphTerm]) -> float | None:
    return sum(term.score for term in terms) / len(terms) if terms else None


def paragraph_terms(summary: str, context: Context) -> list[ParagraphTerm]:
    document = context.document
    check_limit(document.words, MAX_WESM_WORDS, "words for exact WESM", "use --measure js")
    texts = context.texts_of([*context.texts, summary])
    vectors = _word_vectors(texts.vocabulary, context)
    owners, words = texts.content(stemmed=False)
    usable = np.asarray(vectors.any(axis=1))[words]
    last = len(document.paragraphs)  # the summary's bag follows the paragraphs'
    bag_of = np.array([*(sentence.paragraph for sentence in document.sentences), last])
    bags, words, counts = distinct_pairs(bag_of[owners[usable]], words[usable], len(vectors))
    *parts, own = (slice(*pair) for pair in pairwise(np.searchsorted(bags, np.arange(last + 2))))
    if own.start == own.stop or own.start == 0:
        return []
    largest = max(part.stop - part.start for part in parts)
    check_limit(
        int(largest * (own.stop - own.start)),
        MAX_WESM_PAIRS,
        "pairs of a summary's and a paragraph's words",
        "ask for a shorter summary",
    )
    summary_vectors, summary_mass = vectors[words[own]], counts[own] / counts[own].sum()

    def term(number: int) -> ParagraphTerm:
        part, paragraph = parts[number], document.paragraphs[number]
        cosines = (vectors[words[part]] @ summary_vectors.T).astype(np.float64)
        cosines[cosines > 1 - 2e-6] = 1  # the square root would magnify rounding here
        distance = earth_movers_distance(
            counts[part] / counts[part].sum(), summary_mass, np.sqrt(2 - 2 * cosines)
        )
        return ParagraphTerm(
            number, paragraph.start, paragraph.end, paragraph.line, 1 / (1 + distance)
        )

    return map_on_cores(
        "WESM", term, [at for at, part in enumerate(parts) if part.stop > part.start]
    )


def _word_vectors(words: list[str], context: Context) -> Floats:
    """Unit vectors, and zeros for the words that have none."""
    if context.options.vectors:
        from gusum.measures.user_vectors import user_vectors

        return user_vectors(words, context.options.vectors)
    from gusum.model.backoff import is_too_soon
    from gusum.model.word_vectors import static_words

    require_english(context.document.language, "the built-in model", "name a file with --vectors")
    location = Location.of(context.options)
    return static_words(Location(location.folder, location.offline or is_too_soon())).unit(words)
