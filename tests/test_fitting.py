"""The programs that make a corpus and fit the default method's weights."""

import random

import gusum
from benchmarks.quality.corpora import Example
from benchmarks.quality.make_corpus import example_from
from gusum.rankers.plus import ranker
from gusum.rankers.plus.network import load_weights
from samples import SUBJECTS, texts
from scripts.fit_weights import as_json
from scripts.fitting.lessons import lessons_of
from scripts.fitting.training import fit

BODY = "\n\n".join(SUBJECTS)
PLAIN = [
    text for text in texts(gusum.parse(BODY)) if text.startswith(("A ", "The ")) and len(text) > 60
]


def summarized_by_its_end(seed):
    sentences = random.Random(seed).sample(PLAIN, 10)
    return Example(str(seed), " ".join(sentences), sentences[-1])


def test_fitting_learns_what_the_summaries_have_in_common(tmp_path, monkeypatch):
    unseen = [summarized_by_its_end(seed) for seed in range(1000, 1020)]

    def hits():
        return sum(each.summary in gusum.summarize(each.text, words=30).text for each in unseen)

    assert hits() < 8
    weights = fit(lessons_of(map(summarized_by_its_end, range(150))))
    (tmp_path / "weights.json").write_text(as_json(weights))
    monkeypatch.setattr(ranker, "load_weights", lambda: load_weights(tmp_path / "weights.json"))
    assert hits() > 17


def test_a_corpus_has_the_abstract_cut_out_of_the_text(tmp_path):
    abstract = "Four short lessons explain some everyday things in plain words. " * 3
    paper = tmp_path / "paper.md"
    paper.write_text(f"# Lessons\n\n## Abstract\n\n{abstract}\n\n## Body\n\n{BODY}")
    example = example_from(paper)
    assert example.summary == abstract.strip()
    assert texts(gusum.parse(example.text)) == texts(gusum.parse(BODY))
    paper.write_text(f"{paper.read_text()}\n\n{abstract}")
    assert example_from(paper) is None
