"""`rulewright pack`, and catalogs that a designer keeps as CSV. Every value in these tables is made up."""

import io
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest
import yaml

import builder_py

GEAR = {
    "cafe-kit": {"name": "Café kit", "price": 12.5},
    "rope": {"name": "Rope", "price": 1200},
    "nail": {"name": "Nail"},
}


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.fixture
def run(rulewright):
    def run(table, *options, game="grayleaf", catalog="gear"):
        Path("table.csv").write_bytes(table.encode() if isinstance(table, str) else table)
        return rulewright("pack", "table.csv", "--game", game, "--catalog", catalog, *options)

    return run


@pytest.fixture
def entries(run):
    """Those of the printed pack, which must load as it is."""

    def entries(table, *options, game="grayleaf", catalog="gear"):
        ran = run(table, *options, game=game, catalog=catalog)
        assert ran.status == 0, ran.err
        Path("pack.yaml").write_text(ran.out, encoding="utf-8")
        printed = yaml.safe_load(ran.out).get(catalog, {})
        assert builder_py.load_packs(["pack.yaml"])[0].get(catalog, {}) == printed
        return printed

    return entries


SEMICOLONS = "Prices, spring;\r\n;\r\nITEM;Cost (€)\r\nCafé kit;12,50 €\r\n;\r\nRope;1.200\r\nNail;–\r\n"


@pytest.mark.parametrize(
    "table",
    [
        'Name,Price\nCafé kit,$12.50\nRope,"1,200"\nNail,-\n',
        "name\tprice\nCafé kit\t12.5\nRope\t1 200\nNail\n",
        "```csv\nName,Price\nCafé kit,12.5\nRope,1200\nNail,\n```\n",
        "sep=;\nName;Price\nCafé kit;12,5\nRope;1200\nNail;\n",
        *(SEMICOLONS.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        "# Gear\n\n| Name | Price |\n|---|--:|\n| **Café kit** | 12.50 |\n| [Rope](a.html) | 1200 |\n| Nail | — |\n",
        "<table><tr><th colspan=2>Gear<tr><th>Name<th>Price<tr><td>Caf&eacute; <b>kit</b><td>12.5"
        "<tr><td>Rope<td>1,200<tr><td>Nail<td>&nbsp;</table>",
        workbook(Notes=[["Read me"]], Gear=[[], ["Name", "Price"], ["Café kit", 12.5], ["Rope", 1200], ["Nail"]]),
    ],
    ids=range(11),
)
def test_a_table_is_taken_as_people_save_it(entries, table):
    assert entries(table) == GEAR


@pytest.mark.parametrize(
    ("name", "encoding", "options"),
    [
        ("救急セット", "cp932", ()),
        ("Верёвка", "cp1251", ("--encoding", "cp1251")),
        ("Kit £", "cp1252", ()),
        ("Łuk", "cp1250", ("--encoding", "cp1250")),
    ],
)
def test_a_code_page_is_read_and_named(run, name, encoding, options):
    ran = run(f"Name,Price\r\n{name},5\r\n".encode(encoding), *options)
    assert list(yaml.safe_load(ran.out)["gear"].values()) == [{"name": name, "price": 5}]
    assert "It is read as" in ran.err


def test_known_entries_are_completed_by_name_or_id(entries):
    table = "Id,Name,Price,SDM\n,FIRST AID KIT,20,-1\ntrauma-kit,,90,\n7,Sword +1,1,\n8,Sword -1,2,\n"
    assert entries(table) == {
        "first-aid-kit": {"price": 20},
        "trauma-kit": {"price": 90},
        "sword-1": {"name": "Sword +1", "price": 1},
        "sword-1-2": {"name": "Sword -1", "price": 2},
    }


def test_copied_text_keeps_its_quotation_marks(entries):
    assert entries('Name\tDescription\nA\t"Big" gun\n') == {"a": {"name": "A", "text": '"Big" gun'}}


def test_lists_and_nested_fields(entries):
    table = (
        "Class,Trained,Novice skills,Trait,Trait text,Trait: Effects,Master skill 1,Master skill 2\n"
        'Merchant,bribery,"Negotiation, Deceit and Fortune",Test Purse,Test words.,"Gold +4, Wounds: -1",Deceit,Speed\n'
    )
    assert entries(table, game="konsei", catalog="classes")["merchant"] == {
        "trained": "bribery",
        "novice": ["negotiation", "deceit", "fortune"],
        "trait": {"name": "Test Purse", "text": "Test words.", "effects": {"gold": 4, "wounds": -1}},
        "master": ["deceit", "speed"],
    }
    table = (
        "Name,Price,Technique 1,Technique 1 energy,techniques.3.name,Techniques\n"
        "Test Pike,5 gold,Poke,2 Energy,Shove,\nTest Club,,,,,Swing; Bash\n"
    )
    assert entries(table, game="konsei", catalog="weapons") == {
        "test-pike": {
            "name": "Test Pike",
            "price": 5,
            "techniques": [{"name": "Poke", "energy": 2}, {"name": "Shove"}],
        },
        "test-club": {"name": "Test Club", "techniques": [{"name": "Swing"}, {"name": "Bash"}]},
    }


def test_a_workbooks_numbers_are_not_ambiguous(entries):
    rows = [["Name", "Price", "Description"], [1911, 1.125, 10], ["B", 0.1 + 0.2]]
    assert entries(workbook(Sheet1=rows)) == {
        "1911": {"name": "1911", "price": 1.125, "text": "10"},
        "b": {"name": "B", "price": 0.3},
    }


def test_every_bad_cell_is_named_by_row_and_column(run):
    ran = run("List\nName,Price,Skill,Effects\nA,cheap,Stelth\n\n,4\nB,1\nb,2\nC,1,,,200\nD,1,,Health: wits\n")
    assert (ran.status, ran.out) == (2, "")
    assert [line.split(": ")[1] for line in ran.err.splitlines()] == [
        "Warning",
        "Row 3, column B (Price)",
        "Row 3, column C (Skill)",
        "Row 5, column A (Name)",
        "Row 7, column A (Name)",
        "Row 8, column E",
        "Row 9, column D (Effects)",
    ]
    assert "Did you mean “stealth”?" in ran.err


def bomb():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 50_000_001)
    return file.getvalue()


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (lambda: "Name;Price\nA;12,50\nB;1,250\n", "Row 3, column B (Price): “1,250” is ambiguous"),
        (lambda: "Name,Price\nA,1.250\n", "Row 2, column B (Price): “1.250” is ambiguous"),
        (lambda: 'Name,Price\n"A,1\nB,2\n', "Row 2 cannot be read"),
        (lambda: "Name\nRope, hemp\nTorch\n", "Row 2, column B: “hemp” has no heading"),
        (lambda: "Price,SDM\n1,2\n", "No column holds the names"),
        (lambda: workbook(A=[["Name", "Price"], ["A", "=1+1"]]), "column B (Price): It is a formula"),
        (lambda: workbook(A=[["Name", "Price"], ["A", "#REF!"]]), "error #REF!"),
        (lambda: workbook(A=[["Name", "Description"], ["A", date(2027, 1, 6)]]), "a date or a time"),
        (lambda: workbook(A=[["Name"]])[:900], "It is damaged"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "It is not text"),
        (lambda: "\n\n", "It is empty"),
        (lambda: "Name\n" + "A\n" * 20_000, "limit of 20,000 rows"),
        (lambda: "x" * 5_000_001, "limit of 5 MB"),
        (bomb, "Once unzipped, it is larger than the limit of 50 MB"),
    ],
)
def test_a_refusal_names_its_cause(run, table, cause):
    ran = run(table())
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_what_is_left_out_is_named_and_the_match_can_be_corrected(run, entries):
    table = "Spring list\nNom,Prix,Weight\nRope,4,2\n"
    assert [line.split(": ", 2)[2] for line in run(table).err.splitlines()] == [
        "No field matches column B (Prix), so it is left out.",
        "No field matches column C (Weight), so it is left out.",
        "Row 1 (“Spring list”) is above the header, and is left out.",
        "Row 2 is taken for the headings, and column A (Nom) for the names.",
    ]
    assert entries(table, "--column", "prix=Price", "--column", "C=") == {"rope": {"name": "Rope", "price": 4}}


def test_a_doubtful_row_draws_a_warning(run):
    warnings = run("Name,Price\nTools\nFirst Aid Kits,2\nName,Price\nTotal,2\n").err
    assert "Row 2 has only a name" in warnings
    assert "Row 3 adds “First Aid Kits” as a new entry. Did you mean “first-aid-kit”?" in warnings
    assert "Row 4 repeats the header" in warnings
    assert "Row 5 adds “Total”" in warnings


GAME = """
name: Test Game
scores: [Might]
skills: [Sneak]
catalogs:
  gear: {fields: {price: money, helps: skills}}
gear:
  old-rope: {name: Rope, text: Long.}
choices:
  kit: {pick: gear}
"""


def test_a_designer_keeps_a_catalog_as_csv(rulewright, entries):
    (folder := Path("data/test-game")).mkdir(parents=True)
    (folder / "game.yaml").write_text(GAME)
    (folder / "gear.csv").write_text("Name;Price;Helps;Grants\nRope;2,50;;Hook\nHook;4;Sneak;\n")
    assert rulewright("check").status == 0
    again = "Name,Price,Description,Grants\nRope,2.5,Long.,hook\nHook,5,,\n"
    assert entries(again, game="test-game") == {"hook": {"price": 5}}

    (folder / "gear.csv").write_text("Name;Price;Helps\nRope;2,50\nHook;4;Snaek\n")
    assert "gear.csv: Row 3, column C (Helps): “snaek” is an unknown reference" in rulewright("check").err
    (folder / "gear.csv").write_text("Name;Weight\nRope;2\n")
    assert "gear.csv: No field matches column B (Weight)" in rulewright("check").err
