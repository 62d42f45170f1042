"""The default model: its files, the transformer, and the static table made from it."""
