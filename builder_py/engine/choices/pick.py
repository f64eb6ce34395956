"""Picking entries of a catalog, or one of a few options."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from ...core import form
from ...core.expressions.kinds import TEXT, Kind, list_of
from ...core.expressions.scope import Item
from ...core.expressions.syntax import MAGNITUDE_LIMIT
from ...core.facts import Fact, facts, in_words, phrase
from ...core.language import tr
from ...core.problem import Budget
from ...core.refusal import Refusal
from ...core.shape import Field, Json
from ...core.sheet import Row
from ...core.value import Term
from ...core.words import listed, spelled_out, titled
from ..checks import Checks
from ..fields import ref
from ..phrases import literal
from .base import Choice

if TYPE_CHECKING:
    from ..finishing import Draft
    from ..plan import Plan
    from ..stage import Stage
    from ..vocabulary import Vocabulary


class Pick(Choice):
    takes: ClassVar[tuple[str, ...]] = (
        "count",
        "from",
        "offer",
        "advise",
        "gives",
        "none",
        "own",
        "adds",
        "trade",
        "look",
        "noun",
    )
    has_effects = True

    def __init__(self, id: str, spec: Json, plan: "Plan") -> None:
        super().__init__(id, spec, plan)
        self.catalogs = plan.types.catalogs(spec["pick"]) if "pick" in spec else ""
        self.many = "count" in spec
        self.on = self.catalogs.split() if "adds" in spec or spec.get("trade") else []
        if spec.get("trade") and (str(spec.get("count")) != "2" or "adds" in spec):
            raise Refusal("It takes two to trade points. Give this choice `count: 2`, and no `adds`.")

    def shapes(self) -> Json:
        one = ref(self.catalogs)
        if self.many:
            return {self.field: Annotated[list[one], Field()]}  # type: ignore[valid-type]
        # "No weapon" is a choice too, where the missing field is no choice yet.
        return {self.field: one | None if "none" in self.spec and "fills" in self.spec else one}

    def keys(self, stage: "Stage") -> list[str]:
        held = stage.chosen.get(self.field)
        return [key for key in (held or () if self.many else [held]) if key]

    def item(self, stage: "Stage", key: str) -> Item:
        return stage.entry(self.catalogs, key)

    def value_in(self, stage: "Stage") -> Any:
        keys = self.keys(stage) if stage.before or self.is_offered(stage) else []
        return [self.item(stage, key) for key in keys] if self.many else self.item(stage, keys[0] if keys else "")

    def kind(self, vocabulary: "Vocabulary") -> Kind:
        entry = vocabulary.entry(self.catalogs)
        return list_of(entry) if self.many else entry

    def picked(self, stage: "Stage") -> list[Item]:
        return [item for key in self.keys(stage) if (item := self.item(stage, key))]

    def spent(self, stage: "Stage") -> float:
        return len(self.keys(stage if self.at_levels else stage.history[0]))

    def apply(self, stage: "Stage") -> None:
        if not self.on:
            return
        if "adds" in self.spec:
            changes = [(item, self.spec["adds"], self._added(stage)) for item in self.picked(stage)]
        else:
            changes = self._trades(stage)
        for item, amount, label in changes:
            stage.add_points(item.catalog, item.id, amount, Term(amount, label, self.rule(stage)))

    def _added(self, stage: "Stage") -> str:
        if stage.before:
            # Translators: It follows an amount in a sum: “+ 1 at level 2”.
            return tr("at {level}", level=self.plan.level_phrase(stage.level))
        # Translators: It follows an amount in a sum: “+ 1 from Background skills”.
        return tr("from {choice}", choice=self.title)

    def _swapped(self, stage: "Stage", other: Item) -> str:
        if stage.before:
            # Translators: It follows an amount in a sum: “+ 1 swapped with Quick at level 2”.
            return tr("swapped with {name} at {level}", name=other.name, level=self.plan.level_phrase(stage.level))
        return tr("swapped with {name} from {choice}", name=other.name, choice=self.title)

    def _trades(self, stage: "Stage") -> list[tuple[Item, int, str]]:
        """What each of the two gains, and why. Nothing changes until both are picked."""
        if len(pair := self.picked(stage)) != 2:
            return []
        one, other = pair
        gap = stage.about(other, "points") - stage.about(one, "points")
        return [(one, gap, self._swapped(stage, other)), (other, -gap, self._swapped(stage, one))]

    def held(self, stage: "Stage") -> list[Item]:
        return [] if self.on else self.so_far(stage)

    def budget(self, stage: "Stage") -> Budget:
        return Budget(self.title, len(self.keys(stage)), int(stage.number(self.spec["count"])), self.rule(stage))

    def check(self, stage: "Stage", checks: Checks) -> None:
        if self.many:
            self._check_count(stage)
        elif not self.keys(stage) and stage.before:
            level = self.plan.level_name(stage.level)
            # Translators: “Choose the feat of Level 4.”
            self.ask_for(stage, tr("Choose the {choice} of {level}.", choice=self.noun, level=level))
        elif not self.keys(stage):
            self.ask_for(stage, tr("Choose your {choice}.", choice=self.noun))
        picked = sorted(self.picked(stage), key=lambda item: item.id)
        for item in picked if not self.plan.design.get("plain") else ():
            if reason := self._unfit(stage, item) or self._repeated(stage, item):
                self.object_to(
                    stage, "", {"code": literal(f"{self.id}:{item.id}"), "says": literal(reason), "rule": item.rule}
                )
        checks.check_chosen(stage, self, picked)

    def _check_count(self, stage: "Stage") -> None:
        budget = self.budget(stage)
        if budget.total < MAGNITUDE_LIMIT:
            stage.budgets[self.id] = budget
            if budget.spent > budget.total or not self.may_stay_open(stage):
                self.balance(stage, budget, "pick")

    def _unfit(self, stage: "Stage", item: Item) -> str:
        """Why this entry may not be taken here, by the choice's own filters and the entry's prerequisite."""
        if "from" in self.spec and item not in (allowed := stage.members(self.spec["from"])):
            names = listed([each.name if isinstance(each, Item) else str(each) for each in allowed], "or")
            if names:
                return tr("{name} is not on offer. Choose {options}.", name=item.name, options=names)
            return tr("{name} is not on offer.", name=item.name)
        if not stage.holds(self.spec, "offer", {"it": item, "slot": self.field}):
            return tr("{name} is not on offer for {choice}.", name=item.name, choice=self.noun)
        if (needs := item.stored("requires")) and not stage.value(needs, {"it": item}, True):
            return tr("{name} is open only if {condition}.", name=item.name, condition=in_words(needs, stage.rules))
        return ""

    def _repeated(self, stage: "Stage", item: Item) -> str:
        """Points may be added again, and so may an entry whose `repeatable` field says so."""
        if self.on or item.stored("repeatable") or not self._has(stage, item) > 1:
            return ""
        return tr("{name} is taken more than once.", name=item.name)

    def _has(self, stage: "Stage", item: Item) -> int:
        picks = [
            each for each in self.plan.choices.values() if isinstance(each, Pick) and each.catalogs and not each.on
        ]
        return sum([held.rule == item.rule for choice in picks for held in choice.so_far(stage)])

    def options(self, stage: "Stage") -> list[Item]:
        found = {item.id: item for catalog in reversed(self.catalogs.split()) for item in stage.entries(catalog)}
        if "from" in self.spec:
            allowed = [each.id if isinstance(each, Item) else each for each in stage.members(self.spec["from"])]
            found = {key: found[key] for key in allowed if key in found}
        return [item for item in found.values() if stage.holds(self.spec, "offer", {"it": item, "slot": self.field})]

    def barred(self, stage: "Stage", item: Item) -> str:
        checks, is_held = self.plan.checks(stage.rules), item.id in self.keys(stage)
        if not self.plan.design.get("plain"):
            again = not (is_held or self.on or item.stored("repeatable")) and self._has(stage, item)
            if reason := self._unfit(stage, item) or (tr("You already have {name}.", name=item.name) if again else ""):
                return reason
        if "adds" not in self.spec or is_held:
            reason = checks.barred(stage, self, item)
        else:
            with stage.with_one_more(item, {}, self.spec["adds"]):
                reason = checks.barred(stage, self, item, with_today=False)
        return reason or ("" if is_held else self.would_break(stage, lambda: self._with(stage, item)))

    def _with(self, stage: "Stage", item: Item) -> Json:
        return self.holding(stage, [*self.keys(stage), item.id] if self.many else item.id)

    def widgets(self, stage: "Stage") -> Iterable[form.Widget]:
        look, label = self.spec.get("look", "short" if self.on else "cards"), self.label(stage)
        if "from" in self.spec and not (self.options(stage) or self.keys(stage)):
            return
        if self.many and (budget := self.budget(stage)).total < MAGNITUDE_LIMIT:
            yield form.Meter(budget)
            label = tr("{label}: choose {number}", label=label, number=budget.total)
        if look == "menu":
            yield form.Input(self.path(stage), label)
        elif look == "short":
            yield self._short(stage, label)
        else:
            yield self._cards(stage, label)

    def _short(self, stage: "Stage", label: str) -> form.Choose:
        chosen = [self.item(stage, key) for key in self.keys(stage)]
        choices = [
            form.Choice(item.id, item.name, self._gives(stage, item), self.barred(stage, item) if item else "")
            for item in dict.fromkeys([*self.options(stage), *chosen])
        ]
        if "none" in self.spec:
            choices.append(form.Choice("", stage.text(self.spec["none"])))
        default = stage.value(self.spec["default"]) if "default" in self.spec else None
        return form.Choose(self.path(stage), label, tuple(choices), self.many, default)

    def _gives(self, stage: "Stage", item: Item) -> str:
        if "gives" in self.spec:
            return stage.text(self.spec["gives"], {"it": item})
        return str(item.extra.get("text") or item.stored("text", ""))

    def _cards(self, stage: "Stage", label: str) -> form.Pick:
        spec = self.spec

        def about(work: Any, rule: str, entry: Json) -> Any:
            return work(stage.entry_at(rule))

        allowed = {item.rule for item in self.options(stage)} if {"offer", "from"} & spec.keys() else None
        own = {key: stage.value(value) for key, value in spec["own"].items()} if "own" in spec else None
        return form.Pick(
            self.path(stage),
            label,
            None if allowed is None else lambda rule, _: rule in allowed,
            partial(about, partial(self.barred, stage)),
            tuple(each.id if isinstance(each, Item) else each for each in stage.members(spec.get("advise", "[]"))),
            self._none(stage),
            own and {key: value.id if isinstance(value, Item) else value for key, value in own.items() if value != ""},
            partial(about, partial(self._gives, stage)) if "gives" in spec else None,
        )

    def _none(self, stage: "Stage") -> str:
        """The name of the card that picks nothing, if there is one."""
        if "none" in self.spec:
            return stage.text(self.spec["none"])
        return tr("None") if not self.many and self.may_stay_open(stage) and not self.plan.design.get("plain") else ""

    def rows(self, today: "Stage") -> list[Row]:
        return [entry_row(today, item) for item in self.so_far(today)]

    def gains(self, stage: "Stage") -> list[str]:
        if self.on:
            return [self.standing(stage, item) for item in self.picked(stage)]
        return [item.name for item in self.picked(stage)]

    def finish(self, draft: "Draft") -> None:
        stage = draft.stage
        if self.many:
            wanted = self.budget(stage).total
            missing = (wanted if wanted < MAGNITUDE_LIMIT else 1) - len(self.keys(stage))
        else:
            missing = stage.chosen.get(self.field, "") == ""
        for _ in range(min(missing, len(self.options(stage)))):
            stage = draft.stage
            options = [
                item for item in self.options(stage) if item.id not in self.keys(stage) and self._suits(stage, item)
            ]
            if not draft.attempt((self._with(stage, item) for item in draft.ranked(self, options)), mending=True):
                return

    def _suits(self, stage: "Stage", item: Item) -> bool:
        if "suits" in self.spec:
            return stage.holds(self.spec, "suits", {"it": item})
        return item.is_complete


def entry_row(today: "Stage", item: Item, tag: str = "") -> Row:
    """An entry on the sheet: its description, then what its card says."""
    details = filter(None, [phrase(item.shape, fact) for fact in card_facts(today, item)])
    tag = tag or (tr("From {name}", name=item.extra["granted_by"]) if "granted_by" in item.extra else "")
    return Row(item.name, " · ".join(details), item.rule, tag, id=item.extra.get("key", item.rule))


def card_facts(today: "Stage", item: Item) -> list[Fact]:
    known = {key: held for key, held in item.data.items() if key not in ("requires", "grants", "entry", "quantity")}
    return facts(item.shape, known, today.rules, card=True)


class Options(Pick):
    """The options belong to the choice, and are no entries of the rules."""

    takes = ("default", "gives", "noun", "offer")

    def __init__(self, id: str, spec: Json, plan: "Plan") -> None:
        super().__init__(id, spec | {"look": "short"}, plan)

    def shapes(self) -> Json:
        return {self.field: Annotated[Literal[tuple(self.spec["options"])], Field(self.title)]}

    def keys(self, stage: "Stage") -> list[str]:
        return super().keys(stage) or ([stage.value(self.spec["default"])] if "default" in self.spec else [])

    def item(self, stage: "Stage", key: str) -> Item:
        if key not in self.spec["options"]:
            return Item()
        if "name" in (option := self.spec["options"][key]):
            return Item(key, extra={"name": stage.text(option["name"])})
        return Item(key, extra={"name": titled(key), "original_name": spelled_out(key)})

    def kind(self, vocabulary: "Vocabulary") -> Kind:
        return Kind("entry", fields=(("text", TEXT),), ids=tuple(self.spec["options"]))

    def options(self, stage: "Stage") -> list[Item]:
        items = [self.item(stage, key) for key in self.spec["options"]]
        return [item for item in items if stage.holds(self.spec, "offer", {"it": item})]

    def _gives(self, stage: "Stage", item: Item) -> str:
        return stage.text(self.spec["options"].get(item.id, {}).get("text") or self.spec.get("gives", ""), {"it": item})

    def _has(self, stage: "Stage", item: Item) -> int:
        return 0

    def held(self, stage: "Stage") -> list[Item]:
        return []

    def rows(self, today: "Stage") -> list[Row]:
        return [] if self.at_levels else [Row(self.title, item.name, self.rule(today)) for item in self.so_far(today)]

    def finish(self, draft: "Draft") -> None:
        if "default" not in self.spec:
            super().finish(draft)
