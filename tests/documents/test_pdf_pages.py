"""What is drawn on a PDF's pages: hidden and struck words, figures, symbols, heads and feet."""

import pytest

from semsim_prolog.documents.formats.pdf.reader import read_pdf
from semsim_prolog.documents.reading import read_bytes, read_text

LINE = (72, 100, "The tenant pays the rent.")


def body(document):
    return [s.text for s in document.sentences if s.block.kind != "running"]


def running(document):
    return [s.text for s in document.sentences if s.block.kind == "running"]


def read(content):
    return read_bytes(content, "a.pdf")


def gaps(content):
    return [part.gap for part in read_pdf("a.pdf", content).parts if getattr(part, "gap", None)]


def picture(pixel, box="40 0 0 30 72 600"):
    return f"q {box} cm BI /W 1 /H 1 /BPC 8 /CS /G ID {pixel} EI Q"


def with_not(before="", after=""):
    word = f"q {before} BT /Helvetica 10 Tf 112 692 Td (not) Tj ET Q q {after} Q"
    return [(72, 100, "Pets are"), word, (130, 100, "allowed.")]


@pytest.mark.parametrize(
    ("before", "after", "is_shown"),
    [
        ("", "111 695 m 127 695 l S", False),
        ("", "111 694.5 16 0.6 re f", False),
        ("3 Tr", "", False),
        ("1 g", "", False),
        ("/Clear gs", "", False),
        ("0 0 9 9 re W n", "", False),
        ("1 0 0 1 900 0 cm", "", False),
        ("", "1 g 111 688 17 14 re f", False),
        ("111 688 17 14 re f", "", False),
        ("/OC /Off BDC", "EMC", False),
        ("", "111 690.5 m 127 690.5 l S", True),
        ("111 688 17 14 re f 1 g", "", True),
        ("", "/Marker gs 1 1 0 rg 111 688 17 14 re f", True),
        ("0.8 g 111 688 17 14 re f 0 g", "", True),
    ],
)
def test_only_words_that_are_shown_and_not_struck_are_read(pdf, before, after, is_shown):
    states = "/ExtGState << /Clear << /ca 0 >> /Marker << /BM /Multiply >> >>"
    content = pdf(
        [with_not(before, after)],
        annotations=["/Type /OCG /Name (Off)"],
        resources=f"{states} /Properties << /Off 5 0 R >>",
        catalog="/OCProperties << /OCGs [5 0 R] /D << /OFF [5 0 R] >> >>",
    )
    assert " ".join(body(read(content))) == f"Pets are {'not ' * is_shown}allowed."


def test_a_word_that_is_painted_out_gives_way_to_the_one_typed_over_it(pdf):
    page = [(72, 100, "Rent: 900"), "q 1 g 97 688 40 14 re f Q", (98, 100, "750")]
    assert body(read(pdf([page]))) == ["Rent: 750"]


def test_a_line_that_goes_far_beyond_the_words_strikes_nothing_but_is_unread(pdf):
    document = read(pdf([[LINE, "20 695 m 590 695 l S"]]))
    assert (body(document), len(document.unread)) == ([LINE[2]], 1)


def test_the_recognised_text_of_a_scan_is_read_and_the_scan_is_unread(pdf):
    scan = picture("x", "612 0 0 792 0 0")
    for page in ([scan, "3 Tr", LINE], [LINE, scan]):
        document = read(pdf([page]))
        assert body(document) == [LINE[2]]
        assert [each.reason for each in document.unread] == ["a scanned page"]


def bars(*heights):
    return " ".join(f"{80 + 30 * at} 500 20 {height} re f" for at, height in enumerate(heights))


@pytest.mark.parametrize(
    ("figure", "changed"),
    [
        (picture("x"), picture("y")),
        (picture("x", "612 0 0 792 0 0"), picture("y", "612 0 0 792 0 0")),
        (bars(40, 70), bars(70, 40)),
        (f"0.8 g {bars(40, 70)}", f"0.8 g {bars(40, 75)}"),
        ("80 500 m 120 540 l 160 520 l S", "80 500 m 120 540 l 160 560 l S"),
    ],
)
def test_a_figure_is_known_by_its_content_wherever_it_is(pdf, figure, changed):
    original = gaps(pdf([[LINE], [figure]]))
    assert original
    assert gaps(pdf([[LINE], [LINE], [f"1 0 0 1 3.3 -7.7 cm {figure}"]])) == original
    assert gaps(pdf([[LINE], [changed]])) != original


def test_a_picture_s_mask_is_part_of_its_content(pdf):
    def masked(mask):
        image = "/Subtype /Image /Width 2 /Height 1 /BitsPerComponent 8 /ColorSpace /DeviceGray"
        streams = [(f"{image} /SMask @1", "aa"), (image, mask)]
        page = [LINE, "40 0 0 30 72 600 cm /P Do"]
        return gaps(pdf([page], streams=streams, resources="/XObject << /P @0 >>"))

    assert masked("!z") == masked("!z") != masked("z!")


def test_a_figure_is_listed_at_its_page_and_a_logo_once(pdf):
    logo = picture("x", "40 0 0 20 500 750")
    pages = [[logo, (72, 100, f"{who} pays.")] for who in ("Ann", "Bob", "Cy")]
    pages[1].append(picture("y"))
    places = sorted(each.where for each in read(pdf(pages)).unread)
    assert places == ["header or footer, page 1", "page 2"]


def test_rules_frames_and_shading_are_layout(pdf):
    layout = (
        "q 0.8 g 60 680 300 30 re f 0 780 612 12 re f Q 50 600 400 150 re S 72 650 m 400 650 l S"
    )
    assert gaps(pdf([[layout, LINE]])) == []


def test_a_drawn_tick_is_read_in_a_box_and_is_otherwise_tied_to_its_words(pdf):
    def ticked(y, boxes=""):
        tick = f"73 {y + 4} m 76 {y + 1} l 80 {y + 8} l S"
        return pdf([[(88, 100, "Cats."), (88, 130, "Dogs."), boxes, tick]])

    assert body(read(ticked(661, "72 691 9 9 re 72 661 9 9 re S"))) == ["☐ Cats.", "☒ Dogs."]
    assert [] != gaps(ticked(661)) != gaps(ticked(691))


@pytest.mark.parametrize(
    ("font", "code", "meaning"),
    [
        ("Symbol", "m", "μ"),
        ("SymbolMT", "m", "μ"),
        ("Symbol", "£", "≤"),
        ("ZapfDingbats", "4", "✔"),
        ("Wingdings", "ý", "☒"),
    ],
)
def test_symbol_fonts_are_read_by_their_meaning(pdf, font, code, meaning):
    symbol = f"/{font} 10 Tf <{code.encode('cp1252').hex()}> Tj"
    page = f"BT /Helvetica 10 Tf 72 692 Td (Take 50 ) Tj {symbol} /Helvetica 10 Tf (g.) Tj ET"
    (text,) = body(read(pdf([page])))
    assert text.replace("µ", "μ") == f"Take 50 {meaning}g."


def test_a_glyph_with_no_meaning_is_unread(pdf):
    def with_glyph(code):
        return gaps(pdf([[LINE, f"BT /Helvetica 10 Tf 200 692 Td (a\\{code}b) Tj ET"]]))

    assert [] != with_glyph("003") == with_glyph("003") != with_glyph("004")


def test_turned_words_are_read_apart_and_a_watermark_once(pdf):
    mark = "BT /Helvetica 60 Tf 0.7 0.7 -0.7 0.7 200 300 Tm (DRAFT COPY) Tj ET"
    note = "BT /Helvetica 10 Tf 0 1 -1 0 40 300 Tm (Not for resale.) Tj ET"
    first = [(72, 700, "The tenant pays all of the rent to"), mark, note]
    document = read(pdf([first, [mark, (72, 100, "the landlord of the house each month.")]]))
    assert body(document) == [
        "The tenant pays all of the rent to the landlord of the house each month.",
        "Not for resale.",
    ]
    assert running(document) == ["DRAFT COPY"]


def test_a_narrow_gap_between_two_pieces_of_text_is_a_space(pdf):
    assert body(read(pdf([[(72, 100, "All services"), (124.2, 100, "that run.")]]))) == [
        "All services that run."
    ]


@pytest.mark.parametrize(
    ("initial", "rest", "text"),
    [
        ("T", "he tenant", "The tenant"),
        ("A", "tenant", "A tenant"),
        ("A", "ny tenant", "Any tenant"),
    ],
)
def test_a_drop_cap_is_part_of_its_word(pdf, initial, rest, text):
    page = [(72, 132, initial, 30), (72, 90, "It is agreed.")]
    page += [(94, 120, f"{rest} pays all of the"), (94, 132, "rent.")]
    assert body(read(pdf([page]))) == ["It is agreed.", f"{text} pays all of the rent."]


def test_a_footnote_is_tied_to_the_sentence_that_cites_it(pdf):
    cited = (
        "BT /Helvetica 10 Tf 72 692 Td (The rent is $900) Tj /Helvetica 6 Tf 4 Ts (1) Tj ET 0 Ts"
    )
    page = [cited, (72, 130, "The term is one whole year."), (72, 700, "1 Before tax.", 8)]
    rent, term, note = read(pdf([page])).sentences
    assert (rent.text, rent.notes, term.notes) == ("The rent is $900", (note,), ())


PAGES = ["Ann signs the first form.", "Bob signs the second form.", "Cy signs the third form."]


@pytest.mark.parametrize(
    ("foot", "kept"),
    [
        ("{}", []),
        ("- {} -", []),
        ("Page {} of 3", []),
        ("{} | P a g e", []),
        ("Lease 2.1 | Page {}", ["Lease 2.1"]),
        ("{}/3 Lease of 1 May", ["Lease of 1 May"]),
        ("Version 2", ["Version 2"]),
    ],
)
def test_a_foot_is_read_once_without_its_page_number(pdf, foot, kept):
    numbered = list(enumerate(PAGES, 1))
    drawn = read(pdf([[(72, 100, text), (72, 760, foot.format(n))] for n, text in numbered]))
    typed = read_text("\f".join(f"{text}\n\n{foot.format(n)}\n" for n, text in numbered))
    for document in (drawn, typed):
        assert (body(document), running(document)) == (PAGES, kept)


def test_a_foot_of_several_lines_and_sizes(pdf):
    small = ["Acme Terms", "The publisher gives no advice and has no", "liability.", "Free to use."]
    foot = [(72, 722 + 8 * row, text, 6) for row, text in enumerate(small)]
    pages = [
        [*foot, (500, 724, f"Page | {n}"), (72, 100, " ".join([text] * 4))]
        for n, text in enumerate(PAGES, 1)
    ]
    assert running(read(pdf(pages))) == [small[0], " ".join(small[1:3]), small[3]]


@pytest.mark.parametrize(
    "openings",
    [["The fee is $100."] * 2, ["Total due: $900", "Total due: $900", "Total due: $700"]],
)
def test_a_line_of_the_body_may_open_several_pages(pdf, openings):
    pages = list(zip(openings, PAGES, strict=False))
    drawn = read(pdf([[(72, 84, first), (72, 112, second)] for first, second in pages]))
    typed = read_text("\f".join("\n\n".join(page) + "\n" for page in pages))
    for document in (drawn, typed):
        assert (" ".join(body(document)), running(document)) == (" ".join(sum(pages, ())), [])


def table_of(content):
    (table,) = (part for part in read_pdf("a.pdf", content).parts if hasattr(part, "rows"))
    return [[" ".join(line.text.text for line in cell.lines) for cell in row] for row in table.rows]


def level(*heights, start=70):
    return " ".join(f"{start} {792 - y} m 400 {792 - y} l S" for y in heights)


def test_a_ruled_table_has_its_merged_cells(pdf):
    walls = " ".join(f"{x} 702 m {x} 642 l S" for x in (70, 150, 400))
    cells = [(72, 104, "Room"), (152, 104, "Rent"), (72, 134, "Attic")]
    cells += [(152, 124, "$500"), (152, 144, "$40")]
    content = pdf([[level(90, 110, 150), level(130, start=150), walls, *cells]])
    assert table_of(content) == [["Room", "Rent"], ["Attic", "$500"], ["Attic", "$40"]]


def test_a_row_between_level_lines_goes_on_over_a_page(pdf):
    first = [level(600, 630, 700), (72, 618, "Term"), (200, 618, "One year.")]
    first += [(72, 668, "Fees"), (220, 645, "Rent is due."), (200, 690, "Tax is")]
    second = [level(90, 110, 130), (200, 104, "extra."), (72, 124, "Pets"), (200, 124, "None.")]
    assert table_of(pdf([first, second])) == [
        ["Term", "One year."],
        ["Fees", "Rent is due. Tax is extra."],
        ["Pets", "None."],
    ]


def test_a_struck_part_of_a_word_leaves_the_rest_together(pdf):
    page = [(72, 100, "Rent is $9000750."), "112 695 m 134 695 l S"]
    assert body(read(pdf([page]))) == ["Rent is $750."]


def test_capitals_that_are_spaced_out_are_words(pdf):
    letters = [
        (72 + 9.5 * at - 4 * (at > 4), 100, letter)
        for at, letter in enumerate("BASE KEYS")
        if letter != " "
    ]
    assert body(read(pdf([letters]))) == ["BASE KEYS"]


def test_a_turned_head_stays_in_its_cell(pdf):
    walls = " ".join(f"{x} 742 m {x} 662 l S" for x in (70, 360, 400))
    head = "BT /Helvetica 10 Tf 0 1 -1 0 380 686 Tm (Backup) Tj ET"
    page = [
        level(50, 110, 130),
        walls,
        (72, 104, "Plan"),
        head,
        (72, 124, "Team"),
        (364, 124, "yes"),
    ]
    assert table_of(pdf([page])) == [["Plan", "Backup"], ["Team", "yes"]]


def test_an_underline_as_wide_as_its_cell_divides_no_rows(pdf):
    walls = " ".join(f"{x} 702 m {x} 642 l S" for x in (70, 130, 400))
    first = [(72, 102, "Late"), (108, 102, "fees"), "72 689 m 127 689 l S", (72, 114, "due")]
    page = [
        level(90, 120, 150),
        walls,
        *first,
        (132, 102, "$40"),
        (72, 134, "Rent"),
        (132, 134, "$9"),
    ]
    assert table_of(pdf([page])) == [["Late fees due", "$40"], ["Rent", "$9"]]


def test_an_amount_that_ends_a_page_is_no_page_number():
    document = read_text("Ann signs the form.\fDays of notice:\n2\n")
    assert " ".join(body(document)).endswith("notice: 2")


def test_a_page_that_cannot_be_loaded_is_unread_at_its_place(pdf):
    content = pdf([[LINE], [LINE], [(72, 100, "Bob signs.")]]).replace(b"R 5 0 R", b"R 0 0 R")
    document = read(content)
    assert [(each.reason, each.where) for each in document.unread] == [("a damaged page", "page 2")]
    assert document.sentences[-1].place.where == "page 3"
