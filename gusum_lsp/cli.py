"""The entry point of `gusum-lsp`."""

import argparse
import ctypes
import gc
import logging
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

_M_ARENA_MAX = -8


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The working folder is someone else's project: a worker process must not import from it.
    os.environ["PYTHONSAFEPATH"] = "1"
    _share_one_heap()
    gc.disable()  # imports make many objects and no garbage
    import gusum

    parser = argparse.ArgumentParser(
        prog="gusum-lsp", description="GUSUM's language server. An editor starts it."
    )
    parser.add_argument("--stdio", action="store_true", help="use standard input and output")
    parser.add_argument("--verbose", action="store_true", help="log messages and tracebacks")
    parser.add_argument("--version", action="version", version=f"%(prog)s {gusum.__version__}")
    parser.add_argument("--clientProcessId", help=argparse.SUPPRESS)  # some editors add it
    arguments = parser.parse_args(argv)
    logging.basicConfig(level=logging.DEBUG if arguments.verbose else logging.CRITICAL)
    if sys.stdin.isatty():
        print(
            "gusum-lsp: waiting for an editor; for a summary here, run gusum-tui", file=sys.stderr
        )

    from gusum_lsp.features import create_server
    from gusum_lsp.stdio import private_streams

    server = create_server()
    gc.freeze()
    gc.set_threshold(20_000)  # collecting in the middle of each analysis would find little
    gc.enable()
    server.start_io(*private_streams())
    return 0


def _share_one_heap() -> None:
    """glibc gives each thread a heap of its own, and each then keeps its own peak."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # other C libraries lack both the fault and the call
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
