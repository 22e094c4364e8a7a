from semsim_prolog.semantics.reader import read_text


def test_a_capital_after_a_determiner_changes_no_literal():
    text = "The Service Provider may close your Accounts at any time."
    assert list(map(str, read_text(text).literals)) == list(
        map(str, read_text(text.lower()).literals)
    )


def test_a_common_word_that_is_used_as_a_name_stays_one():
    tokens = read_text("She left Apple to join the Bush administration.").tokens
    assert [token.text for token in tokens if token.pos == "PROPN"] == ["Apple", "Bush"]
