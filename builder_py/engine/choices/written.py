"""Choices that the player fills in: one field, or a list of rows."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any

from ...core import form
from ...core.expressions.kinds import NUMBER, TEXT, Kind, list_of
from ...core.expressions.scope import Item
from ...core.facts import worded
from ...core.ids import filled_rows
from ...core.language import tr, tr_n, translatable
from ...core.problem import MORE
from ...core.records import Listed
from ...core.rules import overlay
from ...core.shape import Field, Json, Node, node
from ...core.sheet import Row
from ...core.words import figure, slug
from ..checks import Checks
from ..fields import record, ref
from ..phrases import literal
from .base import Choice
from .pick import entry_row

if TYPE_CHECKING:
    from ..finishing import Draft
    from ..stage import Stage
    from ..vocabulary import Vocabulary


class Written(Choice):
    takes = ("default", "low", "high", "samples", "noun")
    is_optional = True
    has_own_hint = True
    changes_in_play = True

    def shapes(self) -> Json:
        spec = {"type": self.spec["type"], "label": self.title, "hint": self.spec.get("hint", ""), "card": False}
        limits = {theirs: self.spec[ours] for ours, theirs in (("low", "min"), ("high", "max")) if ours in self.spec}
        return {self.field: self.plan.types.field(spec | limits)}

    @cached_property
    def shape(self) -> Node:
        return node(self.shapes()[self.field])

    def value_in(self, stage: "Stage") -> Any:
        if self.field not in stage.chosen and "default" in self.spec:
            return stage.value(self.spec["default"])
        return stage.shaped(self.shape, stage.chosen.get(self.field))

    def kind(self, vocabulary: "Vocabulary") -> Kind:
        return vocabulary.of_field(self.shape)

    def is_made(self, stage: "Stage") -> bool:
        held = stage.chosen.get(self.field)
        return bool(held.strip()) if isinstance(held, str) else held is not None

    def check(self, stage: "Stage", checks: Checks) -> None:
        if "optional" in self.spec and not self.is_made(stage):
            self.ask_for(stage, tr("Fill in your {choice}.", choice=self.noun))

    def widgets(self, stage: "Stage") -> Iterable[form.Widget]:
        default = stage.value(self.spec["default"]) if "default" in self.spec else None
        yield form.Input(self.path(stage), self.label(stage), default or None)

    def rows(self, today: "Stage") -> list[Row]:
        made = [each for each in today.history if self.is_made(each) and (each.before or self.at_creation)]
        texts = [worded(self.shape, each.chosen[self.field], today.rules) for each in made]
        return [Row(self.title, text, self.rule(today) if "rule" in self.spec else "") for text in texts]

    def gains(self, stage: "Stage") -> list[str]:
        return (
            [worded(self.shape, stage.chosen[self.field], stage.rules)[:60]]
            if stage.before and self.is_made(stage)
            else []
        )

    def finish(self, draft: "Draft") -> None:
        stage = draft.stage
        if self.is_made(stage):
            return
        if self.shape.kind == "text":
            options: list[Any] = draft.fresh(self.spec.get("samples", ()))
        else:
            field = self.shape.field
            options = (
                draft.chance.shuffled(range(field.low, field.high + 1))
                if "high" in self.spec and field.high - field.low < 1000
                else []
            )
        draft.attempt(self.holding(stage, option) for option in options)


class Rows(Choice):
    """Each row may name an entry, and then has that entry's fields wherever it leaves its own empty."""

    takes = ("fields", "noun", "begins", "counts", "min", "max", "samples", "keeps")
    has_effects = True
    is_optional = True
    changes_in_play = True

    @cached_property
    def catalogs(self) -> str:
        return "" if self.spec["list"] == "own" else self.plan.types.catalogs(self.spec["list"])

    @cached_property
    def shape(self) -> Node:
        return node(self.shapes()[self.field]).item

    def shapes(self) -> Json:
        return {self.field: self._list}

    @cached_property
    def _list(self) -> Any:
        types, own = self.plan.types, self.spec.get("fields", {})
        fields = types.fields(own)
        if self.catalogs and "entry" not in own:
            inherited = {
                name: spec
                for catalog in self.catalogs.split()
                for name, spec in self.plan.catalogs.get(catalog, {}).get("fields", {}).items()
                if name not in own
            }
            entry = Annotated[ref(self.catalogs), Field(translatable("From the catalog"))]  # type: ignore[valid-type]
            fields = {"entry": entry, "name": str} | fields | types.fields(inherited)
        if not own or (self.catalogs and "entry" not in own):
            fields = {
                **fields,
                "name": str,
                "text": fields.get("text", Annotated[str, Field(translatable("Description"), card=True)]),
            }
        if not any(node(each).kind == "text" and not node(each).field.ref for each in fields.values()):
            fields = {"name": str} | fields  # Numbers alone do not say what a row is.
        if not self.plan.design.get("plain"):
            fields["rolled"] = Annotated[str, Field(hidden=True)]
        if self.id in self.plan.money.get("buys", ()):
            fields["given"] = Annotated[bool, Field(hidden=True)]
        row = record(self.id, fields, Listed)
        return Annotated[list[row], Field(self.title, show=self.spec.get("noun", translatable("row")))]  # type: ignore[valid-type]

    def value_in(self, stage: "Stage") -> Any:
        if not stage.before and not self.is_offered(stage):
            return []
        found, seen = [], Counter[str]()
        for place, (key, row) in enumerate(filled_rows(stage.chosen.get(self.field, ())).items(), 1):
            entry = stage.entry(self.catalogs, row.get("entry", ""))
            name = row.get("name") or entry.name or self._unnamed()
            original_name = row.get("name") or stage.original_name(entry) or f"Unnamed {self.original('noun') or 'row'}"
            # A row without an id is known by its name, and by which of that name it is.
            seen[named := f"{self.field}:{slug(original_name)}"] += 1
            named += f":{seen[named]}"
            extra = {
                "name": name,
                "original_name": original_name,
                "key": f"{self.field}:{key}" if row.get("id") else named,
                "named": named,
                "place": place,
                "is_named": bool(row.get("name") or entry.id),
            }
            known = {field: held for field, held in row.items() if field in self.shape.fields}
            found.append(Item(key, entry.rule, overlay(entry.data, known), self.shape, extra))
        return found

    def _unnamed(self) -> str:
        # Translators: {noun} is the game's word for one row of a list, such as “weapon”.
        return tr("Unnamed {noun}", noun=self.spec["noun"]) if "noun" in self.spec else tr("Unnamed row")

    def kind(self, vocabulary: "Vocabulary") -> Kind:
        entry = vocabulary.entry(self.catalogs)
        further = (("key", TEXT), ("named", TEXT), ("place", NUMBER), ("is_named", NUMBER), *entry.fields)
        return list_of(Kind("entry", shapes=(self.shape, *entry.shapes), fields=further))

    def held(self, stage: "Stage") -> list[Item]:
        """A row with no effects of its own has those of its entry."""
        judge = stage.above(self) if "counts" in self.spec and not self.plan.design.get("plain") else stage
        rows = [
            row
            for row in self.so_far(stage)
            if row.stored("quantity", 1) and judge.holds(self.spec, "counts", {"it": row})
        ]
        if "effects" in self.shape.fields:
            return [row if row.rule else Item(row.id, self.rule(stage), row.data, row.shape, row.extra) for row in rows]
        return [stage.entry(self.catalogs, row.stored("entry")).plus(key=row.extra["key"]) for row in rows if row.rule]

    def check(self, stage: "Stage", checks: Checks) -> None:
        """A list that levels offer has its `min` and `max` anew at each."""
        if self.at_levels and self.is_offered(stage):
            self._check_length(stage, f"{self.id}:{stage.level}" if stage.before else self.id)

    def judge_today(self, today: "Stage") -> None:
        if not self.at_levels and self.is_offered(today):
            self._check_length(today, self.id)

    def _check_length(self, stage: "Stage", code: str) -> None:
        if not {"min", "max"} & self.spec.keys():
            return
        held = len(self.here(stage))
        if held < (least := stage.number(self.spec.get("min", 0))):
            says = tr_n("{name}: add {count} more.", "{name}: add {count} more.", least - held, name=self.title)
            self.object_to(stage, "todo", {"level": "todo", "code": code, "says": literal(says)})
        elif "max" in self.spec and held > (most := stage.number(self.spec["max"])):
            says = tr(
                "{name}: you have {number}, and may have {most}.", name=self.title, number=held, most=figure(most)
            )
            stage.report.error(f"{code}:{held - most}", says, self.rule(stage), self.step_at(stage), MORE)

    def widgets(self, stage: "Stage") -> Iterable[form.Widget]:
        yield form.Input(self.path(stage), self.label(stage))

    def rows(self, today: "Stage") -> list[Row]:
        rows = []
        for item in self.so_far(today):
            quantity = item.stored("quantity", 1)
            rows.append(entry_row(today, item, "" if quantity == 1 else f"× {quantity}"))
        return rows

    def blank(self) -> list[Json]:
        return [{"entry": key, "rolled": "start"} for key in self.spec.get("begins", ())]

    def finish(self, draft: "Draft") -> None:
        """Up to its `min` or, without one, a single row."""
        for _ in range(int(draft.stage.number(self.spec.get("min", 1))) - len(self.here(draft.stage))):
            stage = draft.stage
            held, taken = stage.chosen.get(self.field, []), [row.stored("entry") for row in self.so_far(stage)]
            entries = [item for catalog in self.catalogs.split() for item in stage.entries(catalog) if item.is_complete]
            rows = [{"entry": item.id} for item in draft.ranked(self, entries) if item.id not in taken]
            text_field = next(
                (
                    name
                    for name, field in self.shape.fields.items()
                    if field.kind == "text" and name not in ("id", "entry")
                ),
                "name",
            )
            rows += [{text_field: text} for text in draft.fresh(self.spec.get("samples", ()))]
            if not draft.attempt(self.holding(stage, [*held, row]) for row in rows):
                break

    def leave_behind(self, draft: "Draft") -> None:
        """Drops rolled rows, the least preferred first, until `keeps` holds."""
        while not draft.today.holds(self.spec, "keeps"):
            stage = draft.today.history[0]
            rolled = [row for row in self.so_far(stage) if row.stored("rolled")]
            if not rolled:
                return
            last = draft.ranked(self, rolled)[-1].id
            rows = [row for key, row in filled_rows(stage.chosen[self.field]).items() if key != last]
            draft.accept(self.holding(stage, rows or None))
