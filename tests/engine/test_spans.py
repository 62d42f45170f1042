"""For any input, a sentence's span of the source is that sentence."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import gusum

WORDS = st.sampled_from(
    ["ferry", "naïve", "e\u0301te\u0301", "😀", "👩‍👩‍👧", "мост", "𝒳y", "tide", "harbour"]
)
MARKED = st.builds(
    str.format,
    st.sampled_from(
        ["{}", "{}", "{}", "*{}*", "**{}**", "`{}. X`", "[{}](http://a.b/c)", "{} &amp;", "{}\\*"]
    ),
    WORDS,
).filter(lambda word: not re.match(r"\*+[😀👩]", word))
SENTENCES = st.builds(
    lambda first, words, last: [first, *words, last],
    st.sampled_from(["The", "**Every**", "[Some](x)", "`Code`", "Élan"]),
    st.lists(MARKED, min_size=1, max_size=6),
    st.sampled_from(["sails.", "*sinks*!", "`floats`?"]),
)
CONTAINERS = st.lists(st.sampled_from([("> ", "> "), ("- ", "  "), ("1. ", "   ")]), max_size=4)


def rendered(markdown):
    """The text that another Markdown parser finds in a span."""
    unwrapped = re.sub(r"[\r\n]+[ >]*", " ", markdown)
    return "".join(token.content for token in MarkdownIt().parseInline(unwrapped)[0].children)


@st.composite
def documents(draw):
    blocks, expected = [], []
    for _ in range(draw(st.integers(1, 4))):
        containers = draw(CONTAINERS)
        first, rest = ("".join(each[at] for each in containers) for at in (0, 1))
        sentences = draw(st.lists(SENTENCES, min_size=1, max_size=3))
        expected += [rendered(" ".join(words)) for words in sentences]
        head, *tail = [word for words in sentences for word in words]
        blocks.append(
            first
            + head
            + "".join(draw(st.sampled_from([" ", " ", "\n" + rest])) + word for word in tail)
        )
    return "\n\n## Ünï 😀\n\n".join(blocks).replace(
        "\n", draw(st.sampled_from(["\n", "\r\n", "\r"]))
    ), expected


@given(documents())
def test_a_span_without_its_markup_is_the_sentence(case):
    source, expected = case
    document = gusum.parse(source, from_="markdown", language="en")
    assert [sentence.text for sentence in document.sentences] == expected
    for sentence in document.sentences:
        assert rendered(source[sentence.start : sentence.end]) == sentence.text
        assert sentence.line == len(re.findall(r"\r\n|\r|\n", source[: sentence.start])) + 1


FRAGMENTS = [
    *"\n\n\n\r\t\f\0\x1b\u2028\ud800  .!。*_`[]()<>|$#&\\-=:^~😀字é",
    *["\r\n", "\n\n", "    ", "Word ", "word. Word", "> ", "- ", "1. ", "```", "---", "<p>", "</p>", "<!--", "-->"],
    *["&amp;", "![", "](x)", "[[", "]]", "[^1]", "$$", "!!! note", "[!NOTE]", ".. note::", "::", "<li>", "<a href=x>", "</a>"],
    "00:00:01,000 --> 00:00:02,000\n",
]  # fmt: skip


@pytest.mark.parametrize("format", ["markdown", "text", "rst", "html", "srt"])
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join))
def test_any_text_gives_ordered_spans_and_safe_sentences(format, source):
    done = 0
    if format == "srt":
        source = f"1\n{FRAGMENTS[-1]}{source}"
    for sentence in gusum.parse(source, from_=format).sentences:
        assert done <= sentence.start < sentence.end <= len(source)
        assert not re.search("[\0-\x1f\x7f-\x9f\u2028\ud800]", sentence.text)
        done = sentence.end


@given(
    st.lists(
        st.sampled_from(["Word", "word", "é😀", ".", "?", " ", " ", "\n", "\r\n", "\n\n", "\t"]),
        max_size=60,
    ).map("".join)
)
def test_in_plain_text_a_span_differs_only_in_white_space(source):
    for sentence in gusum.parse(source, from_="text").sentences:
        assert source[sentence.start : sentence.end].split() == sentence.text.split()


@given(st.text(st.sampled_from([*"ab1 .)*_`[]()<>!&#-+=~$|\\;:/"]), min_size=1))
def test_escaped_markdown_shows_as_it_was(text):
    tokens = MarkdownIt().parse(gusum.escape_markdown(text))
    shown = [(child.type, child.content) for token in tokens for child in token.children or []]
    assert shown == [("text", gusum.one_line(text))] * bool(text.strip())


@pytest.mark.parametrize(
    ("format", "source"),
    [
        ("vtt", "00:01.000 --> 00:02.000\n字。<br>字。"),
        ("markdown", "\0" * 9 + "word " * 130),
    ],
)
def test_sentences_in_text_that_is_not_verbatim_do_not_overlap(format, source):
    first, second, *_ = gusum.parse(source, from_=format).sentences
    assert first.start < first.end <= second.start < second.end
