"""The extra `sbert`, which is also the oracle for `minilm`. `.ci/run` gives it its own environment."""

import json

import numpy as np
import pytest

import gusum
from samples import LANGUAGES, PROPOSAL, SUBJECTS, pipe

pytest.importorskip("sentence_transformers", reason="needs the extra `sbert`")

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def vectors(embedder):
    return gusum.Context(
        gusum.parse("\n\n".join([PROPOSAL, *SUBJECTS])), gusum.Options(embedder=embedder)
    ).embed()


def test_minilm_agrees_with_sentence_transformers():
    cosines = (vectors("minilm") * vectors(f"sbert:{MINILM}")).sum(axis=1)
    print(
        f"mean cosine {cosines.mean():.4f}, least {cosines.min():.4f}, over {len(cosines)} sentences"
    )
    assert cosines.mean() >= 0.98


def test_a_model_folder_through_the_pipe(tmp_path):
    from sentence_transformers import SentenceTransformer

    SentenceTransformer(MINILM).save(str(tmp_path))
    done = pipe(
        "--method", "gusum", "--embedder", f"sbert:{tmp_path}", "--to", "json", input=PROPOSAL
    )
    expected = gusum.summarize(PROPOSAL, method="gusum", embedder=f"sbert:{MINILM}")
    assert done.stderr == ""
    assert np.allclose(
        [each["score"] for each in json.loads(done.stdout)["sentences"]],
        [each.score for each in expected.sentences],
        rtol=1e-4,
    )


@pytest.mark.parametrize("language", ["de", "ru", "ja"])
def test_a_multilingual_model_answers_an_english_query(language):
    summary = gusum.summarize(
        LANGUAGES[language],
        embedder=f"sbert:{MULTILINGUAL}",
        query="shops fear losing customers",
        sentences=1,
    )
    assert summary.sentences[0].number == 4


def test_a_model_that_is_not_there_is_an_error():
    with pytest.raises(gusum.ModelError, match="cannot load the model"):
        gusum.summarize(PROPOSAL, embedder="sbert:./no-such-folder", offline=True)
