"""A character's scores, skills, values and purses, each worked out when it is first asked for."""

from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from ..core import money
from ..core.expressions.functions import as_text
from ..core.expressions.scope import Item, Miscalculation
from ..core.formula import Effects, value_of
from ..core.language import tr
from ..core.rules import find
from ..core.shape import Json, lookup
from ..core.value import Term, Value
from ..core.words import titled
from .originals import original
from .sums import Sum
from .trackers import trackers_of

if TYPE_CHECKING:
    from .stage import Stage


class _Change(NamedTuple):
    """What one entry does to one number."""

    amount: str | float
    entry: Item
    sets: bool


class Numbers:
    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self._values: dict[str, Value | None] = {}

    @cached_property
    def held(self) -> list[Item]:
        """The entries whose effects and bonuses count: those chosen, each level's own, and all that those grant."""
        stage, plan = self.stage, self.stage.plan
        if plan.extras.held:
            return plan.extras.held(stage)
        found = [item for choice in stage.counting for item in choice.held(stage)]
        if plan.growth and stage.rules.get(plan.growth.table):
            found += [row for each in stage.history if (row := each.row)]
        seen = {item.rule for item in found}
        for item in found:
            for key in item.stored("grants", ()):
                granted = stage.entry(item.shape.fields["grants"].item.field.ref, key)
                if granted and granted.rule not in seen:
                    seen.add(granted.rule)
                    found.append(granted.plus(granted_by=item.name))
        return found

    @cached_property
    def owned(self) -> list[Item]:
        """For `has`: what is held, with each row as the entry that it names."""
        return [self.stage.entry_at(item.rule) for item in self.held if item.rule]

    @cached_property
    def _changes(self) -> dict[str, list[_Change]]:
        found: dict[str, list[_Change]] = {}
        for item in self.held:
            for field in [name for name in ("effects", "sets") if name in item.data]:
                for key, amount in item.stored(field, {}).items():
                    if rule := find(self.stage.rules, item.shape.fields[field].key.field.ref, key):
                        found.setdefault(rule.partition("/")[2], []).append(_Change(amount, item, field == "sets"))
        return found

    @cached_property
    def _adjustments(self) -> Effects:
        character: Any = self.stage.character
        return Effects(character)

    def of(self, rule: str) -> Value:
        """The value, score or skill that `catalog/id` names. A value that the character lacks is 0."""
        if rule not in self._values:
            self._values[rule] = None
            try:
                self._values[rule] = self._worked_out(*rule.split("/", 1))
            finally:
                if self._values[rule] is None:
                    del self._values[rule]
        if (value := self._values[rule]) is None:
            raise Miscalculation(tr("It depends on itself."))
        return value

    def _worked_out(self, catalog: str, key: str) -> Value:
        stage, rule = self.stage, f"{catalog}/{key}"
        if catalog != "values":
            design, entry = stage.plan.catalogs.get(catalog, {}), stage.entry(catalog, key)
            name = stage.text(design["shown_as"], {"it": entry}) if "shown_as" in design else entry.name
            terms = self._changed(key, stage.sources.get(rule, ()), is_adjusted=catalog == "scores")
            return Value(name, terms, rule, "", design.get("signed", False))
        formula = stage.rules["values"][key]
        if not stage.holds(formula, "when"):
            return value_of(key, formula, ())
        try:
            own = stage.per_rules((Sum, key), lambda: Sum(key, stage)).terms(stage, self._level_of)
        except Miscalculation as cause:
            name = formula.get("name", key)
            stage.miscalculated(name, cause, rule, original(stage.plan.design, rule, name))
            own = []
        return value_of(key, formula, self._changed(key, tuple(own)))

    def _level_of(self, key: str) -> int:
        rule = find(self.stage.rules, "scores skills", key)
        return int(self.of(rule).value) if rule else 0

    def _changed(self, key: str, own: tuple[Term, ...], is_adjusted: bool = True) -> tuple[Term, ...]:
        """Its own terms, then what is added, then what sets it, and last the GM's word."""
        stage, changes = self.stage, self._changes.get(key, ())
        ruled = stage.plan.effects.get(key, ())
        terms = [*own, *self._ruled([effect for effect in ruled if not effect.get("last")])]
        for amount, entry, sets in changes:
            if not sets and ((added := stage.number(amount, {"it": entry})) or not isinstance(amount, str)):
                terms.append(Term(added, entry.name, entry.rule))
        terms += self._ruled([effect for effect in ruled if effect.get("last")])
        for amount, entry, sets in changes:
            if sets and (wanted := stage.value(amount, {"it": entry}, False)) is not False:
                gap = stage.number(amount, {"it": entry}) - sum([term.amount for term in terms])
                # Translators: It follows an amount in a sum: “+ 2 as Giant’s Belt sets it to 18”.
                label = tr("as {name} sets it to {number}", name=entry.name, number=as_text(wanted))
                terms.append(Term(gap, label, entry.rule))
        return (*terms, *self._adjustments.on(key)) if is_adjusted else tuple(terms)

    def _ruled(self, effects: list[Json]) -> list[Term]:
        stage = self.stage
        return [
            Term(
                stage.number(effect.get("add", 0)),
                # Translators: It follows an amount in a sum: “+ 2 by the rules”.
                stage.text(effect["label"]) if "label" in effect else tr("by the rules"),
                stage.rule(effect.get("rule", "")),
            )
            for effect in effects
            if stage.holds(effect, "when")
        ]

    def scores(self) -> dict[str, Value]:
        return {item.id: self.of(item.rule) for item in self.stage.entries("scores")}

    def skills(self) -> dict[str, int]:
        points, changed = self.stage.points["skills"], self._changes.keys() | self.stage.plan.effects.keys()
        entries = self.stage.entries("skills")
        return {
            item.id: int(self.of(item.rule).value) if item.id in changed else points.get(item.id, 0) for item in entries
        }

    def derived(self) -> dict[str, Value]:
        """The values that the sheet shows. One that is a purse is its balance."""
        stage = self.stage
        shown = [
            key
            for key, spec in stage.rules.get("values", {}).items()
            if not spec.get("hidden") and stage.holds(spec, "when")
        ]
        return {key: self.purses[key] if key in stage.plan.purses else self.of(f"values/{key}") for key in shown}

    def purchases(self) -> dict[str, money.Purchase]:
        stage = self.stage
        return {
            item.extra.get("key", item.rule): money.Purchase(
                item.name, item.stored("price", 0), item.stored("quantity", 1)
            )
            for key in stage.plan.money.get("buys", ())
            for item in stage.members(key)
            if not (item.stored("rolled") or item.stored("given"))
        }

    @cached_property
    def purses(self) -> dict[str, Value]:
        stage, design = self.stage, self.stage.plan.money
        paying = stage.rule(design.get("rule", "")) or money.RULE
        starts = {key: self._start(key, purse, paying) for key, purse in design.get("purses", {}).items()}
        return money.balances(stage.character, starts, self.purchases(), paying) if starts else {}

    def _start(self, key: str, purse: Json, paying: str) -> Value:
        stage = self.stage
        if "start" not in purse and key in stage.rules.get("values", ()):
            return self.of(f"values/{key}")
        # Translators: It follows the first amount of a sum: “10 to start”.
        start = Term(stage.number(purse.get("start", 0)), tr("to start"), stage.rule(purse.get("rule", "")) or paying)
        return Value(purse.get("name") or titled(key), (start,), paying)

    def tracked(self, key: str, otherwise: float = 0) -> float:
        """Where the tracker with this key stands. It may be one of those that an `each` gives."""
        specs = self.stage.rules.get("trackers", {})
        for name in [key] if key in specs else [name for name, spec in specs.items() if "each" in spec]:
            for tracker in trackers_of(self.stage, name, with_events=False):
                if tracker.key == key:
                    return tracker._replace(moved=lookup(self.stage.character, ("play", "trackers", key), 0)).now
        return otherwise
