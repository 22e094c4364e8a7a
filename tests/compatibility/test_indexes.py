from pathlib import Path

from semsim_prolog import Index

STORED = Path(__file__).parent / "stored"


def test_an_index_of_version_1_opens_with_its_ids_and_its_glossary():
    index = Index.load(STORED / "index-v1.zip")
    assert list(index) == ["R1", "R2", 0, 1]
    for query, id, verdict in [
        ("Every backup shall be encrypted by the server.", "R1", "equivalent"),
        ("The PSU failed.", "R2", "equivalent"),
        ("The operator shall not inspect the pump.", 0, "contradiction"),
    ]:
        [hit] = index.search(query, top=1)
        assert (hit.id, hit.result.verdict) == (id, verdict)
    assert index.add("A new text.") == 3
