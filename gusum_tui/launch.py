"""Opens the terminal interface."""

import gusum
from gusum_tui.arguments import Request


def browse(request: Request) -> int:
    raise gusum.OptionError("add --stdout to print summaries")
