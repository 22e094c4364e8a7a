import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsim_prolog.parsing.normalising import normalise


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He said “stop.”", 'He said "stop".'),
        ("Really ?!", "Really?"),
        ("ｆｕｌｌ　ｗｉｄｔｈ", "full width."),
        ("10² and 1½ at −5 ℃", "10² and 1½ at -5 °C."),
        ("( a , b ) costs .5", "(a, b) costs .5."),
        ("ﷺ", "ﷺ."),
        ("one\x00two\ud800three", "one two three."),
    ],
)
def test_normal_form(text, expected):
    assert normalise(text).text == expected


@given(st.text(st.characters()))
def test_every_character_maps_back_in_order(text):
    normal, starts, ends = normalise(text)
    assert len(normal) == len(starts) == len(ends)
    assert list(starts) == sorted(starts)
    assert all(0 <= start <= end <= len(text) for start, end in zip(starts, ends, strict=True))


@given(st.text(st.sampled_from("ab1 \t.,!“”😟\u200d")))
def test_letters_and_digits_map_to_themselves(text):
    normal, starts, ends = normalise(text)
    kept = [
        text[start:end]
        for new, start, end in zip(normal, starts, ends, strict=True)
        if new.isalnum()
    ]
    assert kept == [old for old in text if old.isalnum()]
