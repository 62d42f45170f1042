"""HTML, reStructuredText, DOCX and subtitles. The fixtures were saved by pandoc and LibreOffice."""

import io
import json
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

import gusum
from samples import BREAD, FIXTURES, PROPOSAL, pipe, texts


def straight(sentences):
    return [text.replace("’", "'") for text in sentences]


@pytest.mark.parametrize("extension", ["txt", "html", "rst", "docx", "pdf"])
def test_one_text_in_every_format_gives_the_same_summary(extension):
    document = gusum.read(FIXTURES / "formats" / f"tide_gauges.{extension}")
    assert straight(texts(document)) == texts(gusum.parse(PROPOSAL))
    assert straight([document.title]) == ["Replacing the harbour's tide gauges"]
    ours, clean = (texts(gusum.summarize(each, sentences=4)) for each in (document, PROPOSAL))
    assert len(set(straight(ours)) & set(clean)) >= (
        3 if extension == "txt" else 4
    )  # text has no heading levels
    assert document.is_extracted == (extension in ("docx", "pdf"))
    for sentence in document.sentences:
        assert document.text[sentence.start : sentence.end].split() == sentence.text.split()


def test_html_spans_point_into_the_source():
    page = "<p>Caf&eacute; <a href='x'>boats</a>\r\n sail<sup class='reference'>[1]</sup>. <b>Ships</b> don&#39;t.<p>R&D <br>waits."
    document = gusum.parse(page, from_="html")
    assert texts(document) == ["Café boats sail.", "Ships don't.", "R&D waits."]
    assert (
        page[document.sentences[1].start : document.sentences[1].end] == "<b>Ships</b> don&#39;t."
    )


@pytest.mark.parametrize("sign", ["¶", "&para;", " #", "🔗"])
def test_a_sign_that_links_to_its_own_paragraph_is_not_text(sign):
    page = f"<h1>Boats<a href='#top'>{sign}</a></h1><p>Boats sail.<a href='#p1'>{sign}</a><p>See <a href='law.html'>§</a> 4 too."
    document = gusum.parse(page, from_="html")
    assert (document.title, texts(document)) == ("Boats", ["Boats sail.", "See § 4 too."])


def test_a_page_laid_out_with_a_table_keeps_its_prose():
    page = (
        "<html><body><table><tr><td><a href='/'>Home</a><td>"
        + BREAD.replace("\n\n", "<br><br>")
        + "</table>"
    )
    assert texts(gusum.parse(page, from_="html")) == texts(gusum.parse(BREAD))


def test_restructuredtext_with_sphinx_markup(tmp_path):
    (tmp_path / "secret.txt").write_text("This must never be read.")
    source = f"""\
Boats
=====

:Author: The harbour office.

.. contents::
.. include:: {tmp_path / "secret.txt"}
.. A comment with a sentence.

Call :func:`~boats.sail` as :ref:`the guide <guide>` says [1]_. See ``a. B`` at
`the site <https://example.org>`_ for **more\\*** today. For example::

    sail("It is code.")

.. note:: Boats can be late.

.. function:: sail(boat)

   Sail the *boat* home.

.. [1] A footnote.
"""
    document = gusum.parse(source, from_="rst")
    assert texts(document) == [
        "Call boats.sail as the guide says.",
        "See a. B at the site for more* today.",
        "For example:",
        "Boats can be late.",
        "Sail the boat home.",
    ]
    assert (
        source[document.sentences[-1].start : document.sentences[-1].end] == "Sail the *boat* home."
    )
    assert (document.sections[0].line, document.sentences[1].line) == (1, 10)


def test_word_tracked_changes_hand_made_headings_and_page_headers():
    word, saved = docx.Document(), io.BytesIO()
    word.sections[0].header.paragraphs[0].text = "This is on every page."
    word.add_paragraph().add_run("Boats").bold = True
    paragraph = word.add_paragraph("The ferry leaves at ")
    paragraph._p.append(
        parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>dawn</w:delText></w:r></w:del>")
    )
    paragraph._p.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>noon.</w:t></w:r></w:ins>"))
    word.save(saved)
    document = gusum.parse(saved.getvalue(), from_="docx")
    assert (document.title, texts(document)) == ("Boats", ["The ferry leaves at noon."])


def test_a_word_file_that_unpacks_to_too_much_is_refused():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", bytes(129_000_000))
    with pytest.raises(gusum.LimitError, match="128,000,000 bytes of XML unpacked"):
        gusum.parse(packed.getvalue(), from_="docx")


@pytest.mark.parametrize(
    ("format", "cause"),
    [("docx", "not a Word file"), ("pdf", "not a PDF"), ("srt", "no subtitle cues")],
)
def test_a_file_that_is_not_its_format_names_the_cause(format, cause):
    with pytest.raises(gusum.InputError, match=cause):
        gusum.parse(BREAD.encode(), from_=format)


SRT = """\
1
00:00:01,000 --> 00:00:03,000
{\\an8}[horn sounds]
<i>The ferry leaves</i>

2
00:00:03,200 --> 00:00:05,000
at noon. Tickets are
sold on board.

3
01:02:03,500 --> 01:02:05,000
- Is it far?
- Not at all.
"""
VTT = """\
WEBVTT

NOTE This is not spoken.

intro
00:01.000 --> 00:03.000 align:start
<v Mate>The ferry<00:00:02.000><c> leaves</c>

00:03.200 --> 00:05.000
The ferry leaves
at noon. Tickets are sold on board.

NOTE Nor is this.

c/4
01:02:03.500 --> 01:02:05.000
First Guest: Is it far?
Mate: Not at all.
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(("format", "source"), [("srt", SRT), ("vtt", VTT)])
def test_subtitles_give_whole_sentences_with_their_times(format, source, line_end):
    source = source.replace("\n", line_end)
    sentences = gusum.parse(source, from_=format).sentences
    assert [(each.text, each.time) for each in sentences] == [
        ("The ferry leaves at noon.", 1),
        ("Tickets are sold on board.", 3.2),
        ("Is it far?", 3723.5),
        ("Not at all.", 3723.5),
    ]
    assert source[sentences[2].start : sentences[2].end] == "Is it far?"


def test_times_and_pages_are_in_the_output():
    assert (
        pipe("--from", "srt", "-n", 9, input=SRT).stdout.splitlines()[2] == "Is it far? [01:02:03]"
    )
    pdf = FIXTURES / "formats" / "tide_gauges.pdf"
    assert pipe(
        "--from", "pdf", "--method", "lead", "-n", 1, input=pdf.read_bytes()
    ).stdout.endswith(". [p. 1]\n")
    assert json.loads(pipe("--to", "json", "--all", pdf).stdout)["sentences"][-1]["page"] == 2


@pytest.mark.parametrize("extension", ["html", "docx", "pdf"])
def test_without_a_name_the_format_is_known_by_its_start(extension):
    assert (
        gusum.parse((FIXTURES / "formats" / f"tide_gauges.{extension}").read_bytes()).format
        == extension
    )
    assert [gusum.parse(source).format for source in (SRT, VTT)] == ["srt", "vtt"]
    with pytest.raises(gusum.InputError, match=r"RTF.*pandoc"):
        gusum.parse("{\\rtf1\\ansi Hello.}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text", ["Done ✅", "Go → there. Fix ✓.", "😀" * 30, "\x1b[1mBold\x1b[0m é"]
)
def test_valid_unicode_is_never_taken_for_anything_else(text, encoding):
    assert gusum.parse(text.encode(encoding)).text == text


@pytest.mark.parametrize(
    "data",
    [
        "Город строит новый мост.".encode("cp1251"),
        "これは日本語の文章です。".encode("cp932"),
        "It’s fine.".encode() + b" Caf\xe9.",
    ],
)
def test_what_would_be_misread_is_refused(data):
    with pytest.raises(gusum.InputError, match="not UTF-8, UTF-16 or Windows-1252"):
        gusum.parse(data)


def test_dense_accents_in_windows_1252():
    text = "L’été à Noël, ça coûte 5 €. Où est le cœur ?"
    assert gusum.parse(text.encode("cp1252")).text == text


def test_names_in_english_do_not_make_chinese_english():
    assert (
        gusum.parse(
            "使用 Kubernetes Deployment 和 Docker Compose 部署 PostgreSQL。运行 kubectl apply 即可。"
        ).language
        == "zh"
    )
