"""The terminal interface. Only `gusum_tui.launch` imports it, so the pipe never loads Textual."""
