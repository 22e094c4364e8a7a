"""Nested columns, lists in cells, and labels of faithfulness."""

import io
import json

import numpy as np
import pytest

from semsim_prolog.errors import InputError
from semsim_prolog.tables.faithfulness import read_faithfulness
from semsim_prolog.tables.fields import find_field
from semsim_prolog.tables.printed_values import printed_value
from semsim_prolog.tables.user_table import Layout, read_table

RECORD = {
    "output": {"answer": "Yes.", "none": None, "choices": [{"text": "A"}, {"text": "B"}]},
    "attributes": {"llm.output": {"value": "dotted"}},
    "output.flat": "flat",
    "output_answer": "alike",
}


def table_of(name, text, *named):
    return read_table(name, io.BytesIO(text.encode()), Layout(), named=named)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("output.answer", "Yes."),
        ("Output.answer", "Yes."),
        ("output.choices.1.text", "B"),
        ("output.choices[0].text", "A"),
        ("output.choices.text", '["A", "B"]'),
        ("attributes.llm.output.value", "dotted"),
        ("output.flat", "flat"),
    ],
)
def test_a_field_is_found_and_is_none_where_a_row_lacks_it(name, text):
    table = table_of("log.jsonl", f'{{"output": "failed"}}\n{json.dumps(RECORD)}')
    assert list(map(find_field(table, name).text, table)) == [None, text]


def test_a_field_that_no_row_has_is_an_error():
    with pytest.raises(InputError, match=r"line 1, 'output\.choices' has: 'text'"):
        find_field(table_of("log.jsonl", json.dumps(RECORD)), "output.choices.txt")


def test_a_table_with_no_rows_lacks_no_field():
    assert find_field(table_of("log.csv", "id,out\n", "out.answer"), "out.answer").position == 1


def test_a_cell_of_a_csv_file_may_hold_the_object():
    text = "Run of 3 May,\nout,what the retriever found.\n{'answer': 'Yes.'},It rained.\n"
    table = table_of("log.csv", text, "out.answer", "what the retriever found.")
    assert list(map(find_field(table, "out.answer").text, table)) == ["Yes."]


@pytest.mark.parametrize(
    "items",
    [
        ["It's wet.", "She said \"no\" 'twice'.", "[a] {b} 'c' 'd' nan None\n" * 9, ""],
        [{"text": "One.", "page": 1}, {"text": "Two.", "page": None}],
        [["a", "b"], ["c", "d"]],
        ["One.", None, "Two."],
    ],
)
def test_a_list_is_read_as_json_python_or_numpy_prints_it(items):
    printings = json.dumps(items), str(items), str(np.array(items, dtype=object))
    assert [printed_value(each) for each in printings] == [items] * 3


@pytest.mark.parametrize("cell", ["[1] It rained.", "{unclosed", "[" * 5000, "['" + "\\'" * 50_000])
def test_other_text_is_no_list(cell):
    assert printed_value(cell) is None


def labels(column, *cells):
    text = "".join(f'{number},"{cell}"\n' for number, cell in enumerate(cells))
    return read_faithfulness(table_of("gold.csv", f"id,{column}\n{text}", column), column).faithful


@pytest.mark.parametrize(
    ("column", "faithful", "unfaithful"),
    [
        ("gold", "1", "0"),
        ("gold", "1.0", "0,0"),
        ("gold", "1E+00", "０"),
        ("gold", " TRUE", "False"),
        ("is_faithful", "Yes", "n"),
        ("gold", "Faithful", "hallucinated"),
        ("gold", "no hallucination", "NOT_SUPPORTED"),
        ("gold", "PASS", "FAIL"),
        ("hasHallucination", "0", "1"),
        ("hallucinated", "faithful", "yes"),
        ("hallucination_free", "yes", "no"),
    ],
)
def test_labels_as_people_type_them(column, faithful, unfaithful):
    assert labels(column, faithful, unfaithful, "", "N/A") == [True, False, None, None]


@pytest.mark.parametrize("label", ["0.5", "2", "-1", "partly supported", "supported?", "not"])
def test_another_label_is_refused_with_its_line(label):
    with pytest.raises(InputError, match=r"line 3: the gold label .* Use 1 or 0"):
        labels("gold", "1", label)


def test_a_column_with_no_labels_is_refused():
    with pytest.raises(InputError, match="has no labels"):
        labels("gold", "", "")
