"""Fetching the default model. This is the only use of the network, and it sends no user data."""

from collections.abc import Iterator
from pathlib import Path

from gusum.errors import ModelError
from gusum.model import backoff
from gusum.model.files import (
    FETCH_REMEDY,
    FILES,
    REPOSITORY,
    REVISION,
    ModelFile,
    alone_in,
    stored_bytes,
)
from gusum.progress import report
from gusum.storage import write_whole

_CONNECT_SECONDS = 3


def download(folder: Path) -> None:
    """Fetch whichever of the model's files `folder` lacks."""
    failures = backoff.failures()
    with alone_in(folder):
        missing = [file for file in FILES if not stored_bytes(file, folder)]
        if missing and backoff.failures() > failures:
            raise ModelError(f"another process has just failed to fetch the model; {FETCH_REMEDY}")
        done, total = 0, sum(file.size for file in missing)
        task = f"Fetching the model {REPOSITORY} ({max(1, round(total / 1e6))} MB, once)"
        try:
            for file in missing:
                write_whole(folder / file.name, _fetch(file, task, done, total))
                done += file.size
        except ModelError:
            backoff.note_failure()
            raise
        backoff.forget_failures()


def _fetch(file: ModelFile, task: str, done: int, total: int) -> bytes:
    report(task, done, total, announce=True)
    data = bytearray()
    for chunk in _chunks(file.name):
        data += chunk
        if len(data) > file.size:
            break
        report(task, done + len(data), total, announce=True)
    if not file.matches(bytes(data)):
        raise ModelError(f"the fetched {file.name} fails its checksum; {FETCH_REMEDY}")
    return bytes(data)


def _chunks(name: str) -> Iterator[bytes]:
    # hf_hub_download would retry for most of a minute where there is no network.
    from huggingface_hub import constants, get_session, hf_hub_url

    url = hf_hub_url(REPOSITORY, name, revision=REVISION)
    wait = constants.HF_HUB_DOWNLOAD_TIMEOUT
    timeout = (_CONNECT_SECONDS, wait, wait, wait)
    try:
        with get_session().stream("GET", url, timeout=timeout, follow_redirects=True) as response:
            if response.is_error:
                raise ConnectionError(f"HTTP {response.status_code}")
            yield from response.iter_bytes()
    except Exception as error:  # the hub's HTTP client, and so its errors, vary by version
        cause = str(error).partition("\n")[0][:80] or type(error).__name__
        raise ModelError(f"cannot fetch the model ({cause}); {FETCH_REMEDY}") from None
