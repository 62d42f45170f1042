"""One file a feature. Each has `register(server)`."""

from gusum_lsp.features import (
    actions,
    hints,
    hover,
    lenses,
    lifecycle,
    navigation,
    summaries,
    symbols,
    tldr,
    tokens,
    tuning,
)
from gusum_lsp.server import Server


def create_server() -> Server:
    server = Server()
    for feature in (
        lifecycle, lenses, hints, tokens, hover, symbols,
        actions, summaries, navigation, tuning, tldr,
    ):  # fmt: skip
        feature.register(server)
    return server
