"""The default model's files: where they are, and whether they are whole."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import platformdirs

from gusum.errors import ModelError
from gusum.options import Options
from gusum.progress import report
from gusum.storage import cache_folder

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
FETCH_REMEDY = "run `gusum-tui --download-model` with a network, or name a folder with --model-dir"


class ModelFile(NamedTuple):
    name: str
    size: int
    sha256: str

    def matches(self, data: bytes) -> bool:
        return hashlib.sha256(data).hexdigest() == self.sha256


NETWORK = ModelFile(
    "onnx/model_quantized.onnx",
    22_972_370,
    "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
)
TOKENIZER = ModelFile(
    "tokenizer.json", 711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"
)
FILES = (TOKENIZER, NETWORK)


@dataclass(frozen=True)
class Location:
    """Where the model may come from."""

    folder: str | None
    offline: bool = field(compare=False)  # once loaded, it is the same model either way

    @classmethod
    def of(cls, options: Options) -> "Location":
        folder = options.model_dir and os.path.abspath(os.path.expanduser(options.model_dir))
        return cls(folder or None, options.offline)


def cache_folders() -> Iterator[Path]:
    """The cache's folder for the model, then a private temporary one for when that is read-only."""
    yield cache_folder() / "minilm"
    import warnings

    with warnings.catch_warnings(action="ignore"):
        spare = platformdirs.user_runtime_path("gusum", appauthor=False)
    if not _is_writable(cache_folder() / "minilm"):
        yield spare / "minilm"


def writable_folder() -> Path:
    for folder in cache_folders():
        if _is_writable(folder):
            return folder
    raise ModelError(f"cannot write to {cache_folder()}; set GUSUM_CACHE_DIR to another folder")


def _is_writable(folder: Path) -> bool:
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder.is_dir() and os.access(folder, os.W_OK)


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Let one process at a time fill `folder`. The system frees the lock of a killed process."""
    from filelock import FileLock, Timeout

    try:
        lock = FileLock(folder / ".lock")
        while not lock.is_locked:
            with suppress(Timeout):
                lock.acquire(timeout=0.2)
            if not lock.is_locked:
                report("Waiting for another process to prepare the model", 0, 1)
        try:
            for leftover in folder.rglob("*.part"):
                leftover.unlink()
            yield
        finally:
            lock.release()
    except OSError as error:
        raise ModelError(f"cannot write the model to {folder}: {error.strerror}") from None


def stored_bytes(file: ModelFile, folder: str | Path | None) -> bytes | None:
    """The file from `folder` (by default, the cache), if it is there and whole."""
    for each in [Path(folder)] if folder else cache_folders():
        for path in (each / file.name, each / os.path.basename(file.name)):
            with suppress(OSError):
                if path.stat().st_size == file.size and file.matches(data := path.read_bytes()):
                    return data
    return None


def model_bytes(file: ModelFile, location: Location) -> bytes:
    """The file, fetched first if it must and may be."""
    if data := stored_bytes(file, location.folder):
        return data
    if location.folder:
        raise ModelError(
            f"{location.folder} lacks a whole {file.name} of {REPOSITORY}; "
            "fill it with `gusum-tui --download-model --model-dir DIR`"
        )
    if location.offline:
        raise ModelError(f"the model has not been downloaded; {FETCH_REMEDY}")
    from gusum.model.download import download

    download(writable_folder())
    return model_bytes(file, Location(None, offline=True))


def require_english(language: str, user: str, remedy: str) -> None:
    if language != "en":
        raise ModelError(f"{user} knows only English, and this text is in {language!r}; {remedy}")
