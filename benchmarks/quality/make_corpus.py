"""A corpus from documents with an abstract: `python -m benchmarks.quality.make_corpus FILE…`.

Prints a JSON line for each usable document, as Markdown with its abstract cut out.
"""

import argparse
import hashlib
import json
from itertools import islice
from pathlib import Path

import gusum
from benchmarks.quality.corpora import Example
from gusum.blocks import Block

SUMMARY_WORDS = range(25, 251)
TEXT_WORDS = range(500, 20_001)
"""The peers' time and memory grow with the square of the text."""
MOST_COPIED = 0.5


def example_from(path: Path) -> Example | None:
    document = gusum.read(path)
    text, summary, is_abstract = [], [], False
    for block in document.blocks:
        if block.kind == "heading":
            is_abstract = block.text.strip(" :").lower() in ("abstract", "summary") and not summary
        if not is_abstract:
            text.append(as_markdown(block))
        elif block.is_prose:
            summary += block.text.split()
    example = Example(path.name, "\n\n".join(filter(None, text)), " ".join(summary))
    if len(summary) not in SUMMARY_WORDS or document.words - len(summary) not in TEXT_WORDS:
        return None
    rest = " ".join(example.text.split())
    copied = sum(each.words for each in gusum.parse(example.summary).sentences if each.text in rest)
    return example if copied <= MOST_COPIED * len(summary) else None


def as_markdown(block: Block) -> str:
    line = " ".join(block.text.split())
    return {
        "heading": f"{'#' * min(block.level, 6)} {line}",
        "paragraph": line,
        "item": f"- {line}",
        "code": f"~~~~~~\n{block.text}\n~~~~~~",
    }.get(block.kind, "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--most", type=int, default=150)
    arguments = parser.parse_args()
    shuffled = sorted(arguments.files, key=lambda path: hashlib.sha256(path.name.encode()).digest())
    examples = filter(None, map(example_from, shuffled))
    for example in islice(examples, arguments.most):
        print(json.dumps(example._asdict()))


if __name__ == "__main__":
    main()
