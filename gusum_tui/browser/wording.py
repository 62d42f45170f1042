"""Counts and times as the interface words them."""

import gusum
from gusum_tui.export import place


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def reading_time(minutes: int) -> str:
    return f"{minutes} min" if minutes < 100 else f"{round(minutes / 60)} h"


def facts_about(document: gusum.Document) -> str:
    facts = [counted(document.words, "word"), reading_time(document.reading_minutes)]
    return " · ".join([*facts, document.format, document.language]) if document.words else ""


def whereabouts(sentence: gusum.ScoredSentence | gusum.Sentence) -> str:
    return place(sentence) or f"line {sentence.line}"
