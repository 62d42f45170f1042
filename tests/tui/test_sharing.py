import json
import shlex
import sys
from pathlib import Path

import lxml.html
import pytest

import gusum
from samples import FIXTURES, pipe
from tui.driving import SHORE, browsing, expected


async def test_copying_the_summary_and_the_sentence():
    async with browsing(SHORE) as user:
        await user.press("y")
        assert user.app.clipboard == "\n".join(expected(SHORE))
        await user.press("l", "Y")
        assert user.app.clipboard == user.reader.sentence.text


async def test_exports_match_the_pipe():
    async with browsing(SHORE) as user:
        await user.press("x", "enter", "x", "down", "down", "enter")
    assert pipe("--to=markdown", SHORE).stdout in Path("shore-power.summary.md").read_text("utf-8")
    saved = json.loads(Path("shore-power.summary.json").read_text("utf-8"))
    assert saved == json.loads(pipe("--to=json", "--wesm", SHORE).stdout)


async def test_the_html_page_stands_alone_and_marks_the_key_sentences():
    async with browsing(SHORE, sentences=30) as user:
        await user.press("x", "down", "enter")
    page = lxml.html.parse("shore-power.summary.html").getroot()
    marks = page.xpath("//main//mark")
    assert [each.text_content() for each in marks] == expected(SHORE, sentences=30)
    assert page.xpath("//@href | //@src") == ["#" + each.get("id") for each in marks]
    assert page.xpath("//mark/strong/text()") == ["eleven hours"]
    assert "Peak load" in page.xpath("//td/text()")


async def test_a_file_is_replaced_only_when_asked_and_the_document_never():
    existing, source = Path("shore-power.summary.md"), Path(SHORE).read_bytes()
    existing.write_text("mine")
    async with browsing(SHORE) as user:
        await user.press("x", "ctrl+r", "enter", "enter")
        assert existing.read_text() == "mine"
        assert "That file exists" in user.screen()
        await user.press("ctrl+r")
        assert existing.read_text("utf-8").startswith("# Shore power")
        await user.press("x")
        for path, cause in ((SHORE, "the document itself"), ("no/such.md", "no such file")):
            user.app.screen.field.value = path
            await user.press("enter", "ctrl+r")
            assert cause in user.screen()
    assert Path(SHORE).read_bytes() == source


async def test_a_combined_summary_spares_a_document_that_gave_it_nothing():
    code = Path("code.md")
    code.write_text("```\nmine\n```\n")
    async with browsing(SHORE, "code.md") as user:
        await user.press("C")
        await user.press("x")
        user.app.screen.field.value = "code.md"
        await user.press("enter", "ctrl+r")
        assert "the document itself" in user.screen()
    assert "mine" in code.read_text()


@pytest.fixture
def editor(monkeypatch):
    """An editor that notes its arguments and adds a line."""
    Path("editor.py").write_text(
        "import sys\nopen('arguments', 'w').write('\\n'.join(sys.argv[1:]))\n"
        "open(sys.argv[-1], 'a').write('\\nThe editor added this line.\\n')\n"
    )
    monkeypatch.setenv("EDITOR", shlex.join([sys.executable, "editor.py"]))
    return Path("arguments")


async def test_the_editor_opens_at_the_sentence_and_its_changes_appear(editor):
    path = Path(SHORE).rename("-c $(touch oops); x.md")
    async with browsing(path) as user:
        await user.press("]", "]")
        line = user.reader.sentence.line
        await user.press("e", "G")
        assert editor.read_text().splitlines() == [f"+{line}", str(path.absolute())]
        assert "The editor added this line." in user.text(user.reader)
    assert not Path("oops").exists()


async def test_what_has_no_text_file_is_not_edited(editor):
    for path, piped in (
        (FIXTURES / "formats/tide_gauges.pdf", None),
        ("-", gusum.parse("Hi all.")),
    ):
        async with browsing(path, piped=piped) as user:
            await user.press("e")
            assert len(user.notices()) == 1
    assert not editor.exists()


async def test_a_missing_editor_is_named(monkeypatch):
    monkeypatch.setenv("EDITOR", "no-such-editor --wait")
    async with browsing(SHORE) as user:
        await user.press("e")
        assert user.notices() == [
            "cannot find the editor no-such-editor; set EDITOR to its command"
        ]
