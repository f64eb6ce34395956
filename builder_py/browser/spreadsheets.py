"""What a spreadsheet would do to the open pack. Nothing changes until the page sends the edit."""

from collections.abc import Mapping

from ..core.reading.spreadsheets.columns import columns_of
from ..core.reading.spreadsheets.entries import read_entries, reviewed
from ..core.reading.spreadsheets.finding import likely_catalog
from ..core.reading.spreadsheets.grid import Grid, read_grid
from ..core.reading.spreadsheets.layout import lay_out
from ..core.refusal import Refusal
from ..core.shape import Json
from ..views.spreadsheet_preview import Preview, preview_blocks
from .editors import Packs

_last: dict[tuple[bytes, str, str, str], Grid] = {}


def preview(editor: Packs, pack: Json, games: Mapping[str, str], name: str, data: bytes, choices: Json) -> Json:
    """`choices` are what the user has corrected: `catalog`, `sheet`, `encoding`, `header` and `columns`, and the
    numbers of the rows that are `left_out`.

    Its `shown` is the catalog that the page shows. What is read before a refusal is drawn, to be corrected.
    """
    game, rules, beside = editor.game, editor.rules(pack), editor.beside(pack)
    seen = Preview(name, game, games, pack.get("pack", ""), rules, encoding=choices.get("encoding", ""))
    try:
        grid = _grid(data, seen.encoding, choices.get("sheet", ""), choices.get("catalog", ""))
        seen = seen._replace(grid=grid)
        catalog = choices.get("catalog", "")
        if catalog not in editor.shape.fields:
            catalog = likely_catalog(game, rules, grid, [name, grid.sheet], choices.get("shown", ""))
        seen, shape = seen._replace(catalog=catalog), editor.shape.fields[catalog]
        layout = lay_out(grid, columns_of(catalog, shape), int(choices.get("header", 0)), choices.get("columns", {}))
        seen = seen._replace(layout=layout)
        reading, numbers = read_entries(grid, layout, catalog, shape, rules, beside), choices.get("left_out", ())
        wanted = reading._replace(rows=[row for row in reading.rows if row.number not in numbers])
        left_out = [row for row in reading.rows if row.number in numbers]
        seen = seen._replace(reading=reviewed(wanted, game, beside), left_out=left_out)
    except Refusal as refusal:
        seen = seen._replace(refusal=str(refusal))
    part = seen.reading.part if seen.reading else {}
    return {"blocks": preview_blocks(seen), "catalog": seen.catalog, "edit": {"op": "merge", "part": part}}


def _grid(data: bytes, encoding: str, sheet: str, likely: str) -> Grid:
    """Each correction asks again, and a large workbook is slow to open."""
    if (key := (data, encoding, sheet, likely)) not in _last:
        _last.clear()
        _last[key] = read_grid(*key)
    return _last[key]
