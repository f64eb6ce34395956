"""A catalog that is downloaded and brought back, for every catalog of every game."""

import io
from random import Random

import openpyxl
import pytest

from builder_py.core.paths import HOME
from builder_py.core.reading.spreadsheets.columns import columns_of
from builder_py.core.reading.spreadsheets.entries import read_entries
from builder_py.core.reading.spreadsheets.grid import read_grid
from builder_py.core.reading.spreadsheets.layout import lay_out
from builder_py.core.reading.spreadsheets.writing import catalog_workbook
from builder_py.core.rules import catalogs, overlay
from builder_py.core.shape import node
from builder_py.engine.library import Library
from tests.shipped import GRAYLEAF, LIBRARY

GAMES = ["konsei", "grayleaf", "cairn", "fate-accelerated", "lantern"]
TEXTS = [
    "=1+1",
    "+2 to hit",
    "-1 to hit",
    "@home",
    "'quoted",
    "007",
    "1.10",
    "no",
    "a, b; c",
    "[x]",
    "侍\n浪人",
    "#N/A",
]
UNTIDY = ["-", " padded ", "bell\a", "one\r\ntwo", "_x000D_", "", "long " * 7000]


def made_up(shape, rules, chance, texts):
    if shape.kind == "record":
        fields = [name for name, field in shape.fields.items() if not field.field.hidden and chance.random() < 0.5]
        made = {name: made_up(shape.fields[name], rules, chance, texts) for name in fields}
        return {name: held for name, held in made.items() if held is not None} or None
    if shape.kind == "list":
        members = [made_up(shape.item, rules, chance, texts) for _ in range(chance.randint(1, 4))]
        return [member for member in members if member is not None] or None
    if shape.kind == "map":
        key, held = made_up(shape.key, rules, chance, ["word"]), made_up(shape.item, rules, chance, texts)
        return {key: held} if key and held is not None else None
    if shape.field.ref:
        return chance.choice([key for each in shape.field.ref.split() for key in rules.get(each, ())] or [None])
    if shape.field.gives:
        return "max(1, 2) + 3"
    options = {
        "text": texts,
        "bool": [True, False],
        "choice": shape.choices,
        "int": [shape.field.low, shape.field.high],
        "float": [0, 1.125, 1200.5],
        "formula": [2, "word"],
    }
    return chance.choice(options[shape.kind])


def brought_back(game, rules, catalog, known):
    shape, grid = node(game.data).fields[catalog], read_grid(catalog_workbook(game, rules, catalog))
    reading = read_entries(grid, lay_out(grid, columns_of(catalog, shape)), catalog, shape, known, rules)
    assert (reading.faults, reading.unread) == ([], [])
    assert len(reading.rows) == len(rules.get(catalog, ()))
    return reading.part


@pytest.mark.parametrize("key", GAMES)
def test_unchanged_it_changes_nothing_and_it_holds_all_that_is_known(key):
    library, chance = LIBRARY if key in LIBRARY.names else Library(HOME / "examples" / key), Random(key)
    game = library.game(key)
    base = library.rules(game)
    for catalog, shape in catalogs(node(game.data)):
        tidy, untidy = (
            {
                f"{prefix}-{number}": (made_up(shape.item, base, chance, texts) or {}) | {"name": f"={prefix} {number}"}
                for number in range(4)
            }
            for prefix, texts in (("tidy", TEXTS), ("untidy", [*TEXTS, *UNTIDY]))
        )
        rules = overlay(base, {catalog: tidy | untidy})
        assert brought_back(game, rules, catalog, rules) == {}
        assert brought_back(game, overlay(base, {catalog: tidy}), catalog, base) == {catalog: tidy}


def test_text_stays_text_and_gaps_are_blank():
    gear = {f"test-{place}": {"name": f"Test {place}", "text": text} for place, text in enumerate(TEXTS)}
    data = catalog_workbook(GRAYLEAF, overlay(LIBRARY.rules(GRAYLEAF), {"gear": gear}), "gear")
    columns = {cells[0].value: cells[1:] for cells in openpyxl.load_workbook(io.BytesIO(data)).active.columns}
    assert [(cell.value, cell.data_type) for cell in columns["Description"][2:]] == [(text, "s") for text in TEXTS]
    assert [(columns[heading][0].value) for heading in ("Name", "SDM", "Price")] == ["First Aid Kit", -1, None]
