import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsim_prolog.documents import read_bytes, read_text, record_sentences, told_apart
from semsim_prolog.documents.data import json_syntax, prose
from semsim_prolog.documents.data.names import words_of
from semsim_prolog.errors import InputError

SHOES = [{"name": "Aero", "price": 199}, {"name": "Terra", "price": 349}]
ROWS = [{"name": "Aero", "price": "199"}, {"name": "Terra", "price": "349"}]


def rows(records):
    return [
        {" / ".join(records.columns[each.column].words): each.value for each in record.data}
        for record in records.records
    ]


def places(document):
    return [
        (place.where, place.text, datum.value)
        for records in document.records
        for record in records.records
        for datum in record.data
        for place in [records.place(record, datum)]
    ]


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("gift_wrap", "gift wrap"),
        ("OutdoorSeating", "outdoor seating"),
        ("WiFi", "wi fi"),
        ("price-usd", "price usd"),
        ("SSOEnabled", "sso enabled"),
        ("userID", "user id"),
        ("imageURLs", "image urls"),
        ("MAX_SEATS", "max seats"),
        ("address2", "address 2"),
        ("Q1", "q1"),
        ("iPhone", "iphone"),
        ("Price ($)", "price ($)"),
        ("growth_%", "growth %"),
        ("2022-23", "2022-23"),
    ],
)
def test_keys_are_words(key, words):
    assert words_of(key) == words


def test_objects_flatten_and_arrays_of_objects_are_child_sets():
    order = {"id": 7, "to": {"city": "Oslo"}, "tags": ["a", "b"], "notes": [], "tracking": None}
    document = read_text(json.dumps(order | {"gift": False, "blank": "", "items": SHOES}, indent=2))
    assert places(document) == [
        ("id", "7", "7"),
        ("to.city", "Oslo", "Oslo"),
        ("tags[0]", "a", "a"),
        ("tags[1]", "b", "b"),
        ("notes", "[]", ""),
        ("tracking", "null", None),
        ("gift", "false", False),
        ("items[0].name", "Aero", "Aero"),
        ("items[0].price", "199", "199"),
        ("items[1].name", "Terra", "Terra"),
        ("items[1].price", "349", "349"),
    ]
    outer, items = document.records
    assert (document.format, document.sentences, items.titles) == ("json", (), ("items",))
    assert {each.parent for each in items.records} == {outer.records[0]}


def test_the_children_of_like_records_are_one_set():
    orders = [{"id": n, "items": [shoe]} for n, shoe in enumerate(SHOES)]
    _, items = read_text(json.dumps({"orders": orders})).records
    assert (items.titles, rows(items)) == (("orders", "items"), ROWS)
    assert [each.parent.where for each in items.records] == ["orders[0]", "orders[1]"]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(SHOES),
        repr(SHOES),
        repr(SHOES).replace("}]", "},]"),
        "\n".join(map(json.dumps, SHOES)) + "\n",
        f"```json\n{json.dumps(SHOES, indent=2)}\n```",
        f"Tool result: {json.dumps(SHOES)}",
        f"Tool result: {SHOES!r}. That is all.",
        f"<result>{json.dumps(SHOES)}</result>",
        f"{json.dumps(SHOES, indent=1)}\nThese are in stock.",
        f"# Stock\n\nWe have these.\n\n```\n{json.dumps(SHOES, indent=2)}\n```\n\nAsk us.",
        f"**Stock**\n\nFound:\n{json.dumps(SHOES, indent=2)}",
        "We have these.\n\n```csv\nname,price\nAero,199\nTerra,349\n```\n",
        json.dumps({"result": json.dumps(SHOES)}),
        json.dumps([["name", "price"], ["Aero", 199], ["Terra", 349]]),
        json.dumps({"columns": ["name", "price"], "rows": [["Aero", 199], ["Terra", 349]]}),
        json.dumps({"name": ["Aero", "Terra"], "price": [199, 349]}),
        repr({"name": {0: "Aero", 1: "Terra"}, "price": {0: 199, 1: 349}}),
    ],
)
def test_one_table_in_many_spellings(text):
    document = read_text(text)
    [records] = document.records
    assert rows(records) == ROWS
    assert all(written == value for _, written, value in places(document))
    assert not any("199" in each.text for each in document.sentences)


def test_an_object_of_like_objects_names_its_records():
    [shoes] = read_text('{"shoes": {"Aero": {"price": 199}, "Terra": {"price": 349}}}').records
    assert rows(shoes) == [{"": "Aero", "price": "199"}, {"": "Terra", "price": "349"}]
    assert (shoes.columns[0].keys, shoes.records[1].where) == ((), "shoes.Terra")


@pytest.mark.parametrize(
    "value",
    [
        {"parking": {"garage": True}, "ambience": {"casual": False}},
        {"pros": ["light", "cheap"], "cons": ["loud", "small"]},
        {"sizes": [8, 9], "colours": ["red", "blue"]},
    ],
)
def test_what_only_resembles_a_table_is_one_record(value):
    [records] = read_text(json.dumps(value)).records
    assert len(records.records) == 1


def test_repeated_keys_exponents_and_pythons_values():
    text = (
        "{'a': 1, 'a': 2.5e3, 'b': nan, 'c': Decimal('1.50'), 'd': datetime.date(2024, 5, 1), "
        "'e': np.float64(1e-03), 'f': 'it\\'s \\xe9', 'g': True}"
    )
    values = [value for _, _, value in places(read_text(text))]
    assert values == ["1", "2500", None, "1.50", "2024-05-01", "0.001", "it's é", True]


def leaves(value):
    if isinstance(value, dict | list) and value:
        inner = value.values() if isinstance(value, dict) else value
        return [leaf for each in inner for leaf in leaves(each)]
    return [value] if isinstance(value, bool | str | None) else [str(value) if value else ""]


SCALARS = st.none() | st.booleans() | st.integers(1) | st.text('é"\\\n😀 x').map("<{}>".format)
KEYS = st.sampled_from(["a", "b", "name", ""])
VALUES = st.recursive(SCALARS, lambda v: st.lists(v, max_size=3) | st.dictionaries(KEYS, v))


@given(VALUES, st.booleans())
def test_no_value_is_lost(value, is_ascii):
    document = read_text(json.dumps({"id": 1, "x": value}, ensure_ascii=is_ascii))
    found = [value for _, _, value in places(document)]
    heads = [key for each in document.records for column in each.columns for key in column.keys]
    assert all(leaf in found + heads for leaf in leaves(value) if leaf != "")


def test_prose_values_are_sentences_at_their_characters():
    review = 'The "café" was very good.\nWe will be back soon.'
    reviews = [{"stars": 5, "text": review, "kinds": "Bars, Food, Coffee & Tea, Wine Bars, Pubs"}]
    document = read_text(json.dumps({"reviews": reviews}))
    assert [(each.text, each.place.text, each.place.where) for each in document.sentences] == [
        ('The "café" was very good.', 'The \\"caf\\u00e9\\" was very good.', "reviews[0].text"),
        ("We will be back soon.", "We will be back soon.", "reviews[0].text"),
    ]
    assert document.sentences[0].value_of.record is document.records[0].records[0]
    assert pickle.loads(pickle.dumps(document)).sentences[1].value_of.datum.value == review


def test_past_the_word_limit_prose_is_read_on_demand(monkeypatch):
    monkeypatch.setattr(prose, "MAX_WORDS", 8)
    document = read_text(json.dumps([{"text": f"The {x} was very good."} for x in ("tea", "pie")]))
    [records] = document.records
    assert document.sentences == ()
    [sentence] = record_sentences(records, records.records[1:])
    assert sentence.text == "The pie was very good."


def test_json_in_a_text_stands_under_its_lead_and_leaves_the_prose():
    text = 'It came. Tool result: {"id": 7, "note": "Leave it at the door."} Nothing else did.'
    document = read_text(text)
    assert [each.text for each in document.sentences] == [
        "It came.",
        "Tool result:",
        "Leave it at the door.",
        "Nothing else did.",
    ]
    [records] = document.records
    assert (records.titles, records.frames) == (("tool result",), document.sentences[1:2])
    assert [each.text for each in document.contents if each.is_data] == [text[22:64]]


@pytest.mark.parametrize(
    "text",
    [
        "[1] The mill opened in 1962.",
        "{name} is replaced by your name.",
        '["Quoted"] words open this sentence.',
        'Never send {"admin": true} to the server.',
        '{"debug": true} turns on the log.',
        'It looks like this, and has more fields.\n\n```json\n{"id": 1, ...}\n```',
        'Call it so.\n\n```python\nsend(\n    {"id": 1}\n)\n```',
        '# Notes\n\n<!--\n{"id": 1}\n-->\n\nNothing is shown.',
    ],
)
def test_brackets_alone_make_no_records(text):
    document = read_text(text, format="markdown" if text[0] == "#" else None)
    assert (document.records, document.warnings) == ((), ())
    assert document.sentences == document.contents


def test_a_text_to_check_is_prose():
    for content, name in [
        (json.dumps(SHOES), "a.json"),
        ('{"a": ', "a.json"),
        ("a,b\nc,1", "a.csv"),
    ]:
        document = read_bytes(content.encode(), name, as_prose=True)
        assert (document.format, document.records) == ("text", ())


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.json", '{"a": 1,\n "b": }', "a.json, line 2, column 7: .* expected a value"),
        ("a.json", "Hello.", "line 1, column 1: .* expected a value"),
        ("a.json", '{"a": 1} and more', "column 10: .* follows its end"),
        ("a.json", '// Old\n{"a": 1}', "line 1, column 1: .* a comment"),
        ("a.json", "[]", "a.json is empty"),
        ("a.json", " \n", "a.json is empty"),
        ("a.json", "[" * 5000, "column 101: .* limit of 100 levels"),
        ("a.jsonl", '{"a": 1}\n{"a" 2}\n', "line 2, column 2: .* a key in quotes, with a colon"),
        ("a.jsonl", '{"a": 1}\n{"a":\n{"a": 3}\n', "the record that starts on line 2"),
        ("a.txt", '[{"name": "Aero", "price": 19', "it ends where a comma or } should follow"),
        ("a.txt", '{"name": "Aer', "a string is not closed"),
        ("a.txt", '{"a": 1}, "b": 2}', "follows its end"),
        ("a.txt", 'Result: [{"name": "Aero", "price": 199}, {"name": "Te', "is not closed"),
    ],
)
def test_damaged_json_is_refused(name, text, message):
    with pytest.raises(InputError, match=message):
        read_bytes(text.encode(), name)


def test_damaged_json_within_a_text_is_left_out_with_a_warning():
    said = "The shop has been open since 1962, and sells shoes."
    document = read_text(f'{said}\nStock: [{{"a": 1}}, {{"a": 2 …\n{said}')
    assert [each.text for each in document.sentences] == [said, "Stock:", said]
    assert document.records == ()
    assert "line 2" in document.warnings[0]


def test_too_many_values_are_refused(monkeypatch):
    monkeypatch.setattr(json_syntax, "MAX_VALUES", 5)
    with pytest.raises(InputError, match=r"a\.json is over the limit of 5 values"):
        read_bytes(json.dumps(SHOES).encode(), "a.json")


def test_too_many_values_are_refused_before_any_is_parsed(monkeypatch):
    monkeypatch.setattr(json_syntax, "MAX_VALUES", 5)
    with pytest.raises(InputError, match="over the limit of 5 values"):
        read_bytes(b"[oops, 1, 2, 3, 4, 5, 6]", "a.json")
    assert read_bytes(b'["1, 2, 3, 4, 5, 6, 7"]', "a.json").records


def test_records_with_one_name_are_told_apart():
    documents = told_apart([read_text(json.dumps(SHOES), "a.json")] * 2)
    assert [each.records[0].origin.file for each in documents] == ["a.json", "a.json (2)"]
