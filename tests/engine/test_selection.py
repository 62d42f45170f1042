"""What holds for every method."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gusum
from samples import BREAD, LANGUAGES, PROPOSAL, SUBJECTS, texts

METHODS = [method.name for method in gusum.methods()]
LONG = "\n\n".join([PROPOSAL, *SUBJECTS])
every_method = pytest.mark.parametrize("method", METHODS)


def test_there_are_nineteen_methods():
    assert len(METHODS) == 19


@every_method
def test_is_deterministic_and_scores_every_sentence(method):
    first, second = (gusum.summarize(LONG, method=method.upper(), sentences=4) for _ in range(2))
    assert first.to_dict(all=True) == second.to_dict(all=True)
    assert [each for each in first.all_sentences if each.selected] == first.sentences
    assert len(first.sentences) == 4
    assert [each.text for each in first.all_sentences] == texts(gusum.parse(LONG))


@every_method
def test_never_exceeds_the_length(method):
    analysis = gusum.analyze(LONG, method=method)
    characters = sum(len(text) for text in texts(analysis.document))

    @settings(max_examples=20)
    @given(st.integers(1, 60), st.integers(9, 900), st.floats(1, 100))
    def check(sentences, words, percent):
        assert len(analysis.summary(sentences=sentences).sentences) == sentences
        assert 0 < len(analysis.summary(words=words).text.split()) <= words
        assert (
            0
            < sum(map(len, texts(analysis.summary(percent=percent))))
            <= characters * percent / 100
        )

    check()


@every_method
@pytest.mark.parametrize(
    "text",
    ["The ferry leaves at noon.", BREAD.split("\n\n")[0], "It is what it is. So are we.", "Hello"],
)
def test_fewer_sentences_than_asked_gives_them_all(method, text):
    for length in ({"sentences": 5}, {"words": 500}, {"percent": 100}):
        assert texts(gusum.summarize(text, method=method, **length)) == texts(gusum.parse(text))


@every_method
def test_a_repeated_sentence_appears_once(method):
    again = "Radar gauges report the harbour's tide level to the pilots every minute."
    summary = gusum.summarize(
        f"{again} {again}\n\n{BREAD}\n\n" + f"{again}\n\n" * 20, method=method, sentences=30
    )
    assert texts(summary).count(again) == 1


@every_method
def test_a_transcript_without_punctuation_gives_pieces(method):
    transcript = " ".join(re.findall(r"[a-z]+", " ".join(SUBJECTS).lower()))
    summary = gusum.summarize(transcript, method=method, words=60)
    assert 20 <= len(summary.text.split()) <= 60
    assert all(transcript[each.start : each.end] == each.text for each in summary.sentences)


@every_method
def test_one_huge_paragraph(method):
    assert (
        len(
            gusum.summarize(
                " ".join(" ".join(SUBJECTS).split()), method=method, sentences=4
            ).sentences
        )
        == 4
    )


@pytest.mark.parametrize("method", ["gusum-plus", "lead", "ET3Rank", "LDARAKE"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_other_languages(method, language):
    summary = gusum.summarize(LANGUAGES[language], method=method, sentences=2)
    assert (summary.language, len(summary.all_sentences), len(summary.sentences)) == (
        language,
        5,
        2,
    )
    assert summary.embedder == ("tfidf" if method == "gusum-plus" else None)
    assert summary.keywords[0] in ("brücke", "pont", "puente", "мост", "大桥", "大橋")


@pytest.mark.parametrize("language", ["zh", "ja"])
def test_words_without_spaces_are_two_characters_each(language):
    assert 14 <= len(gusum.summarize(LANGUAGES[language], words=20).text) <= 44


@pytest.mark.parametrize(
    "options", [{"method": "gusum"}, {"embedder": "static"}, {"embedder": "minilm"}]
)
def test_an_english_model_refuses_other_languages(options):
    with pytest.raises(gusum.ModelError, match=r"only English.*'de'.*--embedder tfidf"):
        gusum.summarize(LANGUAGES["de"], **options)


def test_language_can_be_set():
    assert gusum.summarize(BREAD, language="de-AT").language == "de"
    with pytest.raises(gusum.OptionError, match="did you mean 'german'"):
        gusum.summarize(BREAD, language="germna")


@pytest.mark.parametrize("unit", ["words", "percent"])
def test_a_length_that_nothing_fits_names_one_that_works(unit):
    with pytest.raises(gusum.LengthError) as refusal:
        gusum.summarize(BREAD, **{unit: 1})
    least = float(re.search(rf"--{unit} ([\d.]+)", str(refusal.value))[1])
    assert (
        len(gusum.summarize(BREAD, **{unit: int(least) if unit == "words" else least}).sentences)
        == 1
    )
    with pytest.raises(gusum.LengthError):
        gusum.summarize(BREAD, **{unit: int(least) - 1 if unit == "words" else least - 0.02})


def test_lead_is_an_unbroken_opening():
    assert texts(gusum.summarize(BREAD, method="lead", words=43)) == texts(gusum.parse(BREAD))[:2]


@pytest.mark.parametrize("topics", ["none", "paragraph", "texttiling", "lda", "themes"])
@pytest.mark.parametrize("seed", range(4))
def test_selection_equals_passes_down_the_ranks(topics, seed):
    analysis = gusum.analyze(LONG, method="gusum", topics=topics)
    sentences, left = analysis.document.sentences, random.Random(seed).randint(30, 500)
    summary = analysis.summary(words=left)
    waiting, chosen = sorted(range(len(sentences)), key=lambda index: -analysis.scores[index]), []
    while any(sentences[index].words <= left for index in waiting):
        covered = set()
        for index in list(waiting):
            if analysis.topics[index] not in covered and sentences[index].words <= left:
                covered.add(analysis.topics[index])
                chosen.append(index)
                waiting.remove(index)
                left -= sentences[index].words
    assert [each.number for each in summary.sentences] == sorted(chosen)
