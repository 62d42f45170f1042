"""The lines of text in a PDF, with their places and type, by pypdfium2."""

import ctypes
import re
import threading
from collections.abc import Iterator
from contextlib import closing
from typing import Any, NamedTuple

from gusum.errors import InputError, missing_extra
from gusum.limits import MAX_PAGES, MAX_TEXT_CHARACTERS, check_limit
from gusum.progress import track

_PDFIUM_LOCK = threading.Lock()  # PDFium allows one call at a time, across all documents
# PDFium joins a hyphenated word, with this mark in place of the hyphen and the line end.
_LINE = re.compile("[^\r\n\x02\ufffe]+[\x02\ufffe]?")
_LIGATURES = {
    0xFB00 + at: each for at, each in enumerate(["ff", "fi", "fl", "ffi", "ffl", "st", "st"])
}
# Control codes are glyphs, mostly of math, that the file maps to no character.
_SPELLINGS = dict.fromkeys(range(32), " ") | _LIGATURES | {0x02: "-", 0xFFFE: "-"}
_BOLD = re.compile(r"bold|black|medi|demi|bx\d|cmb\d|-b$", re.IGNORECASE)
_MONOSPACE = re.compile(
    r"mono|monl|courier|consol|cmtt|sftt|tt\d{2}|typewriter|menlo", re.IGNORECASE
)


class Line(NamedTuple):
    text: str
    page: int
    left: float
    right: float
    baseline: float
    size: float
    is_bold: bool
    is_monospace: bool


def read_pages(data: bytes) -> list[list[Line]]:
    try:
        import pypdfium2
    except ImportError:
        raise missing_extra("PDF", "formats") from None
    pages, characters = [], 0
    try:
        with _PDFIUM_LOCK:
            document = pypdfium2.PdfDocument(data)
            count = len(document)
        try:
            check_limit(count, MAX_PAGES, "pages")
            for number in track("Parsing", range(count), count, every=1):
                with _PDFIUM_LOCK, closing(document[number]) as page:
                    text = page.get_textpage()
                    characters += text.count_chars()
                    check_limit(characters, MAX_TEXT_CHARACTERS, "characters")
                    pages.append(list(_lines(text, number + 1, pypdfium2.raw)))
        finally:
            with _PDFIUM_LOCK:
                document.close()
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise InputError("this PDF is locked; save a copy without the password") from None
        raise InputError(
            "not a PDF that can be read (damaged or cut short); get it again"
        ) from None
    return pages


def _lines(page: Any, number: int, raw: Any) -> Iterator[Line]:
    text = page.get_text_range(errors="replace")
    name, matrix = ctypes.create_string_buffer(80), raw.FS_MATRIX()
    x, y = ctypes.c_double(), ctypes.c_double()

    def look_at(index: int) -> tuple[float, float, float, str]:
        character = raw.FPDFText_GetCharIndexFromTextIndex(page, index)
        raw.FPDFText_GetCharOrigin(page, character, x, y)
        raw.FPDFText_GetMatrix(page, character, matrix)
        name.value = b""
        raw.FPDFText_GetFontInfo(page, character, name, len(name), None)
        size = raw.FPDFText_GetFontSize(page, character) * abs(matrix.d)  # 0 for turned text
        return x.value, y.value, round(abs(size), 1), name.value.decode("latin-1")

    surplus = 0  # PDFium counts in UTF-16
    for match in _LINE.finditer(text):
        line, start = match[0].strip(), match.start() + surplus
        extra = 0 if line.isascii() else len(line.encode("utf-16-le", "replace")) // 2 - len(line)
        surplus += extra
        if not line:
            continue
        start += match[0].index(line[0])
        middle = len(line) // 2 - line[len(line) // 2].isspace()
        samples = [
            look_at(start + at)
            for at in (0, middle, max(0, len(line.rstrip("\x02\ufffe")) - 1) + extra)
        ]
        _, baseline, size, _ = sorted(samples, key=lambda sample: sample[2])[1]
        if size:
            fonts = [sample[3] for sample in samples]
            yield Line(
                line.translate(_SPELLINGS),
                number,
                samples[0][0],
                samples[2][0],
                baseline,
                size,
                all(map(_BOLD.search, fonts)),
                all(map(_MONOSPACE.search, fonts)),
            )
