"""The short and loose ways in which designers write, spelled out as the shapes have them."""

import re
from typing import Any

from ..core.rules import Rules, find, id_meant
from ..core.shape import Json, Node, node
from ..core.words import slug
from .catalogs import Lookup
from .design import Design

_SHORT = {"values": "formula", "rolls": "dice", "trackers": "max"}
_TRUTHS = {"yes": "true", "no": "false"}


def _id_of(typed: str) -> str:
    return typed if re.fullmatch(r"[\w-]+", typed) and typed == typed.lower() else slug(typed) or typed


def _is_words(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(word, str) for word in value)


def full_design(written: Json) -> Json:
    design: Json = _in_full(node(Design), written)
    if _is_words(design.get("names")):
        design["names"] = [design["names"]]
    for choice in design["choices"].values() if isinstance(design.get("choices"), dict) else ():
        match choice:
            # An option needs no quotation marks to be the default.
            case {"options": dict(options), "default": str(default)} if _id_of(default) in options:
                choice["default"] = f'"{_id_of(default)}"'
    return design


def _in_full(shape: Node, value: Any) -> Any:
    if isinstance(value, str):
        return _TRUTHS.get(value.lower(), value) if shape.field.gives == "truth" else value
    if isinstance(value, list):
        return _list_in_full(shape, value)
    if shape.kind == "map" and isinstance(value, dict):
        if shape.item.field.short == "text":
            value = _entries_by_id(value, "text")
        # A name with nothing after it is still there.
        empty: Any = {} if shape.item.kind == "record" else ""
        return {key: _in_full(shape.item, held or empty) for key, held in value.items()}
    if shape.kind == "record" and isinstance(value, dict):
        return {key: _in_full(shape.fields[key], held) if key in shape.fields else held for key, held in value.items()}
    return value


def _list_in_full(shape: Node, members: list[Any]) -> Any:
    if shape.field.gives in ("list", "any"):
        # YAML reads `[2, 1, 0]` as a list of its own, where an expression means the same as text.
        return f"[{', '.join(map(str, members))}]"
    if shape.kind == "list":
        return [_in_full(shape.item, each) for each in members]
    if shape.kind == "record" and shape.field.short:
        return _in_full(shape, {shape.field.short: members})
    if shape.kind == "map" and _is_words(members) and shape.item.kind == "record" and shape.item.field.short != "rows":
        return _in_full(shape, dict.fromkeys(members, ""))
    return members


def full_data(data: Json) -> Json:
    full: Json = {}
    for catalog, entries in data.items():
        if _is_words(entries):
            entries = dict.fromkeys(entries, "")
        if catalog != "settings" and isinstance(entries, dict):
            if catalog in ("tables", "lookups"):
                entries = {key: _with_rows(catalog, table) for key, table in entries.items()}
            entries = _entries_by_id(entries, _SHORT.get(catalog, "text"))
        full[catalog] = entries
    return full


def _entries_by_id(entries: Json, short: str) -> Json:
    """An entry may be written under its name, which then gives its id."""
    found: Json = {}
    for typed, entry in entries.items():
        # Where two names give one id, the reader sorts that out or says so.
        key = typed if _id_of(typed) in found else _id_of(typed)
        if key != typed:
            fields = entry if isinstance(entry, dict) else {short: entry} if entry else {}
            entry = {"name": typed, **fields}
        found[key] = entry
    return found


def _with_rows(catalog: str, table: Any) -> Any:
    """A table may be its rows alone, and a random one's rows may stand under their totals."""
    fields = {*node(Lookup).fields, "dice"}
    if isinstance(table, list) or (isinstance(table, dict) and fields.isdisjoint(table)):
        table = {"rows": table}
    if catalog == "tables" and isinstance(table, dict) and isinstance(rows := table.get("rows"), dict):
        listed = [{"roll": roll, **(row if isinstance(row, dict) else {"text": row})} for roll, row in rows.items()]
        return table | {"rows": listed}
    return table


def name_ids(design: Json, rules: Rules) -> None:
    """Where a design has an entry's name, or its spelling in expressions, puts its id."""

    def id_in(catalogs: str, typed: str) -> str:
        spellings = (typed, slug(typed), slug(typed).replace("-", "_"))
        found = next((key for key in spellings if find(rules, catalogs, key)), "")
        return found or id_meant(rules, catalogs, typed).partition("/")[2] or typed

    play = design.get("play", {})
    lists = [(design, "headline", "values"), *[(play, key, "trackers values scores") for key in ("damage", "order")]]
    for spec in design.get("choices", {}).values():
        lists += [(spec, "table", "tables"), (spec, "begins", spec.get("list", "").replace(" or ", " "))]
    for spec, field, catalogs in lists:
        if field in spec:
            spec[field] = [id_in(catalogs, typed) for typed in spec[field]]
    for effect in design.get("effects", ()):
        effect["to"] = id_in("values scores skills", effect.get("to", ""))
