import io
import re

import docx
import pytest


def pdf_of(pages, trailer="", annotations=(), streams=(), catalog="", resources=""):
    """A page is a stream, or a list of streams and of (x, y from the top, text, size, font).

    The `annotations` are on the first page. `@0` in one refers to the first of the `streams`,
    each of which is the entries of its dictionary and its content.
    """
    fonts = " ".join(
        f"/{name} << /Type /Font /Subtype /Type1 /BaseFont /{name} /Encoding /WinAnsiEncoding >>"
        for name in ("Helvetica", "Helvetica-Bold", "Courier")
    )
    for name in ("Symbol", "ZapfDingbats"):
        fonts += f" /{name} << /Type /Font /Subtype /Type1 /BaseFont /{name} >>"
    for name in ("SymbolMT", "Wingdings"):
        fonts += f" /{name} << /Subtype /TrueType /BaseFont /{name} /Encoding /WinAnsiEncoding >>"
    first = 3 + 2 * len(pages)
    marks = [f"{first + len(streams) + index} 0 R" for index in range(len(annotations))]
    fields = [mark for mark, each in zip(marks, annotations, strict=True) if "/Widget" in each]
    shared = f"<< /Font << {fonts} >> {resources} >>"
    catalog += f" /AcroForm << /Fields [{' '.join(fields)}] /DR {shared} >>" * bool(fields)
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R {catalog} >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
    ]

    def shown(x, y, text, size=10, font="Helvetica"):
        return f"BT /{font} {size} Tf {x} {792 - y} Td <{text.encode('cp1252').hex()}> Tj ET\n"

    for page in pages:
        lines = [page] if isinstance(page, str) else page
        stream = "\n".join(line if isinstance(line, str) else shown(*line) for line in lines)
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents {len(objects) + 2} 0 R"
            f" /Resources {shared} /Annots [{' '.join(marks) * (len(objects) == 2)}] >>",
            f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream",
        ]
    objects += [
        f"<< {entries} /Resources {shared} /Length {len(stream)} >>\nstream\n{stream}\nendstream"
        for entries, stream in streams
    ]
    objects += [f"<< /Type /Annot {each} >>" for each in annotations]
    objects = [re.sub(r"@(\d+)", lambda at: f"{first + int(at[1])} 0 R", each) for each in objects]
    content, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(content):010} 00000 n \n"
        content += f"{number} 0 obj\n{body}\nendobj\n"
    end = f"trailer\n<< /Root 1 0 R /Size {len(objects) + 1} {trailer} >>\nstartxref\n"
    return f"{content}{table}{end}{len(content)}\n%%EOF".encode()


@pytest.fixture
def pdf():
    return pdf_of


@pytest.fixture
def word():
    """The bytes of a new DOCX after `fill` has written in it."""

    def saved(fill):
        document, stream = docx.Document(), io.BytesIO()
        fill(document)
        document.save(stream)
        return stream.getvalue()

    return saved
