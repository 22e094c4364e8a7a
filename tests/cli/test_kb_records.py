"""`kb --records`, and its facts as a user's own program sees them."""

import json
import os
import subprocess

import pytest
from click.testing import CliRunner
from openpyxl import Workbook

from semsim_prolog.cli.main import cli
from semsim_prolog.runtime.swipl import find_swipl

PLANS = """Plan,Price,Weight (kg),SSO,Since,Zip
Team,$40.50,2.5,no,2024-05-01,02134
April,$90,3,yes,2021-05-03T10:00:00Z,90210
"""
ORDER = {
    "orderID": 7,
    "code": "7",
    "gift_wrap": False,
    "note": None,
    "tags": ["new", "rush"],
    "coupons": [],
    "ship": {"city": "Rome"},
    "items": [{"sku": "pen", "price": 1.5}, {"sku": "ink", "price": 4}],
}


def run(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def export(tmp_path):
    def exported(name, text, *options):
        if text is not None:
            (tmp_path / name).write_text(text, encoding="utf-8")
        result = run("kb", tmp_path / name, "-o", tmp_path / f"{name}.pl", *options)
        assert result.exit_code == 0, result.stderr
        return tmp_path / f"{name}.pl"

    return exported


def solutions(template, goal, *files):
    """From swipl alone, with no library."""
    swipl = find_swipl()
    query = f"set_stream(user_output,encoding(utf8)), forall(({goal}), (writeq({template}), nl))"
    finished = subprocess.run(
        [swipl.executable, "-f", "none", "--on-warning=status", "-g", query, "-t", "halt", *files],
        env=os.environ | swipl.environment(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    assert (finished.returncode, finished.stderr) == (0, "")
    return finished.stdout.splitlines()


def answers(goal, *files):
    result = run("query", *files, "--goal", goal, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_a_table_has_numbers_quantities_dates_and_text(export):
    base = export("plans.csv", PLANS, "--records", "--prefix", "p")
    assert solutions("K=V", "field(p1, K, V)", base) == [
        'plan="Team"',
        "price=quantity(exactly(81 rdiv 2),unit(money(usd),1))",
        "weight_kg=2.5",
        'sso="no"',
        "since=date(exactly([day(1),month(5),year(2024)]))",
        'zip="02134"',
    ]
    assert solutions("V", "member(K, [plan,since,zip]), field(p2, K, V)", base) == [
        '"April"',
        '"2021-05-03T10:00:00Z"',
        '"90210"',
    ]
    goal = "record(p2, K), field_quantity(p2, _, Q), field_place(p2, price, _, P)"
    start = PLANS.index("$90")
    assert solutions("[K,Q,P]", goal, base) == [
        f'[plans,quantity(exactly(3),unit(mass,1)),place("$90","row 3, Price",{start},{start + 3})]'
    ]


def test_json_needs_no_flag_and_keeps_its_types_and_parents(export):
    base = export("order.json", json.dumps(ORDER, indent=1), "--prefix", "o")
    assert " ".join(solutions("K=V", "field(o1, K, V)", base)) == (
        'order_id=7 code="7" gift_wrap=false note=null tags="new" tags="rush" coupons=[] '
        'ship_city="Rome"'
    )
    goal = "record(I, items), record_parent(I, o1), field_place(I, price, V, place(_, W, _, _))"
    assert solutions("W=V", goal, base) == ['"items[0].price"=1.5', '"items[1].price"=4']


def test_every_format_gives_the_same_fields_and_they_load_together(export, tmp_path):
    book = Workbook()
    for row in (["Name", "Seats"], ["Team", 5], ["Pro", 20]):
        book.active.append(row)
    book.save(tmp_path / "t.xlsx")
    texts = {
        "t.xlsx": None,
        "t.csv": "Name,Seats\nTeam,5\nPro,20\n",
        "t.jsonl": '{"name": "Team", "seats": 5}\n{"name": "Pro", "seats": 20}\n',
        "t.md": "# Plans\n\nPick one.\n\n| Name | Seats |\n|---|---|\n| Team | 5 |\n| Pro | 20 |\n",
    }
    bases = [export(name, text, "--records") for name, text in texts.items()]
    goal = "record(R, _), field(R, name, N), field(R, seats, S)"
    assert solutions("N-S", goal, *bases) == ['"Team"-5', '"Pro"-20'] * 4


def test_the_library_reads_amounts_and_flags_beside_a_base_of_sentences(export):
    bases = export("plans.csv", PLANS, "--records"), export("list.txt", "A dog barks.\n")
    goal = "field_flag(_R, sso, Sso), field_number(_R, price, Price), sentence(_, Text)"
    assert [[*each.values()] for each in answers(goal, *bases)] == [
        ["false", 40.5, "A dog barks."],
        ["true", 90, "A dog barks."],
    ]


def test_text_stays_text(export):
    text = 'a"). :- halt(3). \\ \n% é'
    base = export("odd.json", json.dumps({text: text, "Price ($)": 1, "Price (€)": 2}))
    codes = [*map(ord, text)]
    goal = f"field(_, K, V), ( string(V) -> string_codes(V, {codes}) ; true )"
    assert solutions("K", goal, base) == ["a_halt_3_é", "'Price ($)'", "'Price (€)'"]


def test_a_value_with_a_footnote_is_marked(export):
    table = "| Plan | Seats |\n|---|---|\n| Team | 5[^1] |\n| Pro | 20 |\n\n[^1]: At first.\n"
    base = export("t.md", table, "--records")
    assert solutions("K-V", "field_qualified(R, K), field(R, K, V)", base) == ["seats-5"]


def test_json_lines_are_sentences_under_any_name(export):
    base = export("lines.json", '{"text": "A dog barks."}\n{"text": "A cat sleeps."}\n')
    assert solutions("T", "sentence(_, T)", base) == ['"A dog barks."', '"A cat sleeps."']


@pytest.mark.parametrize(
    ("name", "text", "options", "message"),
    [
        ("notes.txt", "A dog barks.", ["--records"], "notes.txt has no table and no JSON"),
        ("t.csv", PLANS, ["--records", "--column", "Plan"], "Records are exported whole"),
        ("t.json", '{"a": 1,\n"b": }', [], "t.json, line 2, column 6"),
    ],
)
def test_what_cannot_be_exported_is_refused(tmp_path, name, text, options, message):
    (tmp_path / name).write_text(text)
    result = run("kb", tmp_path / name, *options)
    assert result.exit_code != 0
    assert message in result.stderr
