"""JSON Schemas of the file formats, from the shapes that the readers validate with."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from builder_py.core.backup import BACKUP_SCHEMA, Backup
from builder_py.core.game import Game
from builder_py.core.reading.judging import adapter
from builder_py.core.records import PACK_SCHEMA
from builder_py.core.shape import Json

DIALECT = "https://json-schema.org/draft/2020-12/schema"


def schemas(games: Sequence[Game]) -> dict[str, bytes]:
    return {
        f"schemas/{name}.json": json.dumps(schema, ensure_ascii=False, indent=1).encode()
        for name, schema in _schemas(games)
    }


def _schemas(games: Sequence[Game]) -> Iterator[tuple[str, Json]]:
    sheet = {"type": "object", "description": "The computed sheet of an export. Import ignores it."}
    for game in games:
        required = ["schema", *(game.marker[:1] if game.marker else ())]
        fields = {"schema": {"const": game.schema}, "sheet": sheet}
        yield game.schema, _schema(game.character, f"{game.name} character", fields, required)
        pack = _schema(game.data, f"{game.name} pack", {"game": {"const": game.id}}, ["game"])
        yield f"{PACK_SCHEMA}-{game.id}", pack
    yield BACKUP_SCHEMA, _schema(Backup, "Rulewright backup", {}, [])


def _schema(shape: Any, title: str, fields: Json, required: Sequence[str]) -> Json:
    made = adapter(shape).json_schema()
    return {
        "$schema": DIALECT,
        **made,
        "title": title,
        "properties": made["properties"] | fields,
        "required": [*made.get("required", ()), *required],
    }
