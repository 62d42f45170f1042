"""A summary as text, Markdown or JSON, for the pipe and for exports."""

import json
import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import gusum

MEASURE_NAMES = {"wesm": "WESM", "js": "JS", "kl": "KL"}


def as_text(summary: gusum.Summary, *, sections: bool = False) -> str:
    lines = []
    for title, sentences in by_section(summary, sections):
        lines += ["", f"# {title}"] if title else []
        lines += [_source(each, summary) + each.text + _where(each) for each in sentences]
    return "\n".join(lines).lstrip("\n")


def as_markdown(summary: gusum.Summary, *, sections: bool = False) -> str:
    escape = gusum.escape_markdown
    parts = []
    for title, sentences in by_section(summary, sections):
        parts += [f"### {escape(title)}"] if title else []
        lines = (_source(each, summary) + each.text + _where(each) for each in sentences)
        parts.append("\n".join(f"- {escape(line)}" for line in lines))
    return "\n\n".join([*parts, *map(escape, quality_lines(summary.quality))])


def as_json(data: dict[str, Any]) -> str:
    """One line, in which no control character stands unescaped."""
    line = json.dumps(data, ensure_ascii=False, allow_nan=False)
    return line if line.isprintable() else re.sub(r"[^ -~]", _escaped, line)


def _escaped(match: re.Match[str]) -> str:
    return (
        match[0]
        if match[0].isprintable()
        else json.dumps(match[0])[1:-1].replace("\x7f", r"\u007f")
    )


def by_section(
    summary: gusum.Summary, sections: bool
) -> Iterator[tuple[str, list[gusum.ScoredSentence]]]:
    for title, sentences in groupby(
        summary.sentences, lambda each: each.section if sections else ""
    ):
        yield title, list(sentences)


def quality_lines(quality: gusum.Quality) -> list[str]:
    return [
        f"{MEASURE_NAMES.get(name, name)} {value:.4f}"
        + ("" if (lead := quality.lead.get(name)) is None else f" (lead {lead:.4f})")
        for name, value in quality.measures.items()
        if value is not None
    ]


def place(sentence: gusum.ScoredSentence | gusum.Sentence) -> str:
    """The page or the time at which a sentence is, in the formats that have them."""
    if sentence.time is not None:
        minutes, seconds = divmod(int(sentence.time), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return f"p. {sentence.page}" if sentence.page else ""


def _where(sentence: gusum.ScoredSentence) -> str:
    return f" [{where}]" if (where := place(sentence)) else ""


def _source(sentence: gusum.ScoredSentence, summary: gusum.Summary) -> str:
    is_combined = sentence.source is not None and sentence.source != summary.source
    return f"{gusum.one_line(sentence.source or '')}: " if is_combined else ""
