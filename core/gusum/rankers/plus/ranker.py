"""Scores sentences with the fitted network, and with what the fitting data could not teach it."""

import re
from functools import partial

import numpy as np

from gusum.arrays import Bools, Floats, Ints
from gusum.context import Context
from gusum.protocols import Ranking
from gusum.rankers.plus.choosing import Chooser, Scores
from gusum.rankers.plus.layout import Layout
from gusum.rankers.plus.network import Weights, load_weights
from gusum.rankers.plus.prediction import GIST, SCORE, VOTES, sentence_inputs
from gusum.rankers.plus.readability import Flaw, find_flaws
from gusum.rankers.plus.reasons import reasons
from gusum.rankers.plus.sentence_features import sentence_features

# In the network's units: a point makes a sentence e times as likely to be its document's best.
_OWN_SUMMARY = 3.5
_LEAD_PARAGRAPH = 1.5
_FLAWED = 2.0
_LIST_ITEM = 0.5
_SIDE_SECTION = 0.7
_TAGLINE_WORDS = 25
_DEFINITION = re.compile(r"(?:\S+ ){1,3}(?:\([^()]*\) )?(?:is an?|is the|provides|lets you) ")


def rank(context: Context) -> Ranking:
    """Structure, wording and meaning together; covers the main points without repeats."""
    return rank_with(load_weights(), Layout(context))


def rank_with(weights: Weights, layout: Layout) -> Ranking:
    traits = layout.word_vectors(weights.traits)
    measured = weights.sentences.measured(sentence_features(layout), layout.size)
    inputs = sentence_inputs(measured, traits, layout.texts)
    # Rounding keeps the last digits, which differ between processors, from deciding ties.
    outputs = weights.sentences(inputs).astype(float).round(3)
    fitted, gist = outputs[:, SCORE], outputs[:, GIST]
    flaws = find_flaws(layout)
    prior = _authors_overview(layout, flaws)
    fitted += prior
    is_flawed = np.where(flaws == Flaw.POINTS_BACK, 0.5, flaws > 0)
    out_of_context = _LIST_ITEM * layout.is_item + _SIDE_SECTION * layout.has_role("side")
    worth = fitted - _FLAWED * is_flawed - out_of_context
    overview = np.where(_is_among_highlights(layout), prior / 3, prior)
    gist += overview + _says_what_it_is(layout, overview, flaws) - out_of_context
    votes = (outputs[:, VOTES] + prior[:, None]).astype(np.float32)
    return Ranking(
        np.exp((worth - worth.max()) / 3),
        partial(reasons, layout, weights.sentences, inputs, prior, flaws),
        Chooser(layout, Scores(fitted, worth, gist, votes), flaws, weights, traits),
        drops_rewordings=True,
    )


def _authors_overview(layout: Layout, flaws: Ints) -> Floats:
    """Extra weight for an abstract, and for the text under a title. The corpora have these cut."""
    prior = _OWN_SUMMARY * layout.has_role("summary")
    # A short quote right under the title is a tagline. Others are notices and epigraphs.
    is_first = layout.paragraph == 0
    is_tagline = layout.words[is_first].sum() <= _TAGLINE_WORDS and layout.texts[0][0].isalnum()
    is_own = ~layout.is_quoted | (is_first & is_tagline)
    lead = np.flatnonzero(layout.is_opening & (flaws == 0) & ~layout.is_item & is_own)
    if layout.has_headings and len(lead):
        paragraphs = np.unique(layout.paragraph[lead], return_inverse=True)[1]
        prior[lead] = np.maximum(prior[lead], _LEAD_PARAGRAPH * 0.6**paragraphs)
    return prior


def _is_among_highlights(layout: Layout) -> Bools:
    """A summary that is mostly a list gives points, and none of them is the gist."""
    items_less_others = np.bincount(layout.section, 2 * layout.is_item - 1)
    is_listed: Bools = layout.has_role("summary") & (items_less_others[layout.section] > 0)
    return is_listed


def _says_what_it_is(layout: Layout, prior: Floats, flaws: Ints) -> Floats:
    """Extra weight as the gist: for an overview's first sentence, and an early "X is a …"."""
    extra = np.zeros(layout.size)
    overview = np.flatnonzero((prior > 0) & (flaws == 0))
    for index in overview[np.argsort(-prior[overview], kind="stable")[:1]]:
        extra[index] = 2 if layout.is_opening[index] else 0.5  # abstracts often open on background
    for index in np.flatnonzero(flaws == 0)[:4].tolist():
        if subject := _DEFINITION.match(layout.texts[index]):
            stems = layout.texts.stems_in(subject[0])
            is_named = layout.in_title[stems].any() and not layout.has_role("summary")[index]
            is_main = layout.frequency[stems].max(initial=0) >= max(4, layout.frequency.max() / 2)
            if (is_named and len(layout.texts.stems_in(layout.document.title)) < 5) or (
                is_main and prior[index]
            ):
                extra[index] += 2.5
                break
    return extra
