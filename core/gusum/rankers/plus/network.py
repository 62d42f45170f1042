"""The small fitted networks and their file. `scripts/fit_weights.py` makes weights.json."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from gusum.arrays import Floats

WEIGHTS_PATH = Path(__file__).with_name("weights.json")


class Network(NamedTuple):
    """One hidden layer of rectifiers, beside a direct linear path."""

    names: list[str]
    """The inputs: first the measured features, then what other fitted parts give it."""
    centres: Floats
    scales: Floats
    direct: Floats
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Network":
        inputs = data["inputs"]
        by_input = [
            [each[key] for each in inputs.values() if key in each]
            for key in ("mean", "sd", "direct", "hidden")
        ]
        rest = [data[key] for key in ("hidden_bias", "output", "output_bias")]
        return cls(list(inputs), *(np.array(each, np.float32) for each in by_input + rest))

    def measured(self, features: Mapping[str, Any], size: int) -> Floats:
        """A row for each item, in standard deviations, and kept to the range seen in fitting."""
        columns = np.empty((len(self.centres), size), np.float32)
        for column, name in zip(columns, self.names, strict=False):
            column[:] = features[name]
        rows = columns.T
        rows -= self.centres
        rows /= self.scales
        return rows.clip(-4, 6, out=rows)

    def __call__(self, inputs: Floats) -> Floats:
        hidden = inputs @ self.hidden + self.hidden_bias
        return inputs @ self.direct + hidden * (hidden > 0) @ self.output + self.output_bias


class Weights(NamedTuple):
    sentences: Network
    words: Network
    pairs: Network
    traits: Floats
    """Turns a word's vector into a few numbers, which the networks see in place of the word."""


@cache
def load_weights(path: Path = WEIGHTS_PATH) -> Weights:
    data = json.loads(path.read_bytes())
    sentences, words, pairs = (Network.from_json(data[name]) for name in Weights._fields[:3])
    return Weights(sentences, words, pairs, np.array(data["traits"], np.float32).T)
