"""Built-in parsers, one format a file."""
