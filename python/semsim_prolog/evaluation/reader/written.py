"""The project's own examples in data/reader, whose format the README there gives."""

from __future__ import annotations

import random
from collections.abc import Iterator

from semsim_prolog.evaluation.inference.readers import (
    CONTRADICTION,
    ENTAILMENT,
    NEUTRAL,
    NOT_ENTAILMENT,
    Item,
)
from semsim_prolog.runtime.resources import DATA_DIR

_LABELS = {"+": ENTAILMENT, "?": NEUTRAL, "-": CONTRADICTION}
_SPARE_SHARE, _GAP_SHARE = 0.4, 0.25


def written_examples() -> Iterator[Item]:
    for file in sorted((DATA_DIR / "reader").glob("*.txt")):
        for passage in file.read_text(encoding="utf-8").strip().split("\n\n"):
            yield from examples_of(passage)


def examples_of(passage: str) -> Iterator[Item]:
    """A premise has the sentences that its claim rests on, and some of the rest.

    Some true claims come again with one of those left out, so that the claim alone tells nothing.
    """
    lines = [line.split(" ", 1) for line in passage.strip().splitlines()]
    sentences = {mark: text for mark, text in lines if mark.isdigit()}
    for mark, rest in (line for line in lines if line[0] not in sentences):
        numbers, claim = rest.split(" ", 1)
        needed = numbers.split(",")
        # Seeded so that a claim and its edit get the same premise.
        draw = random.Random(sentences[needed[0]] + numbers)
        kept = [at for at in sentences if draw.random() < _SPARE_SHARE or at in needed]
        yield Item(" ".join(sentences[at] for at in kept), claim, _LABELS[mark])
        if mark == "+" and len(needed) > 1 and draw.random() < _GAP_SHARE:
            kept = [at for at in kept if at in needed]
            kept.remove(draw.choice(needed))
            spare = [at for at in sentences if at not in needed]
            shown = sorted(kept + draw.sample(spare, min(1, len(spare))))
            yield Item(" ".join(sentences[at] for at in shown), claim, NOT_ENTAILMENT)
