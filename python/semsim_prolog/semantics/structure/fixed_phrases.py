"""Phrases that act as one function word, which the parser hangs in many ways.

They are found by word order. One word of each then stands for the whole in a regular tree.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TypeAlias

from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.idioms import reshape
from semsim_prolog.semantics.structure.sentence import Sentence

Phrase: TypeAlias = Sequence[Node]

_CONJUNCTIONS = (
    "provided_that providing_that assuming_that as_long_as so_long_as on_condition_that "
    "on_the_condition_that in_the_event_that in_case if_and_only_if only_if only_when even_if "
    "even_though whether_or_not as_if as_though so_that now_that as_soon_as given_that "
    "provided assuming supposing"
)
_PREPOSITIONS = (
    "next_to close_to far_from away_from across_from out_of prior_to ahead_of because_of due_to "
    "owing_to in_front_of on_top_of inside_of outside_of instead_of rather_than according_to "
    "apart_from aside_from other_than except_for with_the_exception_of in_case_of "
    "in_the_event_of subject_to in_spite_of regardless_of such_as free_of free_from devoid_of "
    "absent_from missing_from "
    "as_a_result_of on_behalf_of along_with together_with"
)
_DISTANCES = word_set("next_to close_to far_from across_from")
_ADVERBS = "no_longer not_only anything_but"
_CONSEQUENCES = "as_a_result as_a_consequence in_consequence for_this_reason for_that_reason"
# Connectives that only join, and emphasis. They add nothing that could be false.
_INERT = (
    "at_all in_fact in_addition for_example for_instance in_other_words in_summary in_conclusion "
    "in_short on_the_other_hand of_course "
    "without_a_doubt without_doubt"
)
# These are connectives where they open a sentence and a comma follows.
_OPENERS = (
    "also overall meanwhile besides likewise similarly notably importantly still "
    "anyway in_contrast by_contrast that_said in_any_case to_sum_up"
)
INERT_ADVERBS = word_set(
    "ever yet actually indeed please kindly however moreover furthermore additionally "
    "nevertheless nonetheless hereby respectively "
    "currently presently"
)


def join_fixed_phrases(sentence: Sentence) -> None:
    words = sentence.words
    for word in words:
        if word in sentence.spent or word in sentence.in_value:
            continue
        for spelling, join in _BY_FIRST_WORD.get(word.lower, ()):
            phrase = words[word.position : word.position + len(spelling)]
            if [each.lower for each in phrase] == spelling and join(sentence, phrase):
                break
        reshape(sentence, word)


def _conjunction(sentence: Sentence, phrase: Phrase) -> bool:
    first, last = phrase[0], phrase[-1]
    if first.pos == "VERB" and first.child(*SUBJECTS, "aux", "auxpass", "dobj"):
        return False  # "the act provided that"
    if len(phrase) == 1 and first.dep in ("acl", "amod", "conj", "relcl"):
        return False
    subject = next((w for w in sentence.words[last.position :] if w.dep in SUBJECTS), None)
    clause = subject.head if subject is not None else None
    if clause is None or subject is None or clause in phrase:
        return False
    if any(word.tag in ("IN", ",") for word in sentence.words[last.position + 1 :][:1]):
        return False
    main = _above(clause, phrase)
    if main is None:
        return False  # "waited as long as an hour" has no clause of its own
    clause.attach(main, "advcl")
    _collapse(sentence, phrase, clause, "mark", into=clause, others_to=main)
    return True


def _preposition(sentence: Sentence, phrase: Phrase) -> bool:
    first, last = phrase[0], phrase[-1]
    thing = last.child("pobj", "pcomp", "amod") or first.child("pobj")
    if thing is None and last.dep == "cc" and last.head is not None:  # "tea rather than coffee"
        thing = next((c for c in last.head.dependents("conj") if c.position > last.position), None)
    host = thing and _above(thing, phrase)
    if thing is None or host is None or thing in phrase or thing.position < last.position:
        return False
    if first.dep in ("dobj", "pobj", *SUBJECTS) or first.child(*SUBJECTS):
        return False
    is_adjective = thing.pos == "ADJ" and first.lower == "far"  # "far from complete"
    if is_adjective:
        thing.attach(host, "acomp")
    _collapse(sentence, phrase, host, "neg" if is_adjective else "prep", into=thing, others_to=host)
    for relation, head, dependent, _ in sentence.relations:
        if dependent is first and relation in ("value", "manner") and first.lower in _DISTANCES:
            sentence.note_role(head, "value" if is_adjective else "location", thing)
    if not is_adjective:
        thing.attach(first, "pcomp" if thing.pos in ("VERB", "AUX") else "pobj")
    return True


def _adverb(sentence: Sentence, phrase: Phrase) -> bool:
    first = phrase[0]
    host = _above(phrase[-1], phrase)
    if host is None or first.child(*SUBJECTS):
        return False
    if first.lower == "anything":
        denied = first.child("conj") or phrase[-1].child("pobj", "amod")
        if denied is None or denied.pos != "ADJ":
            return False
        denied.attach(host, "acomp")
        sentence.absorb(first, denied)
        for relation in sentence.relations:
            if relation.dependent is denied:
                sentence.note_role(relation.head, "value", denied)
    _collapse(sentence, phrase, host, "neg", into=host, others_to=host)
    return True


def _inert(sentence: Sentence, phrase: Phrase) -> bool:
    last = phrase[-1]
    host = _above(last, phrase)
    if host is None or last.child("prep", "acl", "relcl", *SUBJECTS):
        return False
    if last.lower == "all" and last.dep in ("det", "predet", "nummod"):
        return False
    _collapse(sentence, phrase, host, "punct", into=host, others_to=host)
    sentence.spent.add(phrase[0])
    return True


def _opener(sentence: Sentence, phrase: Phrase) -> bool:
    after = sentence.words[phrase[-1].position + 1 :][:1]
    opens = not phrase[0].position or sentence.follows(phrase[0], ".", ";", "!")
    return opens and [word.text for word in after] == [","] and _inert(sentence, phrase)


def _in_order(sentence: Sentence, phrase: Phrase) -> bool:
    """ "In order to" is "to"."""
    purpose, host = phrase[-1].child("acl"), _above(phrase[-1], phrase)
    if purpose is None or host is None or not purpose.has_word("aux", "to"):
        return False
    purpose.attach(host, "advcl")
    _collapse(sentence, phrase, host, "punct", into=host, others_to=host)
    sentence.spent.add(phrase[0])
    sentence.note_role(host, "purpose", purpose)
    return True


def _consequence(sentence: Sentence, phrase: Phrase) -> bool:
    """Its noun becomes the adverb "consequently"."""
    noun, host = phrase[-1], _above(phrase[-1], phrase)
    if host is None or noun.child("prep", "acl", "relcl") or not sentence.is_concept(noun):
        return False
    for child in list(noun.children):
        child.attach(host, "punct")
    noun.attach(host, "advmod")
    sentence.spent.update(phrase[:-1])
    sentence.means(noun, "m", "consequently")
    sentence.note_role(host, "association", noun)
    noun.lower, noun.pos, noun.start = "consequently", "ADV", phrase[0].start
    return True


def _above(word: Node, phrase: Phrase) -> Node | None:
    """The nearest word above `word` that is neither in the phrase nor under it."""
    found, node = None, word.head
    while node is not None:
        if node in phrase:
            found = None
        elif found is None:
            found = node
        node = node.head
    return found


def _collapse(
    sentence: Sentence, phrase: Phrase, head: Node, dep: str, *, into: Node, others_to: Node
) -> None:
    first = phrase[0]
    for word in phrase:
        for child in list(word.children):
            if child not in phrase and not child.dominates(others_to):
                child.attach(others_to, child.dep)
    for word in phrase:
        if not word.dominates(head):
            word.attach(head, dep if word is first else "punct")
    for word in phrase:
        if word in sentence.variables:
            sentence.absorb(word, into)
    sentence.spent.update(phrase[1:])
    first.lower = first.lemma = "_".join(word.lower for word in phrase)
    first.pos, first.tag, first.end = "ADP", "IN", phrase[-1].end


_Join: TypeAlias = Callable[[Sentence, Phrase], bool]


def _by_first_word(*kinds: tuple[str, _Join]) -> dict[str, list[tuple[list[str], _Join]]]:
    phrases = [(name.split("_"), join) for names, join in kinds for name in names.split()]
    table = defaultdict(list)
    for spelling, join in sorted(phrases, key=lambda entry: -len(entry[0])):
        table[spelling[0]].append((spelling, join))
    return dict(table)


_BY_FIRST_WORD = _by_first_word(
    (_CONJUNCTIONS, _conjunction),
    (_PREPOSITIONS, _preposition),
    (_ADVERBS, _adverb),
    (_INERT, _inert),
    (_OPENERS, _opener),
    ("in_order", _in_order),
    (_CONSEQUENCES, _consequence),
)
