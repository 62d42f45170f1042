"""How much input GUSUM takes. Each limit is well above real use; docs/formats.md lists them."""

from gusum.errors import LimitError

MEGABYTE = 1_000_000
MAX_TEXT_CHARACTERS = 32 * MEGABYTE
MAX_FILE_BYTES = 256 * MEGABYTE
MAX_UNPACKED_BYTES = 512 * MEGABYTE
MAX_XML_BYTES = 128 * MEGABYTE
MAX_PAGES = 20_000
MAX_BLOCKS = 500_000
MAX_SENTENCES = 500_000
MAX_RST_PARAGRAPH = 200_000
MAX_NESTING = 100
MAX_EUCLIDEAN_SENTENCES = 20_000
MAX_WESM_WORDS = 250_000
MAX_WESM_PAIRS = 15_000_000


def check_limit(amount: int, limit: int, unit: str, remedy: str = "split it into parts") -> None:
    if amount > limit:
        raise LimitError(f"over the limit of {limit:,} {unit}; {remedy}")


def check_nesting(depth: int, limit: int = MAX_NESTING) -> None:
    check_limit(depth, limit, "levels of nesting", "flatten the deepest part")
