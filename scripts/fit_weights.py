"""Fit the default method's weights: `python -m scripts.fit_weights CORPUS`.

Only the first half of each corpus file is read. The quality benchmark reports on the second.
"""

import argparse
import json
from pathlib import Path

from benchmarks.quality.corpora import read_corpora
from gusum.rankers.plus.network import WEIGHTS_PATH, Network, Weights
from scripts.fitting.lessons import lessons_of
from scripts.fitting.training import fit


def as_json(weights: Weights) -> str:
    """One line for each input, so that the file can be read and compared."""

    def plain(value: object) -> str:
        return json.dumps(value, default=lambda array: array.astype(float).round(3).tolist())

    parts = []
    for name, network in zip(Weights._fields[:3], weights[:3], strict=True):
        inputs = []
        for at, key in enumerate(network.names):
            is_measured = at < len(network.centres)
            row = {"mean": network.centres[at], "sd": network.scales[at]} if is_measured else {}
            row |= {"direct": network.direct[at], "hidden": network.hidden[at]}
            inputs.append(f'"{key}": {plain(row)}')
        rest = [f'"{key}": {plain(getattr(network, key))}' for key in Network._fields[5:]]
        parts.append(
            f'"{name}": {{\n "inputs": {{\n  '
            + ",\n  ".join(inputs)
            + "\n },\n "
            + ",\n ".join(rest)
            + "\n}"
        )
    parts.append('"traits": [\n ' + ",\n ".join(map(plain, weights.traits.T)) + "\n]")
    return "{\n" + ",\n".join(parts) + "\n}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "corpus", type=Path, help='a folder of {"id", "text", "summary"} .jsonl files'
    )
    corpora = read_corpora(parser.parse_args().corpus, "fit")
    examples = (each for corpus in corpora.values() for each in corpus)
    WEIGHTS_PATH.write_text(as_json(fit(lessons_of(examples))))


if __name__ == "__main__":
    main()
