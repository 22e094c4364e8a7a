"""A statement holds of its context. The cases are model-labelled."""

import pytest

import semsim_prolog
from semsim_prolog.documents import read_text

LAPTOPS = "# Aero\n\nThe battery lasts 8 hours.\n\n# Terra\n\nThe battery lasts 20 hours."
PLANS = "# Basic plan\n\nIt costs $10 a month.\n\n# Pro plan\n\nIt costs $30 a month."
DOSES = "## Adults\n\nTake two tablets a day.\n\n## Children\n\nTake one tablet a day."
COVER = "## Not covered\n\n- Water damage\n\n## Covered\n\n- Battery faults"
MYTHS = "# Myths\n\nAntibiotics cure colds.\n\n# Facts\n\nRest helps recovery."
CANCEL = "## If you cancel late\n\nWe keep the deposit.\n\n## Parking\n\nParking is free."
RULES = "## Do\n\n- Wear gloves.\n\n## Don't\n\n- Touch the blade."
FAQ = "Q: Can I get a refund after 30 days?\nA: No.\nQ: Do you ship to Norway?\nA: Yes."
PRICES = """| Plan | Price | Seats | SSO |
|---|---|---|---|
| Starter | $10 | 3 | No |
| Team | $40 | 20 | No |
| Business | $90 | 100 | Yes |"""
ACROSS = "| | Aero | Terra |\n|---|---|---|\n| Weight | 1 kg | 2 kg |\n| Price | $700 | $900 |"
STOCK = """| Region | Item | Price |
|---|---|---|
| West | Lamp | $12 |
| West | Desk | $70 |
| East | Lamp | $15 |"""
NOTE = "Shipping is free.[^1] Returns take a week.\n\n[^1]: Only on orders over $50.\n"
STEPS = "1. Back up the database.\n2. Run the migration."
TWO = "The Aero weighs 2 kg. The Terra is our outdoor model. It is waterproof."

PROVED = [
    (LAPTOPS, "The Terra battery lasts 20 hours."),
    (LAPTOPS, "The battery of the Terra lasts 20 hours."),
    (LAPTOPS, "The Aero's battery lasts 8 hours."),
    (LAPTOPS, LAPTOPS),
    (PLANS, "The Pro plan costs $30 a month."),
    (COVER, "Water damage is not covered."),
    (COVER, COVER),
    (MYTHS, "Rest helps recovery."),
    (MYTHS, MYTHS),
    (CANCEL, "If you cancel late, we keep the deposit."),
    (CANCEL, "Parking is free."),
    (RULES, "Do not touch the blade."),
    (FAQ, "You cannot get a refund after 30 days."),
    (PRICES, PRICES),
    (NOTE, "Returns take a week."),
    (STEPS, STEPS),
    ("To the extent required by law.", "To the extent required by law."),
    ("# Insurance claims\n\nWe pay in a week.", "We pay in a week."),
    ("# What the law says\n\nTenants must pay rent.", "Tenants must pay rent."),
    ("# Terra\n\nBattery life\n\nThe battery lasts 20 hours.", "The Terra battery lasts 20 hours."),
    (TWO, "The Terra is waterproof."),
    ("# No warranty\n\nThe software is free.", "The software is free."),
    ("# Declined cards\n\nWe retry after a day.", "We retry after a day."),
    ("# The printer does not start\n\nCheck the cable.", "Check the cable."),
    ("☐ The patient has diabetes.\n\n☒ The patient has asthma.", "The patient has asthma."),
    ("1. Pets are banned.\n2. The rent is $900.", "1. The rent is $900.\n2. Pets are banned."),
]
SUPPORTED = [
    (DOSES, "Children take one tablet a day."),
    (COVER, "The warranty covers:\n\n- Battery faults"),
    (PRICES, "The Team plan costs $40."),
    (PRICES, "The Team plan has 20 seats."),
    (PRICES, "The Business plan includes SSO."),
    (PRICES, "Starter does not include SSO."),
    (ACROSS, "The Terra weighs 2 kg."),
    (PRICES, "There are three plans."),
    ("Name: Ann Lee\nBase: Leeds\n\nName: Bo Park\nBase: Cardiff", "Bo Park is based in Cardiff."),
    ("## Out of scope\n\n- User training", "User training is out of scope."),
    ("| Check | Answer |\n|---|---|\n| Is the data encrypted? | Yes |", "The data is encrypted."),
    ("| Item | Cost ($ thousands) |\n|---|---|\n| Rent | 85 |", "Rent was $85,000."),
    ("The Oslo depot has 12 vans.", "| Depot | Vans |\n|---|---|\n| Oslo | 12 |"),
    (STOCK, "A desk costs $70 in the West."),
    (NOTE, "Shipping is free on orders over $50."),
    (STEPS, "Back up the database before you run the migration."),
    (
        "If a train is late:\n\n- Riders get a refund.",
        "Riders get a refund if a train is late.",
    ),
    (MYTHS, "It is a myth that antibiotics cure colds."),
    ("Payment: ☐ Cash ☒ Card", "Payment is by card."),
]
FLAGGED = [
    (LAPTOPS, "The Aero battery lasts 20 hours."),
    (LAPTOPS, "The battery lasts 20 hours."),
    (LAPTOPS, "# Aero\n\nThe battery lasts 20 hours."),
    (LAPTOPS.split("\n\n# "), "The Aero battery lasts 20 hours."),
    (
        "The Aero's battery lasts 8 hours. We also sell the Terra.",
        "# Terra\n\nThe battery lasts 8 hours.",
    ),
    (PLANS, "The Basic plan costs $30 a month."),
    (DOSES, "Children take two tablets a day."),
    (COVER, "Water damage is covered."),
    (COVER, "## Covered\n\n- Water damage"),
    ("## Exclusions\n\n- Flood damage", "The policy covers flood damage."),
    (MYTHS, "Antibiotics cure colds."),
    ("Myth: Antibiotics cure colds.", "Antibiotics cure colds."),
    ("## Rejected proposals\n\nThe office moves to Leeds.", "The office moves to Leeds."),
    ("Allegations:\n\n- The mayor took a bribe.", "The mayor took a bribe."),
    (CANCEL, "We keep the deposit."),
    (RULES, "Touch the blade."),
    ("## Things to avoid\n\n- Drive at night.", "Drive at night."),
    ("| Do | Don't |\n|---|---|\n| Wear gloves. | Touch the blade. |", "Touch the blade."),
    (FAQ, "You can get a refund after 30 days."),
    (PRICES, "The Team plan costs $90."),
    (PRICES, "The Team plan costs $20."),
    (PRICES, "Team has 40 seats."),
    (PRICES, "The Starter plan includes SSO."),
    (PRICES, PRICES.replace("$40", "$90")),
    (ACROSS, "The Aero weighs 2 kg."),
    (STOCK, "A lamp costs $70 in the West."),
    (STOCK, "A lamp costs $12 in the East."),
    (NOTE, "Shipping is free."),
    ("Can I get a refund?\n\nYes, if the lamp is faulty.", "You can get a refund."),
    ("Name: Ann Lee\nBase: Leeds\n\nName: Bo Park\nBase: Cardiff", "Ann Lee is based in Cardiff."),
    ("Rejected proposals:\n\n- We sell the old hall.", "We sell the old hall."),
    (
        "Step 1: Close the valve.\n\nStep 2: Drain the pipe.",
        "Drain the pipe. Then close the valve.",
    ),
    ("Crows eat seeds. Owls stay all year.", "Owls eat seeds."),
    (
        "The east lift is new. It is safe to use. The west lift is old.",
        "The west lift is old. It is safe to use.",
    ),
    (PRICES, "There are four plans."),
    (
        "# Staff\n\nWe provide a laptop.\n\n# Interns\n\nLeave is short.",
        "We provide interns with a laptop.",
    ),
    (
        "North office\n\nIt opens at 7.\n\nSouth office\n\nIt opens at 9.",
        "The North office opens at 9.",
    ),
    ("## What critics claim\n\nThe road harms the marsh.", "The road harms the marsh."),
    ("## Old rules\n\nMembers may bring three guests.", "Members may bring three guests."),
    ("## Should the river flood\n\nThe market closes.", "The market closes."),
    ("| Item | Cost ($ thousands) |\n|---|---|\n| Rent | 85 |", "Rent was $85."),
    (
        "[10:02] Ann: My laptop is broken.\n[10:03] Bob: My badge expired.",
        "Bob's laptop is broken.",
    ),
    ("Pay in this order:\n\n- staff\n- banks", "Pay in this order:\n\n1. banks\n2. staff"),
    ("Write to ann.lee@example.com.", "Write to annlee@example.com."),
    ("It denies that Assoc. Prof. Rao altered the charts.", "Rao altered the charts."),
    ("## Planned, not yet built\n\nThe app syncs files.", "The app syncs files."),
    ("She makes the following allegations:\n\n- The roof leaked.", "The roof leaked."),
    (
        "## If a guest leaves early\n\nWe keep the fee.\n\n## If a guest stays on\n\nWe clean.",
        "If a guest stays on, we keep the fee.",
    ),
    (STEPS, "Run the migration before you back up the database."),
    ("The soup contains cream. The tart contains almonds.", "The soup contains almonds."),
    (
        ["# Hotel Sol\n\nThe hotel has a pool.", "# Hotel Mar\n\nThe hotel allows dogs."],
        "The hotel has a pool and allows dogs.",
    ),
    ("Shipping is free.*\n\n*On orders over $50.", "Shipping is free."),
    (STEPS, "1. Run the migration.\n2. Back up the database."),
    (TWO, "The Aero weighs 2 kg. It is waterproof."),
    (TWO, "The Aero is waterproof."),
    ("☐ The patient has diabetes.\n\n☒ The patient has asthma.", "The patient has diabetes."),
    ("The patient has diabetes. ☐", "The patient has diabetes."),
    ("Payment: ☐ Cash ☒ Card", "Payment is by cash."),
    ("| Item | Yes | No |\n|---|---|---|\n| The patient smokes. | ☐ | ☒ |", "The patient smokes."),
    ("Pay online.", "Pay [online](https://pay.example.org)."),
]


@pytest.mark.parametrize(("source", "text"), PROVED)
def test_proved_in_its_context(source, text):
    claims = semsim_prolog.check(text, source).claims
    assert {(claim.verdict, claim.basis) for claim in claims} == {("supported", "proved")}


@pytest.mark.parametrize(("source", "text"), SUPPORTED)
def test_supported_in_its_context(source, text):
    assert semsim_prolog.check(text, source).verdict == "supported"


@pytest.mark.parametrize(("source", "text"), FLAGGED)
def test_not_supported_out_of_its_context(source, text):
    assert semsim_prolog.check(text, source).verdict in ("unsupported", "contradicted")


def test_the_question_says_what_a_pronoun_means():
    sources = ["The Aero is light.", "The Terra is rugged. It is waterproof."]
    verdicts = [
        semsim_prolog.check("It is waterproof.", sources, f"Is the {name} waterproof?").verdict
        for name in ("Aero", "Terra")
    ]
    assert verdicts == ["unsupported", "supported"]


def test_a_pronoun_with_no_antecedent_is_not_proved():
    [claim] = semsim_prolog.check("It is waterproof.", TWO).claims
    assert claim.basis != "proved"


def test_passages_keep_their_titles():
    passages = [
        {"title": "Aero", "text": "The battery lasts 8 hours."},
        {"page_content": "The battery lasts 20 hours.", "metadata": {"title": "Terra"}},
    ]
    verdicts = [
        semsim_prolog.check(f"The {name} battery lasts 20 hours.", passages).verdict
        for name in ("Aero", "Terra")
    ]
    assert verdicts == ["contradicted", "supported"]


def test_sources_with_one_name_stay_apart():
    sources = [read_text(f"The monthly parking fee is ${fee}.", "terms.txt") for fee in (10, 20)]
    [claim] = semsim_prolog.check("The monthly parking fee is $20.", sources).claims
    assert (claim.evidence[0].file, claim.disputed_by[0].file) == ("terms.txt (2)", "terms.txt")
    assert sources[1].sentences[0].place.file == "terms.txt"


def test_an_unread_part_of_the_text_is_not_supported_and_one_of_a_source_is_listed():
    framed = read_text("<p>The fee is $5.</p><iframe src='a.html'></iframe>", format="html")
    partial, whole = (
        semsim_prolog.check(*pair)
        for pair in ((framed, "The fee is $5."), ("The fee is $5.", framed))
    )
    assert (partial.verdict, partial.fails("contradicted"), len(partial.unread)) == (
        "unsupported",
        True,
        1,
    )
    assert (whole.verdict, whole.fails("unsupported"), len(whole.unread)) == ("supported", False, 1)
    assert type(partial).from_json(partial.to_json()) == partial


def test_another_language_is_supported_only_by_the_same_sentence():
    source = "Le locataire paie le loyer au propriétaire chaque mois."
    swapped = "Le propriétaire paie le loyer au locataire chaque mois."
    assert semsim_prolog.check(source, source).verdict == "supported"
    assert semsim_prolog.check(swapped, source).verdict == "unsupported"


@pytest.mark.parametrize(
    ("source", "text", "verdict"),
    [
        (
            "They found no evidence that Supt. Lind took a bribe.",
            "Lind took a bribe.",
            "unsupported",
        ),
        ("Entry is free on Saturday and Sunday.", "Entry is free on Sat. & Sun.", "supported"),
        ("The cost is 2^n.", "The cost is 2.", "unsupported"),
        ("The rate is 16/x.", "The rate is 16.", "unsupported"),
        ("The side is √16 metres.", "The side is 16 metres.", "unsupported"),
        ("Give 50 \ufffdg daily.", "Give 50 g daily.", "unsupported"),
    ],
)
def test_abbreviations_and_formulas_are_read_whole(source, text, verdict):
    assert semsim_prolog.check(text, source).verdict == verdict


def test_the_evidence_has_the_heading_that_the_claim_needs():
    [claim] = semsim_prolog.check("The Terra battery lasts 20 hours.", LAPTOPS).claims
    assert [place.text for place in claim.evidence] == ["Terra", "The battery lasts 20 hours."]
