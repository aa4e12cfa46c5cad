"""Small Word and PDF files, written byte by byte so that a test shows exactly what is in them."""

import zipfile
import zlib
from io import BytesIO

_NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def docx_of(body, styles=""):
    return zipped(
        {
            "word/document.xml": f"<w:document {_NAMESPACES}><w:body>{body}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {_NAMESPACES}>{styles}</w:styles>",
        }
    )


def run(text, font=None, properties=""):
    fonts = f'<w:rFonts w:ascii="{font}" w:hAnsi="{font}"/>' if font else ""
    return f'<w:r><w:rPr>{fonts}{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*parts):
    return f"<w:p>{''.join(parts)}</w:p>"


def pdf_of(*pages, trailer="", resources="", form="", catalog="", page="", more=()):
    """Each page is a content stream, with Helvetica as /F and `form` as /X, drawn 100 points lower.

    `more` are further objects, numbered on from the last page's: from 6 where there is one page.
    """
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    shared = f"/MediaBox[0 0 600 800]/Resources<</Font<</F{font}>>/XObject<</X 3 0 R>>{resources}>>"

    def stream(content, entries=b""):
        packed = zlib.compress(content.encode("cp1252"))
        return b"<<%b/Filter/FlateDecode/Length %d>>stream\n%b\nendstream" % (entries, len(packed), packed)

    objects = [
        f"<</Type/Catalog/Pages 2 0 R{catalog}>>".encode(),
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}{shared}>>".encode(),
        stream(form, b"/Subtype/Form/BBox[0 0 600 800]/Matrix[1 0 0 1 0 -100]"),
    ]
    for content in pages:
        objects += [
            b"<</Type/Page/Parent 2 0 R/Contents %d 0 R%b>>" % (len(objects) + 2, page.encode()),
            stream(content),
        ]
    objects += more
    data, table = b"%PDF-1.4\n", b"0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%b\nendobj\n" % (number, content)
    size = len(objects) + 1
    ending = f"trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{len(data)}\n%%EOF\n"
    return data + b"xref\n0 %d\n" % size + table + ending.encode()


def drawn(text, x=50, y=700, size=10, actual=None):
    shown = f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET\n"
    return f"/Span <</ActualText <FEFF{actual.encode('utf-16-be').hex()}>>> BDC {shown} EMC\n" if actual else shown
