"""Opening a file at a line in the user's editor."""

import os
import re
import shlex
import shutil
import subprocess
from contextlib import nullcontext
from pathlib import PurePath

from textual.app import App

import gusum
from gusum_tui.browser.library import Entry

_GOTO = ("code", "code-insiders", "codium", "cursor")
_COLON = ("hx", "helix", "subl", "sublime_text", "zed", "zeditor")
_OPTION = ("idea", "pycharm", "kate", "mate")


def edit(app: App[None], entry: Entry, document: gusum.Document | None, line: int) -> None:
    if entry.piped:
        raise gusum.InputError("standard input has no file to edit")
    if document is None or document.is_extracted:
        raise gusum.InputError(f"{entry.name} is not a text file that an editor can open")
    command, failure = _command(entry.path, line), ""
    with nullcontext() if app.is_headless else app.suspend():
        try:  # an exception would leave the interface suspended
            if status := subprocess.run(command).returncode:
                failure = f"it ended with status {status}"
        except OSError as error:
            failure = error.strerror or str(error)
    if failure:
        raise gusum.InputError(f"the editor {command[0]} failed: {failure}")


def _command(path: str, line: int) -> list[str]:
    is_windows = os.name == "nt"
    chosen = (os.environ.get("VISUAL") or os.environ.get("EDITOR") or "").strip()
    chosen = chosen or ("notepad" if is_windows else "nano" if shutil.which("nano") else "vi")
    try:
        words = [chosen] if shutil.which(chosen) else shlex.split(chosen, posix=not is_windows)
    except ValueError:
        words = [chosen]
    if (program := shutil.which(words[0].strip('"'))) is None:
        raise gusum.InputError(f"cannot find the editor {words[0]}; set EDITOR to its command")
    path = os.path.abspath(path)  # so that no name reads as an option
    if program.lower().endswith((".bat", ".cmd")) and re.search(r'[&|<>^%!"()]', path):
        raise gusum.InputError("a batch file would run part of this name; set EDITOR to an .exe")
    return [program, *words[1:], *_place(PurePath(program).stem.lower(), path, line)]


def _place(editor: str, path: str, line: int) -> list[str]:
    if editor in _GOTO:
        return ["--goto", f"{path}:{line}"]
    if editor in _COLON:
        return [f"{path}:{line}"]
    if editor in _OPTION:
        return ["--line", str(line), path]
    return [path] if editor == "notepad" else [f"+{line}", path]
