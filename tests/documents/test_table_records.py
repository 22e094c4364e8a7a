import datetime
import io

import docx
import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.styles import Font

from semsim_prolog.documents import read_bytes, read_text
from semsim_prolog.documents.data import delimited, sheets
from semsim_prolog.documents.data.cell_formats import shown_moment, shown_number
from semsim_prolog.errors import InputError

PLANS = [{"plan": "Starter", "price": "$10"}, {"plan": "Team", "price": "$40"}]
MARKDOWN = "| Plan | Price |\n|---|---|\n| Starter | $10 |\n| Team | $40 |\n"


def rows(records):
    return [
        {" / ".join(records.columns[each.column].words): each.value for each in record.data}
        for record in records.records
    ]


def places(records):
    return [records.place(record, datum) for record in records.records for datum in record.data]


def csv(text):
    return read_bytes(text.encode(), "a.csv")


def saved(file):
    file.save(content := io.BytesIO())
    return content.getvalue()


def workbook(*lines):
    book = openpyxl.Workbook()
    book.active.title = "Plans"
    for line in lines:
        book.active.append(line)
    return book


@pytest.mark.parametrize(
    "text",
    [
        "Plan,Price\nStarter,$10\nTeam,$40",
        '"Plan"; "Price"\r\n"Starter"; "$10"\r\n\r\n"Team"; "$40"\r\n',
        "```csv\nPlan,Price\nStarter,$10\nTeam,$40\n```\n",
        "sep=|\nPlan|Price\nStarter|$10\nTeam|$40\n",
        ",Plan,Price,\n,Starter,$10,\n,,,\n,Team,$40,\n",
        "Our plans\n\nPlan\tPrice\nStarter\t$10\nPlan\tPrice\nTeam\t$40\n\nSource: sales\n",
    ],
)
def test_csv_as_people_save_it(text):
    [records] = csv(text).records
    assert rows(records) == PLANS
    assert [each.text for each in places(records)] == ["Starter", "$10", "Team", "$40"]


def test_titles_notes_and_places():
    document = csv(
        'Price list,\nPlan,Note\nTeam,"It is ""very""\ngood value."\n\nAll exclude tax.,\n'
    )
    [records] = document.records
    assert (document.format, records.titles) == ("table", ("price list",))
    assert [(each.text, each.place.where) for each in document.sentences] == [
        ("Price list", "row 1"),
        ('It is "very" good value.', "row 3, Note"),
        ("All exclude tax.", "row 5"),
    ]
    assert places(records)[1].text == 'It is ""very""\ngood value.'


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name,City\nAnn,Oslo\n", [[{"name": "Ann", "city": "Oslo"}]]),
        ("Item,2022,2023\nSales,40,50\n", [[{"item": "Sales", "2022": "40", "2023": "50"}]]),
        (
            "Plan,Price,Seats\n,$,-\nTeam,40,3\n",
            [[{"plan": "Team", "price / $": "40", "seats": "3"}]],
        ),
        ("A,B,B\nPlan,Q1,Q2\nTeam,4,3\n", [[{"a / plan": "Team", "b / q1": "4", "b / q2": "3"}]]),
        ("Plan,Note\nTeam,\x1b[32mfor\xa0all\x1b[0m\n", [[{"plan": "Team", "note": "for all"}]]),
        ("Seats,20\nOwner,Ann\n", [[{"seats": "20", "owner": "Ann"}]]),
        ("Field,Value\nSeats,20\nOwner,Ann\n", [[{"seats": "20", "owner": "Ann"}]]),
        (
            "Shop,Sales,\n,Q1,Q2\nOslo,1,2\n",
            [[{"shop": "Oslo", "sales / q1": "1", "sales / q2": "2"}]],
        ),
        (
            "Plan,Price\nStarter,$10\nTeam,$40\n\nShop,Staff\nOslo,3\n",
            [PLANS, [{"shop": "Oslo", "staff": "3"}]],
        ),
        (
            "Name,Parking\nLuigi,\"{'garage': False}\"\n",
            [[{"name": "Luigi", "parking / garage": False}]],
        ),
    ],
)
def test_heads(text, expected):
    assert [rows(each) for each in csv(text).records] == expected


def test_a_first_row_of_data_is_not_lost():
    [records] = csv("Starter,10,3\nTeam,40,20\n").records
    assert [each.text for each in places(records)] == ["Starter", "10", "3", "Team", "40", "20"]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("a;n\nx;1,5\ny;1.234\nz;1.234,50 €", ["1.5", "1234", "1234.50 €"]),
        ("a;n\nx;0,125\ny;1,250", ["0.125", "1.250"]),
        ("a;n\nx;1.5\ny;1,234", ["1.5", "1234"]),
        ("a;n\nx;1.2.2024\ny;10.0.0.1\nz;2,5%", ["1.2.2024", "10.0.0.1", "2.5%"]),
        ('a,n\nx,"1,234"\ny,1.234\nz,1.5E+3\nw,"1,2"', ["1234", "1.234", "1500", "1,2"]),
        ("a;n\nx;1\xa0500\ny;$1,200.50", ["1500", "$1200.50"]),
        ("a\tn\nx\t12,50\ny\t1 200,00", ["12.50", "1200.00"]),
    ],
)
def test_decimal_marks(text, values):
    assert [row["n"] for row in rows(csv(text).records[0])] == values


def test_a_doubtful_decimal_mark_is_refused():
    with pytest.raises(InputError, match=r"a\.csv, row 2, n: 1,234 may be 1234 or a decimal"):
        csv("a;n\nx;1,234\ny;7\n")


def test_too_many_cells_are_refused(monkeypatch):
    monkeypatch.setattr(sheets, "MAX_VALUES", 3)
    with pytest.raises(InputError, match=r"a\.csv is over the limit of 3 values"):
        csv("a,b\nc,1\n")


@pytest.mark.parametrize(
    "text",
    [
        "Plan,Price\nStarter,$10\nTeam,$40",
        "Plan\tPrice\nStarter\t$10\nTeam\t$40",
        "We have two.\nPlan\t\tPrice\nStarter\t$10\nTeam\t\t$40\nAsk us.",
        "We have two.\n\nPlan,Price\nStarter,$10\nTeam,$40\n\nAsk us.",
        MARKDOWN,
    ],
)
def test_tables_in_a_string(text):
    [records] = read_text(text).records
    assert rows(records) == PLANS
    assert places(records)[3].where == "row 3, Price"
    assert places(records)[3].start == text.index("$40")


@pytest.mark.parametrize(
    "text",
    [
        "Yes, we can\nNo, we cannot\nWell, perhaps",
        "Ann, Bob, Cy\nDi, Ed, Flo\nGus, Hal, Ian",
        "Revenue was $1,200\nCosts were $3,400\nTax was $5,600",
        "1.\tPay the rent\n2.\tKeep the keys\n3.\tLeave",
        "Ann:\tHello\nBob:\tHello\nAnn:\tGoodbye",
        "The\trent\tis\ndue\ton\tMonday",
    ],
)
def test_prose_with_commas_or_tabs_is_no_table(text):
    assert read_text(text).records == ()


def test_a_table_keeps_its_sentences_and_gains_its_context():
    document = read_text(f"# Cloud\n\nTable 1. Planned prices\n\n{MARKDOWN}")
    [records] = document.records
    assert records.titles == ("cloud", "table 1. planned prices")
    assert records.frames[0].text == "Cloud"
    assert document.sentences[-1].text == "Team, Price: $40"
    assert document.sentences[-1].value_of.record is records.records[1]


def test_merged_cells_notes_and_pictures():
    [records] = read_text(
        "<table><thead><tr><th rowspan=2>Shop<th colspan=2>Sales<tr><th>Q1<th>Q2</thead>"
        "<tr><td>Oslo<td colspan=2>1,200<tr><td>Rome<td>3*<td><img src=a.png width=99></table>"
        "<p>* Estimated from one week.</p>",
        format="html",
    ).records
    assert rows(records) == [
        {"shop": "Oslo", "sales / q1": "1200", "sales / q2": "1200"},
        {"shop": "Rome", "sales / q1": "3*", "sales / q2": None},
    ]
    assert [each.is_qualified for each in records.records[1].data] == [False, True, True]


def test_a_table_of_names_and_values_is_one_record():
    file = docx.Document()
    table = file.add_table(2, 2)
    for at, text in enumerate(["Opened", "1962", "Owner", "Ann"]):
        table.cell(*divmod(at, 2)).text = text
    [records] = read_bytes(saved(file), "a.docx").records
    assert rows(records) == [{"opened": "1962", "owner": "Ann"}]


def test_every_visible_sheet_of_a_workbook():
    book = workbook(
        ["Price list"],
        ["Group", "Plan", "Price", "SSO", "From"],
        ["Small", "Starter", 10, False, datetime.date(2024, 5, 1)],
        [None, "Team", 40, True, "=E3+1"],
        ["Large", "Max", 90, "#N/A"],
    )
    sheet = book.active
    sheet.merge_cells("A1:E1")
    sheet.merge_cells("A3:A4")
    sheet["C3"].number_format = '"$"#,##0.00'
    sheet["C5"].font = Font(strike=True)
    chart = BarChart()
    chart.add_data(Reference(sheet, 3, 3, 3, 4))
    sheet.add_chart(chart)
    for title in ("Shops", "Hidden"):
        other = book.create_sheet(title)
        other.append(["Shop", "Staff"])
        other.append([title, 3])
    other.sheet_state = "hidden"
    document = read_bytes(saved(book), "upload")
    plans, shops = document.records
    assert plans.titles == ("plans", "price list")
    assert rows(plans) == [
        {
            "group": "Small",
            "plan": "Starter",
            "price": "$10.00",
            "sso": False,
            "from": "2024-05-01",
        },
        {"group": "Small", "plan": "Team", "price": "40", "sso": True, "from": None},
        {"group": "Large", "plan": "Max", "sso": None},
    ]
    assert (places(shops)[1].where, places(shops)[1].text) == ("Shops, row 2, Staff", "3")
    assert [(each.where, each.reason) for each in document.unread] == [
        ("Plans, E4", "a formula with no stored value"),
        ("Plans", "a chart"),
    ]


def test_a_workbooks_true_numbers_are_never_in_doubt():
    book = workbook(["a", "n"], ["x", 1.234], ["y", "2,5"], ["z", "1.234"])
    [records] = read_bytes(saved(book), "a.xlsx").records
    assert [row["n"] for row in rows(records)] == ["1.234", "2.5", "1234"]


def test_a_damaged_or_empty_workbook_is_refused():
    with pytest.raises(InputError, match=r"a\.xlsx is damaged"):
        read_bytes(saved(workbook(["a"]))[:900], "a.xlsx")
    with pytest.raises(InputError, match=r"a\.xlsx is empty"):
        read_bytes(saved(workbook()), "a.xlsx")


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (1e21, "General", "1000000000000000000000"),
        (0.256, "0%", "26%"),
        (0.07, "0.0%", "7.0%"),
        (-1234.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "-$1234.50"),
        (12.5, "#,##0.00\\ [$€-407]", "12.50 €"),
        (4_200_000, '0.0,,"M"', "4.2M"),
        (3, '0 "kg"', "3 kg"),
        (501, "00000", "00501"),
        (1.25, "# ?/?", "1.25"),
        (1250, "0.00E+00", "1250"),
        (datetime.datetime(2024, 5, 1), "mmm yyyy", "2024-05"),
        (datetime.datetime(2024, 5, 1, 9, 30), "d/m/yy h:mm", "2024-05-01 09:30"),
        (datetime.timedelta(hours=26), "[h]:mm", "26:00:00"),
    ],
)
def test_cells_are_read_as_their_formats_show_them(value, pattern, shown):
    show = shown_number if isinstance(value, int | float) else shown_moment
    assert show(value, pattern) == shown


def test_a_row_with_an_unquoted_comma_proves_nothing():
    document = csv("Plan,Price\nTeam,1,200\nSolo,90\nPro,400\n")
    assert [record.data[1].is_qualified for record in document.records[0].records] == [
        *(True, False, False)
    ]
    assert document.warnings[0].startswith("a.csv, row 2 has more cells than the heads")
    assert csv("Plan,Price,\nTeam,40,new\nSolo,90,\n").warnings == ()


def test_other_columns_show_that_a_point_parts_thousands():
    table = "| Plan | Price | Seats |\n|---|---|---|\n| Team | 40,25 | 1.200 |\n"
    assert rows(read_text(table).records[0]) == [
        {"plan": "Team", "price": "40.25", "seats": "1200"}
    ]


def test_accents_are_composed():
    [table] = csv("Name,Cafe\u0301\nZu\u0308rich,5\n").records
    assert rows(table) == [{"name": "Zürich", "café": "5"}]


def test_cells_are_counted_before_they_are_read(monkeypatch):
    monkeypatch.setattr(delimited, "MAX_VALUES", 4)
    assert csv('Plan,Note\nTeam,"a, b, c, d, e"\n').records
    with pytest.raises(InputError, match=r"a\.csv is over the limit of 4 values"):
        csv("Plan,Price\nTeam,40\nSolo,90\n")
