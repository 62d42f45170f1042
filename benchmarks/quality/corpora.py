"""Corpora, and their division into a half to fit on and a half to report on."""

import json
from pathlib import Path
from typing import Literal, NamedTuple

Half = Literal["fit", "test", "all"]
_WORDS = {"acl_papers": 100, "news": 50}


class Example(NamedTuple):
    id: str
    text: str
    summary: str


def read_corpora(folder: Path, half: Half) -> dict[str, list[Example]]:
    corpora = {}
    for path in sorted(folder.glob("*.jsonl")):
        rows = [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
        middle = len(rows) // 2
        rows = {"fit": rows[:middle], "test": rows[middle:], "all": rows}[half]
        corpora[path.stem] = [Example(row["id"], row["text"], row["summary"]) for row in rows]
    if not corpora:
        raise SystemExit(f"{folder} has no .jsonl files")
    return corpora


def words_for(corpus: str) -> int:
    """The length of summary that a corpus is scored at."""
    return _WORDS.get(corpus, 75)
