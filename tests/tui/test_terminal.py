"""The installed command in a real terminal."""

import os
import shlex
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from samples import program
from tui.driving import PATIENCE, SHORE, expected

pytestmark = pytest.mark.skipif(not shutil.which("tmux"), reason="tmux is not installed")
COMMAND = shlex.quote(program("gusum-tui"))


class Tmux:
    def __init__(self, socket):
        self._command = ["tmux", "-u", "-f", os.devnull, "-S", socket]

    def __call__(self, *arguments):
        done = subprocess.run([*self._command, *arguments], capture_output=True, check=True)
        return done.stdout.decode()

    def run(self, line):
        self(
            "new-session",
            "-d",
            "-x",
            "100",
            "-y",
            "30",
            "sh",
            "-c",
            f'{line}; echo "status $?"; read x',
        )

    def type(self, *keys):
        self("send-keys", *keys)

    def wait_for(self, text):
        deadline = time.monotonic() + PATIENCE
        while text not in (screen := self("capture-pane", "-p", "-J")):
            assert time.monotonic() < deadline, screen
            time.sleep(0.05)
        return screen


@pytest.fixture
def tmux():
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        terminal = Tmux(os.path.join(folder, "socket"))
        yield terminal
        terminal("kill-server")


def test_piped_text_opens_and_the_keyboard_works(tmux):
    count = len(expected(SHORE))
    tmux.run(f"cat {SHORE} | {COMMAND} 2>/dev/null")
    assert "standard input" in tmux.wait_for(f"Summary · {count} sentences")
    tmux.type("+")
    tmux.wait_for(f"Summary · {count + 1} sentences")
    tmux.type("/archaeologist", "Enter")  # all at once, as fast typing arrives
    tmux.wait_for("“archaeologist” 1/1")
    tmux.wait_for("? help")
    tmux.type("q")
    assert tmux.wait_for("status").split() == ["status", "0"]


def test_a_folder_is_browsed_and_the_editor_gets_the_terminal(tmux):
    Path("editor").write_text('echo "editing $1"; read words; echo "$words" > "$2"\n')
    tmux.run(f"NO_COLOR=1 EDITOR='sh editor' {COMMAND} harbour")
    tmux.wait_for("Library · 7")
    tmux.type("G")
    tmux.wait_for("GUSUM  reports/storm.md")
    tmux.type("e")
    tmux.wait_for("editing +")
    tmux.type("Calm seas returned.", "Enter")
    tmux.wait_for("1 Calm seas returned.")
    tmux.type("C-c")
    tmux.wait_for("status 0")


@pytest.mark.parametrize(
    ("line", "cause"),
    [("{} nope.md", "nope.md: no such file"), ("head -c 999 /dev/zero | {}", "standard input: ")],
)
def test_one_bad_input_gets_one_line(tmux, line, cause):
    tmux.run(line.format(COMMAND))
    message, status = tmux.wait_for("status").strip().splitlines()
    assert message.startswith(f"gusum-tui: {cause}")
    assert status.strip() == "status 1"
