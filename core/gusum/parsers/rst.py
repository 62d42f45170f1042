"""reStructuredText, by docutils. No directive may read a file or pass raw output through."""

import io
import re
from functools import cache
from typing import Any

from docutils import frontend, nodes, utils
from docutils.parsers.rst import Parser

from gusum.blocks import Block, BlockKind, Extraction, Mark, MarkKind
from gusum.limits import MAX_NESTING, MAX_RST_PARAGRAPH, check_limit, check_nesting
from gusum.parsers.alignment import Aligner
from gusum.parsers.front_matter import split_front_matter
from gusum.parsers.markdown_dialects import blanked
from gusum.parsers.navigation import set_navigation_aside
from gusum.progress import report

_MARKS: dict[str, MarkKind] = {
    "emphasis": "emphasis",
    "title_reference": "emphasis",
    "strong": "strong",
    "literal": "code",
    "problematic": "code",
    "math": "math",
    "reference": "link",
}
_CODE = ("literal_block", "doctest_block", "math_block")
_ASIDES = ("footnote", "citation", "field_list", "figure", "sidebar", "option_list")
_UNSEEN = (
    nodes.system_message, nodes.comment, nodes.substitution_definition, nodes.pending, nodes.raw,
    nodes.footnote_reference, nodes.citation_reference, nodes.image, nodes.label,
)  # fmt: skip
# What docutils leaves of a role that only Sphinx knows: :func:`~a.b` or :ref:`label <target>`.
_UNKNOWN_ROLE = re.compile(r":[\w:.+-]+:`[~!]?(.+?)(?:\s*<[^<>]*>)?`", re.DOTALL)
# docutils drops the prose inside directives that only Sphinx knows, unless their line is blank.
_SPHINX_PROSE = re.compile(
    r"^[ \t]*\.\. (?:\w+:)?(?:function|(?<=:)class|class(?=:: \S+\()|(?:class|static)?method"
    r"|attribute|property|exception|data|decorator|option|envvar|describe|only|tab|dropdown)::.*"
    r"|^[ \t]*\.\. seealso::",
    re.MULTILINE,
)
_ONLY_DOCUTILS_ENDS_LINES = dict.fromkeys(map(ord, "\0\x1c\x1d\x1e\x85\u2028\u2029\ufeff"), " ")


class RstParser:
    extensions: tuple[str, ...] = (".rst", ".rest")

    def parse(self, source: str) -> Extraction:
        source = source.translate(_ONLY_DOCUTILS_ENDS_LINES)
        source = _SPHINX_PROSE.sub(lambda line: " " * len(line[0]), source)
        metadata, body = split_front_matter(source)
        source = blanked(source[:body]) + source[body:]
        longest = max(map(len, re.split(r"\n\s*\n|\n(?=\s*[-*+|] )", source)))
        check_limit(longest, MAX_RST_PARAGRAPH, "characters in a reStructuredText paragraph")
        tree = utils.new_document("<document>", _settings())
        report("Parsing", 0, len(source))
        try:
            Parser().parse(source, tree)
        except RecursionError:
            check_nesting(MAX_NESTING + 1)
        walker = _Walker(source)
        walker.visit(tree, "paragraph", sections=0, lists=0, quotes=0)
        set_navigation_aside(walker.blocks)
        return Extraction(walker.blocks, metadata=metadata)


@cache
def _settings() -> Any:
    settings = frontend.get_default_settings(Parser)
    settings.file_insertion_enabled = settings.raw_enabled = False
    settings.report_level = settings.halt_level = 5
    settings.warning_stream = io.StringIO()
    settings.syntax_highlight = "none"
    settings.line_length_limit = MAX_RST_PARAGRAPH * 8
    return settings


class _Walker:
    def __init__(self, source: str) -> None:
        self.blocks: list[Block] = []
        self._aligner = Aligner(source)
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", source))]
        self._marker = ""

    def visit(self, node: Any, kind: BlockKind, sections: int, lists: int, quotes: int) -> None:
        check_nesting(lists + quotes)
        for child in node.children:
            name = child.tagname
            if isinstance(child, (*_UNSEEN, nodes.Text)):
                continue
            if name in _CODE:
                self._add_verbatim(Block("code", lists, quotes), child.astext())
            elif name == "table":
                rows = ("\t".join(_cell(each) for each in row) for row in child.findall(nodes.row))
                self._add_verbatim(Block("table"), "\t\n".join(rows) + "\t\n")
            elif name == "title" and node.tagname == "section":
                self._add_text(Block("heading", sections), child, lines_above=1)
            elif isinstance(child, nodes.TextElement):
                own = kind if name in ("paragraph", "line") else "aside"
                self._add_text(Block(own, lists, quotes, self._marker), child, 0)
            else:
                is_item = name == "list_item"
                self._marker = "•" * is_item
                inner: BlockKind = "aside" if name in _ASIDES or kind == "aside" else kind
                self.visit(
                    child,
                    "item" if is_item and inner != "aside" else inner,
                    sections + (name == "section"),
                    lists + is_item,
                    quotes + (name == "block_quote"),
                )

    def _add_verbatim(self, block: Block, text: str) -> None:
        at = self._aligner.position
        self.blocks.append(block.add(text, at, at))

    def _add_text(self, block: Block, node: Any, lines_above: int) -> None:
        aligner, starts = self._aligner, self._line_starts
        if not block.is_prose and block.kind != "heading":
            self._add_verbatim(block, " ".join(node.astext().split()))
            return
        if node.line:
            aligner.skip_to(starts[min(max(node.line - 1 - lines_above, 0), len(starts) - 1)])
        self._add_inline(block, node, len(aligner.source))
        self._marker = ""
        self.blocks.append(block)

    def _add_inline(self, block: Block, node: Any, limit: int) -> None:
        aligner = self._aligner
        for child in node.children:
            if isinstance(child, nodes.Text):
                aligner.add(block, child.astext(), limit)
                continue
            if not child.rawsource.strip() or (child.tagname == "target" and not child.children):
                continue
            (start, end), before = aligner.pass_over(child.rawsource, limit), len(block)
            if isinstance(child, _UNSEEN):
                block.trim()
                continue
            role = _UNKNOWN_ROLE.fullmatch(child.astext())
            aligner.position = start
            aligner.add(block, role[1] if role else child.astext(), end)
            aligner.skip_to(end)
            if child.tagname in _MARKS and len(block) > before:
                mark, target = _MARKS[child.tagname], child.get("refuri", "")
                block.marks.append(Mark(mark, before, len(block), start, end, target))


def _cell(entry: Any) -> str:
    return " ".join(" ".join(each.astext() for each in entry.findall(nodes.paragraph)).split())
