"""What a cell says, as the value of a field, and the other way round."""

import re
import zlib
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from ...expressions.typed import typed_value
from ...language import active, tr, tr_n
from ...numbers import as_in_files
from ...refusal import Refusal
from ...shape import Json, Node
from ...words import grouped, listed, slug, spelled_out, suggestion, titled
from ..fault import too_many
from ..names import field_meant
from .directory import Directory
from .grid import Cell, plain

_DASHES = re.compile("[-‐‑‒–—―−ー－]{1,3}")
_SWITCHES = dict.fromkeys(("yes", "y", "true", "on", "1", "x", "✓", "✔", "☑"), True)
_SWITCHES |= dict.fromkeys(("no", "n", "false", "off", "0", "☐"), False)
_SEPARATORS = r"[;\n,、，；/•·|]"
# A comma between the brackets of `max(1, wits)` does not end a pair.
_BETWEEN_PAIRS = r"[;\n]|,(?![^()]*\))(?=\s*[^\d\s]|\s+\d)"
_LONGEST_PAIRS = 5_000
_MAY_BE_THOUSANDS = re.compile(r"(\D*[1-9]\d{0,2})([.,])(\d{3})(\D*)")


def is_nothing(shape: Node, cell: Any) -> bool:
    if not isinstance(cell, str):
        return False
    return not cell or bool(_DASHES.fullmatch(cell)) or (shape.kind != "text" and cell.lower() == "n/a")


def text_of(cell: Cell) -> str:
    return f"{cell:.15g}" if isinstance(cell, int | float) else str(cell)


def fingerprint(key: str, column: str, cell: Cell) -> str:
    """Tells that a cell is as it was written, even where the book that it quotes is in another language."""
    return format(zlib.crc32(f"{key} {column} {cell}".encode(errors="replace")), "x")


def unambiguous(number: float) -> str:
    """A further zero shows that the point of 1.125 does not mark thousands."""
    digits = format(Decimal(repr(number)), "f")
    return f"{digits}0" if re.search(r"\.\d{3}$", digits) else digits


def has_decimal_commas(column: Iterable[Cell]) -> bool:
    """Whether some of its numbers can only be read that way, as `12,50` can, and none can only be read the other."""
    marks = {found[1] for cell in column if isinstance(cell, str) and (found := re.search(r"\d([.,])\d\d?\D*$", cell))}
    return marks == {","}


def with_decimal_comma(cell: Cell) -> Cell:
    """Beside `12,50`, the number `1.200` is twelve hundred, and `1,200` is in doubt."""
    if not (isinstance(cell, str) and (parts := _MAY_BE_THOUSANDS.fullmatch(cell))) or re.search("[$£¥]", cell):
        return cell
    before, mark, digits, after = parts.groups()
    if mark == ".":
        return before + digits + after
    large, small = before + digits, f"{before},{digits}0"
    remedy = tr("Write {large} if the comma marks thousands, or {small} if it does not.", large=large, small=small)
    return Refusal(tr("“{typed}” is ambiguous, as this column has decimal commas.", typed=cell) + " " + remedy)


def without_heading(cell: Cell, heading: str) -> Cell:
    """Under `HP`, both `30 hp` and `HP 30` are `30`."""
    word = heading.strip().casefold()
    if not (isinstance(cell, str) and word.isalpha()):
        return cell
    bare = cell.casefold().removeprefix(word).removesuffix(word).strip()
    return bare if bare != cell.casefold() and re.fullmatch(r"[-+−]?[\d.,]+", bare) else cell


def value_of(shape: Node, written: Any, directory: Directory) -> Any:
    """`written` is a cell, or a part of the YAML in one. Raises `Refusal` if the field cannot take it."""
    if isinstance(written, Refusal):
        raise Refusal(str(written))
    if isinstance(written, int | float):
        if shape.kind in ("float", "formula") and written != int(written):
            return _written_value(shape, unambiguous(written))
        written = text_of(written)
    if shape.kind in ("record", "list", "map"):
        if isinstance(written, str) and re.fullmatch(r"\[.*\]|\{.*\}", written, re.DOTALL):
            written = _from_yaml(written)
        return {"record": _record, "list": _list, "map": _map}[shape.kind](shape, written, directory)
    if not isinstance(written, str):
        raise Refusal(tr("It has a list or a group where one value belongs."))
    return directory.id_of(written, shape.field.ref) if shape.field.ref else _single(shape, written)


def _from_yaml(text: str) -> Any:
    from ..yamltext import parse_yaml

    value, _, slips = parse_yaml(text)
    if slips:
        raise slips[0]
    return value


def _single(shape: Node, text: str) -> Any:
    if shape.kind == "bool":
        return _switch(shape, text)
    if shape.kind == "choice":
        return _choice(shape, text)
    return _written_value(shape, text)


def _written_value(shape: Node, text: str) -> str | float:
    with as_in_files():
        return typed_value(shape, text)


def _switch(shape: Node, text: str) -> bool:
    words = {shape.field.show: True, tr(shape.field.show): True, tr("Yes"): True, tr("No"): False}
    switches = {word.casefold(): is_on for word, is_on in words.items()} | _SWITCHES
    if text.casefold() not in switches:
        # Translators: Use your own words for "Yes" and "No", which a cell may hold.
        raise Refusal(tr("It must be yes or no, not “{typed}”.", typed=text[:40]))
    return switches[text.casefold()]


def _choice(shape: Node, text: str) -> str:
    if text in shape.choices:
        return text
    for word_for in (spelled_out, titled):
        for choice in shape.choices:
            if slug(word_for(choice)) == slug(text):
                return choice
    words = [choice if titled(choice) == spelled_out(choice) else titled(choice) for choice in shape.choices]
    cause = tr("It must be {choices}, not “{typed}”.", choices=listed(words, "or"), typed=text[:40])
    raise Refusal(cause + suggestion(text, words))


def _record(shape: Node, written: Any, directory: Directory) -> Json:
    if isinstance(written, str):
        written = _lone_words(shape, written)
    if not isinstance(written, dict):
        raise Refusal(tr("It has a list where named fields belong."))
    record = {}
    for typed, held in written.items():
        if not (name := field_meant(shape, typed, written)):
            raise Refusal(
                tr(
                    "“{name}” is not one of its fields, which are {fields}.",
                    name=typed[:60],
                    fields=listed(shape.fields),
                )
            )
        if held != "" or shape.fields[name].kind == "text":
            record[name] = value_of(shape.fields[name], held, directory)
    return record


def _lone_words(shape: Node, text: str) -> Json:
    """`Thrust`, or `Thrust: what it does`."""
    if shape.field.short:
        return {shape.field.short: text}
    if "name" not in shape.fields:
        return _pairs(text)
    name, _, rest = text.partition(": ")
    return {"name": name, "text": rest} if rest and "text" in shape.fields else {"name": text}


def _list(shape: Node, written: Any, directory: Directory) -> list[Any]:
    members = _members(shape.item, written, directory) if isinstance(written, str) else written
    if not isinstance(members, list):
        members = [members]
    if len(members) > shape.field.rows:
        raise Refusal(too_many(shape.field.rows))
    return [value_of(shape.item, member, directory) for member in members]


def _members(item: Node, text: str, directory: Directory) -> list[str]:
    """Commas part them only where nothing else does, since a name or a sentence may hold one."""
    if item.field.ref:
        joint = re.escape(active().lists["and"][0].format("", ""))
        return _names(text, item.field.ref, directory, (r"[;\n]", _SEPARATORS, r"(?:^| )(?:and|&) ", joint))
    has_sentences = item.kind == "record" and ": " in text
    marks = r"\n" if "\n" in text else ";" if ";" in text or has_sentences else "[,、]"
    return [member.strip() for member in re.split(marks, text) if member.strip()]


def _names(text: str, catalogs: str, directory: Directory, marks: tuple[str, ...]) -> list[str]:
    if not marks or directory.keys(text, catalogs):
        return [text]
    parts = filter(None, map(str.strip, re.split(marks[0], text)))
    return [name for part in parts for name in _names(part, catalogs, directory, marks[1:])]


def _map(shape: Node, written: Any, directory: Directory) -> Json:
    pairs = _pairs(written) if isinstance(written, str) else written
    if not isinstance(pairs, dict):
        raise Refusal(tr("It has a list where names with values belong."))
    found = {value_of(shape.key, key, directory): value_of(shape.item, held, directory) for key, held in pairs.items()}
    if len(found) < len(pairs):
        raise Refusal(tr("It names one thing twice (a duplicate)."))
    return found


def _pairs(text: str) -> Json:
    """`Wounds: 2; Energy: -1`, `Wounds +2` or `+2 Wounds`."""
    if len(text) > _LONGEST_PAIRS:
        # Translators: Characters are letters here.
        raise Refusal(
            tr_n(
                "It is longer than the limit of {count} character.",
                "It is longer than the limit of {count} characters.",
                _LONGEST_PAIRS,
                count=grouped(_LONGEST_PAIRS),
            )
        )
    pairs = {}
    for part in filter(None, map(str.strip, re.split(_BETWEEN_PAIRS, text))):
        forms = (
            r"(?P<key>[^:]+):(?P<held>.+)",
            r"(?P<key>.+) (?P<held>[-+−–]?\d+)",
            r"(?P<held>[-+−–]?\d+) (?P<key>.+)",
        )
        if not (found := next(filter(None, (re.fullmatch(form, part) for form in forms)), None)):
            raise Refusal(
                tr("“{typed}” is not a name with a value. Write them as `Name: 2; Other name: -1`.", typed=part[:40])
            )
        if found["key"].strip() in pairs:
            raise Refusal(tr("“{name}” is given twice (a duplicate).", name=found["key"][:40]))
        pairs[found["key"].strip()] = found["held"].strip()
    return pairs


def cell_of(shape: Node, value: Any, directory: Directory) -> Cell:
    """The cell that reads as `value`: in plain words where those are enough, and else as YAML."""
    if value is None:
        return ""
    if shape.kind not in ("record", "list", "map"):
        return value if type(value) in (int, float) else plain(_words(shape, value, directory))
    words = plain(_words(shape, value, directory))
    try:
        if not is_nothing(shape, words) and value_of(shape, words, directory) == value:
            return words
    except Refusal:
        pass
    import yaml

    return plain(yaml.safe_dump(value, default_flow_style=True, allow_unicode=True, sort_keys=False, width=1e9))


def _words(shape: Node, value: Any, directory: Directory) -> str:
    """They are not translated, so that the file can be read in every language."""
    if shape.kind == "list":
        return (", " if shape.item.field.ref else "; ").join(_words(shape.item, each, directory) for each in value)
    if shape.kind == "map":
        pairs = (
            (_words(shape.key, key, directory), _words(shape.item, held, directory)) for key, held in value.items()
        )
        return "; ".join(map(": ".join, pairs))
    if shape.kind == "record":
        return str(value.get(shape.field.short or "name", ""))
    if shape.kind == "bool":
        return "Yes" if value else "No"
    if shape.field.ref:
        return directory.name_of(value, shape.field.ref)
    return spelled_out(value) if shape.kind == "choice" else str(value)
