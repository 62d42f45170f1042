"""Plain text is read by its layout."""

import textwrap

import pytest

import gusum
from samples import BREAD, texts

PARAGRAPHS = BREAD.split("\n\n")


def paragraphs(text, **options):
    document = gusum.parse(text, **options)
    return [
        " ".join(document.sentences[i].text for i in each.sentences) for each in document.paragraphs
    ]


def wrapped(between, **layout):
    return between.join(textwrap.fill(paragraph, 72, **layout) for paragraph in PARAGRAPHS)


@pytest.mark.parametrize("options", [{"from_": "text"}, {}], ids=["named", "piped"])
@pytest.mark.parametrize(
    "layout",
    [
        "\n".join(PARAGRAPHS),
        wrapped("\n\n"),
        wrapped("\n", initial_indent="    "),
        wrapped("\n\n", initial_indent="\t"),
        wrapped("\n\n", initial_indent="      ", subsequent_indent="      "),
        wrapped("\n\n", initial_indent="> ", subsequent_indent="> "),
        wrapped("\n", initial_indent="• ", subsequent_indent="  "),
        wrapped("\n\f\n"),
    ],
    ids=[
        "line each",
        "wrapped",
        "first line indented",
        "tab",
        "all indented",
        "quoted",
        "bullets",
        "form feeds",
    ],
)
def test_paragraphs_are_found(layout, options):
    assert paragraphs(layout, **options) == PARAGRAPHS


@pytest.mark.parametrize(
    "title",
    [
        "Baking\n======\n",
        "Baking\n~~~~~~\n\n",
        "------\nBaking\n------\n\n",
        "Baking\n\n",
        "Baking\n",
        "# Baking\n",
    ],
)
def test_titles_are_found(title):
    document = gusum.parse(title + "\n".join(PARAGRAPHS), from_="text")
    assert document.title == "Baking"
    assert document.sentences[0].text.startswith("Sourdough bread")


def test_indented_prose_in_a_markdown_file_without_markdown():
    assert paragraphs(wrapped("\n\n", initial_indent="    "), from_="markdown") == PARAGRAPHS


def test_markup_characters_are_text():
    line = "Mind the *stars*, the [bold] tag and ![](http://example.org/a.png) here."
    assert texts(gusum.parse(line, from_="text")) == [line]


def test_code_and_tables_are_not_prose():
    code = "    for (i = 0; i < n; i++) {\n        total += i;\n    }"
    table = "Name     Size     Price\nLoaf     large    four\nRoll     small    one"
    assert paragraphs(f"{PARAGRAPHS[0]}\n\n{code}\n\n{table}\n", from_="text") == PARAGRAPHS[:1]


def test_short_lines_of_notes_stay_apart():
    notes = ["Call the plumber", "Book the ferry for Friday", "Ask about the roof"]
    assert texts(gusum.parse("\n".join(notes), from_="text")) == notes


def test_a_wrapped_line_may_begin_with_a_number():
    text = "The harbour was dredged for the first time in the long, wet summer of\n87. Nobody remembers it."
    assert texts(gusum.parse(text, from_="text"))[0].endswith("summer of 87.")


@pytest.mark.parametrize("title", ["Table of Contents\n\n", "CONTENTS\n", "Contents\n========\n\n"])
def test_a_table_of_contents_is_not_prose(title):
    entries = "   1.  Mixing\n     1.1.  Flour and Water\n   2.  Baking in an Oven That Is\n       Not Hot"
    document = gusum.parse(f"{title}{entries}\n\n1.  Mixing\n\n{BREAD}", from_="text")
    assert texts(document) == texts(gusum.parse(BREAD))
    assert document.sentences[0].section == "Mixing"
