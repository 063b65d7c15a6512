import csv
import datetime
import io
import zipfile

import pytest
from openpyxl import Workbook

from cybersheet.games.catalogue import new_pack, pack_rules_of
from cybersheet.games.model.sheet import Game
from cybersheet.games.packs.importing import Import
from cybersheet.games.packs.tables import layout_for, named_shelf
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.tables.files import pasted_table, read_tables
from tests.packs import TABLES

RULES = pack_rules_of(Game.CYBERCORE)


def result_of(path):
    reading, problems = Import(new_pack(Game.CYBERCORE)), []
    for table in read_tables(path, RULES):
        rows = reading.read(table, layout_for(table, named_shelf(table, RULES)))
        problems += [(p.row, p.column, p.text) for row in rows for p in row.problems]
    return [entry.model_dump(exclude={"id"}) for _, entry in reading.result().entries()], problems


def cells_of(name):
    return list(csv.reader((TABLES / name).read_text("utf-8").splitlines()))


def workbook(path, **sheets):
    (book := Workbook()).remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Talents" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def with_part(path, name, change):
    with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as old:
        parts = {each: old.read(each) for each in old.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for each, data in parts.items():
            new.writestr(each, change(data) if each.endswith(name) else data)
    return path


def test_a_french_excels_file_gives_two_weapons_and_one_problem():
    (pistol, epee), [problem] = result_of(TABLES / "weapons.csv")
    figures = [
        (e["name"], e["hits"], e["type"], e["bonus"], e["uses"]["max"]) for e in (pistol, epee)
    ]
    assert figures == [("Arc Pistol", 2, "thermal", 15, 6), ("Épée", 3, "slash", 10, 0)]
    assert (pistol["note"], problem[:2]) == ("Range: 20 m", (7, "Damage"))
    assert read_tables(TABLES / "weapons.csv", RULES)[0].code_page == "cp1252"


@pytest.mark.parametrize("name", ["suits.csv", "feats.csv"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_save_it_gives_the_same_pack(tmp_path, name, separator, encoding):
    header, *rows = cells_of(name)
    rows = [[f"{cell}.0" if cell.isdigit() else f" {cell} " for cell in row] for row in rows]
    lines = [["Our lists, 3rd draft; not final"], [], header, rows[0], [""] * 4, header, *rows[1:]]
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(lines)
    (path := tmp_path / name).write_bytes(text.getvalue().encode(encoding))
    assert result_of(path) == result_of(TABLES / name)
    assert len(result_of(path)[0]) == 3


def test_a_workbook_gives_its_visible_worksheets(tmp_path):
    suits = [[float(c) if c.isdigit() else c for c in row] for row in cells_of("suits.csv")]
    sheets = {"Suit": suits, "Talents": [["Name"], ["Secret"]], "feats": cells_of("feats.csv")}
    entries, _ = result_of(workbook(tmp_path / "lists.xlsx", **sheets, Empty=[]))
    assert entries == result_of(TABLES / "suits.csv")[0] + result_of(TABLES / "feats.csv")[0]


def test_a_date_or_a_formula_with_no_result_is_a_problem(tmp_path):
    rows = [
        ["Name", "Hits"],
        ["A", datetime.date(2026, 3, 6)],
        ["B", "=1+2"],
        ["C", "=2+2"],
        ["D", '=""'],
    ]
    path = workbook(tmp_path / "weapons.xlsx", Sheet1=rows)

    def with_results(xml):
        xml = xml.replace(b"<v></v>", b"<v />").replace(b"2+2</f><v />", b"2+2</f><v>4</v>")
        return xml.replace(b'<c r="B5"', b'<c r="B5" t="str"')

    entries, problems = result_of(with_part(path, "sheet1.xml", with_results))
    assert [(each["name"], each["hits"]) for each in entries] == [("C", 4), ("D", None)]
    assert [(row, text.split(",")[0].split(".")[0]) for row, _, text in problems] == [
        (2, "“2026-03-06” is a date"),
        (3, "“=1+2” is a formula with no result"),
    ]


def test_a_worksheet_whose_formulas_all_come_to_nothing_has_no_cells(tmp_path):
    path = workbook(tmp_path / "gear.xlsx", Workings=[['=""']], Weapons=[["Name"], ["Knife"]])
    with_part(path, "sheet1.xml", lambda xml: xml.replace(b'<c r="A1"', b'<c r="A1" t="str"'))
    assert [table.name for table in read_tables(path, RULES)] == ["Weapons"]


def test_a_wrong_size_and_a_stray_cell_in_the_last_row_lose_nothing(tmp_path):
    def stray(xml):
        last = b'<row r="1048576"><c r="A1048576" s="0"/></row></sheetData>'
        return xml.replace(b'ref="A1:A3"', b'ref="A1"').replace(b"</sheetData>", last)

    path = workbook(tmp_path / "feats.xlsx", Sheet1=[["Name"], ["A"], ["B"]])
    assert len(result_of(with_part(path, "sheet1.xml", stray))[0]) == 2


@pytest.mark.parametrize(
    ("part", "end", "filler", "count"),
    [
        ("sheet1.xml", b"</row>", b"<c/>", 400_000),
        ("styles.xml", b"</cellXfs>", b"<xf/>", 400_000),
        ("sheet1.xml", b"</sheetData>", b" ", 101 * 1024**2),
    ],
)
def test_a_workbook_that_unpacks_to_too_much_is_refused(tmp_path, part, end, filler, count):
    path = workbook(tmp_path / "feats.xlsx", Sheet1=[["Name"]])
    with_part(path, part, lambda xml: xml.replace(end, filler * count + end))
    with pytest.raises(StorageError, match="far more than a pack can"):
        read_tables(path, RULES)


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("a.csv", b"Name\n" + b"x\n" * 6_000, "limit of 5,000 rows"),
        ("a.csv", b"Name" + b",x" * 100, "limit of 100 columns"),
        ("a.csv", b"x" * (20 * 1024**2 + 1), "limit of 20 MB"),
        ("a.csv", b'Name,Note\nA,"open\nB,c', "row 2: has a quotation mark"),
        ("a.csv", b"\n,,\n", "has no cells"),
        ("a.csv", b"PK\x03\x04\x00\x00\x81", "is not text"),
        ("a.xlsx", b"Name\nA", "is damaged"),
        ("a.ods", b"", "paste"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, name, data, reason):
    (path := tmp_path / name).write_bytes(data)
    with pytest.raises(StorageError, match=reason):
        read_tables(path, RULES)


def test_pasted_cells_keep_their_line_breaks_and_quotation_marks():
    assert pasted_table('Name\tNote\nA\t"one\ntwo"', RULES).rows[1].cells == ("A", "one\ntwo")
    assert pasted_table('Name\tNote\n"Lucky" Knife\t5" long', RULES).rows[1].cells == (
        '"Lucky" Knife',
        '5" long',
    )
