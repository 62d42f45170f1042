"""What the pickers offer: methods, keywords and topics."""

from collections import defaultdict

import gusum
from gusum_tui.browser.jobs import cause_of
from gusum_tui.browser.screens.picker import Choice
from gusum_tui.browser.wording import counted

_KEYWORDS, _TOPIC_WORDS = 40, 4


def method_choices(current: str) -> list[Choice[str]]:
    return [
        Choice(method.name, method.name, _about(method), "in use" * in_use, in_use)
        for method in gusum.methods()
        for in_use in [method.name.lower() == current.lower()]
    ]


def _about(method: gusum.Method) -> str:
    try:
        return gusum.describe_method(method)
    except gusum.GusumError as error:
        return cause_of(error)


def keyword_choices(analysis: gusum.Analysis) -> list[Choice[str]]:
    return [Choice(word, word) for word in analysis.keywords(count=_KEYWORDS)]


def topic_choices(analysis: gusum.Analysis, chosen: frozenset[int]) -> list[Choice[int]]:
    """Each theme, named by the keywords of its longest stretch, with its best sentence."""
    sentences = analysis.document.sentences
    stretches: defaultdict[int, list[list[int]]] = defaultdict(list)
    topics = analysis.topics_by("themes")
    for index, topic in enumerate(topics):
        if not index or topic != topics[index - 1]:
            stretches[topic].append([])
        stretches[topic][-1].append(index)
    choices = []
    for parts in gusum.track("Naming topics", stretches.values(), len(stretches), every=1):
        own, longest = [index for part in parts for index in part], max(parts, key=len)
        span = sentences[longest[0]].start, sentences[longest[-1]].end
        best = min(own, key=analysis.ranks.__getitem__)
        keys = len(chosen.intersection(own))
        note = f"{counted(keys, 'key sentence') if keys else 'left out'} · "
        name = ", ".join(analysis.keywords(span, _TOPIC_WORDS)) or "other"
        choices.append(
            Choice(best, name, sentences[best].text, f"{note}{len(own) / len(sentences):.0%}")
        )
    return choices
