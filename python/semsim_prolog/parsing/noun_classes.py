"""What sort of thing a noun names, as far as its role depends on it."""

from functools import cache, lru_cache

from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.morphology import uses
from semsim_prolog.parsing.names import is_known_name
from semsim_prolog.parsing.taxonomy import is_a
from semsim_prolog.parsing.tree import Node
from semsim_prolog.parsing.vocabulary import PARTS, PERSONAL_PRONOUNS, word_set

_SYNSETS = {
    "animate": "person.n.01 animal.n.01 social_group.n.01 people.n.01",
    "relative": "relative.n.01 parent.n.01 spouse.n.01",
    "time": "time_period.n.01 time_unit.n.01 point.n.06 clock_time.n.01",
    "place": "location.n.01 geological_formation.n.01 body_of_water.n.01",
    "physical": "physical_entity.n.01",
    "body_part": "body_part.n.01",
    "message": "communication.n.02 content.n.05 information.n.02",
    "event": "event.n.01 process.n.06",
}
_TIMES = word_set("time moment weekend breakfast lunch dinner future past present deadline date")
_EVENT_FIELDS = word_set("noun.act noun.event noun.process noun.communication noun.cognition")
_EVENT_ENDINGS = ("ment", "ion", "ing", "al", "ance", "ence", "aint", "oss")


def is_common(word: Node) -> bool:
    """A common noun, also as a word of a name: "Court" in "the Supreme Court"."""
    if word.pos != "PROPN":
        return word.pos == "NOUN"
    in_name = word.dep == "compound" or word.child("compound", "amod") is not None
    return in_name and word.entity != "person" and not is_known_name(word.lower)


def is_animate(word: Node) -> bool:
    """A person, an animal, or a body of people."""
    if is_a(word.entity, "organization"):
        return True
    if word.pos == "PROPN" and not is_common(word):
        is_acronym = word.entity == "name" and word.text.isupper()
        return not (is_acronym or is_a(word.entity, "product") or is_time(word))
    return word.lemma in PERSONAL_PRONOUNS or _is(word, "animate")


def names_someone(lemma: str) -> bool:
    """Whether the noun is usually a person, an animal or a body of people, or can name a doer."""
    is_doing = lemma.endswith(("er", "or", "ee")) and any(
        wordnet().lexname(sense) == "noun.person" for sense in wordnet().senses(lemma, "n")[:4]
    )
    return "animate" in _classes(lemma)[1] or is_doing


def is_time(word: Node) -> bool:
    if word.entity and (is_a(word.entity, "date") or word.entity == "duration"):
        return True
    return word.lemma in _TIMES or _is(word, "time")


def is_place(word: Node) -> bool:
    return is_a(word.entity, "location") or _is(word, "place")


def is_physical(word: Node) -> bool:
    return not is_common(word) or _is(word, "physical") or not _classes(word.lemma)[0]


def is_relative(word: Node) -> bool:
    return word.lemma in ("child", "family", "kid") or _is(word, "relative")


def is_message(word: Node) -> bool:
    return _is(word, "message")


def is_event(word: Node) -> bool:
    return _is(word, "event")


def is_part(word: Node, whole: Node) -> bool:
    return word.lemma in PARTS or _is(word, "body_part") or _listed_as_part(word.lemma, whole.lemma)


@lru_cache(maxsize=20_000)
def verb_behind(noun: str) -> str:
    """The verb whose event `noun` names ("approve" for "approval"), or ""."""
    index = wordnet()
    senses = index.senses(noun, "n")[: 3 if noun.endswith(_EVENT_ENDINGS) else 2]
    if not noun.endswith(_EVENT_ENDINGS) or "physical" in _classes(noun)[1]:
        senses = senses if senses and index.lexname(senses[0]) in _EVENT_FIELDS else ()
    verbs = [
        verb
        for sense in senses
        if index.lexname(sense) in _EVENT_FIELDS
        for target, verb in index.word_links(sense, noun, "derivation")
        if index.pos(target) == "v" and verb[0] == noun[0]
    ]
    return max(verbs, key=lambda verb: uses(verb, "v"), default="")


@lru_cache(maxsize=20_000)
def is_doer(noun: str) -> bool:
    """Whether `noun` names someone by what they do, as "founder" does."""
    index = wordnet()
    return noun.endswith(("er", "or")) and any(
        index.pos(target) == "v" and noun.startswith(verb[:-1])
        for sense in index.senses(noun, "n")[:2]
        if index.lexname(sense) in ("noun.person", "noun.group")
        for target, verb in index.word_links(sense, noun, "derivation")
    )


def _is(word: Node, noun_class: str) -> bool:
    return noun_class in _classes(word.lemma)[1] and is_common(word)


@lru_cache(maxsize=50_000)
def _classes(lemma: str) -> tuple[bool, frozenset[str]]:
    """Whether WordNet has the noun, and the classes of its first sense."""
    senses = wordnet().lemma_senses(lemma, "n")
    above = wordnet().ancestors(senses[0]) if senses else {}
    return bool(senses), frozenset(name for synset, name in _anchors() if synset in above)


@cache
def _anchors() -> list[tuple[int, str]]:
    return [
        (wordnet().synset(synset), name)
        for name, synsets in _SYNSETS.items()
        for synset in synsets.split()
    ]


def _listed_as_part(part: str, whole: str) -> bool:
    wholes = _wholes(part)
    return bool(wholes) and not wholes.isdisjoint(_kinds(whole))


@lru_cache(maxsize=20_000)
def _wholes(part: str) -> frozenset[int]:
    senses = wordnet().senses(part, "n")[:3]
    return frozenset(
        whole for sense in senses for whole in wordnet().related(sense, "part_holonym")
    )


@lru_cache(maxsize=20_000)
def _kinds(noun: str) -> tuple[int, ...]:
    senses = wordnet().senses(noun, "n")[:2]
    return tuple(above for sense in senses for above in wordnet().ancestors(sense))


@lru_cache(maxsize=2**14)
def noun_field(noun: str) -> str:
    """WordNet's broad class of its commonest sense, such as "feeling"."""
    senses = wordnet().senses(noun, "n")
    return wordnet().lexname(senses[0]).removeprefix("noun.") if senses else ""
