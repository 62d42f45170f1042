"""Which sentences would read badly on their own, and why. ROUGE cannot see any of this."""

import re
from enum import IntFlag

import numpy as np

from gusum.arrays import Ints
from gusum.cache import cached_by_text
from gusum.rankers.plus.layout import Layout
from gusum.rankers.plus.lexicon import WORKS


class Flaw(IntFlag):
    FRAGMENT = 1
    LEAD_IN = 2
    POINTS_BACK = 4
    BOILERPLATE = 8
    QUESTION = 16
    CLUTTER = 32
    ASIDE = 64


_LOWER_CASE = 128
_SHORTEST = 5
_CONNECTIVES = (
    "however|but|and|or|so|also|yet|thus|therefore|hence|then|otherwise|moreover|further|such"
    "|furthermore|additionally|similarly|likewise|conversely|consequently|nevertheless|besides"
    "|nonetheless|meanwhile|still|again|indeed|alternatively|accordingly|specifically"
    "|finally|lastly|next|(?:a )?(?:second|third)(?:ly)?|first(?:ly)?(?! aid| class)"
    "|here(?!,? (?:we|i) (?:propose|present|show|report|describe|introduce|outline|demonstrate))"
    "|instead(?! of)|rather(?! than)|another|some other|yes|no(?=,)|for (?:example|instance)"
    r"|e\.g|i\.e|as (?:a result|such|an example|in|before|explained|mentioned|noted|discussed)"
    "|on the (?:other hand|contrary)"
    "|in (?:addition(?=,)|contrast|particular|other words|fact|turn|reality|the (?:first|second))"
    "|by contrast|at the same time|the (?:latter|former|same|other|rest)|even so|doing so"
    "|the (?:first|second|third|last) (?:is|one|of|argument)|more (?:specifically|precisely)"
    "|(?:each|all|some|both|neither|none)(?= (?:does|do|is|are|has|have|was|were|of them))"
    "|since then|that|those|these|they|their|them|he|she|his|her|its|which|unfortunately"
    "|jedoch|aber|außerdem|daher|deshalb|dabei|dies|diese[rs]?|cependant|mais|donc|ainsi|cela"
    "|ceci|toutefois|sin embargo|pero|además|esto|однако|но|это|поэтому|также"
)
_NOT_BEHIND = "|".join([*sorted(WORKS), "year", "week", "month", "morning"])
_EMPTY_IT = (
    r" (?:is|was|would be|can be|has been|has become) (?:\w+ ){1,3}that\b"
    r"| (?:is|would be|can be|has become) (?:(?!used|designed|intended|meant|similar|able)\w+ )"
    r"{1,4}(?:to|for|if)\b| (?:seems|appears|turns out) that\b"
)
"""What follows an "it" that stands for nothing, as in "it is hard to"."""
_POINTS_BACK = re.compile(
    rf"\W*(?:(?:{_CONNECTIVES})\b(?!-)|但是|因此|然而|此外|しかし|また、|その|これ"
    rf"|it\b(?!{_EMPTY_IT})"
    r"|(?:[\w-]+ ){1,4}?(?:(?:these|those|(?<!no )such)\b(?! (?:as|who|that|with|days))|however,)"
    rf"|(?:[\w-]+,? ){{0,4}}?this\b(?! (?:(?!is )\w+ ){{0,2}}(?:{_NOT_BEHIND})\b))"
)
_ASIDE = re.compile(
    r"\(.*\)\.?$|(?:note|warning|important|tip|caution) ?[:!]"
    r"|(?:note (?:also )?that|notice|suppose|imagine|consider|assume|recall|let|now|we now|we've"
    r"|we'll|please|returns|run|thanks?|hi|hello|dear|regards"
    r"|todo|tbd|sent from|updated|because(?![^,]*,)|this is (?:\S+ )?version"
    r"|(?:you can (?:also )?)?(?:see|refer to|visit|check out|(?:read|learn|find out) (?:more|the)"
    r"|(?:have|take) a look|head (?:over )?to|feel free)|you can (?:also )?(?:check|find|read)"
    r"|for (?:more|further|details)|to (?:learn more|report))\b"
    r"|(?:[\w-]+ ){0,4}(?:doc(?:s|umentation)|reference|examples?|details|information|changelog)"
    r" (?:[\w-]+ ){0,3}(?:is|are|can be) (?:available|found|viewed|hosted|at)\b"
)
_LEAD_IN = re.compile(
    r"\b(?:the (?:following(?! (?:day|week|month|year|morning))|above|below)|as follows"
    r"|aforementioned|(?:below|above)[.,)]"
    r"|(?:shown|listed|described|given|see|discussed|mentioned|outlined|defined|noted|explained)"
    r" (?:below|above|earlier|later)|(?:fig(?:ure|\.)|table|sections?|equation) \(?\d"
    r"|(?:next|previous|this) section)|^below\b"
)
_BOILERPLATE = re.compile(
    r"all rights reserved|copyright (?:and related|\(c\)|\d)|licen[sc]ed under|rfc ?2119"
    r"|(?:click|scroll down|sign up|subscribe) (?:here|for|to)|contributed to this report"
    r"|pull requests are welcome|is free software|general public licen|without any warranty"
    r"|^(?:\S+ ){1,4}(?:available|released|distributed) under .{,40}licen"
)
# Looking for these words first is many times faster than the two searches above.
_HINT_WORDS = """following above below follows aforementioned earlier later fig figure table section
sections equation reserved copyright licensed licenced 2119 rfc2119 click scroll sign subscribe
contributed welcome software public warranty license licence"""
_HINTS = frozenset(_HINT_WORDS.split())
_LABEL = re.compile(r"[^\s:]+(?: [^\s:]+){0,2}: ")
_DEFINITION = re.compile(
    r"\S+(?: \S+){0,3}?(?::| [-–—]) (?:[a-z]|The |An? )"
    r"|\w+ing (?![^.]* (?:is|are|will|would|can)\b)"
)
_TAGLINE = re.compile(r"^(?:An?|The) | (?:is|are|for|that|to|with) ")
_GOAL = re.compile(
    r"(?:Add|Allow|Avoid|Change|Create|Define|Deprecate|Enable|Ensure|Expose|Extend|Implement"
    r"|Improve|Introduce|Make|Move|Provide|Reduce|Remove|Rename|Replace|Require|Support|Use) "
)
_ITSELF = ("This is a ", "This is an ", "This is the ")
_FIELD = re.compile(r"(?:attendees|present|apologies|date|location|from|to|cc|authors?|keywords):")
_CLOSERS = "\"'”’)]」»*_ "
_PLAIN = dict.fromkeys(map(ord, "abcdefghijklmnopqrstuvwxyz ,.'-"))
_SYMBOL = re.compile(r"[^\w\s,.'’\"“”-]|[\d_]")


@cached_by_text(entries=2048, longest=1200)
def _flaws_of(text: str, words: int, has_hint: bool) -> int:
    """The `Flaw`s of a sentence, as bits."""
    lower, last = text.lower(), text.rstrip(_CLOSERS)[-1:]
    flaws = 0
    is_whole = last in ".!?:。！？：।" or (words > 7 and _GOAL.match(text) is not None)
    if text[0].islower() and (first := text.partition(" ")[0]).islower() and first.isalpha():
        flaws |= _LOWER_CASE
    is_unbalanced = text.count("(") != text.count(")") or sum(map(text.count, '"“”')) % 2
    if words < _SHORTEST or not is_whole or is_unbalanced or text[0] in ",;.)":
        flaws |= Flaw.FRAGMENT.value
    if last in ":：" or text.endswith(": .") or (has_hint and _LEAD_IN.search(lower)):
        flaws |= Flaw.LEAD_IN.value
    if _POINTS_BACK.match(lower):
        flaws |= Flaw.POINTS_BACK.value
    if "©" in text or (has_hint and _BOILERPLATE.search(lower)) or _is_field(text, words):
        flaws |= Flaw.BOILERPLATE.value
    if _ASIDE.match(lower):
        flaws |= Flaw.ASIDE.value
    if last in "?？":
        flaws |= Flaw.QUESTION.value
    if "://" in text or len(_SYMBOL.findall(lower.translate(_PLAIN))) > 0.16 * len(text) + 3:
        flaws |= Flaw.CLUTTER.value
    return flaws


def _is_field(text: str, words: int) -> bool:
    return bool(_LABEL.match(text) and (words < 7 or _FIELD.match(text.lower()))) or " | " in text


def find_flaws(layout: Layout) -> Ints:
    """Each sentence's `Flaw`s, in the light of its document."""
    sentences, blocks = layout.document.sentences, layout.blocks
    texts = layout.texts
    hinted = set(texts.owners[texts.is_among(_HINTS)[texts.tokens]].tolist())
    flaws = np.array([_flaws_of(each.text, each.words, each.index in hinted) for each in sentences])
    for index in np.flatnonzero(
        layout.is_item & (layout.paragraph_start == np.arange(layout.size))
    ).tolist():
        flaws[index] |= Flaw.FRAGMENT.value * bool(_DEFINITION.match(sentences[index].text))
    is_task = np.array([block.marker in ("☐", "☑") for block in blocks])[layout.paragraph]
    flaws[layout.has_role("boilerplate") | (is_task & (is_task.mean() < 0.5))] |= Flaw.BOILERPLATE
    for index in np.flatnonzero(flaws == _LOWER_CASE).tolist():  # a name may begin that way
        sentence = sentences[index]
        is_code = any(
            mark.start == sentence.block_span[0] for mark in blocks[sentence.paragraph].marks
        )
        is_subject = sentence.text.partition(" ")[0] in layout.document.title.lower().split()[:2]
        flaws[index] *= not (is_code or is_subject)
    if (flaws & _LOWER_CASE > 0).mean() < 0.5:
        flaws[flaws & _LOWER_CASE > 0] |= Flaw.FRAGMENT
    flaws &= ~_LOWER_CASE
    if (flaws & Flaw.FRAGMENT > 0).mean() > 0.7:  # notes, or speech without punctuation
        flaws[layout.words >= 3] &= ~Flaw.FRAGMENT
    opening = np.flatnonzero(layout.is_opening & ~layout.is_item)[:6].tolist()
    for index in opening[: 2 if layout.document.title else layout.has_headings]:
        if _is_tagline(sentences[index].text, is_first=index == 0):
            flaws[index] &= ~Flaw.FRAGMENT
    before = layout.document.blocks[: layout.document.paragraphs[0].block]
    if all(block.kind != "code" for block in before):  # else there is something to point at
        flaws[0] &= ~Flaw.POINTS_BACK
    for index in opening:
        if layout.paragraph_start[index] == index and sentences[index].text.startswith(_ITSELF):
            flaws[index] &= ~Flaw.POINTS_BACK
    return flaws


def _is_tagline(text: str, *, is_first: bool) -> bool:
    """The line under a title that says what the thing is, often with no full stop."""
    words = text.split()
    if not 4 <= len(words) <= 30 or _LABEL.match(text):
        return False
    is_byline = sum(not word.islower() for word in words[1:]) > len(words) / 3
    return _TAGLINE.search(text) is not None or (is_first and not is_byline)
