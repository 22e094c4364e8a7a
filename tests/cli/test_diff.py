import json
import os

import docx
import pytest
from click.testing import CliRunner

from semsim_prolog.cli.main import cli

OLD = "The Tenant shall pay the rent.\n\nThe Tenant must keep the garden.\n"
REWORDED = OLD.replace("shall", "must")
WEAKER = REWORDED.replace("must keep", "may keep")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoke(new, *options, old=OLD, files=("old.txt", "new.txt")):
        (tmp_path / "old.txt").write_text(old)
        (tmp_path / "new.txt").write_text(new)
        return CliRunner().invoke(cli, ["diff", *files, "--method", "graded", *options], input=new)

    return invoke


def test_changes_of_meaning_lead_and_all_adds_the_rest(run):
    brief, full = run(WEAKER).stdout, run(WEAKER, "--all").stdout
    assert brief.startswith("1 change of meaning: 1 weaker. Also 1 reworded.\n\nWEAKER  line 3\n")
    assert "REWORDED" not in brief
    assert full.index("must became may") < full.index("REWORDED  line 1")


@pytest.mark.parametrize(("new", "codes"), [(OLD, [0, 0]), (REWORDED, [0, 3]), (WEAKER, [3, 3])])
def test_fail_on(run, new, codes):
    assert [run(new, "--fail-on", level).exit_code for level in ("meaning", "any")] == codes
    assert run(new).exit_code == 0


def test_json_has_places_in_both_files(run):
    result = json.loads(run(WEAKER, "--json", files=("old.txt", "-")).stdout)
    assert (result["status"], result["counts"]["weaker"], result["renamed"]) == ("ok", 1, [])
    [old], [new] = (result["changes"][1][side] for side in ("old", "new"))
    assert (old["file"], OLD[old["start"] : old["end"]]) == ("old.txt", old["text"])
    assert (new["where"], new["text"]) == ("line 3", "The Tenant may keep the garden.")


def test_a_copy_in_word_has_no_changes(run):
    document = docx.Document()
    for paragraph in OLD.split("\n\n"):
        document.add_paragraph(paragraph.strip())
    document.save("new.docx")
    assert run("", files=("old.txt", "new.docx")).stdout == "No changes.\n"


def test_one_edit_in_many_sentences_is_shown_once(run):
    old = "\n\n".join(
        f"You must keep {thing}." for thing in ["cats", "dogs", "bees", "fish", "hens"]
    )
    output = run(old.replace("must", "may"), old=old).stdout
    assert output.count("must became may") == 1
    assert "Likewise in 4 more: line 3; line 5; line 7; line 9." in output


def test_an_empty_file_is_refused_but_the_null_device_is_a_new_file(run):
    refused = run("")
    assert (refused.exit_code, "new.txt is empty" in refused.stderr) == (1, True)
    assert "2 added" in run(OLD, files=(os.devnull, "new.txt")).stdout


def test_the_page_may_not_replace_a_version(run, tmp_path):
    assert run(WEAKER, "--html", "old.txt").exit_code == 1
    assert (tmp_path / "old.txt").read_text() == OLD


def test_a_terminal_is_sent_none_of_a_documents_controls(run):
    output = run(OLD + "\nPay \x1b[2J \u202enow.\n").stdout
    assert "Pay" in output
    assert not {"\x1b", "\u202e"} & set(output)
