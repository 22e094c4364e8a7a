"""Which sentences of the sources may be read together, as one premise."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from semsim_prolog.documents import Sentence
from semsim_prolog.documents.traced import Traced
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.check.antecedents import Antecedent, antecedent_of, opens_with_pronoun
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.entries import (
    Entry,
    before_in_section,
    leaned_on,
)
from semsim_prolog.tasks.check.premises import Given, Premise, premise_for
from semsim_prolog.tasks.check.readings import reading_of
from semsim_prolog.tasks.check.standing import (
    Candidate,
    Slot,
    are_parallel,
    name_of,
    opening_names,
    slots_of,
)
from semsim_prolog.tasks.context_facts import holds, leans_back, token_terms
from semsim_prolog.tasks.vocabulary import content_words, kin

MOST_SENTENCES = 4
MOST_WORDS, MOST_IN_PASSAGE = 130, 200
_LEAST_GAIN = 0.09
_NEAR_BONUS = 0.3
_ONE_THING = re.compile(r"(?:an?|one|another) ", re.IGNORECASE)


class Choice:
    """Putting together the entries that were `found` for a claim."""

    def __init__(self, entries: list[Entry], found: dict[int, Given], claim: Statement) -> None:
        self._entries, self._found, self._claim = entries, found, claim
        self._named = name_of(claim.text)
        self._slots = cache(lambda at: slots_of(found[at].candidate))

    def cover(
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

    def fitting(
        self, chosen: Sequence[int], more: Iterable[int], most_words: int = MOST_WORDS
    ) -> list[int]:
        found = list(chosen)
        for at in more:
            if at not in found and (not found or self._fits([*found, at], most_words)):
                found.append(at)
        return found

    def are_apart(self, at: int, other: int) -> bool:
        """Whether they are in different rows or under sibling headings, and the claim does not
        name both. Such sentences are never read as one description."""
        a, b = (self._found[n].candidate for n in (at, other))
        if _are_of_siblings(a.sentence, b.sentence) and not self._may_join(a.sentence):
            return True
        if a.sentence.cell and b.sentence.cell and a.row == b.row:
            return a.sentence.cell.grid is not b.sentence.cell.grid
        names = {slot.group: slot.name for slot in self._slots(at) if _parts_things(slot)}
        rivals = [
            (names[slot.group], slot.name)
            for slot in self._slots(other)
            if _parts_things(slot) and names.get(slot.group, slot.name) != slot.name
        ]
        named = max(
            (bool(self._named & (x - y)) + bool(self._named & (y - x)) for x, y in rivals),
            default=2,
        )
        return named < 2 and bool(
            named or a.sentence.cell or _may_be_one_thing(a.sentence, b.sentence)
        )

    def premises(self, groups: Iterable[Sequence[int]]) -> tuple[Premise, ...]:
        found = map(self._premise, dict.fromkeys(tuple(sorted(each)) for each in groups))
        return tuple(each for each in found if text_status(each.text) == "ok")

    def _may_join(self, sentence: Sentence) -> bool:
        """What is said of a whole may draw on several of its parts, as on a shop's reviews."""
        is_part = sentence.value_of and sentence.value_of.record.parent
        return bool(is_part) and not _ONE_THING.match(self._claim.text)

    def _premise(self, chosen: Sequence[int]) -> Premise:
        """With the sentences that their pronouns lean on, unless it is plain what those mean."""
        given = {at: self._found[at]._replace(antecedent=self._antecedent(at)) for at in chosen}
        if len(given) > 1:
            given = {
                at: each for at, each in given.items() if not self._is_of_another(at, each)
            } or given
        for at, (_, antecedent, _) in [*given.items()]:
            is_settled = antecedent and antecedent.certain and not self._claim.antecedent
            for before in [] if is_settled else leaned_on(self._entries, at):
                sentence = self._entries[before].sentence
                size = sum(self._entries[n].size for n in {*given, before})
                if before not in given and size <= MOST_WORDS:
                    candidate = Candidate(sentence, reading_of(sentence), "")
                    given[before] = Given(candidate, None, bool(candidate.reading.statuses))
        return premise_for(self._claim, [given[at] for at in sorted(given)])

    def _is_of_another(self, at: int, given: Given) -> bool:
        entry, text = self._entries[at], Traced.at(self._entries[at].sentence.text, 0)
        if entry.sentence.cell:
            return False
        said = given.antecedent.resolved(text) if given.antecedent else text
        known = entry.stems | {stem for stem in self._named if kin(stem) & entry.stems}
        return _has_other_subject(self._claim.text, said.text, frozenset(known))

    def _antecedent(self, at: int) -> Antecedent | None:
        sentence = self._entries[at].sentence
        is_asked = self._entries[at].may_lean or self._claim.antecedent
        if not (is_asked and not sentence.cell and leans_back(sentence.text)):
            return None
        earlier = (self._entries[n].sentence.text for n in before_in_section(self._entries, at))
        return antecedent_of(sentence.text, earlier)

    def _fits(self, chosen: Sequence[int], most_words: int = MOST_WORDS) -> bool:
        *others, last = chosen
        is_short = sum(self._entries[at].size for at in chosen) <= most_words
        return is_short and not any(self.are_apart(last, at) for at in others)


@lru_cache(maxsize=64)
def _has_other_subject(claim: str, said: str, known: frozenset[str]) -> bool:
    return holds("has_other_subject", token_terms(claim), token_terms(said), (*known,))


def _are_of_siblings(a: Sentence, b: Sentence) -> bool:
    """Whether they are in the prose of two records of one kind, with no names to part them."""
    if a.cell or not (a.value_of and b.value_of) or a.above != b.above:
        return False
    return a.value_of.set is b.value_of.set and a.value_of.record is not b.value_of.record


def _may_be_one_thing(a: Sentence, b: Sentence) -> bool:
    """Whether the two could be taken for one description, as with "The hotel" or "It" in both."""
    first, second = ([word.stem for word in content_words(each.own_text)] for each in (a, b))
    leans = any(opens_with_pronoun(each.own_text) for each in (a, b))
    is_nameless = not (opening_names(a.own_text) or opening_names(b.own_text))
    return are_parallel({*first}, {*second}) or (is_nameless and (leans or first[:1] == second[:1]))


def _parts_things(slot: Slot) -> bool:
    return slot.kind == "row" or slot.is_short_title
