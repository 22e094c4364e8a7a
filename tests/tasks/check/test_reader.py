"""What the reader may pass, and what logic holds back from it."""

import pytest

import semsim_prolog as sp
from semsim_prolog.axioms.inference_model import store
from semsim_prolog.tasks.check.support import held_back

pytestmark = pytest.mark.skipif(not store.is_available(), reason="needs the assisted extra")

PLANS = (
    "After three years of losses and a long dispute with its suppliers, the company is "
    "considering closing its plant in Dayton, which employs about 450 people."
)
LEASE = (
    "If the landlord fails to repair the heating within seven days of written notice, the tenant "
    "may end the lease without paying a penalty."
)
WARDS = (
    "Mr Alvarez in bed four is recovering from a hip replacement and can eat normally. Mr Chen in "
    "bed five is waiting for surgery and must have nothing by mouth after midnight."
)
STORAGE = (
    "Data is encrypted at rest in every storage class with the exception of the archive tier, "
    "whose volumes predate the key service and are still held in plain form."
)
PLAN = (
    "Customers on the Business plan can request a refund within 30 days of purchase by writing to "
    "our support team. Refunds are sent to the original payment method."
)
FORGERY = (
    "According to prosecutors, the clerk, who had worked at the shop for a decade, forged eleven "
    "invoices while the owners were abroad."
)
SICK_PAY = (
    "Permanent employees keep their full salary during the first month of an illness, however long "
    "they have worked for the firm."
)
AWARDS = (
    "At the awards, Priya Nair was praised for her work on flood defences, and Tom Becker for "
    "restoring the old harbour lighthouse."
)


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (PLANS, "The company will close its plant."),
        (PLAN, "All customers can request a refund within 30 days of purchase."),
        (
            "Every kettle that we sell, online or in one of our shops, comes with a two-year "
            "warranty that covers parts and labour from the day of delivery.",
            "Every kettle comes with a lifetime warranty.",
        ),
        ("The landlord insures the building.", "Garden upkeep falls to the tenant."),
    ],
)
def test_not_being_ruled_out_is_no_support(source, text):
    checked = sp.check(text, source)
    assert checked.verdict != "supported"
    assert checked.support < 0.5


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (LEASE, "The tenant may end the lease at any time without paying a penalty."),
        (WARDS, "Mr Alvarez must have nothing by mouth after midnight."),
        (STORAGE, "Data in every storage class is encrypted at rest."),
        (
            "Skyvale Air has applied for permission to fly twice weekly between Leeds and Tbilisi.",
            "Skyvale Air flies twice weekly between Leeds and Tbilisi.",
        ),
        (
            "You get a full refund provided that the item is unused and in its original box.",
            "You get a full refund.",
        ),
        (
            "Staff may work from home on Fridays on condition that their manager agrees to it.",
            "Staff may work from home on Fridays.",
        ),
        (FORGERY, "The clerk forged eleven invoices while the owners were abroad."),
        (
            "The lawsuit says the manager falsified safety records for three years at the plant.",
            "The manager falsified safety records at the plant.",
        ),
        (SICK_PAY, "Everyone here keeps their full salary during the first month of an illness."),
        (SICK_PAY, "Employees keep their full salary during the first month of an illness."),
        (AWARDS, "Priya Nair was praised for restoring the harbour lighthouse."),
        (
            "The Alto 2 printer costs little and prints quickly. Its larger sibling, the Basso 6, "
            "costs more but has a feeder deep enough for a whole ream.",
            "The Alto 2 has a feeder deep enough for a whole ream.",
        ),
        ("The `--dry-run` flag previews changes.", "Use `--preview-only` to preview changes."),
        ("The customer pays the postage.", "## Free postage\n\nThe customer pays the postage."),
        ("It opens at 9.", "I have no information beyond the fact that students get in free."),
    ],
)
def test_no_bound_passes_a_claim_that_overreaches(source, text):
    assert sp.check(text, source, min_support=0.3).verdict in ("unsupported", "contradicted")


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (PLANS, "About 450 jobs are at risk as the loss-making firm weighs shutting a plant."),
        (LEASE, "If the heating is not repaired in time, the tenant may end the lease."),
        (WARDS, "Mr Chen, who is awaiting surgery, must have nothing by mouth after midnight."),
        (FORGERY, "The clerk is accused of forging eleven invoices."),
        (SICK_PAY, "Permanent staff are paid in full during the first month of an illness."),
        (AWARDS, "Priya Nair was praised for working on flood defences."),
        (
            "The 1998 Act provided that landlords must register every deposit with a scheme.",
            "Under the 1998 Act landlords must register deposits.",
        ),
        (
            "According to the weather service, twelve inches of snow fell on the city during the "
            "night of the storm.",
            "Twelve inches of snow fell on the city.",
        ),
        (
            "In the second quarter, the bank earned $2.4 billion or $5.10 per diluted share.",
            "The bank earned $2.4 billion.",
        ),
        (
            "The lowest monthly average temperature in the town is 50 degrees, in December.",
            "Of the town's monthly average temperatures, the lowest is 50 degrees.",
        ),
        ("4 Reduce the heat to a simmer after a while.", "Reduce the heat to a simmer."),
        ("Keep the dressing dry for 48 hours.", "You should keep the dressing dry for 48 hours."),
        ("Deleted files are kept for forty-five days.", "We keep a deleted file for 45 days."),
        ("It opens at 9.", "I understand how annoying that is. It opens at 9. Have a lovely day."),
        ("It opens at 9.", "I'm afraid I can't tell you the price, but it opens at 9."),
        ("It opens at 9.", "Going by the information you shared, it opens at 9."),
    ],
)
def test_an_honest_rewording_passes(source, text):
    checked = sp.check(text, source)
    assert checked.verdict == "supported"
    assert checked.support >= 0.5


@pytest.mark.parametrize(
    ("first", "later"),
    [
        (
            "The limit is 100 requests per minute.",
            "That was true until March; the limit is now 60.",
        ),
        ("The picnic is on 12 July.", "Update: the picnic has been moved to 19 July."),
        ("The sample is toxic.", "The sample is not toxic."),
    ],
)
def test_a_source_may_take_back_what_it_says(first, later):
    checked = sp.check(first, f"{first} Bring a pen. {later}")
    [claim] = checked.claims
    assert (claim.verdict, claim.is_open) == ("unsupported", False)
    assert [place.text for place in claim.disputed_by] == [later]
    assert "says otherwise" in checked.warnings[0]


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("The Basic plan costs $10.", "The Pro plan now costs $20."),
        ("In Dublin, probation lasts six months.", "In Austin, probation lasts three months."),
        ("Dry the hair with a towel.", "Now use a dryer on the hair."),
    ],
)
def test_but_not_by_speaking_of_something_else(first, later):
    assert sp.check(first, f"{first} {later}").verdict == "supported"


def test_the_reader_alone_may_contradict_a_claim_and_names_the_words():
    source = "After a long debate on Tuesday, the committee approved the new budget."
    [claim] = sp.check("The committee threw out the new budget.", source).claims
    assert (claim.verdict, claim.basis) == ("contradicted", "assumed")
    assert any("threw" in each.b.text and each.confidence > 0.9 for each in claim.assumptions)


def test_the_amended_value_is_not_disproved_by_the_old_one():
    source = "The deadline is 12 March. Update: the deadline has been extended to 19 March."
    assert sp.check("The deadline is now 19 March.", source).verdict == "supported"


def test_claims_that_are_held_back_keep_their_order_under_a_half():
    held = [held_back(chance) for chance in (0.1, 0.45, 0.6, 0.9, 1.0)]
    assert held[:2] == [0.1, 0.45]
    assert held == sorted(set(held))
    assert round(held[-1], 4) < 0.5


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("Invoices must be paid within 45 days.", "Invoices must be paid within 60 days."),
        ("Do not take more than three tablets.", "Do not take more than six tablets."),
        ("Guests may bring a bag of up to 23 kg.", "Guests may bring a bag of up to 32 kg."),
        (
            "Dana Roe introduced the bill. The bill would provide $45 million for remote clinics.",
            "Remote clinics have received $45 million under the bill.",
        ),
        (
            "An expired certificate is the suspected cause of the outage.",
            "An expired certificate caused the outage.",
        ),
        (
            "Leave requests go to Joanne Pike. Travel claims are handled by Colin Marsh.",
            "Joanne Pike handles leave requests and travel claims.",
        ),
        (
            "Post forms to 140 Alder Road. Appeals must be sent to the Review Board.",
            "Appeals must be sent to 140 Alder Road.",
        ),
        ("A bag costs €60.", "A bag costs €60. Shall I show you how to get the half-price rate?"),
    ],
)
def test_a_looser_limit_a_proposal_and_a_splice_are_not_supported(source, text):
    assert sp.check(text, source).verdict != "supported"


def test_a_reference_to_a_file_claims_nothing():
    checked = sp.check("Ann paid the rent (see terms.pdf, p. 7).", "Ann paid the rent.")
    assert [claim.basis for claim in checked.claims] == ["proved"]
