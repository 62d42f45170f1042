"""The summary of the document, or the section, that a link points to."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

import gusum
from gusum_lsp.work.overview import Overview, overview
from gusum_lsp.work.snapshot import Reading, Snapshot, read


def locate(target: str, folder: Path | None, root: Path | None) -> Path | None:
    """The local document that `target` names. Wiki links leave the extension out."""
    name = unquote(re.split("[#?]", target)[0]).replace("\\", "/")
    base = root if name.startswith("/") else folder
    if base is None or ":" in name:  # on Windows, a drive
        return None
    path = os.path.normpath(base / name.lstrip("/"))
    choices = (path, f"{path}.md", os.path.join(path, "README.md"))
    return next((Path(p) for p in choices if os.path.isfile(p) and gusum.format_of(p)), None)


def summarize_linked(
    source: Path | Snapshot, options: gusum.Options, fragment: str
) -> Overview | None:
    if isinstance(source, Snapshot):
        reading = read(source)
    else:
        reading = Reading(gusum.read(source, language=options.language), options, "utf-32")
    if reading.opts_out or not reading.document.sentences:
        return None
    for section in reading.document.sections if fragment else ():
        if _letters(section.title) == _letters(unquote(fragment)):
            return overview(reading, (section.start, section.end), section.title)
    name = source.name
    return overview(reading, title=reading.document.title or gusum.one_line(name))


def _letters(text: str) -> str:
    """What every renderer's anchor for a heading has in common with its title."""
    return re.sub(r"[\W_]", "", text).casefold()
