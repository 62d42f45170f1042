"""The entry point of `gusum-tui`."""

import gc
import os
import sys
from collections.abc import Sequence

USAGE_ERROR = 2
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    # The matrices here are small, and the cores go to whole sentences and files instead.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        status = _run(argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # for the flush at exit
        return _PIPE_CLOSED
    return status


def _run(argv: Sequence[str] | None) -> int:
    gc.disable()  # imports make many objects and no garbage
    import gusum
    from gusum_tui.arguments import parse_arguments
    from gusum_tui.messages import tell, use_utf8

    gc.freeze()
    gc.enable()
    use_utf8()
    try:
        request = parse_arguments(argv)
        if request.action == "browse":
            from gusum_tui.launch import browse

            return browse(request)
        for warning in request.warnings:
            tell(warning)
        if request.action == "summarize":
            from gusum_tui.stdout import print_summaries

            return print_summaries(request)
        from gusum_tui import errands

        return errands.list_methods() if request.action == "list" else errands.download(request)
    except gusum.GusumError as error:
        tell(str(error))
        return USAGE_ERROR if isinstance(error, gusum.OptionError) else 1
