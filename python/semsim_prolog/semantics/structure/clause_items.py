"""The items of a clause: its subject, auxiliaries, quantified objects, verb, and the rest."""

from __future__ import annotations

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.logic import Term, term
from semsim_prolog.parsing.tree import FINITE_TAGS, SUBJECTS, Node
from semsim_prolog.parsing.verb_classes import verb_field
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.coordination import joined
from semsim_prolog.semantics.structure.phrase_items import is_over_clause
from semsim_prolog.semantics.structure.sentence import cue
from semsim_prolog.semantics.structure.subordinate import (
    embedded,
    governor_name,
    is_set_off,
    items_below,
    linked,
    opener_of,
)
from semsim_prolog.semantics.structure.walk import (
    Items,
    Walk,
    closed,
    has_operator,
    is_negation,
)

# These and the future modals mark only tense, aspect or voice, so they are no operators.
_AUXILIARIES = word_set("be have do get to")


def clause_items(walk: Walk, verb: Node) -> Items:
    clauses: list[list[Node]] = []
    for member in sorted(verb.conjuncts(), key=lambda each: each.position):
        if not clauses or member.child(*SUBJECTS, "expl"):
            clauses.append([])
        clauses[-1].append(member)
    if len(clauses) == 1:
        return predication(walk, clauses[0])
    fronted = [word for word in verb.dependents("advcl") if word.position < verb.position]
    shared = [item for word in fronted if opener_of(walk, word) for item in linked(walk, word)]
    parts = [predication(walk, members) for members in clauses]
    return [*shared, joined(walk, [members[0] for members in clauses], parts)]


def predication(walk: Walk, verbs: list[Node]) -> Items:
    """One subject, and one or more things that are said of it."""
    first = verbs[0]
    participles = [
        item
        for word in walk.dependents(first)
        if word.dep == "advcl" and word.tag == "VBG" and word.position < first.position
        if opener_of(walk, word) and not word.child(*SUBJECTS)
        for item in linked(walk, word)
    ]
    outer = [item for verb in verbs for item in _outer_links(walk, verb)]
    subjects = first.dependents("nsubj", "nsubjpass")
    if first.child("expl"):
        subjects += first.dependents("attr")
    subject = _subjects(walk, subjects)
    operators = _operators(walk, first)
    is_inverted = any(
        word.position < each.position for word in first.dependents("aux") for each in subjects
    )
    if first.child("expl") or (is_inverted and not has_operator(subject)):
        subject, operators = [], [*operators, *subject]
    subject += participles
    if len(verbs) == 1:
        return [*outer, *subject, *operators, *_verb_phrase(walk, first)]
    bare = not any(_stands_alone(verb, first) for verb in verbs[1:])
    is_shared = is_inverted or (bare and not first.has_word("cc", "but"))
    parts = [
        [*_operators(walk, verb), *walk.unattached(verb), *_verb_phrase(walk, verb)]
        for verb in verbs
    ]
    if not is_shared:
        parts[0][:0], operators = operators, []
    shared = _shared_objects(walk, verbs, parts)
    return [*outer, *subject, *operators, *shared, joined(walk, verbs, parts)]


def _stands_alone(verb: Node, first: Node) -> bool:
    """As "was evicted" does in "did not pay and was evicted"."""
    is_unreal = first.has_word("aux", "have") and any(w.tag == "MD" for w in first.children)
    if is_unreal and verb.tag == "VBD":
        return False  # "should have checked and called"
    is_finite = any(word.tag in FINITE_TAGS for word in (verb, *verb.dependents("auxpass")))
    return is_finite or verb.child("aux", "neg") is not None


def _subjects(walk: Walk, subjects: list[Node]) -> Items:
    items = [item for word in subjects for item in walk.read(word)]
    walk.done.update(subjects)
    return items


def _shared_objects(walk: Walk, verbs: list[Node], parts: list[Items]) -> Items:
    """The onion of "peels or slices an onion" belongs to both alternatives."""
    shared = [
        relation.dependent
        for relation in walk.sentence.relations
        if relation.rule.startswith("shared_") and relation.head in verbs
        if relation.dependent.position > verbs[-1].position
    ]
    return [] if has_operator(parts[-1]) else walk.sentence.variables_of(shared)


def _outer_links(walk: Walk, verb: Node) -> Items:
    """What stands over the whole clause: a condition, a reason, a source, an exception."""
    items: Items = []
    for word in walk.dependents(verb):
        if word.dep == "advcl" and (opener := opener_of(walk, word)):
            is_apart = word.position < verb.position or is_set_off(walk.sentence, word)
            if is_apart or not _says_when_or_where(opener):
                items += linked(walk, word)
        elif word.dep == "prep" and is_over_clause(word) and word.child("pobj", "pcomp", "prep"):
            walk.done.add(word)
            items.append(term("link", cue(word), items_below(walk, word)))
        elif word.dep == "intj" and word.lower in ("yes", "no") and _is_answer(walk, word, verb):
            walk.done.add(word)
            items += walk.own(word)
        elif word.dep == "parataxis" and _lacks_complement(word):
            walk.done.add(word)
            items.append(term("link", cue(word, "according_to"), clause_items(walk, word)))
        elif word.dep == "parataxis" and word.position < verb.position and word.child(*SUBJECTS):
            items += closed(walk.read(word))  # the "not" of "cats purr, dogs do not" is the dogs'
            walk.done.add(word)
    return items


def _operators(walk: Walk, verb: Node) -> Items:
    """Auxiliaries, negations and adverbs, in the order in which they are said."""
    sentence = walk.sentence
    items: Items = []
    for word in walk.dependents(verb):
        if word in sentence.in_value or word in sentence.spent:
            continue
        if word.dep in ("aux", "auxpass") and not word.kind:
            if not _is_plain_auxiliary(word):
                items.append(term("op", cue(word)))
        elif is_negation(walk, word) or (word.lower == "no" and not _is_answer(walk, word, verb)):
            sentence.absorb(word, verb)
            items += [_negation(walk, word), *items_below(walk, word)]
        elif word.dep == "advmod" and sentence.is_concept(word) and not word.child("conj"):
            is_early = word.position < (sentence.predicate(verb) or verb).position
            if not is_early and (word.children or sentence.predicate(verb) is word):
                continue
            items += [_negation(walk, each) for each in word.dependents("neg")]
            for each in word.dependents("neg"):
                sentence.absorb(each, verb)
                walk.done.add(each)
            items.append(
                term("adverb" if is_early else "late", sentence.variables[word], cue(word))
            )
            items += closed(items_below(walk, word))
        else:
            continue
        walk.done.add(word)
    if verb.name == "lack" and verb in sentence.absorbed:
        items.append(term("op", cue(verb, "lack")))
    return items


def _says_when_or_where(opener: Node) -> bool:
    return opener.lower in word_class("time_subordinator") or opener.lower == "where"


def _is_plain_auxiliary(word: Node) -> bool:
    return any(
        form in _AUXILIARIES or form in word_class("future_modal")
        for form in (word.lemma, word.lower)
    )


def _is_answer(walk: Walk, word: Node, verb: Node) -> bool:
    """As in "No, it is not" and "the answer is no"."""
    sentence = walk.sentence
    is_marked = sentence.text.startswith(",", word.end) or (
        word.dep == "intj" and verb.child("neg")
    )
    is_set_apart = bool(is_marked) and word.position < verb.position
    return sentence.is_concept(word) and (is_set_apart or sentence.predicate(verb) is word)


def _negation(walk: Walk, word: Node) -> Term:
    before = walk.sentence.before(word)
    is_fused = before is not None and before.end == word.start  # "isn't" is one word
    span = walk.sentence.span(before, word) if is_fused and before else walk.sentence.span(word)
    return term("op", cue(span, word.lemma))


def _verb_phrase(walk: Walk, verb: Node) -> Items:
    sentence = walk.sentence
    if not verb.kind and verb.lemma != "be" and (main := verb.child("xcomp")):
        walk.done.add(main)  # "have to", "be going to", "used to"
        tail = [item for word in walk.dependents(verb) for item in closed(walk.read(word))]
        inner = clause_items(walk, main)
        return [
            *(
                []
                if verb.lemma == "go"
                else [term("op", cue(verb, f"{governor_name(verb, main)}_to"))]
            ),
            *inner,
            *tail,
        ]
    early: Items = []
    late: Items = []
    clauses: Items = []
    for word in walk.dependents(verb):
        if word.dep == "advcl" and opener_of(walk, word):
            early += linked(walk, word)
        elif (clause := embedded(walk, word, verb)) is not None:
            clauses += clause
        elif word.dep in ("advcl", "parataxis", "ccomp", "relcl", "acl"):
            late += closed(walk.read(word))
        elif has_operator(items := walk.read(word)):
            early += items
        else:
            late += closed(items)
    own = walk.own(verb) if verb in sentence.variables else []
    if _is_elliptical(walk, verb):
        own = [term("group", [term("op", cue(verb, f"elided_{verb.lemma}"))])]
    return [*early, *own, *late, *clauses]


def _is_elliptical(walk: Walk, verb: Node) -> bool:
    """As in "but the school was not", and in "the tenant may:" before a list."""
    if verb in walk.sentence.variables or verb in walk.sentence.spent or verb.child("expl"):
        return False
    return verb.tag == "MD" or walk.sentence.predicate(verb) in (None, verb.child(*SUBJECTS))


def _lacks_complement(verb: Node) -> bool:
    """Such as "police said", between commas."""
    has_more = verb.child("dobj", "ccomp", "xcomp", "acomp", "attr") is not None
    reports = verb_field(verb.lemma) in ("communication", "cognition", "perception", "stative")
    return verb.pos == "VERB" and reports and verb.child(*SUBJECTS) is not None and not has_more
