"""Trees that no English sentence has. A proof from one would rest on the parser's mistake."""

from __future__ import annotations

from itertools import pairwise

from semsim_prolog.lexicon.frequencies import foreign_words, frequency
from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.parsing.names import common_uses
from semsim_prolog.parsing.noun_classes import is_animate, is_place, is_time
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import function_words
from semsim_prolog.semantics.structure.restrictions import is_general
from semsim_prolog.semantics.structure.sentence import Sentence, subtree

_CHARGES = ("cost", "charge", "expense")
_OF_CLAUSES = frozenset(("conj", "acl", "advcl", "dep", "parataxis", "ccomp", "relcl"))
_RARE = 1e-5
# WordNet has "la" and "ne" too, but its texts never use them.
_FEW_USES = 3


def is_foreign(sentence: Sentence) -> bool:
    """Judged by function words, since language identifiers fail on short texts."""
    is_plain_ascii = sentence.text.isascii()
    if is_plain_ascii and foreign_words().isdisjoint(word.lower for word in sentence.words):
        return False
    written = [text for text in map(sentence.written, sentence.words) if text.isalpha()]
    # The first word has a capital whether or not it is a name.
    plain = [text.lower() for at, text in enumerate(written) if not at or not text[0].isupper()]
    foreign = [text for text in plain if _is_foreign_word(text)]
    english = sum(
        len(text) > 2 and (text in function_words() or common_uses(text) >= _FEW_USES)
        for text in plain
    )
    if len(written) <= 2:
        return not english and any(frequency(text) < _RARE for text in foreign)
    strange = sum(text in foreign or not (frequency(text) or common_uses(text)) for text in plain)
    return strange > max(english, 1) and 3 * strange >= len(plain)


def _is_foreign_word(word: str) -> bool:
    return (
        word in foreign_words() and word not in function_words() and common_uses(word) < _FEW_USES
    )


def ill_formed(root: Node) -> Node | None:
    """The word at which the sentence's tree cannot be right, if there is one."""
    if root.pos == "VERB" and root.child("mark") and not root.has_word("mark", "so", "that"):
        return root  # a subordinate clause with nothing to be subordinate to
    if root.pos == "NOUN" and any(clause.child("mark") for clause in root.dependents("acl")):
        return root  # "the claim that the dam leaks is untrue", with its verb inside the claim
    subject = root.child(*SUBJECTS) if root.lemma == "be" and not root.child("acomp") else None
    if subject and any(
        root.position < subject.position < w.position for w in subject.dependents("amod")
    ):
        return subject  # "no longer is the plan safe", with its predicate inside the subject
    if not root.child(*SUBJECTS) and any(map(_foretells, root.dependents("conj"))):
        return root  # "miss one more payment and you will lose the car" has a condition
    words = subtree(root)
    has_subject = any(word.dep in SUBJECTS for word in words)
    if root.tag == "VBP" and not has_subject:
        first = min(words, key=lambda word: word.position)
        if first.position and first.text.islower():
            return root  # the rest of a long list of verbs, taken for a sentence
    for word in words:
        if word.dep == "compound" and word.lower in word_class("exception"):
            return word  # "barring delays, we will finish"
        if word.lemma in _CHARGES and word.dep == "pobj" and word.has_word("det", "no"):
            return word  # "at no cost" denies nothing of its clause
        if word.lower == "no" and word.head and _is_in_time(word.head):
            return word
        if word.tag == "XX" and word.dep in ("dep", "meta") and word.text in ("Y", "N"):
            return word  # "tested [Y] approved [N]"
        if word.dep in ("dep", "pobj") and word.tag in ("VB", "VBN") and word.child("conj"):
            return word  # a list of verbs that hangs on nothing
        if word.dep == "conj" and (remnant := _remnant(word)):
            return remnant
        may_limit = word.dep in _OF_CLAUSES or word.lower in ("save", "unless")
        if may_limit and (
            _may_except(word) or _may_be_condition(word) or _is_stray_condition(word, words)
        ):
            return word
        if word.dep == "appos" and word.has_word("advmod", "then", "once", "formerly", "later"):
            return word
        if word.pos != "VERB":
            continue
        if len(word.children) > 3 and (second := _second_half(word)):
            return second
        if word.dep == "conj" and word.tag == "VB" and not _agrees_with_head(word):
            return word
        subjects = word.dependents("nsubj", "nsubjpass")
        if len(subjects) > 1 and not any(each.dep == "punct" for each in _between(*subjects[:2])):
            return subjects[1]
        if has_subject and word.tag == "VBD" and _lacks_subject(word):
            return word
        if _is_split_from_auxiliary(word):
            return word
        if word.dep == "relcl" and word.tag == "VBD" and not subjects and _opens_with_adverb(word):
            return word  # "the clerk where wrote"
        if root.pos == "NOUN" and word.head is root and word.dep == "relcl" and _has_clause(word):
            return word  # the main verb has been swallowed by a relative clause
    return None


def _is_in_time(noun: Node) -> bool:
    return noun.lower == "time" and noun.head is not None and noun.head.lower == "in"


def _may_be_condition(participle: Node) -> bool:
    """ "We give a refund provided the item is new", "weather permitting" or "as needed"."""
    if participle.dep not in ("acl", "advcl", "dep") or participle.head is None:
        return False
    has_clause = participle.child("ccomp", "pobj", "dobj") is not None
    if participle.dep in ("acl", "dep"):
        return has_clause and participle.lower in word_class("participial_subordinator")
    if participle.tag == "VBN" and participle.position < participle.head.position:
        is_open = participle.lower == "left" or participle.has_word("advmod", "once")
        if is_open and is_general(participle.head):
            return True  # "left untreated, it spreads"
    is_bare = [word.lower for word in participle.children] == ["as"]
    return (participle.lower == "permitting" and not has_clause) or (
        is_bare and is_general(participle.head)
    )


def _is_stray_condition(word: Node, words: list[Node]) -> bool:
    """A condition that the tree does not put over the clause that it limits."""
    if word.dep == "parataxis" and word.tag.startswith("V"):
        cues = {"if", "unless", *word_class("participial_subordinator")}
        return any(each.lower in cues and each.dep in ("mark", "prep") for each in words)
    if word.tag == "MD" and word.dep == "advcl" and word.child("nsubj"):
        return word.position < word.dependents("nsubj")[0].position  # "should the buyer default"
    if word.lower == "unless":
        return word.dep != "mark" and word.head is not None and word.head.dep != "advcl"
    if word.dep == "ccomp" and word.has_word("aux", "should", "had", "were"):
        subject, auxiliary = word.child(*SUBJECTS), word.dependents("aux")[0]
        return subject is not None and auxiliary.position < subject.position
    if word.dep == "relcl" and word.head is not None and word.has_word("advmod", "where"):
        is_object = word.head.dep == "dobj" and not word.head.has_word("det", "the")
        return is_object and not is_place(word.head) and is_general(word.head.clause())
    return False


def _agrees_with_head(infinitive: Node) -> bool:
    """In "grants a licence to use and distribute", no one is said to distribute."""
    first = infinitive
    while first.dep == "conj" and first.head is not None and not first.child(*SUBJECTS):
        first = first.head
    if infinitive.child(*SUBJECTS) or first.dep != "ROOT" or not first.child(*SUBJECTS):
        return True
    if auxiliaries := infinitive.dependents("aux", "auxpass"):
        return auxiliaries[0].lower != "to" or first.child("xcomp") is None
    return first.tag != "VBZ"


def _may_except(word: Node) -> bool:
    """ "All states, not Alaska" and "all states save Alaska"."""
    if word.dep == "conj" and word.head is not None and word.child("neg"):
        nouns = [word.head]
    elif word.lower == "save" and (
        word.dep == "dep" or (word.child("conj") and not word.child("cc"))
    ):
        nouns = subtree(word.head or word)
    else:
        return False
    return any(noun.has_word("det", *word_class("universal")) for noun in nouns)


def _remnant(conjunct: Node) -> Node | None:
    """In "Ann ordered tea and Bo coffee", Bo is a second subject, and nothing that she ordered."""
    first, subject = conjunct.head, conjunct.clause().child(*SUBJECTS)
    if first is None or subject is None or first.dep not in ("dobj", "pobj", "attr"):
        return None
    verb = conjunct.clause()
    has_object = any(word.position > conjunct.position for word in verb.dependents("dobj"))
    articles = [word for word in _named(conjunct, "amod") if word.child("det")]
    if first.dep == "dobj" and (has_object or len(articles) > 1):
        return conjunct
    goes_on = any(
        word.position > conjunct.position and word.dep in ("dobj", "prep", "npadvmod", "appos")
        for word in (*verb.children, *conjunct.children)
    )
    for word in (*conjunct.dependents("compound"), *[conjunct] * goes_on):
        if _are_alike(word, subject) and not any(_are_alike(w, subject) for w in _named(first)):
            return word
    return None


def _second_half(verb: Node) -> Node | None:
    """The verb is left out of "for the father and pills for the son", or "the rest a placebo"."""
    objects, phrases = verb.dependents("dobj"), verb.dependents("prep")
    if len(objects) > 1 and objects[1].child("appos"):
        return objects[1]
    for first, second in pairwise(phrases if objects else ()):
        one, other = first.child("pobj"), second.child("pobj")
        if (
            first.lower == second.lower
            and one
            and other
            and one.child("conj")
            and not is_time(other)
        ):
            return second
    return None


def _foretells(verb: Node) -> bool:
    return verb.child(*SUBJECTS) is not None and verb.has_word("aux", "will")


def _named(noun: Node, *labels: str) -> list[Node]:
    return [noun, *noun.dependents("compound", *labels)]


def _are_alike(noun: Node, other: Node) -> bool:
    are_names = noun.pos == other.pos == "PROPN" and noun.entity == other.entity
    are_groups = noun.dep == "compound" and noun.tag == "NNS" and is_animate(noun)
    return are_names or are_groups or (noun.pos == "NOUN" and noun.lemma == other.lemma)


def _is_split_from_auxiliary(verb: Node) -> bool:
    """The parser makes two clauses of "it was in theory formed"."""
    be = verb.head
    if be is None or (be.lemma, verb.dep, verb.tag) != ("be", "advcl", "VBN"):
        return False
    return not verb.child("mark", "aux", "auxpass") and any(
        noun.position + 1 == verb.position and not noun.children
        for phrase in be.dependents("prep")
        for noun in phrase.dependents("pobj")
    )


def _opens_with_adverb(verb: Node) -> bool:
    return any(word.tag == "WRB" for word in verb.dependents("advmod"))


def _has_clause(verb: Node) -> bool:
    return any(
        word.dep == "ccomp" or word.tag == "VBD" for word in verb.dependents("ccomp", "xcomp")
    )


def _between(first: Node, second: Node) -> list[Node]:
    siblings = first.head.children if first.head is not None else []
    near = [*siblings, *first.children]
    return [word for word in near if first.position < word.position < second.position]


def _lacks_subject(verb: Node) -> bool:
    if verb.child(*SUBJECTS, "expl", "mark", "agent") or verb.dep not in ("ROOT", "ccomp", "advcl"):
        return False
    return not any(
        word.dep == "punct" and word.text == "," for word in (verb.head or verb).children
    )
