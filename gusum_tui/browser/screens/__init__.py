"""The main screen, the views that cover it, and the dialogs."""
