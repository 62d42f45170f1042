"""The static table: each of the model's tokens encoded alone, made once and memory-mapped."""

import mmap
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from gusum.arrays import Ints
from gusum.model.files import Location, alone_in, cache_folders, writable_folder
from gusum.model.tokenizer import END_TOKEN, START_TOKEN, VOCABULARY_SIZE
from gusum.storage import write_whole

if TYPE_CHECKING:
    from gusum.model.transformer import Transformer

DIMENSIONS = 384
_NAME = "static-1.table"  # int8 rows, then a checksum of them
_CHECKSUM_BYTES = 8
_BATCH = 128
_CLIPPED_AT = 0.3


@cache
def load_table(location: Location) -> Ints:
    if (table := stored_table()) is not None:
        return table
    from gusum.model.transformer import Transformer

    transformer, folder = Transformer(location), writable_folder()
    with alone_in(folder):
        if (table := stored_table()) is None:
            table = _encode_vocabulary(transformer)
            write_whole(folder / _NAME, table.tobytes() + _checksum(table))
    return table


def stored_table() -> "Ints | None":
    for folder in cache_folders():
        with suppress(OSError, ValueError), (folder / _NAME).open("rb") as file:
            mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            table = np.frombuffer(mapped, np.int8, VOCABULARY_SIZE * DIMENSIONS)
            if _checksum(table) == mapped[table.size :]:
                return table.reshape(VOCABULARY_SIZE, DIMENSIONS)
    return None


def _checksum(table: Ints) -> bytes:
    # A plain sum reads the 12 MB in a millisecond; the 1 tells a file of zeros from a table.
    total = int(table.reshape(-1).view(np.uint64).sum()) + 1
    return (total % 2**64).to_bytes(_CHECKSUM_BYTES, "little")


def _encode_vocabulary(transformer: "Transformer") -> Ints:
    from gusum.parallel import map_on_cores

    inputs = np.tile([START_TOKEN, 0, END_TOKEN], (VOCABULARY_SIZE, 1))
    inputs[:, 1] = np.arange(VOCABULARY_SIZE)
    batches = [inputs[at : at + _BATCH] for at in range(0, VOCABULARY_SIZE, _BATCH)]
    rows = np.concatenate(map_on_cores("Preparing the model (once)", transformer.encode, batches))
    rows -= rows.mean(axis=0)
    rows *= 127 / _CLIPPED_AT
    return rows.round(out=rows).clip(-127, 127, out=rows).astype(np.int8)
