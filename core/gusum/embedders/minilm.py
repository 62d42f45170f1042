"""`minilm`: Sentence-BERT (all-MiniLM-L6-v2) on ONNX Runtime."""

from collections.abc import Callable
from functools import cache

import numpy as np

from gusum.arrays import Floats
from gusum.cache import cached_by_text
from gusum.embedders.choice import OTHER_LANGUAGES
from gusum.model.files import Location, require_english
from gusum.model.tokenizer import load_tokenizer
from gusum.model.transformer import Transformer
from gusum.options import Options
from gusum.parallel import map_on_cores
from gusum.text.texts import Texts


class MiniLMEmbedder:
    def __init__(self, model: str, options: Options) -> None:
        self._location = Location.of(options)

    def embed(self, texts: Texts) -> Floats:
        require_english(texts.language, "the embedder minilm", OTHER_LANGUAGES)
        # One sentence a call is fastest, and makes int8 results independent of any batch.
        return np.array(map_on_cores("Embedding", _encoder(self._location), list(texts)))


@cache
def _encoder(location: Location) -> Callable[[str], Floats]:
    tokenizer, transformer = load_tokenizer(location), Transformer(location)

    @cached_by_text(entries=8192, longest=1200)
    def encode(text: str) -> Floats:
        vector: Floats = transformer.encode(np.array([tokenizer.encode(text).ids]))[0]
        return vector

    return encode
