"""Ranges are exact in every encoding, before and after edits."""

import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gusum
from gusum_lsp.positions import LineIndex
from gusum_lsp.text import Text
from lsp.client import editor

TEXT = (Path(__file__).parents[1] / "fixtures/tide_gauges.md").read_text("utf-8")
AWKWARD = (
    TEXT.replace(" the ", " the 🌊e\u0301 ").replace(" a ", " a\f\u2028 ").replace("\n", "\r\n")
)
ENCODINGS = ("utf-8", "utf-16", "utf-32")
texts = st.text("ab é🌊\u0301\r\n\f\x85\u2028", max_size=12)


def between_characters(text):
    return [at for at in range(len(text) + 1) if text[max(at - 1, 0) : at + 1] != "\r\n" or not at]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(texts, st.lists(texts, max_size=4), st.sampled_from(ENCODINGS), st.data())
def test_text_follows_edits_and_places_invert(text, insertions, encoding, data):
    kept = Text(text, encoding)
    for new in insertions:
        lines, offsets = LineIndex(text, encoding), between_characters(text)
        assert [lines.offset(lines.place(at)) for at in offsets] == offsets
        start, end = sorted(data.draw(st.sampled_from(offsets)) for _ in range(2))
        text = text[:start] + new + text[end:]
        if data.draw(st.booleans()):
            kept.replace(lines.span(start, end), new)
        else:
            kept.replace_all(text)
        assert (bytes(kept), kept.size) == (text.encode(), len(text.encode()))


@pytest.mark.parametrize("encoding", ENCODINGS)
async def test_marks_cover_the_engines_sentences_and_move_with_edits(encoding):
    spans = [AWKWARD[s.start : s.end] for s in gusum.summarize(AWKWARD, from_="markdown").sentences]
    expected = [line for span in spans for line in span.split("\r\n")]
    async with editor(encoding, refresh=True, debounce=600_000) as client:
        uri = client.open(AWKWARD)
        assert await client.marked(uri) == expected
        before = await client.ask("codeLens", uri)
        client.edit(uri, at := AWKWARD.index(spans[0]), at, "🌊 Né. ")
        client.edit(uri, at := AWKWARD.index("# Rep"), at, "🌊\r\n\r\n", whole=True)
        assert await client.marked(uri) == expected
        after = await client.ask("codeLens", uri)
        assert [each["range"]["start"]["line"] for each in after] == [0] + [
            each["range"]["start"]["line"] + 2 for each in before[1:]
        ]
        client.edit(uri, 0, len(client.texts[uri]), "Gone.")
        assert await client.marked(uri) == []


@pytest.mark.parametrize("encoding", ENCODINGS)
async def test_after_random_edits_lenses_equal_those_of_a_fresh_open(encoding):
    chance = random.Random(encoding)
    pieces = ["", "🌊", "\r\n", "\n\n## Tides\n\n", "\f", "\u2028", " The tide is late. ", "é"]
    async with editor(encoding, min_words=9) as client, editor(encoding, min_words=9) as fresh:
        uri = client.open(AWKWARD)
        for step in range(150):
            offsets = between_characters(client.texts[uri])
            at = chance.randrange(len(offsets) - 8)
            span = offsets[at], offsets[at + chance.randrange(8)]
            client.edit(uri, *span, chance.choice(pieces), whole=step % 7 == 0)
            if step % 10 == 0:
                await client.titles(uri)
        fresh.open(client.texts[uri], uri)
        for feature in ("codeLens", "semanticTokens/full", "documentSymbol"):
            assert await client.ask(feature, uri) == await fresh.ask(feature, uri)
        titles = await client.titles(uri)
        assert len(titles) > 1
        assert not any(re.search("[\r\n\f\u2028]", title) for title in titles)
