from pathlib import Path

import pytest
from rich.cells import cell_len
from textual import events
from textual.scrollbar import ScrollTo

import gusum
from samples import FIXTURES, LANGUAGES
from tui.driving import SHORE, SMALL, browsing, expected


def numbered(count, start=0):
    return "".join(
        f"Paragraph {n} is about berth {n} and its ships.\n\n" for n in range(start, count)
    )


def backgrounds(user, word):
    lines = user.lines(user.reader)
    return {each.style.bgcolor for line in lines for each in line if word in each.text}


async def test_markup_is_rendered_and_key_sentences_are_marked():
    async with browsing(SHORE, size=(160, 90), method="lead", sentences=1) as user:
        shown = user.text(user.reader)
        for text in (
            "for eleven hours, two",
            "North │ 11 kV, 50 Hz │",
            "• The converter",
            "┃ We will",
        ):
            assert text in shown
        assert "def may_close(ship, shore):" in shown
        marked = [line.text for line in user.lines(user.reader) if "▌" in line.text]
        assert "This proposal connects" in marked[0]
        assert len(marked) <= 3
        assert backgrounds(user, "This proposal").isdisjoint(backgrounds(user, "Residents"))


@pytest.mark.parametrize("extension", ["docx", "html", "pdf", "rst", "txt"])
async def test_every_format_is_shown(extension):
    path = FIXTURES / "formats" / f"tide_gauges.{extension}"
    async with browsing(path) as user:
        assert "The float gauges were installed in 1987" in user.text(user.reader)
        assert user.summary() == expected(path)
        assert ("p. 1" in user.text(user.reader)) == (extension == "pdf")


async def test_subtitles_show_their_times():
    Path("talk.srt").write_text(
        "1\n00:01:05,000 --> 00:01:09,000\nThe ferry leaves at noon today.\n"
    )
    async with browsing("talk.srt") as user:
        assert "00:01:05" in user.text(user.reader)
        assert "noon today. 00:01:05" in user.text(user.main.summary.sentences)


async def test_wide_characters_fit_the_panes_and_can_be_clicked():
    Path("橋.md").write_text(LANGUAGES["ja"], "utf-8")
    async with browsing("橋.md", size=SMALL) as user:
        assert {cell_len(line) for line in user.screen().splitlines()} == {80}
        assert LANGUAGES["ja"] in user.text(user.reader).replace(" ", "")
        await user.click(user.reader, "フ")
        assert user.reader.sentence.text.startswith("その間は")


async def test_a_long_document_is_drawn_only_near_the_screen(monkeypatch):
    Path("long.md").write_text(numbered(5000))
    async with browsing("long.md", method="lead", language="de") as user:
        painted, paint = [], user.reader.paint
        monkeypatch.setattr(user.reader, "paint", lambda *at: painted.append(at) or paint(*at))
        await user.press("G")
        assert "Paragraph 4999 " in user.text(user.reader)
        await user.press("pageup", "g")
        assert "Paragraph 0 " in user.text(user.reader)
        assert 0 < len(painted) < 300


async def test_scrolling_up_through_unseen_text_moves_one_line_at_a_time():
    Path("long.md").write_text(Path(SHORE).read_text() * 6)
    async with browsing("long.md", size=SMALL, method="lead") as user:
        await user.press("G")
        for _ in range(150):
            before = [line.strip.text for _, line in user.reader.on_screen()]
            user.reader.scroll_up(animate=False, immediate=True)
            assert [line.strip.text for _, line in user.reader.on_screen()][1:] == before[:-1]


async def test_search_counts_matches_and_goes_round_them():
    async with browsing(SHORE, size=SMALL) as user:
        await user.enter("/", "trench")
        total = Path(SHORE).read_text().count("trench")
        assert f"“trench” 1/{total}" in user.screen()
        assert "cable trench" in user.text(user.reader)
        await user.press("N")
        assert user.reader.sentence.text.startswith("The trench is dug")
        await user.press("escape", "g")
        assert "“trench”" not in user.screen()
        await user.enter("/", "drift <")
        assert "drift < 5" in user.text(user.reader)


async def test_the_outline_leads_to_its_headings_and_follows_the_reader():
    async with browsing(SHORE, size=SMALL) as user:
        await user.press("o", "j", "j", "j", "enter")
        assert user.lines(user.reader)[1].text.strip("│ ").startswith("Battery")
        await user.press("g")
        assert user.main.outline.current.title == "Shore power for the ferry berths"


async def test_heat_shades_sentences_by_score():
    analysis = gusum.analyze(Path(SHORE))
    async with browsing(SHORE, size=(160, 90)) as user:
        await user.press("H")
        shades = {}
        for _, line in user.reader.on_screen():
            for column, index in line.sentences:
                shade = next(iter(line.strip.crop(column))).style.bgcolor.triplet
                shades.setdefault(analysis.ranks[index], sum(shade))
        ordered = [shades[rank] for rank in range(len(analysis.ranks))]
        assert ordered == sorted(ordered, reverse=True)
        assert len(set(ordered)) > 4


async def test_zoom_folds_step_by_step_down_to_the_summary_and_back():
    texts = [sentence.text for sentence in gusum.read(SHORE).sentences]
    async with browsing(SHORE, size=(160, 90)) as user:
        steps = []
        for key in ["g", *"zzzzz"]:
            await user.press(key)
            shown = user.text(user.reader)
            steps.append({text for text in texts if text in shown.replace("┃ ", "")})
        assert set(texts) == steps[0] > steps[1] > steps[2] >= steps[-1] == set(user.summary())
        await user.click(user.reader, "sentences")
        assert sum(text in user.text(user.reader) for text in texts) > len(steps[-1])
        await user.press(*"ZZZZZ")
        assert "⋯" not in user.text(user.reader)


async def test_the_scroll_bar_and_the_wheel_reach_the_end():
    Path("long.md").write_text(numbered(300))
    async with browsing("long.md", size=SMALL, method="lead") as user:
        reader = user.reader
        assert reader.vertical_scrollbar.window_virtual_size == reader.virtual_size.height > 600
        reader.post_message(events.MouseScrollDown(reader, 5, 5, 0, 0, 0, False, False, False))
        await user.until(lambda: "Paragraph 0 " not in user.text(reader))
        reader.post_message(ScrollTo(y=reader.max_scroll_y))
        await user.until(lambda: "Paragraph 29" in user.text(reader))
        assert reader.sentence.text in user.text(reader)


async def test_a_changed_file_reloads_and_keeps_the_place():
    path = Path("long.md")
    path.write_text(numbered(200))
    async with browsing(path, method="lead") as user:
        await user.press("pagedown", "pagedown", "l")
        before, sentence = user.lines(user.reader)[1:6], user.reader.sentence.text
        Path("saved").write_text(numbered(540, 500) + numbered(200))
        Path("saved").replace(path)
        await user.until(lambda: user.summary() == expected(path, method="lead"))
        await user.settle()
        assert [each.text[:70] for each in user.lines(user.reader)[1:6]] == [
            each.text[:70] for each in before
        ]
        assert user.reader.sentence.text == sentence


async def test_the_panes_follow_the_size_of_the_window():
    async with browsing("harbour", size=SMALL) as user:

        def shown():
            return [
                name for name in ("Library", "Reader", "Summary") if f"─ {name}" in user.screen()
            ]

        assert shown() == ["Library", "Summary"]
        await user.press("enter")
        assert shown() == ["Reader", "Summary"]
        for size, key, panes in (
            ((160, 50), "g", ["Library", "Reader", "Summary"]),
            ((160, 50), "b", ["Reader", "Summary"]),
            ((160, 50), "B", ["Reader"]),
            ((40, 12), "tab", ["Summary"]),
            ((6, 3), "tab", []),
            ((80, 24), "escape", ["Reader", "Summary"]),
            ((80, 24), "escape", ["Library", "Summary"]),
        ):
            await user.pilot.resize_terminal(*size)
            await user.press(key)
            assert shown() == panes
