"""Finding the documents in a folder."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from gusum.reading import format_of

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_Rules = list[tuple[str, "GitIgnoreSpec"]]


def find_documents(folder: str | os.PathLike[str]) -> Iterator[str]:
    """The paths of the documents under `folder`, in a stable order.

    Hidden entries, linked folders and what .gitignore files exclude are passed over. A folder
    that cannot be listed is yielded, so that reading it reports the cause.
    """
    root = Path(os.path.abspath(folder))
    chain = [root, *root.parents]
    top = next((i for i, each in enumerate(chain) if os.path.exists(each / ".git")), 0)
    rules = [rule for parent in reversed(chain[1 : top + 1]) for rule in _rules_in(str(parent))]
    if _is_ignored(f"{root}/", rules):
        rules = []  # asked for by name
    pending = [(os.fspath(folder), str(root), True, rules)]
    while pending:
        shown, absolute, is_folder, rules = pending.pop()
        if not is_folder:
            yield shown
            continue
        try:
            with os.scandir(shown) as listing:
                entries = sorted(listing, key=lambda entry: entry.name, reverse=True)
        except OSError:
            yield shown
            continue
        rules = rules + _rules_in(absolute)
        for entry in entries:
            inner, is_folder = os.path.join(absolute, entry.name), _is_folder(entry)
            wanted = entry.name != "node_modules" if is_folder else _is_document(entry)
            if wanted and entry.name[0] != "." and not _is_ignored(inner + "/" * is_folder, rules):
                pending.append((entry.path.removeprefix("." + os.sep), inner, is_folder, rules))


def _is_folder(entry: os.DirEntry[str]) -> bool:
    return entry.is_dir(follow_symlinks=False)


def _is_document(entry: os.DirEntry[str]) -> bool:
    if entry.name != "README" and format_of(entry.name) is None:
        return False
    # A pipe or a device would block; a broken link is worth its error message.
    return os.path.isfile(entry) or not os.path.exists(entry)


def _rules_in(folder: str) -> _Rules:
    path = Path(folder, ".gitignore")
    if not os.path.isfile(path):
        return []
    from pathspec import GitIgnoreSpec

    try:
        lines = path.read_text("utf-8-sig", "replace").splitlines()
        return [(os.path.join(folder, ""), GitIgnoreSpec.from_lines(lines))]
    except (OSError, ValueError):
        return []


def _is_ignored(path: str, rules: _Rules) -> bool:
    for folder, spec in reversed(rules):
        if (verdict := spec.check_file(path.removeprefix(folder)).include) is not None:
            return verdict
    return False
