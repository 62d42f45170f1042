"""`gusum-plus`, the default method."""
