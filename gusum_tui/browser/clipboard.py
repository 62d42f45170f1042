"""The desktop's clipboard, for the terminals that ignore a program's request to copy."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

_COMMANDS = (
    (sys.platform == "darwin", ["pbcopy"]),
    ("WAYLAND_DISPLAY" in os.environ, ["wl-copy"]),
    ("DISPLAY" in os.environ, ["xclip", "-selection", "clipboard"]),
    ("DISPLAY" in os.environ, ["xsel", "--clipboard", "--input"]),
)


def copy_on_desktop(text: str) -> None:
    usable = (command for applies, command in _COMMANDS if applies and shutil.which(command[0]))
    if command := next(usable, None):
        with suppress(OSError, subprocess.TimeoutExpired):
            quiet = subprocess.DEVNULL
            subprocess.run(command, input=text.encode(), stdout=quiet, stderr=quiet, timeout=2)
