import io
import json

import pytest

from semsim_prolog.errors import InputError
from semsim_prolog.tables.json_lines import write_json_lines
from semsim_prolog.tables.source import read_rows


def test_every_key_is_a_column_and_every_value_is_text():
    content = b'{"a": "x", "id": "007"}\n\n{"b": null, "id": 8, "a": {"k": [1]}, "n": NaN}\n'
    assert list(read_rows("piped", content)) == [
        (0, ("a", "id", "b", "n")),
        (1, ("x", "007", "", "")),
        (3, ('{"k": [1]}', "8", "", "")),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"a": "x"', "Expecting"),
        ("[", "it is a list"),
        ("12", "not an object"),
        ('{"a": 1, "a": 2}', "same key twice"),
        ('{"a": ' + "[" * 200 + "]" * 200 + "}", "nested more than 100 deep"),
        ('{"a": ' + "[" * 200_000, "nested more than 100 deep"),
        ('{"a": ' + "9" * 5000 + "}", "digits"),
    ],
    ids=["cut", "list", "number", "repeated key", "deep", "bottomless", "huge number"],
)
def test_a_bad_line_is_named(line, cause):
    with pytest.raises(InputError, match=f"line 2: .*{cause}"):
        list(read_rows("t.jsonl", f'{{"a": "x"}}\n{line}\n'.encode()))


def test_a_record_is_one_line_of_utf8_whatever_it_holds():
    record = {"a": "é\u2028\x85\n\ud800\\"}
    stream = io.BytesIO()
    write_json_lines(stream, [record])
    (line,) = stream.getvalue().decode().splitlines()
    assert json.loads(line) == record
    assert "é" in line
