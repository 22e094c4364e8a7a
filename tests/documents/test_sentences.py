import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semsim_prolog.documents import key_of, read_text, run_key
from semsim_prolog.documents.splitting import PAIR_CHARACTERS, PAIR_MARKS, PAIR_WORDS, size_of
from semsim_prolog.semantics import reader

LEASE = """4. Ending the Lease

4.1 Notice

Either party may end this non-exclusive lease under Section 4.2 (b) by writing to Mr. Jones at \
Acme Inc. in London - or to his agent. The notice period is 30. Nothing else ends it.

4.2 Termination

On leaving, the Tenant shall:
(a) return the keys to the Landlord; and
(b) pay for:
(i) any damage to the Premises, or
(ii) their cleaning.

The deposit is then returned.
"""


def texts(text, **options):
    return [sentence.text for sentence in read_text(text, **options).sentences]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. J. A. Smith paid $2.50 on Jan. 3.", "He left."],
        ["She moved to the U.S.", "The U.S. Senate met, e.g. Monday."],
        ['"Why?" he asked.', '"No."', "Then (see No. 5) it ended."],
        ["See example.com/a.b for more...", "It is free!"],
        ["we met .", "it rained ."],
        ["2.5 GB is the limit."],
        ["A. Smith left."],
        ["-5 degrees is cold."],
        ["42."],
        ["Anyone of age> 18 may vote."],
    ],
)
def test_sentences_are_split_and_nothing_is_taken_for_layout(sentences):
    assert texts(" ".join(sentences)) == sentences


def test_items_are_read_with_their_lead_and_clause():
    sentences = read_text(LEASE, "lease.txt").sentences[-6:]
    assert [(each.text, each.place.where, each.introduces) for each in sentences] == [
        ("On leaving, the Tenant shall:", "4.2 Termination, line 9", True),
        (
            "On leaving, the Tenant shall return the keys to the Landlord",
            "4.2(a) Termination, line 10",
            False,
        ),
        ("On leaving, the Tenant shall pay for:", "4.2(b) Termination, line 11", True),
        (
            "On leaving, the Tenant shall pay for any damage to the Premises, or",
            "4.2(b)(i) Termination, line 12",
            False,
        ),
        (
            "On leaving, the Tenant shall pay for their cleaning.",
            "4.2(b)(ii) Termination, line 13",
            False,
        ),
        ("The deposit is then returned.", "4.2 Termination, line 15", False),
    ]
    assert sentences[1].block.headings == ("Ending the Lease", "Termination")


def test_a_later_list_is_in_no_earlier_item_and_nested_items_keep_the_lead():
    last = read_text(LEASE + "\nYou must not:\n- Pets\n  - keep cats").sentences[-1]
    assert (last.text, last.block.number) == ("You must not keep cats", "4.2")


def test_a_span_leads_back_to_the_lead_and_the_item():
    sentence = read_text(LEASE.replace("\n", "\r\n")).sentences[-5]
    start = sentence.text.index("shall return")
    places = sentence.places(start, start + len("shall return"))
    assert [(place.text, place.where[-7:]) for place in places] == [
        ("shall", " line 9"),
        ("return", "line 10"),
    ]


@pytest.mark.parametrize("width", [*range(30, 100, 3), 1000])
def test_wrapping_changes_no_key(width):
    keys = [sentence.key for sentence in read_text(LEASE).sentences]
    for pieces, gap in ((LEASE.split("\n"), "\n"), (LEASE.split("\n\n"), "\n\n")):
        wrapped = gap.join(textwrap.fill(piece, width) for piece in pieces)
        assert [sentence.key for sentence in read_text(wrapped).sentences] == keys


def test_only_a_series_makes_bare_numbers_layout():
    body = "Nothing else in this part needs to be said twice."
    assert texts(f"1 Scope\n\n{body}\n\n2 Fees\n\n{body}")[::2] == ["Scope", "Fees"]
    assert texts(f"# 3.5 Million Users\n\n{body}")[0] == "3.5 Million Users"
    amounts = ["2.5 million came.", "2.6 GB was sent."]
    assert texts("2. Facts\n\n" + "\n\n".join(amounts))[1:] == amounts
    assert texts("1 Egg\n2 Apples\n") == ["1 Egg", "2 Apples"]


def test_hyphens_at_line_ends():
    text = "The land-\nlord grants a royalty-\nfree licence for 10-\n15 pre-\nand post-war homes."
    assert texts(text) == [
        "The landlord grants a royalty-free licence for 10-15 pre- and post-war homes."
    ]


def test_unwrapped_lines_stay_apart():
    assert texts("Skip to content\nLatest news\nThe mayor resigned") == [
        "Skip to content",
        "Latest news",
        "The mayor resigned",
    ]


def test_page_heads_and_feet_in_text():
    pages = ["Lease\n\nThe fee is\n\nPage 1\n", "Lease\n\ndue in May.\n\nPage 2\n"]
    assert texts("\f".join(pages)) == ["The fee is due in May.", "Lease"]


@pytest.mark.parametrize("between", ["\n", " ", " . "])
def test_dialogue_is_read_with_its_speaker(between):
    sentences = read_text(f"Ann: I am late. Wait for me!{between}Mr. Lee: I will.").sentences
    assert [(each.speaker, each.text, each.place.text) for each in sentences] == [
        ("Ann", "Ann: I am late.", "I am late."),
        ("Ann", "Ann: Wait for me!", "Wait for me!"),
        ("Mr. Lee", "Mr. Lee: I will.", "I will."),
    ]


def test_one_label_is_no_speaker():
    assert texts("Note: It is late. Go home.") == ["Note: It is late.", "Go home."]


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("It’s a “final” offer—really…", "It's a 'final' offer -- really..."),
        ('He said "no."', "He said ‘no’."),
        ("a non-exclusive right", "a nonexclusive  right;"),
    ],
)
def test_layout_is_not_in_the_key(a, b):
    assert key_of(a) == key_of(b)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("the Work", "the work"),
        ("1.5 m", "15 m"),
        ("-5", "5"),
        ("10-15", "1015"),
        ("10²", "102"),
        ("It is.", "It is?"),
        ("thirty (30) days", "thirty (10) days"),
        ("Section 2 (a) applies", "Section 2 (b) applies"),
    ],
)
def test_meaning_is_in_the_keys(a, b):
    assert key_of(a) != key_of(b)
    assert run_key([a]) != run_key([b])


def test_a_run_has_one_key_however_it_was_divided():
    assert run_key(["Fees", "You pay:", "rent; or", "tax."]) == run_key(
        ["Fees You pay: (a) rent; or (b) tax."]
    )


def test_an_item_under_another_lead_keeps_only_its_own_key():
    may, may_not = (
        read_text(f"You {verb}:\n- copy it").sentences[1] for verb in ("may", "may not")
    )
    assert may.key != may_not.key
    assert may.own_key == may_not.own_key


@pytest.mark.parametrize(
    "clause", ["the tenant pays the rent;", "cats,", "word", "a/b/c/d", "x" * 700]
)
def test_a_long_sentence_is_cut_to_fit_and_loses_nothing(clause):
    body = " ".join([clause] * 600)
    _, *sentences = read_text(f"It is agreed that:\n- {body}").sentences
    assert all(size_of(each.text) <= 1 for each in sentences)
    assert " ".join(each.own_text for each in sentences) == body


def test_the_limits_are_within_those_of_a_pair():
    assert PAIR_WORDS <= reader.MAX_WORDS
    assert PAIR_MARKS < reader.MAX_MARKS
    assert PAIR_CHARACTERS < reader.MAX_CHARACTERS


def test_other_languages_get_a_warning():
    german = "Der Mieter zahlt die Miete jeden Monat im Voraus."
    assert read_text(LEASE).warnings == ()
    assert "does not seem to be English" in read_text(german).warnings[0]
    assert "line 17" in read_text(f"{LEASE}\n{german}").warnings[0]


PIECES = [
    *(
        "Rent",
        "is due",
        "Ann: ",
        "Bob: ",
        "shall:",
        ". ",
        "; and ",
        " ",
        "\n",
        "\r\n",
        "\n\n",
        "\f",
    ),
    *("- ", "1. ", "2. ", "(a) ", "(b) ", "4.1 ", "# ", "**", "`", "```", "|", "|-|-|\n", "-\n"),
    *(
        "[",
        "](/x)",
        "[^1]",
        "[^1]: ",
        "<p>",
        "<b>",
        "&amp;",
        "\\",
        "> ",
        "    ",
        "\t",
        "\0",
        "²",
        "===",
    ),
]


@settings(max_examples=200, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from(PIECES), max_size=25), st.sampled_from(["text", "markdown", "html"])
)
def test_places_are_in_the_text_and_never_overlap(pieces, format):
    document = read_text("".join(pieces), format=format, allow_empty=True)
    done = 0
    for sentence in sorted(document.sentences, key=lambda each: each.place.start):
        place = sentence.place
        assert done <= place.start <= place.end <= len(document.text)
        assert place.text == document.text[place.start : place.end]
        assert sentence.places()
        done = place.end
