"""Pairs of long texts. In the repetitive ones, every literal has many possible partners."""

from collections.abc import Iterable, Sequence
from itertools import count, cycle, islice


def hard_pairs(words: int, corpus: Sequence[tuple[str, str]]) -> dict[str, tuple[str, str]]:
    """One pair of each shape, with `words` words on each side."""
    shapes: dict[str, tuple[Iterable[str], Iterable[str]]] = {
        "prose": (cycle(a for a, _ in corpus), cycle(b for _, b in corpus)),
        "one word": (cycle(["dog"]), cycle(["dog"])),
        "one sentence": (cycle(["The dog bit the man."]), cycle(["The man bit the dog."])),
        "one list": (cycle(["dogs and cats and"]), cycle(["cats and animals and"])),
        "one chain": (cycle(["the door of the house of"]), cycle(["the house of the door of"])),
        "numbers": (
            (f"It weighs {number} kg." for number in count(1)),
            (f"It weighs over {number} kg." for number in count(2)),
        ),
    }
    return {name: (_first(words, a), _first(words, b)) for name, (a, b) in shapes.items()}


def _first(words: int, phrases: Iterable[str]) -> str:
    return " ".join(islice((word for phrase in phrases for word in phrase.split()), words))
