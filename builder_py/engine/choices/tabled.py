"""Rolls on random tables during creation, and what they give."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from ...core import form
from ...core.chance import Chance
from ...core.changes import put
from ...core.expressions.kinds import NUMBER, TEXT, Kind, list_of
from ...core.expressions.scope import Item
from ...core.ids import new_row_id
from ...core.language import tr
from ...core.refusal import Refusal
from ...core.rules import name_of
from ...core.shape import Json
from ...core.sheet import Row
from ...core.words import listed, unique
from ..checks import Checks
from ..fields import ref
from ..tables import NESTING_LIMIT, as_taken, dice_of, options_of, row_at, row_text
from .base import Choice
from .rolled import Faces, Thrower, Thrown, thrown

if TYPE_CHECKING:
    from ..finishing import Draft
    from ..plan import Plan
    from ..stage import Stage
    from ..vocabulary import Vocabulary


class Tables(Thrower):
    """A table that a row leads to has that row's key, a slash and its own id."""

    takes = ("into",)

    def __init__(self, id: str, spec: Json, plan: "Plan") -> None:
        super().__init__(id, spec, plan)
        self.taken = f"{self.field}_taken"
        """The field that says which option the player took, for each roll that gave some."""
        self.entries = " ".join(plan.types.own)

    def shapes(self) -> Json:
        option = ref(f"{self.entries} tables")
        return {self.field: dict[str, Faces], self.taken: dict[str, option]}  # type: ignore[valid-type]

    def throws(self, stage: "Stage") -> list[Thrown]:
        return stage.remembered((Tables, self.id), lambda _: list(self._below(stage, "", self.spec["table"])))

    def _below(self, stage: "Stage", above: str, names: Sequence[str]) -> Iterable[Thrown]:
        for key, name in zip(unique(names), names, strict=True):
            stage.steps -= 100
            if (table := stage.entry("tables", name)) and above.count("/") < NESTING_LIMIT and stage.steps > 0:
                faces = stage.chosen.get(self.field, {}).get(above + key, ())
                throw = thrown(above + key, table.name, dice_of(table.data), faces, table.rule)
                yield throw
                yield from self._below(stage, f"{throw.key}/", self._outcome(stage, throw).get("then", ()))

    def _row(self, stage: "Stage", throw: Thrown) -> Json:
        return {} if throw.total is None else row_at(stage.rules["tables"][throw.rule.partition("/")[2]], throw.total)

    def _taken(self, stage: "Stage", throw: Thrown) -> str:
        return str(stage.chosen.get(self.taken, {}).get(throw.key, ""))

    def _outcome(self, stage: "Stage", throw: Thrown) -> Json:
        """Its row, with only the option that was taken."""
        return as_taken(self._row(stage, throw), self._taken(stage, throw))

    def _options(self, stage: "Stage", throw: Thrown) -> dict[str, str]:
        keys = options_of(self._row(stage, throw))
        return {key: name_of(stage.rules, f"{self.entries} tables", key) for key in keys}

    def _undecided(self, stage: "Stage") -> list[Thrown]:
        offering = [(throw, options_of(self._row(stage, throw))) for throw in self.throws(stage)]
        return [throw for throw, options in offering if options and self._taken(stage, throw) not in options]

    def _given(self, stage: "Stage", throw: Thrown) -> list[Item]:
        keys = self._outcome(stage, throw).get("gives", ())
        return [item for key in keys if (item := stage.entry(self.entries, key))]

    def _result(self, stage: "Stage", throw: Thrown) -> str:
        if throw.total is None:
            return ""
        row = self._row(stage, throw) if throw in self._undecided(stage) else self._outcome(stage, throw)
        return row_text(row, stage.rules, self.plan.types.own)

    def drawn(self, stage: "Stage", throw: Thrown) -> form.Throw:
        options, result = self._options(stage, throw), self._result(stage, throw)
        if options and throw in self._undecided(stage):
            result = self._row(stage, throw).get("text") or tr("Choose one")
        plain, taken = super().drawn(stage, throw), self._taken(stage, throw)
        return plain._replace(result=result, options=tuple(options.items()), taken=taken, follows="/" in throw.key)

    def check(self, stage: "Stage", checks: Checks) -> None:
        super().check(stage, checks)
        for throw in self._undecided(stage):
            says = tr(
                "{name}: choose {options}.", name=throw.name, options=listed(self._options(stage, throw).values(), "or")
            )
            stage.report.todo(f"take:{stage.level}:{self.id}:{throw.key}", says, throw.rule, self.step_at(stage))

    def value_in(self, stage: "Stage") -> Any:
        made = [throw for throw in self.throws(stage) if throw.total is not None]
        results = [
            Item(t.key, extra={"name": self._result(stage, t), "roll": t.total, "gives": self._given(stage, t)})
            for t in made
        ]
        return results if len(self.spec["table"]) > 1 else next(iter(results), Item())

    def kind(self, vocabulary: "Vocabulary") -> Kind:
        given = list_of(vocabulary.entry(self.entries))
        result = Kind("entry", fields=(("roll", NUMBER), ("gives", given), ("name", TEXT)))
        return list_of(result) if len(self.spec["table"]) > 1 else result

    @property
    def _list(self) -> Choice | None:
        return self.plan.choices.get(self.spec.get("into", ""))

    def _goes_in_list(self, item: Item) -> bool:
        return self._list is not None and item.catalog in self._list.spec["list"].split(" or ")

    def _made(self, today: "Stage") -> list[tuple["Stage", Thrown]]:
        """Its rolls at every level so far."""
        levels = [each for each in today.history if self.is_made(each) and (each.before or self.at_creation)]
        return [(each, throw) for each in levels for throw in self.throws(each)]

    def held(self, stage: "Stage") -> list[Item]:
        given = [item for each, throw in self._made(stage) for item in self._given(each, throw)]
        return [item for item in given if not self._goes_in_list(item)]

    def act(self, stage: "Stage", edit: Json) -> Json:
        if edit["act"] != "take":
            return super().act(stage, edit)
        throw = next((throw for throw in self.throws(stage) if throw.key == edit["key"]), None)
        if not throw or edit["option"] not in self._options(stage, throw):
            raise Refusal(tr("That roll no longer offers this, so nothing was changed."))
        if edit["option"] == self._taken(stage, throw):
            return stage.character
        return self._with(stage, throw.key, list(throw.faces), edit["option"], edit["seed"])

    def with_faces(self, stage: "Stage", key: str, faces: list[int] | None, seed: int) -> Json:
        return self._with(stage, key, faces, None, seed)

    def _with(self, stage: "Stage", key: str, faces: list[int] | None, option: str | None, seed: int) -> Json:
        """A new result replaces what the old one led to and gave."""
        for field, new in ((self.field, faces), (self.taken, option)):
            stored = stage.chosen.get(field, {})
            kept = {each: held for each, held in stored.items() if not f"{each}/".startswith(f"{key}/")}
            kept |= {key: new} if new else {}
            stage = stage.holding(dict(put(stage.character, (*stage.path, field), kept or None)))
        if self._list is None:
            return stage.character
        mark = f"{self.id}:{stage.level}:{key}/"
        rows = [row for row in stage.character.get(self._list.field, ()) if not row.get("rolled", "").startswith(mark)]
        given = [item for throw in self.throws(stage) if throw.key == key for item in self._given(stage, throw)]
        for item in filter(self._goes_in_list, given):
            rows.append({"entry": item.id, "rolled": mark, "id": new_row_id(rows, seed)})
        return dict(put(stage.character, (self._list.field,), rows or None))

    def finish(self, draft: "Draft") -> None:
        super().finish(draft)
        while undecided := self._undecided(draft.stage):
            draft.accept(self._decided(draft.stage, undecided[0], draft.chance))

    def _decided(self, stage: "Stage", throw: Thrown, chance: Chance) -> Json:
        """The character with one of the roll's options taken by chance, and rolled if it is a table."""
        option = chance.pick(list(self._options(stage, throw)))
        stage = stage.holding(self._with(stage, throw.key, list(throw.faces), option, chance.die(16**5)))
        return self.rolled(stage, self.led_to(stage, throw.key), chance)

    def rows(self, today: "Stage") -> list[Row]:
        """What a table gives is listed with its own kind, so only its words are left."""
        said = [(throw, self._row(each, throw)) for each, throw in self._made(today)]
        return [Row(throw.name, row["text"], throw.rule) for throw, row in said if row.get("text")]

    def gains(self, stage: "Stage") -> list[str]:
        return [self._result(stage, throw) for throw in self.throws(stage) if throw.total is not None]
