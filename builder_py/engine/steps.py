"""The builder's steps."""

from collections.abc import Callable, Iterable, Sequence

from ..core import form
from ..core.expressions.scope import Item
from ..core.game import Step
from ..core.language import tr
from ..core.rules import Rules, id_meant
from ..core.shape import Json, lookup
from ..core.sheet import Row, Sheet
from .choices.points import Assign
from .phrases import title_of
from .plan import Plan
from .stage import Stage


def steps_of(plan: Plan, today_of: Callable[[Json, Rules], Stage]) -> tuple[Step, ...]:
    def step(key: str, spec: Json) -> Step:
        parts = spec.get("show") or _usual_parts(plan, key)

        def fields(character: Json, rules: Rules, sheet: Sheet) -> Sequence[form.Widget]:
            return list(_widgets(today_of(character, rules), sheet, parts))

        page = f"{plan.id}/{spec['page'].strip('/')}/".replace("//", "/") if "page" in spec else ""
        return Step(key, spec.get("title") or title_of(key), fields, page)

    return tuple(step(key, spec) for key, spec in plan.steps.items())


def _usual_parts(plan: Plan, step: str) -> list[Json]:
    choices = [choice.id for choice in plan.at_creation if choice.step == step]
    names = ["levels", *choices] if step == "growth" and plan.growth else choices
    if {*choices} & {*plan.money.get("buys", ())}:
        names.append("money")
    return [{"of": name} for name in (*names, *(["notes"] if step == "details" else []))]


def _widgets(stage: Stage, sheet: Sheet, parts: Sequence[Json]) -> Iterable[form.Widget]:
    for part in parts:
        for local in [{"it": member} for member in stage.members(part["each"])] if "each" in part else [{}]:
            if stage.holds(part, "when", local):
                yield from _part(stage, sheet, part, local)


def _part(stage: Stage, sheet: Sheet, part: Json, local: Json) -> Iterable[form.Widget]:
    rule = stage.rule(part.get("rule", ""), local)
    if "heading" in part:
        yield form.Heading(stage.text(part["heading"], local), rule)
    if "hint" in part:
        yield form.Hint(stage.text(part["hint"], local), "" if "heading" in part else rule)
    if "of" in part:
        yield from _named(stage, sheet, part["of"])
    if "values" in part:
        values = [sheet.derived[key] for key in _value_ids(stage, part["values"], local) if key in sheet.derived]
        yield form.Show(tuple(Row(value.name, rule=value.rule, value=value) for value in values))
    if "section" in part:
        yield form.Show(sheet.section(part["section"]).rows)
    if "copy" in part:
        yield from _copy(stage, part, local)
    if isinstance(array := stage.plan.choices.get(part.get("suggest", "")), Assign):
        yield from array.suggestion(stage.history[0])
    if "add" in part:
        yield form.Append(
            tr("Add {name}", name=local["it"].name), (stage.plan.choices[part["add"]].field,), {"entry": local["it"].id}
        )
    if "python" in part:
        yield from stage.plan.extras.widgets[part["python"]](stage)


def _value_ids(stage: Stage, expression: str, local: Json) -> list[str]:
    """`[armor, speed]` names two values, although as an expression it would give their numbers."""
    rules = [id_meant(stage.rules, "values", name.strip()) for name in expression.strip("[]").split(",")]
    return [rule.removeprefix("values/") for rule in rules] if all(rules) else stage.members(expression, local)


def _named(stage: Stage, sheet: Sheet, name: str) -> Iterable[form.Widget]:
    plan = stage.plan
    if choice := plan.choices.get(name):
        # A level's choice belongs to the open level, and any other to creation.
        at = stage if choice.at_levels and not stage.is_now else stage.history[0]
        return choice.shown(at) if at.before or choice.at_creation else []
    if name == "money":
        balances = tuple(Row(purse.name, rule=purse.rule, value=purse) for purse in stage.numbers.purses.values())
        return [form.Show(balances), form.Purses()]
    if name == "levels":
        return [form.Timeline(lambda level: _level(stage, sheet, level))]
    return [form.Input(("notes",)), form.Portrait()]


def _level(today: Stage, sheet: Sheet, level: int) -> list[form.Widget]:
    plan, stage = today.plan, today.history[min(max(level, 1), today.level) - 1]
    if parts := plan.design["growth"].get("show"):
        return list(_widgets(stage, sheet, parts))
    if level <= 1:
        # Translators: {level} is the game's word for a level, such as “level” or “rank”.
        hint = tr("The other steps make your first {level}. Go up to open the choices of the next.", level=plan.word)
        return [form.Hint(hint)]
    widgets = [widget for choice in plan.at_levels for widget in choice.shown(stage)]
    return widgets or [form.Hint(tr("There is nothing to choose at {level}.", level=plan.level_phrase(level)))]


def _copy(stage: Stage, part: Json, local: Json) -> Iterable[form.Copy]:
    """For the fields that are unknown, or that this player typed in and may want to correct."""
    subject = stage.value(part["copy"], local, "")
    if rule := subject.rule if isinstance(subject, Item) else str(subject):
        path = rule.split("/", 1)
        fields = [
            field
            for field in stage.members(part.get("fields", "[]"), local)
            if lookup(stage.rules, (*path, field)) is None
            or lookup(stage.character, ("custom", *path, field)) is not None
        ]
        if fields:
            yield form.Copy(rule, tuple(fields))
