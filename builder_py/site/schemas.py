"""JSON Schemas of the file formats, from the shapes that the readers validate with."""

import json
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from builder_py.core.files.backup import BACKUP_SCHEMA, Backup
from builder_py.core.game import Game
from builder_py.core.records import PACK_SCHEMA
from builder_py.core.shape import Json
from builder_py.engine.schema import game_schema
from builder_py.site.memory import RememberingLibrary
from builder_py.site.runtime.cache import cached, fingerprint

DIALECT = "https://json-schema.org/draft/2020-12/schema"


def schemas(games: Sequence[Game], library: RememberingLibrary) -> dict[str, Path]:
    """Kept between builds, as making them takes a tenth of one."""

    def write(folder: Path) -> None:
        for name, schema in _schemas(games):
            (folder / f"{name}.json").write_bytes(json.dumps(schema, ensure_ascii=False, indent=1).encode())

    origins = [part for game in games for part in (game.id, library.origin(game.id))]
    folder = cached("schemas", fingerprint(Path(__file__).read_bytes(), version("pydantic"), *origins), write)
    return {f"schemas/{file.name}": file for file in sorted(folder.glob("*.json"))}


def _schemas(games: Sequence[Game]) -> Iterator[tuple[str, Json]]:
    sheet = {"type": "object", "description": "The computed sheet of an export. Import ignores it."}
    for game in games:
        required = ["schema", *(game.marker[:1] if game.marker else ())]
        fields = {"schema": {"const": game.schema}, "sheet": sheet}
        yield game.schema, _schema(game.character, f"{game.name} character", fields, required)
        pack = _schema(game.data, f"{game.name} pack", {"game": {"const": game.id}}, ["game"])
        yield f"{PACK_SCHEMA}-{game.id}", pack
    yield "game", game_schema()
    yield BACKUP_SCHEMA, _schema(Backup, "Rulewright backup", {}, [])


def _schema(shape: Any, title: str, fields: Json, required: Sequence[str]) -> Json:
    from builder_py.core.reading.pydantic_errors import adapter  # A rebuild does without pydantic.

    made = adapter(shape).json_schema()
    return {
        "$schema": DIALECT,
        **made,
        "title": title,
        "properties": made["properties"] | fields,
        "required": [*made.get("required", ()), *required],
    }
