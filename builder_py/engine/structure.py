"""The mistakes in how the parts of a design refer to one another."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ..core.expressions.syntax import names_in
from ..core.records import Data
from ..core.refusal import Refusal
from ..core.rules import Rules, find, id_meant
from ..core.shape import Json, Path, lookup, node
from ..core.words import listed, suggestion
from .choices import KINDS, Choice, choice_of
from .choices.written import Rows
from .design import Design
from .extras import Extras
from .plan import Plan
from .sections import usual_sheet

Faults = Iterator[tuple[Path, str]]

_OF_EVERY_CHOICE = (
    "label",
    "hint",
    "step",
    "rule",
    "when",
    "at",
    "optional",
    "field",
    "formerly",
    "problems",
    "prefer",
    "suits",
    "fills",
)
_LOOKS = {"pick": ["cards", "short", "menu"], "spend": ["pips", "scale", "typed"]}
_BY_CLASS = " Everyone begins with the same rows. To give a class gear of its own, list that under its `grants`."
_TAKEN = (
    "schema",
    "id",
    "changed",
    "name",
    "notes",
    "adjustments",
    "waivers",
    "play",
    "ledger",
    "custom",
    "packs",
    "shelved",
    "sheet",
    "portrait",
    "awards",
)
"""The fields that every character's file has."""


def _tried(path: Path, work: Callable[..., Any], *given: Any) -> Faults:
    try:
        work(*given)
    except Refusal as refusal:
        yield path, str(refusal)


def shape_faults(id: str, design: Json) -> list[tuple[Path, str]]:
    """Those that would keep the design from being compiled at all."""
    plan = Plan(id, design | {"choices": {}}, Extras())
    if misnamed := list(_catalog_faults(plan)):
        return misnamed
    groups = {("parts", name): fields for name, fields in design.get("parts", {}).items()}
    for section in ("catalogs", "choices"):
        groups |= {(section, name, "fields"): spec.get("fields", {}) for name, spec in design.get(section, {}).items()}  # type: ignore[misc]
    faults = [
        fault
        for path, fields in groups.items()
        for name, spec in fields.items()
        for fault in _field_faults(plan, spec, (*path, name))
    ]
    for key, spec in design.get("choices", {}).items() if not faults else ():
        path = ("choices", key)
        faults += list(
            _tried(path, lambda key, spec: choice_of(key, spec, plan).shapes(), key, spec)
        ) or _choice_faults(plan, key, spec)
    return faults or list(_design_faults(Plan(id, design, Extras())))


def _catalog_faults(plan: Plan) -> Faults:
    taken = {*node(Design).fields, *node(Data).fields} - {"rules", "values"}
    for name, spec in plan.catalogs.items():
        if not name.isidentifier() or name != name.lower():
            yield ("catalogs", name), "A catalog’s id is one word in small letters, or words joined with _."
        elif name in taken:
            yield ("catalogs", name), f"“{name}” is another part of a game. Give the catalog another id."
        for field in spec.get("fields", ()):
            path = ("catalogs", name, "fields", field)
            if name in plan.types.own and field in plan.types.powers():
                yield path, f"Every entry already has the field “{field}”. Leave this out, or give it another id."
            elif not field.isidentifier():
                yield path, "A field’s id is one word, or words joined with _."


def _design_faults(plan: Plan) -> Faults:
    for choices in (plan.at_creation, plan.at_levels):
        yield from _shared_fields(choices)
    if marker := plan.design.get("file", {}).get("marker"):
        known = [key for key, choice in plan.choices.items() if choice.spec.get("options")]
        yield from _unknown(("file", "marker"), [marker], known, "an `options` choice")
    if plan.growth:
        for path, cause in _tried(("growth", "name"), plan.growth.name, 1):
            yield path, f"A level’s name may use only `level`. {cause}"


def _shared_fields(choices: list[Choice]) -> Faults:
    """Two choices may be stored in one field, if they store the same kind of thing."""
    kinds: dict[str, tuple[str, str]] = {}
    for choice in choices:
        for field, hint in choice.shapes().items():
            kind, other = kinds.setdefault(field, (node(hint).kind, choice.id))
            if kind != node(hint).kind:
                yield ("choices", choice.id), f"The choice “{other}” stores another kind of thing in “{field}”."


def _field_faults(plan: Plan, spec: Json, path: Path) -> Faults:
    yield from _tried(path, plan.types.field, spec)
    for field in ("show", "show_each"):
        if (
            (show := spec.get(field, "")).replace("{}", "", 1).replace("{:+}", "", 1).strip("{}")
            != show.replace("{}", "", 1).replace("{:+}", "", 1)
            or show.count("{") > 1
            or (show.count("{") and "{}" not in show and "{:+}" not in show)
        ):
            yield (*path, field), "It may hold one {} or, for a number with its sign, one {:+}."


def _choice_faults(plan: Plan, key: str, spec: Json) -> Faults:
    path, kind = ("choices", key), next(kind for kind in KINDS if kind in spec)
    for field in spec.keys() - {kind, *_OF_EVERY_CHOICE, *KINDS[kind].takes}:
        yield (*path, field), f"This `{kind}` choice has no `{field}`. It takes {listed(KINDS[kind].takes)}."
    if not key.isidentifier():
        yield path, "A choice’s id is one word, or words joined with _."
    if spec.get("field", key) in (*_TAKEN, *([plan.growth.key] if plan.growth else [])):
        yield path, f"Every character already has a field “{spec.get('field', key)}”. Give the choice another id."
    if "at" in spec and not plan.growth:
        yield (*path, "at"), "The game has no levels. Add `growth`, with its `top`."
    elif "at" in spec and not (re.fullmatch(r"[\[\]\d, ]+", spec["at"]) or names_in(spec["at"])):
        yield (*path, "at"), "Write a list of levels, such as [2, 3], or a condition, such as level >= 2."
    if "look" in spec and spec["look"] not in (looks := _LOOKS.get(kind, [spec["look"]])):
        yield (*path, "look"), f"For `{kind}` it must be {listed(looks, 'or')}."
    for field in spec.keys() & {"pick", "list", "for", "on"}:
        names = spec[field] if field == "on" else spec[field].split(" or ")
        yield from _unknown((*path, field), names, [*plan.types.own, "own"], "a catalog that a character can have")


def _unknown(path: Path, names: Iterable[str], known: Iterable[str], what: str) -> Faults:
    known = list(known)
    for name in names:
        if name not in known:
            yield path, f"“{name}” is not {what}.{suggestion(name, known, 0.6)}"


def reference_faults(plan: Plan, rules: Rules) -> Faults:
    design, lists = plan.design, [key for key, choice in plan.choices.items() if "list" in choice.spec]
    for key, choice in plan.choices.items():
        spec, path = choice.spec, ("choices", key)
        yield from _unknown((*path, "table"), spec.get("table", ()), rules.get("tables", ()), "a random table")
        yield from _unknown((*path, "into"), [spec["into"]] if "into" in spec else (), lists, "a `list` choice")
        entries = [entry for catalog in spec.get("list", "").split(" or ") for entry in rules.get(catalog, ())]
        for at, cause in _unknown((*path, "begins"), spec.get("begins", ()), entries, "an entry of its catalog"):
            yield at, cause + (_BY_CLASS if any("." in name for name in spec["begins"]) else "")
        if not choice.gives_points and id_meant(rules, "scores skills", key):
            yield path, f"A score or a skill is also called “{key}”. Give the choice another id."
    numbers = [key for catalog in ("values", "scores", "skills") for key in rules.get(catalog, ())]
    for place, effect in enumerate(design.get("effects", ())):
        yield from _unknown(("effects", place, "to"), [effect.get("to", "")], numbers, "a value, a score or a skill")
    yield from _unknown(("headline",), design.get("headline", ()), rules.get("values", ()), "a value")
    yield from _unknown(("random_order",), design.get("random_order", ()), plan.choices, "a choice")
    yield from _unknown(("money", "buys"), plan.money.get("buys", ()), plan.readers, "a `pick` or `list` choice")
    yield from _layout_faults(plan)
    yield from _play_faults(plan, rules)
    yield from _hidden_choices(plan)
    yield from _rule_faults(design, (), rules)


def _layout_faults(plan: Plan) -> Faults:
    design, extras = plan.design, plan.extras
    shown = {("steps", key, "show"): step.get("show", ()) for key, step in design.get("steps", {}).items()}
    for path, parts in (shown | {("growth", "show"): design.get("growth", {}).get("show", ())}).items():
        for place, part in enumerate(parts):
            for field, known, what in (
                (
                    "of",
                    [*plan.choices, "notes", *(["money"] if plan.money else []), *(["levels"] if plan.growth else [])],
                    "a choice",
                ),
                ("add", plan.choices, "a choice"),
                ("section", design.get("sheet", ()), "a section under `sheet`"),
                ("python", extras.widgets, "one of the game’s Python widgets"),
            ):
                yield from _unknown((*path, place), [part[field]] if field in part else (), known, what)
    named = [*plan.choices, *plan.types.own, "rolls", "money", "notes"]
    for where, row in _rows(design):
        for field, known, what in (
            ("of", named, "a choice or a catalog"),
            ("python", extras.rows, "one of the game’s Python rows"),
        ):
            yield from _unknown(where, [row[field]] if field in row else (), known, what)


def _rows(design: Json) -> Iterator[tuple[Path, Json]]:
    """Those of the sheet, and those of the play screen."""
    for path in (("sheet",), ("play", "sections")):
        for key, section in lookup(design, path, {}).items():
            yield from (((*path, key, "rows", place), row) for place, row in enumerate(section.get("rows", ())))


def _play_faults(plan: Plan, rules: Rules) -> Faults:
    play, values = plan.design.get("play", {}), rules.get("values", {})
    trackers = [*rules.get("trackers", ()), *rules.get("scores", ()), *rules.get("skills", ())]
    lists = {key: choice for key, choice in plan.choices.items() if isinstance(choice, Rows) and choice.at_creation}
    logs = [key for key, choice in lists.items() if {"amount", "reason"} <= choice.shape.fields.keys()]
    named = [key for key, choice in lists.items() if "name" in choice.shape.fields]
    events = [event for spec in rules.get("trackers", {}).values() for event in spec.get("refill", ())]
    foe = plan.data_node.fields["foes"].item.fields
    for path, known, what in (
        (("attacks",), plan.design.get("sheet") or usual_sheet(plan), "a section of the sheet"),
        (("damage",), trackers, "a tracker"),
        (("soak",), values, "a value"),
        (("limit", "of"), trackers, "a tracker"),
        (("limit", "most"), values, "a value"),
        (("round",), events, "an event that refills a tracker"),
        (("fight",), events, "an event that refills a tracker"),
        (("order",), [*trackers, *values], "a tracker, a value or a score"),
        (("exp",), logs, "a `list` choice with the fields `amount` and `reason`"),
        (("items",), named, "a `list` choice whose rows have a `name`"),
        (("rolled",), foe, "a field under `catalogs.foes`"),
        (("rolled_spends",), trackers, "a tracker"),
        (("foes_from",), plan.types.own, "a catalog"),
    ):
        names = lookup(play, path, ())
        yield from _unknown(("play", *path), [names] if isinstance(names, str) else names, known, what)
    if "limit" in play and not {"of", "most"} <= play["limit"].keys():
        yield ("play", "limit"), "A limit needs `of`, which is its tracker, and `most`, which is a value."
    for catalog, fields in play.get("foes_from", {}).items():
        yield from _unknown(("play", "foes_from", catalog), fields, foe, "a field under `catalogs.foes`")
    for where, row in _rows(plan.design):
        spends = [row["spends"]] if "spends" in row else []
        yield from _unknown((*where, "spends"), spends, [*trackers, *plan.purses], "a tracker")


def _hidden_choices(plan: Plan) -> Faults:
    shown = [part.get("of") for step in plan.steps.values() for part in step.get("show", ())]
    for choice in plan.at_creation if not plan.extras.widgets else ():
        if plan.steps[choice.step].get("show") and choice.id not in shown:
            yield ("steps", choice.step, "show"), f"No step shows the choice “{choice.id}”. Add it here."


def _rule_faults(value: Any, path: Path, rules: Rules) -> Faults:
    """A `rule` anywhere in a design names something that readers can open."""
    if (
        path[-1:] == ("rule",)
        and isinstance(value, str)
        and value
        and "{" not in value
        and path[0] not in ("catalogs", "parts")
    ):
        catalog, _, key = value.rpartition("/")
        if not find(rules, catalog or "rules", key):
            yield from _unknown(path, [key], rules.get(catalog or "rules", ()), f"an entry of `{catalog or 'rules'}`")
    elif isinstance(value, dict | list):
        for place, held in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _rule_faults(held, (*path, place), rules)
