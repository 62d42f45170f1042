"""Speed, memory and quality, measured beside the peers. docs/benchmarks.md has the method."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the commands do, and for the peers alike
