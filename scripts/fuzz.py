"""Fuzz the text handling: `uv run --with atheris python -m scripts.fuzz -max_total_time=300`."""

import re
import sys

import atheris

with atheris.instrument_imports(include=["gusum"]):
    import gusum
    from gusum.parsers import html, markdown, plain, rst, subtitles  # noqa: F401
    from gusum.rankers.plus import ranker  # noqa: F401

FORMATS = ("markdown", "text", "html", "rst", "vtt")
METHODS = ("gusum-plus", "gusum", "ET3Rank", "lead")
# Low bytes stand for what random bytes would take long to spell.
PIECES = (
    "\r\n", "\n\n", "    ", "The ferry leaves at noon. ", "> ", "- ", "1. ", "```", "---", "<p>",
    "</p>", "<!--", "-->", "&amp;", "&#", "![", "](x)", "[[", "]]", "[^1]", "$$", "!!! note",
    "[!NOTE]", ".. note:: ", "::", "``", ":ref:`", "<li>", "<a href=x>", "</a>", "<table>", "<td>",
    "</table>", "<pre>", "<br>", "**", "# ", "=====\n", "00:01.000 --> 00:02.000\n", "<v A>",
    "Ann: ", "%%", "==", ":zap:", ".12 Aa", '"',
    "😀", "字。", "é", "\u2028", "\ud800", "\u0301", "word " * 45, "gusum:tldr", "/gusum:tldr", "|",
)  # fmt: skip


def check(data: bytes) -> None:
    if len(data) < 2:
        return
    source = "".join(PIECES[byte % len(PIECES)] if byte > 127 else chr(byte) for byte in data[2:])
    words = 1 + data[1] // len(METHODS)
    try:
        document = gusum.parse(source, from_=FORMATS[data[0] % len(FORMATS)])
        done = 0
        for sentence in document.sentences:
            assert done <= sentence.start < sentence.end <= len(source), (source, sentence)
            assert not re.search("[\0-\x1f\x7f-\x9f\ud800]", sentence.text), (source, sentence)
            done = sentence.end
        method = METHODS[data[1] % len(METHODS)]
        summary = gusum.summarize(document, method=method, embedder="tfidf", words=words)
    except (gusum.InputError, gusum.LengthError):
        return
    assert len(summary.text.split()) <= words, source
    assert bool(summary.sentences) == bool(document.sentences), source


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
