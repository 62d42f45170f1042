"""`python -m benchmarks CORPUS [SUITE...]`: each suite's `run(corpus)` yields its results."""

import argparse
import sys
from importlib import import_module
from pathlib import Path

SUITES = ("pipe", "papers", "scaling", "formats", "server", "terminal")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder of .jsonl files with a `text` key")
    parser.add_argument("suites", nargs="*", help=f"default: all of {', '.join(SUITES)}")
    arguments = parser.parse_args()
    missed = 0
    for suite in arguments.suites or SUITES:
        print(f"\n## {suite}\n\n| measurement | result | target |\n| --- | --- | --- |")
        for result in import_module(f"benchmarks.{suite}").run(arguments.corpus.resolve()):
            print(result, flush=True)
            missed += result.missed
    print(f"\n{missed} targets missed")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
