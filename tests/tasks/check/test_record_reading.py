"""Claims about records that no proof settles, so that the model reads the fields.

The cases are model-labelled.
"""

import json

import pytest

import semsim_prolog

pytest.importorskip("onnx", reason="needs the assisted extra")

SHOES = json.dumps(
    [
        {"name": "Aero", "price": 199, "color": "red", "waterproof": False, "warranty": None},
        {"name": "Terra", "price": 349, "color": "green", "waterproof": True, "warranty": None},
    ],
    indent=2,
)
PAINTER = json.dumps(
    {
        "name": "Ilse Varga",
        "born": "4 May 1871, Graz, Austria",
        "died": "9 June 1950, Lyon, France",
        "occupation": ["painter", "sculptor"],
        "spouse": "Otto Brandt",
    }
)
MUSEUM = json.dumps(
    {
        "name": "Mill Museum",
        "city": "Leeds",
        "hours": {"Monday": "10:00-16:00", "Tuesday": "10:00-18:00", "Wednesday": "10:00-18:00"},
        "cafe": True,
        "gift_shop": False,
        "cloakroom": None,
        "comments": [
            {"text": "The guides were friendly and knew a great deal about the looms."},
            {"text": "The stairs were steep and my father could not climb them."},
        ],
    }
)
FILM = json.dumps(
    {
        "title": "Night Ferry",
        "directed_by": "Ana Ruiz",
        "written_by": "Ana Ruiz",
        "produced_by": ["Tom Beck", "Lea Fink"],
    }
)
BOOTS = json.dumps(
    [
        {"name": "Aero", "description": "A light shoe for the road, with a mesh upper."},
        {"name": "Terra", "description": "A sturdy boot for the hills. It keeps your feet dry."},
    ]
)
PLANS = """| Plan | Price | Seats | SSO |
|---|---|---|---|
| Starter | $10 | 3 | No |
| Team | $40 | 20 | No |
| Business | $90 | 100 | Yes |"""

READ = [
    (BOOTS, "The Terra keeps your feet dry."),
    (PAINTER, "Ilse Varga was an Austrian-born artist."),
    (PAINTER, "Ilse Varga was married to Otto Brandt."),
    (PAINTER, "Ilse Varga was born in the 19th century."),
    (PAINTER, "Ilse Varga was born in the spring of 1871."),
    (PAINTER, "Ilse Varga died in Europe."),
    (FILM, "Night Ferry was written and directed by the same person."),
    (SHOES, "The Terra is sold in green at a price of $349."),
    (MUSEUM, "The Mill Museum in Leeds has a cafe on the premises."),
    (MUSEUM, "The guides were friendly."),
]
CONTRADICTED = [
    (PAINTER, "Ilse Varga was born in the 20th century."),
    (PAINTER, "The artist Ilse Varga died in Lyon in 1951."),
    (PAINTER, "Ilse Varga was in her sixties when she died."),
    (FILM, "Night Ferry was produced and directed by the same person."),
    (SHOES, "The Aero is sold in red at a price of $349."),
    (MUSEUM, "The Mill Museum in Leeds has a cafe and a gift shop on the premises."),
    (MUSEUM, "The museum welcomes visitors Monday to Wednesday from 10 am to 6 pm."),
]
NEVER_SUPPORTED = [
    (SHOES, "The Aero is sold in green."),
    (SHOES, "The Aero is a fine waterproof shoe."),
    (SHOES, "There is a red shoe on sale for $349."),
    (SHOES, "The Terra is sold with a warranty."),
    (SHOES, "The Terra is sold without a warranty."),
    (SHOES, "The Aero is the priciest shoe in the range."),
    (SHOES, "The Aero sets you back more than the Terra."),
    (SHOES, "Buying the Aero and the Terra sets you back $349 in total."),
    (MUSEUM, "The Mill Museum in Leeds has a cafe and a cloakroom on the premises."),
    (PLANS, "Team has twice the seats that Starter has got."),
    (PLANS, "Business undercuts Team on price."),
    (PLANS, "The Team plan will set you back $20."),
    (PLANS, "Team and Business will set you back $40."),
    (PLANS, "Two of the plans come equipped with SSO."),
    (PLANS, "The Enterprise plan will set you back $40."),
    (BOOTS, "The Aero keeps your feet dry."),
    (BOOTS, "The Aero is a sturdy boot with a mesh upper."),
    (json.dumps({"name": "Ann Lee", "born": "Cairo, New York"}), "Ann Lee was born in Egypt."),
    (PAINTER, "Ilse Varga was married to Karl Weiss."),
]


def only_claim(source, text, **options):
    [claim] = semsim_prolog.check(text, source, **options).claims
    return claim


@pytest.mark.parametrize(("source", "text"), READ)
def test_the_fields_support_a_reworded_claim(source, text):
    claim = only_claim(source, text)
    assert claim.verdict == "supported"
    assert claim.evidence
    assert all(source[place.start : place.end] == place.text for place in claim.evidence)


@pytest.mark.parametrize(("source", "text"), CONTRADICTED)
def test_another_value_in_the_field_is_a_contradiction(source, text):
    claim = only_claim(source, text)
    assert (claim.verdict, claim.basis) == ("contradicted", "assumed")
    assert claim.conflicts


@pytest.mark.parametrize(("source", "text"), NEVER_SUPPORTED)
def test_the_model_is_not_believed(source, text):
    assert only_claim(source, text).verdict != "supported"


@pytest.mark.parametrize(
    ("source", "text", "right", "wrong"),
    [
        (PAINTER, "Ilse Varga died at the age of {}.", 79, 78),
        (PAINTER, "Ilse Varga was {} years old when she died.", 79, 80),
        (MUSEUM, "It is open Monday from 10 am to 4 pm, and Tuesday from 10 am to {} pm.", 6, 4),
    ],
)
def test_only_the_wrong_figure_is_contradicted(source, text, right, wrong):
    assert only_claim(source, text.format(right)).verdict != "contradicted"
    assert only_claim(source, text.format(wrong)).verdict == "contradicted"


def test_a_sum_of_the_parts_does_not_refute_what_the_whole_states():
    reviews = [{"review_stars": stars} for stars in (2, 3, 5)]
    shop = json.dumps({"name": "Mill Shop", "stars": 4.5, "reviews": reviews})
    assert only_claim(shop, "It has an average rating of 4.5 stars.").verdict != "contradicted"
    assert only_claim(shop, "It has an average rating of 1.5 stars.").verdict == "contradicted"


def test_a_conflict_has_the_field_and_the_words():
    [conflict] = only_claim(SHOES, "The Aero is sold in red at a price of $349.").conflicts
    assert (conflict.a.where, conflict.a.text, conflict.b.text) == ("[0].price", "199", "$349")


def test_without_the_model_nothing_is_assumed():
    claim = only_claim(PAINTER, "Ilse Varga was an Austrian-born artist.", method="graded")
    assert claim.verdict == "unsupported"


def test_prose_beside_records_is_heard_as_it_is_alone():
    prose, text = "Returns are accepted for 30 days.", "Returns are accepted for 30 days."
    claim = only_claim([SHOES, prose], text)
    assert (claim.verdict, claim.basis) == ("supported", "proved")
    assert [place.text for place in claim.evidence] == [prose]


def test_prose_around_a_table_is_heard():
    document = "The Team plan was launched in 2019.\n\n| Plan | Price |\n|---|---|\n| Team | $40 |"
    assert only_claim(document, "The Team plan was launched in 2019.").basis == "proved"
    assert only_claim(document, "The Team plan was launched in 2020.").verdict == "contradicted"
