"""Clashes within a document and between two."""

import json
import textwrap

import pytest
from click.testing import CliRunner

import semsim_prolog as sp
from semsim_prolog.cli.main import cli
from semsim_prolog.tasks.match.parallels import of_other_things

PARTIES = "This agreement is between the Supplier and the Customer."
PAY = "The Customer must pay the invoice within {} days"
CLASHES = [
    ("The Supplier must insure the goods.", "The Supplier is not required to insure the goods."),
    ("The Supplier shall keep the records.", "The records must not be kept by the Supplier."),
    ("The Customer may copy the manual.", "The Customer shall not sell, copy or lend the manual."),
    (
        "Either party may assign this agreement.",
        "The Customer has no right to assign this agreement.",
    ),
    (f"{PAY.format(30)}.", f"{PAY.format(45)}."),
    (
        f"{PAY.format('ten (10) business')}.",
        "Invoices shall be paid no later than 30 days after receipt.",
    ),
    ("The Customer shall pay a deposit of $500.", "The Customer shall pay a deposit of $700."),
    ("The Supplier may cancel on 30 days' notice.", "The Supplier may cancel on 60 days' notice."),
    (f"If it is undisputed, t{PAY[1:].format(30)}.", f"{PAY.format(45)} if it is undisputed."),
    ("The Customer may never sublet.", "If the Supplier is away, the Customer may sublet."),
    ("The Customer shall not sublet, except as in Section 9.", "The Customer may sublet."),
    ("The Customer shall not sublet without consent.", "The Customer may sublet without consent."),
    ("The term is twelve months.", "The term is 24 months."),
    ("The Customer shall pay the rent monthly.", "The Customer shall pay the rent quarterly."),
    (f"{PAY.format(10)}.", "The Customer must pay the invoice within two months."),
    ("The Customer may audit the books.", "No audit of the books by the Customer is permitted."),
    ("The Customer may sublet.", "The Customer may not sublet, whether in whole or in part."),
    (
        "This agreement is governed by Irish law.",
        "This agreement is governed by the laws of Texas.",
    ),
]
LOOK_ALIKES = [
    ("The Supplier shall meet monthly in London.", "The Supplier shall meet quarterly in Paris."),
    ("The Customer may visit on Fridays.", "The Customer may visit on Mondays."),
    (
        "The Customer may cancel before work starts.",
        "The Customer may not cancel after work starts.",
    ),
    ("The Customer shall not sublet.", "Section 1 notwithstanding, the Customer may sublet."),
    (
        "The Customer shall not sublet.",
        "The Customer may sublet, and Section 1 is subject to this.",
    ),
    (f"{PAY.format(30)}.", "The Customer must pay the invoice within one month."),
    ("The Supplier must insure the goods.", "The Customer is not required to insure the goods."),
    ("The Supplier must insure the goods.", "The Supplier may insure the goods."),
    (f"{PAY.format(30)}.", f"If the invoice is disputed, t{PAY[1:].format(60)}."),
    (f"{PAY.format(30)} of delivery.", f"{PAY.format(10)} of termination."),
    ("The Customer shall not sublet.", "Notwithstanding Section 1.1, the Customer may sublet."),
    ("The Customer shall not sublet, except as in 2.1.", "The Customer may sublet."),
    ("The Customer shall not sublet without consent.", "The Customer may sublet with consent."),
    ("The Customer may use the logo.", "The Customer must not use the logo on weapons."),
    (
        "The Supplier shall fix a critical fault within 4 hours.",
        "The Supplier shall fix a minor fault within 5 days.",
    ),
    (
        "If it is inside the zone, the Customer must pay.",
        "If it is outside the zone, the Customer need not pay.",
    ),
    ("The Supplier shall indemnify the Customer.", "The Customer shall indemnify the Supplier."),
]


def contradictions(a, b, headings=("Goods", "General"), **options):
    text = f"{PARTIES}\n\n## 1. {headings[0]}\n\n1.1 {a}\n\n## 2. {headings[1]}\n\n2.1 {b}"
    return [each for each in sp.clashes(text, **options) if each.kind == "contradiction"]


@pytest.mark.parametrize(("a", "b"), CLASHES)
def test_a_clash_is_proved_once_with_both_places(a, b):
    [found] = contradictions(a, b)
    assert {found.a.text, found.b.text} == {a, b}
    assert (found.result.basis, bool(found.reason)) == ("proved", True)


@pytest.mark.parametrize("method", ["graded", "assisted"])
@pytest.mark.parametrize(("a", "b"), LOOK_ALIKES)
def test_a_look_alike_is_left_alone(a, b, method):
    assert contradictions(a, b, method=method) == []


def test_sibling_headings_are_about_different_things():
    pair = "The fee is $10.", "The fee is $40."
    assert len(contradictions(*pair)) == 1
    assert contradictions(*pair, headings=("Basic plan", "Pro plan")) == []


def test_the_model_may_say_that_two_wordings_are_one_deed():
    pair = (
        "The Supplier may make photocopies of the notes.",
        "The Supplier must not photocopy the notes.",
    )
    assert contradictions(*pair) == []
    [found] = contradictions(*pair, method="assisted")
    assert found.result.basis == "assumed" and found.result.assumptions


def test_two_documents_are_matched_by_any_name_of_a_party(tmp_path):
    contract, policy = tmp_path / "contract.md", tmp_path / "policy.txt"
    contract.write_text('Acme Ltd (the "Supplier") may sell the data.\n\nThe office is in Leeds.')
    policy.write_text(
        'Acme Ltd ("we") keeps data.\nWe must not sell\nthe data. The office is in Leeds.'
    )
    arguments = ["match", str(contract), "--against", str(policy), "--document", "--format=jsonl"]
    rows = [*map(json.loads, CliRunner().invoke(cli, arguments).stdout.splitlines())]
    assert sorted((row["verdict"], row["other_place"]["text"]) for row in rows) == [
        ("contradiction", "We must not sell\nthe data."),
        ("equivalent", "The office is in Leeds."),
    ]
    assert {(row["place"]["file"], row["other_place"]["file"]) for row in rows} == {
        (str(contract), str(policy))
    }


def test_a_list_can_be_matched_against_a_document(tmp_path):
    (lines := tmp_path / "new.txt").write_text(f"{PAY.format(45)}.\n")
    (contract := tmp_path / "contract.md").write_text(f"# Terms\n\n{PAY.format(30)}. It may rain.")
    arguments = ["match", str(lines), "--against", str(contract), "--top=1", "--format=jsonl"]
    [row] = map(json.loads, CliRunner().invoke(cli, arguments).stdout.splitlines())
    assert (row["verdict"], row["place"], row["other_line"]) == ("contradiction", None, 3)


@pytest.mark.parametrize(
    ("one", "other", "is_skipped"),
    [
        ("the billing data", "the payroll data", True),
        ("the car park", "the automobile park", False),
        ("the dog food", "the animal food", False),
        ("the minimum fee", "the maximum fee", False),
        ("staff who permit pets", "staff who ban pets", False),
        ("a 30 day log", "a 30 month log", False),
        ("the data in Dublin", "the data in Frankfurt", False),
    ],
)
def test_only_clauses_about_other_things_go_unproved(one, other, is_skipped):
    assert of_other_things(f"We keep {one}.", f"We keep {other}.") is is_skipped


def test_wrapped_text_is_matched_as_a_document(tmp_path):
    filler = "The Supplier keeps a register of the {} that it holds for the Customer at its yard"
    paragraphs = [
        f"{filler.format(goods)}, and the register gives the weight and the age of each of them."
        for goods in ("pallets", "crates", "drums", "sacks", "reels", "bales")
    ]
    paragraphs += [f"{PAY.format(days)} of its receipt at the head office." for days in (30, 45)]
    path = tmp_path / "terms.txt"
    path.write_text("\n\n".join(textwrap.fill(each, 64) for each in paragraphs))
    run = CliRunner().invoke(cli, ["match", str(path), "--format", "jsonl"])
    [first, *_] = map(json.loads, run.stdout.splitlines())
    assert "two deadlines" in first["reason"]
    as_list = CliRunner().invoke(cli, ["match", str(path), "--no-document", "--format", "jsonl"])
    assert "reason" not in json.loads(as_list.stdout.splitlines()[0])
