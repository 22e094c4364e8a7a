"""Which words give a concept, and its kind and name."""

from semsim_prolog.parsing.morphology import uses
from semsim_prolog.parsing.tree import NOUNS, Node, Words
from semsim_prolog.parsing.verb_classes import RAISING
from semsim_prolog.parsing.vocabulary import RELATIVE_PRONOUNS, SOMEONE, SOMETHING
from semsim_prolog.semantics.multiwords import merge_multiwords

_KINDS = {
    "NOUN": "n", "PROPN": "n", "X": "n", "VERB": "v", "ADJ": "m", "ADV": "m", "PRON": "o",
    "NUM": "o", "INTJ": "o",
}  # fmt: skip
_SIGNS = {"%": "percent", "°": "degree", "$": "dollar", "£": "pound", "€": "euro", "¥": "yen"}
_OPERATORS = frozenset("+-*/=×÷≠^")


def mark_concepts(words: Words) -> None:
    """Set `kind`, `name` and `part_of`."""
    for word in words:
        word.kind, word.name = _kind(word), _SIGNS.get(word.lemma, word.lemma)
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        if word.text in _OPERATORS and _is_operation(before, word, after):
            word.kind = "o"
    merge_multiwords(words)
    if not any(word.kind for word in words):
        for word in words:
            word.kind = "o" if any(map(str.isalnum, word.text)) else ""


def is_relative_pronoun(word: Node) -> bool:
    return word.lemma in RELATIVE_PRONOUNS and antecedent(word) is not None


def antecedent(pronoun: Node) -> Node | None:
    """The noun that the relative clause around `pronoun` describes."""
    node = pronoun
    while node.head is not None and node.dep != "relcl":
        node = node.head
    opens_clause = node.head is not None and node.head.position < pronoun.position
    if opens_clause and (pronoun.tag[0] == "W" or pronoun.position < node.position):
        return node.head
    return None


def _kind(word: Node) -> str:
    if word.lemma in SOMEONE or word.lemma in SOMETHING or word.lemma in _SIGNS:
        return "n"
    if word.lemma in ("not", "half") and word.pos != "NOUN":
        return "m"
    if word.dep == "prt" or (word.pos == "PROPN" and _is_adjective_in_name(word)):
        return "m"
    if word.lower == "a" and (word.pos in NOUNS or (word.text == "A" and word.dep != "det")):
        return "n"  # "Vitamin A"
    if word.lower in ("at", "a", "an", "the") or (word.lower == "it" and _is_dummy(word)):
        return ""
    if word.dep == "expl" or is_relative_pronoun(word) or _is_preposition(word):
        return ""
    if word.tag == "WRB" and word.head and word.head.dep in ("advcl", "relcl"):
        return ""
    if word.pos == "ADP" and word.dep in ("advmod", "acomp"):
        return "m"
    return _KINDS.get(word.pos, "")


def _is_operation(before: Node, sign: Node, after: Node) -> bool:
    """As in "2 + 3" and "x - y". Without spaces, a dash or slash joins a score or a date."""
    operands = all(each.pos == "NUM" or len(each.text) == 1 for each in (before, after))
    are_words = before.text[-1].isalnum() and after.text[0].isalnum()
    return operands and are_words and (sign.space_after or sign.text not in "-/")


def _is_preposition(word: Node) -> bool:
    """Such as "including", and "next" in "next to"."""
    return word.dep == "prep" and word.child("pobj", "prep", "pcomp") is not None


def _is_adjective_in_name(word: Node) -> bool:
    """So that "Federal Court" matches "federal court"."""
    is_modifier = word.dep in ("compound", "nmod", "amod")
    return is_modifier and word.entity != "person" and uses(word.lemma, "a") > uses(word.lemma, "n")


def _is_dummy(word: Node) -> bool:
    """The "it" of "it is hard to say" and of "it was Ann who called"."""
    verb = word.head
    if word.dep != "nsubj" or verb is None:
        return False
    if verb.lemma != "be":
        return verb.lemma in RAISING and verb.child("ccomp") is not None
    if (focus := verb.child("attr")) and focus.child("relcl"):
        return focus.pos != "NOUN" or focus.has_word("det", "the")
    clause = verb.child("xcomp", "ccomp")
    return bool(verb.child("acomp", "attr") and clause and clause.position > verb.position)
