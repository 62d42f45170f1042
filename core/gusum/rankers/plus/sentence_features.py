"""What the sentence network sees. Each feature belongs to a reason that a person can be given."""

import numpy as np

from gusum.arrays import Bools, Floats, Ints, scaled_to_one, sum_by, weighted_sum
from gusum.rankers.plus.layout import Layout
from gusum.rankers.plus.lexicon import CUES, ROLES, WORKS

Features = dict[str, "Floats | Ints | Bools | float"]

_CAPITALS = dict.fromkeys(range(ord("A"), ord("Z") + 1))


def sentence_features(layout: Layout) -> Features:
    """By name; the part before the dot is the reason."""
    wording = _wording(layout)
    subject = _subject(layout)
    placed = _place(layout) | _surroundings(layout)
    return placed | _form(layout) | wording | subject | _meaning(layout, subject, wording)


def _place(layout: Layout) -> Features:
    index = np.arange(layout.size)
    # Lists of metadata often come first, so position counts only paragraphs' sentences.
    is_running = ~layout.is_item & ~layout.has_role("boilerplate")
    before: Ints = np.cumsum(is_running) - is_running
    in_section, in_paragraph = index - layout.section_start, index - layout.paragraph_start
    section_size = np.bincount(layout.section)[layout.section]
    return {
        "document.size": np.log(layout.size),
        "document.has_headings": layout.has_headings,
        "document.has_title": bool(layout.in_title.any()),
        "document.has_model": layout.model is not None,
        "early.log": np.log1p(before),
        "early.near": 1 / (1 + before),
        "early.share": index / layout.size,
        "early.section": np.log1p(np.cumsum(in_section == 0) - 1),
        "opens.section": 1 / (1 + in_section),
        "opens.section_log": np.log1p(in_section),
        "opens.section_share": in_section / section_size,
        "opens.paragraph": 1 / (1 + in_paragraph),
        "opens.first_paragraph": layout.paragraph_start == layout.section_start,
        "form.section_size": np.log(section_size),
        "form.item": layout.is_item,
        **{f"section.{role}": layout.role == at for at, role in enumerate(ROLES) if at},
    }


def _surroundings(layout: Layout) -> Features:
    document, index = layout.document, np.arange(layout.size)
    section_end = np.searchsorted(layout.section, layout.section, "right")
    paragraph_end = np.searchsorted(layout.paragraph, layout.paragraph, "right")
    depths: list[int] = []
    for section in document.sections:
        parent = section.parent
        if parent is None or document.sections[parent].title == document.title:
            depths.append(0)
        else:
            depths.append(depths[parent] + 1)
    depth = np.array(depths)
    chapter = np.cumsum(depth == 0)[layout.section]
    starts_chapter = np.searchsorted(chapter, chapter)
    kinds = np.array([*(block.kind for block in document.blocks), "end"])
    block = np.array([paragraph.block for paragraph in document.paragraphs])[layout.paragraph]
    return {
        "early.chapter": np.log1p(np.cumsum(starts_chapter == index) - 1),
        "early.code_before": np.log1p(np.cumsum(kinds == "code")[block]),
        "opens.chapter": np.log1p(index - starts_chapter),
        "opens.paragraphs_before": np.log1p(
            layout.paragraph - layout.paragraph[layout.section_start]
        ),
        "closes.section": 1 / (section_end - index),
        "closes.last_paragraph": paragraph_end == section_end,
        "form.closes_paragraph": 1 / (paragraph_end - index),
        "form.paragraph_size": np.log(paragraph_end - layout.paragraph_start),
        "form.depth": np.minimum(depth, 3)[layout.section],
        "form.before_code": kinds[block + 1] == "code",
        "form.after_code": kinds[block - 1] == "code",
        "form.before_item": kinds[block + 1] == "item",
        "form.after_item": kinds[block - 1] == "item",
    }


def _form(layout: Layout) -> Features:
    texts = layout.texts
    tokens = np.maximum(np.diff(texts.bounds), 1)

    capitals = np.array([len(text) - len(text.translate(_CAPITALS)) - 1 for text in texts])

    def share(of_words: Bools) -> Floats:
        return sum_by(texts.owners, of_words[texts.tokens], layout.size) / tokens

    return {
        "form.length": np.log(np.minimum(layout.words, 60)),
        "form.short": np.maximum(0, 10 - layout.words) / 10,
        "form.content_words": share(texts.is_content),
        "form.numbers": share(layout.is_number),
        "form.tokens_a_word": np.minimum(tokens / layout.words, 2) * (texts.language == "en")
        + (texts.language != "en"),
        "form.quotation": np.array([text[0] in "\"'“‘" or text[-1] in "\"'”’" for text in texts]),
        "form.capitals": np.minimum(capitals / layout.words, 0.6) * (texts.language != "de"),
        "form.parentheses": np.array(["(" in text for text in texts]),
        "form.full_stop": np.array([text[-1] in ".。" for text in texts]),
    }


def _wording(layout: Layout) -> Features:
    texts, tokens, owners = layout.texts, layout.texts.tokens, layout.texts.owners

    def found(at_token: Bools) -> Bools:
        return sum_by(owners[: len(at_token)][at_token], None, layout.size) > 0

    def pair(first: Bools, second: Bools, within: int) -> Bools:
        hits = np.zeros(layout.size, bool)
        for gap in range(1, within + 1):
            hits |= found(first[:-gap] & second[gap:] & (owners[:-gap] == owners[gap:]))
        return hits

    cues = {name: texts.is_among(words)[tokens] for name, words in CUES.items()}
    this, works = texts.is_among(["this"])[tokens], texts.is_among(WORKS)[tokens]
    in_title = layout.in_title[texts.stem_of][tokens] > 0
    states = ("proposes", "aims", "enables", "finds", "decides", "problem")
    return {
        "states.this_work": pair(this, works, 2),
        "states.we_propose": pair(cues["we"] | works, cues["proposes"] | cues["finds"], 2),
        "states.title_is": pair(in_title, cues["is"], 1),
        **{
            f"{'states' if name in states else 'form'}.{name}": found(at)
            for name, at in cues.items()
        },
    }


def _subject(layout: Layout) -> Features:
    rows, stems, _ = layout.texts.stem_counts
    size, distinct = layout.size, np.maximum(sum_by(rows, None, layout.size), 1)
    weight = np.log(layout.frequency + (layout.frequency == 0))
    keyness = scaled_to_one(weight * layout.rarity)
    title = layout.in_title * layout.rarity
    is_first = np.zeros(len(rows), bool)
    is_first[np.unique(stems, return_index=True)[1]] = True

    def total(values: Floats) -> Floats:
        return sum_by(rows, values, size)

    def density(values: Floats) -> Floats:
        densities: Floats = total(values) / (distinct + 3)
        return densities

    return {
        "title.covered": total(title[stems]) / max(title.sum(), 1e-9),
        "title.density": density(title[stems]),
        "keywords.in_headings": density(layout.in_heading[stems]),
        "keywords.frequency": _standard(density(weight[stems])),
        "keywords.keyness": _standard(density(keyness[stems])),
        "keywords.top": scaled_to_one(total(keyness[stems] ** 4)),
        "keywords.reach": _standard(density(np.log(layout.reach[stems]))),
        "keywords.once": density((layout.frequency[stems] == 1).astype(float)),
        "form.rarity": density(layout.rarity[stems]),
        "introduces.keywords": scaled_to_one(total(keyness[stems] * is_first)),
        "introduces.share": density(is_first.astype(float)),
    }


def _meaning(layout: Layout, subject: Features, wording: Features) -> Features:
    """Each sentence's likeness to the whole document, and to its most telling parts."""
    running = ~layout.has_role("boilerplate", "side")
    parts = {
        "central.whole": np.ones(layout.size),
        "central.early": running / (3 + np.cumsum(running)),
        "central.key_sections": layout.has_role("summary", "introduction", "goals", "conclusion"),
        "central.statements": np.add(wording["states.this_work"], wording["states.we_propose"]),
        "title.meaning": np.square(subject["title.covered"]),
    }
    vectors = layout.vectors
    return {
        name: _standard(vectors @ weighted_sum(vectors, np.asarray(weights, float)))
        for name, weights in parts.items()
    }


def _standard(values: Floats) -> Floats:
    return (values - float(values.mean())) / (float(values.std()) + 1e-6)
