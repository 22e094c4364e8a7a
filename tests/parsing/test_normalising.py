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
        ("***Very*** _old_ `x*y*z`, 2*3*4 and a_b_c", "Very old x*y*z, 2*3*4 and a_b_c."),
        ('See [the *map*](http://a.b/c "t"). Go', "See the map. Go."),
        ('<p class="a">A&nbsp;B &amp; 10<sup>2</sup></p>', "A B & 10^2."),
        ("It is <del>$50</del> $40", "It is ~~$50~~ $40."),
        ("# Steps\n1. Open it\n2. Close it", "Steps. Open it. Close it."),
        ("5.1.2 Licensee shall pay: (a) fees; (b) tax.", "Licensee shall pay: fees; tax."),
        ("Owls hunt [3][4], and sleep.[^a]", "Owls hunt, and sleep."),
        ("inter-\nnational, well-\nknown, non binding", "international, well-known, non-binding."),
        ("It rose 3 . 5 % to 1 , 200 .", "It rose 3.5 % to 1,200."),
        (
            "Stop if size >= 10 and x!=y",
            "Stop if size is greater than or equal to 10 and x is not equal to y.",
        ),
        ("Patients > 65 years took <5 ms", "Patients more than 65 years took less than 5 ms."),
        ("Wifi ✅, pool ❌", "Wifi: yes, pool: no."),
        ("Profit was ($40), or (3)%", "Profit was -$40, or -3%."),
        ("Rated ★★★★★!", "Rated★★★★★."),
    ],
)
def test_normal_form(text, expected):
    assert normalise(text).text == expected


@pytest.mark.parametrize(
    "text",
    [
        "Use the <b> tag, List<String> and a<b and c>d.",
        "It returns [1, 2] as in [3]; arr[1] is x[2].",
        "1984. A good year.",
        "42.",
        "2.5 GB is free.",
        "A. Lincoln spoke of pre- and post-war days.",
        "Go to File > Save -> done.",
        "The fee ($25) is due.",
    ],
)
def test_what_only_looks_like_layout_or_a_sign_stays(text):
    assert normalise(text).text == text


def test_a_wrapped_line_keeps_the_number_that_opens_it():
    assert normalise("The total is\n12. Then stop.").text == "The total is 12. Then stop."


MARKS = "* ** _ ` ~~ [ ] ]( ( ) <b> </b> < > = &lt; \\ # - 1. [1] $5 a non 😀 ✓ .".split()  # noqa: SIM905


@given(st.text(st.characters()) | st.lists(st.sampled_from([*MARKS, " ", "\n"])).map("".join))
def test_every_character_maps_back_in_order(text):
    normal, starts, ends = normalise(text)
    assert len(normal) == len(starts) == len(ends)
    assert list(starts) == sorted(starts)
    assert all(0 <= start <= end <= len(text) for start, end in zip(starts, ends, strict=True))


@given(st.text(st.sampled_from("ab1 \t,!“”😟\u200d*_")))
def test_letters_and_digits_map_to_themselves(text):
    normal, starts, ends = normalise(text)
    kept = [
        text[start:end]
        for new, start, end in zip(normal, starts, ends, strict=True)
        if new.isalnum()
    ]
    assert kept == [old for old in text if old.isalnum()]
