import json
import subprocess
import sys
import zipfile
from collections import Counter

import pytest

import semsim_prolog
from semsim_prolog import Index, InputError, compare_many, logic_form, match
from semsim_prolog.errors import InputWarning
from semsim_prolog.methods.scorer import Scorer
from semsim_prolog.tasks.match import index_file, readings
from semsim_prolog.tasks.match.mirror import SYMMETRIC_METHODS

TEXTS = [
    "The server shall encrypt every backup.",
    "The operator shall inspect the pump.",
    "Refunds shall be paid within 14 days.",
]
QUERY = "Every backup shall be encrypted by the server."


@pytest.fixture
def parsed(monkeypatch):
    """The texts that are parsed from here on."""
    texts, real = [], readings.read_texts
    monkeypatch.setattr(readings, "read_texts", lambda new: texts.extend(new) or real(new))
    return texts


@pytest.fixture
def saved(tmp_path):
    Index(TEXTS).save(tmp_path / "list.index")
    return tmp_path / "list.index"


def rewrite(path, member, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members[member] = json.dumps(change(json.loads(members[member])))
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def test_a_hit_has_its_id_its_text_and_what_compare_gives():
    hits = Index(TEXTS).search(QUERY, top=2)
    assert [hit.rank for hit in hits] == [1, 2]
    assert (hits[0].id, hits[0].text, hits[0].result.verdict) == (0, TEXTS[0], "equivalent")
    assert hits[0].result == semsim_prolog.compare(QUERY, TEXTS[0])


def test_a_packed_form_comes_back_whole():
    text = "Dr. Ménard didn't pay “$5” on 3 May 😀."
    assert readings.unpacked(text, Index([text])._stored.readings[text].form) == logic_form(text)


def test_texts_come_and_go_under_their_ids():
    index = Index({"R1": TEXTS[0]})
    assert (index.add(TEXTS[1]), index.add([TEXTS[2], QUERY])) == (0, [1, 2])
    index.remove(2)
    assert index.add("Copper conducts.") == 3
    assert index.add("Cats purr.", id="R1") == "R1"
    assert (list(index), index["R1"], 2 in index) == ([0, 1, 3, "R1"], "Cats purr.", False)
    assert {hit.id for hit in index.search(QUERY, top=9)} == set(index)
    with pytest.raises(KeyError):
        index.remove(2)


def test_unreadable_texts_keep_their_ids_and_match_nothing():
    with pytest.warns(InputWarning, match="2 empty, 1 too_long"):
        index = Index(["", None, "word " * 600, TEXTS[0]])
    assert [hit.id for hit in index.search(QUERY)] == [3]
    assert index.search("") == Index().search(QUERY) == []
    with pytest.raises(InputError, match="500 words"):
        index.search("word " * 600)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Index("One text."), "list of strings"),
        (lambda: Index([3]), "Item 0 of texts must be a string"),
        (lambda: Index({(1, 2): "A text."}), "An id must be"),
        (lambda: Index(method="none"), "no method"),
        (lambda: Index().add(["A text."], id=1), "one text"),
        (lambda: Index().search("A text.", top=0), "top must be"),
        (lambda: match(TEXTS, min_score="high"), "min_score must be"),
        (lambda: match(TEXTS, top=3, candidates=2), "at least as many"),
        (lambda: Index.load("nowhere.index"), "Cannot read nowhere.index"),
    ],
)
def test_a_mistake_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_a_stored_text_is_parsed_once_even_across_a_save(parsed, tmp_path):
    index = Index([*TEXTS, TEXTS[0]])
    before = index.search(QUERY)
    index.remove(3)
    index.save(tmp_path / "file")
    loaded = Index.load(tmp_path / "file")
    assert loaded.search(QUERY)[0] == before[0]
    assert loaded.add(TEXTS[1]) == 4
    assert parsed == [*TEXTS, QUERY, QUERY]


def test_the_glossary_and_the_method_are_saved_too(tmp_path):
    terms = tmp_path / "terms.csv"
    terms.write_text("term,relation,other\nPSU,synonym,power supply\n")
    Index(["The power supply failed."], glossary=terms).save(tmp_path / "file")
    Index(TEXTS, method="lft-basic").save(tmp_path / "other")
    terms.unlink()
    assert Index.load(tmp_path / "file").search("The PSU failed.")[0].result.verdict == "equivalent"
    assert Index.load(tmp_path / "other").search(QUERY)[0].result.method == "lft-basic"


def test_another_parser_reads_each_text_again_when_it_is_needed(saved, parsed, monkeypatch):
    monkeypatch.setattr(index_file, "reader_signature", lambda: "a later release")
    index = Index.load(saved)
    for _ in range(2):
        assert index.search(QUERY, top=1, candidates=1)[0].result.verdict == "equivalent"
    index.save(saved)
    assert len(Index.load(saved).search(QUERY)) == 3
    assert Counter(parsed) == {QUERY: 3, **dict.fromkeys(TEXTS, 1)}


def test_a_damaged_file_is_refused_or_read_rightly(saved):
    whole, refused = saved.read_bytes(), 0
    for at in range(0, len(whole), 23):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :]):
            saved.write_bytes(damaged)
            try:
                assert [text for _, text in Index.load(saved).items()] == TEXTS
            except InputError as error:
                refused += "is damaged" in str(error)
    assert refused > len(whole) / 23 * 1.8


def test_a_newer_file_asks_for_an_upgrade(saved):
    rewrite(saved, "index.json", lambda head: head | {"format_version": 2})
    with pytest.raises(InputError, match=r"format version 2.*Upgrade"):
        Index.load(saved)


def test_a_file_cannot_choose_an_inference_model(saved):
    rewrite(saved, "index.json", lambda head: head | {"inference_model": "some/folder"})
    with pytest.raises(InputError, match=r"'some/folder'. If you trust it"):
        Index.load(saved)


def test_a_save_that_is_killed_leaves_the_earlier_file(saved):
    before = saved.read_bytes()
    program = """
import os, sys, zipfile
from pathlib import Path
from semsim_prolog.tasks.match.index_file import Collection, Settings, Stored, save_index
zipfile.ZipFile.close = lambda archive: (archive.fp.flush(), os._exit(9))
save_index(Path(sys.argv[1]), Stored(Collection(), Settings(), 0))
"""
    assert subprocess.run([sys.executable, "-c", program, saved]).returncode == 9
    assert saved.read_bytes() == before


def test_match_searches_another_list_or_the_rest_of_its_own():
    assert [hit.id for [hit] in match([QUERY], dict(zip("xyz", TEXTS, strict=True)), top=1)] == [
        "x"
    ]
    found = match([*TEXTS, QUERY], min_score=4)
    assert [[hit.id for hit in hits] for hits in found] == [[3], [], [], [0]]


@pytest.mark.parametrize("method", SYMMETRIC_METHODS)
def test_a_pair_is_proved_once_and_reads_rightly_from_both_sides(method, monkeypatch):
    if method != "graded":
        pytest.importorskip("onnxruntime")
    texts = [
        "A poodle must chase the red ball.",
        "A dog may chase the ball.",
        "The dog is allowed to go after the ball.",
        "Vitamin A is not in plan B.",
        "Vitamin A is in plan B.",
        "Vitamin A is in plan B.",
    ]
    proved, real = [], Scorer.compare
    with monkeypatch.context() as patch:
        patch.setattr(Scorer, "compare", lambda s, pairs: proved.extend(pairs) or real(s, pairs))
        results = [hit.result for hits in match(texts, top=5, method=method) for hit in hits]
    assert (len(results), len(proved)) == (30, 11)
    direct = compare_many([(result.a, result.b) for result in results], method=method)

    def unordered(result):
        fields = result.to_json() | {"score": None}
        if result.assumptions:
            fields["verdict_reason"] = sorted(fields["verdict_reason"].replace(".", " ").split())
        return {k: sorted(map(str, v)) if isinstance(v, list) else v for k, v in fields.items()}

    for result, expected in zip(results, direct, strict=True):
        assert unordered(result) == unordered(expected)
        assert result.score == pytest.approx(expected.score, abs=0.01)
