"""Keyword scores and sentence ranks of Shao et al. (2017)."""

from collections import Counter
from itertools import pairwise

import networkx
import numpy as np
import pytest

import gusum
from gusum.rankers import rake, textrank
from gusum.rankers.keyword_sums import softplus, sum_keywords
from samples import PROPOSAL, texts


def scores_by_word(ranker, sentences):
    words = gusum.Texts(sentences)
    scores = ranker.keyword_scores(words)
    return {word: scores[at] for at, word in enumerate(words.vocabulary) if words.is_content[at]}


def test_softplus_reverses_the_papers_example():
    words = gusum.Texts(["k1 k2 k3 k4 k5", "k6 k7 k8 k9 k10"])
    scores = np.array([2.6, 2.2, 2.1, 0.3, 0.2, 1.6, 1.5, 1.5, 1.5, 1.4])
    assert sum_keywords(words, scores).scores == pytest.approx([7.4, 7.5])
    assert sum_keywords(words, softplus(scores)).scores == pytest.approx([8.84, 8.51], abs=0.005)
    assert softplus(np.array([5000.0])) == 5000


def test_rake_by_hand():
    # Phrases: (red, apples), (sweet), (green, apples), (ripe, red, plums).
    text = "Red apples are sweet. Green apples, and ripe red plums."
    expected = {"red": 5 / 2, "apples": 4 / 2, "sweet": 1, "green": 2, "ripe": 3, "plums": 3}
    assert scores_by_word(rake, texts(gusum.parse(text))) == pytest.approx(expected)
    assert gusum.analyze(text, method="SRAKE").scores == pytest.approx([5.5, 12.5])
    assert gusum.analyze(text, method="ESRAKE").scores[0] == pytest.approx(
        np.log1p(np.exp([2.5, 2, 1])).sum()
    )


def test_textrank_by_hand():
    # A star: hub = 0.15 + 0.85 · 2 · leaf, and leaf = 0.15 + 0.85 · hub / 2.
    hub = (0.15 + 1.7 * 0.15) / (1 - 0.85**2)
    leaf = 0.15 + 0.425 * hub
    text = "Ships need ships. The pilots are in need."
    assert scores_by_word(textrank, ["Ships need pilots."]) == pytest.approx(
        {"ships": leaf, "need": hub, "pilots": leaf}
    )
    # The edge ships–need now weighs 2, and a word counts once in its sentence.
    ships, pilots = 0.15 + 0.85 * hub * 2 / 3, 0.15 + 0.85 * hub / 3
    assert gusum.analyze(text, method="STRank").scores == pytest.approx([ships + hub, pilots + hub])


def test_textrank_equals_networkx():
    sentences = [*texts(gusum.parse(PROPOSAL)), "Alone."]
    ours, edges = scores_by_word(textrank, sentences), Counter()
    for sentence in sentences:
        words = [
            word
            for word in "".join(c if c.isalnum() else " " for c in sentence.lower()).split()
            if word in ours
        ]
        edges.update(frozenset(pair) for pair in pairwise(words) if len(set(pair)) == 2)
    graph = networkx.Graph([(*pair, {"weight": count}) for pair, count in edges.items()])
    graph.add_nodes_from(ours)
    theirs = networkx.pagerank(graph, tol=1e-12, max_iter=1000)
    assert ours == pytest.approx(
        {word: rank * len(graph) for word, rank in theirs.items()}, abs=1e-5
    )


def test_the_sixteen_names_are_the_papers_table():
    table = {method.name: method[1:] for method in gusum.methods()[3:]}
    assert len(set(table.values())) == 16
    assert table["ET3Rank"] == ("textrank-softplus", "texttiling")
    assert table["T2RAKE"] == ("rake", "texttiling")
    assert table["ELDATRank"] == ("textrank-softplus", "lda")
    assert texts(gusum.summarize(PROPOSAL, method="SRAKE", topics="paragraph")) == texts(
        gusum.summarize(PROPOSAL, method="PRAKE")
    )


def test_keywords_of_the_document_and_of_a_section():
    analysis = gusum.analyze(PROPOSAL)
    assert {"gauges", "tide"} <= set(analysis.summary().to_dict()["keywords"][:4])
    power = next(section for section in analysis.document.sections if section.title == "Power")
    assert "solar" in analysis.keywords((power.start, power.end))
