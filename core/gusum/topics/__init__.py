"""Built-in topic schemes, one a file."""
