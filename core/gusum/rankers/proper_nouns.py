"""Counting proper nouns: by a rule on capitals, or with NLTK's tagger."""

import re
from collections.abc import Sequence

import numpy as np

from gusum.arrays import Ints
from gusum.errors import ModelError
from gusum.model.files import require_english
from gusum.text.language import stop_words

_WORD = re.compile(r"[^\W_]+(?:[-.&][^\W_]+)*")
_GERMAN_DETERMINER = re.compile(
    r"d(?:e[mnrs]|ie|as)|(?:k?ein|[mds]ein|ihr|unser|dies|jed|all|viel|welch|manch)(?:e[mnrs]?)?"
    r"|[iazv]o?u?m|zur|beim|ins|\d+"
)
_GERMAN_NOUN_ENDING = re.compile(
    r"(?:ung|heit|keit|schaft|ion|tät|nis|tum|ment|ik|ismus|en|er|e|ern|ie)$"
)


def count_proper_nouns(sentences: Sequence[str], language: str, tagger: str) -> Ints:
    tokens = [_WORD.findall(sentence) for sentence in sentences]
    if tagger == "nltk":
        return np.array(_tagged(tokens, language))
    names = _names(tokens, language)
    return np.array([sum(word in names for word in words) for words in tokens])


def _names(sentences: list[list[str]], language: str) -> set[str]:
    """Words with a capital where no sentence begins, or with a capital after their first letter."""
    stop = stop_words(language)
    names = {
        word
        for words in sentences
        for place, word in enumerate(words)
        if (word if place else word[1:]) != (word if place else word[1:]).lower()
        and (word.lower() not in stop or (len(word) > 1 and word.isupper()))
    }
    return names - _german_common_nouns(sentences) if language == "de" else names


def _german_common_nouns(sentences: list[list[str]]) -> set[str]:
    """German gives every noun a capital. A common one has an article, or a typical ending."""
    common = set()
    for words in sentences:
        for place, word in enumerate(words):
            if word.istitle():
                before = words[max(0, place - 2) : place]
                if before and before[-1].islower() and len(before) == 2:
                    governed = any(_GERMAN_DETERMINER.fullmatch(each.lower()) for each in before)
                else:
                    governed = bool(before and _GERMAN_DETERMINER.fullmatch(before[-1].lower()))
                in_full_name = place > 1 and before[-1].istitle()
                if governed or (_GERMAN_NOUN_ENDING.search(word) and not in_full_name):
                    common.add(word)
    return common


def _tagged(sentences: list[list[str]], language: str) -> list[int]:
    require_english(language, "NLTK's tagger", "use --tagger capitals")
    from nltk.tag import PerceptronTagger

    try:
        tagger = PerceptronTagger()
    except LookupError:
        raise ModelError(
            "NLTK's tagger has no data; run `python -m nltk.downloader "
            "averaged_perceptron_tagger_eng`, or use --tagger capitals"
        ) from None
    return [sum(tag.startswith("NNP") for _, tag in tagger.tag(words)) for words in sentences]
