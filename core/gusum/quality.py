"""Measuring a summary, beside the document's opening sentences at the same length."""

import math
from collections.abc import Sequence

from gusum import plugins
from gusum.context import Context
from gusum.errors import LimitError, ModelError
from gusum.length import Budget
from gusum.rankers.lead import opening
from gusum.summary import ParagraphTerm, Quality, Summary
from gusum.text.words import count_words


def assess(summary: Summary | str, context: Context, names: Sequence[str]) -> Quality:
    text, sentences = str(summary), context.document.sentences
    same_length = Budget("words", count_words(text))
    if isinstance(summary, Summary) and summary.budget:
        same_length = summary.budget
    chosen = opening(sentences, range(len(sentences)), same_length) or [0][: len(sentences)]
    lead_text = "\n".join(sentences[index].text for index in chosen)
    measures: dict[str, float | None] = {}
    lead: dict[str, float | None] = {}
    paragraphs: list[ParagraphTerm] = []
    notes = []
    for name in dict.fromkeys(plugins.registered_name("measures", name) for name in names):
        measure = plugins.load("measures", name)
        measures[name] = lead[name] = None
        try:
            if name == "wesm":
                from gusum.measures.wesm import mean_score, paragraph_terms

                paragraphs = paragraph_terms(text, context)
                measures[name] = mean_score(paragraphs)
            else:
                measures[name] = _finite(measure(text, context))
            if measures[name] is None:
                notes.append(f"no {name}: the summary or the document has no usable word")
            else:
                same = lead_text == text
                lead[name] = measures[name] if same else _finite(measure(lead_text, context))
        except (ModelError, LimitError) as reason:
            notes.append(f"no {name}: {reason}")
    return Quality(measures, lead, paragraphs, tuple(notes))


def _finite(value: float | None) -> float | None:
    return float(value) if value is not None and math.isfinite(value) else None
