"""What a character owns and has earned: its rows on the sheet, and how release 0.1.0 named them."""

from ...core.expressions.scope import Item
from ...core.facts import facts, worded
from ...core.game import Renamed
from ...core.money import cost_of
from ...core.shape import Json, lookup
from ...core.sheet import Row
from ...core.value import Term, Value
from ...core.words import figure, listed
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
        return made._replace(unrolled="It names no skill, so it has no dice pool. Choose its skill under Gear.")
    made = made._replace(tag=skill.name, value=skill.value)
    if not skill.check:
        return made._replace(unrolled=f"It needs {skill.name}, which is out of this character’s reach.")
    return made._replace(check=skill.check._replace(spends=made.id) if thing.stored("mag") else skill.check)


def _in_order(thing: Item) -> Json:
    return thing.data | {"effects": dict(sorted(thing.stored("effects", {}).items()))}


def alterations(stage: Stage, thing: Item) -> str:
    """Where a thing differs from its catalog's entry."""
    entry, own, shape = _in_order(stage.field(thing, "entry")), _in_order(thing), thing.shape
    was = [fact for fact in facts(shape, entry, stage.rules) if fact.key != "text" and own[fact.key] != entry[fact.key]]
    return listed([f"{name} {text} → {worded(shape.fields[key], own[key], stage.rules)}" for key, name, text in was])


def thresholds(stage: Stage) -> list[Item]:
    """The whole ones. Of two for one level, the later counts."""
    whole = [each for each in stage.get("exp_thresholds") if {"level", "exp"} <= each.data.keys()]
    return list({each.data["level"]: each for each in whole}.values())


def exp_needed(stage: Stage, level: int) -> int:
    """A level that is not listed needs what those below it do."""
    return int(max([row.data["exp"] for row in stage.get("thresholds") if row.data["level"] <= level], default=0))


def exp_total(stage: Stage) -> list[Row]:
    nature, terms = stage.get("nature").name, [Term(stage.get("exp_logged"), "in the log", "rules/exp")]
    if extra := stage.get("exp_uncounted"):
        terms.append(Term(-extra, f"past a {nature}’s limit", "rules/mortal-exp"))
    total = Row("EXP", stage.get("exp_outlook"), "rules/exp", value=Value("EXP", tuple(terms), "rules/exp"))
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
        codes[f"overspent:{figure(short)}"] = f"overspent:{figure(round(short - moved, 2))}"
    return Renamed(keys, codes)
