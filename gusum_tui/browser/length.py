"""A summary's length, as `+` and `-` change it."""

from collections import Counter
from typing import Any

import gusum
from gusum_tui.browser.wording import counted

DEFAULT_LENGTH = {"sentences": None, "words": None, "percent": None}
_WORDS_A_STEP, _PERCENT_A_STEP = 20, 2


def length_of(options: gusum.Options) -> dict[str, Any]:
    return {name: getattr(options, name) for name in DEFAULT_LENGTH}


def stepped(options: gusum.Options, summary: gusum.Summary | None, step: int) -> dict[str, Any]:
    """The length one step on, in the unit that the user chose; nothing, if there is no such."""
    if options.words:
        words = options.words + step * _WORDS_A_STEP
        return {"words": words} if words > 0 else {}
    if options.percent:
        percent = min(100, options.percent + step * _PERCENT_A_STEP)
        return {"percent": percent} if percent > 0 else {}
    if summary is None or not summary.sentences:
        return {}
    if summary.budget is None:  # one summary for each section
        shown = max(Counter(each.section for each in summary.sentences).values())
        return {"sentences": max(1, (options.sentences or shown) + step)}
    is_exhausted = len(summary.sentences) < summary.budget.amount
    count = len(summary.sentences) if is_exhausted else options.sentences or summary.budget.amount
    return {"sentences": max(1, count + step)}


def describe_length(options: gusum.Options, summary: gusum.Summary) -> str:
    count = counted(len(summary.sentences), "sentence")
    if options.words or options.percent:
        count += f" in {options.words} words" if options.words else f" in {options.percent:g}%"
    return count + " by section" * options.sections
