"""Whatever a user's file or text holds, it gives a result or one of our own errors.

Each input is a good one with a few edits, which reaches further than random bytes do.
`make test` tries the same few every time, and `make fuzz` many new ones.
"""

import io
import json
import math
import zipfile
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import semsim_prolog as semsim
from semsim_prolog import InputError, ModelError
from semsim_prolog.tables.user_table import open_table

FIXTURES = Path(__file__).parent.parent / "compatibility/stored"
ROWS = [["id", "a", "b"], [1, 'Zoë said "no", twice.', "Two\nlines"], [2, "It costs £5.", ""]]
CSV = 'id,a,b\r\n1,"Zoë said ""no"", twice.","Two\nlines"\r\n2,It costs £5.,\r\n'
TABLES = {
    "commas.csv": CSV.encode(),
    "windows.csv": CSV.replace(",", ";").encode("cp1252"),
    "wide.tsv": CSV.replace(",", "\t").encode("utf-16"),
    "rows.jsonl": "\n".join(json.dumps(dict(zip(ROWS[0], r, strict=True))) for r in ROWS).encode(),
}
FORM = "[n(dog,x1), v(bark,x2), sr(agent,x2,x1), o('2.5',x1), n(\"ice cream\",X)]"
SENTENCES = [
    "The shop must not sell more than 3.5 kg for $1,200 before 4 May 2024, unless Ann agrees.",
    "Two hundred and five tenants paid 5-7% between 9:30 am and noon. Nobody was told why.",
]
PIECES = [
    *"\0\t\n\r\"'\\,;.:-/%$()[]{}<>&=_ 09\ufeff\u202eé²½中😀",
    *("1e999", "-1", "9" * 40, "null", "NaN", "[]", "{}", ":-", "/*", " not ", " and ", " than "),
]
JSON_VALUES = [None, True, -1, 0, 10**400, 1e308, math.nan, "", "x", [], [[]], [0], {}, {"x": 0}]


@st.composite
def edited(draw, good):
    """`good`, text or bytes, with a few stretches dropped, repeated or replaced."""
    pieces = st.sampled_from(PIECES)
    if isinstance(good, bytes):
        pieces = pieces.map(str.encode) | st.binary(max_size=3)
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(good)))
        end = start + draw(st.sampled_from([0, 0, 1, 2, 8, 40]))
        good = good[:start] + draw(pieces | st.just(good[start:end] * 2)) + good[end:]
    return good


@st.composite
def edited_json(draw, value):
    """`value`, with one part of it, at any depth, replaced by something of any type."""
    if not (isinstance(value, dict | list) and value and draw(st.integers(0, 5))):
        return draw(st.sampled_from(JSON_VALUES))
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy = value.copy()
    copy[key] = draw(edited_json(value[key]))
    return copy


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzz")

    def save(name, content):
        (folder / name).write_bytes(content)
        return folder / name

    return save


@pytest.fixture(scope="module")
def workbook_parts():
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append(row)
    book.save(stream)
    with zipfile.ZipFile(stream) as archive:
        return {name: archive.read(name) for name in archive.namelist() if "docProps" not in name}


@pytest.fixture(scope="module")
def forms():
    return semsim.logic_forms(["Ann bought a PSU from Bob.", "Bob sold Ann a power supply."])


def read_table(path):
    with suppress(InputError), open_table(path) as table:
        assert all(len(row.cells) == len(table.columns) for row in table)


def check(result):
    assert 0 <= result.score <= 5 if result.status == "ok" else result.score is None
    assert semsim.explain(result)


@given(st.data(), st.sampled_from(list(TABLES)))
def test_tables(saved, data, name):
    read_table(saved(name, data.draw(edited(TABLES[name]))))


@given(st.data())
def test_workbooks(saved, workbook_parts, data):
    part = data.draw(st.sampled_from([name for name in workbook_parts if "theme" not in name]))
    parts = workbook_parts | {part: data.draw(edited(workbook_parts[part]))}
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    read_table(saved("book.xlsx", stream.getvalue()))


@given(edited((FIXTURES / "glossary-v1.csv").read_bytes()))
def test_glossaries(saved, forms, content):
    with suppress(InputError):
        check(semsim.compare(*forms, glossary=saved("glossary.csv", content)))


@given(edited((FIXTURES / "rules-v1.pl").read_bytes()))
def test_rules(saved, forms, content):
    with suppress(InputError):
        check(semsim.compare(*forms, rules=saved("rules.pl", content)))


@given(edited_json(json.loads((FIXTURES / "graded-model-v1.json").read_bytes())))
def test_models(saved, forms, model):
    with suppress(InputError, ModelError):
        check(semsim.compare(*forms, model=saved("model.json", json.dumps(model).encode())))


@given(edited(FORM))
def test_logic_forms(text):
    with suppress(InputError):
        form = semsim.parse_logic_form(text)
        assert semsim.parse_logic_form(semsim.write_logic_form(form)).literals == form.literals
        check(semsim.compare(form, semsim.parse_logic_form(FORM)))


@given(st.data(), st.sampled_from(SENTENCES))
def test_sentences(data, sentence):
    text = data.draw(edited(sentence))
    result = semsim.compare(text, sentence)
    check(result)
    assert all(text[span.start : span.end] == span.text for span in result.only_a or ())
