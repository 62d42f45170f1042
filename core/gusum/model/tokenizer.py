"""The default model's WordPiece tokenizer."""

from functools import cache
from typing import Any

from tokenizers import Tokenizer

from gusum.model.files import TOKENIZER, Location, model_bytes

VOCABULARY_SIZE = 30_522
START_TOKEN, END_TOKEN = 101, 102
_LONGEST_INPUT = 256  # what sentence-transformers uses for this model


@cache
def load_tokenizer(location: Location) -> Any:
    tokenizer = Tokenizer.from_buffer(model_bytes(TOKENIZER, location))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_LONGEST_INPUT)
    return tokenizer
