"""The GUSUM language server."""
