"""Modals, quantifiers and adverbs of frequency, each a level on its scale."""

from __future__ import annotations

from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set, word_table
from semsim_prolog.semantics.qualifiers.sketch import Operator, Sketch

_MODALS = word_table(
    necessary="must shall need",
    certain="will wo 'll",
    advisable="should ought",
    possible="can ca could may might",
)
# "Cannot" denies the possibility, whereas "must not" demands the denial.
_UNDER_THEIR_NOT = word_set("can ca could may need")
_ADVERBS = {
    "modal": word_table(
        necessary="necessarily",
        certain="certainly definitely surely undoubtedly",
        probable="probably likely presumably",
        possible="possibly perhaps maybe potentially optionally",
    ),
    "frequency": word_table(
        always="always invariably",
        usually="usually normally generally typically mostly",
        often="often frequently regularly commonly",
        sometimes="sometimes occasionally",
        rarely="rarely seldom infrequently",
    ),
}
_QUANTIFIERS = word_table(
    all="all every each",
    most="most majority",
    many="many numerous lot lots plenty much",
    some="some several certain various",
    few="few",
)
_UNCOUNTING = word_set("any none number couple group bunch")
_INDEFINITES = {
    f"{start}{end}": (thing, level)
    for start, level in (("every", "all"), ("some", "some"), ("any", "some"), ("no", ""))
    for end, thing in (("one", "someone"), ("body", "someone"), ("thing", "something"))
}


def note_forces(sketch: Sketch) -> None:
    for word in sketch.words:
        if word in sketch.in_value:
            continue
        if word.lower in _INDEFINITES or (word.lower == "one" and word.has_word("det", "no")):
            _indefinite(sketch, word)
        elif word.head is None:
            continue
        elif word.lower in _MODALS and (word.tag == "MD" or word.dep == "aux"):
            under_not = word.lower in _UNDER_THEIR_NOT and word.head.has_word("neg", "not")
            rank = word.head.position - 0.5 if under_not else word.position
            modal = Operator(word.head, sketch.span(word), rank, "modal", _MODALS[word.lower])
            sketch.operators.append(modal)
        elif word.lower in _QUANTIFIERS or word.lower in _UNCOUNTING:
            _quantifier(sketch, word, word.head)
        elif word.dep == "advmod":
            _adverb(sketch, word, word.head)


def quantified(sketch: Sketch, word: Node) -> Node | None:
    """The noun that `word` counts, in "all tests" or "all of the tests"."""
    if word.dep in ("det", "predet", "amod"):
        return word.head
    counts = (h for r, h, d in sketch.relations if d is word and r == "quantification")
    return next((head for head in counts if head.kind in ("n", "o")), None)


def _adverb(sketch: Sketch, word: Node, head: Node) -> None:
    for scale, levels in _ADVERBS.items():
        if word.lower in levels:
            sketch.absorb(word, head)
            level = levels[word.lower]
            sketch.operators.append(Operator(head, sketch.span(word), word.position, scale, level))


def _quantifier(sketch: Sketch, word: Node, head: Node) -> None:
    noun = quantified(sketch, word)
    if noun is None and word.lower in ("all", "each") and word.dep in ("appos", "advmod"):
        noun = head.child(*SUBJECTS) if word.dep == "advmod" else head  # "they all left"
    if noun is None or noun in sketch.in_value or not noun.kind:
        return
    if word.lower == "most" and noun.has_word("det", "the") and word.dep == "amod":
        return
    sketch.absorb(word, noun)
    level = _QUANTIFIERS.get(word.lower)
    if level == "few" and sketch.words[word.position - 1].lower == "a":
        level = "some"
    if word.lower == "any" and noun.dep in SUBJECTS:
        level = "all"
    if level is not None:
        _quantify(sketch, word, noun, level)


def _indefinite(sketch: Sketch, word: Node) -> None:
    if not word.kind:
        return
    thing, level = _INDEFINITES.get(word.lower, ("someone", ""))
    sketch.means(word, "n", thing)
    if level != "all":
        sketch.note("vacuous", word)
    if level:
        _quantify(sketch, word, word, level)


def _quantify(sketch: Sketch, word: Node, noun: Node, level: str) -> None:
    sketch.operators.append(Operator(noun, sketch.span(word), word.position, "quantifier", level))
