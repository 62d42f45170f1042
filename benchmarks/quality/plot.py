"""Quality against time."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from benchmarks.quality.systems import METHODS, PEERS
from benchmarks.quality.tables import Scores, means, median_milliseconds

_NAMED = ("gusum-plus", "gusum", "STRank", "ET3Rank", "LDARAKE", "lead")


def draw(results: dict[str, Scores], path: Path) -> None:
    figure = Figure(figsize=(8, 4.6), layout="constrained")
    axes = figure.subplots()
    for name in (name for name in next(iter(results.values())) if name in METHODS or name in PEERS):
        rouge = np.mean([means(scores)[name][0] for scores in results.values()])
        time = median_milliseconds([row for scores in results.values() for row in scores[name]])
        if name.startswith("lead ("):
            continue  # it does no work that is timed
        is_default = name == "gusum-plus"
        colour = "#c2410c" if is_default else "#64748b" if name in PEERS else "#2563eb"
        axes.scatter(
            time, rouge, s=90 if is_default else 28, c=colour, marker="s" if name in PEERS else "o"
        )
        if name in _NAMED or name in PEERS:
            offset = (-20, 7) if name in ("summa", "STRank") else (7, -3)  # crowded spots
            axes.annotate(name, (time, rouge), offset, textcoords="offset points", color=colour)
    axes.set(
        xscale="log",
        xlabel="median milliseconds a document, in process",
        ylabel="ROUGE-1 F1, mean of the corpora",
    )
    axes.set_title(
        "GUSUM's methods (circles) and the peers (squares), on unfitted documents", loc="left"
    )
    axes.spines[["top", "right"]].set_visible(False)
    axes.margins(x=0.15)
    axes.grid(alpha=0.2)
    figure.savefig(path, dpi=130)
