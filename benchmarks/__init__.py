"""Speed, memory and quality, measured beside the peers. docs/benchmarks.md has the method."""
