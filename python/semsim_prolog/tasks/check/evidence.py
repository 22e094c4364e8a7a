"""Finding the sentences of the sources that bear on a claim. No source is parsed for this."""

from __future__ import annotations

import heapq
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.documents import Document, Place, Sentence
from semsim_prolog.lexicon.encoder import Encoder
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.check.vocabulary import content_words, kin, weight

# The encoder reads only this many sentences for a claim, so a long source costs little more.
SHORTLIST = 12
MOST_SENTENCES = 4
MOST_WORDS = 130
_KIN_CREDIT = 0.6
_LEAST_GAIN = 0.06
_LEANS_BACK = re.compile(
    r"\W*(?:\w+,? ){0,3}?(?:he|she|it|they|his|her|its|their|this|these|that|those)\b",
    re.IGNORECASE,
)
_CLOSED = re.compile(r"[.!?][\"'”’)]*$")


@dataclass(frozen=True)
class Premise:
    """Sentences of the sources, in their order, as one text."""

    sentences: tuple[Sentence, ...]

    @cached_property
    def _texts(self) -> list[str]:
        texts = (sentence.text for sentence in self.sentences)
        return [text if _CLOSED.search(text) else f"{text}." for text in texts]

    @property
    def text(self) -> str:
        return " ".join(self._texts)

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(sentence.place for sentence in self.sentences)

    def places_of(self, start: int, end: int) -> list[Place]:
        offsets = accumulate((len(text) + 1 for text in self._texts), initial=0)
        return [
            place
            for sentence, offset in zip(self.sentences, offsets, strict=False)
            if end > offset
            for place in sentence.places(max(0, start - offset), end - offset)
        ]


@dataclass(frozen=True, slots=True)
class Evidence:
    """`premises` are to be tried in order. `rivals` are the closest that other sources have."""

    premises: tuple[Premise, ...]
    rivals: tuple[Premise, ...]
    closeness: float


class Sources:
    """Documents, indexed by their words. With no `encoder`, the words alone find evidence."""

    def __init__(self, documents: Sequence[Document], encoder: Encoder | None) -> None:
        self.documents = tuple(documents)
        self._encoder = encoder
        self._sentences: list[Sentence] = []
        self._owners: list[int] = []
        self._by_key: dict[str, Sentence] = {}
        for owner, document in enumerate(documents):
            for sentence in document.sentences:
                self._by_key.setdefault(sentence.key.strip(), sentence)
                if text_status(sentence.text) == "ok":
                    self._sentences.append(sentence)
                    self._owners.append(owner)
        self._stems = [{word.stem for word in content_words(s.text)} for s in self._sentences]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for at, stems in enumerate(self._stems):
            for stem in stems:
                self._holders[stem].append(at)
        self._vectors: dict[str, NDArray[np.float64]] = {}

    def __contains__(self, stem: str) -> bool:
        return stem in self._holders

    def same_as(self, sentence: Sentence) -> Sentence | None:
        """One that differs from it only in layout."""
        return self._by_key.get(sentence.key.strip())

    def evidence(self, claim: str) -> Evidence:
        credits = self._credits(claim)
        shares = {at: sum(own.values()) for at, own in credits.items()}
        shortlist = heapq.nlargest(SHORTLIST, shares, key=lambda at: (shares[at], -at))
        spare = (at for at in range(len(self._sentences)) if at not in shares)
        shortlist += [at for at, _ in zip(spare, range(SHORTLIST - len(shortlist)), strict=False)]
        if not shortlist:
            return Evidence((), (), 0.0)
        likeness = dict(zip(shortlist, self._cosines(claim, shortlist), strict=True))
        ranked = sorted(shortlist, key=lambda at: -shares.get(at, 0.0) - likeness[at])
        best = ranked[0]
        groups = [
            self._with_context([best]),
            self._with_context(self._cover(best, credits, likeness)),
        ]
        others = {self._owners[at]: at for at in reversed(ranked) if shares.get(at, 0) >= 0.5}
        return Evidence(
            tuple(map(self._premise, dict.fromkeys(groups))),
            tuple(self._premise(self._with_context([at])) for at in others.values() if at != best),
            likeness[best],
        )

    def _credits(self, claim: str) -> dict[int, dict[str, float]]:
        """For each sentence, the share of the claim that each of its words accounts for."""
        stems = dict.fromkeys(word.stem for word in content_words(claim))
        weights = {stem: weight(stem) * self._rarity(stem) for stem in stems}
        total = sum(weights.values()) or 1.0
        credits: dict[int, dict[str, float]] = defaultdict(dict)
        for stem, own in weights.items():
            for other in kin(stem):
                for at in self._holders.get(other, ()):
                    credit = 1.0 if stem in self._stems[at] else _KIN_CREDIT
                    credits[at][stem] = credit * own / total
        return dict(credits)

    def _rarity(self, stem: str) -> float:
        return 1 / math.sqrt(max(1, len(self._holders.get(stem, ()))))

    def _cover(
        self, best: int, credits: dict[int, dict[str, float]], likeness: dict[int, float]
    ) -> list[int]:
        """Add the sentence that has most of what is still lacking, a neighbour for choice."""
        chosen, covered = [best], Counter(credits.get(best, {}))
        candidates = heapq.nlargest(500, credits, key=lambda at: (sum(credits[at].values()), -at))

        def gain(at: int) -> float:
            new = sum(max(0.0, credit - covered[stem]) for stem, credit in credits[at].items())
            near = any(abs(at - other) <= 2 for other in chosen)
            return new * (1 + 0.3 * near + likeness.get(at, 0.0)) / 1.5

        while len(chosen) < MOST_SENTENCES:
            fitting = (at for at in candidates if at not in chosen and self._fits([*chosen, at]))
            following = max(fitting, key=gain, default=None)
            if following is None or gain(following) < _LEAST_GAIN:
                break
            chosen.append(following)
            covered |= Counter(credits[following])
        return chosen

    def _with_context(self, chosen: list[int]) -> tuple[int, ...]:
        """With the sentence before each that opens with a pronoun."""
        found = list(chosen)
        for at in chosen:
            follows = at and self._owners[at - 1] == self._owners[at] and at - 1 not in found
            if follows and _LEANS_BACK.match(self._sentences[at].own_text):
                found += [at - 1] if self._fits([*found, at - 1]) else []
        return tuple(sorted(found))

    def _fits(self, chosen: Iterable[int]) -> bool:
        return sum(self._sentences[at].text.count(" ") + 1 for at in chosen) <= MOST_WORDS

    def _premise(self, chosen: Iterable[int]) -> Premise:
        return Premise(tuple(self._sentences[at] for at in chosen))

    def _cosines(self, claim: str, shortlist: Sequence[int]) -> list[float]:
        if self._encoder is None:
            return [0.0] * len(shortlist)
        texts = [self._sentences[at].text for at in shortlist]
        new = [text for text in dict.fromkeys(texts) if text not in self._vectors]
        wanted, *vectors = self._encoder.encode([claim, *new])
        self._vectors.update(zip(new, vectors, strict=True))
        return [round(float(self._vectors[text] @ wanted), 3) for text in texts]
