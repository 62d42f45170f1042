"""An example GUSUM plugin, with one of each kind."""

import re
import string

import numpy as np

import gusum


def rank(context: gusum.Context) -> list[float]:
    """The questions that the document asks."""
    return [float(sentence.text.endswith("?")) for sentence in context.document.sentences]


class ChatParser:
    extensions = (".chat",)

    def parse(self, source: str) -> gusum.Extraction:
        messages = re.finditer(r"^<\w+> (.+)", source, re.MULTILINE)
        return gusum.Extraction([gusum.Block("paragraph").add(m[1], m.start(1)) for m in messages])


class LetterEmbedder:
    def __init__(self, model: str, options: gusum.Options) -> None:
        pass

    def embed(self, texts: gusum.Texts) -> np.ndarray:
        rows = np.array([[text.count(each) for each in string.ascii_letters] for text in texts])
        return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1)


def halves(context: gusum.Context) -> list[int]:
    sentences = context.document.sentences
    return [2 * sentence.index // len(sentences) for sentence in sentences]


def brevity(summary: str, context: gusum.Context) -> float:
    return 1 - len(summary.split()) / context.document.words
