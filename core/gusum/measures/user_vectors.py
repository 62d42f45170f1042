"""A user's own Word2Vec or GloVe file. Only those formats are read; nothing is unpickled."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors

from gusum.arrays import Floats, unit_rows
from gusum.errors import InputError
from gusum.progress import report

# A Word2Vec text file, a binary one, then GloVe, which has no header line.
_LAYOUTS: tuple[dict[str, bool], ...] = ({}, {"binary": True}, {"no_header": True})


def user_vectors(words: Sequence[str], file: str | os.PathLike[str]) -> Floats:
    path = Path(file).expanduser().absolute()  # gensim would fetch a URL
    if not path.is_file():
        raise InputError(f"{file}: no such file; --vectors takes a local Word2Vec or GloVe file")
    vectors = _load(path, path.stat().st_mtime_ns)
    rows = np.zeros((len(words), vectors.vector_size), np.float32)
    for row, word in zip(rows, words, strict=True):
        for spelling in (word, word.capitalize(), word.upper()):
            if spelling in vectors:
                row[:] = vectors[spelling]
                break
    rows[~np.isfinite(rows).all(axis=1)] = 0
    return unit_rows(rows)


@lru_cache(1)
def _load(path: Path, modified: int) -> KeyedVectors:
    report("Loading word vectors", 0, 1)
    for layout in _LAYOUTS:
        try:
            return KeyedVectors.load_word2vec_format(str(path), encoding="utf-8-sig", **layout)
        except (ValueError, EOFError, OSError, MemoryError, TypeError, IndexError):
            continue
    raise InputError(
        f"{path}: not Word2Vec or GloVe vectors; save a gensim model with save_word2vec_format"
    )
