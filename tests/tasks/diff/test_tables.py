"""Tables and records, row by row. The cases are model-labelled."""

import csv
import io
import json
import random

import pytest
from openpyxl import Workbook

import semsim_prolog
from semsim_prolog.documents import read_bytes, read_text

PLANS = [
    {"plan": "Starter", "price": 10, "seats": 1, "sso": False},
    {"plan": "Team", "price": 40, "seats": 5, "sso": False},
    {"plan": "Business", "price": 90, "seats": 20, "sso": True},
]
FILES = ("csv", "json", "jsonl", "xlsx")


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return read_bytes(saved.getvalue(), "table.xlsx")


def matrix(records):
    return [[*records[0]], *([record.get(key) for key in records[0]] for record in records)]


def markdown(rows, above=""):
    lines = ["| " + " | ".join("" if c is None else str(c) for c in row) + " |" for row in rows]
    rule = "|---" * len(rows[0]) + "|"
    return read_text("\n".join([above, "", lines[0], rule, *lines[1:]]), format="markdown")


def saved(records, kind):
    if kind == "xlsx":
        return workbook(Sheet1=matrix(records))
    if kind == "md":
        return markdown(matrix(records))
    if kind == "csv":
        csv.writer(text := io.StringIO()).writerows(matrix(records))
        return read_bytes(text.getvalue().encode(), "table.csv")
    text = json.dumps(records, indent=2) if kind == "json" else "\n".join(map(json.dumps, records))
    return read_bytes(text.encode(), f"table.{kind}")


def diff(old, new):
    def read(given):
        if isinstance(given, str):
            return read_text(given, format="table")
        return saved(given, "json") if isinstance(given, list | dict) else given

    return semsim_prolog.diff(read(old), read(new), method="graded")


def kinds(old, new):
    return [change.kind for change in diff(old, new).changes]


def generated(rng):
    """With a key in one column, in two or in none, and perhaps with equal rows."""
    names = rng.sample(["Aero", "Terra", "Nimbus", "Volt", "Quill", "Onyx", "Fjord", "Lumen"], 6)
    makers = {
        "region": lambda: rng.choice(["north", "south"]),
        "stocked": lambda: rng.random() < 0.5,
        "price": lambda: rng.randrange(10, 500),
        "weight": lambda: rng.randrange(1, 4) + 0.5,
    }
    heads = rng.sample(sorted(makers), rng.randint(3, 4))
    label = rng.choice([lambda n: names[n], lambda n: names[n // 2], lambda _: names[0]])
    size = rng.randint(3, 6)
    return [{"model": label(n), **{h: makers[h]() for h in heads}} for n in range(size)]


def shuffled(records, rng):
    heads = rng.sample([*records[0]], len(records[0]))
    return [{head: each[head] for head in heads} for each in rng.sample(records, len(records))]


def edit(records, rng):
    """The records after one edit, and the kinds of change that it may be."""
    records = [dict(each) for each in records]
    row, head = rng.choice(records), rng.choice([*records[0]])
    match rng.randrange(8):
        case 0:
            row[head] = "Zephyr" if isinstance(row[head], str) else 777
            return records, ("changed", "contradicted")
        case 1:
            row[head] = None
            return records, ("changed", "removed")
        case 2:
            records.remove(row)
            return records, ("removed",)
        case 3:
            return [*records, row], ("added",)
        case 4:
            return [*records, {**row, "model": "Zephyr"}], ("added",)
        case 5:
            return [{**each, "colour": "red"} for each in records], ("added",)
        case 6:
            return [{k: v for k, v in each.items() if k != head} for each in records], ("removed",)
    renamed = [{"remark" if k == head else k: v for k, v in each.items()} for each in records]
    return renamed, ("changed",)


@pytest.mark.parametrize("seed", range(120))
def test_a_shuffle_is_no_change_and_any_edit_is_one(seed):
    rng = random.Random(seed)
    records = generated(rng)
    first, second = rng.choices(FILES, k=2) if seed % 3 else ("md", "md")
    old = saved(records, first)
    assert kinds(old, saved(shuffled(records, rng), second)) == []
    after, expected = edit(records, rng)
    new = saved(shuffled(after, rng), second)
    [kind] = kinds(old, new)
    assert kind in expected
    assert len(kinds(new, old)) == 1


@pytest.mark.parametrize("kind", [*FILES, "md"])
def test_a_changed_cell_names_its_row_and_column(kind):
    old = [{**each, "price": f"${each['price']}"} for each in PLANS]
    new = [old[2], old[0], {**old[1], "price": "$45"}]
    result = diff(saved(old, kind), saved(new, kind))
    [change] = result.changes
    assert [place.text for place in change.old + change.new] == ["$40", "$45"]
    assert [(c.kind, c.a.text[-2:], c.b.text[-2:]) for c in change.conflicts] == [
        ("quantity", "40", "45")
    ]
    assert "+ [Team, price:] $45" in semsim_prolog.explain(result)
    assert "<ins>45</ins>" in semsim_prolog.to_html(result)
    if kind != "md":
        assert change.reason == "Team, price: $40 became $45"
        assert change.new[0].where.endswith("[2].price" if "json" in kind else "row 4, price")


def order(number, *items):
    return {"order": number, "items": [{"sku": sku, "count": 1} for sku in items]}


ONE_CHANGE = [
    ({"a": 1, "sso": None}, {"a": 1, "sso": False}),
    ({"a": 1, "sso": None}, {"a": 1}),
    ({"a": 1, "sso": False}, {"a": 1}),
    ({"a": 1, "sso": ""}, {"a": 1}),
    ({"a": 1, "sso": ""}, {"a": 1, "sso": None}),
    ({"sso": None}, {"sso": "null"}),
    ({"prefix": "Dr "}, {"prefix": "Dr"}),
    ({"separator": ""}, {"separator": " "}),
    ({"error": "", "plans": PLANS}, {"plans": PLANS}),
    ({"firm": "Big Apple Inc"}, {"firm": "Large Apple Inc"}),
    ("name,A,B\nx,1,2\ny,3,4", "name,A-,B\nx,1,2\ny,3,4"),
    ("name,at -5\nx,1\ny,3", "name,at 5\nx,1\ny,3"),
    ("name,power mW\nx,1\ny,3", "name,power MW\nx,1\ny,3"),
    ({"sso": True}, {"sso": "true"}),
    ({"code": "007"}, {"code": 7}),
    ({"code": "7"}, {"code": 7}),
    ({"a": 1, "tags": []}, {"a": 1, "tags": {}}),
    ({"tags": ["red"]}, {"tags": ["red", "blue"]}),
    ({"tags": ["red"]}, {"tags": ["red", "red"]}),
    ({"room": "Room 007"}, {"room": "Room 7"}),
    ({"country": "US"}, {"country": "us"}),
    ({"run": "if a:\n  b()\nc()"}, {"run": "if a:\n  b()\n  c()"}),
    ({"position": [48.8, 2.3]}, {"position": [2.3, 48.8]}),
    ({"shape": [[0, 0], [0, 1], [1, 1]]}, {"shape": [[0, 1], [0, 0], [1, 1]]}),
    ({"steps": ["wash", "dry"]}, {"steps": ["dry", "wash"]}),
    ({"ranking": PLANS}, {"ranking": [PLANS[1], PLANS[0], PLANS[2]]}),
    (
        {"x": ["Switch off the power.", "Open the cover."]},
        {"x": ["Open the cover.", "Switch off the power."]},
    ),
    ({"current": PLANS}, {"retired": PLANS}),
    ({"plans": PLANS}, {"plans": PLANS, "version": 2}),
    ({"plans": PLANS}, {"plans": PLANS, "staff": [{"name": "Ann"}, {"name": "Bob"}]}),
    ([order(1, "pen", "ink"), order(2, "cup")], [order(1, "pen"), order(2, "ink", "cup")]),
    ([order(1, "pen", "ink"), order(2, "cup")], [order(2, "cup")]),
    ([order(1), order(2, "cup")], [order(1, "pen"), order(2, "cup")]),
    ("code,name\n007,Bond\n9,Ann", "code,name\n7,Bond\n9,Ann"),
    ("name,version\nlib,1.10\napp,2.0", "name,version\nlib,1.1\napp,2.0"),
    ("name,version\nlib,1.10", [{"name": "lib", "version": "1.1"}]),
    ("name,code\nBond,007", [{"name": "Bond", "code": 7}]),
    ("name,sso\nTeam,\nPro,true", [{"name": "Team", "sso": False}, {"name": "Pro", "sso": True}]),
    ("name,Power (mW)\nA,5\nB,6", "name,Power (MW)\nA,5\nB,6"),
    ("name,price\nA,5\nB,6", "name,price,note\nA,5,\nB,6,"),
    ("Prices in 2023\nname,price\nA,5\nB,6", "Prices in 2024\nname,price\nA,5\nB,6"),
]
NO_CHANGE = [
    (
        'name,price\nA,"$1,200"\nB,$5',
        [{"name": "A", "price": "$1,200"}, {"name": "B", "price": "$5"}],
    ),
    ([[[None]], "a", {}, [{}]], [[[None]], "a", {}, [{}]]),
    ({"a": 1.0, "b": {"c": 2, "d": 3}}, {"b": {"d": 3, "c": 2}, "a": 1}),
    (
        {"orders": [order(1, "pen", "ink"), order(2)]},
        {"orders": [order(2), order(1, "ink", "pen")]},
    ),
    ([{"in": [{"a": 1}]}, {"in": [{"a": 2}]}], [{"in": [{"a": 2}]}, {"in": [{"a": 1}]}]),
    (
        {"ranking": [{"rank": 1, "name": "Ann"}, {"rank": 2, "name": "Bob"}]},
        {"ranking": [{"rank": 2, "name": "Bob"}, {"rank": 1, "name": "Ann"}]},
    ),
    ("name,price,sso,note\nA,5.50,TRUE,", [{"name": "A", "price": 5.5, "sso": True, "note": None}]),
    ("name,address.city\nAnn,Rome", {"staff": [{"name": "Ann", "address": {"city": "Rome"}}]}),
    ("plan,price,seats\nTeam,40,5\nPro,90,20", "plan,Team,Pro\nprice,40,90\nseats,5,20"),
]


@pytest.mark.parametrize(("old", "new"), ONE_CHANGE)
def test_each_of_these_is_one_change_of_meaning(old, new):
    for result in (diff(old, new), diff(new, old)):
        assert [change.changes_meaning for change in result.changes] == [True]
        assert semsim_prolog.explain(result).startswith("1 change of meaning")


@pytest.mark.parametrize(("old", "new"), NO_CHANGE)
def test_the_same_data_is_no_change(old, new):
    assert kinds(old, new) == kinds(new, old) == []


def test_values_that_rows_exchange_are_two_changes():
    new = [{**PLANS[0], "price": 40}, {**PLANS[1], "price": 10}, PLANS[2]]
    assert [change.reason for change in diff(PLANS, new).changes] == [
        "Starter, price: 10 became 40",
        "Team, price: 40 became 10",
    ]


def test_a_list_may_have_been_empty():
    assert kinds({"found": []}, {"found": PLANS}) == ["added", "removed"]


def test_a_blank_belongs_to_its_record():
    old, new = [{"id": 1, "note": ""}, {"id": 2}], [{"id": 1}, {"id": 2, "note": ""}]
    assert kinds(old, new) == ["removed", "added"]


GROUPED = [
    "region,city,n North,Oslo,1 ,Bergen,2 South,Rome,3 ,Bari,4",
    "item,n,m Included,, Lamp,1,2 Excluded,, Rug,3,4",
    "item,n,m Rug,9,9 Lamp,1,2 Subtotal,3,3 Bed,5,5 Subtotal,8,8",
    "item,size,n Lamp,big,1 Desk,ditto,2 Rug,small,3 Bed,ditto,4",
]


@pytest.mark.parametrize("read", [markdown, lambda rows: workbook(Sheet1=rows)])
@pytest.mark.parametrize("table", GROUPED)
def test_rows_that_change_groups_are_changed(table, read):
    old = [[cell or None for cell in line.split(",")] for line in table.split()]
    new = [*old[:2], old[4], old[3], old[2], *old[5:]]
    assert kinds(read(old), read(new)) == ["changed", "changed"]


@pytest.mark.parametrize("kind", ["csv", "json", "md"])
def test_another_order_is_told_though_it_is_no_change(kind):
    assert diff(saved(PLANS, kind), saved(PLANS, kind)).warnings == ()
    [warning] = diff(saved(PLANS, kind), saved(PLANS[::-1], kind)).warnings
    assert "another order" in warning
    steps = [{"do": "Switch off the power.", "who": "Ann"}, {"do": "Open the lid.", "who": "Bob"}]
    assert kinds(saved(steps, kind), saved(steps[::-1], kind)) == ["changed"]


def test_a_grid_of_numbers_is_not_turned():
    assert diff("1,2,3\n4,5,6\n7,8,9", "1,4,7\n2,5,8\n3,6,9").changes_meaning


def test_names_and_units_in_a_documents_table_are_not_reworded():
    old = [["firm", "Mb"], ["Big Apple Inc", 1], ["Acme", 2]]
    new = [["firm", "MB"], ["Large Apple Inc", 1], ["Acme", 2]]
    assert kinds(markdown(old), markdown(new)) == ["changed", "changed"]


def test_a_note_or_a_lead_belongs_to_its_table():
    plans, staff = matrix(PLANS), [["name", "age"], ["Ann", 30], ["Bob", 41]]
    note = [[], ["The list is not complete."]]
    assert kinds(workbook(A=plans + note, B=staff), workbook(A=plans, B=staff + note)) == [
        "changed"
    ]
    first, second = markdown(plans).text, markdown(staff).text
    old, new = (
        read_text(f"We keep these.\n{a}\n\nWe drop these.\n{b}", format="markdown")
        for a, b in ((first, second), (second, first))
    )
    assert diff(old, new).changes_meaning


def test_digits_that_a_format_hides_are_compared():
    def priced(price):
        book = Workbook()
        book.active.append(["plan", "price"])
        book.active.append(["Team", price])
        book.active["B2"].number_format = "$0"
        book.save(saved := io.BytesIO())
        return read_bytes(saved.getvalue(), "table.xlsx")

    assert kinds(priced(40.4), priced(40.4)) == []
    [change] = diff(priced(40.4), priced(40.2)).changes
    assert change.reason.endswith("the stored value 40.4 became 40.2")


def test_pythons_values_are_versions():
    new = [PLANS[2], PLANS[0], {**PLANS[1], "price": 45}]
    [change] = semsim_prolog.diff(PLANS, new, method="graded").changes
    assert (change.new[0].where, change.new[0].text) == ("[2].price", "45")


def test_rows_that_were_renumbered_go_by_their_names():
    old, new = "no,name,price\n1,Lamp,5\n2,Desk,9", "no,name,price\n1,Rug,7\n2,Lamp,5\n3,Desk,9"
    assert [change.reason for change in diff(old, new).changes] == [
        "only in the new version",
        "Lamp, no: 1 became 2",
        "Desk, no: 2 became 3",
    ]


def test_prose_may_be_reworded_and_a_plain_list_reordered():
    old = {"terms": "The tenant shall pay prior to May.", "tags": ["red", "blue"], "gift_wrap": 1}
    new = {"terms": "The tenant must pay before May.", "tags": ["blue", "red"], "giftWrap": 1}
    assert sorted(kinds(old, new)) == ["moved", "reworded", "reworded"]
    assert kinds(old, {**old, "terms": "The tenant may pay prior to May."}) == ["weaker"]


def test_sheets_are_paired_by_name_or_by_content():
    plans, staff = matrix(PLANS), [["name", "age"], ["Ann", 30], ["Bob", 41]]
    old = workbook(Plans=plans, Staff=staff)
    assert kinds(old, workbook(Staff=staff, Plans=plans)) == []
    assert kinds(workbook(Plans=plans), old) == ["added"]
    [change] = diff(old, workbook(Plans=plans, Leavers=staff)).changes
    assert change.reason == 'the title "staff" became "leavers"'
    assert kinds(workbook(Plans=plans), saved(PLANS, "csv")) == []


def test_a_table_in_a_document_may_be_transposed_or_come_from_a_file():
    rows = matrix(PLANS)
    turned = [*map(list, zip(*rows, strict=True))]
    assert kinds(markdown(rows), markdown(turned)) == []
    assert kinds(markdown(turned), saved(PLANS, "csv")) == []
    assert kinds(markdown(rows, "Prices exclude tax."), saved(PLANS, "json")) == ["removed"]
    turned[1][2] = 45
    [change] = diff(markdown(rows), markdown(turned)).changes
    assert change.reason == "40 became 45"


def test_a_table_with_the_same_heads_both_ways_is_not_turned():
    old = [["From", "Rome", "Oslo"], ["Rome", 0, 90], ["Oslo", 70, 0]]
    assert len(kinds(markdown(old), markdown([*zip(*old, strict=True)]))) == 2


def test_the_rows_of_a_ranking_keep_their_order():
    old, new = matrix(PLANS), matrix([PLANS[1], PLANS[0], PLANS[2]])
    old, new = ([row[:2] for row in rows] for rows in (old, new))
    assert kinds(markdown(old, "# Ranking"), markdown(new, "# Ranking")) == ["changed"]
    assert kinds(markdown(old, "# Orders"), markdown(new, "# Orders")) == []


def test_a_table_may_go_on_in_a_second_one():
    heads, *rows = (f"| {' | '.join(map(str, row))} |\n" for row in matrix(PLANS))
    top = heads + "|---" * 4 + "|\n"
    old, new = (
        read_text(top + text, format="markdown")
        for text in ("".join(rows), f"{rows[0]}{rows[1]}\n{top}{rows[2]}")
    )
    assert kinds(old, new) == kinds(new, old) == []


def test_a_formula_that_was_not_read_belongs_to_its_row():
    heads, team, pro = ["plan", "price"], ["Team", "=2*20"], ["Pro", "=3*30"]
    old = workbook(Plans=[heads, team, pro])
    result = diff(old, workbook(Plans=[heads, pro, team]))
    assert (result.changes, len(result.unread)) == ((), 4)
    new = workbook(Plans=[heads, ["Team", pro[1]], ["Pro", team[1]]])
    assert kinds(old, new) == ["changed", "changed"]


def test_json_within_prose_is_compared():
    old = f"The tool replied:\n\n{json.dumps(PLANS)}\n\nThat is all."
    versions = read_text(old), read_text(old.replace("40", "45"))
    assert diff(*versions).changes_meaning
