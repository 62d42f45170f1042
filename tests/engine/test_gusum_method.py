"""`gusum` gives the scores that its paper defines."""

import numpy as np
import pytest
from nltk.tag import PerceptronTagger

import gusum

# Each sentence, as analysed, with its words, proper nouns and numbers counted by hand.
COUNTED = [
    ("The harbour at Leith opened 2 new berths in 1987.", 10, 1, 2),
    ("Pilots from Leith and Dundee guide the ships over the bar.", 11, 2, 0),
    ("Silt builds up quickly.", 4, 0, 0),
    ("A survey by NOAA found 3.5 metres of water at low tide.", 12, 1, 1),
    ("Dundee paid for the dredging.", 5, 1, 0),
]
TEXT = " ".join(text for text, *_ in COUNTED).replace("quickly.", "quickly (about 40 cm in Fife).")


def vectors(embedder="minilm"):
    context = gusum.Context(
        gusum.parse(" ".join(text for text, *_ in COUNTED)), gusum.Options(embedder=embedder)
    )
    rows = context.embed()
    return [np.asarray(rows[index], float) for index in range(len(rows))]


def literal_ranks(e, features=True, similarity=None):
    def cosine(a, b):
        return a @ b / (np.linalg.norm(a) * np.linalg.norm(b))

    n, longest = len(COUNTED), max(words for _, words, _, _ in COUNTED)
    matrix = [[(similarity or cosine)(e[i], e[j]) for j in range(n)] for i in range(n)]
    ranks = []
    for p, (_, words, names, numbers) in enumerate(COUNTED, 1):
        position = 1 if p in (1, n) else (n - p) / n
        v = words / longest + position + names / words + numbers / words if features else 1
        ranks.append(v * sum(matrix[p - 1]))
    return ranks


@pytest.mark.parametrize("embedder", ["minilm", "static", "tfidf"])
@pytest.mark.parametrize("features", [True, False])
@pytest.mark.parametrize("distance", ["cosine", "euclidean"])
def test_scores_equal_the_formulas_with_a_full_matrix(embedder, features, distance):
    similarity = (lambda a, b: 1 / (1 + np.linalg.norm(a - b))) if distance == "euclidean" else None
    analysis = gusum.analyze(
        TEXT, method="gusum", embedder=embedder, features=features, distance=distance
    )
    assert analysis.scores == pytest.approx(
        literal_ranks(vectors(embedder), features, similarity), rel=1e-5
    )


def test_the_summary_is_the_top_k_with_parentheses_kept():
    summary = gusum.summarize(TEXT, method="GUSUM", sentences=2)
    assert summary.embedder == "minilm"
    assert [each.number for each in summary.sentences] == sorted(
        np.argsort(literal_ranks(vectors()))[-2:]
    )
    assert summary.all_sentences[2].text == "Silt builds up quickly (about 40 cm in Fife)."


def test_minilm_does_not_depend_on_the_other_sentences():
    alone = gusum.Context(gusum.parse(COUNTED[1][0]), gusum.Options(embedder="minilm")).embed()
    assert np.array_equal(alone[0], vectors()[1].astype(np.float32))


def proper_noun_shares(text, **options):
    """The proper noun feature, from the scores with and without features."""
    scores = [
        gusum.analyze(text, method="gusum", embedder="tfidf", features=on, **options).scores
        for on in (True, False)
    ]
    words = np.array([each.words for each in gusum.parse(text).sentences])
    return scores[0] / scores[1] - words / words.max() - 1  # two sentences: both positions are 1


def test_german_nouns_are_not_all_proper_nouns():
    text = "Die Stadt baut eine neue Brücke über den Fluss. Die Planung liegt seit einem Jahr bei Angela Roth in Hamburg."
    assert proper_noun_shares(text, language="de") == pytest.approx([0, 3 / 11])


def test_nltk_tagger_finds_the_proper_nouns(tmp_path, monkeypatch):
    tagger = PerceptronTagger(load=False)
    tagged = [
        [("ships", "NNS"), ("reach", "VB"), ("leith", "NNP"), ("Daily", "RB")],
        [("Pilots", "NNS"), ("wait", "VB")],
    ]
    tagger.train(tagged * 25)
    folder = tmp_path / "taggers" / "averaged_perceptron_tagger_eng"
    folder.mkdir(parents=True, mode=0o700)
    monkeypatch.setattr("nltk.data.path", [str(tmp_path)])
    tagger.save_to_json(lang="eng", loc=str(folder))
    assert proper_noun_shares(
        "Pilots reach leith. Pilots wait Daily.", tagger="nltk"
    ) == pytest.approx([1 / 3, 0])


def test_nltk_tagger_without_its_data_names_the_remedy(monkeypatch):
    monkeypatch.setattr("nltk.data.path", [])
    with pytest.raises(gusum.ModelError, match=r"nltk\.downloader"):
        gusum.summarize(TEXT, method="gusum", tagger="nltk")
