import pytest

import gusum
from gusum_lsp.work.snapshot import Snapshot
from gusum_lsp.work.tldr import tldr_edit

BODY = "The harbour is closed today. Ships must wait outside.\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("format", "head"),
    [
        ("markdown", "---\ntags:\n  - tides\n---\n"),
        ("markdown", "---\n---\n"),
        ("markdown", "% Tides\n% The pilots\n"),
        ("markdown", "Title: Tides\nAuthor: The pilots\n"),
        ("markdown", "Tides\n=\n"),
        ("rst", "Tides\n`````\n"),
        ("rst", "Tides\n_____\n"),
        ("rst", "Tides\n=====\n\n:Status: draft\n\n  for now\n"),
        ("rst", "Tides\n=====\n\n  A quotation stands here.\n"),
        ("text", "From: The pilots\nSubject: Tides\n"),
        ("html", "<script>tag = '<p>'</script><div>\n"),
        ("html", "<nav><ul><li>Home</li></ul></nav><div>\n"),
    ],
)
def test_a_tldr_leaves_the_opening_markup_whole(format, head, line_end):
    head = head.replace("\n", line_end)
    text = head + line_end + BODY.replace("\n", line_end)
    span, _ = tldr_edit(Snapshot(text.encode(), "a", "utf-32", gusum.Options(from_=format)))
    assert span.start == span.end
    assert span.start.line >= head.count("\n")
