import subprocess
from pathlib import Path

import gusum

HERE = Path(__file__).parent


def test_eglot(program, document, environment):
    settings = HERE.parents[1] / "editors/emacs/gusum.el"
    done = subprocess.run(
        [program("emacs"), "--batch", "-l", settings, "-l", HERE / "eglot.el"],
        env=environment | {"DOCUMENT": str(document), "LC_ALL": "C.UTF-8"},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    summary = gusum.summarize(document)
    assert "≡ " + gusum.summarize(document, sentences=1).text[:40] in done.stdout
    assert f"point {summary.sentences[0].start + 1}\n" in done.stdout
    assert gusum.format_tldr(summary.text.split("\n"), "markdown") in done.stdout
