"""`sbert:MODEL`: any sentence-transformers model, on a GPU if there is one."""

from functools import lru_cache
from typing import Any

import numpy as np

from gusum.arrays import Floats
from gusum.errors import ModelError, OptionError, missing_extra
from gusum.options import Options
from gusum.progress import report, track
from gusum.text.texts import Texts

_CHUNK = 256
_REMEMBERED = 8192


class SbertEmbedder:
    def __init__(self, model: str, options: Options) -> None:
        if not model:
            raise OptionError("name the model, as in sbert:sentence-transformers/all-mpnet-base-v2")
        self._model, self._remembered = _load(model, options.offline)

    def embed(self, texts: Texts) -> Floats:
        vectors = {text: self._remembered.get(text) for text in texts}
        new = sorted((text for text, vector in vectors.items() if vector is None), key=len)
        starts = range(0, len(new), _CHUNK)
        for start in track("Embedding", starts, len(starts), every=1):
            chunk = new[start : start + _CHUNK]
            rows = self._model.encode(chunk, normalize_embeddings=True, show_progress_bar=False)
            vectors.update(zip(chunk, rows, strict=True))
        if len(self._remembered) + len(new) > _REMEMBERED:
            self._remembered.clear()
        if len(vectors) <= _REMEMBERED:
            self._remembered.update(vectors)
        return np.array([vectors[text] for text in texts])


@lru_cache(1)
def _load(name: str, offline: bool) -> tuple[Any, dict[str, Any]]:
    """The model, and a place for the vectors that it has made."""
    try:
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging
    except ImportError:
        raise missing_extra("the embedder sbert", "sbert") from None
    logging.disable_progress_bar()
    logging.set_verbosity_error()
    # The disk first: a model that is there is never looked for on the network again.
    for local in (True,) if offline else (True, False):
        if not local:
            report(f"Fetching the model {name} (once)", 0, 1, announce=True)
        try:
            safe = {"use_safetensors": True}  # the other format is a pickle
            return SentenceTransformer(name, local_files_only=local, model_kwargs=safe), {}
        except Exception as error:
            cause = str(error).partition("\n")[0][:120]
    raise ModelError(f"cannot load the model {name!r} ({cause}); check its name or folder")
