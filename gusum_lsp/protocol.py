"""The places where pygls's own handling of messages is replaced."""

from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.protocol import LanguageServerProtocol

_SYNC = (
    types.TEXT_DOCUMENT_DID_OPEN,
    types.TEXT_DOCUMENT_DID_CHANGE,
    types.TEXT_DOCUMENT_DID_CLOSE,
)


class Protocol(LanguageServerProtocol):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        # pygls's copy of a text drifts at a form feed or U+2028, so `Text` is the only copy.
        for method in _SYNC:
            del self.fm.builtin_features[method]

    def structure_message(self, data: dict[str, Any]) -> Any:
        """Answers a request that cannot be understood, for which the editor would wait forever."""
        try:
            return super().structure_message(data)
        except JsonRpcException:
            if "method" in data and isinstance(data.get("id"), int | str):
                cause = f"malformed parameters for {data['method']}"
                error = types.ResponseError(types.ErrorCodes.InvalidParams, cause)
                self._send_response(data["id"], error=error)
            raise

    @property
    def was_shut_down(self) -> bool:
        return self._shutdown
