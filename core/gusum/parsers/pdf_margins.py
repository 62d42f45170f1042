"""Running heads, footers and page numbers: what stands at a page's edge again and again."""

import re
from collections import Counter
from statistics import median

from gusum.parsers.pdf_lines import Line

_PAGE_NUMBER = re.compile(r"\W*(?:page )?(?:#|[ivxl]{1,6})(?: ?(?:/|of) ?#)?\W*")
_EDGE_ROWS = 2


def without_margins(pages: list[list[Line]]) -> list[Line]:
    edges = [_edge_lines(page) for page in pages]
    seen = Counter(key for lines in edges for key in {_key(line) for line in lines})
    enough = min(3, max(2, len(pages) // 2))
    running = {
        line
        for lines in edges
        for line in lines
        if seen[_key(line)] >= enough or _PAGE_NUMBER.fullmatch(_key(line)[0])
    }
    # A head that names its section is seldom repeated, but stands where the others do.
    rows = Counter(row for row, _ in {(round(line.baseline), line.page) for line in running})
    usual = {row for row, count in rows.items() if count >= max(2, len(pages) / 4)}
    running |= {
        line
        for lines in edges
        for line in lines
        if round(line.baseline) in usual and line.text[-1] != "."
    }
    return [line for page in pages for line in page if line not in running]


def _edge_lines(page: list[Line]) -> list[Line]:
    rows = sorted({round(line.baseline) for line in page})
    size = median(line.size for line in page) if page else 0
    edge = set(rows[:_EDGE_ROWS] if len(rows) <= _EDGE_ROWS else ())
    for inwards in (rows, rows[::-1]):  # a margin's rows stand clear of the body
        for count in range(1, min(_EDGE_ROWS, len(rows) - 1) + 1):
            if abs(inwards[count] - inwards[count - 1]) > 1.8 * size:
                edge.update(inwards[:count])
    outermost = {*rows[:1], *rows[-1:]}
    return [
        line
        for line in page
        if round(line.baseline) in (edge | outermost if line.text.isdigit() else edge)
    ]


def _key(line: Line) -> tuple[str, int]:
    return re.sub(r"\d+", "#", line.text.lower()), round(line.baseline / 4)
