"""The mistakes in a game's or a pack's expressions, found before anyone plays."""

import re
from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Any

from ..core import dice
from ..core.expressions.kinds import ANY, NUMBER, TEXT, Kind, kind_of, list_of
from ..core.expressions.syntax import Blank, names_in, parse_template, span
from ..core.expressions.wording import Unwordable, words
from ..core.language import tr, tr_n
from ..core.refusal import Refusal
from ..core.rules import Rules, find, id_meant
from ..core.shape import Json, Node, Path, node
from ..core.spelling import spelling_in
from ..core.tracking import BOX_LIMIT
from ..core.words import figure, listed, slug, suggestion
from .checks import LEVELS
from .design import Design
from .outcomes import OF_FACES, OF_TOTALS
from .plan import Plan
from .tables import table_faults
from .vocabulary import Vocabulary

Faults = Iterator[tuple[Path, str]]
Local = Mapping[str, Kind]

_OF_ROLLS = dict.fromkeys(OF_TOTALS | OF_FACES, NUMBER) | {"outcome": TEXT, "chance": Kind("lookup", NUMBER)}
_OF_ROLLS |= dict.fromkeys(("dice", "kept", "against"), list_of(NUMBER))
_FURTHER: dict[str, Local] = {
    "checks": {"size": TEXT},
    "problems": {"limit": NUMBER, "size": TEXT},
    "prefer": {"luck": NUMBER},
    "cost": {"rank": NUMBER},
    **dict.fromkeys(("dice", "against", "outcomes", "result", "odds"), _OF_ROLLS),
}
"""The names that expressions gain inside a field of this name."""


def design_faults(plan: Plan, rules: Rules) -> list[tuple[Path, str]]:
    reviewer = _Reviewer(plan, rules)
    structure = {key: held for key, held in plan.design.items() if key not in ("definitions", "look")}
    faults = list(reviewer.walk(node(Design), structure, (), {}))
    for name, text in plan.design.get("definitions", {}).items():
        faults += reviewer.expression(text, "any", ("definitions", name), {"it": ANY, "slot": TEXT, "limit": NUMBER})
    for key, check in plan.design.get("checks", {}).items():
        faults += reviewer.check(check, ("checks", key))
    return faults


def data_faults(plan: Plan, data: Json, rules: Rules) -> list[tuple[Path, str]]:
    """`data` is one file's, or a pack, and `rules` hold it together with everything else."""
    reviewer = _Reviewer(plan, rules)
    faults = list(reviewer.walk(plan.data_node, data, (), {}))
    at_fault = {path[:2] for path, _ in faults}
    for catalog, judge in (
        ("values", reviewer.value),
        ("checks", reviewer.check),
        ("lookups", _lookup_faults),
        ("rolls", reviewer.roll),
        ("trackers", _tracker_faults),
    ):
        for key in [key for key in data.get(catalog, ()) if (catalog, key) not in at_fault]:
            whole = plan.design.get(catalog, {}).get(key, {}) | rules[catalog][key]
            faults += judge(whole, (catalog, key))
    for key in data.get("tables", ()):
        faults += [(("tables", key, *path), cause) for path, cause in table_faults(key, rules)]
    return faults or list(reviewer.cycles(data))


class _Reviewer:
    def __init__(self, plan: Plan, rules: Rules) -> None:
        self.plan = plan
        self.rules = rules
        self.names = Vocabulary(plan, rules)

    def walk(self, shape: Node, value: Any, path: Path, local: Local) -> Faults:
        if shape.field.gives and isinstance(value, str) and value:
            yield from self.expression(value, shape.field.gives, path, local)
        elif shape.kind == "list" and isinstance(value, list):
            for place, each in enumerate(value):
                yield from self.walk(shape.item, each, (*path, place), local)
        elif shape.kind in ("record", "map") and isinstance(value, dict):
            has_subject = shape.kind == "record" or path[:2] == ("play", "foes_from")
            inner = {**local, **self._subject(value, path, local)} if has_subject else local
            for key, held in value.items():
                if child := shape.fields.get(key) if shape.kind == "record" else shape.item:
                    further = _FURTHER.get(key, {}) if shape.kind == "record" else {}
                    yield from self.walk(child, held, (*path, key), local if key == "each" else {**inner, **further})

    def _subject(self, spec: Json, path: Path, local: Local) -> Local:
        """What `it` is, inside this part of a design."""
        plan, section = self.plan, str(path[0]) if len(path) == 2 else ""
        spec = (
            self.rules.get(section, {}).get(path[1], {}) | spec if section in ("rolls", "trackers", "checks") else spec
        )
        if path[:2] == ("play", "foes_from"):
            return {"it": self.names.entry(str(path[2]))} if path[2:] and path[2] in plan.types.own else {}
        if section == "choices":
            return {"it": plan.choices[str(path[1])].subject(self.names), "slot": TEXT}
        if section in plan.types.own or section == "catalogs":
            section = str(path[1]) if section == "catalogs" else section
            return {"it": self.names.entry(section)} if section in plan.types.own else {}
        if section == "checks" and (
            choices := [plan.choices[key] for key in spec.get("of", ()) if key in plan.choices]
        ):
            kinds = [choice.subject(self.names) for choice in choices]
            return {
                "it": kinds[0]._replace(shapes=tuple(shape for kind in kinds for shape in kind.shapes)),
                "slot": TEXT,
            }
        if isinstance(each := spec.get("each") or (section == "rolls" and spec.get("for")), str):
            try:
                kind = (
                    self.names.entry(each)
                    if each in plan.types.own and "for" in spec
                    else kind_of(each, self.names, local)
                )
            except Refusal:
                return {"it": ANY}  # The list itself is reported.
            return {"it": kind.member or kind}
        return {"it": ANY} if "of" in spec and section == "checks" else {}

    def expression(self, text: str, gives: str, path: Path, local: Local) -> Faults:
        try:
            if gives in ("text", "dice"):
                blanks = [part.expression for part in parse_template(text) if isinstance(part, Blank)]
                for blank in blanks:
                    kind_of(blank, self.names, local)
                if gives == "dice" and not blanks:
                    dice.parse(text)
            else:
                kind = kind_of(text, self.names, local, "number" if gives == "number" else "any")
                if gives == "list" and kind.name in ("number", "text"):
                    raise Refusal(tr("“{text}” is not a list. Write one in [ ].", text=text[:60]))
        except Refusal as refusal:
            yield path, f"{refusal}{self._advice(text, gives, path)}"

    def _advice(self, text: str, gives: str, path: Path) -> str:
        known = {*self.names.known()}
        for word in re.findall(r"\w+(?:-\w+)+", text):
            if spelling_in(known, name := word.replace("-", "_")) in known:
                return " " + tr("In an expression a hyphen subtracts, so write {name}.", name=name)
        if gives == "dice" and "{" not in text and re.search(r"\brating\b", text):
            return " " + tr('The rating is added for you. For a pool, write "{example}".', example="{rating}d6")
        if (
            gives == "dice"
            and "{" not in text
            and known & {spelling_in(known, word) for word in re.findall(r"\w+", text)}
        ):
            return " " + (
                tr("Put a name in braces, or under `rating`.") if path[0] == "rolls" else tr("Put a name in braces.")
            )
        return ""

    def value(self, formula: Json, path: Path) -> Faults:
        if isinstance(formula.get("formula"), str) and not (formula.get("worded") or formula.get("hidden")):
            try:
                words(formula["formula"], str)
            except Unwordable as cause:
                # Translators: The cause is a whole sentence. Words in `backticks` are keys of a file, and stay.
                yield (
                    path,
                    tr(
                        "The book cannot put this formula into words. {cause} Simplify it, or add `worded`.",
                        cause=cause,
                    ),
                )
        if find(self.rules, "scores skills", str(path[1])) and "formula" in formula:
            yield path, tr("A score or a skill is also called “{name}”. Give the value another id.", name=path[1])
        if path[1] == "level":
            yield path, tr("“level” is the character’s level. Give the value another id.")
        choice = self.plan.choices.get(str(path[1]))
        if choice and not choice.gives_points and "formula" in formula and choice.kind(self.names).name == "number":
            yield path, tr("A choice is also called “{name}”. Give one of them another id.", name=path[1])

    def check(self, check: Json, path: Path) -> Faults:
        for name in check.get("of", ()):
            if name not in self.plan.choices:
                yield (
                    (*path, "of"),
                    tr("“{name}” is not a choice.", name=name) + suggestion(name, self.plan.choices, 0.6),
                )
        if not {"require", "when"} & check.keys():
            yield path, tr("A check needs `require`, which says what must be true.")
        for field, known in (("level", LEVELS), ("step", [*self.plan.steps, "gm", "play"])):
            if "{" not in (text := check.get(field, "{")) and text not in known:
                cause = tr("It must be {options}, not “{text}”.", options=listed(known, "or"), text=text)
                yield (*path, field), cause + suggestion(text, known)

    def roll(self, roll: Json, path: Path) -> Faults:
        known = [*self.plan.types.own, *self.plan.readers]
        if "dice" not in roll:
            yield path, tr("A roll needs `dice`, such as 2d6.")
        if "for" in roll and roll["for"] not in known:
            cause = tr("“{name}” is not a catalog or a choice.", name=roll["for"])
            yield (*path, "for"), cause + suggestion(roll["for"], known, 0.6)
        outcomes = list(roll.get("outcomes", {}).items())
        for place, (key, outcome) in enumerate(outcomes, 1):
            where, when = (*path, "outcomes", key), outcome.get("when", "")
            if not when and place < len(outcomes):
                yield where, tr("With no condition it always comes up, so it must be the last outcome.")
            elif when and not names_in(when):
                yield where, tr("Write its condition with `total`, such as total >= 7.")
            elif when and "target" in names_in(when) and "target" not in roll:
                yield where, tr("It reads `target`, so give the roll its usual `target`.")

    def cycles(self, data: Json) -> Faults:
        needs = {name: {*self._nodes(texts)} for name, texts in self._formulas().items()}
        try:
            TopologicalSorter(needs).prepare()
        except CycleError as error:
            cycle = [name.split("/", 1) for name in reversed(error.args[1])]
            if place := next((tuple(name) for name in cycle if name[1] in data.get(name[0], ())), None):
                chain = " → ".join(key for _, key in cycle)
                yield place, tr("“{name}” depends on itself (a cycle): {chain}.", name=place[1], chain=chain)

    def _formulas(self) -> dict[str, list[Any]]:
        """For each number, every expression that goes into it."""
        rules, found = self.rules, dict[str, list[Any]]()
        for catalog, fields in (("values", ("formula", "when")), ("trackers", ("max", "start", "when"))):
            found |= {
                f"{catalog}/{key}": [spec.get(field) for field in fields]
                for key, spec in rules.get(catalog, {}).items()
            }
        changes = [
            (effect.get("to", ""), effect.get(field))
            for effect in self.plan.design.get("effects", ())
            for field in ("add", "when")
        ]
        for entry in [entry for catalog in self.plan.types.own for entry in rules.get(catalog, {}).values()]:
            changes += [
                pair
                for field in ("effects", "sets")
                if isinstance(entry.get(field), dict)
                for pair in entry[field].items()
            ]
        for key, text in changes:
            found.setdefault(find(rules, "values scores skills", key), []).append(text)
        return found

    def _nodes(self, texts: Iterable[Any]) -> Iterator[str]:
        for text in texts:
            for name in self.plan.reads(text) if isinstance(text, str) and text else ():
                if name not in (*self.plan.readers, *self.names.settings.fields) and (
                    rule := id_meant(self.rules, "values scores skills trackers", name)
                ):
                    yield rule


def _tracker_faults(tracker: Json, path: Path) -> Faults:
    if tracker.get("kind") == "boxes":
        boxes = tracker.get("max", len(tracker.get("labels", ())))
        if not {"max", "labels"} & tracker.keys():
            yield path, tr("Boxes need a `max`, or `labels`.")
        elif not isinstance(boxes, str) and boxes > BOX_LIMIT:
            yield (
                path,
                tr_n(
                    "It has {count} box, and the limit is {limit}. Make it a counter.",
                    "It has {count} boxes, and the limit is {limit}. Make it a counter.",
                    boxes,
                    limit=figure(BOX_LIMIT),
                ),
            )


def _lookup_faults(lookup: Json, path: Path) -> Faults:
    for key in lookup.get("rows", ()):
        if re.fullmatch(r"[\d\W]+", key) and not span(key):
            yield (
                (*path, "rows", slug(key)),
                tr("“{text}” is not a number or a range, such as 7, 4-14 or 18+.", text=key),
            )
    spans = sorted((covered, key) for key in lookup.get("rows", ()) if (covered := span(key)))
    for (before, _), (after, key) in pairwise(spans):
        if after[0] > before[1] + 1:
            yield (
                (*path, "rows", slug(key)),
                tr("The table has a gap: no row covers {number}.", number=figure(before[1] + 1)),
            )
        elif after[0] <= before[1]:
            yield (*path, "rows", slug(key)), tr("More than one row covers {number}.", number=figure(after[0]))
