"""A stored rule matches literals, so it relies on where a phrase is attached."""

import semsim_prolog as sp


def test_a_rule_about_a_verbs_source_still_applies(tmp_path):
    rules = tmp_path / "rules.pl"
    rules.write_text(
        "v(supply,S), sr(agent,S,Owner), sr(theme,S,Thing) :-\n"
        "    v(borrow,E), sr(theme,E,Thing), sr(source,E,Owner).\n"
    )
    a, b = "The girl borrowed a ladder from the neighbour.", "The neighbour supplied a ladder."
    assert sp.prove(a, b, rules=rules).a_to_b.score == 1
