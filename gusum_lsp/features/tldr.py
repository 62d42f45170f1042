"""The command that inserts or updates a TL;DR: the only one that changes a document."""

from lsprotocol import types

import gusum
from gusum_lsp.buffer import Buffer
from gusum_lsp.features.commands import Arguments, add_command
from gusum_lsp.server import Server
from gusum_lsp.wire import to_range
from gusum_lsp.work.tldr import tldr_edit


def register(server: Server) -> None:
    add_command(server, "insertTldr", insert_tldr)


async def insert_tldr(server: Server, buffer: Buffer, _: Arguments) -> bool:
    version = buffer.version
    span, text = await server.scheduler.run(buffer, tldr_edit)
    if buffer.version != version or server.buffers.get(buffer.uri) is not buffer:
        raise gusum.InputError("the document changed meanwhile; ask for the TL;DR again")
    edit = types.TextEdit(to_range(span), text)
    change = types.WorkspaceEdit(changes={buffer.uri: [edit]})
    if server.editor.can.versioned_edits:  # the editor may hold keystrokes not yet sent
        document = types.OptionalVersionedTextDocumentIdentifier(buffer.uri, version)
        change = types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(document, [edit])])
    reply = await server.workspace_apply_edit_async(types.ApplyWorkspaceEditParams(change, "TL;DR"))
    if not reply.applied:
        cause = f" ({gusum.one_line(reply.failure_reason)})" if reply.failure_reason else ""
        raise gusum.InputError(f"the editor did not apply the TL;DR{cause}; ask for it again")
    return True
