"""Built-in measures of a summary against its document."""
