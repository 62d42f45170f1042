from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

import gusum
from gusum_tui.browser.painting import Marking, Painter
from gusum_tui.browser.passages import folded, passage_with, passages_of
from gusum_tui.browser.themes import DARK, Palette
from gusum_tui.browser.wrapping import line_spans

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)
PALETTE = Palette(DARK.to_color_system().generate(), dark=True)
PIECES = [
    "Ships sail. ", "word ", "x" * 45, "大橋を建設。", "é", "e\u0301", "🚢", "\t", "\x1b[1m", "\n", "\n\n",
    "\n\n# ", "\n- ", "\n  1. ", "\n> ", "**", "`", "\n```\n", "\n\n| a | b |\n|-|-|\n| ", " | ", "\r\n",
]  # fmt: skip
documents = st.lists(st.sampled_from(PIECES), max_size=40).map(
    lambda each: gusum.parse("".join(each))
)


@seeded
@given(st.text("ab  大橋。「é\u0301🚢", max_size=80), st.integers(2, 30))
def test_wrapping_loses_nothing_and_fits(text, width):
    lines = [text[start:end] for start, end in line_spans(text, width)]
    assert "".join(lines) == text
    assert all(cell_len(line.rstrip()) <= width for line in lines)


def test_a_line_does_not_start_with_a_full_stop():
    text = "大橋を建設。大橋。"
    assert [text[start:end] for start, end in line_spans(text, 10)] == ["大橋を建", "設。大橋。"]


@seeded
@given(documents, st.integers(24, 130))
def test_lines_fit_and_each_sentence_is_where_it_is_said_to_be(document, width):
    painter, starts = Painter(document, Marking(), PALETTE, width), {}
    for passage in passages_of(document):
        for line in painter.lines(passage, None):
            assert line.strip.cell_length <= width
            assert line.strip.text.isprintable()
            for column, index in line.sentences:
                starts.setdefault(index, line.strip.crop(column).text)
    assert [
        starts[each.index].lstrip("\u0301")[:1]
        for each in document.sentences
        if each.text[0] != "\u0301"
    ] == [each.text[0] for each in document.sentences if each.text[0] != "\u0301"]


@seeded
@given(documents, st.sets(st.integers(0, 12)))
def test_folding_accounts_for_every_sentence(document, wanted):
    indices = range(len(document.sentences))
    kept = wanted.intersection(indices)
    shown = folded(document, passages_of(document), kept)
    assert [index for passage in shown for index in passage.sentences] == list(indices)
    for index in kept:
        passage = shown[passage_with(shown, index)]
        assert index in passage.sentences
        assert not passage.is_fold


def test_a_huge_block_is_drawn_in_small_parts():
    document = gusum.parse("Ships sail far. " * 5000 + "\n\n```\n" + "x" * 50_000 + "\n```\n")
    passages = passages_of(document)
    assert max(each.end - each.start for each in passages) < 5000
    assert sum(each.end - each.start for each in passages) == sum(
        len(b.text.strip()) for b in document.blocks
    )
