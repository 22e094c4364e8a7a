from semsim_prolog.axioms import Word, axioms_between


def test_an_adjective_of_a_place_is_linked_to_each_of_its_names():
    names = [Word("n", name) for name in ("us", "usa", "united_states")]
    axioms = axioms_between([Word("m", "american")], names)
    assert [axiom.link.source for axiom in axioms] == ["derivation"] * 3
