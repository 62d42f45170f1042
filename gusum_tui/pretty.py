"""A summary as it is printed on a terminal."""

import sys

from rich.console import Console
from rich.table import Table
from rich.text import Text

import gusum
from gusum_tui.export import by_section, place

_READABLE_WIDTH = 100


def as_pretty(summary: gusum.Summary, *, sections: bool, width: int) -> str:
    """Wrapped sentences with their keywords in bold, each beside its line, page or time."""
    console = Console(file=sys.stdout, force_terminal=True, width=min(width, _READABLE_WIDTH))
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    keywords = set(summary.keywords[:3])
    for title, sentences in by_section(summary, sections):
        if title:
            table.add_row("", Text(title, style="bold cyan"))
        for sentence in sentences:
            text = Text(sentence.text)
            text.highlight_regex(r"\w+", lambda word: "bold" if word.lower() in keywords else None)
            if sentence.source and sentence.source != summary.source:
                text.append(f"  {gusum.one_line(sentence.source)}", "dim cyan")
            table.add_row(place(sentence) or str(sentence.line), text)
    with console.capture() as capture:
        console.print(table)
    return "\n".join(line.rstrip() for line in capture.get().splitlines())
