"""How one word stands to another, and how much credit that earns."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple
from unicodedata import combining, normalize

from semsim_prolog.axioms.opposites import (
    is_complementary,
    is_listed_opposite,
    is_opposite_by_affix,
    opposite_marks,
)
from semsim_prolog.axioms.profile import Profile, profile
from semsim_prolog.lexicon.frequencies import frequency
from semsim_prolog.lexicon.series import (
    DIRECTIVES,
    SERIES_WORDS,
    are_other_periods,
    are_postures,
)


class Word(NamedTuple):
    """A concept's kind and lemma. A term of several words has "_" between them."""

    kind: str
    lemma: str


class Link(NamedTuple):
    """`relation` is `equivalent`, `narrower`, `wider`, or another in graded/view.pl."""

    relation: str
    source: str
    credit: float


# Below this cosine, words are strangers. Above the second, it vouches for a rare sense.
NEIGHBOUR_COSINE = 0.25
_CONFIRMING_COSINE = 0.4
_CREDIT = {
    "spelling": 1.0,
    "acronym": 0.95,
    "synonym": 0.92,
    "derivation": 0.8,
    "hypernym": 0.7,
    "verb_entailment": 0.55,
    "similar_to": 0.8,
    "misspelling": 0.78,
    "see_also": 0.55,
    "further_sense": 0.5,
    "directive": 0.85,
    "antonym": 0.0,
    "period": 0.0,
}
_FADING = 0.88
# Less than any link that makes two words a paraphrase of each other.
_MOST_CREDIT = 0.78
_SHORTEST_MISSPELLING = 5
_SMALL = ("of", "and", "the", "for")
_CONVERSE = {"narrower": "wider", "wider": "narrower"}


def link_between(a: Word, b: Word, cosine: float) -> Link | None:
    """The best link from `a` to `b`. That from `b` to `a` is its mirror."""
    if b < a:
        link = link_between(b, a, cosine)
        return link and link._replace(relation=_CONVERSE.get(link.relation, link.relation))
    by_vector = _vector_credit(cosine)
    match _lexical_link(a, b, cosine):
        case (relation, source, steps):
            credit = max(_CREDIT[source] * _FADING**steps, by_vector)
            return Link(relation, source, round(credit, 2))
        case _ if cosine >= NEIGHBOUR_COSINE:
            return Link("similar", "vector", round(by_vector, 2))
    return None


class Clues(NamedTuple):
    """What is known of one word, to rule out most pairs before `link_between` looks at them."""

    marks: frozenset[object]
    reach: frozenset[int | str]
    identity: frozenset[int | str]

    def may_link(self, other: Clues) -> bool:
        """False only if the words have no link but that of their vectors."""
        return not (
            self.marks.isdisjoint(other.marks)
            and self.reach.isdisjoint(other.identity)
            and self.identity.isdisjoint(other.reach)
        )


@lru_cache(maxsize=2**14)
def clues(word: Word) -> Clues:
    """Each rule of `_lexical_link` that needs no `reach` must give both of its words a mark."""
    lemma, known = word.lemma, profile(*word)
    marks: list[object] = [_letters(lemma), *opposite_marks(lemma), *known.usual, *known.opposed]
    if "_" in lemma:
        marks.append(_initials(lemma))
    if len(lemma) >= _SHORTEST_MISSPELLING:
        marks += (lemma[0], len(lemma)), (lemma[0], len(lemma) + 1)
    if lemma in SERIES_WORDS:
        marks.append("a series")
    return Clues(frozenset(marks), known.reach, known.identity)


def _vector_credit(cosine: float) -> float:
    return min(_MOST_CREDIT, max(0.0, 1.3 * (cosine - 0.1)))


def _lexical_link(a: Word, b: Word, cosine: float) -> tuple[str, str, int] | None:
    if _letters(a.lemma) == _letters(b.lemma):
        return "equivalent", "spelling", 0
    if _is_acronym(a.lemma, b.lemma) or _is_acronym(b.lemma, a.lemma):
        return "equivalent", "acronym", 0
    if _is_misspelling(a.lemma, b.lemma):
        return "similar", "misspelling", 0
    if a.kind == b.kind != "v" and are_other_periods(a.lemma, b.lemma):
        return "disjoint", "period", 0
    if a.lemma in DIRECTIVES and b.lemma in DIRECTIVES and "n" not in (a.kind, b.kind):
        return "equivalent", "directive", 0
    first, second = profile(*a), profile(*b)
    if _are_opposites(a, b, first, second, cosine):
        complementary = is_complementary("m" in (a.kind, b.kind), a.lemma, b.lemma)
        return ("complementary" if complementary else "contrary"), "antonym", 0
    if first.reach.isdisjoint(second.identity) and second.reach.isdisjoint(first.identity):
        return None
    confirmed = cosine >= _CONFIRMING_COSINE
    shares_sense = first.senses & second.senses
    if first.usual & second.usual or (confirmed and shares_sense & (first.usual | second.usual)):
        return "equivalent", "synonym", 0
    up, down = _height(first, second, confirmed), _height(second, first, confirmed)
    if up != down:
        return ("narrower" if up < down else "wider"), "hypernym", min(up, down) - 1
    if shares_sense and (confirmed or shares_sense & (first.usual | second.usual)):
        return "similar", "synonym", 1 if cosine >= NEIGHBOUR_COSINE else 3
    if a.lemma in second.derived or b.lemma in first.derived:
        return ("equivalent" if a.kind != b.kind else "similar"), "derivation", 0
    if first.entailed & second.usual or second.entailed & first.usual:
        return ("narrower" if first.entailed & second.usual else "wider"), "verb_entailment", 0
    if first.shades & second.usual or second.shades & first.usual:
        return "similar", "similar_to", 0
    if first.near & second.usual or second.near & first.usual:
        return "similar", "see_also", 0
    if first.derived & second.derived:
        return "similar", "derivation", 2
    if shares_sense or first.parents & second.senses or second.parents & first.senses:
        return "similar", "further_sense", 0
    return None


def _are_opposites(a: Word, b: Word, first: Profile, second: Profile, cosine: float) -> bool:
    if are_postures(a.lemma, b.lemma):
        return False
    if a.lemma in second.antonyms or b.lemma in first.antonyms:
        return True
    if is_listed_opposite(a.lemma, b.lemma):
        return True
    if not first.senses.isdisjoint(second.senses):
        return False
    return bool(
        first.opposed & second.usual
        or second.opposed & first.usual
        or (
            a.kind != b.kind
            and (first.antonyms & second.derived or second.antonyms & first.derived)
        )
        or is_opposite_by_affix(a.lemma, b.lemma, cosine)
    )


_UNRELATED = 99


def _height(lower: Profile, upper: Profile, confirmed: bool) -> int:
    """How far `upper` stands above a usual sense of `lower`."""
    senses = upper.senses if confirmed else upper.usual
    return min((lower.above[s] for s in senses if s in lower.above), default=_UNRELATED)


def _is_acronym(short: str, long: str) -> bool:
    """The proof admits this between names only."""
    return "_" in long and _letters(short) == _initials(long)


def _initials(term: str) -> str:
    return "".join(word[:1] for word in term.split("_") if word not in _SMALL)


def _is_misspelling(a: str, b: str) -> bool:
    """One slip apart, after the first letter, where one of the two is no known word."""
    if a[:1] != b[:1] or abs(len(a) - len(b)) > 1 or min(len(a), len(b)) < _SHORTEST_MISSPELLING:
        return False
    if (frequency(a) and frequency(b)) or not (a + b).isalpha():
        return False
    while a and a[:1] == b[:1]:
        a, b = a[1:], b[1:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])


def _letters(lemma: str) -> str:
    """Hyphens, stops and spaces are a matter of style in "e-mail" and "U.K.", but not in codes."""
    if any(map(str.isdigit, lemma)):
        return lemma.replace("-", "")
    plain = (
        lemma
        if lemma.isascii()
        else "".join(c for c in normalize("NFD", lemma) if not combining(c))
    )
    return plain.replace("-", "").replace(".", "").replace("_", "")
