"""`gusum-tui --stdout`: the Unix filter."""

import os
import sys
from collections.abc import Iterator

import gusum
from gusum_tui.arguments import STANDARD_INPUT, Request
from gusum_tui.batch import report_on_all
from gusum_tui.messages import ProgressBar, is_decorated, showing_progress, tell
from gusum_tui.report import Job, Report, failure, present, read_input


def print_summaries(request: Request) -> int:
    paths = list(_expanded(request.paths))
    if not paths:
        return 0
    if STANDARD_INPUT in paths and sys.stdin is not None and sys.stdin.isatty():
        tell("reading standard input; end it with Ctrl-D")
    width = (os.get_terminal_size().columns or 80) if is_decorated(sys.stdout) else None
    job = Job(request, width, _given_summary(request))
    printer = _Printer(
        job, with_names=not request.combine and (len(paths) > 1 or paths != request.paths)
    )
    with showing_progress() as bar:
        reports = _combined(paths, job) if request.combine else report_on_all(paths, job)
        for done, report in enumerate(reports, 1):
            printer.show(report, bar)
            if len(paths) > 1 and not sys.stdout.isatty():
                bar(gusum.Progress("Summarizing", done, len(paths)))
    return int(printer.any_failed)


def _expanded(paths: list[str]) -> Iterator[str]:
    for path in paths:
        if path == STANDARD_INPUT or not os.path.isdir(path):
            yield path
        elif documents := list(gusum.find_documents(path)):
            yield from documents
        else:
            tell(f"{path}: no documents in this folder")


def _given_summary(request: Request) -> str | None:
    if request.summary_file is None:
        return None
    try:
        document = read_input(request.summary_file, gusum.Options())
    except gusum.GusumError as error:
        raise gusum.InputError(f"{request.summary_file}: {error}") from None
    return "\n".join(sentence.text for sentence in document.sentences)


def _combined(paths: list[str], job: Job) -> Iterator[Report]:
    documents = {}
    for path in gusum.track("Reading", paths, len(paths), every=1):
        try:
            documents[path] = read_input(path, job.request.options)
        except Exception as error:
            yield failure(path, error)
    if documents:
        yield present("", gusum.combine(documents, job.request.options), job)


class _Printer:
    def __init__(self, job: Job, *, with_names: bool) -> None:
        self.any_failed = False
        self._job, self._with_names = job, with_names
        self._gap = ""
        self._told_of_embedder = False

    def show(self, report: Report, bar: ProgressBar) -> None:
        self.any_failed |= report.failed
        name = "standard input" if report.path == STANDARD_INPUT else gusum.one_line(report.path)
        if sys.stdout.isatty() or report.notes or report.scores:
            bar.clear()
        if report.output:
            print(self._heading(name) + report.output, flush=True)
        for line in report.scores:
            print(f"{name}: {line}" if self._with_names else line, file=sys.stderr)
        for note in report.notes:
            if not note.startswith("using the embedder"):
                tell(f"{name}: {note}" if name else note)
            elif not self._told_of_embedder:  # about the machine, so once is enough
                self._told_of_embedder = True
                tell(note)

    def _heading(self, name: str) -> str:
        to = self._job.request.to
        if not self._with_names or to == "json":
            return ""
        gap, self._gap = self._gap, "\n"
        if to == "markdown":
            return f"{gap}## {gusum.escape_markdown(name)}\n\n"
        if self._job.terminal_width:
            return f"{gap}\x1b[1;36m==> {name} <==\x1b[0m\n"
        return f"{gap}==> {name} <==\n"
