import pytest

from semsim_prolog.documents import read_text
from semsim_prolog.logic import term
from semsim_prolog.prover.records import CellReader, column_heads


def first_value(head, *cells):
    lines = [f"Name,{head}", *(f"x,{cell}" for cell in cells)]
    [table] = read_text("\n".join(lines), format="table").records
    return CellReader(column_heads(table)).read(table.records[0].data[1])[1]


@pytest.mark.parametrize(
    ("other", "day", "month"), [("23/11/2022", 4, 3), ("23.11.2022", 4, 3), ("11/23/2022", 3, 4)]
)
def test_a_column_shows_whether_the_day_comes_first(other, day, month):
    fields = term("day", day), term("month", month), term("year", 2021)
    expected = term("value", term("date", term("exactly", fields)))
    assert first_value("Launched", "04/03/2021", other) == expected


@pytest.mark.parametrize("others", [["01/02/2022"], ["23/11/2022", "11/23/2022"]])
def test_a_date_that_its_column_does_not_settle_keeps_both_readings(others):
    assert first_value("Launched", "04/03/2021", *others).args[0].functor == "either"


def test_full_width_digits_take_their_columns_unit():
    assert first_value("Weight (kg)", "\uff19.\uff15") == first_value("Weight", "9.5 kg")
