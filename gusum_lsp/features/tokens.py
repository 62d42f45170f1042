"""Key sentences as semantic tokens, one for each of their lines."""

from lsprotocol import types

from gusum_lsp.positions import Place, width
from gusum_lsp.server import Server


def register(server: Server) -> None:
    legend = types.SemanticTokensLegend(token_types=["keySentence"], token_modifiers=[])
    server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, legend)(tokens)


async def tokens(server: Server, params: types.SemanticTokensParams) -> types.SemanticTokens:
    asks_again = server.editor.can.refreshes_tokens
    buffer = await server.drawable(params.text_document.uri, asks_again=asks_again)
    data: list[int] = []
    if buffer and buffer.settings.display.highlight:
        last = Place(0, 0)
        for sentence in buffer.key_sentences:
            for start, piece in buffer.text.pieces(sentence.span):
                indent = len(piece) - len(piece.lstrip(" \t"))
                if length := width(piece[indent:], buffer.text.encoding):
                    here = Place(start.line, start.character + indent)
                    column = here.character - (last.character if here.line == last.line else 0)
                    data += [here.line - last.line, column, length, 0, 0]
                    last = here
    return types.SemanticTokens(data)
