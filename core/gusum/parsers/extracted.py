"""The text that spans refer to, for formats that have no source offsets."""

from collections.abc import Iterable, Mapping

from gusum.blocks import Block, Extraction
from gusum.limits import MAX_BLOCKS, MAX_TEXT_CHARACTERS, check_limit


def extraction_of(
    filled: Iterable[tuple[Block, str]], metadata: Mapping[str, str] | None = None
) -> Extraction:
    """Fill each empty block with its text, laid out with a blank line between blocks."""
    blocks: list[Block] = []
    length = 0
    for block, text in filled:
        blocks.append(block.add(text, length))
        length += len(text) + 2
        check_limit(length, MAX_TEXT_CHARACTERS, "characters")
        check_limit(len(blocks), MAX_BLOCKS, "paragraphs")
    return Extraction(blocks, "\n\n".join(block.text for block in blocks), metadata or {})
