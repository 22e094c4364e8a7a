"""The paper's score for two frames, and the best pair of two sentences."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from semsim_prolog.lexicon.overlap import gloss_overlap
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.methods.papers.frames.measures import Measure
from semsim_prolog.semantics.frames import ADJUNCT, NUMBERED, Frame

ALPHA = BETA = 0.5
DECAY = 0.05
THRESHOLD = 0.5


class FramePair(NamedTuple):
    """Frames by their index in each sentence. `parts` has `rel` and the roles that were scored."""

    a: int
    b: int
    parts: dict[str, float]
    weighted_sum: float

    @property
    def score(self) -> float:
        """The paper's sim_va: the weighted sum, or its exponential decay if it is above 1."""
        return self.weighted_sum if self.weighted_sum <= 1 else math.exp(-DECAY * self.weighted_sum)


def best_pair(a: Sequence[Frame], b: Sequence[Frame], measure: Measure) -> FramePair | None:
    """The first pair with the highest score, or None if a sentence has no frame."""
    pairs = (
        _pair(i, j, verb_similarity(u.verb, v.verb), _role_similarities(u, v, measure))
        for i, u in enumerate(a)
        for j, v in enumerate(b)
    )
    return max(pairs, key=lambda pair: pair.score, default=None)


@lru_cache(maxsize=2**16)
def verb_similarity(a: str, b: str) -> float:
    """Gloss overlap. A phrasal verb that WordNet lacks backs off to its head."""
    return gloss_overlap(_known(a), _known(b), "v")


def _known(verb: str) -> str:
    return verb if wordnet().senses(verb, "v") else verb.partition("_")[0]


def _pair(i: int, j: int, verbs: float, roles: dict[str, float]) -> FramePair:
    return FramePair(i, j, {"rel": verbs, **roles}, ALPHA * verbs + BETA * sum(roles.values()))


def _role_similarities(u: Frame, v: Frame, measure: Measure) -> dict[str, float]:
    """Numbered roles are compared with the same role, adjuncts with any. Each keeps its best."""
    best: dict[str, float] = {}
    for ours in u.arguments:
        for theirs in v.arguments:
            role = ADJUNCT if ADJUNCT in (ours.role, theirs.role) else ours.role
            if role in (ADJUNCT, theirs.role):
                best[role] = max(best.get(role, 0.0), measure(ours.words, theirs.words))
    return {role: best[role] for role in (*NUMBERED, ADJUNCT) if role in best}
