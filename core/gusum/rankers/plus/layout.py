"""Where each sentence stands in its document, and what stands out about each stem, as arrays."""

import re
from typing import TYPE_CHECKING

import numpy as np

from gusum.arrays import Bools, Floats, Ints, distinct_pairs, sum_by
from gusum.context import Context
from gusum.document import Document
from gusum.rankers.plus.lexicon import CUES, ROLES, WORKS, heading_role
from gusum.text.sentences import ends_sentence

if TYPE_CHECKING:
    from gusum.model.word_vectors import StaticWords

_STATING = CUES["proposes"] | CUES["enables"] | WORKS
_HEDGING = CUES["hedges"] | CUES["personal"] | CUES["reports"]
_SUMMARY_LABEL = re.compile(
    r"(?:abstract|summary|tl;? ?dr|conclusions?(?: and relevance)?|interpretation|decision)"
    r" ?[:.—–]",
    re.IGNORECASE,
)
_ANY_FIELD = re.compile(r"\w+(?: \S+){0,2}: ")
_SUBJECT_FIELD = re.compile(
    r"(?:\w+ )?(?:subject|title|name|topic|re|betreff|objet|asunto|тема): (.{,120})$", re.IGNORECASE
)
_UNFILLED = re.compile(r"\(|(?:n/?a|none|tbd|not applicable)\b", re.IGNORECASE)


def _labelled_role(text: str, role: int) -> int:
    """A paragraph that opens with "Abstract:" or "Conclusions:" is the author's own summary."""
    return ROLES.index("summary") if _SUMMARY_LABEL.match(text) else role


def _title(document: Document) -> str:
    """A lone "## Usage" or "# Licence" after the opening text only looks like a title."""
    late = [each for each in document.sections[1:2] if each.title == document.title]
    is_ordinary = any(each.level > 1 or heading_role(each.title) for each in late)
    return "" if is_ordinary and not document.sections[0].level else document.title


def _subject_line(document: Document, title: str) -> str:
    """The title, or what does its job: a field such as "Subject: …", or a short opening line."""
    if title:  # a number or a series may stand over the real title, at the same level
        top, below = document.sections[0], document.sections[1:2]
        twins = [each.title for each in below if each.level == top.level and not top.sentences]
        return " ".join([title, *(each for each in twins if not heading_role(each))])
    first, heading = document.sentences[0], document.sections[0].title
    fields = (_SUBJECT_FIELD.match(each.text) for each in document.sentences[:8])
    named = [field[1] for field in fields if field and not _UNFILLED.match(field[1])]
    if _ANY_FIELD.match(first.text):  # a date or a sender is no title, but a heading over it is
        return " ".join([*named[:1], "" if heading_role(heading) else heading])
    is_label = first.words <= 12 and not ends_sentence(first.text)
    return " ".join(named[:1]) or first.text * is_label


class Layout:
    def __init__(self, context: Context) -> None:
        self.document = document = context.document
        self.texts = texts = context.texts
        self.vectors = context.embed()
        sentences, paragraphs, sections = document.sentences, document.paragraphs, document.sections
        self.size = len(sentences)
        self.words: Ints = np.array([sentence.words for sentence in sentences])
        self.paragraph: Ints = np.array([sentence.paragraph for sentence in sentences])
        self.section: Ints = np.array([each.section for each in paragraphs])[self.paragraph]
        self.paragraph_start: Ints = np.searchsorted(self.paragraph, self.paragraph)
        self.section_start: Ints = np.searchsorted(self.section, self.section)
        self.blocks = [document.blocks[paragraph.block] for paragraph in paragraphs]
        self.is_item: Bools = np.array([each.kind == "item" for each in self.blocks])[
            self.paragraph
        ]
        self.is_quoted: Bools = np.array([each.quotes > 0 for each in self.blocks])[self.paragraph]

        roles: list[int] = []
        title = _title(document)
        is_title = [bool(title) and each.title == title for each in sections]
        for section, titles in zip(sections, is_title, strict=True):
            own = None if titles else heading_role(section.title)
            inherited = -1 if section.parent is None else roles[section.parent]
            is_set_aside = inherited >= 0 and ROLES[inherited] in ("summary", "boilerplate", "side")
            roles.append(ROLES.index(own) if own and not is_set_aside else inherited)
        summary = ROLES.index("summary")
        if sum(heading_role(each.title) == "summary" for each in sections) > 2:  # one a chapter
            roles = [ROLES.index("conclusion") if role == summary else role for role in roles]
        by_paragraph = [
            _labelled_role(block.text, roles[paragraph.section])
            for block, paragraph in zip(self.blocks, paragraphs, strict=True)
        ]
        self.role: Ints = np.array(by_paragraph)[self.paragraph]
        """An index into `ROLES`, or -1."""
        opening = [
            titles or not each.level for each, titles in zip(sections, is_title, strict=True)
        ]
        self.is_opening: Bools = np.array(opening)[self.section]
        """Under the title, before any other heading."""
        self.has_headings = not self.is_opening.all()

        self.stems = stems = len(texts.vocabulary)
        rows, columns, counts = texts.stem_counts
        self.frequency: Floats = sum_by(columns, counts, stems)
        self.passage: Ints = self.section if self.has_headings else np.arange(self.size) // 4
        """Its section; without headings, its run of four sentences."""
        self.reach: Floats = sum_by(
            distinct_pairs(self.passage[rows], columns, stems)[1], None, stems
        )
        """How many passages have each stem."""
        self.in_title: Floats = sum_by(texts.stems_in(_subject_line(document, title)), None, stems)
        headings = " ".join(each.title for each in sections if not heading_role(each.title))
        self.in_heading: Floats = sum_by(texts.stems_in(headings), None, stems)
        self.is_number: Bools = np.array([word[0].isdigit() for word in texts.vocabulary], bool)
        self.is_stating: Floats = sum_by(texts.stem_of, texts.is_among(_STATING), stems).clip(0, 1)
        self.is_hedging: Bools = texts.is_among(_HEDGING)
        self.model: StaticWords | None = context.static_words
        self.rarity: Floats = self._rarity()
        """From 0 for the commonest words of the language to 1 for the rarest."""

    def has_role(self, *roles: str, part: slice = slice(None)) -> Bools:
        wanted: Bools = np.array([*(role in roles for role in ROLES), False])
        return wanted[self.role[part]]

    def word_vectors(self, projection: Floats) -> Floats:
        """Each word's unit vector times `projection`; zeros without the model."""
        if self.model is None:
            return np.zeros((self.stems, projection.shape[1]), np.float32)
        return self.model.unit(self.texts.vocabulary) @ projection

    def _rarity(self) -> Floats:
        vocabulary = self.texts.vocabulary
        if self.model is None:  # Zipf again: longer words are rarer
            return np.array([min(0.35 + len(word) / 20, 1) for word in vocabulary])
        ranks, pieces = self.model.rarity(vocabulary)
        return np.where(pieces > 1, 1, np.log(ranks) / np.log(30_000))
