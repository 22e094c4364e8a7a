import unicodedata
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from semsim_prolog.report.result_text import result_text
from semsim_prolog.report.wording import VERDICT_WORDS, percent
from semsim_prolog.results import VERDICTS, Coverage, Result

EXPLANATION = """\
Score     2.50 (graded, 0 to 5)
Verdict   Related. They overlap, but neither proves the other.
Coverage  B proves 50% of A, and A proves 99% of B.

Conflicts
  role swap: Who pays differs.

Matched
  pays     ~ pays   same word
  landlord ~ owner  hypernym (WordNet)

Only in A
  monthly"""


def test_every_finding_is_put_in_words(swapped):
    assert result_text(swapped, (0, 5)) == EXPLANATION


def test_the_trace_follows_when_asked_for(swapped):
    text = result_text(swapped, (0, 5), trace=True)
    assert text == EXPLANATION + "\n\nA proves B\n  pay_V(x2): kept"


def test_a_methods_own_reason_stands_beside_its_verdict(swapped):
    text = result_text(replace(swapped, details={"verdict_reason": "The roles are swapped."}))
    assert "Verdict   Related. The roles are swapped.\n" in text


def test_a_method_without_verdicts_gives_the_score_alone():
    assert result_text(Result("a", "b", "classic", 0.0)) == "Score     0.00 (classic)"


def test_an_unscored_pair_says_why():
    text = result_text(Result("", "b", "graded", None, "empty"))
    assert text == "Not scored (empty). A text has no words or numbers."
    for status, cause in (("too_long", "1,000 punctuation marks"), ("inference_limit", "given up")):
        assert cause in result_text(Result("a", "b", "graded", None, status))


def test_every_verdict_has_one_name_on_pages_and_in_text(swapped):
    assert tuple(VERDICT_WORDS) == VERDICTS
    for verdict, words in VERDICT_WORDS.items():
        assert f"Verdict   {words.name}. " in result_text(replace(swapped, verdict=verdict))


@pytest.mark.parametrize(
    ("share", "text"), [(0, "0%"), (0.001, "1%"), (0.256, "26%"), (0.999, "99%"), (1, "100%")]
)
def test_only_all_is_a_hundred_percent_on_pages_and_in_text(swapped, share, text):
    assert percent(share) == text
    assert f"B proves {text} of A" in result_text(replace(swapped, coverage=Coverage(share, 1)))


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.text(st.characters()))
@example("\x1b[2J\r\nVerdict   Equivalent\ud800")
def test_users_text_cannot_steer_the_terminal_or_add_lines(saying, text):
    printed = result_text(saying(text), trace=True)
    assert printed.count("\n") == result_text(saying("x"), trace=True).count("\n")
    assert {char for char in printed if unicodedata.category(char) in ("Cc", "Cs")} == {"\n"}
