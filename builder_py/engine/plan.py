"""A game's design, read once into what evaluating a character needs."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any

from ..core import records
from ..core.expressions.running import fill
from ..core.expressions.scope import Scope
from ..core.expressions.syntax import names_in
from ..core.formula import in_parts, label_of
from ..core.game import Growth
from ..core.language import tr, tr_in
from ..core.rules import NAMED_IN_EXPRESSIONS, Rules, find
from ..core.shape import SCORE_LIMIT, Field, Json, Node, node
from ..core.spelling import spelling_in
from ..core.words import slug, titled
from .checks import Checks
from .choices import Choice, choice_of
from .extras import Extras
from .fields import Types, record
from .phrases import is_english, title_of

if TYPE_CHECKING:
    from .stage import Stage


class Plan:
    def __init__(self, id: str, design: Json, extras: Extras) -> None:
        self.id = id
        self.design = design
        self.extras = extras
        self.types = Types(design)
        self.catalogs: Json = design.get("catalogs", {})
        self.money: Json = design.get("money", {})
        self.definitions: dict[str, str] = design.get("definitions", {})
        self.growth = _growth(design["growth"]) if "growth" in design else None
        self.choices: dict[str, Choice] = {}
        for key, spec in design.get("choices", {}).items():
            self.choices[key] = choice_of(key, spec, self)
        self.at_creation = [choice for choice in self.choices.values() if choice.at_creation]
        self.at_levels = [choice for choice in self.choices.values() if choice.at_levels]
        self.counted = list(
            dict.fromkeys(["scores", "skills", *(c for each in self.choices.values() for c in each.on)])
        )
        """The catalogs whose entries have points."""
        self.word = self.growth.word if self.growth else tr_in("of a character", "level")
        self.purses = tuple(self.money.get("purses", ()))
        self.effects: dict[str, list[Json]] = {}
        for effect in design.get("effects", ()):
            self.effects.setdefault(effect.get("to", ""), []).append(effect)
        self.readers: dict[str, Callable[[Stage], Any]] = {
            **{key: choice.read for key, choice in self.choices.items() if not choice.gives_points},
            **extras.names,
        }
        self._checks: tuple[object, Checks] | None = None
        self._kept: dict[int, tuple[Rules, dict[Any, Any]]] = {}
        self._reads: dict[str, frozenset[str]] = {}

    @cached_property
    def data(self) -> Any:
        return self.types.data()

    @cached_property
    def data_node(self) -> Node:
        return node(self.data)

    @cached_property
    def character(self) -> Any:
        """The shape of a character's file."""
        fields = {name: hint for choice in self.at_creation for name, hint in choice.stored().items()}
        if self.money:
            fields["ledger"] = records.Ledger
        if self.growth:
            later = {name: hint for choice in self.at_levels for name, hint in choice.stored().items()}
            levels = Annotated[list[record("level", later)], Field(rows=SCORE_LIMIT - 1)]  # type: ignore[misc,valid-type]
            fields |= {self.growth.key: levels, "shelved": levels}
        fields |= {"custom": self.data, "packs": dict[str, self.data]}  # type: ignore[name-defined]
        return record("character", fields, records.Character)

    def kept_for(self, rules: Rules) -> dict[Any, Any]:
        """A store for what depends on the rules alone. A builder goes back and forth between a few sets of them."""
        if id(rules) not in self._kept:
            self._kept = dict(list(self._kept.items())[-2:]) | {id(rules): (rules, {})}
        return self._kept[id(rules)][1]

    def checks(self, rules: Rules) -> Checks:
        """The game's own, and those of its packs."""
        added = rules.get("checks")
        if not self._checks or self._checks[0] != added:
            own = self.design.get("checks", {})
            merged = own | {key: own.get(key, {}) | check for key, check in (added or {}).items()}
            self._checks = added, Checks(merged, self)
        return self._checks[1]

    def former_ids(self, rules: Rules) -> dict[tuple[str, str], str]:
        """For a catalog and an earlier id, the entry's present id."""
        kept = self.kept_for(rules)
        if "/former" not in kept:
            kept["/former"] = {
                (name, slug(old)): key
                for name in (*self.types.own, "trackers")
                for key, entry in rules.get(name, {}).items()
                for old in entry.get("formerly", ())
                if slug(old)
            }
        former: dict[tuple[str, str], str] = kept["/former"]
        return former

    @cached_property
    def _own_names(self) -> list[str]:
        """What the design itself names, in the order in which they come first where names clash."""
        settings = self.catalogs.get("settings", {}).get("fields", ())
        return [*self.definitions, *self.readers, *settings, *self.purses, *self.catalogs]

    def name_meant(self, name: str, rules: Rules) -> str:
        """The design's own spelling of a name in an expression. An entry's name is left for `id_meant`."""
        meant = spelling_in(self._own_names, name)
        return name if meant != name and find(rules, NAMED_IN_EXPRESSIONS, name) else meant

    def label_of(self, name: str, rules: Rules) -> tuple[str, str]:
        """What readers call a name in an expression, and its rule. A catalog goes by its own `label`."""
        label, rule = label_of(name, rules)
        return (label, rule) if rule else (self.label(name) if name in self.catalogs else label, "")

    def amended(self, formula: records.Formula, rules: Rules) -> records.Formula:
        """A pack's own expression replaces a value's parts, and a pack's parts amend the game's own expression."""
        is_own = formula.get("formula") in self.design.get("formulas", {}).values()
        return in_parts(formula, rules) if is_own else formula

    def reads(self, expression: str) -> frozenset[str]:
        """The names in an expression, and in the definitions that it uses."""
        if expression not in self._reads:
            definitions, names = (
                self.definitions,
                frozenset([self.name_meant(name, {}) for name in names_in(expression)]),
            )
            self._reads[expression] = names
            self._reads[expression] = names.union(
                *[self.reads(definitions[name]) for name in names & definitions.keys()]
            )
        return self._reads[expression]

    @cached_property
    def of_one_use(self) -> set[str]:
        """The definitions whose value depends on where they are used."""
        return {name for name, text in self.definitions.items() if text and self.reads(text) & {"it", "slot", "limit"}}

    def choice_behind(self, check: Json) -> Choice | None:
        """The last choice that a check reads, itself or through values."""
        waiting, read = [check[field] for field in ("require", "when", "each") if check.get(field)], set[str]()
        entries = [*self.choices, *self.design.get("formulas", ()), *self.design.get("owners", ())]
        while waiting:
            names = {spelling_in(entries, name) for name in self.reads(waiting.pop())} - read
            read |= names
            waiting += [self.design["formulas"][name] for name in names if name in self.design.get("formulas", ())]
        owners = self.design.get("owners", {})
        read |= {owners[name] for name in read if name in owners}
        about = [choice for choice in self.choices.values() if choice.id in read or read & {*choice.on}]
        return next(reversed([choice for choice in about if choice.at_creation] or about), None)

    def level_name(self, level: int) -> str:
        return self.growth.name(level) if self.growth else ""

    @property
    def level_title(self) -> str:
        """The word for a level, as a heading."""
        word = self.design.get("growth", {}).get("word")
        return titled(word) if word else tr_in("of a character", "Level")

    def level_phrase(self, level: int) -> str:
        """Its name inside a sentence: `level 2`, or `2nd rank`."""
        name = self.level_name(level)
        if self.growth and not {"word", "name"} & self.design["growth"].keys():
            # Translators: A character's level, inside a sentence.
            return tr("level {number}", number=level)
        return name[:1].lower() + name[1:] if is_english() else name

    def label(self, catalog: str) -> str:
        return self.catalogs.get(catalog, {}).get("label") or title_of(catalog)

    @cached_property
    def steps(self) -> Json:
        """Those that the design lists, then one for each choice that names another."""
        steps = {key: dict(step) for key, step in self.design.get("steps", {}).items()}
        for choice in self.at_creation:
            steps.setdefault(choice.step, {"title": choice.step_title})
        if "steps" not in self.design:
            steps.setdefault("details", {})
        if self.growth:
            steps.setdefault("growth", {})
        return steps


def _growth(design: Json) -> Growth:
    word = design.get("word") or tr_in("of a character", "level")
    usual = f"{word.capitalize()} {{level}}" if "word" in design else tr("Level {number}", number="{level}")
    template = design.get("name", usual)
    names: dict[int, str] = {}

    def name(level: int) -> str:
        if level not in names:
            names[level] = fill(template, Scope(), {"level": level})
        return names[level]

    return Growth(design.get("field", "levels"), word, name, design.get("top", 1), design.get("table", "levels"))
