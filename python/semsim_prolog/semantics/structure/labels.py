"""Forms and tables written as text: "Wifi: yes, Pool: no". A parser has no tree for them."""

from __future__ import annotations

from semsim_prolog.logic import Term, term
from semsim_prolog.parsing.tree import Node
from semsim_prolog.parsing.vocabulary import word_table
from semsim_prolog.semantics.structure.sentence import Sentence, cue, subtree

_ANSWERS = word_table(yes="yes y true", no="no n false none")


def labelled_answers(sentence: Sentence) -> list[Term] | None:
    """The items of a text that is all labels with a yes or a no, or None for any other text."""
    if _ANSWERS.keys().isdisjoint([word.lower for word in sentence.words]):
        return None
    entries: list[list[Node]] = [[]]
    for word in sentence.words:
        if word.text in (",", ";", ".", "|"):
            entries.append([])
        else:
            entries[-1].append(word)
    entries = [entry for entry in entries if entry]
    if not entries or not all(map(_is_answered, entries)):
        return None
    items: list[Term] = []
    for *label, _, answer in entries:
        concepts = [word for word in label if sentence.is_concept(word)]
        if not concepts or any(word.lemma == "not" or word.lower == "no" for word in label):
            return None
        others = [term("group", [term("op", cue(w))]) for w in label if _is_preposition(w)]
        said = [*sentence.variables_of(concepts), *others]
        items.append(term("group", [term("op", cue(answer, _ANSWERS[answer.lower])), *said]))
    for *label, _, answer in entries:
        sentence.quantified.update(label)  # a label is asked about, and never taken for granted
        sentence.absorb(answer, next(w for w in reversed(label) if sentence.is_concept(w)))
    entry_of = {word: number for number, entry in enumerate(entries) for word in entry}
    for _, head, dependent, _ in sentence.relations:
        if entry_of.get(head) != entry_of.get(dependent):
            sentence.note_role(head, "apart", dependent)
    return items


def possible_denials(sentence: Sentence, root: Node) -> list[Node]:
    """Each bare N that may be an answer, as in "Smoker N" and "Deposit paid (N)"."""
    if " N" not in sentence.text and "(N" not in sentence.text:
        return []
    words = [word for word in subtree(root) if word.dep != "punct"]
    if root.pos in ("VERB", "AUX"):
        words = [max(words, key=lambda word: word.position)]
    found = [w for w in words if sentence.written(w) == "N" and w not in sentence.in_value]
    sentence.quantified.update([root] if found else [])
    return found


def _is_answered(entry: list[Node]) -> bool:
    return len(entry) > 2 and entry[-2].text in (":", "-", "=") and entry[-1].lower in _ANSWERS


def _is_preposition(word: Node) -> bool:
    return not word.kind and word.pos in ("ADP", "CCONJ", "SCONJ", "SYM") and word.lower != "of"
