"""A character as it stands at one level, and the names that expressions see there."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from ..core.expressions.running import NO_NAMES, as_number, fill, run
from ..core.expressions.scope import STEP_LIMIT, Item, Lookup, Miscalculation, Scope
from ..core.language import tr
from ..core.problem import Budget, Report
from ..core.rules import Rules, id_meant
from ..core.shape import Json, Path, lookup
from ..core.spelling import is_plain, spelling_in
from ..core.value import Term
from ..core.words import slug, spelled_out
from .numbers import Numbers
from .originals import ELSEWHERE, original

if TYPE_CHECKING:
    from .choices import Choice
    from .plan import Plan

T = TypeVar("T")
GROUPS = ("values", "settings", "trackers", "purses", "spent", "chosen")
"""Each is followed by a dot and an id, for a name that two things share."""

_OFFERS, _USE = "/offers", "/use"
_NO_USE: tuple[None, Json] = None, {}
_STEPS_OF_A_FIELD = 10


class Stage(Scope):
    def __init__(self, plan: "Plan", character: Json, rules: Rules, before: "Stage | None" = None) -> None:
        super().__init__(rules, plan.data_node)
        self.plan = plan
        self.character = character
        self.before = before
        self.level: int = before.level + 1 if before else 1
        self.is_now = False
        """Whether this is the character as it is today, after its last level."""
        self.path: Path = (plan.growth.key, self.level - 2) if before and plan.growth else ()
        self.chosen: Json = lookup(character, self.path)
        """What is stored for this level."""
        earlier = before.points if before else {catalog: {} for catalog in plan.counted}
        self.points: dict[str, dict[str, int]] = {catalog: dict(points) for catalog, points in earlier.items()}
        """By catalog and id, before any effect."""
        self.sources: dict[str, tuple[Term, ...]] = dict(before.sources) if before else {}
        """Where the points came from, by `catalog/id`."""
        self.bought: dict[str, dict[str, int]] = {}
        """What each of this level's choices added, by `catalog/id`."""
        self.reached: dict[str, dict[str, dict[str, int]]] = {}
        """The points as each of those choices left them."""
        self.counting = list(plan.choices.values())
        """The choices whose entries have their effects."""
        self.budgets: dict[str, Budget] = {}
        self.notes: Json = before.notes if before else {}
        """For a game's Python, which replaces it to change it. Each level starts with the last one's."""
        self.report = Report()
        self.report.at = self.level
        self.history: list[Stage] = [*before.history, self] if before else [self]
        """Each level up to this one."""
        self.today: Stage = self
        self._known: dict[Any, Any] = {}
        self._constants: dict[Any, Any] = before._constants if before else plan.kept_for(rules)
        """What is the same for every character, such as the names of settings."""
        self.found = before.found if before else self.per_rules("/entries", dict)

    def _copy(self) -> "Stage":
        stage = Stage.__new__(Stage)  # Several times quicker than `copy.copy`.
        stage.__dict__.update(self.__dict__)
        return stage

    def as_today(self) -> "Stage":
        today = self._copy()
        today.points = {catalog: dict(points) for catalog, points in self.points.items()}
        today.sources = dict(self.sources)
        today.is_now, today.report, today.today, today._known = True, Report(), today, {}
        return today

    def holding(self, character: Json) -> "Stage":
        """This level of a character that differs in nothing that gives points."""
        stage = self._copy()
        stage.character, stage.chosen = character, lookup(character, self.path, {}) if self.path else character
        stage.history, stage._known = [*self.history[:-1], stage], {}
        return stage

    def again(self, character: Json, before: "Stage | None", problems: int) -> "Stage":
        """For a character that differs in nothing that this level read. It keeps its first `problems`."""
        stage = self.holding(character)
        stage.before, stage.today, stage.steps = before, stage, STEP_LIMIT
        stage.history = [*before.history, stage] if before else [stage]
        stage.report = Report()
        stage.report.at, stage.report.problems = self.level, dict(islice(self.report.problems.items(), problems))
        return stage

    def supposing(self, numbers: Json) -> "Stage":
        """As if these names had these numbers."""
        stage = self._copy()
        stage._known = dict(numbers)
        return stage

    def leads_on_as(self, other: "Stage") -> bool:
        """Whether the levels after it would start from the same things."""
        handed_on = ("points", "sources", "bought", "reached", "notes")
        return all(getattr(self, name) == getattr(other, name) for name in handed_on)

    def above(self, choice: "Choice") -> "Stage":
        """With only the effects of earlier choices, for deciding whether this one's effects count."""
        stage, choices = self.holding(self.character), list(self.plan.choices.values())
        stage.counting = choices[: choices.index(choice)]
        stage._known[_OFFERS] = self.offers
        return stage

    @property
    def offers(self) -> dict[str, bool]:
        """Whether each choice that has been asked about is offered."""
        offers: dict[str, bool] = self._known.setdefault(_OFFERS, {})
        return offers

    def rest(self) -> None:
        """The limit on steps is for one piece of work, such as a sheet or a step."""
        self.steps = STEP_LIMIT

    def remembered(self, key: Any, work: Callable[["Stage"], T]) -> T:
        """Worked out once, until the points change."""
        if key not in self._known:
            self._known[key] = work(self)
        known: T = self._known[key]
        return known

    def per_rules(self, key: Any, work: Callable[[], T]) -> T:
        """Worked out once for these rules, whatever the character."""
        if key not in self._constants:
            self._constants[key] = work()
        known: T = self._constants[key]
        return known

    @property
    def numbers(self) -> Numbers:
        return self.remembered(Numbers, Numbers)

    def add_points(self, catalog: str, key: str, amount: int, *terms: Term) -> None:
        self.points[catalog][key] = self.points[catalog].get(key, 0) + amount
        if terms:
            rule = f"{catalog}/{key}"
            self.sources[rule] = (*self.sources.get(rule, ()), *terms)
        self._known = {}

    def buy(self, choice: str, item: Item, character: Json) -> None:
        """Takes on a point without a replay. `character` is the one that has it."""
        self.character, self.chosen = character, lookup(character, self.path)
        bought = self.bought.setdefault(choice, {})
        bought[item.rule] = bought.get(item.rule, 0) + 1
        if reached := self.reached.get(choice):
            reached[item.catalog][item.id] = reached[item.catalog].get(item.id, 0) + 1
        self.add_points(item.catalog, item.id, 1, Term(1, ""))

    @contextmanager
    def with_one_more(self, item: Item, bought: dict[str, int], amount: int = 1) -> Iterator[None]:
        """For asking what another point would break."""
        points, known, was_bought = self.points[item.catalog], self._known, item.rule in bought
        held, had = points.get(item.id, 0), bought.get(item.rule, 0)
        points[item.id], bought[item.rule], self._known = held + amount, had + amount, {}
        try:
            yield
        finally:
            points[item.id], bought[item.rule], self._known = held, had, known
            if not was_bought:
                del bought[item.rule]

    def entries(self, catalog: str) -> list[Item]:
        if (key := ("entries", catalog)) not in self._constants:
            self._constants[key] = self._entries(catalog)
        entries: list[Item] = self._constants[key]
        return entries

    def _entries(self, catalog: str) -> list[Item]:
        entries = self.rules.get(catalog, {})
        keys = sorted(entries) if self.plan.catalogs.get(catalog, {}).get("sorted") else entries
        return [self.entry(catalog, key) for key in keys if key]

    @property
    def row(self) -> Item:
        """This level's entry in the table of levels."""
        if (key := ("row", self.level)) not in self._constants:
            self._constants[key] = self.row_at(self.level)
        row: Item = self._constants[key]
        return row

    def row_at(self, level: int) -> Item:
        """A level's entry has an id such as `3` or `3rd`, whatever the reader's language."""
        table = self.plan.growth.table if self.plan.growth else ""
        rows = [self.entry(table, f"{level}{ending}") for ending in ("", "st", "nd", "rd", "th")]
        return next(filter(None, rows), rows[0])

    def original_name(self, item: Item) -> str:
        """Its name before any translation, for making ids."""
        if "original_name" in item.extra:
            return str(item.extra["original_name"])
        name = item.extra.get("name") or item.data.get("name")
        return original(self.plan.design, item.rule or ELSEWHERE, name) if name else spelled_out(item.id)

    def untranslated(self, local: Json) -> Json:
        """For a template that gives an id, where `{it}` must be the same in every language."""
        item = local.get("it")
        if isinstance(item, Item) and (name := self.original_name(item)) != item.name:
            return local | {"it": item.plus(name=name)}
        return local

    def value(self, expression: str | float, local: Json = NO_NAMES, otherwise: Any = 0) -> Any:
        """An expression that has no result is a problem on the sheet, and counts as `otherwise`."""
        try:
            return run(expression, self, local)
        except Miscalculation as cause:
            self.miscalculated(str(expression), cause)
            return otherwise

    def number(self, expression: str | float, local: Json = NO_NAMES) -> float:
        try:
            return as_number(run(expression, self, local))
        except Miscalculation as cause:
            self.miscalculated(str(expression), cause)
            return 0

    def members(self, expression: str, local: Json = NO_NAMES) -> list[Any]:
        """A lone entry is a list of one."""
        value = self.value(expression, local, [])
        if isinstance(value, list):
            return value
        return [value] if value else []

    def holds(self, spec: Json, key: str, local: Json = NO_NAMES, otherwise: bool = True) -> bool:
        """Whether the condition at `key` holds. `otherwise` is for a spec without one."""
        return bool(self.value(spec[key], local, False)) if spec.get(key) else otherwise

    def text(self, template: str, local: Json = NO_NAMES) -> str:
        try:
            return fill(template, self, local)
        except Miscalculation as cause:
            self.miscalculated(template, cause, known_by=original(self.plan.design, ELSEWHERE, template))
            return template

    def rule(self, template: str, local: Json = NO_NAMES) -> str:
        """`catalog/id`, where a bare id is a term of the glossary. One that names nothing is left out."""
        rule = self.text(template, local) if "{" in template else template
        return self.entry_at(rule if "/" in rule else f"rules/{rule}").rule

    def miscalculated(self, what: str, cause: Miscalculation, rule: str = "", known_by: str = "") -> None:
        """`known_by` gives the problem its code, where `what` may be translated."""
        message = tr("“{formula}” cannot be worked out for this character, so it counts as nothing.", formula=what[:60])
        self.report.error(f"formula:{slug(known_by or what)[:40]}", f"{message} {cause}", rule, "gm")

    def get(self, name: str, local: Json = NO_NAMES) -> Any:
        if name in self._known:
            return self._known[name]
        if name in self._constants:
            return self._constants[name]
        if name in self.plan.of_one_use:
            return self._of_use(name, local)
        if (meant := self.plan.name_meant(name, self.rules)) != name:
            return self.get(meant, local)
        if definition := self.plan.definitions.get(name):
            value = run(definition, self)
        else:
            reader = self.plan.readers.get(name) or _BUILT_IN.get(name)
            value = reader(self) if reader else self._read(name)
        self._known[name] = value
        return value

    def _of_use(self, name: str, local: Json) -> Any:
        """A definition that reads `it`. The checks of one entry come in a row, and share its value."""
        last, values = self._known.get(_USE, _NO_USE)
        if last is not local:
            values = {}
            self._known[_USE] = local, values
        if name not in values:
            values[name] = run(self.plan.definitions[name], self, local)
        return values[name]

    def _read(self, name: str) -> Any:
        if name in GROUPS:
            return self._constants.setdefault(name, Item(name, f"/{name}"))
        if name in self.data.fields["settings"].fields:
            return self._constants.setdefault(name, self._setting(name))
        if rule := id_meant(self.rules, "values scores skills", name):
            return self.numbers.of(rule).value
        if name in self.plan.money.get("purses", ()):
            return self.numbers.purses[name].value
        if rule := id_meant(self.rules, "trackers lookups", name):
            catalog, _, key = rule.partition("/")
            entry = self.entry(catalog, key)
            return self.numbers.tracked(key) if catalog == "trackers" else Lookup(entry.name, entry.stored("rows", {}))
        if name in self.plan.types.own:
            return self._constants.setdefault(name, self.entries(name))
        return super().get(name, NO_NAMES)

    def _setting(self, name: str) -> Any:
        return self.shaped(self.data.fields["settings"].fields[name], self.rules.get("settings", NO_NAMES).get(name))

    def knows(self, name: str) -> bool:
        if choice := self.plan.choices.get(spelling_in(self.plan.choices, name)):
            return choice.field in (self.chosen if choice.at_levels else self.character)
        settings = self.rules.get("settings", ())
        return spelling_in(settings, name.removeprefix("settings.")) in settings

    def label(self, name: str) -> tuple[str, str]:
        name = self.plan.name_meant(name, self.rules)
        if name in self.plan.readers and name in self.plan.choices:
            choice = self.plan.choices[name]
            return choice.title, choice.rule(self)
        if field := self.data.fields["settings"].fields.get(name.removeprefix("settings.")):
            return field.label(name.removeprefix("settings.")), ""
        return self.plan.label_of(name, self.rules) if name != "level" else (self.plan.level_title, "")

    def about(self, item: Item, name: str) -> Any:
        if not (catalog := item.catalog) and item.rule:
            return self._of_group(item.id, name)
        if name == "points":
            return self.points[catalog].get(item.id, 0) if catalog in self.points else 0
        if name == "bought":
            return sum([bought[item.rule] for bought in self.bought.values() if item.rule in bought])
        if name in ("total", "now") and catalog in self.points:
            total = self.numbers.of(item.rule).value
            return self.numbers.tracked(item.id, total) if name == "now" else total
        if name in ("rule", "catalog"):
            return item.known.setdefault(name, item.rule if name == "rule" else catalog)
        # A row has the fields of the entry that it names.
        if "entry" in item.shape.fields:
            return self.field(self.field(item, "entry"), name)
        return 0

    def worked_out(self, expression: str | float, item: Item) -> Any:
        self.spend(_STEPS_OF_A_FIELD)
        return run(expression, self, {"it": item})

    def _of_group(self, group: str, name: str) -> Any:
        if not is_plain(name):
            name = spelling_in(self._ids_in(group), name)
        if group in ("spent", "chosen") and (choice := self.plan.choices.get(name)):
            if (group, name) not in self._known:
                self._known[group, name] = choice.spent(self) if group == "spent" else choice.here(self)
            return self._known[group, name]
        if group == "settings" and name in self.data.fields["settings"].fields:
            return self._setting(name)
        if group == "values" and (rule := id_meant(self.rules, "values", name)):
            return self.numbers.of(rule).value
        if group == "trackers":
            return self.numbers.tracked(id_meant(self.rules, "trackers", name).partition("/")[2] or name)
        if group == "purses" and name in self.numbers.purses:
            return self.numbers.purses[name].value
        dotted = f"{group}.{name}"
        raise Miscalculation(tr("“{name}” is not a name that this game has.", name=dotted))

    def _ids_in(self, group: str) -> list[str]:
        if group in ("spent", "chosen"):
            return [*self.plan.choices]
        if group == "trackers":
            return [key for catalog in ("trackers", "scores", "skills") for key in self.rules.get(catalog, ())]
        if group == "settings":
            return [*self.data.fields["settings"].fields]
        return [*self.plan.purses] if group == "purses" else [*self.rules.get("values", ())]

    def call(self, name: str, arguments: Sequence[Any]) -> Any:
        if name == "has":
            return any(wanted in self.numbers.owned for wanted in arguments)
        if name == "complete":
            return all(entry.is_complete for entry in arguments)
        if function := self.plan.extras.functions.get(name):
            return function(self, *arguments)
        return super().call(name, arguments)


_BUILT_IN: dict[str, Callable[[Stage], Any]] = {
    "level": lambda stage: stage.level,
    "notes": lambda stage: stage.character.get("notes", ""),
    "this_level": lambda stage: stage.row,
}
