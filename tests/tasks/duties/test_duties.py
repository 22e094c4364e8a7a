"""Who must do what: the model-labelled cases, and the command's outputs."""

import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

import semsim_prolog as sp
from semsim_prolog.cli.main import cli

CASES = (Path(__file__).parents[2] / "cases/duties.jsonl").read_text("utf-8").splitlines()
KNOWN_FAILURES = [
    "may be bound in a separate volume",  # no doer, and things do this as often as people
    "Services GmbH. Cindral",  # the stop is taken for that of an abbreviation
]
LEASE = """Acme Holdings Ltd ("Landlord", "we") lets the flat to Ann Roe ("Tenant", "you").

1. You must pay the rent within 5 days, unless the flat is unfit.
2. We may inspect the flat if we give notice.

## =1+1

Copies must be kept.
"""


def run(*arguments, **more):
    return CliRunner().invoke(cli, ["duties", *map(str, arguments)], catch_exceptions=False, **more)


def brief(text):
    return [(each.party, each.force, each.wording) for each in sp.duties(text)]


def is_wanted(duty, wanted):
    terms = {
        "condition": duty.conditions,
        "exception": duty.exceptions,
        "deadline": [duty.deadline],
    }
    return (
        (duty.party or "").lower() == (wanted["party"] or "").lower()
        and duty.force == wanted["force"]
        and wanted["action"].lower() in f"{duty.action.text} {duty.wording}".lower()
        and all(
            any(wanted[kind].lower() in place.text.lower() for place in filter(None, places))
            for kind, places in terms.items()
            if wanted.get(kind)
        )
    )


def test_each_case_has_its_duties_and_no_others():
    failures = []
    for case in map(json.loads, CASES):
        found = sp.duties(case["text"])
        is_whole = all(any(is_wanted(d, each) for d in found) for each in case["duties"])
        is_exact = all(any(is_wanted(d, each) for each in case["duties"]) for d in found)
        failures += [case["text"]] * (not (is_whole and is_exact))
    assert [next((k for k in KNOWN_FAILURES if k in t), t) for t in failures] == KNOWN_FAILURES


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Neither party is liable for a failure to perform.",
         [("each party", "need_not", "be liable for a failure to perform")]),
        ("Tenant shall make no changes.", [("Tenant", "must_not", "make any changes")]),
        ("Tenant is entitled to no refund.", []),
        ("No drone is to be flown by the Guest.", [("Guest", "must_not", "fly any drone")]),
        ("Tenant may, but is not required to, paint.", [("Tenant", "may", "paint")]),
        ("If Tenant shall default or shall abandon it, Landlord may enter.",
         [("Landlord", "may", "enter")]),
        ("Tenant shall pay the costs that Landlord may incur.",
         [("Tenant", "must", "pay the costs that Landlord may incur")]),
        ("Changes must be approved by Landlord.", [(None, "must", "approve changes by Landlord")]),
        ("Tenant shall not sublet without Landlord's consent, which shall not be withheld.",
         [("Tenant", "must_not", "sublet"), ("Landlord", "must_not", "withhold it")]),
        ("## Tenant's obligations\n\n- Pay the rent.\n- Do not smoke indoors.",
         [("Tenant", "must", "pay the rent"), ("you", "must_not", "smoke indoors")]),
        ("## Myths\n\nThe Tenant must pay for the roof.", []),
        ("May the Tenant sublet the flat?", []),
        ("The mayor will resign in May. Prices may rise.", []),
    ],
)  # fmt: skip
def test_constructions(text, expected):
    assert brief(text) == expected


def test_a_heading_can_be_a_condition_and_a_list_a_choice():
    text = "## If you cancel late\n\nYou must:\n\n(a) pay a fee; or\n\n(b) book again."
    found = sp.duties(text)
    assert [([c.text for c in d.conditions], d.is_choice) for d in found] == [
        (["If you cancel late"], True)
    ] * 2


def test_every_place_leads_back_to_the_file(tmp_path):
    (file := tmp_path / "lease.md").write_text(LEASE)
    duties = json.loads(run(file, "--json").stdout)
    assert duties == [each.to_json() for each in sp.duties(file)]
    first = duties[0]
    places = [first["action"], first["deadline"], *first["exceptions"]]
    assert [LEASE[each["start"] : each["end"]] for each in places] == [
        "pay the rent",
        "within 5 days",
        "unless the flat is unfit",
    ]
    assert first["statement"]["file"] == str(file)


@pytest.mark.parametrize("name", ["Landlord", "the landlord", "Acme Holdings Ltd.", "acme", "us"])
def test_a_party_answers_to_each_of_its_names(name):
    assert [each.wording for each in sp.duties(LEASE, name)] == ["inspect the flat"]


def test_an_unknown_party_is_an_error_and_not_an_empty_list():
    with pytest.raises(sp.InputError, match=r"No party is called 'Lendlord'.*Landlord"):
        sp.duties(LEASE, "Lendlord")


def test_the_registers_agree_and_keep_text_as_text(tmp_path):
    for suffix in ("csv", "xlsx"):
        assert run("-", "-o", tmp_path / f"out.{suffix}", input=LEASE).exit_code == 0
    rows = [*csv.reader(io.StringIO((tmp_path / "out.csv").read_text("utf-8-sig")))]
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert [row[:3] for row in rows[:3]] == [[c.value for c in row[:3]] for row in sheet[1:3]]
    assert rows[1][:6] == [
        "Tenant",
        "must",
        "pay the rent",
        "",
        "unless the flat is unfit",
        "within 5 days",
    ]
    assert rows[3][-2].startswith("'=") and sheet.cell(4, len(rows[3]) - 1).data_type == "s"


def test_a_document_with_no_duties_says_so():
    text = "The flat is on the second floor."
    assert run("-", input=text).stdout == "No duties were found.\n"
    listed = run("-", "--json", input=text)
    assert (json.loads(listed.stdout), listed.stderr) == ([], "No duties were found.\n")


def test_a_bad_file_gets_the_message_of_check(tmp_path):
    (bad := tmp_path / "lease.docx").write_bytes(b"not a zip")
    arguments = ["check", "-", "--against", str(bad), "--method", "graded"]
    wanted = CliRunner().invoke(cli, arguments, input="It rained.").stderr
    assert "damaged" in wanted
    for command in ("duties", "kb", "match"):
        result = CliRunner().invoke(cli, [command, str(bad)])
        assert (result.exit_code, result.stderr) == (1, wanted)


def test_a_sentence_of_nothing_but_cues_is_read_to_its_end():
    for piece in ("if Tenant shall, ", "shall, at ", "not, (and ", "Tenant and ", "to be by "):
        assert brief(f"{piece * 120}. Tenant must pay.")[-1] == ("Tenant", "must", "pay")


def test_each_unquoted_term_stands_for_its_own_party():
    contract = (
        "This Agreement is between Norden Freight Ltd (the Supplier) and Pallas Tiles plc "
        "(the Customer). The Supplier shall insure the goods. The Customer shall pay the fee."
    )
    for name, party in ("Norden Freight", "Supplier"), ("Pallas Tiles", "Customer"):
        assert [each.party for each in sp.duties(contract, party=name)] == [party]
