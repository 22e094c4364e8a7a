"""Which entity type each name, common noun and number has."""

import re
from functools import lru_cache

from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.names import likeliest_type
from semsim_prolog.parsing.taxonomy import is_a, type_of_common_noun, type_of_synset
from semsim_prolog.parsing.tree import Node, Words
from semsim_prolog.parsing.vocabulary import MONTHS, ORDINALS, TITLES, WEEKDAYS, word_set

_COMPANY_ENDINGS = word_set("inc corp co ltd llc plc gmbh ag holdings airways airlines systems")
_DAYS = word_set("today tomorrow yesterday") | MONTHS | WEEKDAYS
_CLOCK_WORDS = word_set("am pm a.m. p.m. o'clock noon midnight")
_YEAR = re.compile(r"(1[5-9]|20)\d\ds?")
_CLOCK = re.compile(r"\d\d?:\d\d(:\d\d)?")
_ORDINAL = re.compile(r"\d+(st|nd|rd|th)")


def mark_entities(words: Words) -> None:
    """Set `entity`. Every word of a name gets the name's type."""
    for word in words:
        if word.pos == "PROPN":
            if not is_inside_name(word):
                name = name_words(word)
                entity = _type_of_name(tuple(part.lemma for part in name))
                for part in name:
                    part.entity = entity
        elif word.lemma in _CLOCK_WORDS and word.pos != "AUX":
            word.entity = "time"
        elif word.tag == "$" and word.pos == "NOUN":
            word.entity = "money"
        elif word.pos == "NOUN":
            word.entity = _type_of_noun(word)
        elif word.pos == "NUM":
            word.entity = _type_of_number(word)
        elif word.pos == "ADJ":
            word.entity = _type_of_adjective(word.lemma, word.text[0].isupper())


def is_inside_name(word: Node) -> bool:
    """Whether a later word heads the name that `word` belongs to."""
    head = word.head
    return head is not None and word.dep == "compound" and word.pos == head.pos == "PROPN"


def name_words(head: Node) -> list[Node]:
    """The words of the name that ends in `head`, in order."""
    found = [head]
    for word in found:
        found.extend(child for child in word.children if is_inside_name(child))
    return sorted(found, key=lambda word: word.position)


def _type_of_noun(word: Node) -> str:
    if word.lemma in _DAYS and word.lemma not in ("may", "march", "sun", "mar"):
        return "date"
    if word.lemma == "%":
        return "percent"
    if word.lemma in ("week", "month", "year", "decade", "century"):
        return "duration"
    entity = type_of_common_noun(word.lemma)
    if word.dep == "compound" and not word.child("nummod"):
        return ""  # A swimming pool is no sport.
    # Uncounted, a yard or a pound is seldom a unit.
    return "" if entity in ("quantity", "money") and not word.child("nummod") else entity


def _type_of_number(word: Node) -> str:
    head = word.head
    if _CLOCK.fullmatch(word.lower):
        return "time"
    if any(child.tag == "$" for child in word.children):
        return "number"  # "$2000" is no year.
    if head and head.lemma in MONTHS and head.pos == "PROPN":
        return "date"
    if _YEAR.fullmatch(word.lower) and not (head and word.dep == "nummod" and head.tag == "NNS"):
        return "date"
    return "number"


@lru_cache(maxsize=20_000)
def _type_of_adjective(lemma: str, capitalised: bool) -> str:
    if lemma in ORDINALS or _ORDINAL.fullmatch(lemma):
        return "ordinal"
    types = [type_of_synset(sense) for sense in wordnet().senses(lemma, "n")[:3]]
    if capitalised and ("nationality" in types or "language" in types):
        return "nationality"
    return "color" if types[:1] == ["color"] and not lemma.endswith("ish") else ""


@lru_cache(maxsize=20_000)
def _type_of_name(lemmas: tuple[str, ...]) -> str:
    """The same name always gets the same type, whatever its sentence."""
    last = lemmas[-1]
    if last in _DAYS and (len(lemmas) == 1 or lemmas[0] in _DAYS):
        return "date"
    if last in _COMPANY_ENDINGS and len(lemmas) > 1:
        return "company"
    if not TITLES.isdisjoint(lemmas[:-1]):
        return "person"
    listed = _listed_type("_".join(lemmas))
    if len(lemmas) == 1:
        # WordNet's rivers and hills are often somebody's name, and its people are often firms.
        trusted = listed and listed not in ("person", "water", "landform")
        guessed = "" if trusted else _guessed_type(lemmas)
        return (listed if is_a(listed, guessed) else guessed or listed) or "name"
    described = type_of_common_noun(last)
    if described and not is_a(described, "name"):
        described = ""
    return listed or described or _guessed_type(lemmas) or _listed_type(last) or "name"


def _guessed_type(lemmas: tuple[str, ...]) -> str:
    """Guesses of places and products are wrong more often than right."""
    entity = likeliest_type(lemmas)
    return entity if entity in ("person", "organization") else ""


def _listed_type(name: str) -> str:
    senses = wordnet().lemma_senses(name, "n")
    typed = [(sense, type_of_synset(sense)) for sense in senses[:3]]
    # A state or a city is meant more often than the river of the same name.
    for sense, entity in sorted(typed, key=lambda pair: pair[1] == "water"):
        if wordnet().related(sense, "instance_hypernym"):
            return "person" if is_a(entity, "person") else entity
        if entity in ("language", "nationality") or is_a(entity, "organization"):
            return entity
    return type_of_common_noun(name) if "_" in name else ""
