"""Write the table of options in docs/command.md from the code: `python -m scripts.option_table`."""

import argparse
import re
from pathlib import Path

import gusum
from gusum_tui.arguments import build_parser

PAGE = Path(__file__).parent.parent / "docs" / "command.md"


def _row(action: argparse.Action) -> str:
    settings = {each.attribute: each for each in gusum.SETTINGS}
    value = "" if action.nargs == 0 else f" {action.metavar or '|'.join(action.choices or ())}"
    flags = ", ".join(f"`{flag}{value}`" for flag in action.option_strings).replace("|", "\\|")
    setting = settings.get(action.dest)
    in_files = "" if setting is None else "user's only" if setting.user_only else "yes"
    return f"| {flags} | {action.help} | {in_files} |\n"


def with_fresh_table(page: str) -> str:
    actions = [action for group in build_parser()._action_groups for action in group._group_actions]
    table = "| option | meaning | in settings files |\n| --- | --- | --- |\n"
    table += "".join(_row(action) for action in actions if action.option_strings)
    return re.sub(r"\| option \|.*\n(?:\|.*\n)*", lambda _: table, page)


if __name__ == "__main__":
    PAGE.write_text(with_fresh_table(PAGE.read_text("utf-8")), "utf-8")
