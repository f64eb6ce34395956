"""Rolls during creation. The dice are stored, so a redraw never rolls them again."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from ...core import dice, form
from ...core.chance import Chance
from ...core.changes import put
from ...core.expressions.kinds import NUMBER, Kind
from ...core.language import tr, tr_n
from ...core.numbers import read_number
from ...core.problem import MORE
from ...core.refusal import Refusal
from ...core.shape import FACE, Field, Json
from ...core.sheet import Row
from ...core.value import Term, Value
from ...core.words import figure, listed, with_commas
from ..checks import Checks
from ..fields import ref
from ..phrases import detailed, labelled
from .base import Choice

if TYPE_CHECKING:
    from ..finishing import Draft
    from ..plan import Plan
    from ..stage import Stage
    from ..vocabulary import Vocabulary

NAMES_LISTED = 3
"""A todo names this many rolls one by one. For more, it names their choice."""
Faces = Annotated[list[Annotated[int, Field(low=-(10**6), high=10**6, show=FACE)]], Field()]


def total_of(notation: str, faces: Sequence[int]) -> int:
    """A lone number for several dice is their total, as it was typed. Raises `Refusal` for faces that cannot be."""
    parsed = dice.parse(notation)
    if len(faces) != 1 or parsed.count == 1:
        return dice.replay(parsed, faces).total
    if not parsed.low <= faces[0] <= parsed.high:
        raise Refusal(
            tr(
                "{dice} gives from {low} to {high}, so it cannot give {total}.",
                dice=parsed.text,
                low=parsed.low,
                high=parsed.high,
                total=faces[0],
            )
        )
    if _is_skipped(parsed, faces[0]):
        raise Refusal(tr("{dice} cannot give {total}.", dice=parsed.text, total=faces[0]))
    return faces[0]


def _is_skipped(notation: dice.Notation, total: int) -> bool:
    """`d66` never gives 17. Where the totals are too many to list, the player's word is taken."""
    try:
        totals = dice.totals(notation)
    except Refusal:
        return False
    return total not in totals and total < max(totals)


class Thrown(NamedTuple):
    """One roll, made or not."""

    key: str
    name: str
    dice: str
    faces: Sequence[int]
    rule: str = ""
    total: int | None = None
    fault: str = ""


def thrown(key: str, name: str, notation: str, faces: Sequence[int], rule: str) -> Thrown:
    made = Thrown(key, name, notation, faces, rule)
    try:
        return made._replace(total=total_of(notation, faces)) if faces else made
    except Refusal as refusal:
        return made._replace(fault=str(refusal))


class Thrower(Choice):
    """A choice that is made with dice."""

    def throws(self, stage: "Stage") -> list[Thrown]:
        raise NotImplementedError

    def with_faces(self, stage: "Stage", key: str, faces: list[int] | None, seed: int) -> Json:
        return dict(put(stage.character, (*self.path(stage), key), faces))

    def drawn(self, stage: "Stage", throw: Thrown) -> form.Throw:
        result = "" if throw.total is None else str(throw.total)
        return form.Throw(throw.key, throw.name, throw.dice, tuple(throw.faces), result, throw.rule)

    def check(self, stage: "Stage", checks: Checks) -> None:
        throws = self.throws(stage)
        for throw in throws:
            if throw.fault:
                code = f"dice:{stage.level}:{self.id}:{throw.key}"
                stage.report.error(code, labelled(throw.name, throw.fault), self.rule(stage), self.step_at(stage))
        if waiting := [throw.name for throw in throws if not throw.faces]:
            names = self.title if len(waiting) == len(throws) > NAMES_LISTED else listed(dict.fromkeys(waiting))
            if stage.before:
                level = self.plan.level_phrase(stage.level)
                self.ask_for(stage, tr("Roll for {names} at {level}.", names=names, level=level))
            else:
                self.ask_for(stage, tr("Roll for {names}.", names=names))

    def widgets(self, stage: "Stage") -> Iterable[form.Widget]:
        throws = [self.drawn(stage, throw) for throw in self.throws(stage)]
        yield form.Rolled(self.id, stage.level, self.label(stage), tuple(throws))

    def act(self, stage: "Stage", edit: Json) -> Json:
        throws = {throw.key: throw for throw in self.throws(stage)}
        if edit.get("key", next(iter(throws), None)) not in throws:
            raise Refusal(tr("That roll is no longer here, so nothing was changed."))
        if edit["act"] == "faces":
            words = re.findall(r"[^\s,;+]+", edit["value"])
            faces = [int(read_number(word, -(10**6), 10**6)) for word in words]
            if faces:
                total_of(throws[edit["key"]].dice, faces)
            return self.with_faces(stage, edit["key"], faces or None, edit["seed"])
        unrolled = [key for key, throw in throws.items() if not throw.faces]
        keys = [edit["key"]] if "key" in edit else unrolled or [key for key in throws if "/" not in key]
        return self.rolled(stage, keys, Chance(edit["seed"]))

    def rolled(self, stage: "Stage", keys: list[str], chance: Chance) -> Json:
        """The character with these rolled, and whatever they lead to."""
        for key in keys:
            notation = dice.parse(next(throw.dice for throw in self.throws(stage) if throw.key == key))
            faces = list(dice.throw(notation, chance).faces) or [notation.low]
            stage = stage.holding(self.with_faces(stage, key, faces, chance.die(16**5)))
            stage = stage.holding(self.rolled(stage, self.led_to(stage, key), chance))
        return stage.character

    def led_to(self, stage: "Stage", key: str) -> list[str]:
        """The rolls that this one's result calls for."""
        return [throw.key for throw in self.throws(stage) if throw.key.rpartition("/")[0] == key]

    def finish(self, draft: "Draft") -> None:
        """Dice fall as they will, so they are kept even if that breaks a rule for now."""
        if keys := [throw.key for throw in self.throws(draft.stage) if not throw.faces]:
            draft.accept(self.rolled(draft.stage, keys, draft.chance))


class Roll(Thrower):
    """One number, or one for each entry of a catalog."""

    takes = ("for", "swaps", "term")

    def __init__(self, id: str, spec: Json, plan: "Plan") -> None:
        super().__init__(id, spec, plan)
        self.on = [plan.types.catalogs(spec["for"])] if "for" in spec else []
        self.gives_points = bool(self.on)
        self.order = f"{self.field}_swapped"
        """The field that says, for each entry that does not have its own roll, whose it has."""

    def shapes(self) -> Json:
        if not self.on:
            return {self.field: Faces}
        key = ref(self.on[0])
        return {self.field: dict[key, Faces], self.order: dict[key, key]}  # type: ignore[valid-type]

    def throws(self, stage: "Stage") -> list[Thrown]:
        held = stage.chosen.get(self.field)
        if not self.on:
            return [thrown(self.id, self.title, stage.text(self.spec["roll"]), held or (), self.rule(stage))]
        return [
            thrown(
                item.id,
                item.name,
                stage.text(self.spec["roll"], {"it": item}),
                (held or {}).get(item.id, ()),
                item.rule,
            )
            for item in stage.entries(self.on[0])
        ]

    def with_faces(self, stage: "Stage", key: str, faces: list[int] | None, seed: int) -> Json:
        return super().with_faces(stage, key, faces, seed) if self.on else self.holding(stage, faces)

    def value_in(self, stage: "Stage") -> Any:
        return (self.throws(stage)[0].total or 0) if self.is_made(stage) else 0

    def kind(self, vocabulary: "Vocabulary") -> Kind:
        return NUMBER

    def subject(self, vocabulary: "Vocabulary") -> Kind:
        return vocabulary.entry(self.on[0]) if self.on else NUMBER

    def so_far(self, stage: "Stage") -> list[Any]:
        return stage.entries(self.on[0]) if self.on else super().so_far(stage)

    def takers(self, stage: "Stage") -> dict[str, str]:
        """Whose roll each entry has. Swaps that are no rearrangement of the rolls do not count."""
        own = {item.id: item.id for item in stage.entries(self.on[0])}
        swapped = own | stage.chosen.get(self.order, {})
        return swapped if sorted(swapped.values()) == sorted(own) == sorted(swapped) else own

    def drawn(self, stage: "Stage", throw: Thrown) -> form.Throw:
        """A roll that is swapped away says where it went."""
        drawn = super().drawn(stage, throw)
        for key, source in self.takers(stage).items() if self.on and drawn.result else ():
            if key != source == throw.key:
                # Translators: A roll's total, and the score that it was moved to: “14, to Strength”.
                result = tr("{total}, to {name}", total=drawn.result, name=stage.entry(self.on[0], key).name)
                return drawn._replace(result=result)
        return drawn

    def apply(self, stage: "Stage") -> None:
        throws = {throw.key: throw for throw in self.throws(stage)} if self.on else {}
        for key, source in self.takers(stage).items() if self.on else ():
            if (total := throws[source].total) is not None:
                label = self.spec.get("term") or _rolled_on(throws[source])
                if source != key:
                    # Translators: It follows an amount in a sum: “14 rolled on 3d6, swapped from Strength”.
                    label = with_commas([label, tr("swapped from {name}", name=throws[source].name)])
                stage.bought.setdefault(self.id, {})[throws[key].rule] = total
                stage.add_points(self.on[0], key, total, Term(total, label, self.rule(stage) or throws[key].rule))

    def check(self, stage: "Stage", checks: Checks) -> None:
        super().check(stage, checks)
        if self.on and (made := _swaps(self.takers(stage))) > (allowed := stage.number(self.spec.get("swaps", 0))):
            says = tr_n(
                "{name}: that takes {count} swap, and you have {most}.",
                "{name}: that takes {count} swaps, and you have {most}.",
                made,
                name=self.title,
                most=figure(allowed),
            )
            stage.report.error(f"swaps:{self.id}:{made}", says, self.rule(stage), self.step_at(stage), MORE)
        if self.is_made(stage):
            checks.check_chosen(stage, self, self.so_far(stage) if self.on else [self.value_in(stage)])

    def widgets(self, stage: "Stage") -> Iterable[form.Widget]:
        yield from super().widgets(stage)
        throws, allowed = self.throws(stage), stage.number(self.spec.get("swaps", 0))
        is_rolled = all(throw.total is not None for throw in throws)
        # A swap that a house rule has since ruled out can still be taken back.
        if self.on and is_rolled and (allowed or self.order in stage.chosen):
            takers = self.takers(stage)
            label = (
                tr_n("You may make {count} swap", "You may make {count} swaps", allowed)
                if allowed < len(throws) - 1
                else tr("Arrange the rolls as you like")
            )
            rolls = tuple(
                (throw.key, tr("{total} ({name}’s roll)", total=throw.total, name=throw.name)) for throw in throws
            )
            yield form.Swap(self.id, stage.level, label, tuple((t.key, t.name, takers[t.key]) for t in throws), rolls)

    def act(self, stage: "Stage", edit: Json) -> Json:
        if edit["act"] != "swap":
            return super().act(stage, edit)
        takers = self.takers(stage)
        if other := next(
            (key for key, source in takers.items() if source == edit["value"] and edit["key"] in takers), None
        ):
            takers[other], takers[edit["key"]] = takers[edit["key"]], edit["value"]
        moved = {key: source for key, source in takers.items() if key != source}
        return dict(put(stage.character, (*stage.path, self.order), moved or None))

    def rows(self, today: "Stage") -> list[Row]:
        made = [
            each for each in today.history if not self.on and self.is_made(each) and (each.before or self.at_creation)
        ]
        throws = [self.throws(each)[0] for each in made]
        return [Row(t.name, "", t.rule, value=Value(t.name, (Term(t.total or 0, _rolled_on(t)),))) for t in throws]

    def gains(self, stage: "Stage") -> list[str]:
        return [f"{throw.name} {throw.total}" for throw in self.throws(stage) if throw.total is not None]


def _rolled_on(throw: Thrown) -> str:
    shown = detailed(throw.dice, with_commas(map(str, throw.faces))) if len(throw.faces) > 1 else throw.dice
    # Translators: It follows an amount in a sum: “14 rolled on 3d6 (6, 5, 3)”.
    return tr("rolled on {dice}", dice=shown)


def _swaps(takers: dict[str, str]) -> int:
    """The fewest swaps that give this arrangement."""
    takers, made = dict(takers), 0
    for key in takers:
        while (source := takers[key]) != key:
            takers[key], takers[source] = takers[source], source
            made += 1
    return made
