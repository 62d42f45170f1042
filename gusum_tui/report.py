"""One input's way from a path to what is printed for it. Runs in worker processes too."""

import sys
from typing import NamedTuple

import gusum
from gusum_tui.arguments import STANDARD_INPUT, Request
from gusum_tui.export import as_json, as_markdown, as_text, quality_lines


class Job(NamedTuple):
    request: Request
    terminal_width: int | None
    """Set if the output is to be decorated."""
    given_summary: str | None


class Report(NamedTuple):
    path: str
    output: str = ""
    scores: tuple[str, ...] = ()
    """Lines for standard error that are results, not complaints."""
    notes: tuple[str, ...] = ()
    failed: bool = False


def read_input(path: str, options: gusum.Options) -> gusum.Document:
    if path != STANDARD_INPUT:
        return gusum.read(path, from_=options.from_, language=options.language)
    if sys.stdin is None:
        raise gusum.InputError("it is closed; name a file")
    return gusum.read(sys.stdin.buffer, from_=options.from_, language=options.language)


def report_on(path: str, job: Job) -> Report:
    try:
        analysis_options = job.request.options
        if job.given_summary is not None:
            analysis_options = analysis_options.updated({"method": "lead", "query": None})
        analysis = gusum.analyze(read_input(path, analysis_options), analysis_options)
        if job.given_summary is not None:
            return _score_given(path, analysis, job.given_summary, job.request)
        return present(path, analysis.measured(analysis.summary()), job)
    except Exception as error:
        return failure(path, error)


def failure(path: str, error: Exception) -> Report:
    """Whatever went wrong with one input, in a plugin too, the others go on."""
    if isinstance(error, BrokenPipeError | gusum.OptionError):
        raise error
    known = isinstance(error, gusum.GusumError)
    return Report(path, notes=(str(error) if known else f"failed with {error!r}",), failed=True)


def present(path: str, summary: gusum.Summary, job: Job) -> Report:
    request, sections = job.request, job.request.options.sections
    if not summary.sentences:
        return Report(path, notes=summary.notes)
    scores: list[str] = []
    if request.to == "json":
        output = as_json(summary.to_dict(all=request.all) | {"source": path or None})
    elif request.to == "markdown":
        output = as_markdown(summary, sections=sections)
    else:
        scores = quality_lines(summary.quality)
        if job.terminal_width:
            from gusum_tui.pretty import as_pretty

            output = as_pretty(summary, sections=sections, width=job.terminal_width)
        else:
            output = as_text(summary, sections=sections)
    return Report(path, output, tuple(scores), summary.notes)


def _score_given(path: str, analysis: gusum.Analysis, summary: str, request: Request) -> Report:
    options = request.options
    quality = analysis.measure(summary, *["wesm"] * options.wesm, *options.measure)
    if request.to == "json":
        about = {"source": path, "summary_file": request.summary_file}
        output = as_json(about | {"language": analysis.document.language} | quality.to_dict())
    else:
        output = "\n".join(quality_lines(quality))
    return Report(path, output, notes=quality.notes)
