"""Opens the terminal interface."""

import gc
import os
import sys
from contextlib import suppress

import gusum
from gusum_tui.arguments import STANDARD_INPUT, Request
from gusum_tui.messages import showing_progress, tell
from gusum_tui.report import read_input

_SWITCH_SECONDS = 0.001
_GC_THRESHOLD = 50_000


def browse(request: Request) -> int:
    if len(request.paths) == 1 and request.paths != [STANDARD_INPUT]:
        _check_exists(request.paths[0])
    piped = _read_piped(request) if STANDARD_INPUT in request.paths else None
    _take_keyboard()
    os.environ.setdefault("TEXTUAL_FPS", "120")  # a change waits half as long for its frame
    gc.disable()  # imports make many objects and no garbage
    from gusum_tui.browser.app import Browser
    from gusum_tui.browser.preferences import preferred_theme, remember_theme

    gc.freeze()
    # A worker that holds the interpreter, or sets off a collection, would keep a key waiting.
    gc.set_threshold(_GC_THRESHOLD)
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.enable()
    app = Browser(request, piped, preferred_theme())
    theme = app.theme
    try:
        app.run()
    finally:
        app.stop_work()
    if app.theme != theme:
        remember_theme(app.theme)
    return app.return_code or 0


def _check_exists(path: str) -> None:
    """A mistyped name is best told at the prompt, where it can be put right."""
    try:
        os.path.exists(path) or gusum.read(path)
    except gusum.GusumError as error:
        raise gusum.InputError(f"{path}: {error}") from None


def _read_piped(request: Request) -> gusum.Document | gusum.GusumError:
    if sys.stdin is not None and sys.stdin.isatty():
        tell("reading standard input; end it with Ctrl-D")
    try:
        with showing_progress():
            return read_input(STANDARD_INPUT, request.options)
    except gusum.GusumError as error:
        if len(request.paths) == 1:
            raise gusum.InputError(f"standard input: {error}") from None
        return error


def _take_keyboard() -> None:
    """Put the terminal where Textual, and the user's editor, expect it after a pipe or `2>`."""
    try:
        if not os.isatty(0):
            os.dup2(os.open("CONIN$" if os.name == "nt" else _terminal(), os.O_RDWR), 0)
        if not os.isatty(2):
            os.dup2(1, 2)
    except OSError:
        raise gusum.InputError("there is no terminal to read keys from; add --stdout") from None
    if sys.__stdin__ is None:
        sys.stdin = sys.__stdin__ = open(0, closefd=False)  # type: ignore[misc]  # noqa: SIM115


def _terminal() -> str:
    with suppress(OSError):  # macOS cannot poll /dev/tty, but can poll the device by its own name
        return os.ttyname(1)
    return "/dev/tty"
