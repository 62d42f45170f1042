"""Remembers failed downloads, so that a machine without network does not wait on every run."""

import time
from contextlib import suppress
from pathlib import Path

from gusum.errors import ModelError
from gusum.model.files import writable_folder

_FIRST_WAIT, _LONGEST_WAIT = 15, 3600


def _record() -> Path:
    """One byte for each failure in a row; its time is that of the last."""
    return writable_folder() / "failed-downloads"


def failures() -> int:
    with suppress(OSError, ModelError):
        return _record().stat().st_size
    return 0


def note_failure() -> None:
    with suppress(OSError, ModelError), _record().open("ab") as record:
        record.write(b"x")


def forget_failures() -> None:
    with suppress(OSError, ModelError):
        _record().unlink()


def is_too_soon() -> bool:
    """One failure may be a blip, so the wait begins with the second and doubles from there."""
    with suppress(OSError, ModelError):
        record = _record().stat()
        wait: int = min(_FIRST_WAIT * 2 ** min(max(record.st_size - 2, 0), 20), _LONGEST_WAIT)
        return record.st_size > 1 and 0 <= time.time() - record.st_mtime < wait
    return False
