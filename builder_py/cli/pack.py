"""`rulewright pack`."""

import sys
from argparse import Namespace
from pathlib import Path

import yaml

from ..core.game import Game
from ..core.limits import FILE_BYTES, SPREADSHEET_BYTES
from ..core.reading.jsontext import contents
from ..core.reading.spreadsheets.cells import unambiguous
from ..core.reading.spreadsheets.columns import columns_of
from ..core.reading.spreadsheets.entries import Reading, read_entries, reviewed
from ..core.reading.spreadsheets.finding import catalog_named
from ..core.reading.spreadsheets.grid import read_grid
from ..core.reading.spreadsheets.layout import lay_out
from ..core.records import PACK_SCHEMA
from ..core.refusal import Refusal, blamed
from ..core.rules import Rules, overlay
from ..core.shape import Json, node
from ..core.words import titled
from ..site.memory import RememberingLibrary
from .place import project
from .terminal import complain


def run(options: Namespace) -> int:
    library = RememberingLibrary(project())
    game = library.game(options.game)
    catalog, rules = catalog_named(game, options.catalog), library.rules(game)
    first = options.files[0]
    name = options.name or (titled(catalog) if first == "-" else Path(first).stem)
    pack: Json = {"schema": PACK_SCHEMA, "pack": name, "game": game.id}
    faults = []
    for file in options.files:
        with blamed(file):
            reading = _read(file, game, catalog, overlay(rules, pack), options)
        for sentence in (*reading.unread, *reading.notes, *_overruled(reading, pack)):
            complain(f"{file}: Warning: {sentence}")
        faults += [f"{file}: {fault}" for fault in reading.faults]
        pack = overlay(pack, reading.part)
    if faults:
        raise Refusal("\n".join(faults))
    text = yaml.dump(pack, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=120).encode(errors="replace")
    if len(text) > FILE_BYTES:
        raise Refusal(f"The pack would be larger than the limit of {FILE_BYTES // 1_000_000} MB. Split the rows.")
    sys.stdout.buffer.write(text)  # A pack is UTF-8, whatever the terminal is.
    return 0


def _read(file: str, game: Game, catalog: str, rules: Rules, options: Namespace) -> Reading:
    if wrong := [typed for typed in options.column if "=" not in typed]:
        raise Refusal(f"--column takes HEADING=FIELD, and “{wrong[0]}” has no equals sign.")
    data = sys.stdin.buffer.read(SPREADSHEET_BYTES + 1) if file == "-" else contents(Path(file), SPREADSHEET_BYTES)
    shape, grid = node(game.data).fields[catalog], read_grid(data, options.encoding, options.sheet, catalog)
    chosen = dict(typed.rsplit("=", 1) for typed in options.column)
    layout = lay_out(grid, columns_of(catalog, shape), options.header, chosen)
    return reviewed(read_entries(grid, layout, catalog, shape, rules, rules), game, rules)


def _overruled(reading: Reading, earlier: Json) -> list[str]:
    entries = earlier.get(reading.catalog, {})
    return [
        f"Row {row.number} changes what an earlier file says of “{row.name}”."
        for row in reading.changed
        if row.fields.keys() & entries.get(row.key, {}).keys()
    ]


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _fraction(dumper: yaml.SafeDumper, number: float) -> yaml.ScalarNode:
    return dumper.represent_scalar("tag:yaml.org,2002:float", unambiguous(number))


_Dumper.add_representer(float, _fraction)
