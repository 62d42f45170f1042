"""Words: finding and counting them, in scripts with and without spaces."""

import re
import unicodedata
from functools import cache

from gusum.cache import cached_by_text

HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0002ffff"
HIRAGANA = "\u3041-\u309f"
KATAKANA = "\u30a1-\u30fa\u30fc-\u30ff"
THAI = "\u0e01-\u0eff\u1780-\u17ff"  # with Lao and Khmer
UNSPACED = HAN + HIRAGANA + KATAKANA + THAI
_COMBINING = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff"
_ASCII_TO_WORDS = {code: chr(code).lower() if chr(code).isalnum() else " " for code in range(128)}
_PUNCTUATION_TO_ASCII = str.maketrans("‘’“”–—…→·•", "''\"\"--.>..", "\xad\u200b\u2060")


def is_unspaced(character: str) -> bool:
    """Whether `character` is of a script that puts no spaces between words."""
    return (
        "\u3001" <= character <= "\u9fff"
        or "\uff01" <= character <= "\uff60"
        or "\u0e01" <= character <= "\u0eff"
    )


def count_words(text: str) -> int:
    """Runs between spaces; in Chinese and Japanese two characters are a word, in Thai four."""
    if text.isascii() or not _has_unspaced(text):
        return len(text.split())
    return sum(max(1, len(_counted_word().findall(run))) for run in text.split())


@cached_by_text(entries=2048, longest=600)
def find_words(text: str) -> list[str]:
    """The words of `text` in lower case. Chinese gives overlapping pairs of characters."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_PUNCTUATION_TO_ASCII)
    if text.isascii():
        return text.translate(_ASCII_TO_WORDS).split()
    text = text.lower().replace("_", " ")
    if not _has_unspaced(text):
        return re.findall(rf"\w[\w{_COMBINING}]*", text)
    words: list[str] = []
    for paired, whole in _script_run().findall(text):
        words += [paired[i : i + 2] for i in range(max(1, len(paired) - 1))] if paired else [whole]
    return words


def _has_unspaced(text: str) -> bool:
    highest = max(text)
    return highest >= "\u0e01" and (highest >= "\u3041" or any(map(is_unspaced, text)))


@cache
def _counted_word() -> re.Pattern[str]:
    return re.compile(rf"[{THAI}]{{1,4}}|[{UNSPACED}]{{1,2}}|[^\W{UNSPACED}]+")


@cache
def _script_run() -> re.Pattern[str]:
    return re.compile(rf"([{HAN}]+|[{THAI}]+)|([{HIRAGANA}]+|[{KATAKANA}]+|[^\W{UNSPACED}]+)")
