"""RAKE keyword scores (Rose et al. 2010), by rake-nltk."""

import re

import numpy as np

from gusum.arrays import Floats
from gusum.context import Context
from gusum.protocols import Ranking
from gusum.rankers.keyword_sums import softplus, sum_keywords
from gusum.text.texts import Texts
from gusum.text.words import find_words

# A hyphen, a slash or a full stop inside a word does not end a phrase.
_PUNCTUATION = re.compile(r"[,;:!?()\[\]{}\"“”«»—–…。，、；：！？（）「」]|\.(?!\w)|\s[^\w\s]+\s")


def direct(context: Context) -> Ranking:
    """The sum of RAKE keyword scores."""
    return sum_keywords(context.texts, keyword_scores(context.texts))


def enhanced(context: Context) -> Ranking:
    """The sum of RAKE keyword scores after softplus."""
    return sum_keywords(context.texts, softplus(keyword_scores(context.texts)))


def keyword_scores(texts: Texts) -> Floats:
    """Each word's degree over its frequency, in the phrases between stop words and punctuation."""
    from rake_nltk import Rake

    stop = {word for word, kept in zip(texts.vocabulary, texts.is_content, strict=True) if not kept}
    # Given no stop words, rake-nltk would look for NLTK's data.
    rake = Rake(stopwords=stop | {""}, word_tokenizer=find_words)
    rake.extract_keywords_from_sentences(
        [part for text in texts for part in _PUNCTUATION.split(text)]
    )
    degrees, frequencies = rake.get_word_degrees(), rake.get_word_frequency_distribution()
    return np.array([degrees[word] / (frequencies[word] or 1) for word in texts.vocabulary], float)
