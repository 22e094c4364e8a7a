"""The entity types, their hierarchy, and the WordNet synsets that they stand for."""

import math
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from semsim_prolog.lexicon.wordnet import wordnet


class EntityType(NamedTuple):
    """A noun under one of `synsets` has this type; a common noun only if `common`."""

    parent: str | None
    synsets: str = ""
    common: bool = True


ENTITY_TYPES = {
    "name": EntityType(None),
    "person": EntityType("name", "person.n.01 spiritual_being.n.01", common=False),
    "profession": EntityType(
        "person", "professional.n.01 skilled_worker.n.01 employee.n.01 entertainer.n.01 "
        "scientist.n.01 politician.n.02 writer.n.01 artist.n.01 engineer.n.01 lawman.n.01"
    ),
    "nationality": EntityType(
        "person", "inhabitant.n.01 native.n.01 african.n.01 religious_person.n.01", common=False
    ),
    "organization": EntityType("name", "organization.n.01"),
    "company": EntityType(
        "organization", "enterprise.n.02 company.n.01 financial_institution.n.01"
    ),
    "government": EntityType(
        "organization", "government.n.01 agency.n.01 legislature.n.01 court.n.01"
    ),
    "school": EntityType("organization", "educational_institution.n.01 university.n.01"),
    "location": EntityType("name", "location.n.01 land.n.04 celestial_body.n.01", common=False),
    "country": EntityType("location", "country.n.02 state.n.04"),
    "province": EntityType("location", "state.n.01 county.n.01"),
    "city": EntityType("location", "municipality.n.01 capital.n.03 port.n.01 village.n.02"),
    "water": EntityType("location", "body_of_water.n.01"),
    "landform": EntityType("location", "geological_formation.n.01 island.n.01"),
    "facility": EntityType("location", "building.n.01 facility.n.01 road.n.01 bridge.n.01"),
    "product": EntityType("name", "artifact.n.01 software.n.01", common=False),
    "instrument": EntityType("product", "musical_instrument.n.01"),
    "vehicle": EntityType("product", "vehicle.n.01 public_transport.n.01"),
    "weapon": EntityType("product", "weapon.n.01"),
    "clothing": EntityType("product", "clothing.n.01 footwear.n.02"),
    "drug": EntityType("product", "medicine.n.02"),
    "work": EntityType("name", "writing.n.02 musical_composition.n.01", common=False),
    "event": EntityType("name", "event.n.01", common=False),
    "sport": EntityType("event", "sport.n.01"),
    "language": EntityType("name", "natural_language.n.01"),
    "animal": EntityType(None, "animal.n.01"),
    "disease": EntityType(None, "ill_health.n.01"),
    "color": EntityType(None, "color.n.01"),
    "date": EntityType(None, "calendar_day.n.01 calendar_month.n.01 season.n.02"),
    "time": EntityType("date", "clock_time.n.01"),
    "number": EntityType(None),
    "ordinal": EntityType("number"),
    "quantity": EntityType("number", "unit_of_measurement.n.01"),
    "duration": EntityType("quantity", "time_unit.n.01"),
    "money": EntityType("quantity", "monetary_unit.n.01"),
    "percent": EntityType("quantity", "percentage.n.01"),
}  # fmt: skip


def is_a(entity: str, ancestor: str) -> bool:
    """Whether `entity` is `ancestor` or lies below it. The empty type is nothing."""
    current = entity or None
    while current is not None and current != ancestor:
        current = ENTITY_TYPES[current].parent
    return current is not None


def type_of_synset(synset: int) -> str:
    """The type of the nearest ancestor that has one, or ""."""
    return _nearest_type(synset)[1]


@lru_cache(maxsize=50_000)
def _nearest_type(synset: int) -> tuple[float, str]:
    """How many steps up it is, and the type."""
    if synset in _anchors():
        return 0, _anchors()[synset]
    above = map(_nearest_type, wordnet().parents(synset))
    steps, entity = min(above, key=itemgetter(0), default=(math.inf, ""))
    return steps + 1, entity


@lru_cache(maxsize=50_000)
def type_of_common_noun(lemma: str) -> str:
    """That of the first sense, if at least half of the word's uses have it."""
    senses = wordnet().senses(lemma, "n")
    if not senses or wordnet().related(senses[0], "instance_hypernym"):
        return ""
    entity = type_of_synset(senses[0])
    if not entity or not ENTITY_TYPES[entity].common:
        return ""
    weights = [2 * count + 1 for count in wordnet().sense_counts(lemma, "n")]
    typed = zip(map(type_of_synset, senses), weights, strict=True)
    agreeing = sum(weight for other, weight in typed if other == entity)
    return entity if 2 * agreeing >= sum(weights) else ""


@cache
def _anchors() -> dict[int, str]:
    return {
        wordnet().synset(synset): name
        for name, entity in ENTITY_TYPES.items()
        for synset in entity.synsets.split()
    }
