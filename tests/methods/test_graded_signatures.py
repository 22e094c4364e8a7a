"""A user's own signatures, in a rules file."""

import pytest

from semsim_prolog import InputError, compare_many

SIGNATURES = """
implicative(certify, yes, unknown).
implicative(disdain, no, unknown).
implicative(contrive, yes, no).
implicative("find out", unknown, unknown).
monotonicity(dispute, [down]).
modifier(shell, privative).
modifier('Synthetic', intersective).
"""
# A, B, and the verdicts without the signatures and with them.
CASES = [
    ("The auditor certified that the firm paid.", "The firm paid.", "related", "a_entails_b"),
    ("The auditor did not certify that the firm paid.", "The firm paid.", "related", "related"),
    ("The clerk disdained to reply.", "The clerk replied.", "related", "contradiction"),
    ("Ada did not contrive to escape.", "Ada did not escape.", "related", "equivalent"),
    ("The auditor found out that the firm paid.", "The firm paid.", "a_entails_b", "related"),
    (
        "The insurer disputes that an animal caused the damage.",
        "The insurer disputes that a dog caused the damage.",
        "related",
        "a_entails_b",
    ),
    ("The firm owns a shell company.", "The firm owns a company.", "a_entails_b", "related"),
    ("The lab made a synthetic diamond.", "The lab made a diamond.", "related", "a_entails_b"),
]


def verdicts(tmp_path, text, cases=CASES):
    rules = tmp_path / "words.pl"
    rules.write_text(text)
    return [result.verdict for result in compare_many([case[:2] for case in cases], rules=rules)]


def test_signatures_add_to_the_lexicon_and_override_it(tmp_path):
    assert verdicts(tmp_path, "modifier(ersatz, privative).") == [case[2] for case in CASES]
    assert verdicts(tmp_path, SIGNATURES) == [case[3] for case in CASES]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("implicative(vouch, yes).", "write implicative(word, IfAffirmed, IfDenied)"),
        ("implicative(vouch, yes, maybe).", "each of the two yes, no or unknown"),
        ("implicative(Vouch, yes, no).", 'expected a word in lower case, but found "Vouch"'),
        ("implicative(manage, unknown, unknown).", '"manage" is read as an operator'),
        ("monotonicity(every, [down]).", '"every" is read as an operator'),
        ("monotonicity(veto, down).", "write monotonicity(word, [up])"),
        ("monotonicity(veto, [down, up]).", "write monotonicity(word, [up])"),
        ("modifier(ersatz, fake).", "write modifier(word, privative)"),
        ("modifier('', privative).", "write modifier(word, privative)"),
        ("modifier(ersatz, privative)", "expected a full stop"),
        ("modifer(ersatz, privative).", "or implicative, monotonicity, modifier"),
        ("modifier(shell, intersective).", 'line 1 gives "shell" another signature'),
    ],
)
def test_a_mistake_is_reported_with_its_line(tmp_path, line, message):
    with pytest.raises(InputError, match=r"words\.pl, line 2: ") as raised:
        verdicts(tmp_path, f"modifier(shell, privative).\n{line}\n\nmodifier(toy, degree).\n")
    assert message in str(raised.value)
