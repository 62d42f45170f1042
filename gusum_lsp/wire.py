"""Conversions to and from the protocol's types."""

from lsprotocol import types

from gusum_lsp.positions import Place, Span


def to_range(span: Span) -> types.Range:
    return types.Range(types.Position(*span.start), types.Position(*span.end))


def to_place(position: types.Position) -> Place:
    return Place(position.line, position.character)


def to_span(range: types.Range) -> Span:
    return Span(*sorted([to_place(range.start), to_place(range.end)]))
