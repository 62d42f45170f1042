"""What printing does to a text is undone."""

import pytest

import gusum


def pdf(*pages):
    """A PDF of pages of (x, y, size, text) lines. PDFium rebuilds the missing index."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Times-Roman>>",
    ]
    for lines in pages:
        content = "\n".join(
            f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET" for x, y, size, text in lines
        )
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects) + 2} 0 R>>"
        )
        objects.append(f"<</Length {len(content)}>>\nstream\n{content}\nendstream")
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


def column(x, top, *lines, size=10):
    return [(x, top - 12 * row, size, text) for row, text in enumerate(lines)]


def page(number, *lines):
    return [
        (60, 770, 10, f"Journal of Harbours, vol. 3, page {number + 40}"),
        *lines,
        (300, 30, 10, str(number)),
    ]


PAPER = pdf(
    page(
        1,
        (60, 720, 16, "Radar tide gauges"),
        *column(
            60,
            690,
            "Float gauges clog with silt and need con-",
            "stant care. A long-term record needs a long-",
            "term plan, which this paper sets out in",
        ),
        *column(
            320,
            690,
            "three short parts. The first part is on",
            "the radar sensor, and the second is on",
        ),
        *column(320, 90, "1 A footnote in small print.", size=7),
    ),
    page(
        2,
        *column(60, 720, "the radio network that serves it.", "Nothing else was changed."),
        *column(60, 670, "Figure 1: The sensor on its arm."),
    ),
    page(
        3,
        *column(60, 720, "The sensors worked all through the", "winter."),
        (60, 660, 13, "References"),
        *column(60, 640, "A survey of the tides. Harbour Press, 1990."),
    ),
)


def test_running_heads_page_numbers_hyphens_and_references():
    document = gusum.parse(PAPER, from_="pdf")
    assert document.title == "Radar tide gauges"
    assert [(each.text, each.page) for each in document.sentences] == [
        ("Float gauges clog with silt and need constant care.", 1),
        (
            "A long-term record needs a long-term plan, which this paper sets out in three short parts.",
            1,
        ),
        (
            "The first part is on the radar sensor, and the second is on the radio network that serves it.",
            1,
        ),
        ("Nothing else was changed.", 2),
        ("The sensors worked all through the winter.", 3),
    ]


def test_a_scan_names_the_remedy():
    with pytest.raises(gusum.InputError, match=r"no text.*OCR"):
        gusum.parse(pdf([], []), from_="pdf")
