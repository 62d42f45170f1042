"""Getting the default model ready ahead of its first use."""

from pathlib import Path

from gusum.errors import ModelError
from gusum.model.files import TOKENIZER, Location, stored_bytes, writable_folder
from gusum.options import Options


def model_is_ready(options: Options | None = None) -> bool:
    """Whether the default embedder can run without a download or other long preparation."""
    from gusum.model.table import stored_table

    folder = Location.of(options or Options()).folder
    return stored_bytes(TOKENIZER, folder) is not None and stored_table() is not None


def download_model(options: Options | None = None) -> Path:
    """Fetch and prepare the default model, into `model_dir` if set. Returns its folder."""
    from gusum.model.download import download
    from gusum.model.table import load_table

    location = Location.of(options or Options())
    folder = Path(location.folder) if location.folder else writable_folder()
    if not location.offline:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ModelError(f"cannot make the folder {folder}: {error.strerror}") from None
        download(folder)
    load_table(location)
    return folder
