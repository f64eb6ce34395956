"""Dice pools: a Trait, a skill, and whatever else may help. Also specializations and Effortless Actions."""

from collections import defaultdict
from collections.abc import Iterator

from ...core.expressions.scope import Item
from ...core.form import Append, Heading, Hint, Widget
from ...core.formula import Effects, derive, sources
from ...core.language import tr, tr_n
from ...core.rules import name_of
from ...core.shape import lookup
from ...core.sheet import Bonus, Check, Row
from ...core.value import Term, Value
from ...core.words import figure, with_commas
from ...engine.phrases import detailed, labelled
from ...engine.rolls import rolls_of
from ...engine.stage import Stage


def _benefit(source: Item) -> str:
    """`+4d6, SDM -1`."""
    dice, sdm = source.stored("dice", 0), source.stored("sdm", 0)
    # Translators: SDM is Grayleaf's abbreviation for a modifier to a roll's difficulty.
    return with_commas(
        [text for amount, text in ((dice, f"+{dice}d6"), (sdm, tr("SDM {amount}", amount=figure(sdm, True)))) if amount]
    )


def _aid(row: Item, name: str, tag: str, gives: Item, rule: str) -> Item:
    """A specialization, Keystone or tool. It helps a skill when the player says that it applies."""
    dice, sdm, key = gives.stored("dice", 0), gives.stored("sdm", 0), f"{row.extra['key'].partition(':')[0]}:{row.id}"
    aid = Item(row.id, rule, row.data, row.shape)
    return aid.plus(name=name, tag=tag, dice=dice, sdm=sdm, gives=_benefit(gives), key=key)


def keystones(stage: Stage) -> list[Item]:
    rows = stage.get("keystones") if stage.notes["nature"].stored("magic") else []
    named = [(row, row.stored("name") or tr("Keystone {number}", number=row.extra["place"])) for row in rows]
    return [_aid(row, name, tr("Keystone"), row, "rules/keystone") for row, name in named]


def earned(stage: Stage) -> list[Item]:
    """A specialization for each rung that a skill has reached. They take effect in the order listed."""
    found = []
    for skill in stage.get("mastered"):
        rows = [row for row in stage.get("specializations") if row.stored("skill") == skill.id]
        for turn, rung in enumerate(stage.get("specialization_rungs")):
            if stage.field(skill, "points") >= rung:
                row = rows[turn] if turn < len(rows) else Item()
                level = next((each.level for each in stage.history if each.field(skill, "points") >= rung), stage.level)
                filled = bool(row.stored("name", "").strip() and row.stored("kind"))
                found.append(
                    Item(extra={"skill": skill, "rung": rung, "row": row, "level": level, "is_filled": filled})
                )
    return found


def specialized(stage: Stage) -> list[Item]:
    rows = [each.extra["row"] for each in stage.get("earned") if each.extra["is_filled"]]
    pairs = [(row, stage.field(row, "kind")) for row in rows]
    return [_aid(row, row.name, kind.name, kind, kind.rule or "rules/specialization") for row, kind in pairs]


def effortless(stage: Stage) -> Iterator[Item]:
    """What the highest rung reached grants, in each skill whose figures the table has copied in."""
    for skill in [each for each in stage.get("skills") if "effortless" in each.data]:
        points, name = stage.field(skill, "points"), tr("Effortless {skill}", skill=skill.name)
        reached = [rung for rung in skill.data["effortless"] if rung.get("count") and rung.get("level", 0) <= points]
        if best := max(reached, key=lambda rung: rung.get("level", 0), default=None):
            yield skill.plus(name=name, skill=skill, count=best["count"], per=best.get("per", "fight"))


def _rungs(stage: Stage) -> dict[int, str]:
    rungs = sorted(stage.entries("rungs"), key=lambda rung: rung.id)
    return {rung.data["level"]: rung.name for rung in rungs if "level" in rung.data}


def _aids(stage: Stage) -> dict[str, list[Item]]:
    """By the skill that they help."""
    found = defaultdict(list)
    for aid in stage.get("specialization_aids"):
        found[aid.data["skill"]].append(aid)
    for skill in [each for each in stage.get("skills") if each.stored("magical")]:
        found[skill.id] += stage.get("keystone_aids")
    for tool in [row for row in stage.get("items") if row.stored("sdm") and row.stored("quantity", 1)]:
        found[tool.stored("skill")].append(_aid(tool, tool.name, "", tool, tool.rule))
    return found


def skill_rows(stage: Stage) -> dict[str, Row]:
    aids, rungs, rows = _aids(stage), _rungs(stage), {}
    dice, traits, magic = rolls_of(stage).kind("pool"), stage.numbers.scores(), stage.notes["nature"].stored("magic")
    for skill in stage.get("skills"):
        level, trait = stage.points["skills"].get(skill.id, 0), skill.stored("trait", "")
        own, trait = Term(level, skill.name, skill.rule), trait if trait in traits else ""
        first = (Term(traits[trait].value, traits[trait].name, traits[trait].rule),) if trait else ()
        pool = Value(skill.name, (*first, own), "rules/dice-pools", "d6" if trait else tr("d6 + Trait"))
        helps = [(aid.extra, aid.rule) for aid in aids[skill.id]]
        bonuses = [Bonus(x["key"], x["dice"], detailed(x["name"], x["tag"]), rule) for x, rule in helps if x["dice"]]
        notes = [
            skill.stored("rolls", ""),
            *[tr("{name}: SDM {amount}.", name=x["name"], amount=figure(x["sdm"], True)) for x, _ in helps if x["sdm"]],
        ]
        check = Check(trait, (own,), tuple(bonuses), " ".join(filter(None, notes)), dice=dice)
        if level == 0 and ((skill.stored("magical") and not magic) or not stage.get("skill_cap")):
            rows[skill.id] = Row(skill.name, "", skill.rule, tr("Out of reach"), faint=True)
        else:
            rows[skill.id] = Row(skill.name, "", skill.rule, rungs.get(level, ""), pool, max(0, level), check)
    return rows


def effortless_rows(stage: Stage) -> Iterator[Row]:
    for action in stage.get("effortless_actions"):
        level = Term(stage.field(action, "points"), action.extra["skill"].name, action.rule)
        tracker, dice = f"effortless:{action.id}", rolls_of(stage).kind("pool")
        check = Check("", (level,), note=tr("Declared beforehand"), automatic=True, spends=tracker, dice=dice)
        if action.extra["per"] == "day":
            detail = tr_n("{count} action a day", "{count} actions a day", action.extra["count"])
        else:
            detail = tr_n("{count} action a fight", "{count} actions a fight", action.extra["count"])
        yield Row(action.name, detail, "rules/effortless-action", check=check, id=tracker)


def specialization_forms(stage: Stage) -> Iterator[Widget]:
    """Offered at a level that earns one. The first level also lists any that are written down."""
    today, level = stage.today, 1 if stage.is_now else stage.level
    due = [each.extra for each in today.get("earned") if each.extra["level"] == level]
    if due or (level == 1 and "specializations" in stage.character):
        yield Heading(tr("Specializations"), "rules/specialization")
        for kind in stage.entries("specializations"):
            yield Hint(labelled(detailed(kind.name, _benefit(kind)), kind.stored("text", "")), kind.rule)
        for skill in dict.fromkeys(each["skill"] for each in due if not each["row"]):
            yield Append(tr("Specialize in {skill}", skill=skill.name), ("specializations",), {"skill": skill.id})
        yield from stage.plan.choices["specializations"].widgets(stage.history[0])


def captions(stage: Stage) -> dict[str, str]:
    """`Health 12` for a Trait that sets a number, and `Expert · with Dexterity` for a skill."""
    levels, rungs, sets = stage.points["skills"] | stage.points["scores"], _rungs(stage), dict[str, list[str]]()
    for key, formula in stage.rules["values"].items():
        value = derive(key, stage.rules, levels, Effects({}))
        for source in dict.fromkeys(sources(formula, stage.rules)):
            sets.setdefault(source, []).append(f"{value.name} {value.text}")
    words = {trait.rule: sets.get(trait.id) or [trait.stored("text", "")] for trait in stage.entries("scores")}
    for skill in stage.entries("skills"):
        trait = name_of(stage.rules, "scores", skill.stored("trait", ""))
        # Translators: The Trait that a skill is rolled with: “with Dexterity”.
        words[skill.rule] = [rungs.get(levels.get(skill.id, 0), ""), tr("with {trait}", trait=trait) if trait else ""]
    return {rule: " · ".join(filter(None, parts)) for rule, parts in words.items()}


def left_to_player(stage: Stage, skill: Item) -> list[str]:
    """What matters to this character and is unknown, or was typed in by its player."""
    is_raised = stage.field(skill, "points") > stage.get("starting_level")
    wanted = {"trait": is_raised, "effortless": skill in stage.get("mastered")}
    typed = lookup(stage.character, ("custom", "skills", skill.id), {})
    return [field for field, matters in wanted.items() if matters and (field not in skill.data or field in typed)]
