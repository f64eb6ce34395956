"""Giving scores and skills their numbers: by placing an array, or by spending points."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, Any

from ...core import form
from ...core.changes import put
from ...core.expressions.kinds import Kind, list_of
from ...core.expressions.scope import Item
from ...core.expressions.syntax import MAGNITUDE_LIMIT
from ...core.language import tr, tr_in
from ...core.problem import MORE, Budget
from ...core.shape import SCORE_LIMIT, Field, Json, Path
from ...core.value import Term
from ...core.words import figure, listed
from ..checks import Checks
from ..fields import ref
from ..phrases import literal
from .base import Choice

if TYPE_CHECKING:
    from ..finishing import Draft
    from ..plan import Plan
    from ..stage import Stage
    from ..vocabulary import Vocabulary

TYPED_LIMIT = 999
PIPS = 5
MOST_PIPS = 10
ARRAY_TRIES = 30


class Points(Choice):
    """Any choice that gives points to the entries of some catalogs."""

    gives_points = True

    def __init__(self, id: str, spec: Json, plan: "Plan") -> None:
        super().__init__(id, spec, plan)
        self.on = [plan.types.catalogs(name) for name in spec.get("on", [spec.get("for", "scores")])]

    def entries(self, stage: "Stage") -> list[Item]:
        if len(self.on) == 1:
            return stage.entries(self.on[0])
        found: dict[str, Item] = {}
        for catalog in self.on:
            for item in stage.entries(catalog):
                found.setdefault(item.id, item)
        return list(found.values())

    def subject(self, vocabulary: "Vocabulary") -> Kind:
        return vocabulary.entry(" ".join(self.on))

    def touched(self, stage: "Stage") -> list[Item]:
        """The entries to check: at creation all that have points, and later those that this level changed."""
        return stage.remembered(("touched", self.id), self._touched)

    def _touched(self, stage: "Stage") -> list[Item]:
        if stage.before:
            return [stage.entry_at(rule) for rule in sorted(stage.bought.get(self.id, ()))]
        bought = stage.bought.get(self.id, {})
        rules = [f"{catalog}/{key}" for catalog in self.on for key, held in stage.points[catalog].items() if held]
        return [stage.entry_at(rule) for rule in sorted({*rules, *bought})]

    def value_in(self, stage: "Stage") -> Any:
        return self.touched(stage) if self.is_made(stage) else []

    def kind(self, vocabulary: "Vocabulary") -> Kind:
        return list_of(self.subject(vocabulary))

    def so_far(self, stage: "Stage") -> list[Any]:
        return [item for item in self.entries(stage) if stage.points[item.catalog].get(item.id)]

    def held(self, stage: "Stage") -> list[Item]:
        """An entry with points has its effects. They count once, however many choices gave it those."""
        first = next(choice for choice in self.plan.choices.values() if choice.on[:1] == self.on[:1])
        return self.so_far(stage) if first is self and not self.plan.design.get("plain") else []

    def term(self, stage: "Stage", item: Item, amount: int) -> Term:
        if stage.before:
            return Term(amount, tr("at {level}", level=self.plan.level_phrase(stage.level)), self.rule(stage))
        if "term" in self.spec:
            return Term(amount, self.spec["term"], item.rule)
        # Translators: It follows an amount in a sum: “+ 2 at creation”, which is when a character is made.
        return Term(amount, tr("at creation"), self.rule(stage) or item.rule)

    def caption(self, stage: "Stage", item: Item) -> str:
        return stage.text(self.spec["gives"], {"it": item}) if "gives" in self.spec else str(item.stored("text", ""))

    def gains(self, stage: "Stage") -> list[str]:
        raised = [stage.entry_at(rule) for rule, added in stage.bought.get(self.id, {}).items() if added]
        return [self.standing(stage, item) for item in raised]

    def scales(self, stage: "Stage", values: Iterable[int]) -> Iterable[form.Scale]:
        advised = stage.members(self.spec.get("advise", "[]"))
        for item in self.entries(stage):
            tag = tr_in("a score that matters most to a class", "Core") if item in advised else ""
            yield form.Scale(
                (*self.path(stage), item.id), item.name, tuple(values), self.caption(stage, item), item.rule, tag
            )


class Assign(Points):
    takes = ("on", "term", "gives", "advise", "suggests")

    def shapes(self) -> Json:
        return {self.field: Annotated[dict[ref(" ".join(self.on)), Annotated[int, Field()]], Field(self.title)]}  # type: ignore[misc]

    def array(self, stage: "Stage") -> list[int]:
        """One number for each entry, highest first. A short array is filled with zeros."""
        numbers = [int(each) for each in stage.members(self.spec["assign"]) if isinstance(each, int | float)]
        return sorted([*numbers, *[0] * (len(self.entries(stage)) - len(numbers))], reverse=True)

    def placing(self, stage: "Stage") -> tuple[list[int], list[int]]:
        """The array's numbers that are still free, and the placed ones that it has no room for."""
        free, extra, placed = self.array(stage), [], stage.chosen.get(self.field, {})
        for number in sorted([placed[item.id] for item in self.entries(stage) if item.id in placed], reverse=True):
            if number in free:
                free.remove(number)
            else:
                extra.append(number)
        return free, extra

    def apply(self, stage: "Stage") -> None:
        placed, bought = stage.chosen.get(self.field, {}), stage.bought.setdefault(self.id, {})
        for item in self.entries(stage):
            bought[item.rule] = amount = placed.get(item.id, 0)
            stage.add_points(item.catalog, item.id, amount, self.term(stage, item, amount))

    def _said(self, numbers: list[int]) -> str:
        signed = self.plan.catalogs.get(self.on[0], {}).get("signed", False)
        return listed([figure(number, signed) for number in numbers])

    def budget(self, stage: "Stage") -> Budget:
        (free, extra), total = self.placing(stage), len(self.array(stage))
        # An entry left empty is 0, so the zeros place themselves once the rest are down.
        return Budget(tr("Values placed"), total - len(free) if extra or any(free) else total, total, self.rule(stage))

    def check(self, stage: "Stage", checks: Checks) -> None:
        free, extra = self.placing(stage)
        stage.budgets[self.id] = self.budget(stage)
        if extra:
            array = self._said(self.array(stage))
            # Translators: An array is a fixed set of numbers, which a player shares out among scores.
            says = tr(
                "The array is {array}, each used once. It has no room for your {extra}.",
                array=array,
                extra=self._said(extra),
            )
            code = self.spec.get("problems", {}).get("budget", {}).get("code", self.id)
            stage.report.error(f"{code}:{','.join(map(str, extra))}", says, self.rule(stage), self.step_at(stage), MORE)
        elif any(free):
            self.ask_for(stage, tr("{name}: place {numbers}.", name=self.title, numbers=self._said(free)))
        checks.check_chosen(stage, self, self.touched(stage))

    def widgets(self, stage: "Stage") -> Iterable[form.Widget]:
        free = self.placing(stage)[0]
        yield form.Meter(self.budget(stage))
        if any(free) and self.is_made(stage):
            yield form.Hint(tr("Still to place: {numbers}.", numbers=self._said(free)), self.rule(stage))
        yield from self.suggestion(stage)
        yield from self.scales(stage, sorted(set(self.array(stage))))

    def suggestion(self, stage: "Stage") -> Iterable[form.Action]:
        if label := stage.text(self.spec.get("suggests", "")):
            order = sorted(
                self.entries(stage), key=lambda item: -stage.number(self.spec.get("prefer", 0), {"it": item, "luck": 0})
            )
            placed = {item.id: number for item, number in zip(order, self.array(stage), strict=False)}
            yield form.Action(label, ((self.path(stage), placed),))

    def finish(self, draft: "Draft") -> None:
        stage = draft.stage
        placed, free = stage.chosen.get(self.field, {}), self.placing(stage)[0]
        empty = [item.id for item in draft.ranked(self, self.entries(stage)) if item.id not in placed]
        orders = (draft.chance.shuffled(empty) if turn else empty for turn in range(ARRAY_TRIES))
        if empty and (any(free) or not placed):
            draft.attempt(self.holding(stage, placed | dict(zip(order, free, strict=False))) for order in orders)


class Spend(Points):
    takes = (
        "on",
        "start",
        "min",
        "max",
        "cost",
        "stores",
        "stored_in",
        "term",
        "gives",
        "advise",
        "look",
        "group",
        "pips",
    )

    def __init__(self, id: str, spec: Json, plan: "Plan") -> None:
        super().__init__(id, spec, plan)
        earlier = [
            choice for choice in plan.choices.values() if {*choice.on} & {*self.on} and choice.field != self.field
        ]
        self.stores: str = spec.get("stores", "added" if earlier or self.at_levels else "totals")
        self.fields: dict[str, str] = {
            catalog: spec.get("stored_in", {}).get(catalog, self.field) for catalog in self.on
        }
        self._catalogs_in = {
            field: " ".join(each for each in self.on if self.fields[each] == field) for field in self.fields.values()
        }

    def shapes(self) -> Json:
        limit = TYPED_LIMIT if self.spec.get("look") == "typed" else SCORE_LIMIT
        found: Json = {}
        for field, catalogs in self._catalogs_in.items():
            key = ref(catalogs)
            amount = Annotated[int, Field(low=-limit, high=limit)]
            found[field] = Annotated[list[key], Field(rows=20)] if self.stores == "list" else dict[key, amount]  # type: ignore[valid-type]
        return found

    def is_made(self, stage: "Stage") -> bool:
        return any(map(stage.chosen.get, self.fields.values()))

    def _path(self, stage: "Stage", item: Item) -> Path:
        return (*stage.path, self.fields[item.catalog], *([] if self.stores == "list" else [item.id]))

    def _written(self, stage: "Stage") -> Iterable[tuple[Item, int]]:
        """Each known entry that the file names, with its number. A list names it once for each point."""
        for field, among in self._catalogs_in.items():
            held = stage.chosen.get(field, {})
            for key, number in [(key, 1) for key in sorted(held)] if self.stores == "list" else held.items():
                if key and (item := stage.entry(among, key)):
                    yield item, number

    def apply(self, stage: "Stage") -> None:
        bought = stage.bought.setdefault(self.id, {})
        begins = not stage.before and ("start" in self.spec or "term" in self.spec)
        starts = (
            [(item, int(stage.number(self.spec.get("start", 0), {"it": item}))) for item in self.entries(stage)]
            if begins
            else []
        )
        for item, start in starts:
            terms = [Term(start, tr("to start"), self.rule(stage) or item.rule)] if "start" in self.spec else []
            stage.add_points(item.catalog, item.id, start, *terms)
        for item, number in self._written(stage):
            added = number - stage.points[item.catalog].get(item.id, 0) if self.stores == "totals" else number
            bought[item.rule] = bought.get(item.rule, 0) + added
            stage.add_points(item.catalog, item.id, added, *([self.term(stage, item, added)] if added else []))
        for item, _ in starts:
            stage.sources.setdefault(item.rule, (self.term(stage, item, 0),))
        stage.reached[self.id] = {catalog: dict(stage.points[catalog]) for catalog in self.on}

    def _reached(self, stage: "Stage", item: Item) -> int:
        """Its points before the choices below this one add theirs."""
        return stage.reached.get(self.id, stage.points)[item.catalog].get(item.id, 0)

    def _cost(self, stage: "Stage", item: Item, low: int, high: int) -> float:
        """Of going from `low` to `high`. Going down gives it back."""
        if "cost" not in self.spec:
            return high - low
        ranks = range(min(low, high) + 1, max(low, high) + 1)
        return (1 if high > low else -1) * sum(
            [stage.number(self.spec["cost"], {"it": item, "rank": rank}) for rank in ranks]
        )

    def spent(self, stage: "Stage") -> float:
        stage = stage if self.at_levels else stage.history[0]
        bought = stage.bought.get(self.id, {})
        if "cost" in self.spec:
            items = [stage.entry_at(rule) for rule in bought]
            return sum(
                [self._cost(stage, item, self._fixed(stage, item), self._reached(stage, item)) for item in items]
            )
        if self.stores != "added":
            return sum(bought.values())
        # Points on an unknown id are spent all the same.
        return sum([sum(stage.chosen.get(field, {}).values()) for field in set(self.fields.values())])

    def budget(self, stage: "Stage") -> Budget:
        total = stage.number(self.spec["spend"]) if self.is_offered(stage) else 0
        return Budget(self.label(stage), round(self.spent(stage)), int(total), self.rule(stage))

    def _fixed(self, stage: "Stage", item: Item) -> int:
        """Its points from elsewhere."""
        return self._reached(stage, item) - stage.bought.get(self.id, {}).get(item.rule, 0)

    def _lowest(self, stage: "Stage", item: Item) -> int:
        return int(stage.number(self.spec["min"], {"it": item})) if "min" in self.spec else self._fixed(stage, item)

    def _highest(self, stage: "Stage", item: Item) -> float:
        return stage.number(self.spec["max"], {"it": item}) if "max" in self.spec else MAGNITUDE_LIMIT

    def judge(self, stage: "Stage", checks: Checks) -> None:
        """Points that a level does not give are simply overspent."""
        if self.is_offered(stage) or (stage.before and self.is_made(stage)):
            self.check(stage, checks)

    def check(self, stage: "Stage", checks: Checks) -> None:
        budget = stage.budgets[self.id] = self.budget(stage)
        if budget.total < MAGNITUDE_LIMIT and (budget.spent > budget.total or not self.may_stay_open(stage)):
            self.balance(stage, budget, "point")
        touched = self.touched(stage)
        for item in (*touched, *self._passed_over(stage, budget)):
            points, low, high = (
                self._reached(stage, item),
                self._lowest(stage, item),
                self._highest(stage, item),
            )
            if points < low:
                self.object_to(
                    stage, "too_low", _too_low(item, points, low), {"it": item.plus(points=points), "limit": low}
                )
            elif points > high:
                self.object_to(
                    stage, "too_high", _too_high(item, points, high), {"it": item.plus(points=points), "limit": high}
                )
        checks.check_chosen(stage, self, touched)

    def _passed_over(self, stage: "Stage", budget: Budget) -> list[Item]:
        """An entry that got no points is held to the `min` too, once none are left to give it."""
        if stage.before or "min" not in self.spec or budget.spent < budget.total or not self.is_made(stage):
            return []
        touched = {item.rule for item in self.touched(stage)}
        return [item for item in self.entries(stage) if item.rule not in touched]

    def barred(self, stage: "Stage", item: Item) -> str:
        """What one more point would break."""
        high = self._highest(stage, item)
        with stage.with_one_more(item, stage.bought.setdefault(self.id, {})):
            if self._reached(stage, item) >= high:
                if "bars" in (wording := self.spec.get("problems", {}).get("too_high", {})):
                    return stage.text(wording["bars"], {"it": item, "limit": high})
                return tr("It goes no higher than {limit}.", limit=figure(high))
            return self.plan.checks(stage.rules).barred(stage, self, item, with_today=False)

    def _with_one_more(self, stage: "Stage", item: Item) -> Json:
        held = stage.chosen.get(self.fields[item.catalog])
        if self.stores == "list":
            value: Any = [*(held or ()), item.id]
        else:
            value = (held or {}).get(item.id, self._fixed(stage, item) if self.stores == "totals" else 0) + 1
        return dict(put(stage.character, self._path(stage, item), value))

    def shown(self, stage: "Stage") -> Iterable[form.Widget]:
        return (
            self.widgets(stage)
            if stage.before and self.is_made(stage) and not self.is_offered(stage)
            else super().shown(stage)
        )

    def widgets(self, stage: "Stage") -> Iterable[form.Widget]:
        if (budget := self.budget(stage)).total < MAGNITUDE_LIMIT:
            yield form.Meter(budget)
        entries = self.entries(stage)
        if self.spec.get("look") == "scale" and entries:
            low = self._lowest(stage, entries[0])
            yield from self.scales(
                stage, range(low, int(min(self._highest(stage, entries[0]), low + 2 * MOST_PIPS)) + 1)
            )
            return
        groups: dict[str, list[Item]] = {}
        for item in entries:
            title = stage.text(self.spec.get("group", ""), {"it": item}) or self.plan.label(item.catalog)
            groups.setdefault(title, []).append(item)
        for title, items in groups.items():
            yield form.Points(title, tuple([self._point(stage, item) for item in items]), self._pips(stage, items[0]))

    def _pips(self, stage: "Stage", item: Item) -> int:
        if "pips" in self.spec:
            return int(stage.number(self.spec["pips"], {"it": item}))
        high = self._highest(stage, item)
        if self.spec.get("look") == "typed" or MOST_PIPS < high < MAGNITUDE_LIMIT or self._fixed(stage, item) > PIPS:
            return 0
        return PIPS if high >= MAGNITUDE_LIMIT else max(int(high), 1)

    def ladder(self, stage: "Stage", item: Item) -> range:
        return range(self._lowest(stage, item), self._pips(stage, item) + 1)

    def purchases(self, stage: "Stage") -> Iterable[tuple[Item, int, int, float]]:
        """Each entry that it changed: from what, to what, and at what cost."""
        for item in self.entries(stage):
            if (start := self._fixed(stage, item)) != (end := self._reached(stage, item)):
                yield item, start, end, self._cost(stage, item, start, end)

    def _point(self, stage: "Stage", item: Item) -> form.Point:
        total, fixed, low = (
            self._reached(stage, item),
            self._fixed(stage, item),
            self._lowest(stage, item),
        )
        barred = self.barred(stage, item) or self.would_break(stage, lambda: self._with_one_more(stage, item))
        point = form.Point(
            self._path(stage, item), item.name, total, fixed, self.caption(stage, item), item.rule, barred=barred
        )
        if self.stores == "list":
            return point._replace(item=item.id)
        point = point._replace(typed=self.spec.get("look") == "typed")
        return (
            point._replace(fixed=0, default=fixed, low=low)
            if self.stores == "totals"
            else point._replace(low=low - fixed)
        )

    def finish(self, draft: "Draft") -> None:
        """All the points at once, or one by one if a check of the whole character objects to that."""
        given, stage = draft.character, draft.stage
        before = stage.character
        while item := next(self._candidates(draft), None):
            stage.buy(self.id, item, self._with_one_more(stage, item))
        if stage.character is not before and not draft.attempt([stage.character]):
            draft.accept(given)
            while draft.attempt(self._with_one_more(draft.stage, item) for item in self._candidates(draft)):
                pass

    def _candidates(self, draft: "Draft") -> Iterator[Item]:
        """For the next point. What is below the `min` comes first, and what the player has set at creation last."""
        stage, budget = draft.stage, self.budget(draft.stage)
        if budget.spent < budget.total < MAGNITUDE_LIMIT:
            settled = draft.settled(self.fields.values()) if self.stores == "totals" and not stage.before else set()
            options = sorted(draft.ranked(self, self.entries(stage)), key=lambda item: item.id in settled)
            if "min" in self.spec:
                options.sort(key=lambda item: self._reached(stage, item) >= self._lowest(stage, item))
            yield from (item for item in options if self._is_open(stage, item, budget.total - budget.spent))

    def _is_open(self, stage: "Stage", item: Item, left: float) -> bool:
        points, limit = (
            self._reached(stage, item),
            TYPED_LIMIT if self.spec.get("look") == "typed" else SCORE_LIMIT,
        )
        affordable = points < limit and self._cost(stage, item, points, points + 1) <= left
        return affordable and stage.holds(self.spec, "suits", {"it": item}) and not self.barred(stage, item)


def _too_low(item: Item, points: int, limit: float) -> Json:
    says = tr("{name} is {points}, and cannot be below {limit}.", name=item.name, points=points, limit=figure(limit))
    return {"code": "minimum:{it.id}", "size": "it.points", "worse": "lower", "says": literal(says)}


def _too_high(item: Item, points: int, limit: float) -> Json:
    says = tr("{name} is {points}, and cannot be above {limit}.", name=item.name, points=points, limit=figure(limit))
    return {"code": "cap:{it.id}", "size": "it.points", "says": literal(says)}
