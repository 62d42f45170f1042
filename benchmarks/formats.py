"""The same prose in each format, through the API and the pipe. Needs pandoc and LibreOffice."""

import subprocess
import tempfile
import textwrap
from collections.abc import Iterator
from pathlib import Path

import gusum
from benchmarks.harness import SIZES, Result, Series, prose, real_text
from benchmarks.scaling import timed

FORMATS = ("txt", "html", "rst", "docx", "pdf", "srt", "vtt")


def run(corpus: Path) -> Iterator[Result | Series]:
    with tempfile.TemporaryDirectory() as folder:
        for extension in FORMATS:
            paths = {words: Path(folder, f"{words}.{extension}") for words in SIZES}
            for words, path in paths.items():
                _save(prose(real_text(corpus, words)), path)
            yield from timed(extension, paths, [])


def _save(text: str, path: Path) -> None:
    if path.suffix == ".txt":
        path.write_text(text, "utf-8")
    elif path.suffix in (".srt", ".vtt"):
        path.write_text(_subtitles(text, path.suffix == ".vtt"), "utf-8")
    elif path.suffix == ".pdf":
        command = ["soffice", "--headless", "--convert-to", "pdf", path.with_suffix(".docx")]
        subprocess.run(command, cwd=path.parent, check=True, capture_output=True)
    else:
        markdown = "\n\n".join(map(gusum.escape_markdown, text.split("\n\n")))
        command = ["pandoc", "--quiet", "--from", "commonmark", "--standalone", "--output", path]
        subprocess.run(command, input=markdown.encode(), check=True)


def _subtitles(text: str, is_vtt: bool) -> str:
    def clock(seconds: int) -> str:
        whole = f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
        return whole + (".000" if is_vtt else ",000")

    lines = [line for paragraph in text.split("\n\n") for line in textwrap.wrap(paragraph, 70)]
    cues = (
        f"{at + 1}\n{clock(3 * at)} --> {clock(3 * at + 3)}\n{line}\n"
        for at, line in enumerate(lines)
    )
    return "WEBVTT\n\n" * is_vtt + "\n".join(cues)
