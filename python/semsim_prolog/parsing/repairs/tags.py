"""Tags that contradict the word's spelling, its dictionary entry or its place in the tree."""

from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.morphology import describe, uses
from semsim_prolog.parsing.names import common_uses, is_known_name
from semsim_prolog.parsing.tree import NOUNS, Node, Words
from semsim_prolog.parsing.verb_classes import intransitivity

_NOUN_PLACES = ("nsubj", "nsubjpass", "dobj", "pobj", "conj", "amod", "compound")
_COMPLEMENTS = ("dobj", "ccomp", "xcomp", "acomp", "attr", "oprd", "dative")


def mend_tags(words: Words) -> None:
    has_articles = any(word.lower in ("a", "an", "the") for word in words)
    for word in words:
        tag = word.tag
        if word.pos == "NOUN" and word.text[0].isupper() and is_known_name(word.lower):
            tag = "NNP" if common_uses(word.lower) == 0 and word.position else tag
        elif tag == "JJ" and _is_participle(word):
            tag = "VBN"
        elif tag == "JJ" and word.dep in _NOUN_PLACES and _is_only_a_noun(word.lower):
            tag = "NN"
        elif tag == "NN" and word.dep == "attr" and not word.children and _is_adjective(word):
            tag, word.dep = "JJ", "acomp"
        elif tag in ("VBD", "VBN") and word.head is None and word.pos == "VERB":
            tag = _bare_past_tag(word, has_articles=has_articles)
        if tag != word.tag:
            word.tag = tag
            describe(word)


def _is_adjective(predicate: Node) -> bool:
    """A bare word after "is": "the dog is tan"."""
    is_existential = predicate.head is not None and predicate.head.child("expl") is not None
    return not is_existential and uses(predicate.lower, "a") > 0


def _is_only_a_noun(word: str) -> bool:
    return uses(word, "n") > 0 and uses(word, "a") == 0


def _is_participle(adjective: Node) -> bool:
    """ "Closed" is tagged now as a verb and now as an adjective, so its commoner use decides."""
    lower = adjective.lower
    if not lower.endswith(("ed", "en")) and not adjective.child("agent"):
        return False
    verbs = [base for base in wordnet().base_forms(lower, "v") if base != lower]
    if not verbs:
        return False
    if adjective.child("agent", "auxpass"):
        return True
    in_place = adjective.dep in ("amod", "acomp") and not adjective.has_word("advmod", "very")
    return in_place and uses(verbs[0], "v") > 3 * uses(lower, "a")


def _bare_past_tag(verb: Node, *, has_articles: bool) -> str:
    """The headline "Man arrested" has a participle, and "the customer paid" a past tense."""
    subject = verb.child("nsubj")
    if subject is None or verb.child("aux", "auxpass", "agent", *_COMPLEMENTS):
        return verb.tag
    if subject.pos == "PRON" or subject.has_word("det", "the"):
        return "VBD"
    if not has_articles and subject.pos in (*NOUNS, "NUM") and verb.lower.endswith("ed"):
        return "VBN" if intransitivity(verb.lemma) < 0.15 else verb.tag
    return verb.tag
