import threading
from pathlib import Path

import pytest

import gusum
from samples import LANGUAGES
from tui.driving import SHORE, SMALL, User, browser, browsing, expected


async def test_the_length_changes_live():
    async with browsing(SHORE) as user:
        default = user.summary()
        assert default == expected(SHORE)
        await user.press("+", "=")
        assert user.summary() == expected(SHORE, sentences=len(default) + 2)
        await user.pilot.press(*"-" * 9)
        await user.settle()
        assert user.summary() == expected(SHORE, sentences=1)
        await user.press("0")
        assert user.summary() == default


@pytest.mark.parametrize(
    ("given", "longer"), [({"words": 50}, {"words": 70}), ({"percent": 20}, {"percent": 22})]
)
async def test_the_length_keeps_its_unit(given, longer):
    async with browsing(SHORE, **given) as user:
        await user.press("+")
        assert user.summary() == expected(SHORE, **longer)


async def test_a_length_that_nothing_fits_says_so_and_recovers():
    async with browsing(SHORE, words=2) as user:
        assert "no sentence fits in 2 words" in user.text(user.main.summary.sentences)
        await user.press("+")
        assert user.summary() == expected(SHORE, words=22)


async def test_method_query_and_sections_give_what_the_engine_gives():
    async with browsing(SHORE) as user:
        await user.enter("m", "ptrank")
        assert user.summary() == expected(SHORE, method="PTRank")
        await user.enter("a", "cost")
        assert user.summary() == expected(SHORE, method="PTRank", query="cost")
        await user.press("a", "escape", "s")
        assert user.summary() == expected(SHORE, method="PTRank", sections=True)
        await user.press("+")
        assert user.summary() == expected(SHORE, method="PTRank", sections=True, sentences=2)


async def test_the_engines_remarks_are_shown():
    options = {"query": "xylophone", "embedder": "tfidf"}
    [note] = gusum.summarize(Path(SHORE), **options).notes
    async with browsing(SHORE, **options) as user:
        assert note in user.text(user.main.summary.sentences)


async def test_the_summary_and_the_reader_follow_each_other():
    async with browsing(SHORE, size=SMALL, sentences=5) as user:
        pane = user.main.summary.sentences
        await user.press("tab", "G")
        assert user.summary()[-1] in user.text(user.reader)
        await user.press("enter", "[", "[")
        assert pane.current.text == user.reader.sentence.text == user.summary()[-3]
        assert pane.current.text in user.text(pane)


async def test_any_sentence_is_explained():
    analysis = gusum.analyze(Path(SHORE), sentences=1)
    async with browsing(SHORE, sentences=1) as user:
        reasons = user.main.summary.reasons
        for keys, title in ((["]"], "Why chosen"), (["l"], "Not chosen")):
            await user.press(*keys)
            assert title in user.text(reasons)
            assert analysis.explain(user.reader.sentence.index)[0] in user.text(reasons)


async def test_keywords_search_and_topics_lead_to_their_best_sentence():
    Path("all.md").write_text(
        "\n".join(p.read_text() for p in sorted(Path("harbour").rglob("*.md")))
    )
    analysis = gusum.analyze(Path("all.md"))
    async with browsing("all.md") as user:
        await user.click(user.main.summary.keywords, analysis.keywords()[1])
        assert user.reader.sought == analysis.keywords()[1]
        await user.press("w", "enter")
        assert user.reader.sought == analysis.keywords()[0]
        await user.press("t", "down", "enter")
        second = [at for at, topic in enumerate(analysis.topics_by("themes")) if topic == 1]
        assert user.reader.sentence.index == min(second, key=analysis.ranks.__getitem__)


async def test_wesm_stands_beside_the_lead_and_its_strip_leads_to_what_was_left_out():
    summary = gusum.summarize(Path(SHORE), wesm=True)
    document = gusum.read(SHORE)
    chosen = {document.sentences[each.number].paragraph for each in summary.sentences}
    left_out = [term for term in summary.quality.paragraphs if term.paragraph not in chosen]
    async with browsing(SHORE) as user:
        coverage = user.main.summary.coverage
        lead = summary.quality.lead["wesm"]
        assert f"WESM {summary.wesm:.3f} lead {lead:.3f}" in user.text(coverage)
        await user.press("u")
        assert user.reader.sentence.paragraph == min(left_out, key=lambda t: t.score).paragraph
        await user.pilot.click(coverage, offset=(coverage.region.width - 3, 4))
        assert user.reader.sentence.paragraph == len(document.paragraphs) - 1


async def test_what_the_model_cannot_do_is_explained():
    Path("de.md").write_text(LANGUAGES["de"], "utf-8")
    async with browsing("de.md") as user:
        assert "knows only English" in user.text(user.main.summary.coverage)
    async with browsing("de.md", method="gusum") as user:
        assert "knows only English" in user.text(user.main.summary.sentences)
        assert "Die Stadt baut" in user.text(user.reader)


async def test_the_comparison_lists_sorts_pins_and_picks_methods():
    async with browsing(SHORE) as user:
        await user.press("c")
        view = user.app.screen
        rows = list(view.table.rows)
        assert {each.method for each in rows} == {each.name for each in gusum.methods()}
        assert [each.wesm for each in rows] == sorted((each.wesm for each in rows), reverse=True)
        wesm = gusum.summarize(Path(SHORE), method=rows[0].method, wesm=True).wesm
        assert f"{rows[0].method} {wesm:.4f}" in user.text(view.table)
        await user.press("s")
        assert list(view.table.rows) == sorted(view.table.rows, key=lambda each: each.seconds)
        await user.click(view.header, "Method")
        await user.press("S", "g", "p", "j")
        for pane, method in ((view.left, "T3Rank"), (view.right, "T2RAKE")):
            assert [each.text for each in pane.rows] == expected(SHORE, method=method)
        await user.press("enter")
        assert user.summary() == expected(SHORE, method="T2RAKE")


async def test_slow_work_shows_progress_leaves_the_keyboard_free_and_can_be_stopped(monkeypatch):
    ended, analyze = threading.Event(), gusum.analyze

    def endless(*arguments):
        try:
            while not ended.wait(0.01):
                list(gusum.track("Thinking", [1], 2))
        finally:
            ended.set()

    monkeypatch.setattr(gusum, "analyze", endless)
    async with browser(SHORE).run_test(size=SMALL) as pilot:
        user = User(pilot)
        await user.until(lambda: "Thinking" in user.text(user.main.status))
        await pilot.press("G")
        assert "spring timetable" in user.text(user.reader)
        await pilot.press("escape")
        await user.until(ended.is_set)
        assert "stopped" in user.text(user.main.summary.sentences)
        monkeypatch.setattr(gusum, "analyze", analyze)
        await user.press("r")
        assert user.summary() == expected(SHORE)
