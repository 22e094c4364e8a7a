"""The marks of grammar on a noun: its number, and which things it picks out."""

from __future__ import annotations

import re

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.parsing.noun_classes import is_animate, is_doer, verb_behind
from semsim_prolog.parsing.taxonomy import is_a
from semsim_prolog.parsing.tree import NOUNS, SUBJECTS, Node
from semsim_prolog.parsing.verb_classes import intransitivity, verb_field
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.relations.clauses import measured_by, subject_of
from semsim_prolog.semantics.structure.sentence import Sentence, first_word, subtree
from semsim_prolog.semantics.structure.tenses import tense_of

_DISOWNING = re.compile(r"\b(?:would.be|so.called|self.(?:styled|proclaimed))\b", re.IGNORECASE)
_SINGLING_OUT = word_set("only sole first last next")
_BEING = word_set("exist real happen occur materialise materialize")
_FICTIONS = word_set("myth fiction fictional fictitious imaginary nonexistent hoax illusion")
_PROPORTIONS = word_set("% percent half third quarter fifth")
_WHOLES = word_set("all both each pair group crowd herd flock pack series pile stack")
_FILLED = word_set("full filled covered made present available visible")
_ATTITUDES = word_set("fear hate dislike resist")
_STANCES = word_set("communication cognition emotion perception")
_BACKING = word_set("support help assist protect supervise control lead")
_UNREAL = word_set("lack absence want need risk fear threat danger chance possibility hope idea")
_MOSTLY = 0.7
_PARTS_OF_NAME = ("compound", "amod", "nmod", "nummod", "poss", "case")
_OUTSIDE_DESCRIPTION = ("conj", "cc", "preconj", "appos", "punct")


def note_noun(sentence: Sentence, noun: Node) -> None:
    if noun.pos == "PRON" and noun.kind == "o":
        sentence.note("pronoun", noun)
        if noun.lower.endswith(("self", "selves")):
            sentence.note("reflexive", noun)
    if noun.dep in ("compound", "nmod"):
        return
    if noun.tag == "NNS":
        sentence.note("plural", noun)
    if noun.children and (
        found := _DISOWNING.search(sentence.text, first_word(noun).start, noun.start)
    ):
        disowning = [word for word in subtree(noun) if found.start() <= word.start < found.end()]
        for modifier in sentence.variables_of(disowning) or [sentence.variables[noun]]:
            sentence.note("hedged", noun, modifier)
    if "-" in sentence.text:
        for part in sentence.variables_of(_hyphenated_with(sentence, noun)):
            sentence.note("hedged", noun, part)
    if is_animate(noun):
        sentence.note("animate", noun)
    if description := sentence.variables_of(_description(sentence, noun)):
        sentence.note("description", noun, description)
    verb = noun.head if noun.dep in SUBJECTS else None
    definite = is_definite(noun)
    if noun not in sentence.quantified and (definite or noun.pos == "PRON"):
        if noun.dep != "attr":
            sentence.note("definite", noun, sentence.variables_of(_name_parts(noun)))
    elif verb is not None and noun not in sentence.quantified and _is_generic(noun, verb):
        sentence.note("generic", noun)
    elif noun in sentence.quantified or noun.tag == "NNS" or noun.child("det"):
        is_bare = noun not in sentence.quantified and not noun.child("det")
        sentence.note("indefinite", noun, "bare" if is_bare else "marked")
    is_sort = not definite and noun not in sentence.quantified and noun.pos == "NOUN"
    if is_sort and noun.dep in ("dobj", "pobj") and _has_modal_or_denial(noun):
        sentence.note("sort", noun, sentence.variables_of(_name_parts(noun)))
    is_subject = noun.first_conjunct().dep in SUBJECTS
    if is_subject:
        sentence.note("subject", noun)
        if _is_being_in_doubt(noun):
            sentence.note("may_not_exist", noun)
    elif noun.head is not None and noun.head.child("expl"):
        sentence.note("existent", noun)
    if noun.pos == "PROPN" and is_a(noun.entity, "location"):
        sentence.note("place_name", noun)
        if noun.entity == "country":
            sentence.note("country", noun)
    if _is_in_scene(noun):
        sentence.note("scene", noun)
    elif not is_subject:
        if noun.child("nummod") and _follows_indefinite(sentence, noun):
            sentence.note("outscoped", noun)
        if not definite and _follows_list(noun):
            sentence.note("distributed", noun)
    adjectives = noun.dependents("amod")
    if _is_of_proportion(noun) or (definite and any(map(_singles_out, adjectives))):
        sentence.note("singled_out", noun)
    if any(word.tag == "JJS" or word.has_word("advmod", "most") for word in adjectives):
        sentence.note("superlative_noun", noun)
    _note_extent(sentence, noun)
    if noun.pos == "NOUN":
        _note_verb_behind(sentence, noun)


def _note_extent(sentence: Sentence, noun: Node) -> None:
    """How much of the thing is spoken of: a part, some stuff, the only one, or the whole kind."""
    first = noun.first_conjunct()
    above = first.head.head if first.dep == "pobj" and first.head is not None else None
    if is_partial(noun):
        sentence.note("partial", noun)
    for number in noun.dependents("nummod"):
        links = (word for word in number.dependents("quantmod") if word not in sentence.in_value)
        is_whole = is_partial(noun) or any(word.lower == "of" for word in links)
        if is_whole and number in sentence.variables:
            sentence.note("of_whole", number)  # "five of the 80 patients" are not 80
    if above is not None and first.head is not None and not is_definite(noun):
        link = first.head.lower
        if link in ("for", "about", "against") or (link == "of" and above.lemma in _UNREAL):
            sentence.note("mentioned", noun)  # to ask for forks, or to lack them, is to have none
    if noun.has_word("det", "the"):
        sentence.note("the_one", noun)
    if noun.pos != "NOUN" or noun.child("det", "poss", "nummod") or noun in sentence.quantified:
        return
    if noun.tag == "NN" and noun.dep in ("dobj", *SUBJECTS) and not sentence.is_headline:
        sentence.note("mass", noun)
    if (above is not None and above.dep == "acomp" and above.lemma not in _FILLED) or (
        first.dep == "dobj" and first.head is not None and first.head.lemma in _ATTITUDES
    ):
        sentence.note("in_general", noun)  # allergic to peanut oil, but not to oil


def is_partial(noun: Node) -> bool:
    """As the dogs are in "two of the dogs", but not in "all of the dogs"."""
    first = noun.first_conjunct()
    above = first.head.head if first.dep == "pobj" and first.head is not None else None
    return above is not None and measured_by(above) is first and above.lemma not in _WHOLES


def _note_verb_behind(sentence: Sentence, noun: Node) -> None:
    if is_doer(noun.lemma):
        sentence.note("doer", noun)
        return
    whose = [of.child("pobj") for of in noun.dependents("prep") if of.lower == "of"]
    clause = noun.clause()
    is_judged = clause.lemma == "be" and noun.dep in SUBJECTS
    is_unrealised = is_judged or any(word.tag == "MD" for word in clause.dependents("aux"))
    if not (whose or is_unrealised) or not (verb := verb_behind(noun.lemma)):
        return
    if is_unrealised:
        sentence.note("unrealised", noun)  # "the sale would help", "the sale is unlikely"
    if intransitivity(verb) > _MOSTLY:
        sentence.note("of_doer", noun)
    is_stance = verb_field(verb) in _STANCES or verb in _BACKING
    if is_stance and not noun.child("poss") and any(w and is_animate(w) for w in whose):
        sentence.note("of_either", noun)  # "the approval of the board" may be by the board


def _hyphenated_with(sentence: Sentence, noun: Node) -> list[Node]:
    """The other words of "father-in-law" and "great-grandmother", which is one noun."""
    found: list[Node] = []
    for step in (-1, 1):
        at = noun.position
        while 0 <= at + 2 * step < len(sentence.words):
            near, mark, far = (sentence.words[at + each * step] for each in range(3))
            first, last = (near, far) if step > 0 else (far, near)
            if mark.text != "-" or first.end != mark.start or mark.end != last.start:
                break
            found.append(far)
            at += 2 * step
    return [word for word in found if noun.dominates(word)]


def is_definite(noun: Node) -> bool:
    if not noun.children:
        return noun.pos == "PROPN"
    is_name = noun.pos == "PROPN" and not noun.has_word("det", "a", "an")
    is_pointed = noun.has_word("det", "the", "this", "that", "these", "those")
    return is_name or is_pointed or noun.child("poss") is not None


def _description(sentence: Sentence, noun: Node) -> list[Node]:
    """The words that say which one is meant. What commas set off says more about it."""
    return [
        word
        for child in noun.children
        if child.dep not in _OUTSIDE_DESCRIPTION
        if child.position < noun.position or not _follows_comma(sentence, child)
        for word in subtree(child)
    ]


def _follows_comma(sentence: Sentence, word: Node) -> bool:
    return sentence.follows(min(subtree(word), key=lambda each: each.position), ",")


def _name_parts(noun: Node) -> list[Node]:
    """The words of a definite phrase that hold even where its clause does not."""
    found = [noun]
    for word in found:
        for child in word.children:
            if child.dep in _PARTS_OF_NAME and not child.child("neg", "conj"):
                found.append(child)
            elif child.lower == "of" and (owner := child.child("pobj")) and is_definite(owner):
                found.append(owner)
            elif child.dep == "appos" and child.pos == "PROPN":
                found.append(child)
    return found[1:]


def _is_generic(noun: Node, verb: Node) -> bool:
    """ "Tenants pay rent" and "a tenant must pay rent" are about tenants in general."""
    if (
        noun.pos not in NOUNS
        or any(word.tag == "VBG" for word in (verb, *verb.dependents("auxpass")))
        or verb.child("expl")
        or tense_of(verb)[0] == "past"
    ):
        return False
    if noun.child("det") is None:
        return noun.tag == "NNS"
    has_modal = any(word.lower in word_class("obligation_modal") for word in verb.dependents("aux"))
    is_definition = verb.lemma == "be" and verb.child("attr") is not None
    return noun.has_word("det", "a", "an") and (has_modal or is_definition)


def _is_being_in_doubt(subject: Node) -> bool:
    """ "The plan never existed" and "the plan is a myth" do not take the plan for granted."""
    verb = subject.first_conjunct().head
    if verb is None:
        return False
    chain = [verb, *verb.dependents("xcomp", "acomp", "attr")]
    if any(word.lemma in _FICTIONS for word in chain):
        return True
    is_plain = verb.dep == "ROOT" and not verb.child("neg", "aux", "advmod", "xcomp")
    return any(word.lemma in _BEING for word in chain) and not is_plain


def _is_in_scene(noun: Node) -> bool:
    """A caption's "a man is running" is about the one man that it shows."""
    node = noun
    while node.head is not None and (node.pos not in ("VERB", "AUX") or node.dep == "acl"):
        node = node.head
    tags = [word.tag for word in (node, *node.dependents("aux", "auxpass"))]
    return "VBG" in tags and "VBD" not in tags


def _has_modal_or_denial(noun: Node) -> bool:
    """Then the passive would have the noun outside it: "errors shall be logged"."""
    verb = noun.head.head if noun.head is not None and noun.head.dep == "agent" else noun.head
    if verb is None or verb.pos != "VERB":
        return False
    is_modal = verb.dep == "xcomp" or any(word.tag == "MD" for word in verb.children)
    return is_modal or (verb.child("neg") is not None and noun.child("det") is None)


def _follows_indefinite(sentence: Sentence, noun: Node) -> bool:
    """ "A doctor was chased by two dogs" has one doctor. Its active form may have two."""
    return any(
        each in sentence.quantified or each.has_word("det", "a", "an") for each in _subjects(noun)
    )


def _follows_list(noun: Node) -> bool:
    """If Ann and Bo bought a horse, there may be two horses."""
    return len(_subjects(noun)) > 1


def _subjects(noun: Node) -> list[Node]:
    """Those of the verb whose object or passive agent `noun` is."""
    noun = noun.first_conjunct()
    verb = noun.head.head if noun.head is not None and noun.head.dep == "agent" else noun.head
    subject = subject_of(verb) if verb is not None and verb.pos == "VERB" else None
    if subject is None or verb is None:
        return []
    is_relative = subject.word.tag[0] == "W" and verb.dep == "relcl"
    return (verb.head if is_relative and verb.head else subject.word).conjuncts()


def _is_of_proportion(noun: Node) -> bool:
    """What is said of "half of the guests" holds of that group alone."""
    above = noun.head.head if noun.head is not None and noun.head.lower == "of" else None
    return above is not None and above.lemma in _PROPORTIONS


def _singles_out(word: Node) -> bool:
    """ "The oldest church in town" need not be the oldest church."""
    return (
        word.tag == "JJS" or word.lower in _SINGLING_OUT or word.has_word("advmod", "most", "least")
    )
