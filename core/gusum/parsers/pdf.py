"""PDF: lines are put together into paragraphs by their spacing, indents and type."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import median

from gusum.blocks import Block, Extraction
from gusum.errors import InputError
from gusum.parsers.extracted import extraction_of
from gusum.parsers.pdf_lines import Line, read_pages
from gusum.parsers.pdf_margins import without_margins
from gusum.text.sentences import ends_sentence
from gusum.text.words import is_unspaced

_BULLET = re.compile(r"(?:[•◦▪‣●○■\uf0b7\uf0a7]\s*|[-–*]\s+)")
_NUMBERED = re.compile(r"(?:\d{1,2}[.)]|\([a-z\d]\))\s+")
_REFERENCES = re.compile(
    r"[\dIVX. ]*(?:references(?: and notes)?|bibliography|works cited|literature cited"
    r"|literatur(?:verzeichnis)?|références|bibliographie|referencias|bibliografía"
    r"|(?:список )?литератур[аы]|参考文献)",
    re.IGNORECASE,
)
_CAPTION_OR_CONTENTS = re.compile(r"^(?:Figure|Fig\.|Table) [\d.]*\d[.:]|(?:\. ?){6}")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)?")
_LONGEST_HEADING = 150


class PdfParser:
    extensions: tuple[str, ...] = (".pdf",)

    def parse_bytes(self, data: bytes) -> Extraction:
        pages = read_pages(data)
        lines = without_margins(pages)
        if sum(len(line.text) for line in lines) < 3 * max(len(pages), 1):
            raise InputError("this PDF has no text, as with a scan; run OCR on it first (ocrmypdf)")
        layout = _Layout(lines)
        paragraphs = list(layout.paragraphs())
        blocks = list(layout.blocks(paragraphs))
        texts, starts, length = [], list[int](), 0
        for block, paragraph in zip(blocks, paragraphs, strict=True):
            parts = layout.parts(paragraph, block)
            for line, part in zip(paragraph, parts, strict=True):
                starts += [length] * (line.page - len(starts))
                length += len(part)
            texts.append("".join(parts))
            length += 2
        return extraction_of(zip(blocks, texts, strict=True))._replace(pages=starts)


def _is_table_row(line: Line) -> bool:
    """Its characters are spread far wider than any type sets them."""
    is_spread = line.right - line.left > 0.8 * line.size * len(line.text)
    return is_spread and line.text.isascii() and not line.text[0].islower()


class _Layout:
    """What is usual in this document, and how its lines are read against that."""

    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        sizes: Counter[float] = Counter()
        for line in lines:
            sizes[line.size] += 1 if line.is_monospace else len(line.text)
        self._size = sizes.most_common(1)[0][0]
        self._is_typewritten = sum(line.is_monospace for line in lines) > 0.8 * len(lines)
        self._words = {word for line in lines for word in _WORD.findall(line.text.lower())}
        self._words_apart = {word for line in lines for word in line.text.lower().split()[1:-1]}
        drops: defaultdict[float, list[float]] = defaultdict(list)
        for above, line in pairwise(lines):
            if above.size == line.size and 0.8 < (above.baseline - line.baseline) / line.size < 3:
                drops[line.size] += [above.baseline - line.baseline] * (
                    1 if ends_sentence(above.text) else 5
                )
        self._leading = {size: median(values) for size, values in drops.items()}

    def paragraphs(self) -> Iterator[list[Line]]:
        """Footnotes and other small print follow the paragraph that they interrupt."""
        current: list[Line] = []
        notes: list[Line] = []
        for line in self._lines:
            if current and not self._begins_paragraph(current, line):
                current.append(line)
            elif current and self._is_small(line) and self._is_unfinished(current[-1]):
                notes.append(line)
            else:
                yield from filter(None, (current, notes))
                current, notes = [line], []
        yield from filter(None, (current, notes))

    def blocks(self, paragraphs: Iterable[list[Line]]) -> Iterator[Block]:
        levels = sorted({line.size for line in self._lines if self._stands_out(line)}, reverse=True)
        in_references = False
        for lines in paragraphs:
            first, text = lines[0], " ".join(line.text for line in lines)
            is_short = len(text) < _LONGEST_HEADING and not text.endswith((".", ",", ":"))
            if _CAPTION_OR_CONTENTS.search(text):
                yield Block("aside")
            elif (self._stands_out(first) and is_short) or _REFERENCES.fullmatch(text):
                in_references = _REFERENCES.fullmatch(text) is not None
                yield Block("heading", min(6, 1 + sum(size > first.size for size in levels)))
            elif all(map(self._is_code, lines)):
                yield Block("code")
            elif in_references or (self._is_small(first) and (first.page > 1 or len(text) < 400)):
                yield Block("aside")  # on the first page, long small print is the abstract
            elif _BULLET.match(text) or _NUMBERED.match(text):
                yield Block("item", 1, marker="•")
            else:
                yield Block("paragraph" if ends_sentence(text) or len(text) > 200 else "aside")

    def parts(self, lines: list[Line], block: Block) -> list[str]:
        """Each line's share of its paragraph's text."""
        texts = [line.text for line in lines]
        if block.kind == "code":
            return [text + "\n" for text in texts]
        if block.kind == "item" and (
            marker := _BULLET.match(texts[0]) or _NUMBERED.match(texts[0])
        ):
            texts[0] = texts[0][marker.end() :]
        return [*(self._joined(text, after) for text, after in pairwise(texts)), texts[-1]]

    def _joined(self, text: str, after: str) -> str:
        if not (text.endswith(("-", "\xad")) and text[-2:-1].isalpha()):
            in_address = text.endswith("/") and text[-2:-1].strip()
            return text + " " * (
                not (in_address or (is_unspaced(text[-1:]) and is_unspaced(after[0])))
            )
        head = (_WORD.findall(text[-40:].lower()) or [""])[-1].rpartition("-")[2]
        tail = (_WORD.findall(after[:40].lower()) or [""])[0].partition("-")[0]
        # The document's own spelling elsewhere tells a compound from a broken word.
        is_compound = f"{head}-{tail}" in self._words or not after[0].islower()
        apart = self._words_apart  # a part that is a word of its own is no mere syllable
        follows_hyphen = "-" in text[:-1].rpartition(" ")[2]
        is_compound |= len(head) > 2 and head in apart and (tail in apart or follows_hyphen)
        return text if is_compound and head + tail not in self._words else text[:-1]

    def _begins_paragraph(self, current: list[Line], line: Line) -> bool:
        above = current[-1]
        drop, ended = above.baseline - line.baseline, ends_sentence(above.text)
        ended &= not line.text[0].islower() or above.text.endswith(":")
        if abs(drop) < line.size / 2 and line.page == above.page:
            return False  # the same row, split at a superscript or a wide gap
        if _is_table_row(above) or _is_table_row(line):
            return True
        if abs(above.size - line.size) > 0.08 * line.size or _BULLET.match(line.text):
            return True
        if (
            above.is_bold != line.is_bold
            and (ended or len(current) == 1)
            and not line.text[0].islower()
        ):
            return True
        if drop < 0 or line.page != above.page:  # the next column or page
            return ended or self._stands_out(above) or self._is_code(above) != self._is_code(line)
        if drop > 1.22 * self._leading.get(line.size, 1.3 * line.size):
            return True
        column = (
            each for each in (*current[-8:], line) if abs(each.left - line.left) < 8 * line.size
        )
        right = max(each.right for each in column)
        room = right - above.right > 0.6 * line.size * (len(line.text.partition(" ")[0][:20]) + 3)
        indented = line.left - above.left > 0.7 * line.size and len(current) > 1
        is_stub = above.right - above.left < 0.6 * (right - above.left) and line.text[0].isupper()
        return (ended or is_stub) and (room or indented or _NUMBERED.match(line.text) is not None)

    def _is_unfinished(self, line: Line) -> bool:
        is_body = not (self._is_small(line) or self._stands_out(line) or self._is_code(line))
        return is_body and not ends_sentence(line.text)

    def _is_small(self, line: Line) -> bool:
        return line.size < 0.87 * self._size and not line.is_monospace

    def _stands_out(self, line: Line) -> bool:
        return line.size > 1.12 * self._size or line.is_bold

    def _is_code(self, line: Line) -> bool:
        return line.is_monospace and not self._is_typewritten
