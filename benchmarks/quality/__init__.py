"""Summary quality beside the peers: `python -m benchmarks.quality CORPUS`."""
