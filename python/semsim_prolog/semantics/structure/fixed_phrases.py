"""Phrases that act as one function word, such as "as long as" and "in front of".

The parser attaches their words inconsistently, so they are found by word order, and each is
collapsed into its first word. The operators among them come from the Prolog lexicon.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TypeAlias

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.parsing.tree import NOUNS, SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.determiners import DEGREES
from semsim_prolog.semantics.structure.idioms import BEFORE_NOUN, reshape
from semsim_prolog.semantics.structure.sentence import Sentence

Phrase: TypeAlias = Sequence[Node]

_NOUN_MODIFIERS = (*BEFORE_NOUN, "poss", "case")
_DISTANCES = word_set("next_to close_to far_from across_from")
# Discourse markers and emphasis, which do not affect truth.
_INERT = word_set(
    "at_all in_fact in_addition for_example for_instance in_other_words in_summary in_conclusion "
    "in_short on_the_other_hand of_course "
    "without_a_doubt without_doubt"
)
# These are discourse markers only at the start of a sentence, before a comma.
_OPENERS = word_set(
    "also overall meanwhile besides likewise similarly notably importantly still "
    "anyway in_contrast by_contrast that_said in_any_case to_sum_up"
)
INERT_ADVERBS = word_set(
    "ever yet actually indeed please kindly however moreover furthermore additionally "
    "nevertheless nonetheless hereby respectively "
    "currently presently"
)


def join_fixed_phrases(sentence: Sentence) -> None:
    words, phrases = sentence.words, _phrases_by_first_word()
    for word in words:
        if word in sentence.spent or word in sentence.in_value:
            continue
        for spelling, join in phrases.get(word.lower, ()):
            phrase = words[word.position : word.position + len(spelling)]
            if [each.lower for each in phrase] == spelling and join(sentence, phrase):
                break
        reshape(sentence, word)


def _conjunction(sentence: Sentence, phrase: Phrase) -> bool:
    first, last = phrase[0], phrase[-1]
    if first.pos == "VERB" and first.child(*SUBJECTS, "aux", "auxpass", "dobj"):
        return False  # "the act provided that"
    if len(phrase) == 1 and first.dep in ("acl", "amod", "conj", "relcl"):
        return False
    subject = next((w for w in sentence.words[last.position :] if w.dep in SUBJECTS), None)
    clause = subject.head if subject is not None else None
    if clause is None or subject is None or clause in phrase:
        return False
    if any(word.tag in ("IN", ",") for word in sentence.words[last.position + 1 :][:1]):
        return False
    main = _above(clause, phrase)
    if main is None:
        return False  # "waited as long as an hour" has no clause of its own
    if main.pos in NOUNS and not clause.dominates(main.clause()):
        main = main.clause()  # "we give a refund provided that it is new"
    clause.attach(main, "advcl")
    for _, head, dependent, _ in sentence.relations:
        # The participle in "we sail, assuming you pay" must not pass its agent on to "pay".
        if head in phrase and dependent.dep in SUBJECTS and dependent.head is main:
            sentence.note_role(clause, "apart", dependent)
    _collapse(sentence, phrase, clause, "mark", into=clause, others_to=main)
    return True


def _preposition(sentence: Sentence, phrase: Phrase) -> bool:
    first, last = phrase[0], phrase[-1]
    thing = last.child("pobj", "pcomp", "amod") or first.child("pobj")
    if thing is None and last.dep == "cc" and last.head is not None:  # "tea rather than coffee"
        thing = next((c for c in last.head.dependents("conj") if c.position > last.position), None)
    host = thing and _above(thing, phrase)
    if thing is None or host is None or thing in phrase or thing.position < last.position:
        return False
    if first.dep in ("dobj", "pobj", *SUBJECTS) or first.child(*SUBJECTS):
        return False
    is_adjective = thing.pos == "ADJ" and first.lower == "far"  # "far from complete"
    if is_adjective:
        thing.attach(host, "acomp")
    _collapse(sentence, phrase, host, "neg" if is_adjective else "prep", into=thing, others_to=host)
    for relation, head, dependent, _ in sentence.relations:
        if dependent is first and relation in ("value", "manner") and first.lower in _DISTANCES:
            sentence.note_role(head, "value" if is_adjective else "location", thing)
    if not is_adjective:
        thing.attach(first, "pcomp" if thing.pos in ("VERB", "AUX") else "pobj")
    return True


def _participial_preposition(sentence: Sentence, phrase: Phrase) -> bool:
    """The parser takes the "barring" of "we will finish, barring delays" for a verb."""
    [word] = phrase
    thing = word.child("dobj")
    is_loose = word.dep in ("advcl", "xcomp") and not word.child(*SUBJECTS, "aux")
    if thing is None or word.tag != "VBG" or not is_loose:
        return False
    thing.attach(word, "pobj")
    return _preposition(sentence, phrase)


def _adverb(sentence: Sentence, phrase: Phrase) -> bool:
    first = phrase[0]
    host = _above(phrase[-1], phrase)
    if host is None or first.child(*SUBJECTS):
        return False
    if first.lower == "anything":
        denied = first.child("conj") or phrase[-1].child("pobj", "amod")
        if denied is None or denied.pos != "ADJ":
            return False
        denied.attach(host, "acomp")
        sentence.absorb(first, denied)
        for relation in sentence.relations:
            if relation.dependent is denied:
                sentence.note_role(relation.head, "value", denied)
    _collapse(sentence, phrase, host, "neg", into=host, others_to=host)
    return True


def _determiner(sentence: Sentence, phrase: Phrase) -> bool:
    end = phrase[-1].position
    noun = next((w for w in sentence.words[end + 1 :] if w.dep not in _NOUN_MODIFIERS), None)
    if noun is None or noun.pos not in NOUNS or not sentence.is_concept(noun):
        return False
    _promote(sentence, noun, phrase)
    _collapse(sentence, phrase, noun, "det", into=noun, others_to=noun)
    return True


def _modal(sentence: Sentence, phrase: Phrase) -> bool:
    """A modal that the parser does not know as an auxiliary, such as "had better"."""
    first, end = phrase[0], phrase[-1].position
    if len(phrase) == 1 and (first.pos != "VERB" or first.dep == "aux"):
        return False
    verb = next((w for w in sentence.words[end + 1 :] if w.dep not in ("neg", "advmod")), None)
    if verb is None or verb.tag != "VB" or not (verb.head in phrase or first.head is verb):
        return False
    _promote(sentence, verb, phrase)
    _collapse(sentence, phrase, verb, "aux", into=verb, others_to=verb)
    first.pos, first.tag, first.kind = "AUX", "MD", ""
    return True


def _inert(sentence: Sentence, phrase: Phrase) -> bool:
    last = phrase[-1]
    host = _above(last, phrase)
    if host is None or last.child("prep", "acl", "relcl", *SUBJECTS):
        return False
    if last.lower == "all" and last.dep in ("det", "predet", "nummod"):
        return False
    _collapse(sentence, phrase, host, "punct", into=host, others_to=host)
    sentence.spent.add(phrase[0])
    return True


def _opener(sentence: Sentence, phrase: Phrase) -> bool:
    after = sentence.words[phrase[-1].position + 1 :][:1]
    opens = not phrase[0].position or sentence.follows(phrase[0], ".", ";", "!")
    return opens and [word.text for word in after] == [","] and _inert(sentence, phrase)


def _in_order(sentence: Sentence, phrase: Phrase) -> bool:
    """ "In order to" is "to"."""
    purpose, host = phrase[-1].child("acl"), _above(phrase[-1], phrase)
    if purpose is None or host is None or not purpose.has_word("aux", "to"):
        return False
    purpose.attach(host, "advcl")
    _collapse(sentence, phrase, host, "punct", into=host, others_to=host)
    sentence.spent.add(phrase[0])
    sentence.note_role(host, "purpose", purpose)
    sentence.note("remark", purpose, sentence.variables_of([purpose]))
    return True


def _consequence(sentence: Sentence, phrase: Phrase) -> bool:
    """Replace a phrase such as "as a result" with the adverb "consequently"."""
    noun, host = phrase[-1], _above(phrase[-1], phrase)
    if host is None or noun.child("prep", "acl", "relcl") or not sentence.is_concept(noun):
        return False
    for child in list(noun.children):
        child.attach(host, "punct")
    noun.attach(host, "advmod")
    sentence.spent.update(phrase[:-1])
    sentence.means(noun, "m", "consequently")
    sentence.note_role(host, "association", noun)
    noun.lower, noun.pos, noun.start = "consequently", "ADV", phrase[0].start
    return True


def _above(word: Node, phrase: Phrase) -> Node | None:
    """The nearest word above `word` that is neither in the phrase nor under it."""
    found, node = None, word.head
    while node is not None:
        if node in phrase:
            found = None
        elif found is None:
            found = node
        node = node.head
    return found


def _promote(sentence: Sentence, word: Node, phrase: Phrase) -> None:
    """Give `word` the phrase's place in the tree, if it depends on the phrase.

    Its own roles override those that it inherits: "is bound to win" has an agent and no theme.
    """
    for relation, head, dependent, _ in sentence.relations:
        if word in (head, dependent) and head not in phrase and dependent not in phrase:
            sentence.note_role(head, relation, dependent)
    above = [each for each in phrase if each.dominates(word)]
    for top in above:
        if all(each is top or top.dominates(each) for each in above):
            word.attach(top.head, top.dep)
            return


def _collapse(
    sentence: Sentence, phrase: Phrase, head: Node, dep: str, *, into: Node, others_to: Node
) -> None:
    """Make the phrase one word under `head`.

    Its concepts merge `into` another, and its other dependents move to `others_to`.
    """
    first = phrase[0]
    for word in phrase:
        for child in list(word.children):
            if child not in phrase and not child.dominates(others_to):
                child.attach(others_to, child.dep)
    for word in phrase:
        if not word.dominates(head):
            word.attach(head, dep if word is first else "punct")
    for word in phrase:
        if word in sentence.variables:
            sentence.absorb(word, into)
    sentence.spent.update(phrase[1:])
    first.lower = first.lemma = "_".join(word.lower for word in phrase)
    first.pos, first.tag, first.end = "ADP", "IN", phrase[-1].end


_Join: TypeAlias = Callable[[Sentence, Phrase], bool]


@cache
def _phrases_by_first_word() -> dict[str, list[tuple[list[str], _Join]]]:
    """The longest phrase comes first."""
    kinds: list[tuple[Iterable[str], _Join]] = [
        (_phrases_of("subordinator") | word_class("participial_subordinator"), _conjunction),
        (_phrases_of("preposition"), _preposition),
        (word_class("exception") - _phrases_of("exception"), _participial_preposition),
        (_phrases_of("operator_adverb"), _adverb),
        (filter(_needs_joining, _phrases_of("quantifier")), _determiner),
        (word_class("modal"), _modal),
        (_INERT, _inert),
        (_OPENERS, _opener),
        (["in_order"], _in_order),
        (_phrases_of("causal_connective"), _consequence),
    ]
    phrases = [(name.split("_"), join) for names, join in kinds for name in names]
    table = defaultdict(list)
    for spelling, join in sorted(phrases, key=lambda entry: -len(entry[0])):
        table[spelling[0]].append((spelling, join))
    return dict(table)


def _phrases_of(name: str) -> frozenset[str]:
    return frozenset(word for word in word_class(name) if "_" in word)


def _needs_joining(quantifier: str) -> bool:
    """determiners.py itself reads a word of degree with its quantifier, as in "almost all"."""
    degree, _, rest = quantifier.partition("_")
    return degree not in DEGREES or rest not in word_class("quantifier")
