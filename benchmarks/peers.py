"""The peers, on clean prose. As a program: `python benchmarks/peers.py PEER FILE`.

Each is imported only when used, so that a whole-process timing includes no other.
"""

import re
import sys
from collections.abc import Sequence

Paragraphs = Sequence[Sequence[str]]


class _Tokenizer:
    """What sumy needs in place of NLTK's data."""

    language = "english"

    def to_sentences(self, text: str) -> list[str]:
        return re.split(r"(?<=[.!?])\s+", text)

    def to_words(self, text: str) -> list[str]:
        return re.findall(r"[^\W\d_][\w'-]*", text)


def sumy_order(paragraphs: Paragraphs, algorithm: str) -> list[str]:
    """The sentences, best first, by sumy's LexRank or TextRank."""
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.nlp.stemmers import Stemmer
    from sumy.summarizers.lex_rank import LexRankSummarizer
    from sumy.summarizers.text_rank import TextRankSummarizer
    from sumy.utils import get_stop_words

    summarizer = {"lexrank": LexRankSummarizer, "textrank": TextRankSummarizer}[algorithm](
        Stemmer("english")
    )
    summarizer.stop_words = get_stop_words("english")
    tokenizer, order = _Tokenizer(), []

    def keep_order(rated: list) -> list:  # sumy passes its length a list sorted by rating
        order.extend(str(each.sentence) for each in rated)
        return rated

    model = ObjectDocumentModel(
        [Paragraph([Sentence(text, tokenizer) for text in each]) for each in paragraphs]
    )
    summarizer(model, keep_order)
    return order


def summa_order(paragraphs: Paragraphs) -> list[str]:
    from summa import summarizer

    text = "\n".join(sentence for paragraph in paragraphs for sentence in paragraph)
    scored = summarizer.summarize(text, ratio=1.0, scores=True)
    return [sentence for sentence, _ in sorted(scored, key=lambda each: -each[1])]


def sentence_transformers_order(paragraphs: Paragraphs) -> list[str]:
    """The plain script: encode, a full cosine matrix, rank by its row sums."""
    from sentence_transformers import SentenceTransformer, util

    sentences = [sentence for paragraph in paragraphs for sentence in paragraph]
    model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", local_files_only=True)
    vectors = model.encode(sentences)
    return [sentences[at] for at in util.cos_sim(vectors, vectors).sum(1).argsort(descending=True)]


ORDERS = {
    "sumy-lexrank": lambda paragraphs: sumy_order(paragraphs, "lexrank"),
    "sumy-textrank": lambda paragraphs: sumy_order(paragraphs, "textrank"),
    "summa": summa_order,
    "sentence-transformers": sentence_transformers_order,
}


def split(prose: str) -> Paragraphs:
    return [_Tokenizer().to_sentences(paragraph) for paragraph in prose.split("\n\n")]


if __name__ == "__main__":
    for path in sys.argv[2:]:
        with open(path, encoding="utf-8") as file:
            print(*ORDERS[sys.argv[1]](split(file.read()))[:5], sep="\n")
