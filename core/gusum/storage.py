"""The cache folder. It holds nothing from users' documents, and all of it comes back if deleted."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    chosen = os.environ.get("GUSUM_CACHE_DIR")
    return Path(chosen) if chosen else platformdirs.user_cache_path("gusum", appauthor=False)


def write_whole(path: Path, data: bytes) -> None:
    """Write so that no reader ever sees part of `data`, even if this process is killed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.urandom(6).hex()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
