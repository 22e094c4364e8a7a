"""The words that a statement cannot do without.

Who saw a red car saw a car. But a figure, a rank, a rule and a refusal are of all that they name:
online sales may rise while sales fall. prolog/semsim/logic/essentials.pl holds a proof to this.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.noun_classes import is_animate, is_time, noun_field
from semsim_prolog.parsing.taxonomy import is_a
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.restrictions import is_demanded, is_general
from semsim_prolog.semantics.structure.sentence import Sentence, first_word, subtree

_CHANGING = word_set(
    "rise fall increase decrease climb drop halve double triple grow decline shrink soar plunge "
    "jump surge slump improve worsen"
)
_PHYSICAL = word_set("plant artifact phenomenon object substance food body")
_ADDING_UP = word_set("be total amount come account cost reach stand average equal take_up")
_PARTS = word_set("bulk majority half most total number average share proportion percentage rest")
_RANKING = word_set(
    "first second third final last only next enough sufficient minimum maximum average median"
)
_SUFFICING = word_set("suffice enough sufficient")
_AGAINST = word_set(
    "reject suspend disable waive miss quit cancel stop halt cease abolish prevent block restrict "
    "limit cap remove exclude void revoke abandon give_up steer discontinue withdraw"
)
_FROM = word_set("from of to during")
_WISHING = word_set("wish hope want prefer aim")
_CHANGES_SENSE = word_set("apart barely hardly jointly occasionally sometimes rarely seldom")
_OCCASIONS = word_set("for on in at during above below over under near outside")
_CAUSING = word_set("cause lead result trigger")
_NEEDING = word_set("need require")
_MATERIALS = word_set("paper plastic rubber wooden stone bronze wax chocolate stuffed vegan robot")
_LIVING = word_set("animal plant body food person")
_ABSTRACT = word_set("act cognition communication feeling attribute")
_FICTIONS = word_set("scenario simulation dream film movie novel story game theory model drill")
_LONGEST_IDIOM = 6
_ASIDES = ("appos", "punct", "parataxis")
_LISTS = ("conj", "cc")
_ADJUNCTS = ("prep", "npadvmod", "advcl", "dative", "agent")
_OBJECTS = ("dobj", "attr", "acomp", "oprd")

# A word, why it needs others, and those. A `figure` or a `rate` is a logical obstacle if they are
# lost, and a `scope` or a `rule` only a gap.
_Need = tuple[Node, str, Iterable[Node]]


def note_essentials(sentence: Sentence) -> None:
    verbs = [
        word
        for word in sentence.words
        if word.pos in ("VERB", "AUX") and word.dep in ("ROOT", "conj", "ccomp", "xcomp")
        if not word.child("neg")
    ]
    nouns = [word for word in sentence.concepts() if word.kind == "n" and word.children]
    needs = [
        *(need for word in sentence.values for need in _of_figure(sentence, word)),
        *(need for word in filter(_ranks, sentence.words) for need in _of_rank(sentence, word)),
        *(need for word in nouns for need in _of_noun(word)),
        *(need for verb in verbs for need in _of_clause(sentence, verb)),
    ]
    for anchor, why, words in needs:
        own = sentence.variable(anchor)
        if others := [each for each in sentence.variables_of([*words]) if each != own]:
            sentence.note("needs", anchor, why, [*dict.fromkeys(others)])


def _of_figure(sentence: Sentence, figure: Node) -> Iterator[_Need]:
    """What is measured, and over what."""
    value, verb = sentence.values[figure], figure.clause()
    if value.functor != "quantity" or verb.child("neg") or figure.dep == "amod":
        return
    if figure.dep == "npadvmod" and figure.head is not None and figure.head.pos == "ADJ":
        yield figure.head, "figure", [figure]  # "60 percent complete"
    is_count = figure.dep == "nummod" and figure.head not in sentence.in_value
    thing = figure.head if is_count and figure.head else figure
    phrases = [*verb.dependents(*_ADJUNCTS), *thing.dependents("prep", "npadvmod", "acl")]
    below = (word for each in (figure, *figure.children) for word in each.children)
    yield figure, "rate", _whole(each for each in (*phrases, *below) if _is_rate(each))
    if thing.head is not None and thing.head.head is not None and thing.head.head.lemma in _PARTS:
        yield figure, "figure", _whole([thing])  # "a total of 17 serious incidents"
    if thing.head is not None and thing.head.lower == "in" and thing.head.head in sentence.in_value:
        yield figure, "figure", _whole([thing])  # "one in three patients over eighty"
    subject = verb.child(*SUBJECTS)
    is_period = is_time(thing) and thing.dep != "attr"
    if subject is None or subject.dominates(figure) or is_period:
        return
    if any(word.lower == "respectively" for word in sentence.words):
        return
    if is_count and verb.lemma not in _ADDING_UP:
        return
    measured = subject.conjuncts() if is_animate(subject) else _whole([subject])
    yield figure, "figure", measured if subject.child("conj") else measured[1:]
    is_whole_time = verb.lemma in _ADDING_UP or any(w.lemma == "total" for w in subtree(verb))
    kept = (each for each in phrases if is_whole_time or not _says_when(each))
    scope = _whole([*kept, *verb.dependents("xcomp", "dobj")])
    has_others = any(w.dep == "conj" and w in sentence.values for w in subtree(verb))
    if not has_others:  # "paid $5 to Ann and $9 to Bo"
        yield figure, "scope", scope


def _is_rate(phrase: Node) -> bool:
    is_each = phrase.dep == "npadvmod" and phrase.has_word("det", "a", "an", "every", "each")
    return phrase.lower == "per" or is_each


def _says_when(phrase: Node) -> bool:
    return phrase.dep == "advcl" or is_time(phrase.child("pobj") or phrase)


def _ranks(word: Node) -> bool:
    if word.tag in ("JJS", "RBS"):
        return word.lower not in ("least", "most") or word.dep == "advmod"
    if word.lower in ("more", "fewer", "less"):
        return word.dep in ("amod", "dobj") or word.has_word("advmod", "too")
    return word.entity == "ordinal" or word.lower in _RANKING or word.has_word("advmod", "too")


def _of_rank(sentence: Sentence, rank: Node) -> Iterator[_Need]:
    """ "The hottest day on record for March", "enough for two days" and "more electric cars"."""
    noun, verb = rank.head or rank, rank.clause()
    if is_time(noun) and rank.lower in ("last", "next"):
        return
    if rank.dep == "amod":
        yield rank, "figure", [noun, *_whole(noun.dependents("amod", "compound"), _LISTS)]
    phrases = (
        each
        for word in (rank, noun, verb)
        for each in word.dependents("prep", "acl", "relcl")
        if each.position > rank.position and each.lower not in ("than", "by")
        if noun.dep != "appos" or word is not verb
        if not sentence.follows(first_word(each), ",")
    )
    yield rank, "scope", _whole(phrases)


def _of_noun(noun: Node) -> Iterator[_Need]:
    """A paper rose is no rose, and red tape no tape."""
    for word in noun.dependents("amod", "compound"):
        if word.lower in _MATERIALS:
            if noun_field(noun.lemma) in _LIVING:
                yield noun, "scope", [word]
        elif word.position + 1 == noun.position:
            field = noun_field(f"{word.lower}_{noun.lower}")
            if field in _ABSTRACT and field != noun_field(noun.lemma):
                yield noun, "scope", [word]
    if noun.child("conj") and (noun.has_word("advmod", "only") or noun.has_word("cc", "but")):
        yield noun, "figure", noun.conjuncts()


def _of_clause(sentence: Sentence, verb: Node) -> Iterator[_Need]:
    yield from _of_idiom(sentence, verb)
    yield from _of_subject(verb)
    yield from _of_objects(verb)
    yield from _of_adjuncts(verb)
    if verb.dep != "xcomp" and is_general(verb) and not verb.has_word("aux", "will", "would"):
        yield from ((_deed(verb), "rule", words) for words in _of_rule(sentence, verb))


def _of_idiom(sentence: Sentence, verb: Node) -> Iterator[_Need]:
    """Who spills the beans spills no legumes."""
    spelt, phrase = verb.lemma, [verb]
    for word in sentence.words[verb.position + 1 : verb.position + _LONGEST_IDIOM]:
        spelt += "_one's" if word.tag == "PRP$" else f"_{word.lower}"
        phrase.append(word)
        if word.kind == "n" and spelt in wordnet().vocabulary("v"):
            yield from ((each, "scope", phrase) for each in (verb, word))


def _of_subject(verb: Node) -> Iterator[_Need]:
    """What rises, causes or suffices is the whole of it."""
    subject, objects = verb.child(*SUBJECTS), verb.dependents(*_OBJECTS)
    if subject is None or is_animate(subject):
        return
    name = verb.name or verb.lemma
    changes = name in _CHANGING and not objects and noun_field(subject.lemma) not in _PHYSICAL
    suffices = not _SUFFICING.isdisjoint(word.lemma for word in (verb, *objects))
    if name in _CAUSING and _is_bare(subject):
        yield verb, "scope", _whole([subject])
    if changes or suffices or subject.tag == "VBG" or subject.lemma in _PARTS:
        yield verb, "figure", _whole([subject])


def _of_objects(verb: Node) -> Iterator[_Need]:
    """So is what is refused, wished for, first done, or made so."""
    objects, name = verb.dependents(*_OBJECTS), verb.name or verb.lemma
    if name in _AGAINST or name in _WISHING or (name == "like" and verb.child("aux")):
        things = [each for each in objects if not is_animate(each)]
        phrases = [w for w in verb.dependents(*_ADJUNCTS) if w.lower in _FROM]
        yield verb, "scope", _whole([*things, *verb.dependents("xcomp", "ccomp"), *phrases], _LISTS)
    if (
        verb.has_word("advmod", "first")
        or verb.child("oprd")
        or (name == "make" and verb.child("ccomp"))
    ):
        yield verb, "scope", _whole([*objects, *verb.dependents("ccomp")])


def _of_adjuncts(verb: Node) -> Iterator[_Need]:
    name = verb.name or verb.lemma
    if adverbs := verb.dependents("advmod", "prt", "acomp"):
        yield verb, "figure", (word for word in _whole(adverbs) if word.lower in _CHANGES_SENSE)
    for phrase in verb.dependents(*_ADJUNCTS, "xcomp"):
        link, deed = phrase.lower, phrase.child("pcomp") or phrase
        is_supposed = link in ("with", "without", "at") and verb.has_word("aux", "would")
        if is_supposed or (link == "in" and phrase.has_word("pobj", *_FICTIONS)):
            yield verb, "scope", _whole([phrase])
        if link.startswith("out") and name in ("run", "run_out", "sell", "be"):
            yield verb, "figure", _whole([phrase])
        if link == "for" and deed is not phrase:  # "fined for driving drunk"
            yield deed, "scope", _whole([deed])
        # "Before it made a large profit" and "needed to build a tall fence"
        is_later = link == "before" or phrase.has_word("mark", "before")
        if deed.pos == "VERB" and (is_later or name in _NEEDING):
            yield deed, "scope", _whole(deed.dependents("dobj"))


def _deed(verb: Node) -> Node:
    """The "share" of "is free to share"."""
    inner = (verb.child("acomp") or verb).child("xcomp")
    return inner if inner is not None and inner.child("aux") else verb


def _of_rule(sentence: Sentence, verb: Node) -> Iterator[Iterable[Node]]:
    """An order, a permission, a duty or a habit, which is told of no one occasion."""
    subject = verb.child(*SUBJECTS)
    parts = verb.dependents(*_OBJECTS, *_ADJUNCTS, "xcomp", "ccomp")
    if subject is None:
        first = verb.first_conjunct()
        if verb.tag in ("VB", "VBP") and first.dep == "ROOT" and not first.child(*SUBJECTS):
            has_purpose = any(word.child("aux") for word in verb.dependents("advcl"))
            earlier = [verb.head] if verb.dep == "conj" and verb.head else []
            yield [*earlier, *_whole(parts + verb.dependents("conj") * has_purpose)]
        return
    if _is_bare(subject):
        yield _whole([subject], _LISTS)
    is_allowed = verb.lemma in ("allow", "permit", "entitle") and verb.child("auxpass")
    if is_allowed or verb.has_word("aux", "may", "can") or verb.has_word("acomp", "free", "able"):
        if verb.has_word("aux", "may") or not _is_one_person(subject):
            yield _whole(parts)
    elif _is_one_person(subject) or _is_some(subject) or _only_describes(verb):
        return
    elif is_demanded(verb) or verb.child("xcomp"):
        # Who must send written reports in time must send reports. But "on ice" may say when.
        phrases = (w for w in _whole(parts, _LISTS) if w.dep == "prep" and w.lower in _OCCASIONS)
        cases = (w for w in phrases if _is_bare(subject) or any(map(_is_bare, w.children)))
        yield _whole(cases, _LISTS)
    else:
        is_passive = verb.child("auxpass") is not None
        words = _whole((w for w in parts if not (is_passive and w.lower in ("with", "of"))), _LISTS)
        figures = (w for w in words if w in sentence.values and w.head not in sentence.in_value)
        amounts = (w for w in figures if w.dep == "pobj" and not _is_period(sentence, w))
        general = (w for w in words if (_is_bare(w) and w not in sentence.in_value) or _is_rate(w))
        limits = _whole(map(_limiting, (*amounts, *general)), _LISTS)
        yield (w for w in limits if w.dep != "dobj" or w.child("amod", "compound"))


def _is_period(sentence: Sentence, figure: Node) -> bool:
    return sentence.values[figure].functor == "date" or is_time(figure)


def _only_describes(verb: Node) -> bool:
    is_having = verb.lemma in ("have", "own", "contain", "include") and not verb.child("xcomp")
    thing = verb.child("attr")
    return is_having or (thing is not None and thing.child("det") is not None)


def _limiting(noun: Node) -> Node:
    """The phrase that has `noun`, if that is an adjunct."""
    return noun.head if noun.dep == "pobj" and noun.head is not None else noun


def _is_one_person(subject: Node) -> bool:
    is_plural = subject.tag in ("NNS", "NNPS") or subject.lower in ("we", "you")
    is_someone = subject.pos != "NOUN" or is_a(subject.entity, "person")
    return not is_plural and is_someone and is_animate(subject)


def _is_some(subject: Node) -> bool:
    words = (subject, *subject.dependents("det", "amod"))
    some = word_class("quantifier") - word_class("universal") - {"most"}
    is_counted = subject.child("nummod") is not None
    return is_counted or any(word.lower in some for word in words)


def _is_bare(noun: Node) -> bool:
    is_common = noun.tag in ("NN", "NNS")
    return is_common and not noun.child("det", "poss", "nummod") and noun.dep != "compound"


def _whole(heads: Iterable[Node], without: tuple[str, ...] = ()) -> list[Node]:
    """These and all below them, but for what is only an aside or an owner."""
    found = [*heads]
    skipped = (*_ASIDES, "poss", *without)
    for word in found:
        found += (child for child in word.children if child.dep not in skipped)
    return found
