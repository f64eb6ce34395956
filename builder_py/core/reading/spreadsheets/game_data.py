"""A catalog that a designer keeps as `data/GAME/CATALOG.csv`."""

from collections.abc import Sequence
from pathlib import Path as File

from ...game import Game
from ...limits import SPREADSHEET_BYTES
from ...refusal import Refusal, blamed
from ...rules import Rules
from ...shape import Json, Path, node
from ..data import FAULTS_LISTED, Source
from ..fault import Fault
from ..jsontext import contents
from .columns import columns_of
from .entries import Reading, read_entries
from .finding import catalog_named
from .grid import read_grid
from .layout import lay_out


class CatalogSource(Source):
    """It places a fault by row and column."""

    def __init__(self, name: str, reading: Reading) -> None:
        self.name = name
        self.reading = reading
        self.value = reading.part
        self.lines: dict[Path, int] = {(reading.catalog, row.key): row.number for row in reading.rows}
        self.faults = []

    def placed(self, refusal: Refusal) -> str:
        if isinstance(refusal, Fault) and (number := self.lines.get(refusal.path[:2])):
            return f"{self.name}: {self.reading.place(number, refusal.path[2:])}: {refusal.cause}"
        return f"{self.name}: {refusal}"


def catalog_sources(game: Game, files: Sequence[File], written: Sequence[tuple[Source, Json]]) -> list[Source]:
    """Their rows complete the entries that are `written` in YAML. Nobody sees a preview, so no column may be unread."""
    known = _names_in([value for _, value in written])
    sources: list[Source] = []
    for file in files:
        with blamed(str(file)):
            catalog = catalog_named(game, file.stem)
            shape, grid = node(game.data).fields[catalog], read_grid(contents(file, SPREADSHEET_BYTES))
            reading = read_entries(grid, lay_out(grid, columns_of(catalog, shape)), catalog, shape, known, None)
        remedy = f"Remove it, or declare its field under `catalogs.{catalog}.fields`."
        if faults := [*(f"{sentence} {remedy}" for sentence in reading.unread), *reading.faults]:
            raise Refusal("\n".join(f"{file}: {fault}" for fault in faults[:FAULTS_LISTED]))
        sources.append(CatalogSource(str(file), reading))
    return sources


def _names_in(documents: Sequence[Json]) -> Rules:
    """The entries of documents that are not checked yet, with nothing but their names."""
    found: Json = {}
    for document in documents:
        for catalog, entries in document.items():
            for key, entry in entries.items() if isinstance(entries, dict) else ():
                names = found.setdefault(catalog, {}).setdefault(key, {})
                if isinstance(entry, dict) and isinstance(entry.get("name"), str):
                    names["name"] = entry["name"]
    return found
