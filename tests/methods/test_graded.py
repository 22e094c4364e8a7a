import json

import numpy as np
import pytest

from semsim_prolog import compare
from semsim_prolog.errors import ModelError
from semsim_prolog.methods.graded.inputs import GRADED_INPUTS, HYBRID_INPUTS
from semsim_prolog.methods.graded.scoring import Scoring
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.methods.stored import model_for, shipped_path


@pytest.mark.parametrize(
    ("a", "b", "verdict", "kinds"),
    [
        ("The lid is open.", "The lid is not open.", "contradiction", ["negation"]),
        ("The tide rose.", "The tide fell.", "contradiction", ["antonym"]),
        ("The jar holds 2 litres.", "The jar holds 3 litres.", "contradiction", ["quantity"]),
        ("The fair is on Monday.", "The fair is on Friday.", "contradiction", ["date"]),
        (
            "The coach praised the player.",
            "The player praised the coach.",
            "related",
            ["role_swap"],
        ),
        ("Iron is harder than tin.", "Tin is harder than iron.", "contradiction", ["role_swap"]),
        ("The mill is in Spain.", "The mill is in Italy.", "related", ["name"]),
        ("Write to John Smith.", "Write to Jane Smith.", "related", ["name"]),
        ("Guests must pay.", "Guests may pay.", "a_entails_b", ["modality"]),
        (
            "At least five men are singing.",
            "At least ten men are singing.",
            "b_entails_a",
            ["quantity"],
        ),
        ("Some guests paid.", "Some guests did not pay.", "related", ["negation"]),
        ("The soup is not hot.", "The soup is cold.", "b_entails_a", []),
        ("No dog is barking.", "No animal is barking.", "b_entails_a", []),
        ("The cook met the baker.", "The baker met the cook.", "equivalent", []),
        (
            "The king waits for the queen.",
            "The queen waits for the king.",
            "related",
            ["role_swap"],
        ),
        ("Ann sold a hat to Bob.", "Bob bought a hat from Ann.", "equivalent", []),
        ("The fan does not spin.", "Her uncle bought 3 goats.", "unrelated", []),
    ],
)
def test_verdicts_and_conflicts(a, b, verdict, kinds):
    result = compare(a, b)
    assert (result.verdict, [conflict.kind for conflict in result.conflicts]) == (verdict, kinds)


@pytest.mark.parametrize(
    "premise", ["Does the cart belong to the farmer?", "The cart may belong to the farmer."]
)
def test_an_unasserted_verb_links_nothing(premise):
    assert (
        compare("The cart belongs to the farmer.", "The farmer has a cart.").verdict
        == "a_entails_b"
    )
    assert compare(premise, "The farmer has a cart.").verdict == "related"


def test_the_explanation_names_axioms_and_points_at_words():
    result = compare("A poodle ate 2 kg of meat quickly.", "A dog ate 2000 g of meat.")
    assert [(match.a.text, match.b.text, match.via) for match in result.matches] == [
        ("poodle", "dog", "hypernym: poodle is a kind of dog (WordNet)"),
        ("ate", "ate", "same word"),
        ("2 kg", "2000 g", "same value"),
        ("meat", "meat", "same word"),
    ]
    assert (result.only_a, result.only_b) == ((("quickly", 26, 33),), ())


def test_a_vector_neighbour_earns_credit_and_proves_nothing():
    result = compare("The landlord sang.", "The tenant sang.")
    assert result.matches[0].via.startswith("similar")
    assert result.verdict == "related"
    assert 0.5 < result.coverage.a_by_b < 1


def test_an_ambiguous_date_gives_a_warning():
    result = compare("Rent is due on 03/04/2025.", "Rent is due on 3 April 2025.")
    assert [warning[:2] for warning in result.warnings if "03/04/2025" in warning] == ["A:"]
    assert result.verdict != "contradiction"


@pytest.mark.parametrize(
    ("row", "a", "b", "verdict"),
    [
        ("PSU,synonym,power supply", "The PSU failed.", "The power supply failed.", "equivalent"),
        ("Kestrel,isa,web server", "Kestrel crashed.", "A web server crashed.", "a_entails_b"),
        ("green,opposite,red", "The build is green.", "The build is red.", "contradiction"),
    ],
)
def test_a_glossary_line_changes_the_verdict(tmp_path, row, a, b, verdict):
    glossary = tmp_path / "terms.csv"
    glossary.write_text(f"term,relation,other\n{row}\n")
    assert compare(a, b).verdict != verdict
    assert compare(a, b, glossary=glossary).verdict == verdict


def test_a_rule_proves_one_way_and_is_cited(tmp_path):
    rules = tmp_path / "rules.pl"
    rules.write_text("v(read, E) :- v(audit, E).\n")
    result = compare("Ann audited the log.", "Ann read the log.", rules=rules)
    assert result.verdict == "a_entails_b"
    assert any("rules.pl:1" in match.via for match in result.matches)


def test_the_groups_in_the_trace_add_up_to_the_score():
    result = compare("The clerk paid the old baker.", "The baker paid the clerk.", trace=True)
    shares = [float(line.split()[0]) for line in result.trace[-1].lines]
    assert shares[0] == 5
    assert sum(shares) == pytest.approx(result.score, abs=0.03)


@pytest.mark.parametrize(("name", "inputs"), [("graded", GRADED_INPUTS), ("hybrid", HYBRID_INPUTS)])
def test_the_shipped_model_moves_with_each_input_in_its_stated_direction(name, inputs):
    scoring = Scoring(inputs)
    network = scoring.read(model_for(name, Settings()))
    random = np.random.default_rng(0)
    signs = np.array([each.sign for each in inputs])
    size = (300, len(inputs))
    rows = np.where(
        signs >= 0, random.random(size), random.random(size) * (random.random(size) < 0.1)
    )
    before = scoring.scores(network, rows)
    assert before.std() > 0.2
    for column, sign in enumerate(signs):
        raised = rows.copy()
        raised[:, column] += 0.5
        assert (sign * (scoring.scores(network, raised) - before) >= 0).all(), inputs[column]


def test_a_model_with_a_negative_weight_is_refused(tmp_path):
    document = json.loads(shipped_path("graded").read_bytes())
    document["parameters"]["weights"][0][0] = -1
    (tmp_path / "bad.json").write_text(json.dumps(document))
    with pytest.raises(ModelError, match="damaged"):
        compare("A dog barks.", "A cat purrs.", model=tmp_path / "bad.json")
