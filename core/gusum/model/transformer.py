"""all-MiniLM-L6-v2 on ONNX Runtime."""

import numpy as np
import onnxruntime

from gusum.arrays import Floats, Ints, unit_rows
from gusum.model.files import NETWORK, Location, model_bytes


class Transformer:
    def __init__(self, location: Location) -> None:
        network = model_bytes(NETWORK, location)
        onnxruntime.disable_telemetry_events()
        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = 1  # whole inputs run side by side instead
        settings.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(network, settings, ["CPUExecutionProvider"])

    def encode(self, tokens: Ints) -> Floats:
        """A unit vector for each row of token numbers."""
        tokens = tokens.astype(np.int64)
        inputs = {
            "input_ids": tokens,
            "attention_mask": np.ones_like(tokens),
            "token_type_ids": np.zeros_like(tokens),
        }
        return unit_rows(self._session.run(None, inputs)[0].mean(axis=1))
