"""Built-in embedders, one a file."""
