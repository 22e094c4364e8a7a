"""A contract's "the Supplier", read as the party that it stands for."""

from __future__ import annotations

import re

from semsim_prolog.documents import Document
from semsim_prolog.documents.traced import Traced
from semsim_prolog.tasks.duties.reading import Reader
from semsim_prolog.tasks.vocabulary import stems

# Each defined term, and its party's name.
Parties = tuple[tuple[str, str], ...]


def parties_of(document: Document) -> Parties:
    """A term that is defined twice, as in a bundle of agreements, is left out."""
    defining = (each for each in document.sentences if re.search(r'[("“]', each.text))
    names: dict[str, set[str]] = {}
    for _, _, (term, *others) in Reader().definitions(defining):
        name = max(others, key=len, default="")
        if name[:1].isupper() and not stems(term) & stems(name):
            names.setdefault(term, set()).add(name)
    return tuple((term, min(own)) for term, own in names.items() if len(own) == 1)


def with_parties(text: Traced, parties: Parties, claim: str) -> Traced:
    """Only for a claim that calls some party by its name, and none by its term."""
    claimed = stems(claim)
    is_named = any(name.split()[0] in claim.replace("'s", "").split() for _, name in parties)
    if not is_named or any(stems(term) <= claimed for term, _ in parties):
        return text
    names = {term: name for term, name in parties if name not in text.text}
    terms = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    pattern = re.compile(rf"\b(?:[Tt]he )?({terms})\b(?! [A-Z])")
    return text.replace(pattern, lambda found: names[found[1]]) if names else text
