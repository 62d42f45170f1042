import shutil
import subprocess
import time
from pathlib import Path

import gusum


def test_helix(program, document, environment, tmp_path):
    helix, tmux = program("hx"), [program("tmux"), "-u", "-f", "/dev/null", "-S", "tmux"]
    shutil.copytree(Path(__file__).parents[2] / "editors/helix", tmp_path / "config/helix")

    def terminal(*arguments):
        return subprocess.check_output([*tmux, *arguments], env=environment, cwd=tmp_path).decode()

    def wait_for(text, pressing=()):
        deadline = time.monotonic() + 90
        while text not in (screen := terminal("capture-pane", "-p")):
            assert time.monotonic() < deadline, screen
            terminal("send-keys", *pressing)
            time.sleep(0.5)

    summary = gusum.summarize(document)
    terminal("new-session", "-d", "-x", "160", "-y", "80", helix, document)
    try:
        # Helix asks for hints only in the pause after a key.
        wait_for("≡ " + gusum.summarize(document, sentences=1).text[:40], pressing=["g", "g"])
        wait_for("★«" + summary.sentences[0].text[:8])
        terminal("send-keys", "Space", "k")
        wait_for("Keywords: " + summary.keywords[0])
        terminal("send-keys", "Escape")
        terminal("send-keys", "Space", "s")
        wait_for("namespace")
        terminal("send-keys", "C-c")
        terminal("send-keys", "Space", "a")
        wait_for("GUSUM: Insert a TL;DR")
        terminal("send-keys", "Down", "Enter")
        wait_for("> **TL;DR** " + summary.text[:20])
    finally:
        terminal("kill-server")
