import pytest

from semsim_prolog.evaluation.propbank import Role, predicted_roles, read_sentences, scores

# Word, part of speech, head, label, frame, then the roles of "sold" and of "is".
WORDS = """
Ana PROPN 3 nsubj _ ARG0 _
Smith PROPN 1 flat _ _ _
sold VERB 0 root sell.01 V _
pears NOUN 3 obj _ ARG1 _
and CCONJ 6 cc _ _ _
plums NOUN 4 conj _ _ _
yesterday NOUN 3 obl _ ARGM-LOC _
. PUNCT 3 punct _ _ _
It PRON 11 nsubj _ _ ARG1
is AUX 11 cop be.01 _ V
true ADJ 3 parataxis _ _ ARG2
"""


@pytest.fixture
def sentences(tmp_path):
    lines = ["# text = made up"]
    for number, line in enumerate(WORDS.strip().split("\n"), 1):
        word, pos, head, label, *roles = line.split()
        lines.append(
            "\t".join([str(number), word, word, pos, "_", "_", head, label, "_", "_", *roles])
        )
    path = tmp_path / "sample.conllu"
    path.write_text("\n".join(lines) + "\n\n", encoding="utf-8")
    return list(read_sentences(path))


def test_only_the_roles_of_verbs_other_than_be_are_gold(sentences):
    (sentence,) = sentences
    assert sentence.roles == {Role(2, "ARG0", 0), Role(2, "ARG1", 3), Role(2, "ARGM-LOC", 6)}


def test_names_and_coordinations_are_headed_as_in_the_treebank(sentences):
    assert predicted_roles(sentences) == [
        {Role(2, "ARG0", 0), Role(2, "ARG1", 3), Role(2, "ARGM-TMP", 6)}
    ]


def test_scores(sentences):
    found = [{Role(2, "ARG0", 0), Role(2, "ARG1", 5), Role(2, "ARG1", 6), Role(2, "ARGM-TMP", 6)}]
    assert scores(sentences, found, ["ARG0", "ARG1"]) == pytest.approx((2, 1 / 3, 1 / 2, 0.4))
