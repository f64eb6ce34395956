"""Fields follow the reader's language, and files mean the same in all."""

import io
from random import Random

import openpyxl
import pytest

from builder_py.core.language import CONTEXT, ENGLISH, ID, Language, figure, use_language
from builder_py.core.numbers import read_number
from builder_py.core.paths import HOME
from builder_py.core.reading.data import Source, read_packs
from builder_py.core.reading.spreadsheets.columns import columns_of
from builder_py.core.reading.spreadsheets.entries import read_entries
from builder_py.core.reading.spreadsheets.grid import read_grid
from builder_py.core.reading.spreadsheets.layout import lay_out
from builder_py.core.reading.spreadsheets.writing import catalog_workbook
from builder_py.core.refusal import Refusal
from builder_py.core.rules import catalogs, overlay
from builder_py.core.shape import Field, Node, node
from builder_py.core.words import grouped
from builder_py.engine.library import Library
from tests.reading.test_spreadsheet_round_trip import GAMES, TEXTS, made_up
from tests.shipped import GRAYLEAF, LIBRARY

TRILLION = 10**12
SPANISH = Language(
    "es",
    {
        "Yes": "Sí",
        "Description": "Descripción",
        "Cost in town": "Precio",
        "{} gold": "{} de oro",
        ID + CONTEXT + "Name": "Nombre",
        ID + CONTEXT + "Price": "Precio",
        ID + CONTEXT + "Bulky": "Voluminoso",
        ID + CONTEXT + "Size": "Tamaño",
        ID + CONTEXT + "Two handed": "A dos manos",
        ID + CONTEXT + "Climb": "Trepar",
    },
    point=",",
    thousands=".",
    lists={"and": ("{0} y {1}", "{0}, {1}", "{0} y {1}"), "or": ("{0} o {1}", "{0}, {1}", "{0} o {1}")},
)


class Backwards(dict):
    """A catalog that has every label and every name that is made from an id, each spelt backwards."""

    def get(self, message, default=None):
        return default if "{" in message else message.rpartition(CONTEXT)[2][::-1]


BACKWARDS = Language("xx", Backwards(), point=",", thousands="\xa0")


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language(ENGLISH)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1,5", 1.5),
        ("1,50", 1.5),
        ("1.500", 1500),
        ("1 500", 1500),
        ("1.500,25", 1500.25),
        ("1.5", 1.5),
        ("0.500", 0.5),
    ],
)
def test_a_field_follows_a_language_with_a_decimal_comma(typed, meant):
    use_language(SPANISH)
    assert read_number(typed, 0, TRILLION, whole=False) == meant


def test_there_a_comma_before_three_digits_is_ambiguous_and_both_remedies_work():
    use_language(SPANISH)
    with pytest.raises(Refusal, match=r"“28,269” is ambiguous\. Write 28269 if the comma .* or 28,2690 "):
        read_number("28,269", 0, TRILLION, whole=False)
    assert read_number("28,2690", 0, TRILLION, whole=False) == 28.269
    assert (read_number("1,500", 0, TRILLION), read_number("2,000", -99, 99)) == (1500, 2)


@pytest.mark.parametrize(("point", "thousands"), [".,", ",.", ",\xa0", ",\u202f", ".’", "٫٬"])
def test_a_number_that_is_shown_reads_back(point, thousands):
    use_language(Language("xx", point=point, thousands=thousands))
    chance = Random(1)
    for _ in range(500):
        size = 10 ** chance.randint(1, 12)
        whole = chance.randint(-size, size)
        for number in (whole, whole / 10, whole / 100):
            for shown in (figure(number), figure(number, signed=True), grouped(number)):
                assert read_number(shown, -TRILLION, TRILLION, whole=False) == number


def test_a_pack_keeps_its_numbers_and_a_field_is_as_before_after_it():
    def price(typed):
        source = Source("pack.yaml", f"game: grayleaf\ngear:\n  rope:\n    price: {typed}".encode())
        return read_packs([source], [GRAYLEAF], LIBRARY.rules)[0]["gear"]["rope"]["price"]

    LIBRARY.rules(GRAYLEAF)
    use_language(SPANISH)
    assert price("1,500") == 1500
    with pytest.raises(Refusal, match=r"“1\.500” is ambiguous"):
        price("1.500")
    assert read_number("1.500", 0, TRILLION, whole=False) == 1500


def imported(data, catalog, shape, known, beside):
    grid = read_grid(data)
    reading = read_entries(grid, lay_out(grid, columns_of(catalog, shape)), catalog, shape, known, beside)
    assert (reading.faults, reading.unread) == ([], [])
    return reading.part


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize(("writer", "reader"), [(ENGLISH, BACKWARDS), (BACKWARDS, ENGLISH)], ids=["from", "to"])
def test_a_workbook_from_one_language_is_read_whole_in_another(key, writer, reader):
    library, chance = LIBRARY if key in LIBRARY.names else Library(HOME / "examples" / key), Random(key)
    game = library.game(key)
    base = library.rules(game)
    for catalog, shape in catalogs(node(game.data)):
        added = {f"new-{n}": (made_up(shape.item, base, chance, TEXTS) or {}) | {"name": f"New {n}"} for n in range(3)}
        rules = overlay(base, {catalog: added})
        use_language(writer)
        data = catalog_workbook(game, rules, catalog)
        use_language(reader)
        assert imported(data, catalog, shape, base, rules) == {catalog: added}


def test_a_translated_heading_and_a_translated_reference_carry_their_ids():
    base = LIBRARY.rules(GRAYLEAF)
    skill = next(iter(base["skills"]))
    rules = overlay(base, {"skills": {skill: {"name": "Otra"}}, "gear": {"rope": {"name": "Cuerda", "skill": skill}}})
    use_language(SPANISH)
    sheet = openpyxl.load_workbook(io.BytesIO(catalog_workbook(GRAYLEAF, rules, "gear"))).active
    row = {cells[0].value: cells[-1].value for cells in sheet.columns}
    assert (row["Nombre [name]"], row["Id"]) == ("Cuerda", "rope")
    assert [cell for heading, cell in row.items() if heading.endswith("[skill]")] == [skill]


def test_a_translated_books_own_words_come_back_as_no_change():
    english = LIBRARY.rules(GRAYLEAF)
    spanish = overlay(english, {"gear": {"first-aid-kit": {"name": "Botiquín", "text": "Vendas."}}})
    pack = {"gear": {"first-aid-kit": {"price": 7}}}
    data = catalog_workbook(GRAYLEAF, overlay(spanish, pack), "gear", spanish)
    shape = node(GRAYLEAF.data).fields["gear"]
    assert imported(data, "gear", shape, english, english) == pack

    book = openpyxl.load_workbook(io.BytesIO(data))
    next(cell for row in book.active.rows for cell in row if cell.value == "Vendas.").value = "Gasas."
    book.save(edited := io.BytesIO())
    changed = {"gear": {"first-aid-kit": {"price": 7, "text": "Gasas."}}}
    assert imported(edited.getvalue(), "gear", shape, english, english) == changed


@pytest.mark.parametrize(
    "table",
    [
        "Nombre;Precio;Voluminoso;Tamaño;Helps\nPole;1,500 de oro;sí;A dos manos;Trepar y Nadar",
        "Name;Cost in town;Bulky;Size;Helps\nPole;1,500 gold;yes;Two handed;Climb and Swim",
        "name;price;bulky;size;helps\nPole;1500;true;two_handed;climb, swim",
    ],
)
def test_a_table_may_use_the_readers_words_or_the_original_ones_or_ids(table):
    shape, size, helps = Node("map", Field()), Node("choice", Field()), Node("list", Field())
    size.choices, helps.item = ("small", "two_handed"), node(str, Field(ref="skills"))
    price = node(float, Field("Cost in town", high=9999, show="{} gold"))
    shape.item = Node("record", Field())
    shape.item.fields = {"name": node(str), "price": price, "bulky": node(bool), "size": size, "helps": helps}
    rules = {"skills": {"climb": {}, "swim": {"name": "Nadar"}}}
    use_language(SPANISH)
    pole = {"name": "Pole", "price": 1500, "bulky": True, "size": "two_handed", "helps": ["climb", "swim"]}
    assert imported(table.encode(), "gear", shape, rules, rules) == {"gear": {"pole": pole}}


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('a: "b', "A quotation mark is never closed."),
        ("a: [b, c\nd: e", "Check that each [ has its ]"),
        ("a: @b", "starts with a sign"),
        ("a: b\nc\nd: e", "A colon is missing"),
        ("a:\n    b: c\n  d: e", "Check the indentation"),
        ('a: "\\q"', "A backslash"),
        ("a: \x07", "control character"),
        ('{"a": 1 "b": 2}', "A comma or a closing bracket is missing"),
        ('{"a" 1}', "A colon is missing"),
        ('{"a": 1, b: 2}', "A field’s name belongs there"),
        ('{"a": b}', "A value belongs there"),
        ('{"a": "\\q"}', "A backslash"),
    ],
)
def test_a_parsers_report_is_put_in_words_that_can_be_translated(text, advice):
    with pytest.raises(Refusal) as refusal:
        Source("pack", text.encode())
    assert advice in str(refusal.value)
