import pytest

from semsim_prolog.documents import read_bytes, read_text
from semsim_prolog.documents.extract import Table
from semsim_prolog.documents.formats.html.reader import read_html
from semsim_prolog.errors import InputError


def read(markup):
    return read_text(markup, format="html", allow_empty=True)


def own(markup):
    return [sentence.own_text for sentence in read(markup).sentences]


def parts(markup):
    """A line as its marker and text, and a table as rows of its cells' texts."""
    return [
        [[" / ".join(line.text.text for line in cell.lines) for cell in row] for row in part.rows]
        if isinstance(part, Table)
        else f"{part.marker} {part.text.text}".strip()
        for part in read_html("a.html", markup).parts
    ]


def gaps(markup):
    return [part.gap for part in read_html("a.html", markup).parts if part.gap]


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ("<!doctype html><title>T</title><main>Pay 5</main>", ["Pay 5"]),
        ("<html><body><p>Pay</p></body></html><p>Waive", ["Pay", "Waive"]),
        ("<nav>Pay 5</nav><noscript>Pay 6</noscript>", ["Pay 5", "Pay 6"]),
        ("<details><summary>Fee</summary>Pay 5</details><dialog>Pay 6", ["Fee", "Pay 5", "Pay 6"]),
        ("<p hidden=until-found>Pay 5<p hidden>Pay 6", ["Pay 5"]),
        ("<div><template shadowrootmode=open><p>Pay 5</template></div><template>6", ["Pay 5"]),
        ("<style>p{display:none} div:hover p{display:block}</style><div><p>Pay 5", ["Pay 5"]),
        ("<style>@media (min-width:9px){p{display:none}}</style><p>Pay 5", ["Pay 5"]),
        ("<style>@media (min-width:9px){i{text-decoration:line-through}}</style>a <i>b", ["a"]),
        ("<p style='opacity:0;animation:appear 1s forwards'>Pay 5", ["Pay 5"]),
        ("Pay <i style='position:absolute;left:-9999px'>not</i> 5", ["Pay 5"]),
        ("Pay <i style='position:absolute;clip:rect(0,0,0,0)'>not</i> 5", ["Pay 5"]),
        ("<div style='max-height:0;overflow:hidden'>Not</div>Pay", ["Pay"]),
        ("<style>p:after{content:' $' attr(data-fee) / 'x'}</style><p data-fee=5>Pay", ["Pay $5"]),
        ("<style>p ::before{content:'not '}</style><p>Do <i>pay", ["Do not pay"]),
        ("<p style=display:flex><span>Pay</span><span>5</span>", ["Pay 5"]),
        ("50 <span style=\"font-family:'Symbol', serif\">m</span>g", ["50 µg"]),
        ("Say <q>yes</q>", ["Say “yes”"]),
        ("<input type=checkbox checked>Yes <input type=CHECKBOX>No", ["☒ Yes ☐ No"]),
        ("<input type=radio name=a checked>A <input type=radio name=a checked>B", ["☐ A ☒ B"]),
        ("<label><input type=checkbox checked style=opacity:0>Yes</label>", ["☒ Yes"]),
        ("<span role=checkbox aria-checked=true></span>Yes", ["☒ Yes"]),
        (
            "Rent<input value=900><input type=hidden value=1><input placeholder=Name>",
            ["Rent 900 Name"],
        ),
        ("By <select><option>Ann<option selected>Bob</select>", ["By Bob"]),
        ("By <select><option disabled>Who<option label=Ann>A</select>", ["By Ann"]),
        ("<select multiple><option>Ann<option selected>Bob</select>", ["☐ Ann", "☒ Bob"]),
        (
            "<textarea>Pay <b></textarea><button>Go</button><input type=submit>",
            ["Pay <b> Go Submit"],
        ),
        (
            "Done<progress value=7 max=9></progress><meter value=0.5>x</meter>",
            ["Done 7 of 9 0.5 of 1"],
        ),
        (
            "10<sup>-3</sup> H<sub>2</sub>O 2<sup>n+1</sup> x<sub>i</sub> 1<sup>st</sup>",
            ["10⁻³ H₂O 2^(n+1) x_i 1st"],
        ),
        ("10<span style=vertical-align:super><b>3</b></span>", ["10³"]),
        ("<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> cup", ["1/2 cup"]),
        ("<math><mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", ["1 1/2"]),
        (
            "<math><mfrac><mrow><mi>a</mi><mo>-</mo><mi>b</mi></mrow><mi>c</mi></mfrac></math>",
            ["(a − b)/c"],
        ),
        (
            "<math><msqrt><msup><mi>x</mi><mn>2</mn></msup></msqrt><annotation>tex</annotation>",
            ["√(x^2)"],
        ),
        (
            "<svg><title>Logo</title><text>Pay <tspan>5</tspan></text><text>Now</text></svg>",
            ["Pay 5", "Now"],
        ),
    ],
)
def test_what_a_person_can_see_is_read(markup, shown):
    assert parts(markup) == shown


def test_lists_are_numbered_as_shown():
    assert parts("<ol reversed><li>A<li hidden>B<li>C</ol>") == ["2. A", "1. C"]
    assert parts("<ol type=I start=4><li>A<li value=9>B<li type=a>C") == ["IV. A", "IX. B", "j. C"]
    assert parts("<ol style=list-style:lower-alpha><li>A<ul><li>B</ul><li>C") == [
        *("a. A", "• B", "b. C")
    ]
    counted = (
        "<style>ol{list-style:none;counter-reset:n} li{counter-increment:n}"
        "li::before{content:counters(n,'.') '.'}</style><ol><li>A<ol><li>B<li>C</ol><li>D"
    )
    assert parts(counted) == ["1. A", "1.1. B", "1.2. C", "2. D"]


def test_links_keep_their_addresses():
    first, second = read(
        "<base href='https://a.example/x/'><p>Pay <a href=pay>through <b>us</b></a>. "
        "See <a href='#fees'>Fees</a> and <s><a href=/old>this</a></s>."
    ).sentences
    assert first.links == (("through us", "https://a.example/x/pay"),)
    assert second.links == (("Fees", "#fees"),)


@pytest.mark.parametrize(
    ("mark", "note"),
    [
        ("<sup><a id=r href=#n>1</a></sup>", "<ol><li id=n><p>In cash. <a href=#r>↩</a></ol>"),
        ("<a name=r href=#n>[1]</a>", "<p><a name=n href=#r>[1]</a> In cash."),
        ("<a href=#n role=doc-noteref>note</a>", "<aside id=n>In cash.</aside>"),
    ],
)
def test_a_note_belongs_to_the_sentence_that_cites_it(mark, note):
    pay, stay, cash = read(f"<p>You pay.{mark} You stay.</p>{note}").sentences
    assert (pay.own_text, pay.notes, stay.notes) == ("You pay.", (cash,), ())
    assert (cash.own_text, cash.block.kind) == ("In cash.", "footnote")


def test_raised_words_are_no_note_mark():
    assert own("<p>Free <sup><a href=#n>not for firms</a></sup>") == ["Free not for firms"]


@pytest.mark.parametrize(
    "markup",
    [
        "<img src=5.png>",
        "<img src=a.png alt='Pay 5'>",
        "<a href=/5><img src=a.png></a>",
        "<picture><source srcset=5.webp><img src=a.png></picture>",
        "<input type=image src=5.png>",
        "<iframe srcdoc='Pay 5'></iframe>",
        "<frameset><frame src=5.html></frameset>",
        "<video><source src=5.mp4></video>",
        "<object data=5.pdf></object>",
        "<canvas></canvas><script>draw(5)</script>",
        "<svg><rect height=5 /></svg>",
        "<svg><symbol id=a><path d='M5'/></symbol></svg><svg><use href=#a /></svg>",
        "<style>p::after{content:url(5.png)}</style><p>",
    ],
)
def test_an_unread_part_is_known_by_its_content(markup):
    [gap] = gaps(markup)
    assert gaps(f"<!-- saved again -->\n{markup}") == [gap]
    assert gaps(markup.replace("5", "6")) != [gap]


def test_hidden_pictures_and_spacers_are_no_gaps():
    assert not gaps("<img src=a hidden><img src=b width=1 height=1><del><img src=c></del>")


def test_a_description_list_is_a_table():
    markup = "<dl><dt>Rent<dd>$5<dd>monthly<div><dt>Term<dt>Length<dd>a year</div></dl>"
    assert parts(markup) == [[["Rent", "$5"], ["Rent", "monthly"], ["Term / Length", "a year"]]]


def test_spans_end_with_their_group_and_leave_no_cell_out_of_its_column():
    markup = (
        "<table><tfoot><tr><td>Sum<td>9</tfoot><tbody><tr><td>A<td>1<td rowspan=0>x<tr><td>B"
        "</tbody><caption>Fees</caption></table>"
    )
    assert parts(markup) == ["Fees", [["A", "1", "x"], ["B", "", "x"], ["Sum", "9"]]]


def test_a_table_within_a_row_stays_in_that_row():
    inner = "<table><tr><td>Day<td>5 mg<tr><td>Night<td>9 mg</table>"
    assert parts(f"<table><tr><td>Adult<td>{inner}<tr><td>Child<td>none</table>") == [
        [["Adult", "Day, 5 mg / Night, 9 mg"], ["Child", "none"]]
    ]


def test_a_table_that_lays_out_a_page_keeps_its_rows_of_data():
    markup = (
        "<table role=presentation><tr><td colspan=2><h1>Bill</h1><p>Thanks.<tr><td>Total<td>$40"
        "<tr><td><table><tr><td>Tax<td>$4</table></table>"
    )
    assert parts(markup) == ["Bill", "Thanks.", [["Total", "$40"]], [["Tax", "$4"]]]


def test_rows_that_only_a_span_fills_cost_nothing():
    markup = "<table><tr>" + "<td rowspan=2000>x" * 199 + "<tr>" * 1999
    assert parts(markup) == [[["x"] * 199]]


def test_a_page_of_one_long_line_is_read():
    picture = b"<img src='data:image/png;base64," + b"QUJD" * 2_600_000 + b"'>"
    document = read_bytes(b"<html><p>Caf\xc3\xa9 fee." + picture + b"<p>Pay.", "a.html")
    assert [each.text for each in document.blocks if each.kind != "unread"] == ["Café fee.", "Pay."]
    assert [each.reason for each in document.unread] == ["a picture"]


@pytest.mark.parametrize(
    ("markup", "cause"),
    [
        ("<div>" * 500_000, "nested too deeply"),
        ("<table><tr>" + "<td>x" * 201, "200 columns"),
        ("<table><tr>" + "<td rowspan=0>x" * 199 + "<tr><td>y" * 5001, "1,000,000 cells"),
        ("<style>" + "b{display:none}" * 5001 + "</style>" + "<br>" * 100_000, "style rules"),
    ],
    ids=["depth", "columns", "cells", "styles"],
)
def test_limits_are_named(markup, cause):
    with pytest.raises(InputError, match=cause):
        read(markup)


@pytest.mark.parametrize(
    "markup",
    [
        "<dl><dt>Refunds<dd>None<dt>Support<dd>Email</dl>",
        "<table><tr><th>Refunds<td>None<tr><th>Support<td>Email</table>",
    ],
)
def test_a_first_term_and_its_description_head_no_columns(markup):
    assert read(markup).sentences[-1].text == "Support: Email"
