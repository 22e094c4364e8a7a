"""Claims about records and amounts. The sources and their labels are model-written."""

from pathlib import Path

import pytest

import semsim_prolog
from semsim_prolog.report.check_text import check_text

pytest.importorskip("onnx", reason="needs the assisted extra")

PLANS = """| Plan | Price | Seats | SSO |
|---|---|---|---|
| Solo | $12 | 1 | No |
| Crew | $48 | 10 | No |
| Fleet | $120 | 50 | Yes |"""
SIDEWAYS = """| Plan | Solo | Crew | Fleet |
|---|---|---|---|
| Price | $12 | $48 | $120 |
| Seats | 1 | 10 | 50 |"""
ORDER = {
    "order": 77,
    "gift_wrap": False,
    "tracking": None,
    "items": [
        {"name": "kettle", "quantity": 2, "price": "$25"},
        {"name": "toaster", "quantity": 1, "price": "$40"},
    ],
}
YEARS = """Sales by region

| Region | 2022 | 2023 |
|---|---|---|
| North | $200 | $250 |
| South | $400 | $300 |"""
INNS = """| Inn | Price per night | Rating | Pool |
|---|---|---|---|
| Heron | $65 | 8.1 | No |
| Otter | $85 | 7.9 | Yes |
| Swan | $210 | 9.3 | Yes |"""
VOTES = "Candidate,Votes\nHelen Marsh,8400\nDev Rao,7000\nTia Moreno,1600"
FUNDS = "Fund,Assets\nAsh,$620\nElm,$910\nOak,$470"
REVENUE = "Turnover was $80 million in 2019 and $100 million in 2020."
WARD = "The school had 80 pupils. Twenty of them had a cold."
DEPOTS = "The east depot has 14 trucks. The west depot has 9 trucks."


def claim_on(source, text, method=None):
    [claim] = semsim_prolog.check(text, source, method=method).claims
    return claim


@pytest.mark.parametrize(
    ("source", "true", "false"),
    [
        (PLANS, "Crew costs $48.", "Crew costs $120."),
        (PLANS, "Fleet has SSO.", "Crew has SSO."),
        (PLANS, "Only Fleet has SSO.", "Every plan has SSO."),
        (PLANS, "Two plans do not have SSO.", "No plan has SSO."),
        (
            PLANS,
            "Solo and Crew are the only plans without SSO.",
            "Solo and Fleet are the only plans without SSO.",
        ),
        (PLANS, "There are three plans.", "There are five plans."),
        (PLANS, "Solo is the cheapest plan.", "Crew has the most seats."),
        (PLANS, "Fleet costs $72 more than Crew.", "Solo has more seats than Crew."),
        (PLANS, "Crew costs four times as much as Solo.", "Crew costs twice as much as Solo."),
        (PLANS, "The average price is $60.", "The plans have 70 seats in total."),
        (SIDEWAYS, "Fleet is the most expensive plan.", "Solo has 10 seats."),
        (ORDER, "The order has no gift wrap.", "The order has gift wrap."),
        (ORDER, "The order has two kettles.", "The order has two toasters."),
        (ORDER, "The items cost $90 in total.", "The items cost $95 in total."),
        (YEARS, "North's sales grew 25% in 2023.", "South's sales grew in 2023."),
        (
            "Drink,Calories,Price\nTea,5,$2\nMocha,290,$4",
            "No drink has more than 300 calories.",
            "Tea has 290 calories.",
        ),
        (INNS, "Heron is cheaper than Otter.", "Swan is the cheapest inn."),
        (
            FUNDS,
            "Elm has less than half of the total assets.",
            "Elm has more than half of the total assets.",
        ),
        (REVENUE, "Turnover grew 25%.", "Turnover grew 20%."),
        (REVENUE, "Turnover rose by a quarter.", "Turnover fell by $20 million."),
        (WARD, "A quarter of the pupils had a cold.", "Most pupils had a cold."),
        (
            DEPOTS,
            "The two depots have 23 trucks in total.",
            "The west depot has more trucks than the east depot.",
        ),
        (
            "The mill opened in 1950 and closed in 1990.",
            "The mill was open for 40 years.",
            "The mill was open for 30 years.",
        ),
    ],
)
def test_logic_alone_proves_one_claim_and_disproves_the_other(source, true, false):
    found = [claim_on(source, text, "graded") for text in (true, false)]
    assert [(each.verdict, each.basis) for each in found] == [
        ("supported", "proved"),
        ("contradicted", "proved"),
    ]
    assert all(each.derivation for each in found)


@pytest.mark.parametrize(
    ("source", "true", "false"),
    [
        (PLANS, "Fleet is the largest plan by number of seats.", "Crew is 40 seats ahead of Solo."),
        (
            VOTES,
            "Marsh finished 1,400 votes ahead of Rao.",
            "Rao finished 1,400 votes ahead of Marsh.",
        ),
        (YEARS, "Sales in the South peaked in 2022.", "Sales in the North peaked in 2022."),
        (INNS, "Otter is the cheapest inn with a pool.", "Swan is the cheapest inn with a pool."),
        (
            "The charity, which is based in York, handed out 1,200 meals in May and 1,500 in June.",
            "The number of meals rose 25% from May to June.",
            "The number of meals rose 40% from May to June.",
        ),
        (
            "Tickets cost $12 each. Maria bought 4 tickets.",
            "Maria spent $48 on tickets.",
            "Maria spent $60 on tickets.",
        ),
        (
            "The railway cancelled 45 of its 300 trains on Monday. A further 30 were delayed.",
            "The railway cancelled 15% of its trains on Monday.",
            "The railway cancelled 10% of its trains on Monday.",
        ),
    ],
)
def test_a_free_wording_is_settled_by_a_gloss(source, true, false):
    found = [claim_on(source, text) for text in (true, false)]
    assert [each.verdict for each in found] == ["supported", "contradicted"]
    assert all(each.derivation for each in found)


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (ORDER, "The order has tracking."),
        (ORDER, "The order has no tracking."),
        (PLANS, "Crew has the most customers."),
        (PLANS, "Crew may cost $48 in Spain."),
        (f"## Myths\n\n{PLANS}", "Solo is the cheapest plan."),
        (YEARS, "North's profit grew 25% in 2023."),
        (REVENUE, "Profit grew 25%."),
        (REVENUE, "Turnover will grow 25%."),
        (REVENUE, "Turnover grew 25% in 2021."),
        (
            "Turnover was $80 million in 2019. Costs were $100 million in 2020.",
            "Turnover grew 25%.",
        ),
        (
            "Turnover was $80 million in 2019 and may reach $100 million in 2020.",
            "Turnover grew 25%.",
        ),
        (
            "The east depot has 14 trucks. The west depot has 9 drivers.",
            "The depots have 23 trucks in total.",
        ),
        ("Divers rescued 9 adults and 4 children.", "Thirteen divers took part."),
        (WARD, "A quarter of the pupils had a cough."),
        ("Ann lent Bo $30 in May and $20 in June.", "Bo lent Ann $50 in total."),
        ("The lab hired 8 chemists and 7 clerks.", "The lab has a total staff of 15."),
        (
            "The hall opened at 9 am and closed at 5 pm. Kim came by.",
            "Kim spent eight hours at the hall.",
        ),
        ("town,thefts_per_1000_homes\nAsh,12\nElm,6", "Ash had twice as many thefts as Elm."),
        (
            "Year,Riders,Type\n2024,100,actual\n2025,130,forecast",
            "The number of riders grew by 30% in 2025.",
        ),
        ("Work began in 1887 and ended in 1894.", "Work lasted over a decade."),
        (
            "We took 235 kg from the east bay and 165 kg from the west bay.",
            "About 70% came from the east bay.",
        ),
        ({"name": "North lift", "max_load_kg": 630}, "The North lift weighs 630 kg."),
        ({"name": "Kite", "stars": 18, "forks": 97}, "Kite has 97 contributors."),
        ({"payee": "Ann", "amount": 450, "currency": "CHF"}, "The amount is $450."),
        (VOTES, "Ann Marsh has the most votes."),
        (PLANS, "Crew costs $48 per seat."),
        (PLANS, "Solo and Crew both have 11 seats."),
        ("Rep,Sales target\nAnn,$60\nBo,$40", "Ann achieved the highest sales."),
        ("Tea,Share (%)\nGreen,70\nBlack,30", "Thirty people chose Black."),
        ("Each box holds 24 bottles, and each bottle has 750 ml.", "A box contains 24 litres."),
        (
            "The east depot has 14 trucks. The west depot has 9 trucks. "
            + "".join(f"Depot {name} has {n} trucks. " for n, name in enumerate("ABCDEFGH", 30)),
            "The depots have 23 trucks in total.",
        ),
    ],
)
def test_the_right_figure_for_something_else_is_not_supported(source, text):
    assert claim_on(source, text).verdict != "supported"


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("There are 6 trays. Each tray holds 12 buns.", "The trays hold 72 buns in total."),
        ({"name": "Taco Hut", "stars": 3.5}, "Taco Hut has a rating of 3.5 out of 5 stars."),
        ([{"review_stars": 2}, {"review_stars": 4}], "The overall rating is 3 stars."),
        ({"birds": {"hens": 45, "ducks": 15}}, "There are 60 birds in total."),
    ],
)
def test_a_right_total_is_not_disproved(source, text):
    claim = claim_on(source, text)
    assert (claim.verdict, claim.basis) != ("contradicted", "proved")


def test_a_sum_needs_the_same_things_times_and_verbs():
    _, *rows = (Path(__file__).parents[2] / "cases" / "sums.tsv").read_text("utf-8").splitlines()
    cases = [row.split("\t") for row in rows]
    assert len(cases) > 50
    assert [c for c in cases if semsim_prolog.check(c[1], c[0]).verdict == "supported"] == []


def test_a_contradiction_has_both_places_and_the_right_sum():
    claim = claim_on(ORDER, "The toaster costs $25.")
    [clash] = claim.conflicts
    assert (clash.a.where, clash.b.text) == ("items[1].price", "$25")
    report = check_text(semsim_prolog.check("Turnover grew 20%.", REVENUE))
    assert '"20%", but the source gives 25%: $100 million - $80 million = $20 million' in report


def test_the_report_and_the_page_show_the_sum():
    check = semsim_prolog.check("Turnover grew 25%.", REVENUE)
    for shown in (check_text(check), semsim_prolog.to_html(check)):
        assert "$20 million / $80 million = 25%" in shown


def test_a_unit_that_the_records_lack_is_assumed():
    source = [{"name": "Kite", "price": 30}, {"name": "Drum", "price": 45}]
    claim = claim_on(source, "The Kite costs $30.")
    assert (claim.verdict, claim.basis, claim.assumptions[0].b.text) == (
        "supported",
        "assumed",
        "$30",
    )
    assert claim_on(source, "The Kite costs $30.", "graded").verdict == "unsupported"


def test_prose_that_says_otherwise_disputes_a_table():
    check = semsim_prolog.check("Crew costs $48.", [PLANS, "Crew does not cost $48."])
    [claim] = check.claims
    assert (claim.support, claim.disputed_by[0].text) == (0.5, "Crew does not cost $48.")


def test_an_html_table_in_a_string_is_records():
    rows = "<tr><th>Plan<th>Price<tr><td>A1<td>$5<tr><td>B2<td>$9"
    assert claim_on(f"<table>{rows}</table>", "A1 is the cheapest plan.").basis == "proved"


def test_compare_works_it_out_too():
    result = semsim_prolog.compare(REVENUE, "Turnover grew 25%.")
    assert (result.verdict, result.basis) == ("a_entails_b", "proved")
    assert result.arithmetic == (
        "$100 million - $80 million = $20 million",
        "$20 million / $80 million = 25%",
    )
    assert "Worked out" in semsim_prolog.explain(result)
    [conflict] = semsim_prolog.compare(REVENUE, "Turnover grew 20%.").conflicts
    assert conflict.reason.startswith("A gives 25%")


@pytest.mark.parametrize(
    ("a", "b", "follows"),
    [
        ("Bake it at 350°F.", "Bake it at 350°F (177°C).", True),
        ("Bake it at 350°F.", "Bake it at 350°F (220°C).", False),
        ("The path is 10 miles long.", "The path is 16 km long.", True),
        ("The trust holds $7,982,110.", "The trust holds $7.98 million.", True),
        ("The buyer must pay $7,982,110.", "The buyer must pay $7.98 million.", False),
        ("He taught from 2001 to 2009.", "He taught for 8 years.", True),
        ("The fees add up to $50.", "The fees add up to $90.", False),
    ],
)
def test_conversions_and_roundings(a, b, follows):
    assert (semsim_prolog.compare(a, b).verdict in ("a_entails_b", "equivalent")) == follows


def test_a_rounding_is_a_change_in_a_diff():
    changes = semsim_prolog.diff("The trust holds $7,982,110.", "The trust holds $7.98 million.")
    assert changes.changes_meaning


def test_a_sentence_in_a_record_is_held_to_logic():
    record = {"note": "The tenant must pay the landlord before May.", "id": 1}
    same = claim_on(record, record["note"])
    assert (same.basis, same.evidence[0].where) == ("proved", "note")
    assert claim_on(record, "The landlord must pay the tenant before May.").verdict != "supported"
