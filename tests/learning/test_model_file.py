import json

import pytest

from semsim_prolog.errors import ModelError
from semsim_prolog.learning.model_file import Model, parse_model, write_model
from semsim_prolog.methods.protocol import Settings, UserFile
from semsim_prolog.methods.stored import model_for

MODEL = Model("classic", {"weights": [0.1, 2]}, ("x", "é"), (1, 10), {"pairs": 3}, 6.5)


@pytest.fixture
def content(tmp_path):
    write_model(MODEL, tmp_path / "m.json")
    return (tmp_path / "m.json").read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_model_survives_its_file(content, encoding):
    assert parse_model("m.json", content.decode().encode(encoding)) == MODEL


def test_scores_move_to_the_gold_scale():
    assert [MODEL.on_scale(score) for score in (0, 2.5, 5)] == [1, 5.5, 10]


def test_every_truncation_is_refused(content):
    for length in range(len(content.rstrip())):
        with pytest.raises(ModelError, match=r"m\.json"):
            parse_model("m.json", content[:length])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "other"}, "not a semsim-prolog model"),
        ({"format_version": 3}, "Upgrade"),
        ({"format_version": "1"}, "format_version"),
        ({"method": None}, "'method'"),
        ({"scale": [5, 5]}, "'scale'"),
        ({"scale": [0, 10**400]}, "'scale'"),
        ({"scale": [10**30, 10**30 + 1]}, "'scale'"),
        ({"feature_names": [1]}, "'feature_names'"),
        ({"parameters": []}, "'parameters'"),
        ({"parameters": {"weight": float("nan")}}, "not a finite number"),
        ({"training": {"deep": json.loads("[" * 50 + "]" * 50)}}, "nested too deeply"),
    ],
)
def test_a_bad_field_is_named(content, change, message):
    with pytest.raises(ModelError, match=message):
        parse_model("m.json", json.dumps(json.loads(content) | change).encode())


@pytest.mark.parametrize("junk", [b"[" * 1_000_000, b"\x80\x04\x95", b"[]", b"9" * 5000, b"1e999"])
def test_junk_in_a_model_is_refused(junk):
    with pytest.raises(ModelError, match="is damaged"):
        parse_model("m.json", b'{"format": "semsim-prolog-model", "scale": ' + junk + b"}")


def test_another_file_is_refused_without_being_parsed(monkeypatch):
    monkeypatch.setattr(json, "loads", lambda *_, **__: pytest.fail("It was parsed."))
    with pytest.raises(ModelError, match="not a semsim-prolog model"):
        parse_model("m.json", b'[{"a": "A dog barks.", "b": "A cat sleeps."}]')


def test_a_model_must_suit_the_method(content):
    settings = Settings(model=UserFile("m.json", content))
    assert model_for("classic", settings) == MODEL
    with pytest.raises(ModelError, match="for classic, not graded"):
        model_for("graded", settings)
