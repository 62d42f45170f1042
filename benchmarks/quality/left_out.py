"""Each corpus left out of the fit whole: `python -m benchmarks.quality.left_out CORPUS`.

Beside it, the shipped weights with and without the rules that keep summaries readable.
"""

import sys
from pathlib import Path
from unittest import mock

import numpy as np

from benchmarks.quality.corpora import Example, read_corpora, words_for
from benchmarks.quality.scoring import cut, rouge
from benchmarks.quality.systems import Case, ours
from gusum.rankers.plus import ranker
from scripts.fitting.lessons import lessons_of
from scripts.fitting.training import fit


def scored(examples: list[Example], words: int) -> str:
    scores = [rouge(each.summary, cut(ours(Case(each, words)), words)) for each in examples]
    return "{:.1f} / {:.1f}".format(*np.mean(scores, axis=0))


def main(corpus: Path) -> None:
    fitting = {name: lessons_of(examples) for name, examples in read_corpora(corpus, "fit").items()}
    print("| ROUGE-1 / -2 | shipped | corpus left out whole | without readability rules |")
    print("| --- " * 4 + "|")
    for name, examples in read_corpora(corpus, "test").items():
        row = [name, scored(examples, words_for(name))]
        weights = fit([each for other, some in fitting.items() if other != name for each in some])
        with mock.patch.object(ranker, "load_weights", return_value=weights):
            row.append(scored(examples, words_for(name)))
        with mock.patch.object(ranker, "find_flaws", lambda layout: np.zeros(layout.size, int)):
            row.append(scored(examples, words_for(name)))
        print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
