"""ROUGE, WESM and time of every method and peer, on the half of each corpus left out of the fit."""

import argparse
import json
import re
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import gusum
from benchmarks.harness import forget_earlier_work
from benchmarks.quality.corpora import Example, read_corpora, words_for
from benchmarks.quality.scoring import cut, rouge
from benchmarks.quality.systems import SYSTEMS, Case
from benchmarks.quality.tables import MEASURES, print_tables


def score(example: Example, words: int, names: list[str]) -> dict[str, list[float | None]]:
    """For each system: the ROUGEs, the measures, then milliseconds."""
    case, rows = Case(example, words), {}
    # ROUGE-Lsum wants a sentence a line.
    reference = re.sub(r"(?<=[.!?]) +", "\n", example.summary)
    context = gusum.Context(case.document, gusum.Options())
    for name in names:
        forget_earlier_work()
        began = time.perf_counter()
        summary = cut(SYSTEMS[name](case), words)
        elapsed = 1000 * (time.perf_counter() - began)
        rows[name] = [
            *rouge(reference, summary),
            *(measure(summary, context) for measure in MEASURES.values()),
            elapsed,
        ]
    return rows


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.quality", description=__doc__)
    parser.add_argument(
        "corpus", type=Path, help='a folder of {"id", "text", "summary"} .jsonl files'
    )
    parser.add_argument(
        "--half", choices=["test", "fit", "all"], default="test", help="all: for new corpora"
    )
    parser.add_argument("--words", type=int, help="default: 75; 100 for acl_papers and 50 for news")
    parser.add_argument(
        "--only", nargs="+", choices=SYSTEMS, default=list(SYSTEMS), metavar="SYSTEM"
    )
    parser.add_argument(
        "--jobs", type=int, default=1, help="processes; more than one blurs the times"
    )
    parser.add_argument("--save", type=Path, help="write every score to this JSON file")
    parser.add_argument("--plot", type=Path, help="draw quality against time into this image")
    arguments = parser.parse_args()
    results = {}
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for corpus, examples in read_corpora(arguments.corpus, arguments.half).items():
            print(f"{corpus}: {len(examples)} documents", file=sys.stderr)
            work = partial(score, words=arguments.words or words_for(corpus), names=arguments.only)
            rows = list(pool.map(work, examples))
            results[corpus] = {name: [row[name] for row in rows] for name in arguments.only}
    if arguments.save:
        arguments.save.write_text(json.dumps(results))
    if arguments.plot:
        from benchmarks.quality.plot import draw

        draw(results, arguments.plot)
    return int(print_tables(results) > 0)


if __name__ == "__main__":
    sys.exit(main())
