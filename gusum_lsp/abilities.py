"""What the editor at the other end can do."""

from operator import attrgetter
from typing import Any, NamedTuple

from lsprotocol import types


class Abilities(NamedTuple):
    lenses: bool = False
    tokens: bool = False
    refreshes_lenses: bool = False
    refreshes_tokens: bool = False
    refreshes_hints: bool = False
    markdown: bool = False
    nested_symbols: bool = False
    versioned_edits: bool = False
    configuration: bool = False
    watches_files: bool = False
    progress: bool = False
    menus: bool = False
    views: bool = False
    """It is one of GUSUM's own clients, which draw `gusum/summary` and `gusum/status`."""
    icons: bool = False
    """It draws `$(name)` in a lens as an icon."""

    @classmethod
    def of(cls, params: types.InitializeParams) -> "Abilities":
        def get(path: str) -> Any:
            try:
                return attrgetter(path)(params.capabilities)
            except AttributeError:
                return None

        def has(path: str) -> bool:
            return get(path) not in (None, False)

        own = get("experimental").get("gusum") if isinstance(get("experimental"), dict) else None
        own = own if isinstance(own, dict) else {}
        name = params.client_info.name.lower() if params.client_info else ""
        return cls(
            lenses=has("text_document.code_lens"),
            tokens=has("text_document.semantic_tokens"),
            refreshes_lenses=has("workspace.code_lens.refresh_support"),
            refreshes_tokens=has("workspace.semantic_tokens.refresh_support"),
            refreshes_hints=has("workspace.inlay_hint.refresh_support"),
            markdown="markdown" in (get("text_document.hover.content_format") or ()),
            nested_symbols=has(
                "text_document.document_symbol.hierarchical_document_symbol_support"
            ),
            versioned_edits=has("workspace.workspace_edit.document_changes"),
            configuration=has("workspace.configuration"),
            watches_files=has("workspace.did_change_watched_files.dynamic_registration"),
            progress=has("window.work_done_progress"),
            menus=has("window.show_message"),
            views=bool(own.get("views")),
            icons=bool(own.get("icons")) or "visual studio code" in name,
        )
