"""`gusum-plus`: summaries that read well, queries, sections, and several documents at once."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import gusum
from samples import BEES, BREAD, COMETS, MORTGAGES, PROPOSAL, SUBJECTS, pipe, texts

README = """\
# Ladle

[![Tests](https://example.org/b.svg)](https://example.org)

Because soup matters.

Ladle is a command-line tool that scales any recipe to the number of guests. It reads recipes in
plain text and converts between metric and imperial units.

## Installation

Run the installer from the release page, and then restart the terminal so that Ladle is found.

## Usage

Ladle scales a recipe when you give it the recipe and the number of guests, as follows:

    ladle soup.txt 12

This makes Ladle scale the recipe to the number of guests. Each quantity in a recipe is rounded to
a measure that a cook can really use.

## Licence

Ladle, the tool that scales any recipe to the number of guests, is free for every cook to use.
"""


def test_the_gist_says_what_the_document_is_about():
    assert gusum.summarize(README, sentences=1).text.startswith("Ladle is a command-line tool")
    assert gusum.summarize(PROPOSAL, sentences=1).text.startswith("This proposal replaces")


def test_a_tagline_without_a_full_stop_can_be_the_gist():
    tagline = "A tiny library for timing the rise of bread"
    assert (
        gusum.summarize(f"# Crumb\n\n{tagline}\n\n## Notes\n\n{BREAD}", sentences=1).text == tagline
    )


@pytest.mark.parametrize(
    "opening",
    [
        "# Crumb\n\n> {}\n\n## Notes\n\n",
        "![Crumb](logo.png)\n\n{}\n\n## Notes\n\n",
        "# Crumb\n\n{}\n\n## Highlights\n\n- Times any dough.\n- Rings when it is ready to bake.\n\n"
        "Crumb is backed by the bakers of the harbour.\n\n## Notes\n\n",
    ],
    ids=["quoted", "under a logo", "over highlights"],
)
def test_the_line_under_the_title_is_the_gist_however_it_is_set(opening):
    tagline = "Know when your bread dough has risen"
    assert gusum.summarize(opening.format(tagline) + BREAD, sentences=1).text == tagline


@pytest.mark.parametrize(
    "line", ["Harbour Office, North Quay, March 2020", "> “Bread is the staff of life.”"]
)
def test_a_byline_or_an_epigraph_is_not_the_gist(line):
    gist = gusum.summarize(f"# Baking\n\n{line}\n\n## Introduction\n\n{BREAD}", sentences=1).text
    assert gist in " ".join(BREAD.split())


def test_a_lone_closing_heading_is_not_the_title():
    plea = "Bakers of bread are welcome to improve these notes on dough, yeast and flour."
    assert plea not in gusum.summarize(f"{BREAD}\n\n# Contributing\n\n{plea}\n", sentences=3).text


@pytest.mark.parametrize(
    ("head", "is_titled"),
    [
        ("Subject: Comet dust", True),
        ("- Date: 4 May\n- Feature name: `comet_dust`", True),
        ("# Report 12\n\n# Comet dust", True),
        ("- From: Comet desk", False),
        ("- Name: (comet, to be filled in)", False),
    ],
)
def test_only_a_line_that_names_the_subject_acts_as_the_title(head, is_titled):
    analysis = gusum.analyze(f"{head}\n\n{COMETS}")
    reasons = [why for each in analysis.document.sentences for why in analysis.explain(each.index)]
    assert any("with the title" in why and "comet" in why for why in reasons) == is_titled


@pytest.mark.parametrize(
    "sound",
    [
        "Instead of floats, the harbour will use radar to measure the tide.",
        "Rather than repair the floats, the harbour will buy radar sensors.",
        "Here we show that radar measures the tide better than floats do.",
        "It is a costly job to clean a float gauge.",
        "At present no such record of the tide exists anywhere.",
        "The first sensor was fitted in the following year.",
    ],
)
def test_what_only_looks_as_if_it_points_elsewhere_is_not_held_back(sound):
    analysis = gusum.analyze(f"{PROPOSAL}\n{sound}\n")
    assert not any("counts for less" in why for why in analysis.explain(len(analysis.scores) - 1))


@pytest.mark.parametrize("words", range(50, 401, 35))
def test_most_of_the_length_is_used(words):
    summary = gusum.summarize("\n\n".join([PROPOSAL, *SUBJECTS]), words=words)
    assert 0.7 * words <= len(summary.text.split()) <= words


_ODD_SENTENCES = st.lists(
    st.sampled_from(["Tide", "gauge", "the", "However,", "'", "-", "42", "`x`", "潮", "…"]),
    min_size=1,
    max_size=12,
).map(lambda words: " ".join(words) + ".")


@pytest.mark.filterwarnings("error")
@settings(max_examples=60)
@given(st.lists(_ODD_SENTENCES, min_size=1, max_size=12), st.integers(13, 60))
@example(["' ' ' ' ' ' ' ' '."] * 4, 20)
@example(["' ' ' ' ' ' ' ' '.", "Tide."] * 4, 20)
def test_sentences_with_few_words_or_none_are_chosen_within_the_length(sentences, words):
    analysis = gusum.analyze("\n\n".join(sentences), language="en")
    assert len(analysis.summary(words=words).text.split()) <= words
    assert bool(analysis.summary(sentences=2).sentences) == bool(analysis.document.sentences)


@pytest.mark.parametrize("label", ["## Abstract\n\n", "## Summary\n\n", "## Notes\n\nTL;DR: "])
def test_the_authors_own_summary_comes_first(label):
    own = "Comets wear away a little on every pass and leave the dust that makes meteors."
    text = f"# Notes on the sky\n\n## Observations\n\n{COMETS}\n\n{label}{own}\n"
    assert gusum.summarize(text, sentences=1).text.endswith(own)


@pytest.mark.parametrize(
    "flawed",
    [
        "Radar sensors replace the harbour's float tide gauges in the following way.",
        "This proposal replaces the tide gauges with these radar sensors:",
        "However, radar sensors will replace the harbour's float tide gauges.",
        "This means that radar sensors replace the harbour's float tide gauges.",
        "Replacing the harbour's float tide gauges with radar sensors",
        "Should radar sensors replace the harbour's float tide gauges?",
        "Figure 2 shows how radar sensors replace the harbour's float tide gauges.",
        "Each is a radar sensor that replaces one of the harbour's float tide gauges.",
        "Note that radar sensors replace the harbour's float tide gauges.",
        "Note: radar sensors replace the harbour's three float tide gauges.",
        "Learn more about how radar sensors replace the harbour's float tide gauges.",
        "Documentation for radar sensors is available from the harbour's tide gauge office.",
        "As explained before, radar sensors replace the harbour's float tide gauges.",
        "It is used to replace the harbour's float tide gauges with radar sensors.",
        "The proposal is released under the harbour's radar tide gauge licence.",
        "Copyright 2020, the harbour's radar tide gauge proposal, all rights reserved.",
    ],
)
@pytest.mark.parametrize(
    "length", [{"sentences": 1}, {"sentences": 5}, {"words": 90}, {"percent": 40}]
)
def test_what_would_read_badly_is_left_out(flawed, length):
    text = PROPOSAL.replace("## Motivation\n", f"## Motivation\n\nTBD\n\n{flawed}\n")
    assert flawed not in texts(gusum.summarize(text, **length))


@pytest.mark.parametrize("words", range(20, 200, 13))
def test_no_filler_and_nothing_that_points_at_nothing(words):
    summary = gusum.summarize(f"{PROPOSAL}\n{'It works. So be it. Good enough. '}\n", words=words)
    chosen = {each.number for each in summary.sentences}
    assert min(len(each.text.split()) for each in summary.sentences) >= 7
    assert all(
        each.number - 1 in chosen
        for each in summary.sentences
        if each.text.startswith(("However", "It "))
    )


def test_a_slight_rewording_is_a_repeat():
    said = "This proposal replaces the harbour's three float tide gauges with radar sensors that report the water level"
    summary = gusum.summarize(f"{PROPOSAL}\n## Conclusion\n\n{said} each minute.\n", sentences=12)
    assert sum(text.startswith(said) for text in texts(summary)) == 1


def test_notes_that_are_all_short_bullets_give_the_best_bullets():
    notes = "# Ferry launch\n\n- coffee\n- ferry launch moved to June\n- misc\n- need ferry crew before launch\n- ok\n- parking"
    assert texts(gusum.summarize(notes, sentences=2)) == [
        "ferry launch moved to June",
        "need ferry crew before launch",
    ]


def test_it_says_why():
    analysis = gusum.analyze(README)
    reasons = analysis.explain(analysis.summary(sentences=1).sentences[0].number)
    assert "it is in the author's own opening" in reasons
    assert reasons[-1] == f"it ranks 1 of {len(analysis.scores)} by score"
    assert "it counts for less because it is boilerplate" in analysis.explain(
        len(analysis.scores) - 1
    )


@pytest.mark.parametrize("method", ["gusum-plus", "gusum", "STRank"])
@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("How much does the project cost?", "27,500"),
        ("freezing weather", "Ice on the antenna"),
        ("power supply", "solar panel"),
    ],
)
def test_a_query_finds_its_answer(method, query, answer):
    assert answer in gusum.summarize(PROPOSAL, query=query, sentences=3, method=method).text


def test_a_query_about_something_else_is_said_to_be():
    assert gusum.summarize(BREAD, query="quantum chromodynamics").notes == (
        "nothing here seems to answer the query",
    )
    assert gusum.summarize(BREAD, query="yeast").notes == ()


def test_texts_are_searched_by_meaning():
    scores = gusum.relevance("home financing", SUBJECTS)
    assert scores.index(max(scores)) == SUBJECTS.index(MORTGAGES)


def test_sections_each_get_the_length():
    sections = [each.title for each in gusum.parse(PROPOSAL).sections]
    assert [
        each.section for each in gusum.summarize(PROPOSAL, sections=True, sentences=1).sentences
    ] == sections
    lines = pipe("--sections", "-n", 1, input=PROPOSAL).stdout.splitlines()
    assert lines[::3] == [f"# {title}" for title in sections]


def test_a_span_is_summarized_alone():
    start, end = PROPOSAL.index("## Design"), PROPOSAL.index("### Power")
    assert [
        each.section
        for each in gusum.analyze(PROPOSAL).summary(sentences=2, span=(start, end)).sentences
    ] == ["Design"] * 2


def test_combined_documents_take_turns_without_repeats():
    summary = gusum.combine(
        {"a": BREAD, "copy": BREAD, "b": COMETS, "empty": "", "c": BEES}, sentences=8
    )
    assert len(set(texts(summary))) == 8
    assert {each.source for each in summary.sentences} == {"a", "copy", "b", "c"}
    assert len(gusum.combine([BREAD, COMETS, BEES], words=50).text.split()) <= 50


def test_combine_in_the_pipe_names_each_source(tmp_path):
    for name, text in {"bread.md": BREAD, "bees.md": BEES}.items():
        (tmp_path / name).write_text(text)
    done = pipe("--combine", "-n", 2, ".", "gone.md", cwd=tmp_path)
    assert (done.returncode, [line.partition(": ")[0] for line in done.stdout.splitlines()]) == (
        1,
        ["bees.md", "bread.md"],
    )
    (sentence,) = json.loads(
        pipe("--combine", "-n", 1, "--query", "swarm", "--to", "json", ".", cwd=tmp_path).stdout
    )["sentences"]
    assert (sentence["source"], BEES[sentence["start"] : sentence["end"]]) == (
        "bees.md",
        sentence["text"],
    )


def test_caches_never_change_a_result():
    edited = PROPOSAL.replace("two divers", "three divers")
    gusum.summarize(PROPOSAL)
    warm = gusum.summarize(edited).to_dict(all=True)
    assert json.loads(pipe("--to", "json", "--all", input=edited).stdout) == warm | {"source": "-"}


def test_progress_is_reported_and_can_cancel():
    def cancel(progress):
        if progress.task == "Embedding":
            raise KeyboardInterrupt

    seen = []
    with gusum.progress_to(seen.append):
        gusum.summarize(PROPOSAL, wesm=True)
    assert {each.task for each in seen if each.done == each.total} >= {
        "Reading",
        "Embedding",
        "WESM",
    }
    with gusum.progress_to(cancel), pytest.raises(KeyboardInterrupt):
        gusum.summarize(PROPOSAL)


def test_a_dateline_does_not_make_a_sentence_an_aside():
    lead = "(Wire) A bright comet has broken into a chain of ice and dust near the sun, astronomers said."
    assert gusum.summarize(f"{lead} {' '.join(COMETS.split())}", sentences=1).text == lead
