import io
import re
import shutil
import subprocess
import zipfile
from collections import Counter

import pytest

from semsim_prolog.documents import key_of, read_bytes
from semsim_prolog.documents.formats.docx.reader import read_docx
from semsim_prolog.errors import InputError

SCHEMAS = "http://schemas.openxmlformats.org"
RELATIONS = f"{SCHEMAS}/officeDocument/2006/relationships"
WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
SHAPES = "http://schemas.microsoft.com/office/word/2010/wordprocessingShape"
NAMESPACES = " ".join(
    f"xmlns:{prefix}='{name}'"
    for prefix, name in {
        "w": f"{SCHEMAS}/wordprocessingml/2006/main",
        "r": RELATIONS,
        "m": f"{SCHEMAS}/officeDocument/2006/math",
        "a": f"{SCHEMAS}/drawingml/2006/main",
        "c": f"{SCHEMAS}/drawingml/2006/chart",
        "dgm": f"{SCHEMAS}/drawingml/2006/diagram",
        "pic": f"{SCHEMAS}/drawingml/2006/picture",
        "wp": f"{SCHEMAS}/drawingml/2006/wordprocessingDrawing",
        "mc": f"{SCHEMAS}/markup-compatibility/2006",
        "w14": "http://schemas.microsoft.com/office/word/2010/wordml",
        "wps": SHAPES,
        "v": "urn:schemas-microsoft-com:vml",
        "o": "urn:schemas-microsoft-com:office:office",
    }.items()
)


def docx(body, **parts):
    """Each part's name is its reference too. It is a link's address, the content of one of Word's
    own parts, or a tuple of a relation, a media type and bytes."""
    members, types, links = {}, "", ""
    for name, part in {"document": f"<w:body>{body}</w:body>", **parts}.items():
        if name.startswith("link"):
            links += f"<Relationship Id='{name}' Type='{RELATIONS}/hyperlink' Target='{part}'"
            links += " TargetMode='External'/>"
            continue
        if isinstance(part, str):
            kind = name.rstrip("0123456789")
            root = {"header": "hdr", "footer": "ftr", "fontTable": "fonts"}.get(kind, kind)
            media = f"{WORD_TYPE}.{kind}{'.main' * (kind == 'document')}+xml"
            part = kind, media, f"<w:{root} {NAMESPACES}>{part}</w:{root}>"
        kind, media, content = part
        file = f"{name}.{'xml' if media.endswith('xml') else 'bin'}"
        members[f"word/{file}"] = content
        types += f"<Override PartName='/word/{file}' ContentType='{media}'/>"
        if name != "document":
            links += f"<Relationship Id='{name}' Type='{RELATIONS}/{kind}' Target='{file}'/>"
    listing = f"<Relationships xmlns='{SCHEMAS}/package/2006/relationships'>{{}}</Relationships>"
    members["word/_rels/document.xml.rels"] = listing.format(links)
    members["_rels/.rels"] = listing.format(
        f"<Relationship Id='a' Type='{RELATIONS}/officeDocument' Target='word/document.xml'/>"
    )
    members["[Content_Types].xml"] = (
        f"<Types xmlns='{SCHEMAS}/package/2006/content-types'><Default Extension='rels' "
        f"ContentType='application/vnd.openxmlformats-package.relationships+xml'/>{types}</Types>"
    )
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return stream.getvalue()


def w(tag, value):
    return f"<w:{tag} w:val='{value}'/>"


def r(content, look=""):
    inner = content if content.startswith("<") else f"<w:t xml:space='preserve'>{content}</w:t>"
    return f"<w:r><w:rPr>{look}</w:rPr>{inner}</w:r>"


def p(*runs, look=""):
    inner = "".join(each if each.startswith("<") else r(each) for each in runs)
    return f"<w:p><w:pPr>{look}</w:pPr>{inner}</w:p>"


def mark(kind, inner=""):
    return r(f"<w:fldChar w:fldCharType='{kind}'>{inner}</w:fldChar>")


def code(text):
    return r(f"<w:instrText xml:space='preserve'> {text} </w:instrText>")


def field(instruction, result=None, form=""):
    shown = "" if result is None else mark("separate") + r(result)
    form = form and f"<w:ffData>{form}</w:ffData>"
    return mark("begin", form) + code(instruction) + shown + mark("end")


def box(settings):
    return field("FORMCHECKBOX", form=f"<w:checkBox><w:sizeAuto/>{settings}</w:checkBox>")


def control(settings, content):
    return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def ticked(state):
    return f"<w14:checkbox><w14:checked w14:val='{state}'/></w14:checkbox>"


def font(name):
    return f"<w:rFonts w:ascii='{name}' w:hAnsi='{name}'/>"


def sym(name, character):
    return r(f"<w:sym w:font='{name}' w:char='{character}'/>")


def style(kind, name, look="", more=""):
    head = f"<w:style w:type='{kind}' w:styleId='{name}'>{w('name', name)}"
    return f"{head}{more}<w:rPr>{look}</w:rPr></w:style>"


def cell(content, look=""):
    inner = content if content.startswith("<") else p(content)
    return f"<w:tc><w:tcPr>{look}</w:tcPr>{inner}</w:tc>"


def table(*rows, look=""):
    cells = ("".join(c if c.startswith("<w:tc>") else cell(c) for c in row) for row in rows)
    grid = "<w:gridCol w:w='2800'/>" * max(map(len, rows))
    head = f"<w:tblPr>{look}</w:tblPr><w:tblGrid>{grid}</w:tblGrid>"
    return f"<w:tbl>{head}{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>{p()}"


def drawing(kind, inner, details=""):
    return r(
        f"<w:drawing><wp:inline><wp:extent cx='2000000' cy='900000'/><wp:docPr id='1' name='a' "
        f"{details}/><a:graphic><a:graphicData uri='{kind}'>{inner}</a:graphicData></a:graphic>"
        "</wp:inline></w:drawing>"
    )


def picture(reference, crop="", details=""):
    inner = f"<pic:pic><pic:blipFill><a:blip r:embed='{reference}'/>{crop}</pic:blipFill></pic:pic>"
    return drawing(f"{SCHEMAS}/drawingml/2006/picture", inner, details)


def shape(outline, content=""):
    size = "<a:xfrm><a:off x='0' y='0'/><a:ext cx='2000000' cy='900000'/></a:xfrm>"
    text = content and f"<wps:txbx><w:txbxContent>{content}</w:txbxContent></wps:txbx>"
    geometry = f"<wps:cNvSpPr/><wps:spPr>{size}<a:prstGeom prst='{outline}'/></wps:spPr>"
    return drawing(SHAPES, f"<wps:wsp>{geometry}{text}<wps:bodyPr/></wps:wsp>")


def section(more="", **references):
    """As in `header1="first"`."""
    listed = "".join(
        f"<w:{name[:6]}Reference w:type='{pages}' r:id='{name}'/>"
        for name, pages in references.items()
    )
    return f"<w:sectPr>{listed}{more}</w:sectPr>"


def lists(*levels, instances=""):
    """A level is a format, a pattern, and perhaps other settings."""
    defined = "".join(
        f"<w:lvl w:ilvl='{at}'>{w('start', 1)}{w('numFmt', kind)}{''.join(more)}"
        f"{w('suff', 'space')}{w('lvlText', pattern)}</w:lvl>"
        for at, (kind, pattern, *more) in enumerate(levels)
    )
    first = f"<w:num w:numId='1'>{w('abstractNumId', 1)}</w:num>"
    return f"<w:abstractNum w:abstractNumId='1'>{defined}</w:abstractNum>{first}{instances}"


def item(depth, *runs, number=1, look=""):
    return p(*runs, look=f"<w:numPr>{w('ilvl', depth)}{w('numId', number)}</w:numPr>{look}")


def items(*depths):
    return "".join(item(depth, "Item") for depth in depths)


def read(content):
    return read_bytes(content, "a.docx", allow_empty=True)


def paragraphs(content):
    return read(content).text.split("\n\n")


def gaps(content):
    return [part.gap for part in read_docx("a.docx", content).parts if part.gap]


HIDDEN, RAISED, PAGE_BREAK = "<w:vanish/>", w("vertAlign", "superscript"), "<w:br w:type='page'/>"
CHOICES = w("listEntry", "Landlord") + w("listEntry", "Tenant")
STYLES = (
    style("character", "Secret", HIDDEN)
    + style("character", "Deeper", more=w("basedOn", "Secret"))
    + style("character", "Loud", "<w:caps/>")
    + style("character", "Old", "<w:strike/>")
    + style("character", "Greek", font("Symbol"))
    + style("character", "Power", RAISED)
    + style("paragraph", "Aside", HIDDEN)
    + style("paragraph", "Shout", "<w:caps/>")
)
CLAUSES = lists(("decimal", "%1."), ("decimal", "%1.%2"), ("lowerLetter", "(%3)"))
TEXT_BOX = (
    f"<mc:AlternateContent><mc:Choice Requires='wps'>{shape('rect', p('In a box'))}</mc:Choice>"
    f"<mc:Fallback>{r('In a box')}</mc:Fallback></mc:AlternateContent>"
)
NOTES = "".join(
    f"<w:footnote w:id='{number}'>{p(text)}</w:footnote>"
    for number, text in ((2, "In cash."), (3, "By noon."), (4, "Never cited."))
)

# LibreOffice shows these as Word does.
COMMON = {
    "fields": (
        docx(
            p("Rent is ", field("FORMTEXT", "900", "<w:textInput/>"), " a month.")
            + p("See ", f"<w:fldSimple w:instr='MERGEFIELD Name'>{r('Acme')}</w:fldSimple>")
            + p("Lease", field('XE "index entry"'))
        ),
        ["Rent is 900 a month.", "See Acme", "Lease"],
    ),
    "controls": (
        docx(
            p("The ", control("<w:dropDownList/>", r("Tenant")), " pays")
            + p("From ", control("<w:date/>", r("3 May 2024")))
            + p("To ", control("<w:showingPlcHdr/>", r("Choose") + r(" a day")))
            + control("", p("A whole paragraph"))
        ),
        ["The Tenant pays", "From 3 May 2024", "To [Choose a day]", "A whole paragraph"],
    ),
    "styles": (
        docx(
            p("Pay", r(" never", w("rStyle", "Secret")), r(" later", w("rStyle", "Deeper")))
            + p("Gone", look=w("pStyle", "Aside"))
            + p(
                r("Back", w("vanish", 0)),
                look=w("pStyle", "Aside") + f"<w:rPr>{w('vanish', 0)}</w:rPr>",
            )
            + p("as is", look=w("pStyle", "Shout"))
            + p(r("loud", w("rStyle", "Loud")), r(" quiet", w("rStyle", "Loud") + w("caps", 0))),
            styles=STYLES,
        ),
        ["Pay", "Back", "AS IS", "LOUD quiet"],
    ),
    "breaks between words": (
        docx(
            p("one", r("<w:tab/>"), "two", r("<w:br/>"), "three", r("<w:cr/>"), "four")
            + p("ser", r("<w:softHyphen/>"), "vi", r("ces", "<w:b/>"), " ", "that")
            + p(f"<w:smartTag w:element='a'>{r('tagged')}</w:smartTag>", TEXT_BOX)
        ),
        ["one two\nthree\nfour", "services that", "tagged", "In a box"],
    ),
    "tables": (
        docx(
            table(
                ["Plan", "Prices", "Note"],
                [
                    cell("Team", w("vMerge", "restart")),
                    table(["month", "40"], ["year", "400"]),
                    "new",
                ],
                [cell("covered", "<w:vMerge/>"), cell("free", w("gridSpan", 2))],
            )
        ),
        ["Plan", "Prices", "Note", "Team", "month", "40", "year", "400", "new", "free"],
    ),
    "shown headers": (
        docx(
            p("One", r(PAGE_BREAK))
            + p("Two", r(PAGE_BREAK))
            + p("Three")
            + section("<w:titlePg/>", header1="default", header2="first", header3="even"),
            header1=p("Odd"),
            header2=p("Cover"),
            header3=p("Even"),
            settings="<w:evenAndOddHeaders/>",
        ),
        ["One", "Two", "Three", "Odd", "Cover", "Even"],
    ),
    "unused headers": (
        docx(
            p("One", look=section(header1="default", header2="first", header3="even"))
            + p("Two")
            + section(header4="default"),
            header1=p("Terms"),
            header2=p("Draft"),
            header3=p("Even"),
            header4=p("Annex"),
        ),
        ["One", "Two", "Terms", "Annex"],
    ),
    "an empty item counts, and a section break does not": (
        docx(
            item(0, "Cover") + item(0, look=section()) + items(0, 1) + item(0) + items(0),
            numbering=CLAUSES,
        ),
        ["1. Cover", "2. Item", "2.1 Item", "4. Item"],
    ),
    "a skipped level counts": (
        docx(items(1, 0, 2, 1), numbering=CLAUSES),
        ["1.1 Item", "2. Item", "(a) Item", "2.2 Item"],
    ),
    "number formats": (
        docx(
            items(0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7),
            numbering=lists(
                ("upperRoman", "Article %1"),
                ("decimalZero", "%1.%2"),
                ("ordinal", "%3"),
                ("cardinalText", "%4."),
                ("ordinalText", "%5:"),
                ("none", "%6"),
                ("none", "Unless%7"),
                ("decimal", "Myth %8:"),
            ),
        ),
        [
            f"{label} Item".strip()
            for label in (
                *("Article I", "I.01", "I.02", "1st", "2nd", "One.", "Two.", "First:", "Second:"),
                *("", "Unless", "Myth 1:"),
            )
        ],
    ),
    "a list that starts again": (
        docx(
            items(0, 0) + item(0, "New", number=2) + item(0, "Next", number=2),
            numbering=lists(
                ("decimal", "%1."),
                instances=f"<w:num w:numId='2'>{w('abstractNumId', 1)}<w:lvlOverride w:ilvl='0'>"
                f"{w('startOverride', 7)}</w:lvlOverride></w:num>",
            ),
        ),
        ["1. Item", "2. Item", "7. New", "8. Next"],
    ),
}

# LibreOffice draws these without text, or in another way than Word.
WORD_ONLY = {
    "legacy form fields": (
        docx(
            p(box(w("default", 0) + "<w:checked/>"), "Pets")
            + p(box(w("default", 1) + w("checked", 0)), "Smoking")
            + p(box(w("default", 1)), "Parking")
            + p(field("FORMDROPDOWN", form=f"<w:ddList>{CHOICES}</w:ddList>"))
            + p(field("FORMDROPDOWN", "stale", f"<w:ddList>{w('result', 1)}{CHOICES}</w:ddList>"))
        ),
        ["☒ Pets", "☐ Smoking", "☒ Parking", "Landlord", "Tenant"],
    ),
    "tick box controls": (
        docx(
            p(control(ticked(1), sym("Wingdings", "F0FE")), "Pets")
            + p(control(ticked(0), r("☐")), "Smoking")
            + control(ticked(1), p())
        ),
        ["☒ Pets", "☐ Smoking", "☒"],
    ),
    "fields in fields, and with no end or result": (
        docx(
            p(mark("begin"), code("IF"), field("MERGEFIELD a", "1"), code("= 1 yes no"))
            + p(mark("separate"), "yes", mark("end"))
            + p(field("MACROBUTTON None Sign here"), " ", field('SYMBOL 179 \\f "Symbol"'))
            + p(field("DOCPROPERTY Fee"))
            + p(mark("begin"), code("REF a"), "Still read")
        ),
        ["yes", "Sign here ≥", "[a field with no result]", "Still read"],
    ),
    "symbols": (
        docx(
            p("50 ", r("m", font("Symbol")), "g, 50 ", r("\uf06d", w("rStyle", "Greek")), "g")
            + p(sym("Symbol", "F0A3"), sym("Symbol", "00B3"), r("± ≠", font("Symbol")))
            + p(r("üû", font("Wingdings")), sym("Wingdings", "F0A8"), sym("Wingdings 2", "F054"))
            + p(r("50 µg", "<w:caps/>")),
            styles=STYLES,
        ),
        ["50 µg, 50 µg", "≤≥± ≠", "✓✗☐☒", "50 µG"],
    ),
    "struck text, and toggles": (
        docx(
            p("Pay", r(" not", w("rStyle", "Old")), r(" ever", "<w:dstrike/>"))
            + p(r("twice", w("rStyle", "Loud")), look=w("pStyle", "Shout"))
            + p(r("Seen", w("rStyle", "Secret")), "unseen", look=w("pStyle", "Aside")),
            styles=STYLES,
        ),
        ["Pay", "twice", "Seen"],
    ),
    "defaults": (
        docx(
            p("unseen", r("Seen", w("vanish", 0))),
            styles=f"<w:docDefaults><w:rPrDefault><w:rPr>{HIDDEN}</w:rPr></w:rPrDefault>"
            "</w:docDefaults>",
        ),
        ["Seen"],
    ),
    "table styles": (
        docx(
            table(["a", "b"], ["c", "d"], look=w("tblStyle", "Grid") + w("tblLook", "0120")),
            styles=style(
                "table",
                "Grid",
                more="".join(
                    f"<w:tblStylePr w:type='{part}'><w:rPr><w:{look}/></w:rPr></w:tblStylePr>"
                    for part, look in (
                        ("firstRow", "caps"),
                        ("lastCol", "strike"),
                        ("lastRow", "vanish"),
                    )
                ),
            ),
        ),
        ["A", "c"],
    ),
    "raised and lowered text": (
        docx(
            p(
                "10",
                r("6", w("rStyle", "Power")),
                " 10",
                r("3", w("position", 8)),
                " 1",
                r("st", RAISED),
            )
            + p("2", r("n", RAISED), r("+1", RAISED), " 10", r("1.5", RAISED))
            + p(
                "CO",
                r("2", w("vertAlign", "subscript")),
                " 10",
                r("2", w("vertAlign", "subscript")),
            ),
            styles=STYLES,
        ),
        ["10⁶ 10³ 1st", "2^(n+1) 10^1.5", "CO2 10₂"],
    ),
    "drop caps, ruby and hidden paragraph marks": (
        docx(
            p("N", look="<w:framePr w:dropCap='drop' w:lines='3'/>")
            + p("ever pay")
            + p(r(f"<w:ruby><w:rt>{r('kan')}</w:rt><w:rubyBase>{r('漢')}</w:rubyBase></w:ruby>"))
            + item(0, "Fees.", look=f"<w:rPr>{HIDDEN}</w:rPr>")
            + p("None")
            + item(0, r("unseen", HIDDEN), look=f"<w:rPr>{HIDDEN}</w:rPr>")
            + items(0),
            numbering=CLAUSES,
        ),
        ["Never pay", "漢 (kan)", "1. Fees. None", "2. Item"],
    ),
    "levels that restart late or never": (
        docx(
            items(0, 1, 2, 1, 2, 0, 1, 2),
            numbering=lists(
                ("decimal", "%1."),
                ("upperLetter", "%2.", w("lvlRestart", 0)),
                ("lowerRoman", "(%3)", w("lvlRestart", 1)),
            ),
        ),
        [f"{label} Item" for label in ("1.", "A.", "(i)", "B.", "(ii)", "2.", "C.", "(i)")],
    ),
    "legal numbering": (
        docx(
            items(0, 1),
            numbering=lists(("upperRoman", "%1."), ("decimalZero", "%1.%2", "<w:isLgl/>")),
        ),
        ["I. Item", "1.01 Item"],
    ),
    "bullets that are ticks": (
        docx(
            items(0, 1, 2),
            numbering=lists(
                *(
                    ("bullet", glyph, f"<w:rPr>{font('Wingdings')}</w:rPr>")
                    for glyph in "\uf0a7\uf0a8\uf0fe"
                )
            ),
        ),
        ["• Item", "• ☐ Item", "• ☒ Item"],
    ),
    "contents": (
        docx(
            p("Fees 3", look=w("pStyle", "toc 1")) + p("No entry.", look=w("pStyle", "toc 1")),
            styles=style("paragraph", "toc 1"),
        ),
        ["No entry."],
    ),
    "drawings": (
        docx(
            p(shape("line"), shape("rect"), picture("none", details="hidden='1'"))
            + p(r("<w:pict><v:shape><v:textpath string='DRAFT'/></v:shape></w:pict>"))
            + p(shape("rightArrow"), r("<w:novelty/>"))
        ),
        ["DRAFT", "[a drawing]", "[an unknown element]"],
    ),
    "included files": (
        docx(
            p("Before") + "".join(f"<w:altChunk r:id='{name}'/>" for name in "abcde"),
            a=("aFChunk", "text/html", "<p>A <b>page</b>"),
            b=("aFChunk", "text/plain", "A text"),
            c=("aFChunk", f"{WORD_TYPE}.document", docx(p("A document"))),
            d=("aFChunk", "message/rfc822", "Content-Type: text/html\n\n<p>An archive"),
            e=("aFChunk", "application/rtf", "{\\rtf1 Rich}"),
        ),
        ["Before", "A page", "A text", "A document", "An archive", "[an embedded file]"],
    ),
}


@pytest.mark.parametrize("name", [*COMMON, *WORD_ONLY])
def test_the_text_is_what_word_shows(name):
    content, expected = (COMMON | WORD_ONLY)[name]
    assert paragraphs(content) == expected


@pytest.mark.skipif(
    not (shutil.which("soffice") and shutil.which("pdftotext")),
    reason="needs LibreOffice and poppler",
)
def test_the_words_and_numbers_are_those_that_libreoffice_shows(tmp_path):
    files = {name: tmp_path / f"{index}.docx" for index, name in enumerate(COMMON)}
    for name, file in files.items():
        file.write_bytes(COMMON[name][0])
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", *files.values()]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)

    def words(text):
        return Counter(re.findall(r"\w+(?:\.\w+)*", text))

    shown, found = {}, {}
    for name, file in files.items():
        text = subprocess.check_output(["pdftotext", file.with_suffix(".pdf"), "-"], text=True)
        shown[name], found[name] = words(text), words(read(file.read_bytes()).text)
    # The number of an item with no text is layout.
    found["an empty item counts, and a section break does not"]["3"] += 1
    assert found == shown


def m(tag, settings="", **arguments):
    inner = "".join(
        f"<m:{name}>{text if text.startswith('<') else mr(text)}</m:{name}>"
        for name, text in arguments.items()
    )
    return f"<m:{tag}><m:{tag}Pr>{settings}</m:{tag}Pr>{inner}</m:{tag}>"


def mr(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


HALF = m("f", num="1", den="2")
ROW = f"<m:mr><m:e>{mr('a')}</m:e><m:e>{mr('b')}</m:e></m:mr>"
EQUATIONS = {
    "1/2": HALF,
    "12": mr("1") + mr("2"),
    "1 1/2": mr("1") + HALF,
    "11/2": m("f", num="11", den="2"),
    "(1/2)x": HALF + mr("x"),
    "1/(2x)": m("f", num="1", den="2x"),
    "(1/2)/3": m("f", num=HALF, den="3"),
    "3/(1/2)": m("f", num="3", den=HALF),
    "a+1/2": mr("a+") + HALF,
    "(a+1)/2": m("f", num="a+1", den="2"),
    "stack(1, 2)": m("f", "<m:type m:val='noBar'/>", num="1", den="2"),
    "a − b": mr("a-b"),
    "ab": mr("ab"),
    "10³": m("sSup", e="10", sup="3"),
    "10⁻³": m("sSup", e="10", sup="-3"),
    "x^2 3": m("sSup", e="x", sup="2") + mr("3"),
    "x^23": m("sSup", e="x", sup="23"),
    "x_2": m("sSub", e="x", sub="2"),
    "x_i^2": m("sSubSup", e="x", sub="i", sup="2"),
    "(_6^14)C": m("sPre", sub="6", sup="14", e="C"),
    "(a+b)^2": m("sSup", e=m("d", e="a+b"), sup="2"),
    "√(a+b)": m("rad", "<m:degHide/>", deg="", e="a+b"),
    "√a+b": m("rad", deg="", e="a") + mr("+b"),
    "root(3, a)": m("rad", deg="3", e="a"),
    "|a|": m("d", "<m:begChr m:val='|'/><m:endChr m:val='|'/>", e="a"),
    "∑_(i=1)^n (i)": m("nary", "<m:chr m:val='∑'/>", sub="i=1", sup="n", e="i"),
    "∫_0^1 (x)": m("nary", sub="0", sup="1", e="x"),
    "sin(2x)": m("func", fName="sin", e="2x"),
    "(lim)__(n→∞)": m("limLow", e="lim", lim="n→∞"),
    "matrix(a, b; a, b)": f"<m:m>{ROW}{ROW}</m:m>",
    "x\u0302": m("acc", e="x"),
    "overline(x)": m("bar", "<m:pos m:val='top'/>", e="x"),
    "cancel(x)": m("borderBox", "<m:strikeH/>", e="x"),
    "doublestruck(R)": "<m:r><m:rPr><m:scr m:val='double-struck'/></m:rPr><m:t>R</m:t></m:r>",
    "y": f"<w:del>{mr('x')}</w:del>" + m("phant", "<m:show m:val='0'/>", e="x") + mr("y"),
}


def test_equations_keep_their_structure_and_no_two_read_alike():
    body = "".join(p("Take", f"<m:oMath>{each}</m:oMath>", " now.") for each in EQUATIONS.values())
    document = read(docx(body))
    texts = [sentence.own_text for sentence in document.sentences]
    assert [text[4:-5].strip() for text in texts] == list(EQUATIONS)
    assert len(set(map(key_of, texts))) == len(EQUATIONS)
    assert paragraphs(docx(p("1", f"<m:oMath>{HALF}</m:oMath>", "kg"))) == ["1 1/2 kg"]


def test_links_and_notes_belong_to_their_sentences():
    def cite(number):
        return r(f"<w:footnoteReference w:id='{number}'/>")

    simple = f"<w:fldSimple w:instr='HYPERLINK \"https://b.example\"'>{r('there')}</w:fldSimple>"
    body = p(
        f"<w:hyperlink r:id='link' w:anchor='fees'>{r('Pay')}{r(' here')}</w:hyperlink>",
        ".", cite(3), " Or ", simple, cite(2), ".", r("<w:br/><w:br/>"), "Then ",
        field('HYPERLINK \\o "a tip" "https://c.example" \\l "top"', "leave"), ". ",
        f"<w:hyperlink w:anchor='end'>{r('Stop.')}</w:hyperlink>",
    )  # fmt: skip
    document = read(docx(body, link="https://a.example", footnotes=NOTES))
    assert [
        (each.own_text, [*each.links], [note.own_text for note in each.notes])
        for each in document.sentences
    ] == [
        ("Pay here.", [("Pay here", "https://a.example#fees")], ["By noon."]),
        ("Or there.", [("there", "https://b.example")], ["In cash."]),
        ("Then leave.", [("leave", "https://c.example#top")], []),
        ("Stop.", [], []),
        ("By noon.", [], []),
        ("In cash.", [], []),
    ]


@pytest.mark.parametrize(
    "runs",
    [
        ["Lease 7 ", field("PAGE", "3")],
        ["Lease 7", r("<w:tab/>"), "Page ", field("PAGE"), " of ", field("NUMPAGES", "9")],
        ["Lease 7 | Page ", field("PAGE \\* MERGEFORMAT", "3"), " of 5"],
        ["- ", f"<w:fldSimple w:instr='PAGE'>{r('3')}</w:fldSimple>", " - Lease 7"],
        ["Lease 7 ", r("<w:pgNum/>"), " | Page"],
    ],
)
def test_a_footer_is_read_once_and_without_its_page_number(runs):
    body = p("Pay.") + section("<w:titlePg/>", footer1="default", footer2="first")
    document = read(docx(body, footer1=p(*runs), footer2=p("Lease 7")))
    assert [each.text for each in document.blocks if each.kind == "running"] == ["Lease 7"]


def test_a_gap_is_known_by_its_content_and_not_by_its_name():
    def image(name, content, crop=""):
        return docx(p(picture(name, crop)), **{name: ("image", "image/png", content)})

    def chart(name, amount, axis):
        content = (
            f"<c:chartSpace {NAMESPACES}><c:v>{amount}</c:v><c:axId val='{axis}'/></c:chartSpace>"
        )
        body = p(drawing(f"{SCHEMAS}/drawingml/2006/chart", f"<c:chart r:id='{name}'/>"))
        return docx(body, **{name: ("chart", "application/xml", content)})

    def embedded(name, content):
        body = p(r(f"<w:object><o:OLEObject r:id='{name}'/></w:object>"))
        return docx(body, **{name: ("oleObject", "application/octet-stream", content)})

    def glyph(run):
        declared = f"<w:font w:name='Signs'>{w('charset', '02')}</w:font>"
        return docx(p(run), fontTable=declared)

    for reason, *files in [
        ("a picture", image("a", "one"), image("b", "one"), image("a", "two")),
        (
            "a picture",
            image("a", "1"),
            image("a", "1", "<a:srcRect/>"),
            image("a", "1", "<a:srcRect l='9000'/>"),
        ),
        ("a chart", chart("a", 40, 1), chart("b", 40, 2), chart("a", 90, 1)),
        ("an embedded file", embedded("a", "one"), embedded("b", "one"), embedded("a", "two")),
        (
            "a symbol",
            *map(glyph, [sym("Signs", "F041"), r("A", font("Signs")), sym("Signs", "F042")]),
        ),
    ]:
        [old], [saved_again], [changed] = map(gaps, files)
        assert old == saved_again != changed
        assert old.reason == reason


def test_a_diagram_gives_its_words_and_a_gap_for_their_arrangement():
    data = f"<dgm:dataModel {NAMESPACES}><a:p><a:r><a:t>Board</a:t></a:r></a:p></dgm:dataModel>"
    body = p(drawing(f"{SCHEMAS}/drawingml/2006/diagram", "<dgm:relIds r:dm='data'/>"))
    document = read(docx(body, data=("diagramData", "application/xml", data)))
    assert [each.text for each in document.blocks if each.kind != "unread"] == ["Board"]
    assert [each.reason for each in document.unread] == ["a diagram"]


def test_a_clause_in_a_headings_style_is_no_heading():
    clauses = ["Ending.", "Notice. The Tenant may leave:", "if the roof leaks."]
    look = w("pStyle", "heading 1")
    body = "".join(item(depth, text, look=look) for depth, text in enumerate(clauses))
    document = read(docx(body, numbering=CLAUSES, styles=style("paragraph", "heading 1")))
    assert [(each.kind, each.number) for each in document.blocks] == [
        ("heading", "1"),
        ("item", "1.1"),
        ("item", "1.1(a)"),
    ]
    assert document.sentences[-1].lead.own_text == "The Tenant may leave:"


def test_a_bound_control_shows_its_data():
    binding = "<w:dataBinding w:prefixMappings='xmlns:a=\"urn:a\"' w:xpath='/a:lease[1]/a:rent[1]'"
    body = p(control(f"{binding} w:storeItemID='{{a}}'/><w:text/>", r("9") + r("00")))
    data = ("customXml", "application/xml", "<lease xmlns='urn:a'><rent>950</rent></lease>")
    name = f"<i xmlns:s='{SCHEMAS}/officeDocument/2006/customXml' s:itemID='{{A}}'/>"
    stream = io.BytesIO(docx(body, data=data, name=("customXmlProps", "application/xml", name)))
    assert paragraphs(stream.getvalue()) == ["900"]
    with zipfile.ZipFile(stream, "a") as archive:
        archive.writestr(
            "word/_rels/data.xml.rels",
            f"<Relationships xmlns='{SCHEMAS}/package/2006/relationships'><Relationship Id='a' "
            f"Type='{RELATIONS}/customXmlProps' Target='name.xml'/></Relationships>",
        )
    assert paragraphs(stream.getvalue()) == ["950"]


def test_an_included_page_keeps_its_places():
    page = ("aFChunk", "text/html", "<p>Pay now.<table><tr><td>Rent<td>$500</table>")
    document = read(docx(p("First.") + "<w:altChunk r:id='a'/>", a=page))
    assert [s.place.text for s in document.sentences] == ["First.", "Pay now.", "Rent", "$500"]


def grid(body):
    [found] = read_docx("a.docx", docx(body)).parts
    return [[" ".join(line.text.text for line in c.lines) for c in row] for row in found.rows]


def test_merged_cells_cover_their_columns():
    wide = [cell("a", w("gridSpan", 500)), cell("b", w("gridSpan", 30)), "c"]
    legacy = [
        cell("d", w("gridSpan", 500) + w("hMerge", "restart")),
        cell("", w("gridSpan", 30) + "<w:hMerge/>"),
        "e",
    ]
    assert grid(table(wide, legacy)) == [["a", "b", "c"], ["d", "d", "e"]]
    assert grid(table(["a"], [cell("b", "<w:vMerge/>")])) == [["a"], ["b"]]


def test_an_inner_table_keeps_its_rows_and_the_outer_row():
    inner = table(["month", "40"], ["year", "400"])
    assert grid(table(["Plan", "Prices"], ["Team", p("Net") + inner], ["Solo", "free"])) == [
        ["Plan", "Prices", "Prices"],
        ["Team", "Net", "Net"],
        ["Team", "month", "40"],
        ["Team", "year", "400"],
        ["Solo", "free", "free"],
    ]
    assert grid(table([inner])) == [["month", "40"], ["year", "400"]]


def test_a_cell_that_spans_many_rows_is_read_once():
    top = [cell(f"c{number}", w("vMerge", "restart")) for number in range(199)]
    below = [cell("<w:p/>", "<w:vMerge/>")] * 199
    [found] = read_docx("a.docx", docx(table(top, *[below] * 100))).parts
    assert len(found.rows) == 101
    assert all(row == found.rows[0] for row in found.rows)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (table(["a"] * 201), "200 columns"),
        ("<w:customXml>" * 300 + "</w:customXml>" * 300, "nested too deeply"),
        (p(mark("begin") * 99, mark("end") * 99), "nested too deeply"),
        (p(sym("Symbol", "no code")), "damaged"),
    ],
    ids=["columns", "elements", "fields", "symbol"],
)
def test_a_refusal_names_its_cause(body, cause):
    with pytest.raises(InputError, match=cause):
        read(docx(body))
