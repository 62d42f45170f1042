"""The quality benchmark's tables, and its targets."""

from collections.abc import Iterator

import numpy as np

import gusum
from benchmarks.harness import Result
from benchmarks.quality.scoring import interval
from benchmarks.quality.systems import METHODS, PEERS
from gusum.measures import distributions, wesm

MEASURES = {
    "WESM": wesm.measure,
    "JS": distributions.jensen_shannon,
    "KL": distributions.kullback_leibler,
    "cosine": distributions.cosine,
}
_LOWER_IS_CLOSER = ("JS", "KL")
_DEFAULT = "gusum-plus"

Scores = dict[str, list[list[float | None]]]
"""For each system, a row for each document: three ROUGEs, the measures, then milliseconds."""


def means(scores: Scores) -> dict[str, np.ndarray]:
    return {name: np.nanmean(np.array(rows, float), axis=0) for name, rows in scores.items()}


def median_milliseconds(rows: list[list[float | None]]) -> float:
    return float(np.median([row[-1] for row in rows]))


def print_tables(results: dict[str, Scores]) -> int:
    """Returns the number of targets missed."""
    for corpus, scores in results.items():
        print(f"\n## {corpus}\n\n| system | ROUGE-1 | ROUGE-2 | ROUGE-Lsum | WESM | median ms |")
        print("| --- " * 6 + "|")
        for name, mean in means(scores).items():
            columns = np.array(scores[name], float).T
            rouges = [
                "{:.1f} ({:.1f} to {:.1f})".format(mean[at], *interval(columns[at]))
                for at in range(3)
            ]
            cells = [name, *rouges, f"{mean[3]:.4f}", f"{median_milliseconds(scores[name]):.1f}"]
            print(f"| {' | '.join(cells)} |")
    print(
        "\n## Normalised L1 distance from ROUGE-1's order (0 is the same; chance is about 0.67)\n"
    )
    print(f"| corpus | methods | {' | '.join(MEASURES)} |\n" + "| --- " * (2 + len(MEASURES)) + "|")
    for corpus, scores in results.items():
        for names in (list(METHODS)[3:19], list(METHODS)[:19]):
            if set(names) <= set(scores):
                print(
                    f"| {corpus} | {len(names)} | {' | '.join(_distances(means(scores), names))} |"
                )
    print("\n## Targets\n\n| measurement | result | target |\n| --- | --- | --- |")
    targets = [result for corpus, scores in results.items() for result in _targets(corpus, scores)]
    print(*targets, sep="\n")
    return sum(result.missed for result in targets)


def _distances(mean: dict[str, np.ndarray], names: list[str]) -> Iterator[str]:
    def ranks(column: int, sign: int) -> list[int]:
        return (np.argsort(np.argsort([sign * mean[name][column] for name in names])) + 1).tolist()

    for column, measure in enumerate(MEASURES, 3):
        own = ranks(column, 1 if measure in _LOWER_IS_CLOSER else -1)
        yield f"{gusum.normalised_l1(ranks(0, -1), own):.2f}"


def _targets(corpus: str, scores: Scores) -> Iterator[Result]:
    mean = means(scores)
    if not {_DEFAULT, "gusum", "lead", *PEERS} <= set(scores):
        return

    def gain(column: int, rivals: list[str], floor: float) -> Result:
        rival = max(rivals, key=lambda name: mean[name][column])
        gains = [
            a[column] - b[column] for a, b in zip(scores[_DEFAULT], scores[rival], strict=True)
        ]
        spread = "({:+.1f} to {:+.1f})".format(*interval(gains))
        return Result(
            f"{corpus}: ROUGE-{column + 1} over {rival}",
            float(np.mean(gains)),
            spread,
            at_least=floor,
        )

    if corpus == "news":
        for lead in (name for name in scores if name.startswith("lead")):
            yield from (gain(0, [lead], 2), gain(1, [lead], 0))
    else:
        yield from (
            gain(0, ["lead", *PEERS], 4),
            gain(1, ["lead", *PEERS], 2),
            gain(0, ["gusum"], 3),
        )
