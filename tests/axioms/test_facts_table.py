from pathlib import Path

import pytest

from semsim_prolog.axioms.facts_table import table_folder
from semsim_prolog.axioms.word_facts import read_facts
from semsim_prolog.errors import ProverError
from semsim_prolog.logic import term
from semsim_prolog.prover.engine import ask


@pytest.mark.parametrize(
    ("kind", "word"), [("n", "dog"), ("v", "widen"), ("m", "american"), ("m", "damaged")]
)
def test_the_installed_table_has_what_is_read_today(kind, word):
    """If this fails after a change to the facts, raise the number in the table's name."""
    facts = ",".join(str(list(each)).replace(" ", "") for each in read_facts(kind, word))
    with Path(table_folder(), "words.txt").open(encoding="utf-8") as table:
        assert f"facts({facts}).\n" in table


@pytest.mark.parametrize("content", [b"", b"?" * 3_000_000], ids=["empty", "overwritten"])
def test_a_damaged_table_is_named_with_its_remedy(tmp_path, content):
    (tmp_path / "words.txt").write_bytes(content)
    source = term("words", str(tmp_path), [term("n", "unmet")], [], [])
    with pytest.raises(ProverError, match="Run `semsim-prolog setup`"):
        ask("axioms", [[source]])
