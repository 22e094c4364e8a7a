"""Each construction is worded as intended, and its tree is the one that a right parse gives."""

import pytest

from semsim_prolog.semantics.reader import read_text

from .syntax import (
    THE_PLURAL,
    Apposed,
    Approximated,
    Clause,
    Existence,
    Intransitive,
    Membership,
    Mutual,
    Name,
    Not,
    Passage,
    Passive,
    Quantified,
    Relative,
    Subordinated,
    Trade,
    Transitive,
)
from .trees import form_of, text_of, tree_of

DANCED, LAUGHED = Intransitive("dance"), Intransitive("laugh")
JOHN, MARY = Name("John"), Name("Mary")
P, Q = Clause(JOHN, DANCED), Clause(MARY, LAUGHED)
DOCTORS = Quantified("at least two", "doctor", "Irish", Relative(LAUGHED))

SENTENCES = {
    "Every dog was not chased by at least two Irish doctors that laughed.": Clause(
        Quantified("every", "dog"), Not(Passive("chase", DOCTORS))
    ),
    "There is not a dog that danced.": Existence(
        Quantified("a", "dog", None, Relative(DANCED)), negated=True
    ),
    "None of the dogs danced.": Clause(Quantified("none of the", "dog"), DANCED),
    "Most of the dogs chased the horses.": Clause(
        Quantified("most of the", "dog"), Transitive("chase", Quantified(THE_PLURAL, "horse"))
    ),
    "John danced before Mary laughed.": Subordinated("before", P, Q),
    "Because John danced, Mary laughed.": Subordinated("because", Q, P, fronted=True),
    "John danced. Then Mary laughed.": Passage(P, Q, "then"),
    "John danced. As a result, Mary laughed.": Passage(P, Q, "as a result"),
    "John and Mary married each other.": Mutual(JOHN, MARY, "marry"),
    "A suspected doctor danced.": Clause(Quantified("a", "doctor", "suspected"), DANCED),
    "John was nearly kissed by Mary.": Clause(JOHN, Approximated("nearly", Passive("kiss", MARY))),
    "John, a doctor, danced.": Clause(Apposed("John", "doctor"), DANCED),
    "Mary kissed John, a doctor.": Clause(MARY, Transitive("kiss", Apposed("John", "doctor"))),
    "John is not an alleged doctor.": Membership("John", "doctor", "alleged", negated=True),
    "The company imports steel.": Trade("import", "steel"),
    "The company did not buy the wheat.": Trade("buy", "wheat", "occasion", negated=True),
}


@pytest.mark.parametrize("text", SENTENCES)
def test_a_tree_gives_the_form_that_a_right_parse_gives(text):
    assert text_of(SENTENCES[text]) == text
    assert form_of(tree_of(SENTENCES[text])).literals == read_text(text).literals
