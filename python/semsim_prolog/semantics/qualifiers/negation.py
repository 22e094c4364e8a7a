"""Negations with their scope, and their order with the forces around them."""

from __future__ import annotations

from collections import defaultdict

from semsim_prolog.logic import Span
from semsim_prolog.parsing.tree import NOUNS, SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.qualifiers.forces import quantified
from semsim_prolog.semantics.qualifiers.sketch import Operator, Sketch, cue, subtree, verb_phrase

_ADVERBS = word_set("not never nor neither hardly scarcely")
_PRONOUNS = word_set("nobody nothing noone none nowhere")
_NOT_DENYING = word_set("only just merely")
_ARGUMENTS = (*SUBJECTS, "dobj", "attr", "dative", "advmod", "npadvmod", "agent")
# "Not all" is "some not", and so round the square of opposition.
_DUALS = {
    "necessary": "possible", "certain": "possible", "possible": "necessary",
    "optional": "necessary",
    "all": "some", "some": "all", "many": "most", "always": "sometimes", "sometimes": "always",
    "often": "usually",
}  # fmt: skip


def find_negations(sketch: Sketch) -> None:
    for word in sketch.words:
        if word in sketch.in_value:
            continue
        if word.lower in ("neither", "nor") and word.head is not None and _joins_nouns(word.head):
            if word.lower == "neither":
                _negative_phrase(sketch, sketch.span(word), word.head, word.head)
        elif word.lemma in _ADVERBS and word.dep != "det":
            _adverb(sketch, word)
        elif word.lower in ("no", "neither") and word.head is not None and word.dep != "intj":
            _determiner(sketch, word, word.head)
        elif word.lower in _PRONOUNS:
            _negative_phrase(sketch, sketch.span(word), word, quantified(sketch, word) or word)
        elif word.lower == "without" and (thing := word.child("pobj", "pcomp")):
            sketch.operators.append(Operator(thing, sketch.span(word), word.position))


def note_operators(sketch: Sketch) -> None:
    """Write each predicate's operators with the forces outside the negations."""
    on: defaultdict[Node, list[Operator]] = defaultdict(list)
    for operator in sorted(sketch.operators, key=lambda each: each.rank):
        if (target := sketch.predicate(operator.word)) is not None:
            on[target].append(operator)
    for target, operators in on.items():
        denied = False
        for operator in operators:
            if not operator.scale:
                denied = not denied
                _note_negation(sketch, target, operator)
                continue
            turned = _follows_not(sketch, operator) if operator.scale == "quantifier" else denied
            level = _DUALS.get(operator.level, operator.level) if turned else operator.level
            sketch.note(
                "force", target, operator.scale, level, cue(operator.cue), span=operator.cue
            )
            if level == "all" and operator.cue.text.lower().startswith(("all", "e", "any")):
                sketch.note("downward", target, sketch.variables_of(subtree(target)))


def _joins_nouns(first: Node) -> bool:
    """In "neither tea nor coffee" there is one negation, as in "no tea or coffee"."""
    is_argument = first.pos in (*NOUNS, "PRON") and first.dep in (*SUBJECTS, "dobj")
    return is_argument and first.has_word("preconj", "neither")


def _follows_not(sketch: Sketch, quantifier: Operator) -> bool:
    before = [word.lemma for word in sketch.words[: int(quantifier.rank)][-2:]]
    return before[-1:] == ["not"] or before == ["not", "a"]  # "not a lot of"


def _note_negation(sketch: Sketch, focus: Node, negation: Operator) -> None:
    word = negation.word
    under = list(verb_phrase(word) if word.pos in ("VERB", "AUX") else subtree(word, ("conj",)))
    if negation.also_under is not None:
        under += subtree(negation.also_under)
    scope = sketch.variables_of(dict.fromkeys(node for node in under if node is not focus))
    sketch.note("negation", focus, cue(negation.cue), scope, span=negation.cue)


def _adverb(sketch: Sketch, word: Node) -> None:
    head, following = word.head, sketch.words[min(word.position + 1, len(sketch.words) - 1)]
    if head is None:
        return
    if word.lower == "nor":
        head = next((c for c in head.dependents("conj") if c.position > word.position), head)
    if head.dep in ("det", "predet", "amod") and head.head is not None and head.pos != "ADJ":
        head = head.head
    if head.pos == "ADV" and head.dep == "advmod" and head.head is not None:
        head = head.head  # "not yet", "not always"
    sketch.absorb(word, head)
    if following.lower in _NOT_DENYING or sketch.words[word.position - 1].lower == "or":
        return
    span = _with_auxiliary(sketch, word)
    if head.dep in SUBJECTS and head.head is not None:  # "not all birds", "neither she nor he"
        if word.lower != "nor":
            sketch.operators.append(Operator(head.head, span, word.position))
        return
    for denied in _alternatives(head) if word.lemma in ("not", "never") else [head]:
        sketch.operators.append(Operator(denied, span, word.position))
    if word.lemma == "never":
        sketch.operators.append(Operator(head, span, word.position - 0.1, "frequency", "always"))


def _with_auxiliary(sketch: Sketch, word: Node) -> Span:
    """ "Isn't" is one word to the reader."""
    before = sketch.words[word.position - 1]
    return (
        sketch.span(before, word)
        if word.position and before.end == word.start
        else sketch.span(word)
    )


def _alternatives(verb: Node) -> list[Node]:
    """ "Does not drink or smoke" denies both."""
    if not verb.has_word("cc", "or"):
        return [verb]
    return [
        verb,
        *(each for each in verb.conjuncts()[1:] if not each.child(*SUBJECTS, "aux", "neg")),
    ]


def _determiner(sketch: Sketch, word: Node, head: Node) -> None:
    if head.lower in ("longer", "more") and head.dep == "advmod" and head.head is not None:
        sketch.absorb(head, head.head)
        sketch.absorb(word, head.head)
        sketch.operators.append(Operator(head.head, sketch.span(word, head), word.position))
    elif sketch.words[word.position + 1].text == ".":
        return  # "No. 2"
    elif word.position < head.position and not any(map(str.isdigit, head.text)):
        sketch.absorb(word, head)
        _negative_phrase(sketch, sketch.span(word), head, head)


def _negative_phrase(sketch: Sketch, span: Span, phrase: Node, noun: Node) -> None:
    """ "No dog" denies the clause that it is an argument of, or else the dog itself."""
    top = phrase
    while top.dep == "conj" and top.head is not None and top.head.pos != "VERB":
        top = top.head
    if top.dep == "pobj" and top.head is not None and top.head.dep == "agent":
        top = top.head
    if (
        top.head is None
        or top.dep not in _ARGUMENTS
        or (top is not phrase and phrase.dep == "conj")
    ):
        sketch.operators.append(Operator(noun, span, phrase.position))
        return
    is_subject = top.dep in (*SUBJECTS, "agent") and not top.head.child("expl")
    # Outside any modal, so that "no one may enter" is a necessary not.
    sketch.operators.append(Operator(top.head, span, -1, also_under=phrase))
    if is_subject:
        sketch.operators.append(Operator(noun, span, 0, "quantifier", "all"))
