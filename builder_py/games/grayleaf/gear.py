"""What a character owns and has earned: its rows on the sheet, and how release 0.1.0 named them."""

from ...core.expressions.scope import Item
from ...core.facts import facts, worded
from ...core.game import Renamed
from ...core.language import tr
from ...core.money import cost_of
from ...core.shape import Json, lookup
from ...core.sheet import Row
from ...core.value import Term, Value
from ...core.words import from_to, listed
from ...engine.checks import size_in_code
from ...engine.stage import Stage
from .pools import skill_rows


def row(stage: Stage, thing: Item, is_weapon: bool = False) -> Row:
    """A weapon is rolled as its skill is, and one with a magazine spends a round."""
    shown = [fact for fact in facts(thing.shape, _in_order(thing), stage.rules, card=True) if fact.key != "skill"]
    details = [text if key == "text" or text.startswith(label) else f"{label} {text}" for key, label, text in shown]
    tag = "" if thing.stored("quantity", 1) == 1 else f"× {thing.data['quantity']}"
    made = Row(thing.name, " · ".join(details), thing.rule, tag, id=thing.extra["key"])
    if not is_weapon:
        return made
    if not (skill := stage.remembered(skill_rows, skill_rows).get(thing.stored("skill", ""))):
        return made._replace(unrolled=tr("It names no skill, so it has no dice pool. Choose its skill under Gear."))
    made = made._replace(tag=skill.name, value=skill.value)
    if not skill.check:
        return made._replace(unrolled=tr("It needs {skill}, which is out of this character’s reach.", skill=skill.name))
    return made._replace(check=skill.check._replace(spends=made.id) if thing.stored("mag") else skill.check)


def _in_order(thing: Item) -> Json:
    return thing.data | {"effects": dict(sorted(thing.stored("effects", {}).items()))}


def alterations(stage: Stage, thing: Item) -> str:
    """Where a thing differs from its catalog's entry."""
    entry, own, shape = _in_order(stage.field(thing, "entry")), _in_order(thing), thing.shape
    was = [fact for fact in facts(shape, entry, stage.rules) if fact.key != "text" and own[fact.key] != entry[fact.key]]
    return listed(
        [f"{name} {from_to(text, worded(shape.fields[key], own[key], stage.rules))}" for key, name, text in was]
    )


def thresholds(stage: Stage) -> list[Item]:
    """The whole ones. Of two for one level, the later counts."""
    whole = [each for each in stage.get("exp_thresholds") if {"level", "exp"} <= each.data.keys()]
    return list({each.data["level"]: each for each in whole}.values())


def exp_needed(stage: Stage, level: int) -> int:
    """A level that is not listed needs what those below it do."""
    return int(max([row.data["exp"] for row in stage.get("thresholds") if row.data["level"] <= level], default=0))


def _outlook(stage: Stage) -> str:
    """What the next level takes."""
    if stage.get("stopped"):
        # Translators: A character earns no more EXP in this State: “No more while Mortal”.
        return tr("No more while {state}", state=stage.get("nature").name)
    needed = {row.data["level"]: row.data["exp"] for row in stage.get("thresholds")}
    level = stage.level + 1
    # Translators: The EXP that the next level takes: “Level 3 at 200”.
    return tr("Level {level} at {exp}", level=level, exp=needed[level]) if level in needed else ""


def exp_total(stage: Stage) -> list[Row]:
    # Translators: It follows an amount of EXP in a sum: “120 in the log”.
    nature, terms = stage.get("nature").name, [Term(stage.get("exp_logged"), tr("in the log"), "rules/exp")]
    if extra := stage.get("exp_uncounted"):
        terms.append(Term(-extra, tr("past a {state}’s limit", state=nature), "rules/mortal-exp"))
    total = Row(tr("EXP"), _outlook(stage), "rules/exp", value=Value(tr("EXP"), tuple(terms), "rules/exp"))
    return [total] if stage.get("exp") or stage.get("thresholds") else []


def renamed(stage: Stage) -> Renamed:
    """That release knew gear by its name, and judged overspending without the money that was moved in play."""
    names = [(thing.extra["named"], thing.extra["key"]) for thing in stage.get("owned")]
    keys, codes = {old: new for old, new in names if old != new}, {}
    for waiver in stage.character.get("waivers", ()):
        gate, _, size = waiver.get("problem", "").rpartition(":")
        if (key := gate.removeprefix("gate:")) in keys:
            codes[waiver["problem"]] = f"gate:{keys[key]}:{size}"
    if (moved := sum([lookup(stage.character, ("play", "trackers", purse), 0) for purse in stage.plan.purses])) < 0:
        short = round(cost_of(stage.numbers.purchases()) - stage.number("wallet + account"), 2)
        codes[f"overspent:{size_in_code(short)}"] = f"overspent:{size_in_code(round(short - moved, 2))}"
    return Renamed(keys, codes)
