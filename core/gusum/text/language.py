"""Which language a text is in, and that language's stop words and stems."""

import re
from collections.abc import Sequence
from functools import cache

import pycld2
import Stemmer

from gusum.errors import OptionError
from gusum.text.english import STOP_WORDS

UNDETERMINED = "und"
_SAMPLES, _SAMPLE_LENGTH = 24, 400
_CURRENT_CODES = {"iw": "he", "jw": "jv", "nb": "no", "nn": "no"}


def detect_language(paragraphs: Sequence[str]) -> str:
    """The ISO 639-1 code of the main language, from samples all through the text."""
    text = " ".join(paragraphs)
    step = max(_SAMPLE_LENGTH, len(text) // _SAMPLES)
    sample = "".join(text[at : at + _SAMPLE_LENGTH] for at in range(0, len(text), step))
    if not sample.isprintable():  # the detector refuses control characters
        sample = "".join(each if each.isprintable() else " " for each in sample)
    if not sample.isascii():  # names of products and commands can outnumber the text around them
        others = [each for each in sample if each > "\u036f" and each.isalpha()]
        if len(others) + 2 * sum(each > "\u3000" for each in others) > len(sample) / 5:
            sample = " ".join(re.sub("[!-~]+", " ", sample).split())
    reliable, _, guesses = pycld2.detect(sample, isPlainText=True)
    if not reliable:
        if sample.isascii() and _may_be_english(sample):
            return "en"
        _, _, guesses = pycld2.detect(sample, isPlainText=True, bestEffort=True)
    code = guesses[0][1].partition("-")[0]
    return UNDETERMINED if code in ("un", "xx") else _CURRENT_CODES.get(code, code)


def _may_be_english(sample: str) -> bool:
    words = sample.lower().split()
    return len(words) < 4 or sum(word in STOP_WORDS for word in words) >= len(words) / 10


def language_code(name: str) -> str:
    """The code for what a user calls a language: `de`, `de-AT` or `German`."""
    from gusum.errors import unknown_name

    codes = {known.lower(): code.partition("-")[0] for known, code in pycld2.LANGUAGES}
    code = codes.get(name.lower(), name.lower().replace("_", "-").partition("-")[0])
    if code != "xx" and code in (
        *codes.values(),
        *_CURRENT_CODES,
        *_CURRENT_CODES.values(),
        UNDETERMINED,
    ):
        return _CURRENT_CODES.get(code, code)
    if len(name) > 3:
        raise unknown_name("language", name, [each.lower() for each in pycld2.DETECTED_LANGUAGES])
    raise OptionError(f"unknown language {name!r}; give an ISO 639-1 code, such as en or de")


@cache
def stop_words(language: str) -> frozenset[str]:
    if language == "en":
        return STOP_WORDS
    import stopwordsiso

    return frozenset(stopwordsiso.stopwords(language))


def stems(words: Sequence[str], language: str) -> list[str]:
    """Snowball stems; the words themselves in a language that has no stemmer."""
    try:
        stemmer = Stemmer.Stemmer(language, 0)
    except KeyError:
        return list(words)
    stemmed: list[str] = stemmer.stemWords(words)
    return stemmed
