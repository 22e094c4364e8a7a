"""What a pronoun, "the company" or a shortened name refers to, where only one thing fits."""

from __future__ import annotations

from semsim_prolog.parsing.noun_classes import is_animate, is_time
from semsim_prolog.parsing.taxonomy import is_a
from semsim_prolog.parsing.tree import NOUNS, SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.relations.clauses import subject_of
from semsim_prolog.semantics.structure.nouns import is_partial
from semsim_prolog.semantics.structure.sentence import Sentence

_SPEAKERS = word_set("i we you")
_THIRD_PERSON = word_set("he she it they")
_ARGUMENTS = (*SUBJECTS, "dobj", "dative", "oprd", "pobj", "poss", "conj")
_ORGANISATIONS = word_set("company firm corporation organization organisation")
_GENDERS = {
    "he": word_set("man boy father son brother husband king uncle mr gentleman"),
    "she": word_set("woman girl mother daughter sister wife queen aunt mrs ms miss lady"),
}
# A pronoun looks this many words back.
_REACH = 60


def note_referents(sentence: Sentence) -> None:
    antecedents: dict[Node, Node] = {}
    earlier: list[Node] = []
    for word in sentence.concepts():
        is_argument = word.dep in _ARGUMENTS and word not in sentence.in_value
        if not is_argument or word.pos not in (*NOUNS, "PRON"):
            continue
        # "Two of the dogs" are not the dogs that were spoken of, but some of them.
        is_part = word.dep == "pobj" and word in sentence.quantified
        if is_part and word.pos == "PRON":
            is_part = is_partial(word) and not _is_denied(word)
        if (
            earlier
            and not is_part
            and (found := _antecedent(word, earlier, antecedents)) is not None
        ):
            antecedents[word] = antecedents.get(found, found)
            sentence.note("refers", word, sentence.variables[antecedents[word]])
            sentence.note("mentioned_again", antecedents[word])
        earlier.append(word)


def _is_denied(pronoun: Node) -> bool:
    """What is said of "none of them" is denied of them all."""
    amount = pronoun.head.head if pronoun.head is not None else None
    return amount is not None and amount.lower in ("none", "neither")


def _antecedent(word: Node, earlier: list[Node], known: dict[Node, Node]) -> Node | None:
    if word.pos != "PRON":
        return _only({known.get(each, each) for each in earlier if _repeats(word, each)})
    if word.lemma in _SPEAKERS:
        return next((each for each in earlier if each.lemma == word.lemma), None)
    if word.lemma not in _THIRD_PERSON:
        return None
    subject = _clause_subject(word)
    if word.lower.endswith(("self", "selves")):
        return subject if subject in earlier else None
    near = [each for each in earlier if word.position - each.position <= _REACH]
    # "Tom hurt him" is not about Tom, though "Tom hurt his leg" may be.
    barred = known.get(subject, subject) if subject and word.dep in ("dobj", "dative") else None
    fitting = [each for each in near if _agrees(word, each) and known.get(each, each) is not barred]
    referents = {known.get(each, each) for each in fitting}
    if word.lemma in ("it", "they") and len(referents) > 1 and word.dep in (*SUBJECTS, "poss"):
        # For things, a subject pronoun refers to the last subject, unless an object fits too.
        referents = {known.get(each, each) for each in fitting if each.dep != "pobj"}
    return _only(referents)


def _only(referents: set[Node]) -> Node | None:
    return next(iter(referents)) if len(referents) == 1 else None


def _clause_subject(word: Node) -> Node | None:
    verb = word.head
    while verb is not None and verb.pos not in ("VERB", "AUX"):
        verb = verb.head
    subject = subject_of(verb) if verb is not None else None
    return subject.word if subject is not None and subject.word is not word else None


def _agrees(pronoun: Node, noun: Node) -> bool:
    if noun.pos == "PRON":
        return noun.lemma == pronoun.lemma
    if noun.dominates(pronoun) and noun.dep != "conj" and not noun.child("relcl", "conj"):
        return False
    is_plural = noun.tag in ("NNS", "NNPS")
    if pronoun.lemma == "they" or is_plural or is_time(noun):
        return is_plural and pronoun.lemma == "they" and not is_time(noun)
    is_person = is_animate(noun) and not any(
        is_a(noun.entity, kind) for kind in ("organization", "location", "animal")
    )
    if pronoun.lemma == "it":
        return not is_person or noun.entity == "name"
    other = _GENDERS["she" if pronoun.lemma == "he" else "he"]
    words = (noun, *noun.dependents("compound"))
    is_one = noun.pos == "PROPN" or is_a(noun.entity, "person")
    return is_person and is_one and not any(word.lemma.rstrip(".") in other for word in words)


def _repeats(noun: Node, earlier: Node) -> bool:
    """A later mention adds no word of its own to the earlier one."""
    if earlier.pos == "PRON" or noun.dep == "conj":
        return False
    own, other = _modifiers(noun), _modifiers(earlier)
    if noun.pos == "PROPN":
        return noun.lemma == earlier.lemma and earlier.pos == "PROPN" and own <= other
    if not noun.has_word("det", "the", "this") or not own <= other:
        return False
    if noun.lemma in _ORGANISATIONS and earlier.pos == "PROPN":
        return is_a(earlier.entity, "organization")
    return (noun.lemma, noun.tag) == (earlier.lemma, earlier.tag)


def _modifiers(noun: Node) -> set[str]:
    labels = ("compound", "amod", "nummod", "poss", "prep", "relcl", "acl")
    return {
        word.lemma if word.dep in labels[:4] else str(word.position)
        for word in noun.dependents(*labels)
    }
