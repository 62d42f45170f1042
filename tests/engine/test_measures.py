"""WESM and the other measures."""

import math
import pickle
import re

import numpy as np
import pytest
from gensim.models import KeyedVectors

import gusum
from gusum.model.files import Location
from gusum.model.word_vectors import static_words
from gusum.text.english import STOP_WORDS
from samples import BREAD, COMETS, LANGUAGES, texts

TEXT = f"{BREAD}\n\nIt is what it is.\n\n{COMETS}"
SUMMARY = "A baker makes bread from flour, water and a starter of wild yeast."


def words(text):
    return [word for word in re.findall(r"[a-z]+", text.lower()) if word not in STOP_WORDS]


def keyed(vocabulary, rows):
    vectors = KeyedVectors(rows.shape[1])
    vectors.add_vectors(vocabulary, rows)
    return vectors


def gensim_loop(vectors):
    paragraphs = [words(paragraph) for paragraph in TEXT.split("\n\n") if words(paragraph)]
    return np.mean([1 / (1 + vectors.wmdistance(words(SUMMARY), each)) for each in paragraphs])


VOCABULARY = sorted(set(words(TEXT + SUMMARY)))


def test_wesm_equals_a_gensim_loop():
    vectors = keyed(VOCABULARY, static_words(Location(None, True)).unit(VOCABULARY))
    assert gusum.wesm(SUMMARY, TEXT) == pytest.approx(gensim_loop(vectors), abs=1e-5)


@pytest.mark.parametrize(
    "layout", [{}, {"binary": True}, {"write_header": False}], ids=["text", "binary", "glove"]
)
@pytest.mark.parametrize("name", ["vectors.txt", "vectors.gz"])
def test_wesm_on_a_users_vectors(tmp_path, layout, name):
    known = VOCABULARY[::2]
    vectors = keyed(known, np.random.default_rng(0).normal(size=(len(known), 12)).astype("f"))
    vectors.save_word2vec_format(str(tmp_path / name), **layout)
    assert gusum.wesm(SUMMARY, TEXT, vectors=tmp_path / name) == pytest.approx(
        gensim_loop(vectors), abs=1e-5
    )


def test_vectors_are_never_unpickled_or_fetched(tmp_path):
    (tmp_path / "model.pkl").write_bytes(pickle.dumps(keyed(["bread"], np.ones((1, 3), "f"))))
    with pytest.raises(gusum.InputError, match="not Word2Vec or GloVe"):
        gusum.wesm(SUMMARY, TEXT, vectors=tmp_path / "model.pkl")
    with pytest.raises(gusum.InputError, match="local"):
        gusum.wesm(SUMMARY, TEXT, vectors="http://127.0.0.1:9/vectors.txt")


def test_terms_show_what_the_summary_leaves_out():
    quality = gusum.analyze(TEXT).measure(SUMMARY)
    assert [term.paragraph for term in quality.paragraphs] == [0, 1, 2, 3, 5, 6, 7, 8]
    scores = [term.score for term in quality.paragraphs]
    assert min(scores[:4]) > max(scores[4:])
    assert quality.measures["wesm"] == pytest.approx(np.mean(scores))


@pytest.mark.parametrize("length", [{"sentences": 3}, {"words": 60}, {"percent": 30}])
def test_the_lead_is_scored_at_the_same_length(length):
    summary = gusum.summarize(TEXT, wesm=True, **length)
    assert summary.wesm == pytest.approx(gusum.wesm(summary.text, TEXT))
    lead = gusum.summarize(TEXT, method="lead", **length)
    assert summary.to_dict()["wesm_lead"] == pytest.approx(gusum.wesm(lead, TEXT))


def test_a_paragraph_is_at_no_distance_from_itself():
    assert gusum.wesm(SUMMARY, SUMMARY) == pytest.approx(1)


@pytest.mark.parametrize(
    ("summary", "text"),
    [("", TEXT), ("It is.", TEXT), (SUMMARY, "It is so."), ("ᚠᚢᚦ", TEXT), (SUMMARY, "")],
)
def test_without_usable_words_wesm_is_absent(summary, text):
    assert gusum.wesm(summary, text) is None


def test_in_another_language_wesm_is_absent_with_the_reason():
    summary = gusum.summarize(LANGUAGES["de"], wesm=True, measure=["js"])
    assert texts(summary)
    assert summary.wesm is None
    assert 0 < summary.quality.measures["js"] < 1
    assert re.match(r"no wesm: .*only English.*--vectors", summary.notes[0])


def test_word_distribution_measures_by_hand():
    # The document is (2/3, 1/3) over (ship, pilot); the summary is (1, 0).
    measures = (
        gusum.analyze("Ships and a ship with a pilot.")
        .measure("The ship.", "js", "KL", "cosine")
        .measures
    )
    js = (2 / 3 * math.log2(4 / 5) + 1 / 3 * math.log2(2) + math.log2(6 / 5)) / 2
    kl = 2 / 3 * math.log2(2 / 3) + 1 / 3 * math.log2(1 / 3 / 0.0005)
    assert measures == pytest.approx({"js": js, "kl": kl, "cosine": 2 / math.sqrt(5)}, rel=2e-3)


def test_normalised_l1():
    assert gusum.normalised_l1((1, 4, 5, 3, 2), (1, 3, 5, 4, 2)) == pytest.approx(2 / 12)
    assert gusum.normalised_l1((1, 2, 3, 4, 5), (5, 4, 3, 2, 1)) == 1
    with pytest.raises(ValueError, match="ranks"):
        gusum.normalised_l1((1, 2), (1, 1))
