"""A premise and a hypothesis as the token IDs that a model reads."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from semsim_prolog.errors import ModelError
from semsim_prolog.lexicon.wordpieces import load_tokenizer


class EncodedPair(NamedTuple):
    """One input to the model. `sides` are its token type IDs."""

    ids: list[int]
    sides: list[int]


class Pairing:
    """Joins texts with the special tokens of the tokeniser in `path`, up to `window` tokens."""

    def __init__(self, path: Path, window: int) -> None:
        try:
            self._tokenizer = load_tokenizer(path)
        except Exception as error:  # tokenizers raises plain Exception
            raise ModelError(f"its {path.name} is damaged ({error}).") from error
        # Special tokens differ between models, so they are copied from a minimal example.
        [example] = self._tokenizer.encode_batch([("a", "b")])
        self._example = EncodedPair(list(example.ids), list(example.type_ids))
        self._places = [self._example.ids.index(*self._encoded(text)) for text in "ab"]
        markers = [piece for at, piece in enumerate(example.ids) if at not in self._places]
        self._room = window - len(markers)
        # A literal "[SEP]" in a text is spelt out, so that it does not act as a separator.
        self._spelt = {
            marker: self._encoded(" ".join(self._tokenizer.id_to_token(marker)))
            for marker in markers
        }

    def readings(self, premise: str, hypothesis: str) -> list[EncodedPair]:
        """One input, or for a long premise one for each window, with windows overlapping by half.

        There are none if the pair does not fit and the hypothesis takes over half of the room.
        """
        given, claimed = self._pieces(premise), self._pieces(hypothesis)
        size = self._room - len(claimed)
        if len(given) <= size:
            return [self._joined(given, claimed)]
        if size < len(claimed):
            return []
        starts = [*range(0, len(given) - size, size // 2), len(given) - size]
        return [self._joined(given[start : start + size], claimed) for start in starts]

    def _joined(self, *texts: list[int]) -> EncodedPair:
        filled = dict(zip(self._places, texts, strict=True))
        reading = EncodedPair([], [])
        for at, (marker, side) in enumerate(zip(*self._example, strict=True)):
            pieces = filled.get(at, [marker])
            reading.ids.extend(pieces)
            reading.sides.extend([side] * len(pieces))
        return reading

    def _pieces(self, text: str) -> list[int]:
        return [each for piece in self._encoded(text) for each in self._spelt.get(piece, [piece])]

    def _encoded(self, text: str) -> list[int]:
        encodable = text.encode(errors="replace").decode()
        return list(self._tokenizer.encode(encodable, add_special_tokens=False).ids)
