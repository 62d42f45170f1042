import shutil
from pathlib import Path

import gusum
from tui.driving import SHORE, SMALL, browsing, expected


async def test_each_document_has_its_gist_and_reading_time():
    async with browsing("harbour", size=(240, 70)) as user:
        paths = list(gusum.find_documents("harbour"))
        assert user.listed() == [Path(path).name for path in paths]
        shown = user.text(user.main.documents)
        for path in paths:
            name = Path(path).relative_to("harbour")
            minutes, gist = gusum.read(path).reading_minutes, expected(path, sentences=1)[0]
            assert f"{name} {minutes} min {gist[:60]}" in shown


async def test_ignored_files_are_not_listed():
    Path("harbour/.gitignore").write_text("reports/\nproposals/*\n!proposals/night-market.md\n")
    async with browsing("harbour") as user:
        assert user.listed() == ["board-april.md", "night-market.md"]


async def test_moving_through_the_library_opens_each_document():
    async with browsing("harbour") as user:
        await user.press("j", "down")
        assert user.summary() == expected(SHORE)
        await user.press("enter", "K")
        assert user.app.focused is user.reader
        assert "A night market on the fish quay" in user.text(user.reader)
        await user.click(user.main.documents, "dredging.md")
        assert user.summary() == expected("harbour/reports/dredging.md")


async def test_the_filter_is_fuzzy_and_escape_clears_it():
    async with browsing("harbour") as user:
        await user.enter("/", "sbrds")
        assert user.listed() == ["seabirds.md"]
        assert user.summary() == expected("harbour/reports/seabirds.md")
        await user.press("escape")
        assert len(user.listed()) == 7
        assert user.main.documents.current.entry.name.endswith("seabirds.md")
        await user.enter("/", "zzz")
        assert "No document matches" in user.text(user.main.documents)


async def test_search_by_meaning_needs_no_shared_word():
    query = "wildlife"
    assert not any(query in path.read_text() for path in Path("harbour").rglob("*.md"))
    async with browsing("harbour") as user:
        await user.enter("f", query)
        assert user.listed()[0] == "seabirds.md"
        assert user.reader.sentence.text == user.main.documents.current.answer.text


async def test_a_bad_file_shows_its_cause_in_its_own_row():
    Path("harbour/a.md").write_bytes(bytes(range(256)) * 8)
    Path("harbour/b.md").write_text("```\ncode\n```\n")
    async with browsing("harbour", "missing.md", size=(200, 90)) as user:
        shown = user.text(user.main.documents)
        assert "not text" in shown.partition("a.md ✗")[2].partition("b.md")[0]
        assert "b.md no prose to summarize" in shown
        assert "missing.md ✗ no such file" in shown
        assert "not text" in user.text(user.reader)
        await user.press("j", "j")
        assert user.summary() == expected("harbour/minutes/board-april.md")


async def test_no_key_breaks_an_empty_folder_or_an_empty_file():
    Path("empty").mkdir()
    Path("empty.md").touch()
    for path, notice in (("empty", "No documents here"), ("empty.md", "This document is empty")):
        async with browsing(path) as user:
            assert notice in user.screen()
            await user.pilot.press(*"jkGg +-0]lhnzZHuwtcsyYxJr", "enter", "tab", "j", "o", "j")
            await user.settle()
            assert user.app.screen is user.main


async def test_new_and_deleted_files_are_noticed():
    async with browsing("harbour") as user:
        shutil.copy(SHORE, "harbour/reports/copy.md")
        await user.until(lambda: "copy.md" in user.listed())
        Path("harbour/reports/storm.md").unlink()
        await user.until(lambda: "storm.md" not in user.listed())


async def test_the_filtered_documents_combine_and_each_sentence_leads_to_its_source():
    paths = list(map(Path, gusum.find_documents("harbour/reports")))
    async with browsing("harbour", size=SMALL) as user:
        await user.enter("/", "reports")
        await user.press("C", "+")
        pane = user.app.screen.sentences
        assert pane.rows == gusum.combine(paths, sentences=4).sentences
        assert all(Path(each.source).name in user.screen() for each in pane.rows)
        last = pane.rows[-1]
        await user.press("G", "enter")
        assert (user.reading.entry.path, user.reader.sentence.text) == (last.source, last.text)


async def test_the_command_can_ask_for_the_combined_view_and_show_warnings():
    async with browsing("harbour", combine=True, warnings=("ignored [vectors]",)) as user:
        assert "7 documents" in user.screen()
        assert len({each.source for each in user.app.screen.sentences.rows}) > 1
        assert user.notices() == ["ignored [vectors]"]
