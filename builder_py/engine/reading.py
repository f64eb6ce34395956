"""Reading a game's folder: its design and its data, with the file, the line and the cause of each mistake."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path as File
from typing import Any

from ..core.game import Game
from ..core.look import look_faults
from ..core.reading.data import FAULTS_LISTED, Source, data_files, rules_from
from ..core.reading.fault import Fault, Misshapen
from ..core.reading.names import field_meant
from ..core.reading.validation import validated
from ..core.refusal import Refusal
from ..core.rules import overlay
from ..core.shape import Json, Node, Path, lookup, node, walk
from ..core.words import listed, slug, spelled_out, suggestion
from .compiling import compile_game
from .design import Design
from .extras import Extras
from .plan import Plan
from .review import design_faults
from .shorthand import full_data, full_design, name_ids
from .structure import reference_faults, shape_faults

_STRUCTURE = node(Design).fields
_FIELDS_LISTED = 15
_USUAL_WORDS = {"stats": "scores", "attributes": "scores", "abilities": "scores", "derived": "values", "dice": "rolls"}
"""What other games call the parts of a game."""


class GameFiles:
    """Any of a game's YAML files may hold any top-level key, so a long design can be split."""

    def __init__(self, id: str, folder: File, extras: Extras) -> None:
        self.id = id
        self.extras = extras
        self.folder = folder
        self.sources = [
            Source.of(file) for file in sorted(folder.glob("*.yaml"), key=lambda file: (file.name == "game.yaml", file))
        ]
        for source in self.sources:
            # A table that is written as its rows alone has them on the same lines.
            tables = {path: line for path, line in source.lines.items() if path[:1] in (("lookups",), ("tables",))}
            source.lines = {(*path[:2], "rows", *path[2:]): line for path, line in tables.items()} | source.lines
        self._structural = [source for source in self.sources if _STRUCTURE.keys() & source.value.keys()]

    def refuse(self, faults: Iterable[tuple[Path, str]]) -> None:
        if lines := [self.placed(path, cause) for path, cause in faults]:
            raise Refusal("\n".join(list(dict.fromkeys(lines))[:FAULTS_LISTED]))

    def placed(self, path: Path, cause: str) -> str:
        """In the file that holds the most of that path."""
        source = max(
            reversed(self.sources),
            key=lambda each: sum([path[:length] in each.lines for length in range(1, len(path) + 1)]),
        )
        return source.placed(Fault(path, cause))

    def design(self) -> Json:
        design: Json = {}
        for source in self._structural:
            written = {key: held for key, held in source.value.items() if key in _STRUCTURE}
            design = overlay(design, self._validated(source, full_design(_with_check_ids(source, written))))
        settings = {key: held for source in self.sources for key, held in _group(source.value.get("settings")).items()}
        declared = {*map(slug, design.get("catalogs", {}).get("settings", {}).get("fields", {}))}
        if inferred := {
            slug(key).replace("-", "_"): {"type": _type_of(held), **_label_of(key)}
            for key, held in settings.items()
            if slug(key) not in declared and not design.get("plain")
        }:
            design = overlay(design, {"catalogs": {"settings": {"fields": inferred}}})
        if "name" not in design:
            self.refuse([(("name",), "This field is missing. Give the game its name.")])
        if not lookup(design, ("catalogs", "foes", "fields")):
            design = overlay(design, {"catalogs": {"foes": {"fields": self._usual_foe(design)}}})
        pictures = self.extras.home / "docs" / self.id
        self.refuse(
            [
                *shape_faults(self.id, design),
                *((("look", *path), cause) for path, cause in look_faults(design.get("look", {}), pictures)),
            ]
        )
        return design

    def _usual_foe(self, design: Json) -> Json:
        """What damage comes off, or else the first tracker that has a maximum, and the dice of an attack."""
        trackers = {
            key: spec
            for source in self.sources
            for key, spec in _group(full_data({"trackers": source.value.get("trackers")})["trackers"]).items()
            if isinstance(spec, str) or ("max" in _group(spec) and "each" not in spec)
        }
        keys = lookup(design, ("play", "damage")) or list(trackers)[:1] or ["hits"]
        names = {name: key for key in keys if (name := slug(key).replace("-", "_")).isidentifier()}
        numbers = {
            name: {"type": "tally", "label": name.upper() if len(name) <= 2 else spelled_out(name)}
            | _label_of(_group(trackers.get(key)).get("name", key))
            for name, key in names.items()
        }
        return numbers | {"attack": {"type": "dice", "hint": "Dice, such as 2d6+1"}}

    def _validated(self, source: Source, written: Json) -> Json:
        faults = list(source.faults)
        try:
            with source.blamed():
                try:
                    design = validated(Design, written, {})
                except Misshapen as misshapen:
                    design, faults = {}, faults + misshapen.faults
        finally:
            source.faults = []
        unknown = [(path, shape, name) for path, shape, name in walk(node(Design), design) if shape.kind == "record"]
        faults += [
            Fault(path, f"This is not a field that we know.{suggestion(name, shape.fields, 0.6) or _all(shape)}")
            for path, shape, name in unknown
        ]
        if faults:
            raise Refusal("\n".join(map(source.placed, faults[:FAULTS_LISTED])))
        return design

    def rules(self, game: Game, design: Json, replacing: Sequence[File] = ()) -> Json:
        """`replacing` are a project's own data files, which take the place of those that hold data alone."""
        own = [Source.of(file) for file in replacing if file.suffix == ".yaml"]
        sources = [*own, *self._structural] if own else self.sources
        known = [*_STRUCTURE, *node(game.data).fields]
        for source in sources:
            for key in source.value.keys() - {*known}:
                advice = suggestion(_USUAL_WORDS.get(key.lower(), key), known, 0.7)
                advice += (
                    " To make it a catalog, declare it under `catalogs`." if key in _USUAL_WORDS or not advice else ""
                )
                raise Refusal(source.placed(Fault((key,), f"This is not a part of a game that we know.{advice}")))
        data = [
            (source, full_data({key: held for key, held in source.value.items() if key not in _STRUCTURE}))
            for source in sources
        ]
        data += data[: len(own)]
        plan = Plan(self.id, design, self.extras)
        parts = [part for source, part in data if source in self.sources]
        self.refuse(fault for part in parts for fault in (*_undeclared(plan, part), *_empty_effects(plan, part)))
        rules = rules_from(game, data, replacing if own else [*data_files(self.folder), *replacing])
        name_ids(design, rules)
        plan = Plan(self.id, design, self.extras)
        self.refuse([*reference_faults(plan, rules), *design_faults(plan, rules)])
        return rules


def _all(shape: Node) -> str:
    return f" Here you may write {listed(shape.fields, 'or')}." if len(shape.fields) <= _FIELDS_LISTED else ""


def _undeclared(plan: Plan, data: Json) -> Iterator[tuple[Path, str]]:
    """The fields of entries that their catalog lacks, and that are no misspelling either."""
    for catalog in (*plan.types.own, "foes"):
        shape = plan.data_node.fields[catalog].item
        for key, entry in _group(data.get(catalog)).items():
            for field, held in _group(entry).items():
                if not (field_meant(shape, field, entry) or suggestion(field, shape.fields)) and held:
                    cause = f"These entries have no such field. Declare it under `catalogs.{catalog}.fields`."
                    yield (catalog, key, field), cause


def _empty_effects(plan: Plan, data: Json) -> Iterator[tuple[Path, str]]:
    """YAML reads `{might +1}` as a name with no amount, which would do nothing and say nothing."""
    for catalog in plan.types.own:
        for key, entry in _group(data.get(catalog)).items():
            for field in ("effects", "sets"):
                for name, amount in _group(_group(entry).get(field)).items():
                    if amount == "":
                        cause = f"“{name}” has no amount. Write the name, a colon and the amount, as in {{might: 1}}."
                        yield (catalog, key, field), cause


def _group(value: Any) -> Json:
    return value if isinstance(value, dict) else {}


def _label_of(typed: str) -> Json:
    """An id has lost its accents, so the name is kept as it was written."""
    return {} if typed.isascii() else {"label": spelled_out(typed)}


def _type_of(setting: Any) -> str:
    """A setting that declares no type has that of its value."""
    if isinstance(setting, list):
        return f"list of {_type_of(setting[0] if setting else '0')}"
    if str(setting).lower() in ("true", "false", "yes", "no", "on", "off"):
        return "switch"
    if re.fullmatch(r"[+−-]?\d+", str(setting)):
        return "number"
    return "money" if re.fullmatch(r"\d*\.\d+", str(setting)) else "text"


def _with_check_ids(source: Source, written: Json) -> Json:
    """A check in a list is known by the words of its condition, which outlast a new order or new numbers."""
    if not isinstance(listed := written.get("checks"), list):
        return written
    checks: Json = {}
    for place, check in enumerate(listed):
        said = str(_group(check).get("require") or _group(check).get("when", ""))
        key = first = slug(re.sub(r"\d", "", said))[:40] or "check"
        while key in checks:
            key = f"{first}-{len(checks)}" if key == first else f"{key}-again"
        checks[key] = check
        source.lines |= {
            ("checks", key, *path[2:]): line for path, line in source.lines.items() if path[:2] == ("checks", place)
        }
    return written | {"checks": checks}


def read_game(id: str, folder: File, extras: Extras, replacing: Sequence[File] = ()) -> Json:
    """The game's design and its rules, both checked."""
    files = GameFiles(id, folder, extras)
    design = files.design()
    rules = files.rules(compile_game(id, design, extras), design, replacing)
    values = {
        key: {"name": key.upper() if len(key) <= 2 else spelled_out(key)} | value
        for key, value in rules.get("values", {}).items()
    }
    # With these, a check finds the step where it is mended without the rules at hand.
    design["formulas"] = {
        key.replace("-", "_"): value["formula"]
        for key, value in values.items()
        if isinstance(value.get("formula"), str)
    }
    design["owners"] = {
        key.replace("-", "_"): catalog for catalog in ("scores", "skills") for key in rules.get(catalog, ())
    }
    return {"design": design, "rules": {"settings": {}, **rules, "values": values}}
