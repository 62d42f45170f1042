"""The entry point of `gusum-tui`."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

USAGE_ERROR = 2
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def program() -> NoReturn:
    """Runs `main`, and exits without freeing each object in turn: a tenth of a short run."""
    status = main()
    atexit._run_exitfuncs()
    sys.stderr.flush()
    os._exit(status)


def main(argv: Sequence[str] | None = None) -> int:
    # The matrices here are small, and the cores go to whole sentences and files instead.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        status = _run(argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
    except OSError as error:  # inputs report their own; this is the output
        print(f"gusum-tui: cannot write the output: {error.strerror or error}", file=sys.stderr)
        return 1
    return status


def _run(argv: Sequence[str] | None) -> int:
    gc.disable()  # imports make many objects and no garbage
    import gusum
    from gusum_tui.arguments import parse_arguments
    from gusum_tui.messages import tell, use_utf8

    gc.freeze()
    gc.set_threshold(50_000)  # a document is many small objects, and few are garbage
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
