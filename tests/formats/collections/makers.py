"""Two articles with their summaries, and files to hold them."""

import csv
import io
import json

import openpyxl
import xlsxwriter

RAIN = 'ਮੀਂਹ ਪਿਆ, ਸੜਕਾਂ ਟੁੱਟੀਆਂ; ਸਕੂਲ "ਬੰਦ" ਰਹੇ।\nਜਾਂਚ ਦੇ ਹੁਕਮ ਹੋਏ।'  # Rain, broken roads, schools "shut". An inquiry.
ONION = "कांद्याचे भाव आज पडले. शेतकरी नाराज आहेत."  # Onion prices fell today. Farmers are upset.
SHORT = ["ਜਾਂਚ ਦੇ ਹੁਕਮ ਹੋਏ।", "शेतकरी नाराज आहेत."]
BODY = [[RAIN, SHORT[0]], [ONION, SHORT[1]]]


def as_csv(table, delimiter=",", encoding="utf-8"):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(table)
    return text.getvalue().encode(encoding)


def as_xlsx(*tables):
    book = openpyxl.Workbook()
    for table in tables:
        sheet = book.create_sheet()
        for cells in table:
            sheet.append(cells)
    book.save(data := io.BytesIO())
    return data.getvalue()


def as_jsonl(*entries):
    return "\n".join(json.dumps(entry, ensure_ascii=False) for entry in entries).encode()


def pairs(found):
    return [[row.text, *row.references] for row in found]


def with_hidden(columns, table):
    with xlsxwriter.Workbook(data := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        for n, cells in enumerate(table):
            sheet.write_row(n, 0, cells)
        sheet.set_column(columns, None, None, {"hidden": True})
    return data.getvalue()
