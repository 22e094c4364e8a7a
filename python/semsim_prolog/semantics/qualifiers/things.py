"""What the concepts stand for: values, names, indefinites, and terms of several words."""

from __future__ import annotations

import re
from collections import Counter

from semsim_prolog.lexicon.frequencies import informativeness
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.logic import Compound, LogicForm, String
from semsim_prolog.parsing.noun_classes import verb_behind
from semsim_prolog.parsing.tree import NOUNS, SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import TITLES, word_set
from semsim_prolog.semantics.qualifiers.sketch import Sketch, cue
from semsim_prolog.semantics.values import find_values

# A digit that is in no value, or the marks of an address, a path or an identifier.
_CODE = re.compile(r"\d|\w[@_\\]\w|\w\w\.\w\w|^/\w|://")
_SUPPORT_VERBS = word_set(
    "make take give do pay reach conduct carry_out perform hold provide offer undertake issue "
    "launch grant lend put place file submit deliver"
)
_LONGEST_TERM = 4
_WITHIN_NOUN_PHRASE = ("amod", "compound", "prep", "pobj")
_PHRASAL_WEIGHT = 0.8
_STATES = word_set("on off in out up down over")
# These add nothing that could be false.
_EMPHATIC = {
    "advmod": word_set("yet ever also really actually indeed even simply just already kindly"),
    "intj": word_set("please"),
    "nummod": word_set("one"),
}


def note_values(sketch: Sketch, form: LogicForm) -> None:
    for value in find_values(form):
        words = sketch.words[value.first : value.last + 1]
        concepts = [word for word in words if word in sketch.variables]
        if not concepts:
            continue
        head = min(concepts, key=_depth)
        sketch.in_value.update(words)
        for word in concepts:
            sketch.absorb(word, head)
        sketch.note("value", head, value.term, String(value.span.text), span=value.span)
        if value.warning:
            sketch.warnings.append(value.warning)


def note_names(sketch: Sketch) -> None:
    """Each word of a name points at the whole name."""
    runs: list[list[Node]] = []
    for word in sketch.concepts():
        if not _is_name(sketch, word):
            if (
                word.tag == "NN"
                and sketch.text[word.start : word.end].istitle()
                and not word.children
            ):
                sketch.note("may_be_name", word, cue(sketch.span(word)))
            continue
        previous = runs[-1][-1] if runs else None
        if previous and previous.position + 1 == word.position and previous.dep == "compound":
            runs[-1].append(word)
        else:
            runs.append([word])
    for run in runs:
        for word in run:
            sketch.note("name", word, cue(sketch.span(*run)))
        if len(run) > 1:
            _note_phrase(sketch, run[-1], "n", "_".join(word.lower for word in run), run)


def note_phrases(sketch: Sketch) -> None:
    """Words that WordNet lists together: "power plant", "look for"."""
    nouns, verbs = wordnet().vocabulary("n"), wordnet().vocabulary("v")
    for word in sketch.concepts():
        if word.kind == "n" and word not in sketch.in_value:
            for first in range(max(word.position - _LONGEST_TERM + 1, 0), word.position):
                words = sketch.words[first : word.position + 1]
                spelt = [*(each.lower for each in words[:-1]), word.name]
                if "_".join(spelt) in nouns or (len(spelt) == 2 and "".join(spelt) in nouns):
                    head = min(words, key=_depth)
                    _note_phrase(sketch, head, "n", "_".join(spelt), words)
        elif word.kind == "v":
            _note_light_verb(sketch, word)
            for child in word.dependents("prep", "prt"):
                name = f"{word.name}_{child.lower}"
                if child.position == word.position + 1 and name in verbs:
                    _note_phrase(sketch, word, "v", name, [word, child])


def note_word_classes(sketch: Sketch) -> None:
    participants = Counter(
        h for r, h, _ in sketch.relations if r in ("agent", "experiencer", "theme")
    )
    for word in sketch.concepts():
        if word.pos == "PRON" and word.kind == "o":
            sketch.note("pronoun", word)
        elif word.kind == "v" and _is_intransitive(word) and participants[word] == 1:
            sketch.note("intransitive", word)
        elif word.lower in _EMPHATIC.get(word.dep, ()):
            sketch.note("vacuous", word)
        elif _describes_indefinite(word):
            sketch.note("of_indefinite", word)
        if word.tag in ("JJS", "RBS"):
            sketch.note("superlative", word)
        elif word.tag == "VBD" or any(
            child.tag == "VBD" for child in word.dependents("aux", "auxpass")
        ):
            sketch.note("past", word)
        if word.dep == "poss":
            sketch.note("possessor", word)
        elif word.kind == "v" and word.child("auxpass", "agent"):
            sketch.note("passive", word)
    for relation, thing, kind in sketch.relations:
        if relation == "isa" and (_is_definite(thing) or _is_definite(kind)):
            sketch.note("identifying", kind)


def note_weights(sketch: Sketch) -> None:
    for word in sketch.concepts():
        if word not in sketch.in_value and word.pos != "PROPN":
            is_unlisted = "_" in word.name or _is_state(word)
            weight = _PHRASAL_WEIGHT if is_unlisted else round(informativeness(word.name), 2)
            sketch.note("weight", word, weight)


def _is_state(word: Node) -> bool:
    """The "on" of "the alarm is on" is far rarer than the preposition, whose frequency it has."""
    is_predicate = word.head is not None and word.head.lemma == "be" and not word.children
    return is_predicate and word.lower in _STATES


def _note_light_verb(sketch: Sketch, verb: Node) -> None:
    """ "Reach a decision" may stand for "decide"."""
    noun = verb.child("dobj", "nsubjpass") if verb.name in _SUPPORT_VERBS else None
    if noun is not None and noun.kind == "n" and (meant := verb_behind(noun.name)):
        _note_phrase(sketch, verb, "v", meant, [verb, noun])


def _is_intransitive(verb: Node) -> bool:
    is_passive = verb.tag == "VBN" and not verb.has_word("aux", "have")
    return not is_passive and not verb.child("dobj", "ccomp", "auxpass")


def _describes_indefinite(word: Node) -> bool:
    """Such as "red" in "he wears a red hat", or "hat" in "a man in a hat waves"."""
    if word.dep == "amod" and word.head is not None and word.head.dep != "attr":
        return word.head.has_word("det", "a", "an") or _describes_indefinite(word.head)
    noun, node = None, word
    while node.head is not None and node.dep in _WITHIN_NOUN_PHRASE:
        noun = node = node.head
    return noun is not None and noun.dep in SUBJECTS and noun.has_word("det", "a", "an")


def _is_definite(noun: Node) -> bool:
    return noun.pos == "PROPN" or noun.has_word("det", "the") or noun.child("poss") is not None


def _note_phrase(sketch: Sketch, head: Node, kind: str, name: str, words: list[Node]) -> None:
    if head in sketch.variables and head not in sketch.absorbed:
        parts = sketch.variables_of(word for word in words if word is not head)
        sketch.note("phrase", head, Compound(kind, (name,)), parts, span=sketch.span(*words))


def _is_name(sketch: Sketch, word: Node) -> bool:
    if word in sketch.in_value or word.kind == "v":
        return False
    if _CODE.search(word.text):
        return True
    if word.pos == "PROPN":
        return not (word.dep == "compound" and _is_title(word))
    is_nationality = word.pos == "ADJ" and word.position > 0 and word.text.istitle()
    return is_nationality or (word.pos in NOUNS and len(word.text) > 1 and word.text.isupper())


def _is_title(word: Node) -> bool:
    """Such as "President", which tells no two people apart."""
    senses = wordnet().senses(word.lower, "n")[:1]
    return word.lower.rstrip(".") in TITLES or any(
        wordnet().lexname(sense) == "noun.person" and wordnet().related(sense, "hyponym")
        for sense in senses
    )


def _depth(word: Node) -> tuple[int, int]:
    depth, node = 0, word
    while node.head is not None:
        depth, node = depth + 1, node.head
    return depth, -word.position
