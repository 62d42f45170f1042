"""TextTiling (Hearst 1997): a new topic begins where the vocabulary changes most."""

import numpy as np

from gusum.arrays import Floats, Ints, distinct_pairs, sum_by
from gusum.context import Context
from gusum.document import Document

_SEQUENCE = 20
"""Tokens in a pseudo-sentence (Hearst's w)."""
_BLOCK = 6
"""Pseudo-sentences compared on each side of a gap (Hearst's k)."""
_NEAREST_SEAMS = 3
_HUGE_PARAGRAPH = 400


def assign(context: Context) -> Ints:
    texts, size = context.texts, len(context.texts)
    breaks = _allowed_breaks(context.document)
    sequences = -(-len(texts.tokens) // _SEQUENCE)
    starts_topic = np.zeros(size, np.intp)
    if not len(breaks) or sequences < 4:
        return starts_topic
    depths = _depths(_cohesion(context, sequences))
    valleys = np.flatnonzero(depths)
    if not len(valleys):
        return starts_topic
    cutoff = max(depths[valleys].mean() - depths[valleys].std() / 2, depths.max() / 4)
    positions = np.array(texts.bounds)[breaks] / _SEQUENCE - 1  # in gaps
    taken = np.zeros(sequences + 2 * _NEAREST_SEAMS, bool)
    for gap in valleys[np.argsort(-depths[valleys], kind="stable")]:
        after = min(int(np.searchsorted(positions, gap)), len(breaks) - 1)
        nearest = min(max(after - 1, 0), after, key=lambda at: abs(positions[at] - gap))
        moved = round(positions[nearest]) + _NEAREST_SEAMS
        if depths[gap] >= cutoff - 1e-9 and not taken[moved]:
            starts_topic[breaks[nearest]] = 1
            taken[moved - _NEAREST_SEAMS + 1 : moved + _NEAREST_SEAMS] = True
    return np.cumsum(starts_topic)


def _allowed_breaks(document: Document) -> Ints:
    """Sentences that may begin a topic: paragraphs' first, and any in a text of one huge one."""
    if len(document.paragraphs) == 1 and document.words > _HUGE_PARAGRAPH:
        return np.arange(1, len(document.sentences))
    return np.array([paragraph.sentences.start for paragraph in document.paragraphs[1:]], np.intp)


def _cohesion(context: Context, sequences: int) -> Floats:
    """At each gap between pseudo-sentences, the cosine of the blocks on its two sides."""
    texts, block = context.texts, min(_BLOCK, max(2, sequences // 6))
    positions = np.flatnonzero(texts.is_content[texts.tokens])
    stems, places, counts = distinct_pairs(
        texts.stem_of[texts.tokens[positions]], positions // _SEQUENCE, sequences
    )
    # Each pair of nearby pseudo-sentences that share a stem adds to a range of gaps: to the
    # product where the gap parts them, and to a block's squared length where it holds both.
    size = sequences + 2 * block + 1
    product, left, right = np.zeros((3, size))

    def add(total: Floats, first: Ints, last: Ints, amount: Ints) -> None:
        held = first <= last
        total += sum_by(first[held] + block, amount[held], size)
        total -= sum_by(last[held] + block + 1, amount[held], size)

    for step in range(min(2 * block, len(stems))):
        end = len(stems) - step
        same = (stems[:end] == stems[step:]) & (places[step:] - places[:end] < 2 * block)
        a, b, amount = places[:end][same], places[step:][same], (counts[:end] * counts[step:])[same]
        add(product, np.maximum(a, b - block), np.minimum(b - 1, a + block - 1), amount)
        add(left, b, a + block - 1, amount * (2 if step else 1))
        add(right, b - block, a - 1, amount * (2 if step else 1))
    product, left, right = np.cumsum([product, left, right], axis=1)[
        :, block : block + sequences - 1
    ]
    cosines = product / np.sqrt(np.maximum(left * right, 1))
    return np.convolve(np.pad(cosines, 1, mode="edge"), np.ones(3) / 3, mode="valid")


def _depths(cohesion: Floats) -> Floats:
    """How far each valley lies below the peaks on both its sides; 0 where there is no valley."""
    values = cohesion.round(9).tolist()
    rises = np.array([_peaks_behind(values), _peaks_behind(values[::-1])[::-1]]) - values
    return np.where((rises > 0).all(axis=0), rises.sum(axis=0), 0)


def _peaks_behind(values: list[float]) -> list[float]:
    peaks = values[:1]
    for index in range(1, len(values)):
        peaks.append(peaks[-1] if values[index] <= values[index - 1] else values[index])
    return peaks
