import pytest

from semsim_prolog.parsing.taxonomy import ENTITY_TYPES, is_a
from semsim_prolog.semantics.reader import read_text


def entities(text):
    return {each.span.text: each.name for each in read_text(text).literals if each.kind == "ne"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A woman with a potato met a man.", {}),
        (
            "The nurse sold a violin and a truck.",
            {"nurse": "profession", "violin": "instrument", "truck": "vehicle"},
        ),
        ("They speak French in New York City.", {"French": "language", "New York City": "city"}),
        (
            "Dr. Lindqvist left Norway on Monday.",
            {"Dr. Lindqvist": "person", "Norway": "country", "Monday": "date"},
        ),
        ("She joined Northfield Ltd in 2019.", {"Northfield Ltd": "company", "2019": "date"}),
        ("He moved to Wisconsin.", {"Wisconsin": "province"}),
        ("They met Qwzrtl.", {"Qwzrtl": "name"}),
        ("The boy is in the yard.", {}),
        ("It is 3 yards long.", {"3": "number", "yards": "quantity"}),
    ],
)
def test_entity_types(text, expected):
    assert entities(text) == expected


def test_the_types_form_a_hierarchy():
    assert all(entity.parent in (None, *ENTITY_TYPES) for entity in ENTITY_TYPES.values())
    assert is_a("city", "location")
    assert is_a("city", "name")
    assert not is_a("location", "city")
    assert not is_a("", "name")
