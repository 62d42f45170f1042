"""Every method and WESM, through the API and the pipe, from 200 to 1,000,000 words."""

import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

import gusum
from benchmarks.harness import SIZES, Result, Series, cold_seconds, real_text, run_once
from benchmarks.pipe import PIPE


def run(corpus: Path) -> Iterator[Result | Series]:
    with tempfile.TemporaryDirectory() as folder:
        paths = {words: Path(folder, f"{words}.md") for words in SIZES}
        for words, path in paths.items():
            path.write_text(real_text(corpus, words), "utf-8")
        for method in gusum.methods():
            yield from timed(method.name, paths, ["--method", method.name], method=method.name)
        # Exact WESM has a limit on size, and is exempt from growing in line with the text.
        within = {words: path for words, path in paths.items() if words <= 100_000}
        yield from (
            each
            for each in timed("default with WESM", within, ["--wesm"], wesm=True)
            if isinstance(each, Series)
        )


def timed(
    name: str, paths: dict[int, Path], flags: list[str], **options: object
) -> Iterator[Result | Series]:
    gusum.summarize(paths[SIZES[0]], **options)  # imports, and the model
    api = [
        cold_seconds(partial(gusum.summarize, path, **options), 1 if words >= 100_000 else 3)
        for words, path in paths.items()
    ]
    seconds, megabytes = zip(
        *(run_once([*PIPE, *flags, path]) for path in paths.values()), strict=True
    )
    yield Series(f"{name}: API", api, "s")
    yield Series(f"{name}: pipe", seconds, "s")
    yield Series(f"{name}: pipe, peak memory", megabytes, "MB")
    tenfold = [
        large / small for values in (seconds, megabytes) for small, large in pairwise(values[2:])
    ]
    yield Result(f"{name}: most growth for ten times the words", max(tenfold), "×", at_most=12)
