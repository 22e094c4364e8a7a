import pytest

from semsim_prolog.semantics.reader import read_text


def literals(text):
    return [str(literal) for literal in read_text(text).literals]


@pytest.mark.parametrize(
    ("text", "symbol"),
    [
        ("The dog 🐶 chased a cat.", "🐶"),
        ("The dog chased a cat!!! 👍🏽", "👍🏽"),
        ("The dog ~~never once~~ chased a cat.", "~~never once~~"),
    ],
)
def test_a_symbol_is_a_token_and_leaves_the_parse_alone(text, symbol):
    tokens = read_text(text).tokens
    assert [text[each.start : each.end] for each in tokens if each.pos == "SYM"] == [symbol]
    assert [each.position for each in tokens] == list(range(len(tokens)))
    assert literals(text) == literals("The dog chased a cat.")


def test_spans_point_into_the_text_as_given():
    text = "2. The **pump** [leaks](http://a.b/oil) <i>oil</i> [4]."
    spans = [concept.span for concept in read_text(text).concepts]
    assert [(span.text, span.start) for span in spans] == [("pump", 9), ("leaks", 17), ("oil", 43)]
