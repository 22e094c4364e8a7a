"""How large a document may be."""

from semsim_prolog.errors import InputError

MEGABYTE = 2**20
MAX_WORDS = 300_000
MAX_CHARACTERS = 4_000_000
MAX_FILE_BYTES = 100 * MEGABYTE
MAX_UNPACKED_BYTES = 200 * MEGABYTE
# Markup is parsed into a tree, which takes many times its size.
MAX_MARKUP_BYTES = 50 * MEGABYTE
MAX_TAGS = 3_000_000
MAX_PAGES = 3_000
MAX_COLUMNS = 200
# A merged cell counts in each position that it covers.
MAX_CELLS = 1_000_000
# Of records: a table's filled cells, or JSON's values, arrays and objects.
MAX_VALUES = 2_000_000
MAX_NESTING = 100
# Each rule of a page's stylesheets is tried on each of its elements.
MAX_STYLE_TRIALS = 500_000_000
MAX_MARKDOWN_STYLE_TRIALS = 1_000_000


def too_large(name: str, limit: str) -> InputError:
    return InputError(f"{name} is over the limit of {limit}. Split it into smaller documents.")


def check_bytes(name: str, size: int, limit: int, of: str = "") -> None:
    if size > limit:
        raise too_large(name, f"{limit // MEGABYTE} MB {of}".strip())


def check_markup(name: str, markup: bytes) -> None:
    check_bytes(name, len(markup), MAX_MARKUP_BYTES, "of markup")
    if markup.count(b"<") > MAX_TAGS:
        raise too_large(name, f"{MAX_TAGS:,} tags")


class Allowance:
    """Counts text as it is read, so that a document is refused as soon as it is too long."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._words = self._characters = 0

    def spend(self, text: str) -> None:
        self._characters += len(text)
        if self._characters > MAX_CHARACTERS:
            raise too_large(self._name, f"{MAX_CHARACTERS:,} characters")
        self._words += len(text.split())
        if self._words > MAX_WORDS:
            raise too_large(self._name, f"{MAX_WORDS:,} words")
