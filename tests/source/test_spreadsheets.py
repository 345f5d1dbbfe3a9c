import datetime
import io

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

HEADER = ["kind", "id", "name", "name.fr", "text", "copies"]
ROW = ["boarding/enhancement", "it", "Eye", "Œil", 'Within 6", go; stop', "2"]
READ = {
    "kind": "boarding/enhancement",
    "name": {"en": "Eye", "fr": "Œil"},
    "text": {"en": 'Within 6", go; stop'},
    "copies": 2,
}


def csv_of(rows, separator=","):
    quoted = (['"' + cell.replace('"', '""') + '"' for cell in row] for row in rows)
    return "".join(separator.join(row) + "\r\n" for row in quoted)


def workbook(change=lambda sheet: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        change(sheet)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.fixture
def show(deckwright):
    return lambda name, data: deckwright("show", name, files={name: data})


@pytest.mark.parametrize(
    "data",
    [
        csv_of([HEADER, ROW]).encode(),
        csv_of([HEADER, ROW], ";").encode(),
        csv_of([HEADER, ROW], "\t").encode("utf-16"),
        ("sep=|\n" + csv_of([HEADER, ROW], "|")).encode("utf-8-sig"),
        ('My 6" cards,,\n,,\n' + csv_of([HEADER, [""] * 6, ROW, HEADER, []])).encode(),
        csv_of([[f" {name.upper()} " for name in HEADER], [*ROW[:-1], "2,0"]], ";").encode(),
        csv_of([["", *HEADER, "_notes", ""], ["", *ROW, "mine", ""]]).encode(),
        csv_of([[*HEADER, "Remarks"], [*ROW, "try it at 2"]]).encode(),
        csv_of([HEADER, ROW], " , ").encode(),
        csv_of([HEADER, ["# Upgrades"], [*ROW, ""]]).encode(),
        csv_of([[*HEADER, "_", "_"], ROW, [*[""] * 6, "a note"]]).encode(),
    ],
)
def test_any_usual_csv_reads_the_same(show, data):
    result = show("Mes cartes é.CSV", data)
    assert (result.diagnostics, result.json["documents"]) == ([], {"it": READ})


def test_a_workbook_reads_as_its_csv_does(show):
    data = workbook(Cards=[["Title"], [], HEADER, [*ROW[:-1], 2.0]], _notes=[["anything"]])
    result = show("it.xlsx", data)
    assert (result.diagnostics, result.json["documents"]) == ([], {"it": READ})


def test_a_cell_merged_downwards_fills_each_row(show):
    def merge(sheet):
        sheet.merge_cells("A2:A4")
        sheet.merge_cells("F2:F4")

    result = show("it.xlsx", workbook(merge, A=[HEADER, ROW, [None, "two", *ROW[2:5]]]))
    assert (result.diagnostics, result.json["documents"]) == ([], {"it": READ, "two": READ})


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (1, "+0;-0;0", "+1"),
        (-1, "+0;-0;0", "-1"),
        (4, '0"+"', "4+"),
        (6, '0\\"', '6"'),
        (10, "000", "010"),
        (1.5, "0.00", "1.50"),
        (1.5, "General", "1.5"),
        (10 / 3, "0.0", "3.3"),
        (2.5, "0", "3"),
        (-0.01, "0.0", "0.0"),
        (1 / 3, "0%", "33%"),
        (1200, '#,##0 "pts"', "1,200 pts"),
        (-5, "0_);[Red](0)", "(5)"),
        (0, '0;-0;"–"', "–"),
        (5, "[$€-40C]\\ 0.00", "€ 5.00"),
        (7, "@", "7"),
        ("Go", '@"!"', "Go!"),
        (1234567890123456, "General", "1234567890123456"),
        ("'+1 to hit", "General", "+1 to hit"),
    ],
)
def test_a_cell_reads_as_it_is_shown(show, value, number_format, shown):
    def fill(sheet):
        sheet["E2"] = value
        sheet["E2"].number_format = number_format

    result = show("it.xlsx", workbook(fill, A=[HEADER, ROW]))
    assert (result.codes, result.json["documents"]["it"]["text"]) == ([], {"en": shown})


@pytest.mark.parametrize("number_format", ["0.00", '#,##0 "cards"', "[$€-40C]0", "0"])
def test_a_field_for_a_number_takes_no_ornament(show, number_format):
    def fill(sheet):
        sheet["F2"] = 2.001
        sheet["F2"].number_format = number_format

    assert show("it.xlsx", workbook(fill, A=[HEADER, ROW])).json["documents"] == {"it": READ}


def styled(text, **font):
    return TextBlock(InlineFont(**font), text)


@pytest.mark.parametrize(
    ("value", "style", "read", "doubt"),
    [
        (CellRichText("Deal ", styled("2", strike=True), "3"), {}, "Deal 3", "struck out"),
        (CellRichText("2", styled("3", sz=11)), {"font": Font(strike=True)}, "3", "struck out"),
        ("Old", {"font": Font(strike=True)}, "Old", "striking all"),
        (2, {"font": Font(strike=True)}, "2", "striking all"),
        (CellRichText("3", styled("2", vertAlign="superscript")), {}, "3²", None),
        (CellRichText("CO", styled("2", vertAlign="subscript")), {}, "CO₂", None),
        (CellRichText("1", styled("st", vertAlign="superscript")), {}, "1st", None),
        (CellRichText("2", styled("n", vertAlign="superscript")), {}, "2n", "only digits"),
        (CellRichText("Go ", styled("now", b=True)), {}, "Go now", None),
        (10 / 3, {}, "3.33333333333", "column's width"),
        (1234, {"number_format": '00"-"00'}, "1234", "not followed"),
        (1234, {"number_format": "0.0E+00"}, "1234", "not followed"),
        (4, {"number_format": ";;;"}, "4", "not followed"),
    ],
    ids=range(13),
)
def test_formatting_is_followed_or_reported(show, value, style, read, doubt):
    def fill(sheet):
        sheet["E2"] = value
        for name, setting in style.items():
            setattr(sheet["E2"], name, setting)

    result = show("it.xlsx", workbook(fill, A=[HEADER, ROW]))
    assert result.json["documents"]["it"]["text"] == {"en": read}
    said = [(one["code"], one["column"], doubt in one["message"]) for one in result.diagnostics]
    assert said == ([("cell-format", 5, True)] if doubt else [])


def test_formatting_on_empty_cells_counts_for_little(show):
    def paint(sheet):
        for row in range(1, 40):
            sheet.cell(row, 16_384).number_format = "@"

    assert show("it.xlsx", workbook(paint, A=[HEADER, ROW])).json["documents"] == {"it": READ}


def test_a_cell_holds_a_list_or_a_mapping_as_yaml(show):
    rows = [["kind", "id", "text", "silence"], [*ROW[:2], "[LETHAL]: go", "hash-in-text: Fine"]]
    document = show("it.csv", csv_of(rows)).json["documents"]["it"]
    assert (document["text"], document["silence"]) == (
        {"en": "[LETHAL]: go"},
        {"hash-in-text": "Fine"},
    )


@pytest.mark.parametrize(
    ("name", "data", "says"),
    [
        ("it.csv", csv_of([["Title"], HEADER, [*ROW[:-1], "two"]]), "row 3, column F"),
        ("it.csv", "kind,id,text\nboarding/enhancement,it,Go, then stop\n", "row 2, column D"),
        ("it.csv", 'kind,id,text\nboarding/enhancement,it,"Go\n', "row 2"),
        ("it.csv", "kind,id,text\nboarding/enhancement,it,#NAME?\n", "formula"),
        ("it.csv", "kind,id,text,Text\n", "row 1, column D"),
        ("it.csv", "kind,id,name,text\nboarding/enhancement,it,Hold, then fire,\n", "then fire"),
        ("it.csv", "kind,id,text,_\nboarding/enhancement,it,Hold, then fire,\n", "then fire"),
        ("it.csv", "kind,id,text\nboarding/enhancement,it,Hold\nthen fire\n", "then fire"),
        ("it.csv", "kind,id,text\n,it,Go\n", "no `kind` (row 2"),
        ("it.csv", csv_of([["", *HEADER], ["1", *ROW], ["2", ROW[0], "b"]]), "row 2, column A"),
        ("it.csv", "kind,id" + ",x" * 2000, "columns"),
        ("it.csv", "name,text\nIt,Go\n", "`kind` and `id`"),
        (
            "it.xlsx",
            workbook(A=[HEADER, [*ROW[:2], datetime.time(1, 30), *ROW[3:]]]),
            "date or a time",
        ),
        ("it.xlsx", workbook(A=[HEADER, [*ROW[:-1], "=1+1"]]), "no saved result"),
        ("it.xlsx", workbook(A=[HEADER, ROW], B=[["stray"]]), "`B` is not read"),
        ("it.xlsx", workbook(A=[], B=[HEADER, [*ROW[:-1], "two"]]), "sheet B, row 2, column F"),
        ("it.xlsx", workbook(A=[HEADER]), "no document"),
        ("it.xlsx", b"PK\x03\x04 damaged", "damaged"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_problem_names_its_place_and_cause(show, name, data, says):
    (found,) = show(name, data).diagnostics
    assert says in found["message"]


def test_a_misspelt_heading_is_one_mistake(show):
    rows = [["kind", "id", "text", "flavuor"], [*ROW[:2], "Go", "A"], [ROW[0], "two", "Go", "B"]]
    (found,) = show("it.csv", csv_of(rows)).diagnostics
    assert (found["code"], found["line"], found["column"]) == ("unknown-key", 1, 4)
