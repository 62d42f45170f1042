"""The GUSUM command: a terminal interface and a Unix filter."""
