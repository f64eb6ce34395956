"""The lists on a sheet."""

from collections.abc import Iterable

from ..core.expressions.scope import Item, Miscalculation
from ..core.expressions.working import terms_of
from ..core.language import tr
from ..core.money import purse_rows
from ..core.refusal import Refusal
from ..core.shape import Json
from ..core.sheet import Check, Row, Section
from ..core.value import Value
from .choices import Choice
from .choices.pick import Options, Pick, entry_row
from .choices.rolled import Roll
from .choices.written import Rows
from .originals import ELSEWHERE, original
from .phrases import title_of
from .plan import Plan
from .rolls import rolls_of
from .stage import Stage

LINES = 3
ALL_SHOWN = 12
"""In a list of skills that is longer than this, those without points are shown on request."""


def usual_sheet(plan: Plan) -> Json:
    """Skills, then each choice with those like it, then whatever else a character can have."""
    sheet: Json = {}

    def add(key: str, title: str, name: str, lines: int) -> None:
        """`lines` is the room that it needs on a blank sheet."""
        section = sheet.setdefault(key, {"title": title, "rows": [], "lines": 0})
        if {"of": name} not in section["rows"]:
            section["rows"].append({"of": name})
            section["lines"] += lines

    given_points = {catalog for choice in plan.choices.values() for catalog in choice.on}
    for catalog in plan.counted[1:]:
        add(catalog, plan.label(catalog), catalog, LINES if catalog in given_points else 0)
    for choice in plan.choices.values():
        for place in _usual_places(plan, choice):
            add(*place)
    table = plan.growth.table if plan.growth else ""
    for catalog in [name for name in plan.types.own if name not in (*plan.counted, table)]:
        add(catalog, plan.label(catalog), catalog, 0)
    add("rolls", tr("Rolls"), "rolls", 0)
    for name in ("money", "notes") if plan.money else ("notes",):
        add(name, title_of(name), name, LINES)
    return sheet


def _usual_places(plan: Plan, choice: Choice) -> list[tuple[str, str, str, int]]:
    """Where a choice goes on the usual sheet: the section's id and title, what it lists, and the lines it needs."""
    if isinstance(choice, Rows):
        return [(choice.id, choice.title, choice.id, LINES)]
    if choice.on or (isinstance(choice, Roll) and _feeds_a_number(plan, choice)):
        return []
    if isinstance(choice, Pick) and not isinstance(choice, Options):
        is_sole = not choice.at_levels and len(choice.catalogs.split()) == 1
        return [(name, choice.title if is_sole else plan.label(name), name, LINES) for name in choice.catalogs.split()]
    step = choice.step if "step" in choice.spec or choice.at_levels else "details"
    title = plan.steps.get(step, {}).get("title") or title_of(step)
    return [(step, title, choice.id, len(choice.spec.get("table", ())) or 1)]


def _feeds_a_number(plan: Plan, choice: Choice) -> bool:
    """Rolled Hit Points are on the sheet as part of a value, where a rolled age needs a row of its own."""
    starts = [purse.get("start") for purse in plan.money.get("purses", {}).values()]
    formulas = [*plan.design.get("formulas", {}).values(), *starts]
    return any(choice.id in plan.reads(formula) for formula in formulas if isinstance(formula, str))


def sections_of(today: Stage, sheet: Json) -> tuple[Section, ...]:
    """The rolls come last, since they are those that no other row has taken.

    A sheet with no place for them gains one when it needs it, so that a pack's roll can always be reached.
    """
    order = sorted(sheet, key=lambda key: {"of": "rolls"} in sheet[key].get("rows", ()))
    made = {key: section_of(today, key, sheet[key]) for key in order}
    sections = [made[key] for key in sheet]
    has_place = any(row.get("of") == "rolls" for spec in sheet.values() for row in spec.get("rows", ()))
    if not has_place and (left := rolls_of(today).rest()):
        sections.append(Section("other-rolls", tr("Other rolls"), tuple(left), 0))
    return tuple(sections)


def section_of(today: Stage, key: str, spec: Json) -> Section:
    rows = tuple([row for part in spec.get("rows", ()) for row in _rows(today, part)])
    pips = int(today.number(spec.get("pips", 0)))
    return Section(
        key, spec.get("title") or title_of(key), rows, spec.get("lines", LINES), pips, today.text(spec.get("note", ""))
    )


def _rows(today: Stage, spec: Json) -> Iterable[Row]:
    if "each" in spec:
        uses = [{"it": member} for member in today.members(spec["each"])]
        return [_written(today, spec, local) for local in uses if today.holds(spec, "when", local)]
    if not today.holds(spec, "when"):
        return []
    if "python" in spec:
        return today.plan.extras.rows[spec["python"]](today)
    return usual_rows(today, spec["of"]) if "of" in spec else [_written(today, spec, {})]


def _written(today: Stage, spec: Json, local: Json) -> Row:
    member = local.get("it")
    item = member if isinstance(member, Item) else Item()
    name = today.text(spec.get("name", "{it}" if local else ""), local)
    rule = today.rule(spec["rule"], local) if "rule" in spec else item.rule
    value, key = None, item.extra.get("key", item.rule)
    if "value" in spec:
        try:
            value = Value(name, tuple(terms_of(spec["value"], today, rule, local)), rule)
        except Miscalculation as cause:
            template = original(today.plan.design, ELSEWHERE, spec.get("name", "{it}" if local else ""))
            today.miscalculated(name, cause, known_by=today.text(template, today.untranslated(local)))
    detail, tag = today.text(spec.get("detail", ""), local), today.text(spec.get("tag", ""), local)
    check = spending(spec["spends"], today.number(spec.get("cost", 1), local)) if "spends" in spec else None
    return Row(name, detail, rule, tag, value, check=check or rolls_of(today).take(key), id=key)


def spending(tracker: str, cost: float) -> Check:
    """For an action that has a cost and no roll."""
    return Check("", automatic=True, spends=tracker, cost=cost, fixed=True, only_spends=True)


def usual_rows(today: Stage, name: str) -> Iterable[Row]:
    plan, rolls = today.plan, rolls_of(today)
    if name in today.points:
        return _ladders(today, name)
    if (name in plan.choices and name not in plan.types.own) or isinstance(plan.choices.get(name), Rows):
        rows = plan.choices[name].rows(today)
    elif name in plan.types.own:
        rows = [
            entry_row(today, item) for item in today.numbers.held if item.catalog == name and "key" not in item.extra
        ]
    elif name == "rolls":
        return [row._replace(tag=row.tag or _plain_dice(row)) for row in rolls.rest()]
    elif name == "money":
        return purse_rows(today.character, today.numbers.purses)
    else:
        return [Row("", notes)] if (notes := today.character.get("notes")) else []
    return [row._replace(check=rolls.take(row.id)) for row in rows]


def _plain_dice(row: Row) -> str:
    """The dice of a roll to which the character adds nothing, since paper has no button that knows them."""
    check = row.check
    if not (check and check.dice and check.fixed) or check.score or check.terms:
        return ""
    try:
        return check.dice.formula(0)
    except Refusal:
        return ""


def _ladders(today: Stage, catalog: str) -> Iterable[Row]:
    entries = today.entries(catalog)
    for item in entries:
        value = today.numbers.of(item.rule)
        faint = not value.value and len(entries) > ALL_SHOWN
        yield Row(item.name, "", item.rule, "", value, max(int(value.value), 0), rolls_of(today).take(item.rule), faint)
