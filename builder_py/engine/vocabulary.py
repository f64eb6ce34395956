"""The names that a game's expressions may use, and what kind of thing each is. It mirrors what a `Stage` gives."""

from collections.abc import Iterable, Mapping

from ..core.expressions.kinds import ANY, NUMBER, TEXT, Kind, kind_of, known_id, list_of
from ..core.language import tr
from ..core.refusal import Refusal
from ..core.rules import Rules, id_meant
from ..core.shape import Node
from .plan import Plan

_OF_ENTRIES = (
    ("points", NUMBER),
    ("bought", NUMBER),
    ("total", NUMBER),
    ("now", NUMBER),
    ("rule", TEXT),
    ("catalog", TEXT),
)
_IN_A_ROLL = {"successes": "total", "hits": "total", "roll": "total", "result": "total", "score": "rating"}


class Vocabulary:
    def __init__(self, plan: Plan, rules: Rules) -> None:
        self.plan = plan
        self.rules = rules
        self.settings = plan.data_node.fields["settings"]
        self._defining: list[str] = []
        self._entries: dict[str, Kind] = {}

    def entry(self, catalogs: str) -> Kind:
        """Made once, since it lists every id and each entry of a pack asks for it."""
        if catalogs not in self._entries:
            names = catalogs.split()
            ids = tuple(key for name in names for key in self.rules.get(name, ()))
            shapes = tuple(self.plan.data_node.fields[name].item for name in names)
            self._entries[catalogs] = Kind("entry", shapes=shapes, fields=_OF_ENTRIES, ids=ids)
        return self._entries[catalogs]

    def of_field(self, shape: Node) -> Kind:
        if shape.field.ref:
            return self.entry(shape.field.ref)
        if shape.field.gives == "truth":
            return NUMBER
        if shape.kind in ("list", "map"):
            return Kind("list" if shape.kind == "list" else "lookup", self.of_field(shape.item))
        if shape.kind == "record":
            return Kind("entry", shapes=(shape,))
        return {"text": TEXT, "choice": Kind("text", ids=shape.choices), "formula": ANY, "any": ANY}.get(
            shape.kind, NUMBER
        )

    def of_call(self, name: str, given: list[Kind], literal: str | None) -> Kind | None:
        if name == "has" and literal:
            known_id(literal, self.entry(" ".join(self.plan.types.own)).ids)
        if id_meant(self.rules, "lookups", name):
            raise Refusal(tr("“{name}” is a look-up table, so it takes square brackets: {name}[...].", name=name))
        return NUMBER if name in ("has", "complete") else ANY if name in self.plan.extras.functions else None

    def known(self) -> Iterable[str]:
        plan, rules = self.plan, self.rules
        ids = [
            key.replace("-", "_")
            for name in ("values", "scores", "skills", "trackers", "lookups")
            for key in rules.get(name, ())
        ]
        return [
            *ids,
            *plan.readers,
            *plan.design.get("definitions", ()),
            *self.settings.fields,
            *plan.purses,
            *plan.types.own,
            "level",
        ]

    def spelled_as(self, name: str, local: Mapping[str, Kind]) -> str:
        """How to write what an unknown name seems to mean: a part of a roll, a pick's field or an entry."""
        if (meant := _IN_A_ROLL.get(name.lower(), "")) in local:
            return meant
        for key, choice in self.plan.choices.items():
            if "pick" in choice.spec and any(name in shape.fields for shape in choice.kind(self).shapes):
                return f"{key}.{name}"
        rule = id_meant(self.rules, " ".join(self.plan.types.own), name)
        return f'has("{rule.partition("/")[2]}")' if rule else ""

    def kind_of(self, name: str, local: Mapping[str, Kind]) -> Kind | None:
        plan, name = self.plan, self.plan.name_meant(name, self.rules)
        if name in plan.design.get("definitions", ()):
            return self._defined(name, local)
        if name in plan.extras.names:
            return ANY
        if name in plan.readers:
            kind = plan.choices[name].kind(self)
            return list_of(kind) if plan.choices[name].at_levels and kind.name != "list" else kind
        if name in self.settings.fields:
            return self.of_field(self.settings.fields[name])
        if name == "notes":
            return TEXT
        if name == "level" or name in plan.purses or id_meant(self.rules, "values scores skills trackers", name):
            return NUMBER
        if rule := id_meant(self.rules, "lookups", name):
            cells = self.rules["lookups"][rule.partition("/")[2]].get("rows", {}).values()
            return Kind("lookup", NUMBER if not any(isinstance(cell, str) for cell in cells) else ANY)
        return list_of(self.entry(name)) if name in plan.types.own else self._group(name)

    def _defined(self, name: str, local: Mapping[str, Kind]) -> Kind:
        if name in self._defining:
            chain = " → ".join([*self._defining, name])
            raise Refusal(tr("“{name}” depends on itself (a cycle): {chain}.", name=name, chain=chain))
        self._defining.append(name)
        try:
            return kind_of(self.plan.design["definitions"][name], self, local)
        finally:
            self._defining.pop()

    def _group(self, name: str) -> Kind | None:
        plan = self.plan
        if name == "this_level" and plan.growth:
            return self.entry(plan.growth.table)
        if name == "settings":
            return Kind("entry", shapes=(self.settings,))
        if name == "chosen":
            return Kind("entry", fields=tuple((key, choice.kind(self)) for key, choice in plan.choices.items()))
        members = {
            "values": self.rules.get("values", ()),
            "trackers": [*self.rules.get("trackers", ()), *self.rules.get("scores", ()), *self.rules.get("skills", ())],
            "purses": plan.purses,
            "spent": plan.choices,
        }
        return (
            Kind("entry", fields=tuple((key.replace("-", "_"), NUMBER) for key in members[name]))
            if name in members
            else None
        )
