"""Which documents are served, and as what format."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from pathspec import GitIgnoreSpec
from pygls.uris import to_fs_path

import gusum

_LANGUAGES = {
    **dict.fromkeys(("gfm", "mdx", "pandoc", "quarto", "rmd", "markdown.mdx"), "markdown"),
    "restructuredtext": "rst",
    "mhtml": "html",
    "subrip": "srt",
    "webvtt": "vtt",
}
_PLAIN = ("", "text", "plaintext", "plain", "txt")
_COMMITS = ("gitcommit", "git-commit", "scminput", "jjdescription")
_NOT_PROSE = ("*_EDITMSG", "MERGE_MSG", "SQUASH_MSG", "CMakeLists.txt", "requirements*.txt")


def path_of(uri: str) -> Path | None:
    """None for an untitled or other buffer that is no file."""
    path = to_fs_path(uri)
    return Path(path) if path else None


def name_of(uri: str) -> str:
    return unquote(re.split("[/:]", re.split("[?#]", uri)[0])[-1])


def format_of(uri: str, language_id: str) -> str | None:
    name, language = name_of(uri), language_id.lower()
    if language in _COMMITS or any(map(PurePosixPath(name).match, _NOT_PROSE)):
        return None
    if language in _PLAIN:  # as editors call any file they do not know, such as subtitles
        return gusum.format_of(name) or "text"
    format = _LANGUAGES.get(language, language)
    return format if format in gusum.plugin_names("parsers") else gusum.format_of(name)


def is_excluded(path: Path | None, globs: Sequence[str], root: Path | None) -> bool:
    """Globs are read as lines of a .gitignore at the workspace's root."""
    if path is None or not globs:
        return False
    try:
        spec = GitIgnoreSpec.from_lines(globs)
    except ValueError as error:
        raise gusum.OptionError(f"editor settings: exclude: {error}") from None
    inside = root is not None and path.is_relative_to(root)
    return spec.match_file(path.relative_to(root if root and inside else path.anchor))
