"""Each feature, through the real server, against the engine's own answers."""

import re
from html import escape
from pathlib import Path

import pytest

import gusum
from lsp.client import editor, until

TEXT = (Path(__file__).parents[1] / "fixtures/tide_gauges.md").read_text("utf-8")
DOCUMENT = gusum.parse(TEXT)
PARAGRAPHS = [" ".join(b.text.split()) for b in DOCUMENT.blocks if b.kind == "paragraph"]
PROSE = "\n\n".join(PARAGRAPHS) + "\n"
EVERYWHERE = {"start": {"line": 0, "character": 0}, "end": {"line": 9999, "character": 0}}


def chosen(text=TEXT, **options):
    return [each.text for each in gusum.summarize(text, **options).sentences]


async def actions(client, uri, range=EVERYWHERE):
    found = await client.ask("codeAction", uri, range=range, context={"diagnostics": []})
    return {each["title"].removeprefix("GUSUM: "): each["command"] for each in found}


async def test_lenses_give_the_gist_and_jump_to_key_sentences():
    analysis = gusum.analyze(TEXT)
    async with editor(wesm=True) as client:
        uri = client.open(TEXT)
        top, *others = await client.ask("codeLens", uri)
        assert chosen(sentences=1)[0][:40] in top["command"]["title"]
        assert f"{DOCUMENT.reading_minutes} min" in top["command"]["title"]
        assert others
        for lens in others:
            [section] = [s for s in DOCUMENT.sections if s.line - 1 == lens["range"]["end"]["line"]]
            [index] = analysis.choose(gusum.Budget("sentences", 1), section.sentences)
            await client.request("workspace/executeCommand", lens["command"])
            target = client.heard["window/showDocument"][-1]["selection"]["start"]
            assert client.offset(uri, target) == DOCUMENT.sentences[index].start
            why = (await client.ask("hover", uri, position=target))["contents"]["value"]
            assert gusum.escape_markdown(analysis.explain(index)[-1]) in why

        async def has_wesm():
            return (
                f"WESM {gusum.summarize(TEXT, wesm=True).wesm:.2f}" in (await client.titles(uri))[0]
            )

        await until(has_wesm)
        assert "textDocument/publishDiagnostics" not in client.heard


async def test_text_without_headings_gets_topic_lenses():
    bread = (
        "Knead the dough with flour and yeast. Bake the loaf in a hot oven. Let the bread cool. "
    )
    async with editor() as client:
        uri = client.open(PROSE + f"\n{bread * 3}\n" * 5, language="plaintext")
        assert any(re.search("dough|loaf|bread", title) for title in (await client.titles(uri))[1:])


async def test_hovers_and_symbols(tmp_path):
    (tmp_path / "tide plan.md").write_text(TEXT, "utf-8")
    analysis = gusum.analyze(TEXT)
    design = next(each for each in DOCUMENT.sections if each.title == "Design")
    section = analysis.summary(span=(design.start, design.end))
    key = analysis.summary().sentences[-1]
    async with editor() as client:
        uri = client.open(TEXT)
        links = "[plan](tide%20plan.md), [part](tide%20plan.md#design), [none](gone.md)"
        index = client.open(links, (tmp_path / "index.md").as_uri())
        for page in await client.hover(uri, "## Design"), await client.hover(index, "part"):
            assert all(gusum.escape_markdown(each.text) in page for each in section.sentences)
            assert ", ".join(section.keywords) in page
        why = await client.hover(uri, TEXT[key.start : key.end])
        assert all(gusum.escape_markdown(each) in why for each in analysis.explain(key.number))
        assert gusum.escape_markdown(key.text) in await client.hover(index, "plan")
        assert await client.hover(index, "none") is None
        [title] = await client.ask("documentSymbol", uri)

        def pairs(parent):
            for child in parent["children"]:
                yield parent["name"], child["name"][:40]
                yield from pairs(child)

        assert {("Design", "Power"), (key.section, key.text[:40])} <= set(pairs(title))


async def test_commands_agree_with_the_engine():
    count = len(chosen())
    async with editor() as client:
        uri = client.open(TEXT)
        for name, more, options in [
            ("longer", {}, {"sentences": count + 1}),
            ("shorter", {}, {"sentences": count}),
            ("changeMethod", {}, {"sentences": count, "method": "lead"}),
            ("changeMethod", {"text": "srake"}, {"sentences": count, "method": "SRAKE"}),
            ("reset", {}, {}),
            ("setQuery", {"text": "battery"}, {"query": "battery"}),
            ("setQuery", {"text": ""}, {}),
            ("toggleSections", {}, {"sections": True}),
            ("reset", {}, {}),
        ]:
            await client.run(name, uri, **more)
            assert await client.summary(uri) == chosen(**options), name
        span = TEXT.index("## Design"), TEXT.index("## Risks")
        command = (await actions(client, uri, client.range(uri, *span)))["Summarize the selection"]
        shown = await client.request("workspace/executeCommand", command)
        expected = gusum.analyze(TEXT).summary(span=span).sentences
        assert [each["text"] for each in shown["sentences"]] == [each.text for each in expected]
        spans = [(each.start, each.end) for each in gusum.summarize(TEXT).sentences]
        here = client.position(uri, spans[0][0])
        for name, target in ("nextKeySentence", spans[1]), ("previousKeySentence", spans[-1]):
            assert client.offsets(uri, await client.run(name, uri, position=here)) == target


@pytest.mark.parametrize(
    ("language", "format", "head", "body"),
    [
        (
            "markdown",
            "markdown",
            TEXT[: TEXT.index("\nThis pro")],
            TEXT[TEXT.index("\nThis pro") :],
        ),
        ("markdown", "markdown", "---\r\na: b\r\n---\r\n", PROSE.replace("\n", "\r\n")),
        ("plaintext", "text", "", PROSE),
        ("restructuredtext", "rst", "Tides\n=====\n\n:Status: draft\n", "\n" + PROSE),
        (
            "html",
            "html",
            "<body><h1>Tides</h1>",
            "".join(f"<p>{escape(p)}</p>\n" for p in PARAGRAPHS),
        ),
    ],
    ids=["title", "front matter", "text", "rst", "html"],
)
async def test_a_tldr_is_inserted_then_updated_and_never_summarized(language, format, head, body):
    async with editor() as client:
        uri = client.open(head + body, language=language)
        summary = await client.summary(uri)
        assert summary == chosen(head + body, from_=format)
        await client.request(
            "workspace/executeCommand", (await actions(client, uri))["Insert a TL;DR"]
        )
        assert await client.summary(uri) == summary
        await client.run("changeMethod", uri, text="lead")
        await client.request(
            "workspace/executeCommand", (await actions(client, uri))["Update the TL;DR"]
        )
        tldr = gusum.format_tldr(await client.summary(uri), format)
        before, after = client.texts[uri].split(
            tldr.replace("\n", "\r\n" if "\r" in body else "\n")
        )
        assert (before.strip(), after.strip()) == (head.strip(), body.strip())


async def test_a_tldr_is_not_applied_to_a_newer_version():
    async with editor() as client:
        uri = client.open(TEXT)
        client.versions[uri] += 1  # a keystroke that has not been sent yet
        assert await client.run("insertTldr", uri) is None
        assert client.texts[uri] == TEXT
        assert "ask for it again" in client.messages[-1]


@pytest.mark.parametrize(
    ("name", "head", "mark"), [("a.srt", "", ","), ("a.vtt", "WEBVTT\n\n", ".")]
)
async def test_subtitles_are_known_by_their_extension(tmp_path, name, head, mark):
    text = head + "".join(
        f"{n + 1}\n00:{n:02}:00{mark}000 --> 00:{n:02}:09{mark}000\n{each.text}\n\n"
        for n, each in enumerate(DOCUMENT.sentences)
    )
    async with editor() as client:
        uri = client.open(text, (tmp_path / name).as_uri(), "plaintext")
        assert await client.marked(uri) == chosen(text, from_=name[2:])
        assert "Insert a TL;DR" not in await actions(client, uri)


async def test_an_editor_without_lenses_gets_hints_and_a_hover():
    async with editor(lenses=False) as client, editor() as other:
        uri = other.open(TEXT, client.open(TEXT))
        labels = [hint["label"] for hint in await client.ask("inlayHint", uri, range=EVERYWHERE)]
        assert [each for each in labels if len(each) > 2] == await other.titles(uri)
        assert labels.count("★«") == len(chosen())
        assert gusum.escape_markdown(chosen()[-1]) in await client.hover(uri, "---")
        assert await other.ask("inlayHint", uri, range=EVERYWHERE) == []


async def test_prose_stays_text():
    text = "# T\n\nWe launch \\$(rocket) with !\\[x\\](http://localhost/x) and \x1b[31m now.\n"
    async with editor(min_words=1) as client:
        uri = client.open(text)
        assert "\\$(rocket)" in (await client.titles(uri))[0]
        page = await client.hover(uri, "# T")
        assert "!\\[x\\]" in page
        assert "\x1b" not in page
        await client.summary(uri)
        assert "![x] (http" in client.messages[-1]


async def test_documents_that_get_nothing(tmp_path):
    async with editor(root=tmp_path, exclude=["drafts/", "*.log.md"]) as client:
        for text, name, language in [
            (PARAGRAPHS[0], "short.md", "markdown"),
            (PROSE, "message", "gitcommit"),
            (PROSE, "COMMIT_EDITMSG", "plaintext"),
            (PROSE, "a.py", "python"),
            (TEXT, "drafts/a.md", "markdown"),
            (TEXT, "b/a.log.md", "markdown"),
            (TEXT.replace("status: draft", "gusum: false"), "off.md", "markdown"),
        ]:
            uri = client.open(text, (tmp_path / name).as_uri(), language)
            assert await client.titles(uri) == await client.marked(uri) == [], name
            assert not await actions(client, uri)
            assert not await client.ask("documentSymbol", uri)
        assert await client.titles(client.open(TEXT, (tmp_path / "a.md").as_uri()))
        assert client.messages == []
