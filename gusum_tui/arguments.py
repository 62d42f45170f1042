"""The command line. Its summarizing options come from the engine's one list of settings."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, NoReturn

import gusum

STANDARD_INPUT = "-"
_EXAMPLES = """\
examples:
  gusum-tui docs/                            browse a folder
  cat notes.md | gusum-tui --stdout          print the key sentences
  gusum-tui --stdout -n 1 docs/              one line on each document
  gusum-tui --stdout --query "cost" a.pdf    what it says about cost
  gusum-tui --stdout --wesm --to json a.md   with spans, scores and quality

settings: gusum.toml, or [tool.gusum] in pyproject.toml, with these same names
exit status: 0 done, 1 an input failed, 2 wrong usage"""


class Request(NamedTuple):
    action: Literal["browse", "summarize", "list", "download"]
    paths: list[str]
    options: gusum.Options
    warnings: tuple[str, ...] = ()
    to: str = "text"
    all: bool = False
    combine: bool = False
    summary_file: str | None = None


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise gusum.OptionError(f"{message}; see --help")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="gusum-tui",
        usage="gusum-tui [options] [PATH...]\n       gusum-tui --stdout [options] [PATH... | -]",
        description="See what a document says before you read it.",
        epilog=_EXAMPLES,
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, 2, 26, 100),
        allow_abbrev=False,
    )
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="files or folders; - is standard input"
    )
    parser.add_argument("--version", action="version", version=f"gusum-tui {gusum.__version__}")
    groups = {
        name: parser.add_argument_group(name)
        for name in ("output", *dict.fromkeys(setting.group for setting in gusum.SETTINGS))
    }
    for setting in gusum.SETTINGS:
        groups[setting.group].add_argument(
            *["-n"] * (setting.name == "sentences"), f"--{setting.name}", **_declaration(setting)
        )
    output = groups["output"].add_argument
    output(
        "--stdout", action="store_true", help="print summaries in place of opening the interface"
    )
    output("--to", type=str.lower, choices=["text", "markdown", "json"], help="default: text")
    output("--all", action="store_true", help="with --to json: every sentence, chosen or not")
    output("--combine", action="store_true", help="one summary of all the inputs together")
    groups["method"].add_argument("--list-methods", action="store_true", help="list them, and exit")
    groups["quality"].add_argument(
        "--summary-file", metavar="FILE", help="score this summary in place of GUSUM's own"
    )
    groups["model"].add_argument(
        "--download-model", action="store_true", help="fetch and prepare the model now, and exit"
    )
    return parser


def _declaration(setting: gusum.Setting) -> dict[str, Any]:
    common = {"dest": setting.attribute, "default": argparse.SUPPRESS, "help": setting.help}
    if setting.kind is bool:
        return common | {"action": argparse.BooleanOptionalAction}
    if setting.kind is list:
        return common | {"action": "extend", "metavar": setting.metavar, "type": _names}
    if setting.default is not None:
        common["help"] = f"{setting.help} (default: {setting.default})"
    return common | {"type": setting.kind, "metavar": "|".join(setting.choices) or setting.metavar}


def _names(text: str) -> list[str]:
    return text.split(",")


def parse_arguments(argv: Sequence[str] | None) -> Request:
    parser = build_parser()
    given, rest = parser.parse_known_args(argv)
    for word in rest:  # paths that follow an option, and misspelt options
        if word.startswith("-") and word != STANDARD_INPUT and not os.path.exists(word):
            flags = [flag for flag in parser._option_string_actions if flag.startswith("--")]
            raise gusum.unknown_name("option", word.partition("=")[0], flags)
    paths = given.paths + rest
    if given.list_methods:
        return Request("list", [], gusum.Options())
    settings = gusum.load_settings()
    chosen = {each.attribute for each in gusum.SETTINGS} & set(vars(given))
    options = settings.options.updated({name: getattr(given, name) for name in chosen})
    gusum.check_names(options)
    if given.download_model:
        return Request("download", [], options, settings.warnings)
    if given.all and given.to != "json":
        parser.error("--all goes with --to json")
    if given.combine and (
        options.sections or options.wesm or options.measure or given.summary_file
    ):
        parser.error(
            "--combine cannot go with --sections or with a measure, which need one document"
        )
    prints = given.stdout or given.to or given.summary_file or not sys.stdout.isatty()
    is_piped = sys.stdin is not None and not sys.stdin.isatty()
    paths = paths or [STANDARD_INPUT if given.stdout or is_piped else "."]
    if given.summary_file == STANDARD_INPUT and STANDARD_INPUT in paths:
        parser.error("only one of the summary and the document can be standard input")
    return Request(
        "summarize" if prints else "browse",
        paths,
        options,
        settings.warnings,
        given.to or "text",
        given.all,
        given.combine,
        given.summary_file,
    )
