"""Finding the sentences of the sources that bear on a claim. No source is parsed for this."""

from __future__ import annotations

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.documents import Document, Place, Sentence
from semsim_prolog.documents.traced import ADDED, Traced
from semsim_prolog.lexicon.encoder import Encoder
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.check.vocabulary import kin, stems, weight

# The encoder reads only a shortlist for each claim, so a long source costs little more. It is
# longer for a claim that no sentence shares many words with, and needless for a copied one.
SHORTLIST, LONG_SHORTLIST = 6, 30
_REWORDED_SHARE, _COPIED_SHARE = 0.3, 0.65
MOST_SENTENCES = 4
MOST_WORDS = 130
_KIN_CREDIT = 0.6
_LEAST_GAIN = 0.09
_NEAR_BONUS = 0.3
_SPREAD = 0.25
_CANDIDATES = 200
_RUNNERS_UP = 3
_RIVAL_SHARE = 0.4
_FURTHEST_BACK = 4
_LEANS_BACK = re.compile(
    r"\W*(?:\w+,? ){0,3}?(?:he|she|it|they|his|her|its|their|this|these|that|those)\b",
    re.IGNORECASE,
)
_OF_SPEAKER = {
    "i am": " is", "i'm": " is", "i have": " has", "i've": " has", "i'll": " will",
    "i'd": " would", "i": "", "me": "", "my": "'s",
}  # fmt: skip
_SPEAKER = re.compile(r"\b(?:I(?: am| have|['’](?:m|ve|ll|d))?|me|[Mm]y)\b")
_CLOSED = re.compile(r"[.!?][\"'”’)]*$")


@dataclass(frozen=True)
class Premise:
    """Sentences of the sources, in their order, as one text."""

    sentences: tuple[Sentence, ...]

    @cached_property
    def _texts(self) -> list[Traced]:
        return list(map(_as_premise, self.sentences))

    @property
    def text(self) -> str:
        return " ".join(each.text for each in self._texts)

    @property
    def is_plain(self) -> bool:
        """One sentence, which owes nothing to a heading, a speaker or a table's layout."""
        return len(self.sentences) == 1 and not self.sentences[0].labels

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(sentence.place for sentence in self.sentences)

    @property
    def files(self) -> set[str | None]:
        return {sentence.block.origin.file for sentence in self.sentences}

    def places_of(self, start: int, end: int) -> list[Place]:
        offsets = accumulate((len(text) + 1 for text in self._texts), initial=0)
        extents = (
            text[max(0, start - offset) : max(0, end - offset)].extent()
            for text, offset in zip(self._texts, offsets, strict=False)
        )
        return [
            place
            for sentence, (first, last) in zip(self.sentences, extents, strict=True)
            if first != ADDED
            for place in sentence.places(first, last)
        ]


def _as_premise(sentence: Sentence) -> Traced:
    """With a final stop, and with its speaker's name for "I"."""
    text = Traced.at(sentence.text, 0)
    if speaker := sentence.speaker:
        text = text.replace(_SPEAKER, lambda word: speaker + _OF_SPEAKER[_plain(word[0])])
    return text if _CLOSED.search(text.text) else Traced.join([text, Traced.standing_for(".")])


def _plain(word: str) -> str:
    return word.lower().replace("’", "'")


@dataclass(frozen=True, slots=True)
class Evidence:
    """`premises` are to be tried in order. `rivals` has the closest sentence of each source."""

    premises: tuple[Premise, ...] = ()
    rivals: tuple[Premise, ...] = ()


class _Entry(NamedTuple):
    """A sentence of a source. Its `stems` take in those of its heading."""

    sentence: Sentence
    document: Document
    heading: Sentence | None
    stems: set[str]
    heading_stems: set[str]
    size: int
    leans_back: bool


class Sources:
    """Documents, indexed by their words. With no `encoder`, the words alone find evidence."""

    def __init__(self, documents: Sequence[Document], encoder: Encoder | None) -> None:
        self.documents = tuple(documents)
        self._encoder = encoder
        self._entries = [entry for document in documents for entry in _entries(document)]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for at, entry in enumerate(self._entries):
            for stem in entry.stems:
                self._holders[stem].append(at)
        self._vectors: dict[str, NDArray[np.float64]] = {}

    def __contains__(self, stem: str) -> bool:
        return stem in self._holders

    def same_line(self, code: Sentence) -> Sentence | None:
        return self._lines.get(code.text.strip())

    def evidence(self, claim: str) -> Evidence:
        credits = self._credits(claim)
        shares = {at: sum(own.values()) for at, own in credits.items()}
        sharing = heapq.nlargest(_CANDIDATES, shares, key=lambda at: (shares[at], -at))
        spare = (at for at in range(len(self._entries)) if at not in shares)
        most = max(shares.values(), default=0.0)
        size = LONG_SHORTLIST if most < _REWORDED_SHARE else SHORTLIST
        if not (shortlist := list(islice(chain(sharing, spare), size))):
            return Evidence()
        likeness = self._likeness(claim, shortlist) if most < _COPIED_SHARE else {}
        ranked = sorted(shortlist, key=lambda at: -shares.get(at, 0.0) - likeness.get(at, 0.0))
        cover = self._cover(ranked[0], {at: credits[at] for at in sharing}, likeness)
        groups = [cover, ranked[:1], self._fitting([], ranked[:_RUNNERS_UP])]
        close = (at for at in reversed(ranked) if shares.get(at, 0) >= _RIVAL_SHARE)
        rivals = {self._entries[at].document: [at] for at in close}
        claimed = stems(claim)
        return Evidence(
            tuple(dict.fromkeys(self._premise(group, claimed) for group in groups)),
            tuple(self._premise(group, claimed) for group in rivals.values()),
        )

    @cached_property
    def _lines(self) -> dict[str, Sentence]:
        sentences = (sentence for each in self.documents for sentence in each.sentences)
        return {sentence.text.strip(): sentence for sentence in sentences}

    def _credits(self, claim: str) -> dict[int, dict[str, float]]:
        """For each sentence, the share of the claim that each of its words accounts for."""
        holders = {stem: len(self._holders.get(stem, ())) or 1 for stem in sorted(stems(claim))}
        weights = {stem: weight(stem) / count**_SPREAD for stem, count in holders.items()}
        total = sum(weights.values()) or 1.0
        credits: dict[int, dict[str, float]] = defaultdict(dict)
        for stem, own in weights.items():
            for other in kin(stem):
                for at in self._holders.get(other, ()):
                    credit = 1.0 if stem in self._entries[at].stems else _KIN_CREDIT
                    credits[at][stem] = credit * own / total
        return dict(credits)

    def _cover(
        self, best: int, credits: dict[int, dict[str, float]], likeness: dict[int, float]
    ) -> list[int]:
        """Add the sentence that has most of what is still lacking, a neighbour for choice."""
        chosen, covered = [best], Counter(credits.get(best, {}))

        def gain(at: int) -> float:
            new = sum(max(0.0, credit - covered[stem]) for stem, credit in credits[at].items())
            is_near = any(abs(at - other) <= 2 for other in chosen)
            return new * (1 + _NEAR_BONUS * is_near + likeness.get(at, 0.0))

        while len(chosen) < MOST_SENTENCES:
            fitting = (at for at in credits if at not in chosen and self._fits([*chosen, at]))
            following = max(fitting, key=gain, default=None)
            if following is None or gain(following) < _LEAST_GAIN:
                break
            chosen.append(following)
            covered |= Counter(credits[following])
        return chosen

    def _premise(self, chosen: Sequence[int], claimed: set[str]) -> Premise:
        """With what their pronouns stand for, and their headings if the claim speaks of one."""
        found = self._fitting(chosen, (before for at in chosen for before in self._antecedents(at)))
        entries = [self._entries[at] for at in sorted(found)]
        headed = any(claimed & entry.heading_stems for entry in entries)
        pairs = ((entry.heading if headed else None, entry.sentence) for entry in entries)
        return Premise(tuple(dict.fromkeys(filter(None, chain.from_iterable(pairs)))))

    def _antecedents(self, at: int) -> Iterator[int]:
        """The sentence before one that opens with a pronoun, or the last that opens with none."""
        entries, start = self._entries, at
        while start > max(0, at - _FURTHEST_BACK) and entries[start].leans_back:
            start -= 1
        if start < at:
            yield start

    def _fitting(self, chosen: Sequence[int], more: Iterable[int]) -> list[int]:
        found = list(chosen)
        for at in more:
            if at not in found and (not found or self._fits([*found, at])):
                found.append(at)
        return found

    def _fits(self, chosen: Iterable[int]) -> bool:
        return sum(self._entries[at].size for at in chosen) <= MOST_WORDS

    def _likeness(self, claim: str, shortlist: Sequence[int]) -> dict[int, float]:
        if self._encoder is None or len(shortlist) == 1:
            return {}
        texts = [self._entries[at].sentence.text for at in shortlist]
        new = [text for text in dict.fromkeys(texts) if text not in self._vectors]
        wanted, *vectors = self._encoder.encode([claim, *new])
        self._vectors.update(zip(new, vectors, strict=True))
        # Rounded, since the last digits depend on what else was in the batch.
        cosines = (round(float(self._vectors[text] @ wanted), 3) for text in texts)
        return dict(zip(shortlist, cosines, strict=True))


def _entries(document: Document) -> Iterator[_Entry]:
    heading, heading_stems, is_first = None, set[str](), True
    for sentence in document.sentences:
        if text_status(sentence.text) != "ok":
            continue
        own = stems(sentence.text)
        if sentence.block.kind == "heading":
            heading, heading_stems = sentence, own
        leans_back = not is_first and bool(_LEANS_BACK.match(sentence.own_text))
        size = sentence.text.count(" ") + 1
        yield _Entry(
            sentence, document, heading, own | heading_stems, heading_stems, size, leans_back
        )
        is_first = False
