"""The items of a noun, adjective or prepositional phrase."""

from __future__ import annotations

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.logic import Term, term
from semsim_prolog.parsing.tree import Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.coordination import (
    conjunction_of,
    has_open_restrictor,
    has_strong_quantifier,
    joined,
)
from semsim_prolog.semantics.structure.determiners import determined
from semsim_prolog.semantics.structure.sentence import cue
from semsim_prolog.semantics.structure.subordinate import (
    embedded,
    is_set_off,
    items_below,
    linked,
    opener_of,
)
from semsim_prolog.semantics.structure.walk import (
    Items,
    Walk,
    closed,
    is_negation,
)

_DEMONSTRATIVES = word_set("this that these those")


def phrase_items(walk: Walk, word: Node) -> Items:
    if not word.child("conj"):
        return _member(walk, word)
    members = [each for each in word.conjuncts() if each is word or not _is_in_value(walk, each)]
    if len(members) == 1:
        return _member(walk, word)
    members.sort(key=lambda each: each.position)
    if walk.turn is not None and walk.turn < len(members):
        return _member(walk, members[walk.turn])
    if _share_determiner(members) and not has_open_restrictor(members):
        return _single(walk, word, sharing=members[1:])
    return [joined(walk, members, [_member(walk, member) for member in members])]


def _is_in_value(walk: Walk, word: Node) -> bool:
    """The "more" of "three or more"."""
    return word in walk.sentence.in_value and word not in walk.sentence.values and not word.children


def _member(walk: Walk, word: Node) -> Items:
    if word.pos in ("VERB", "AUX") and word.dep == "conj":
        return walk.read(word, alone=True)
    if word.dep in ("prep", "agent") or (word.pos == "ADP" and not word.kind):
        return _prepositional(walk, word)
    return _single(walk, word)


def _prepositional(walk: Walk, word: Node) -> Items:
    negations = _negations(walk, word)
    if word.child("pobj", "pcomp") is None:
        return [*negations, *walk.own(word), *items_below(walk, word)]
    if word.lower in word_class("operator_preposition") or is_over_clause(word):
        inner = [item for child in walk.dependents(word) for item in walk.read(child)]
        return [*negations, term("group", [term("op", cue(word)), *inner])]
    own = walk.own(word) if word in walk.sentence.variables else []
    return [*negations, *own, *walk.unattached(word), *items_below(walk, word)]


def _negations(walk: Walk, word: Node) -> Items:
    if not word.child("neg", "advmod", "dep"):
        return []
    found = [child for child in walk.dependents(word) if is_negation(walk, child)]
    for child in found:
        walk.sentence.absorb(child, word)
    walk.done.update(found)
    return [term("op", cue(child, child.lemma)) for child in found]


def _single(walk: Walk, head: Node, sharing: list[Node] | None = None) -> Items:
    """A noun or adjective with its determiner and all that describes it."""
    sentence = walk.sentence
    noun, determiner = determined(sentence, head)
    if determiner is None and not head.children:
        return _described(walk, head)
    negations = _negations(walk, head)
    for word in head.dependents("det", "predet", "amod"):
        if word in sentence.spent:
            negations += _negations(walk, word)
    # The parser hangs the "only" of "only registered users" on the participle.
    near = [*head.children, *[w for each in head.dependents("amod") for w in each.children]]
    adverbs = filter(_is_focus_adverb, near)
    focusing = next((word for word in adverbs if _is_focusing(walk, word, head)), None)
    if focusing is not None:
        sentence.absorb(focusing, noun)
        if determiner is None:
            determiner = cue(focusing, "only")
        else:
            negations.append(term("op", cue(focusing, "only")))
    if determiner is None:
        return [*negations, *_described(walk, head)]
    if determiner.functor == "count":
        sentence.add(term("counts", determiner.args[0], sentence.variable(noun)))
    else:
        sentence.note("determiner", noun, determiner)
    exception = _exception(walk, head, noun)
    nouns = [head, *(sharing or ())] if noun is head else noun.conjuncts()
    sentence.quantified.update(nouns if focusing is None else ())
    walk.done.update(nouns if noun is not head else ())
    restrictors = [_described(walk, each) for each in nouns]
    if noun is not head:
        for word in head.children:
            if word.lower == "of":
                walk.done.add(word)
        restrictors[0] += _described(walk, head)
    joiner = conjunction_of(walk, nouns)
    named: Items = [
        (sentence.variable(each), items) for each, items in zip(nouns, restrictors, strict=True)
    ]
    return [*negations, term("det", determiner, joiner, named, exception)]


def _is_focusing(walk: Walk, word: Node, head: Node) -> bool:
    is_first = word.position < head.position and not walk.sentence.follows(word, "the", "a")
    is_free = walk.sentence.is_concept(word) and head.kind in ("n", "o")
    is_sole = any(owner.position < word.position for owner in head.dependents("poss"))
    return is_first and is_free and not is_sole


def _is_focus_adverb(word: Node) -> bool:
    """ "Just" means "only" before a noun, but not before a verb."""
    return word.lower in word_class("focus_adverb") or word.lower == "just"


def _is_excepting(word: Node) -> bool:
    return word.lower in word_class("exception") or word.lower == "but"


def is_over_clause(preposition: Node) -> bool:
    return preposition.lower in word_class("clause_preposition") or _is_excepting(preposition)


def _exception(walk: Walk, head: Node, noun: Node) -> Term:
    for word in (*head.children, *noun.children):
        thing = word.child("pobj") if _is_excepting(word) else None
        if thing is not None and word not in walk.done and walk.sentence.is_concept(thing):
            walk.done.add(word)
            excepted: Items = [
                (walk.sentence.variable(each), _single(walk, each)) for each in thing.conjuncts()
            ]
            return term("except", cue(word), excepted)
    return "none"


def _described(walk: Walk, head: Node) -> Items:
    items = walk.own(head)
    for word in walk.dependents(head) if head.children else ():
        if word.dep == "det" and word.lower in _DEMONSTRATIVES:
            walk.sentence.note(
                "pointed", head, "near" if word.lower in ("this", "these") else "far"
            )
        elif (clause := embedded(walk, word, head)) is not None:
            items += clause
        elif word.dep == "advcl" and opener_of(walk, word):
            items += closed(linked(walk, word))
        elif word.dep in ("appos", "relcl", "acl") and is_set_off(walk.sentence, word):
            items.append(term("aside", walk.sentence.variable(head), walk.read(word)))
        elif word.children or word.dep == "conj":
            items += closed(walk.read(word))
        else:
            items += walk.own(word)
    return items


def _share_determiner(members: list[Node]) -> bool:
    """As in "every boy and girl"."""
    first, *others = members
    has_one = has_strong_quantifier(first) or first.has_word("det", "some")
    return has_one and all(
        each.pos == "NOUN"
        and not each.child("det", "poss", "nummod", "neg")
        and not any(
            word.lower in word_class("quantifier") or _is_focus_adverb(word)
            for word in each.children
        )
        for each in others
    )
