"""Phrases that act as one function word, which the parser hangs in many ways.

They are found by word order. One word of each then stands for the whole in a regular tree.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TypeAlias

from semsim_prolog.parsing.noun_classes import is_time
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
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
# Discourse connectives and emphasis, which add nothing that could be false.
_INERT = (
    "at_all in_fact in_addition for_example for_instance in_other_words in_summary in_conclusion "
    "in_short on_the_other_hand of_course "
    "without_a_doubt without_doubt"
)
# These are connectives where they open a sentence and a comma follows.
_OPENERS = (
    "also overall meanwhile besides likewise similarly accordingly notably importantly still "
    "anyway as_a_result in_contrast by_contrast that_said in_any_case to_sum_up"
)
INERT_ADVERBS = word_set(
    "ever yet actually indeed please kindly however moreover furthermore additionally "
    "nevertheless nonetheless therefore thus hence consequently hereby respectively "
    "currently presently"
)
_FREE_RELATIVES = {"whoever": "everyone", "whatever": "everything"}
_CLAUSAL_SUBJECTS = ("csubj", "csubjpass")
_BEFORE_NOUN = ("det", "predet", "amod", "advmod", "compound")
_DEFINITE = ("DT", "POS", "PRP$")
_EXCEPTED_FROM = word_set(
    "all everyone everybody everything anyone anybody anything nobody nothing none one"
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
        if word.lower == "but" and word.dep in ("cc", "prep") and not word.children:
            _exception(sentence, word)
        elif word.lower in ("most", "no", "not") and word.position + 1 < len(words):
            _determiner(sentence, word, words[word.position + 1])
        elif word.lower in _FREE_RELATIVES and word.head and word.head.dep in _CLAUSAL_SUBJECTS:
            _free_relative(sentence, word, word.head)
        elif word.lower in ("every", "each") and word.head and word.head.dep == "npadvmod":
            _restricted_time(sentence, word.head)
        elif word.lower == "it" and word.dep == "nsubj" and word.head and not word.kind:
            _cleft(sentence, word.head)
        elif word.lower in ("until", "till") and word.dep == "prep":
            _not_until(word)
        elif word.lower == "free" and sentence.follows(word, "-") and word.position > 1:
            _free_of(sentence, word, words[word.position - 2])
        elif word.lower == "free" and (lacking := word.child("npadvmod")):
            _free_of(sentence, word, lacking)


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


def _not_until(until: Node) -> None:
    """What did not open until noon opened at noon."""
    verb = until.head
    if verb is not None and (denial := verb.child("neg")) and denial.lemma == "not":
        has_happened = any(each.tag == "VBD" for each in verb.dependents("aux", "auxpass"))
        denial.lemma = "only_then" if has_happened else "not_until"
        until.lower = "at" if has_happened else until.lower


def _free_relative(sentence: Sentence, pronoun: Node, clause: Node) -> None:
    """ "Whoever is late pays" is "everyone who is late pays"."""
    if clause.head is None or not sentence.is_concept(pronoun):
        return
    for relation, head, dependent, _ in sentence.relations:
        if dependent is sentence.predicate(clause) and not clause.dominates(head):
            sentence.note_role(head, "apart", dependent)
            sentence.note_role(head, relation, pronoun)
    pronoun.attach(clause.head, clause.dep.replace("csubj", "nsubj"))
    clause.attach(pronoun, "relcl")
    pronoun.lower, pronoun.pos, pronoun.tag = _FREE_RELATIVES[pronoun.lower], "NOUN", "NN"


def _cleft(sentence: Sentence, be: Node) -> None:
    """ "It was Ann who called" says that Ann called."""
    focus, clause = be.child("attr"), be.child("ccomp")
    pronoun = clause and clause.child("nsubj", "nsubjpass")
    if not (focus and clause and pronoun) or pronoun.lower not in ("who", "that"):
        return
    if sentence.is_concept(focus) and not be.child("neg", "aux") and not focus.child("neg", "conj"):
        for relation, head, dependent, _ in sentence.relations:
            if dependent is pronoun:
                sentence.note_role(head, relation, focus)
        sentence.absorb(pronoun, focus)
        clause.attach(focus, "relcl")


def _restricted_time(sentence: Sentence, time: Node) -> None:
    """What happens every day in April need not happen every day."""
    phrase = sentence.words[min(time.position + 1, len(sentence.words) - 1)]
    period = phrase.child("pobj") if phrase.dep == "prep" and phrase.head is time.head else None
    if period is not None and phrase.lower in ("in", "during") and is_time(period):
        sentence.note("hedged", time, sentence.variable(period))


def _exception(sentence: Sentence, but: Node) -> None:
    """ "Nobody but the porter" and "every guest but Tom" join nothing."""
    noun = but.head
    if noun is None or not (
        noun.lower in _EXCEPTED_FROM or noun.has_word("det", "all", "every", "no", "any")
    ):
        return
    thing = next((c for c in noun.dependents("conj") if c.position > but.position), None)
    if thing is None and noun.dep in SUBJECTS and noun.head is not None:
        thing = next(
            (c for c in noun.head.dependents(*SUBJECTS) if c.position > but.position), None
        )
        for relation, verb, dependent, _ in sentence.relations:
            if dependent is thing:  # the parser took it for the subject
                sentence.note_role(verb, "apart", dependent)
                sentence.note_role(verb, relation, noun)
                sentence.note_role(noun, "association", dependent)
    if thing is not None and not thing.child("neg") and not thing.has_word("det", "no", "some"):
        but.dep, but.lower = "prep", "except"
        thing.attach(but, "pobj")


def _determiner(sentence: Sentence, word: Node, following: Node) -> None:
    """A word that opens a noun phrase belongs to its noun: "not every dog", "most old cars"."""
    if word.lower == "not":
        opens = following.lower in ("all", "every") and following.dep in ("det", "predet")
        opens = opens and following.head is not None and following.head.dep in SUBJECTS
    elif word.lower == "most":
        before = sentence.before(word)
        is_superlative = before is not None and before.tag in _DEFINITE
        opens = word.dep == "advmod" and following.dep == "amod" and not is_superlative
    else:
        opens = word.dep == "intj" and following.pos in ("ADJ", "ADV", "NOUN")
    noun = following
    while opens and noun.dep in _BEFORE_NOUN and noun.head is not None:
        noun = noun.head
    if opens and noun.pos == "NOUN" and not word.dominates(noun):
        if word.lower == "most":
            sentence.note_role(noun, "value", following)
        word.attach(noun, "neg" if word.lower == "not" else "det")


def _free_of(sentence: Sentence, free: Node, thing: Node) -> None:
    """ "Gluten-free" is "free of gluten"."""
    if not sentence.is_concept(thing) or free.child(*SUBJECTS):
        return
    if free.dominates(thing) and free.head is not None:
        thing.attach(free.head, free.dep)
    if not free.dominates(thing):
        free.attach(thing, "neg")
        free.lower = free.lemma = "free_of"
        sentence.absorb(free, thing)
        for relation in sentence.relations:
            if relation.dependent is free:
                sentence.note_role(thing, "possession", relation.head)
                sentence.note_role(relation.head, "apart", thing)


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
)
