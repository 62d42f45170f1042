"""A table's rows set in columns that fit the reader."""

from collections.abc import Iterator
from itertools import zip_longest

from rich.style import Style
from rich.text import Text

from gusum_tui.browser.wrapping import wrapped

_RULE, _NARROWEST = " │ ", 4


def table_lines(
    table: Text, width: int, rules: Style, header: Style | None
) -> Iterator[tuple[int, Text]]:
    """Each line, with the offset of its row in `table`."""
    rows = table.split("\n")
    cells = [list(row.split("\t")) for row in rows]
    columns = zip_longest(*cells, fillvalue=Text())
    widths = _fitted([max(2, *(cell.cell_len for cell in column)) for column in columns], width)
    rule, offset = Text.assemble((_RULE, rules)), 0
    for row, parts in zip(rows, cells, strict=True):
        if widths is None:  # too many columns to set side by side
            lines = wrapped(rule.join(parts), width)
        else:
            filled = zip_longest(parts, widths, fillvalue=Text())
            stacks = [wrapped(cell, size) for (cell, _), size in zip(filled, widths, strict=True)]
            lines = [
                rule.join(map(_padded, line, widths))
                for line in zip_longest(*stacks, fillvalue=Text())
            ]
        if header and not offset and len(rows) > 1:
            for line in lines:
                line.stylize_before(header)
            lines.append(Text("─┼─".join("─" * size for size in widths or [width]), rules))
        yield from ((offset, line) for line in lines)
        offset += len(row) + 1


def _fitted(natural: list[int], width: int) -> list[int] | None:
    """The widest columns give way first."""
    room = width - len(_RULE) * (len(natural) - 1)
    for most in range(min(max(*natural, _NARROWEST), width), _NARROWEST - 1, -1):
        if sum(widths := [min(size, most) for size in natural]) <= room:
            return widths
    return None


def _padded(cell: Text, width: int) -> Text:
    return Text.assemble(cell, " " * (width - cell.cell_len))
