"""The words that link two concepts and give no literal: prepositions, "than", "north of"."""

from __future__ import annotations

from semsim_prolog.parsing.tree import Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.qualifiers.sketch import Sketch, cue, subject_of

_COMPOUND = word_set(
    "next_to close_to far_from away_from across_from out_of prior_to ahead_of because_of due_to "
    "in_front_of on_top_of inside_of outside_of"
)
_CONJUNCTIONS = word_set("before after until since while because although")
_BEARINGS = word_set("north south east west left right upstream downstream")
_MORE, _LESS = word_set("more"), word_set("less fewer")


def note_prepositions(sketch: Sketch) -> None:
    done: set[Node] = set()
    for word in sketch.words:
        if word in sketch.in_value or word in done:
            continue
        if word.dep == "mark" and word.lower in _CONJUNCTIONS and word.head is not None:
            _note_preposition(sketch, [word], word.head)
        elif word.dep in ("prep", "advmod", "prt", "acomp", "dative"):
            words = _compound_at(sketch, word) or [word]
            if thing := words[-1].child("pobj", "pcomp"):
                done.update(words)
                for part in words[:-1]:
                    sketch.absorb(part, thing)
                _note_preposition(sketch, words, thing)


def note_comparisons(sketch: Sketch) -> None:
    """Each comparative gets its greater and its lesser side. "Less dense" exchanges them."""
    for than in sketch.words:
        if than.lower != "than" or than in sketch.in_value:
            continue
        other = than.child("pobj") or (than.head and than.dep == "mark" and subject_of(than.head))
        degree = next((w for w in sketch.words[than.position :: -1] if _is_comparative(w)), None)
        if not other or degree is None or (subject := _compared(degree)) is None:
            continue
        quality = degree
        if degree.lower in _MORE | _LESS and degree.head is not None:
            quality = degree.head
            sketch.absorb(degree, quality)
        sides = (other, subject) if degree.lower in _LESS else (subject, other)
        sketch.note_role(quality, "greater", sides[0])
        sketch.note_role(quality, "lesser", sides[1])
        # Buses run too in "trains run faster than buses".
        for relation, verb, doer in sketch.relations:
            if doer is subject and verb is quality.head and verb.kind == "v":
                sketch.note_role(verb, relation, other)


def note_bearings(sketch: Sketch) -> None:
    """ "North of" orders two places as "taller than" orders two people."""
    for word in sketch.words:
        if word.lower in _BEARINGS and word.kind and word.dep != "dobj":
            landmark = next((of.child("pobj") for of in word.children if of.lower == "of"), None)
            subject = _compared(word)
            if landmark and subject and not subject.dominates(word) and _is_predicate(word):
                sketch.note_role(word, "greater", subject)
                sketch.note_role(word, "lesser", landmark)


def _is_predicate(bearing: Node) -> bool:
    """Unlike "in the north of Spain"."""
    above = bearing.head
    return bearing.dep != "pobj" or (above is not None and above.lower == "to")


def _is_comparative(word: Node) -> bool:
    return word.tag in ("JJR", "RBR") or word.lower in _MORE or word.lower in _LESS


def _compared(degree: Node) -> Node | None:
    node: Node | None = degree
    while node is not None and (subject := subject_of(node)) is None:
        node = node.head
    return subject if node is not None else None


def _compound_at(sketch: Sketch, word: Node) -> list[Node] | None:
    for length in (3, 2):
        words = sketch.words[word.position : word.position + length]
        if "_".join(each.lower for each in words) in _COMPOUND:
            return words
    return None


def _note_preposition(sketch: Sketch, words: list[Node], thing: Node) -> None:
    name = "_".join(word.lower for word in words)
    if name.endswith("side_of"):
        name = words[0].lower
    span = sketch.span(*words)
    if name not in ("of", "than"):
        for conjunct in thing.conjuncts():
            if conjunct.dep != "conj" or conjunct.pos != "ADP":
                sketch.note("preposition", conjunct, cue(span, name), span=span)
