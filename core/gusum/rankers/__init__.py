"""Built-in rankers, one a file."""
