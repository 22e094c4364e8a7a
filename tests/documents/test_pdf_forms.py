"""Form fields and annotations, as a viewer shows them."""

import pytest

from semsim_prolog.documents.reading import read_bytes

FORM = "/Subtype /Form /BBox [0 0 100 14]"


def read(content):
    document = read_bytes(content, "a.pdf")
    return [s.text for s in document.sentences], [each.reason for each in document.unread]


def at(x, y, width=100):
    return f"/Rect [{x} {788 - y} {x + width} {802 - y}]"


def field(x, y, entries, kind="Tx", width=100):
    look = "/DA (/Helvetica 10 Tf 0 g)"
    return f"/Subtype /Widget /FT /{kind} /T (f{x}-{y}) {at(x, y, width)} {look} {entries}"


def showing(text):
    return FORM, f"BT /Helvetica 10 Tf 2 4 Td ({text}) Tj ET"


LABELS = [(72, 100, "Rent:"), (72, 130, "Deposit:"), (72, 160, "The term is one year.")]
FILLED = ["Rent: 900", "Deposit: 1800", "The term is one year."]


def test_a_value_follows_its_label_in_whatever_order_the_fields_are_stored(pdf):
    fields = [field(200, 130, "/V (1800)"), field(200, 100, "/V (900)")]
    assert read(pdf([LABELS], annotations=fields)) == (FILLED, [])


def test_values_that_were_written_into_the_page_later_follow_their_labels(pdf):
    assert read(pdf([[*LABELS, (200, 100, "900"), (200, 130, "1800")]])) == (FILLED, [])


def test_a_flattened_value_follows_a_label_with_no_colon(pdf):
    page = [(72, 100, "Rent"), (72, 130, "It is due monthly."), "1 0 0 1 200 688 cm /V Do"]
    content = pdf([page], streams=[showing("900")], resources="/XObject << /V @0 >>")
    assert read(content)[0] == ["Rent 900", "It is due monthly."]


def test_a_second_column_beside_a_colon_is_no_value(pdf):
    left = [(72, 100 + 12 * row, f"Tenant {row} shall:") for row in (0, 2, 4, 6, 8)]
    right = ["The landlord repairs the", "roof and the", "walls."]
    page = [*left, *((300, 100 + 12 * row, text) for row, text in enumerate(right))]
    assert " ".join(right) in " ".join(read(pdf([page]))[0])


def test_a_value_fills_its_blank(pdf):
    page = [(72, 100, "The rent is __________ per month.")]
    content = pdf([page], annotations=[field(123, 100, "/V (900)", width=54)])
    assert read(content)[0] == ["The rent is 900 per month."]


def test_labels_may_be_above_their_fields(pdf):
    page = [(72, 100, "First name:"), (250, 100, "Last name:")]
    fields = [field(250, 115, "/V (Lee)"), field(72, 115, "/V (Ann)")]
    assert " ".join(read(pdf([page], annotations=fields))[0]) == "First name: Ann Last name: Lee"


def test_fields_in_a_grid_keep_their_columns(pdf):
    page = [(72, 100, "Room"), (200, 100, "Rent"), (320, 100, "Deposit"), (72, 120, "Attic")]
    fields = [field(200, 120, ""), field(320, 120, "/V (900)")]
    assert "Deposit" in read(pdf([page], annotations=fields))[0][-1]


@pytest.mark.parametrize(
    ("entries", "kind", "value"),
    [
        ("/Ff 131072 /Opt [[(l) (Landlord)] [(t) (Tenant)]] /V (t)", "Ch", " Tenant"),
        ("/Ff 2097152 /Opt [(Ann) (Bob) (Cy)] /V [(Ann) (Cy)]", "Ch", " Ann, Cy"),
        ("/V (Ann) /F 2", "Tx", ""),
        ("/V /Yes /AS /Yes", "Btn", " ☒"),
        ("/V /Off /AS /Off", "Btn", " ☐"),
    ],
)
def test_kinds_of_field(pdf, entries, kind, value):
    content = pdf([[(72, 100, "Payer:")]], annotations=[field(110, 100, entries, kind)])
    assert read(content) == ([f"Payer:{value}"], [])


def test_a_radio_button_comes_before_its_label(pdf):
    page = [(72, 100, "Pets:"), (136, 100, "Yes"), (196, 100, "No")]
    buttons = [
        field(x, 100, f"/Ff 32768 /AS /{state}", "Btn", 12)
        for x, state in ((120, "Off"), (180, "No"))
    ]
    assert " ".join(read(pdf([page], annotations=buttons))[0]) == "Pets: ☐ Yes ☒ No"


@pytest.mark.parametrize(
    ("value", "shown", "text", "gaps"),
    [("900", "$900.00", "$900.00", 0), ("9000", "900", "9000", 1), ("", "900", "900", 0)],
)
def test_a_field_that_shows_its_value_in_another_way(pdf, value, shown, text, gaps):
    fields = [field(200, 100, f"/V ({value}) /AP << /N @0 >>")]
    texts, unread = read(pdf([LABELS[:1]], annotations=fields, streams=[showing(shown)]))
    assert (texts, len(unread)) == ([f"Rent: {text}"], gaps)


@pytest.mark.parametrize(
    "entries",
    [
        "/Subtype /FreeText /Contents (Not in May.)",
        "/Subtype /FreeText /Contents (Stale) /AP << /N @0 >>",
        "/Subtype /Stamp /AP << /N @0 >>",
    ],
)
def test_an_annotation_s_words_are_read_at_its_place(pdf, entries):
    page = [(72, 100, "Rent is due."), (72, 200, "Pets are allowed.")]
    content = pdf(
        [page], annotations=[f"{entries} {at(72, 150)}"], streams=[showing("Not in May.")]
    )
    assert read(content) == (["Rent is due.", "Not in May.", "Pets are allowed."], [])


@pytest.mark.parametrize(
    ("entries", "reasons"),
    [
        ("/Subtype /Ink /InkList [[80 640 120 650 160 640]]", 1),
        ("/Subtype /Widget /FT /Sig /T (s) /AP << /N @0 >>", 1),
        ("/Subtype /Stamp /Name /Approved", 1),
        ("/Subtype /Text /Contents (Not agreed.)", 1),
        ("/Subtype /Stamp /AP << /N @0 >> /F 2", 0),
        ("/Subtype /Highlight", 0),
    ],
)
def test_other_visible_annotations_are_unread(pdf, entries, reasons):
    scrawl = FORM, "0 0 m 30 14 60 0 100 14 c S"
    content = pdf([LABELS[2:]], annotations=[f"{entries} {at(72, 140)}"], streams=[scrawl])
    texts, unread = read(content)
    assert (texts, len(unread)) == (FILLED[2:], reasons)


def test_words_that_an_annotation_strikes_or_covers_are_left_out(pdf):
    page = [(72, 100, "Pets are"), (112, 100, "not"), (130, 100, "allowed.")]
    for entries in ("/Subtype /StrikeOut", "/Subtype /Square /AP << /N @0 >>"):
        marks = [f"{entries} {at(111, 100, 17)}"]
        content = pdf([page], annotations=marks, streams=[(FORM, "1 g 0 0 100 14 re f")])
        assert read(content) == (["Pets are allowed."], [])


def test_a_link_has_its_words_and_address(pdf):
    link = f"/Subtype /Link {at(102, 100, 44)} /A << /S /URI /URI (https://example.com/a) >>"
    inner = f"/Subtype /Link {at(72, 100, 20)} /Dest [3 0 R /Fit]"
    content = pdf([[(72, 100, "Pay at our portal.")]], annotations=[link, inner])
    (sentence,) = read_bytes(content, "a.pdf").sentences
    assert [tuple(each) for each in sentence.links] == [("our portal", "https://example.com/a")]
