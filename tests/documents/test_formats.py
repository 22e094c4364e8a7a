import io
import sys
import zipfile

import pytest
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from semsim_prolog.documents import limits, read_bytes, read_file, read_text
from semsim_prolog.errors import InputError, SetupError

W = nsdecls("w")
EXPECTED = [
    "4.2 Fees",
    "The Tenant shall:",
    "The Tenant shall pay the rent",
    "The Tenant shall keep the garden.",
    "Room",
    "Rent",
    "Room: Attic",
    "Attic, Rent: $500 a month",
    "Room: Cellar",
    "Cellar, Rent: $200",
    "if late:",
    "    fine(10)",
]
ROWS = [("Room", "Rent"), ("Attic", "$500 a month"), ("Cellar", "$200")]
MARKDOWN = """# 4.2 Fees

The **Tenant** shall:

1. pay the [rent](https://example.com/the.rent); and
1. keep the ~~house~~
   garden.

| Room | Rent |
|---|---|
| Attic | \\$500 a&nbsp;month |
| Cellar | $200 |

```python
if late:
    fine(10)
```
"""
HTML = """<!doctype html><title>Lease</title><script>alert("x")</script>
<h1>4.2 Fees</h1><p>The <b>Ten</b>ant
shall:<ol type=a><li><p>pay the rent; and<li>keep the <del>house</del> garden.</ol>
<p hidden>Draft</p><table><tr><th>Room<th>Rent<tr><td>Attic<td>$500 a month<tr><td>Cellar<td>$200
</table><pre>if late:\n    fine(10)</pre>"""
SCAN = "612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI"


def texts(document):
    return [sentence.text for sentence in document.sentences]


def fill_lease(document):
    document.add_heading("4.2 Fees")
    document.add_paragraph("The Tenant shall:")
    document.add_paragraph("pay the rent; and", "List Number")
    document.add_paragraph("keep the garden.", "List Number")
    for row, values in zip(document.add_table(3, 2).rows, ROWS, strict=True):
        row.cells[0].text, row.cells[1].text = values
    document.add_paragraph("if late:\n    fine(10)", document.styles.add_style("Source Code", 1))


def test_every_format_gives_the_same_sentences(pdf, word):
    first = [
        (72, 100, "4.2 Fees", 16),
        (72, 130, "The Tenant shall:"),
        *[(72, 150, "(a)"), (100, 150, "pay the rent; and")],
        *[(72, 170, "(b)"), (100, 170, "keep the gar-"), (100, 182, "den.")],
        *[(72, 210, "Room"), (200, 210, "Rent")],
        *[(72, 230, "Attic"), (200, 230, "$500 a"), (200, 242, "month")],
        *[(72, 262, "Cellar"), (200, 262, "$200")],
    ]
    second = [(72, 100, "if late:", 10, "Courier"), (96, 112, "fine(10)", 10, "Courier")]
    pages = [
        [*lines, (300, 760, f"Page {number} of 2")]
        for number, lines in enumerate([first, second], 1)
    ]
    files = {
        "a.md": (MARKDOWN.replace("\n", "\r").encode("utf-16"), "line 16"),
        "a.html": (HTML.encode(), "paragraph 11"),
        "a.docx": (word(fill_lease), "paragraph 10"),
        "a.pdf": (pdf(pages), "page 2"),
    }
    for name, (content, position) in files.items():
        document = read_bytes(content, name)
        assert (name, texts(document), document.warnings) == (name, EXPECTED, ())
        place = document.sentences[-1].place
        assert (place.file, place.where) == (name, f"4.2 Fees, {position}")
        assert place.text.strip() == "fine(10)"


def test_markdown_places_index_the_input():
    text = "# Fees\r\n\r\nSee [the fee](http://a.b/due) due &amp; *paid* in <year>."
    sentence = read_text(text).sentences[1]
    assert sentence.text == "See the fee due & paid in <year>."
    [place] = sentence.places(12, 22)
    assert (place.text, place.start) == ("due &amp; *paid", text.index("due &"))


def test_html_spans_notes_and_what_is_not_read():
    document = read_text(
        "<p>It is 5 m<sup>2</sup>.<sup><a href='#n'>1</a></sup><iframe src='terms.html'></iframe>"
        "<table><tr><th><th>2023<th>2024<tr><td>Tax<td colspan=2 rowspan=2>none<tr><td>Fee</table>",
        format="html",
    )
    assert texts(document) == ["It is 5 m².", "2023", "2024", "Tax", "Tax, 2023: none", "Fee"]
    assert len(document.unread) == 1


def test_a_table_of_names_and_values_has_no_column_heads():
    table = "<table><tr><td>Rent<td>$500<tr><td>Term<td>a year</table>"
    assert texts(read_text(table, format="html")) == ["Rent", "Rent: $500", "Term", "Term: a year"]


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def test_docx_changes_are_accepted_and_footnotes_read(word):
    def fill(document):
        for inner in (
            f"<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('You ')}<w:ins>{run('must')}</w:ins>"
            "<w:del><w:r><w:delText>may</w:delText><w:footnoteReference w:id='3'/></w:r></w:del>",
            f"<w:moveFrom>{run(' not')}</w:moveFrom><w:sdt><w:sdtContent>{run(' pay.')}"
            "</w:sdtContent></w:sdt><w:r><w:footnoteReference w:id='2'/></w:r><w:altChunk/>",
        ):
            document.element.body.insert(-1, parse_xml(f"<w:p {W}>{inner}</w:p>"))
        notes = "".join(
            f"<w:footnote w:id='{number}'><w:p>{run(text)}</w:p></w:footnote>"
            for number, text in ((2, "In cash."), (3, "If you like."))
        )
        blob = f"<w:footnotes {W}>{notes}</w:footnotes>".encode()
        part = Part(PackURI("/word/footnotes.xml"), "application/xml", blob, document.part.package)
        document.part.relate_to(part, "http://schemas.openxmlformats.org/relationships/footnotes")

    document = read_bytes(word(fill), "a.docx")
    assert texts(document) == ["You must pay.", "In cash."]
    assert document.sentences[1].block.kind == "footnote"
    assert len(document.unread) == 1


def test_docx_clause_numbers_are_counted_as_word_shows_them(word):
    def fill(document):
        levels = "".join(
            f"<w:lvl w:ilvl='{depth}'><w:start w:val='1'/><w:numFmt w:val='{style}'/>"
            f"<w:lvlText w:val='{pattern}'/></w:lvl>"
            for depth, (style, pattern) in enumerate(
                [("decimal", "%1."), ("decimal", "%1.%2"), ("lowerLetter", "(%3)")]
            )
        )
        numbering = document.part.numbering_part.element
        numbering.append(
            parse_xml(f"<w:abstractNum {W} w:abstractNumId='90'>{levels}</w:abstractNum>")
        )
        numbering.append(
            parse_xml(f"<w:num {W} w:numId='90'><w:abstractNumId w:val='90'/></w:num>")
        )
        for depth in (0, 1, 0, 1, 1, 2, 2):
            look = (
                f"<w:pPr><w:numPr><w:ilvl w:val='{depth}'/><w:numId w:val='90'/></w:numPr></w:pPr>"
            )
            document.element.body.insert(-1, parse_xml(f"<w:p {W}>{look}{run('It is so.')}</w:p>"))

    numbers = [block.number for block in read_bytes(word(fill), "a.docx").blocks]
    assert numbers == ["1", "1.1", "2", "2.1", "2.2", "2.2(a)", "2.2(b)"]


def test_a_pdf_sentence_runs_over_a_footnote_and_a_page(pdf):
    first = [
        (72, 660, "The tenant pays all of the rent and the other"),
        (72, 672, "charges that are due to"),
        (72, 710, "1 In cash.", 8),
        (300, 750, "1"),
    ]
    document = read_bytes(pdf([first, [(72, 100, "Acme each month.")], SCAN]), "a.pdf")
    assert texts(document) == [
        "The tenant pays all of the rent and the other charges that are due to Acme each month.",
        "In cash.",
    ]
    assert [each.reason for each in document.unread] == ["a scanned page"]


def test_wide_spaces_in_justified_lines_make_no_table(pdf):
    lines = ["The tenant pays", "all of those", "charges."]
    page = "BT /Helvetica 10 Tf 20 Tw 12 TL 72 700 Td " + "".join(f"({x})' " for x in lines) + "ET"
    assert texts(read_bytes(pdf([page]), "a.pdf")) == [" ".join(lines)]


def test_pdf_lines_that_differ_by_an_amount_are_no_page_heads(pdf):
    pages = [
        [(72, 80, f"The fee is {fee}."), (72, 120, f"{who} pays.")]
        for fee, who in ((10, "Ann"), (30, "Bob"))
    ]
    assert texts(read_bytes(pdf(pages), "a.pdf"))[::2] == ["The fee is 10.", "The fee is 30."]


def archive(**members):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return stream.getvalue()


def test_bad_files_are_named_with_the_cause(pdf, word, monkeypatch):
    monkeypatch.setattr("semsim_prolog.documents.formats.docx.reader.MAX_UNPACKED_BYTES", 2 * 2**20)
    keys = f"/O <{'1' * 64}> /U <{'2' * 64}>"
    lock = f"/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 {keys} >>"
    good = pdf([[(72, 100, "It is so.")]])
    for name, content, cause in [
        ("a.txt", b"", "empty"),
        ("a.txt", b" \r\n --- \n", "empty"),
        ("a.html", b"<html><script>x</script>", "empty"),
        ("a.docx", word(lambda _: None), "empty"),
        ("a.pdf", pdf([[]]), "empty"),
        ("a.pdf", pdf([SCAN]), "scanned"),
        ("a.pdf", pdf([[(72, 100, "It is so.")]], lock), "encrypted"),
        ("a.docx", b"\xd0\xcf\x11\xe0" + bytes(500), "encrypted"),
        ("a.pdf", good[:200], "damaged"),
        ("a.pdf", b"Not found", "damaged"),
        ("a.docx", word(fill_lease)[:5000], "damaged"),
        ("a.html", b"<div>" * 5000 + b"deep", "nested too deeply"),
        ("a.md", b">" * 500 + b" deep", "nested too deeply"),
        ("a.docx", archive(notes="It is so."), "no Word document"),
        ("a.docx", archive(zeros=bytes(3 * 2**20)), "2 MB unpacked"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(256), "a picture"),
        ("a.txt", b"word " * (limits.MAX_WORDS + 1), "300,000 words"),
    ]:
        with pytest.raises(InputError, match=f"^{name} .*{cause}"):
            read_bytes(content, name)


def test_paths_and_strings(tmp_path):
    path = tmp_path / "a.txt"
    with pytest.raises(InputError, match=r"Cannot read .*a\.txt: No such file"):
        read_file(path)
    path.write_bytes("The café is “open”.".encode("cp1252"))
    assert texts(read_file(path)) == ["The café is “open”."]
    assert read_text(str(path)).text == str(path)
    assert read_text("", allow_empty=True).sentences == ()


def test_a_missing_library_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "semsim_prolog.documents.formats.pdf.reader", raising=False)
    monkeypatch.setitem(sys.modules, "pypdfium2", None)
    with pytest.raises(SetupError, match=r"a\.pdf needs the package pypdfium2.*\[documents\]"):
        read_bytes(b"%PDF-1.4", "a.pdf")
