"""Word files, by python-docx. Tracked changes are read as if accepted."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from gusum.blocks import Block, Extraction
from gusum.errors import GusumError, InputError, missing_extra
from gusum.limits import MAX_UNPACKED_BYTES, MAX_XML_BYTES, check_limit
from gusum.parsers.extracted import extraction_of
from gusum.progress import report

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_RAISED = f"{_W}rPr/{_W}vertAlign[@{_W}val='superscript']"
_SIGNS = {f"{_W}tab": " ", f"{_W}br": " ", f"{_W}cr": " ", f"{_W}noBreakHyphen": "-"}
_UNREAD = tuple(_W + name for name in ("del", "moveFrom", "pPr", "rPr", "drawing", "pict"))
_CODE_STYLE = re.compile(r"code|preformatted|verbatim")
_ASIDE_STYLE = re.compile(r"toc |contents|caption|bibliograph|author|date$|subtitle|table of")
_LONGEST_HEADING = 100


class DocxParser:
    extensions: tuple[str, ...] = (".docx",)

    def parse_bytes(self, data: bytes) -> Extraction:
        document = _open(data)
        styles = {style.style_id: (style.name or "").lower() for style in document.styles}
        return extraction_of(_blocks(document.element.body, styles))


def _open(data: bytes) -> Any:
    try:
        import docx
    except ImportError:
        raise missing_extra("DOCX", "formats") from None
    try:
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
        # zipfile never unpacks more than the sizes that are declared here.
        check_limit(sum(each.file_size for each in members), MAX_UNPACKED_BYTES, "bytes unpacked")
        xml = sum(each.file_size for each in members if "/media/" not in each.filename)
        check_limit(xml, MAX_XML_BYTES, "bytes of XML unpacked")
        return docx.Document(io.BytesIO(data))
    except GusumError:
        raise
    except Exception:  # from zipfile, zlib, lxml or python-docx, all with the same meaning
        raise InputError(
            "not a Word file that can be read (damaged, locked, or the old .doc); "
            "save it as .docx without a password"
        ) from None


def _blocks(parent: Any, styles: dict[str, str]) -> Iterator[tuple[Block, str]]:
    total = len(parent)
    for number, element in enumerate(parent):
        if number % 256 == 0:
            report("Parsing", number, total)
        if element.tag == f"{_W}tbl":
            rows = (
                "".join(
                    " ".join(map(_text, cell.iter(f"{_W}p"))) + "\t"
                    for cell in row.findall(f"{_W}tc")
                )
                for row in element.findall(f"{_W}tr")
            )
            yield Block("table"), "\n".join(rows) + "\n"
        elif element.tag == f"{_W}p":
            if text := _text(element).strip():
                yield _block(element, styles.get(element.style, ""), text), text
        elif element.tag not in _UNREAD:
            yield from _blocks(element, styles)


def _text(element: Any) -> str:
    if element.tag in (f"{_W}t", f"{_MATH}t"):
        return element.text or ""
    if element.tag in _UNREAD:
        return ""
    text = _SIGNS.get(element.tag, "")
    for child in element:
        is_raised = child.tag == f"{_MATH}sup" or (
            text[-1:].isdigit() and child.find(_RAISED) is not None
        )
        text += "^" * is_raised + "/" * (child.tag == f"{_MATH}den") + _text(child)
    return text


def _block(paragraph: Any, style: str, text: str) -> Block:
    if heading := re.fullmatch(r"title|heading (\d)", style):
        return Block("heading", int(heading[1] or 0) + 1)
    if _CODE_STYLE.search(style):
        return Block("code")
    if _ASIDE_STYLE.search(style):
        return Block("aside")
    if len(text) < _LONGEST_HEADING and text[-1] not in ".:!," and _is_all_bold(paragraph):
        return Block("heading", 3)  # many people make headings by hand
    if paragraph.find(f"{_W}pPr/{_W}numPr") is not None or style.startswith(("list b", "list n")):
        return Block("item", 1, marker="•")
    return Block("paragraph", quotes=int("quot" in style or style == "block text"))


def _is_all_bold(paragraph: Any) -> bool:
    bolds = [run.find(f"{_W}rPr/{_W}b") for run in paragraph.iter(f"{_W}r") if _text(run).strip()]
    return all(bold is not None and bold.val for bold in bolds)
