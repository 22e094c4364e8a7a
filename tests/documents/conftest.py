import io

import docx
import pytest


def pdf_of(pages, trailer=""):
    """A page is a list of (x, y from the top, text, and perhaps a size and a font), or a stream."""
    fonts = " ".join(
        f"/{name} << /Type /Font /Subtype /Type1 /BaseFont /{name} /Encoding /WinAnsiEncoding >>"
        for name in ("Helvetica", "Helvetica-Bold", "Courier")
    )
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
    ]

    def shown(x, y, text, size=10, font="Helvetica"):
        return f"BT /{font} {size} Tf {x} {792 - y} Td <{text.encode('cp1252').hex()}> Tj ET\n"

    for page in pages:
        stream = page if isinstance(page, str) else "".join(shown(*line) for line in page)
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents {len(objects) + 2} 0 R"
            f" /Resources << /Font << {fonts} >> >> >>",
            f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream",
        ]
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
