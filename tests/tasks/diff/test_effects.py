"""Who gains by a change."""

import json
from pathlib import Path

from click.testing import CliRunner

from semsim_prolog import diff
from semsim_prolog.cli.main import cli

CASES = (Path(__file__).parents[2] / "cases/effects.jsonl").read_text("utf-8").splitlines()
OLD = """The office is in Leeds.

Customer must pay the fee promptly.

Provider may store Customer's content."""
NEW = """The office is in York.

Customer must pay the fee by cheque.

Provider may store Customer's content.

Provider may train models on Customer's content."""


def effects(old, new):
    changes = diff(old, new, method="graded").changes
    return {((e.party or "").lower(), e.effect) for change in changes for e in change.effects}


def test_each_case_has_its_effects_and_no_others():
    cases = [*map(json.loads, CASES)]
    wanted = [{(e["party"].lower(), e["effect"]) for e in each["effects"]} for each in cases]
    assert [effects(each["old"], each["new"]) for each in cases] == wanted


def test_a_duty_that_the_other_version_has_elsewhere_is_no_gain():
    kept = "Provider must back up the data daily.\n\nThe office is in Leeds."
    assert effects(kept, f"{kept}\n\nProvider must back up the data.") == set()
    assert effects(kept, f"{kept}\n\nProvider must sweep the yard.") == {("provider", "more_duty")}


def test_an_edit_that_pulls_both_ways_has_no_effect():
    old, new = (
        "Tenant must pay within 30 days.",
        "If Landlord asks, Tenant must pay within 10 days.",
    )
    assert effects(old, new) == set()


def test_a_new_right_comes_first_and_a_party_keeps_its_unproved_changes():
    result = diff(OLD, NEW, method="graded")
    assert result.by_significance().changes[0].effects == (("Provider", "more_right"),)
    [own] = result.for_party("the customer").changes
    assert (own.effects, own.parties) == ((), ("Customer",))


def test_the_party_does_not_narrow_what_fails(tmp_path):
    (old := tmp_path / "old.txt").write_text(OLD)
    (new := tmp_path / "new.txt").write_text(OLD.replace("must pay", "may pay"))
    options = ["--party=Provider", "--fail-on=meaning", "--method=graded"]
    run = CliRunner().invoke(cli, ["diff", str(old), str(new), *options])
    assert run.stdout == "No passage with a duty or a right of Provider was edited.\n"
    assert (run.exit_code, "1 more" in run.stderr) == (3, True)
