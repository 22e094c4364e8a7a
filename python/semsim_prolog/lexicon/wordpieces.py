"""The tokeniser that the word vectors and the sentence encoder share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from semsim_prolog.runtime.hub import HubFile

TOKENIZER = HubFile(
    "sentence-transformers/all-MiniLM-L6-v2",
    "tokenizer.json",
    "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
    revision="1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
)


def load_tokenizer(path: Path) -> Any:
    """The tokeniser in `path`, with padding and truncation turned off."""
    from tokenizers import Tokenizer

    tokenizer: Any = Tokenizer.from_file(str(path))
    if hasattr(tokenizer, "compile"):
        tokenizer.padding = tokenizer.truncation = None
        tokenizer = tokenizer.compile()
    else:  # tokenizers before 1.0, which transformers requires
        tokenizer.no_padding()
        tokenizer.no_truncation()
    return tokenizer


def load_wordpieces(path: Path) -> Callable[[str], list[int]]:
    """A function from any text to its token IDs, with no special tokens."""
    tokenizer = load_tokenizer(path)

    def pieces(text: str) -> list[int]:
        encodable = text.encode(errors="replace").decode()
        return list(tokenizer.encode(encodable, add_special_tokens=False).ids)

    return pieces
