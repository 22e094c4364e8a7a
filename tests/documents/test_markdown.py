import pytest

from semsim_prolog.documents import read_text
from semsim_prolog.documents.extract import Table
from semsim_prolog.documents.formats.markdown.reader import read_markdown


def lines(text, declared=True):
    parts = read_markdown("a.md", text, declared=declared).parts
    cells = (
        [line for row in part.rows for cell in row for line in cell.lines]
        if isinstance(part, Table)
        else [part]
        for part in parts
    )
    return [" ".join(line.text.text.split()) for each in cells for line in each if line.text]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("---\nfee: 100\nterm: a year\n---\nPay.", ["fee: 100", "term: a year", "Pay."]),
        ("| A | B |\n|---|---|\n| x | y\\|z | fee **5** |", ["A", "B", "x", "y|z", "fee 5"]),
        ("Use the <s> option. Pay 5.", ["Use the <s> option. Pay 5."]),
        ("<s>\nPay 5.", ["<s> Pay 5."]),
        ("<!-- draft\n\nPay **5**.\n\n<!-- note -->", ["<!-- draft", "Pay 5."]),
        ("<div>\nPay <!-- 5\n</div>", ["Pay <!-- 5"]),
        ("<script>\n\nPay *5*.", ["<script>", "Pay 5."]),
        ("<year>\n\nPay <!-- not --> 5.", ["<year>", "Pay 5."]),
        ("It is <s>not *at all*</s> ~~un~~due.", ["It is due."]),
        ("It is <span style='display:none'>not</span> due.", ["It is due."]),
        (
            "<style>.x{text-decoration:line-through}</style>\n\nIt is <i class=x>not</i> due.",
            ["It is due."],
        ),
        ("<input type=checkbox checked> Rent <input value=900>", ["☒ Rent 900"]),
        (
            "By <select><option>Ann</option><option selected>Bob</option></select> now",
            ["By Bob now"],
        ),
        ("- [x] Waive\n- [ ] Keep [x]", ["☒ Waive", "☐ Keep [x]"]),
        ("10<sup>3</sup> and 2<sup>n</sup> and 2*3*4", ["10³ and 2^n and 2*3*4"]),
        ("```html\n<!-- a -->\n<s>b</s> *c*\n```", ["<!-- a -->", "<s>b</s> *c*"]),
        (
            "<table><tr><td>A</td><td>1</td></tr>\n\n<tr><td>B &amp; C</td><td>2</td></tr></table>",
            ["A", "1", "B & C", "2"],
        ),
    ],
)
def test_markdown_hides_only_what_a_reader_would_not_see(text, shown):
    assert lines(text) == shown


@pytest.mark.parametrize(
    "typed",
    [
        "Wrap it in a <b> tag.",
        "Write <i>this</i> or <s>that</s> <!-- or not -->.",
        "It is 2*3*4, or a*b*c, or 2**3**4.",
        "Call __init__ on rows[i](x).",
        "It is ~~5~~ now.",
        "Match *.* and src/*/a/*/b and src/**/a/**/b.",
        "Open \\\\host\\*.txt or C:\\",
        "#",
        "# of seats: 5",
        "> 5 mg is too much",
    ],
)
def test_pasted_text_keeps_the_marks_that_are_no_markup(typed):
    pasted = f"{typed}\n\nThis is **required**, *really*."
    assert lines(pasted, declared=False) == [typed, "This is required, really."]


def test_links_keep_their_addresses():
    text = "Pay [us](https://a.example/é 'Tip'). See [it][L]. Ask <ann@b.example>.\n\n[l]: /mit"
    assert [each.links for each in read_text(text, format="markdown").sentences] == [
        (("us", "https://a.example/é"),),
        (("it", "/mit"),),
        (("ann@b.example", "mailto:ann@b.example"),),
    ]


def test_a_picture_is_unread_at_its_place():
    text = "See ![the *fee*](a.png) here.\n\n<div>\n<img src=b.png>\n</div>\n\nPay."
    unread = read_text(text, format="markdown").unread
    assert [each.text for each in unread] == ["![the *fee*](a.png)", "<img src=b.png>"]
    pictures = ["![a](a.png)", "<img alt=a src=a.png>", "![b](a.png)", "![a](b.png)"]
    first, *others = (read_markdown("a.md", each, declared=True).parts[0].gap for each in pictures)
    assert [each == first for each in others] == [True, False, False]


def test_each_note_belongs_to_the_sentence_that_cites_it():
    text = "You pay.[^a] You stay[^b].\n\n[^b]: A year.\n[^a]: In cash.\n"
    pay, stay, year, cash = read_text(text, format="markdown").sentences
    assert (pay.notes, stay.notes, stay.own_text) == ((cash,), (year,), "You stay.")


def test_text_among_tags_has_its_own_place():
    text = '<p title="Pay now.">Pay now.</p>\n\n<span id="Stay">Stay</span> <b>here</b>'
    first, second = read_text(text, format="markdown").sentences
    assert first.place.start == text.index(">Pay") + 1
    assert second.place.text == "Stay</span> <b>here"


def test_pasted_text_may_be_styled_throughout():
    text = "# Fees\n\n" + "Pay <span class=term>10<sup>3</sup></span>.\n\n" * 10
    assert lines(text, declared=False) == ["Fees", *["Pay 10³."] * 10]


def test_nested_items_are_numbered_under_their_section():
    text = (
        "1. Use\n    1. Limits on Customer.\n        a. You must not copy it.\n"
        "        b. You must not sell it.\n    2. You may be suspended if you do.\n"
    )
    numbers = [block.number for block in read_text(text, format="markdown").blocks]
    assert numbers == ["1", "1.1", "1.1(a)", "1.1(b)", "1.2"]
