import datetime
import json
from decimal import Decimal

import numpy as np
import pytest

from semsim_prolog.arguments import case_from, cases_from
from semsim_prolog.errors import InputError
from semsim_prolog.tables.fields import Field
from semsim_prolog.tables.row import Row
from semsim_prolog.tasks.check.cases import Columns

SHOES = [{"name": "Aero", "price": 199}, {"name": "Terra", "price": None}]
REVIEWS = [{"text": "It was good.", "stars": 5}, {"text": "It was bad.", "stars": 1}]


def given(sources):
    return [text for _, text in case_from("A claim.", sources).sources]


def in_a_cell(cell):
    columns = Columns(Field("t", 0, "t"), (Field("s", 1, "s"),), None)
    return [text for _, text in columns.case(Row(1, ("", cell))).sources]


@pytest.mark.parametrize("records", [SHOES, REVIEWS, SHOES[0], [["name", "n"], ["Aero", 1]]])
def test_records_are_one_source(records):
    assert given(records) == in_a_cell(json.dumps(records)) == [json.dumps(records)]
    assert given(["A text.", records]) == ["A text.", json.dumps(records)]
    assert in_a_cell(repr(records)) == [repr(records)]


def test_a_retrievers_passages_stay_passages():
    passages = [
        {"text": "One.", "score": 0.9, "doc_id": 4, "url": "a.html"},
        {"page_content": "Two.", "metadata": {"year": 2020}},
        {"title": "Mill", "content": "Three.", "author": "Ann"},
        {"text": "Four.", "author": "Ann", "year": 2020, "tags": ["news"]},
    ]
    texts = ["One.", "Two.", "Mill\n===\n\nThree.", "Four."]
    assert given(passages) == in_a_cell(repr(passages)) == texts


def test_lists_of_sentences_in_a_cell_stay_passages():
    passages = [["The fee is $5.", "It is paid monthly."], ["The shop is closed."]]
    assert in_a_cell(json.dumps(passages)) == [*map(json.dumps, passages)]


def test_records_among_texts_are_gathered_and_the_texts_keep_their_numbers():
    assert case_from("A claim.", [*SHOES, "A text."]).sources == (
        ("source 1", json.dumps(SHOES)),
        ("source 3", "A text."),
    )


def test_values_that_json_lacks():
    record = {
        2024: np.int64(3),
        "a": [float("nan"), np.float32(0.1), np.bool_(True), Decimal("1.50")],
        "b": (datetime.datetime(2024, 5, 1), np.datetime64("2024-05-01"), {"y", "x"}),
    }
    assert json.loads(given(record)[0]) == {
        "2024": 3,
        "a": [None, 0.1, True, "1.50"],
        "b": ["2024-05-01", "2024-05-01", ["x", "y"]],
    }


def test_a_value_that_holds_itself_is_refused():
    record = {}
    record["again"] = record
    with pytest.raises(InputError, match="nested over the limit of 100 levels"):
        given(record)


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_data_frames(library):
    frame = pytest.importorskip(library).DataFrame(SHOES)
    cases = cases_from([("One.", frame), ("Two.", frame), ("Three.", [frame])])
    assert [json.loads(case.sources[0][1]) for case in cases] == [SHOES] * 3


def test_an_index_with_names_is_a_column():
    frame = pytest.importorskip("pandas").DataFrame(SHOES)
    assert json.loads(given(frame.set_index("name"))[0]) == SHOES
    assert json.loads(given(frame[::-1])[0]) == SHOES[::-1]
