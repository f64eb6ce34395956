"""Skills, traits and techniques on the sheet and in the builder."""

from collections.abc import Iterator

from ...core.expressions.scope import Item
from ...core.facts import facts, worded
from ...core.form import Copy, Heading, Show, Widget
from ...core.language import remembered, tr, translatable
from ...core.shape import Json, lookup, node
from ...core.sheet import Bonus, Check, Row, Thrower
from ...core.value import Term, Value
from ...core.words import figure, titled, with_commas
from ...engine.phrases import detailed, labelled
from ...engine.rolls import rolls_of
from ...engine.sections import spending
from ...engine.stage import Stage
from .skills import tier
from .traits import ROUTE_STAGES, is_known, maneuvers, route_of, traits_of

Tier = tuple[str, str, int, bool]
Aids = tuple[Bonus, ...]
_SQUAD_NUMBERS = ("headcount", "weapon", "wounds", "defense", "domination")
_ORIGINS = {
    "class": translatable("Class"),
    "background": translatable("Background"),
    # Translators: The kind of trait that any class may take.
    "general": translatable("General"),
    # Translators: A school of martial arts.
    "school": translatable("School"),
    "renown-title": translatable("Renown Title"),
    "maneuver": translatable("Maneuver"),
}


def effect(stage: Stage, feature: Item) -> str:
    """What a trait or a maneuver does: its description, then its numbers."""
    parts = [key for key in ("effects", "bonuses") if feature.stored(key)]
    lines = "\n".join([worded(feature.shape.fields[key], feature.data[key], stage.rules) for key in parts])
    sums = lines and f"{lines[0].upper()}{lines[1:]}.".replace("\n", "; ")
    return f"{feature.data.get('text', '')} {sums}".strip() or tr("See your book.")


def _cost(feature: Item) -> list[str]:
    tag = [titled(feature.data["tag"])] if "tag" in feature.data else []
    return [*tag, tr("{amount} Energy", amount=feature.data["energy"])] if "energy" in feature.data else tag


def _tier(stage: Stage, points: int) -> Tier:
    reached = tier(stage, points)
    return reached.rule, reached.name, reached.stored("check", 0), reached.stored("automatic", False)


def _check(score: str, skill: str, reached: Tier, bonuses: Aids, dice: Thrower) -> Check:
    rule, name, amount, automatic = reached
    if automatic:
        return Check(
            score, note=tr("{skill} ({tier}) needs no roll.", skill=skill, tier=name), automatic=True, dice=dice
        )
    return Check(score, (Term(amount, detailed(skill, name), rule),), bonuses, dice=dice)


def skill_rows(stage: Stage) -> Iterator[Row]:
    rolls, points, groups = rolls_of(stage), stage.points["skills"], stage.rules["groups"]
    dice, scores = rolls.kind("check"), {key: score.value for key, score in stage.numbers.scores().items()}
    tiers = {held: _tier(stage, held) for held in {0, *points.values()}}
    for key, skill in stage.rules["skills"].items():
        usual = groups.get(skill.get("group"), {}).get("attributes", ())
        usual = [skill["attribute"]] if "attribute" in skill else usual
        best = max([each for each in usual if each in scores], key=scores.__getitem__, default="")
        held, lines = points.get(key, 0), []
        for move in maneuvers(stage, key) if held else ():
            cost = with_commas(_cost(move))
            lines.append(labelled(detailed(move.name, cost) if cost else move.name, effect(stage, move)))
        name, detail = skill.get("name") or titled(key), "\n".join(lines)
        yield _skill(key, name, held, tiers[held], best, rolls.on(key), detail, dice)


@remembered(256)
def _skill(key: str, name: str, points: int, reached: Tier, score: str, aids: Aids, detail: str, dice: Thrower) -> Row:
    """Cached, because nearly all of the rows are the same from one edit to the next."""
    check = _check(score, name, reached, aids, dice)
    value = None if check.automatic else Value(name, check.terms, f"skills/{key}", signed=True)
    return Row(name, detail, f"skills/{key}", reached[1], value, max(0, points), check, points <= 0)


def _trait_row(stage: Stage, held: Item) -> Row:
    origin, dan = tr(_ORIGINS[held.extra["origin"]]), held.extra["dan"]
    doubt = tr("Unconfirmed: {doubt}.", doubt=held.data["unconfirmed"]) if "unconfirmed" in held.data else None
    detail = " ".join(part for part in (effect(stage, held), held.data.get("restriction"), doubt) if part is not None)
    tags = [origin if dan == 1 else with_commas([origin, stage.plan.level_name(dan)]), *_cost(held)]
    return Row(held.name, detail, held.rule, " · ".join(tags))


def trait_rows(stage: Stage) -> Iterator[Row]:
    yield from (_trait_row(stage, held) for held in traits_of(stage))
    for each in stage.members("class.maneuvers"):
        move = Item("", stage.get("class").rule, each.data, each.shape)
        yield _trait_row(stage, move.plus(origin="maneuver", dan=1, name=each.data.get("name", tr("Maneuver"))))


def feature_rows(stage: Stage) -> Iterator[Row]:
    """For play: every trait and maneuver. One that costs Energy can be used with a tap."""
    features = [*traits_of(stage), *stage.members("class.maneuvers")]
    features += [move for skill in sorted(stage.points["skills"]) for move in maneuvers(stage, skill)]
    for each in features:
        check = spending("energy", each.data["energy"]) if each.data.get("energy") else None
        tag, key = titled(each.data.get("tag", "")), each.extra.get("key", each.id)
        yield Row(each.name or tr("Maneuver"), effect(stage, each), each.rule, tag, check=check, id=key)


def _technique_check(stage: Stage, technique: Json, skill: Item) -> Check:
    rolls, score = rolls_of(stage), technique.get("attribute", "")
    score = score if score in stage.rules["scores"] else ""
    attacking = rolls.bonuses.get("/attacks", ()) if technique.get("slot", "attack") == "attack" else ()
    bonuses, dice = rolls.on(skill.id) + attacking, rolls.kind("check")
    if not skill:
        note = tr("This weapon’s skill is not known, so its tier is left out. Copy it from your book, under Equipment.")
        return Check(score, (), bonuses, note, dice=dice)
    return _check(score, skill.name, _tier(stage, stage.field(skill, "points")), bonuses, dice)


def weapon_rows(stage: Stage) -> Iterator[Row]:
    if not (weapon := stage.get("weapon")):
        return
    skill, techniques = stage.field(weapon, "skill"), stage.field(weapon, "techniques")
    # Without techniques, the weapon itself is what the player rolls.
    own = None if techniques else _technique_check(stage, {}, skill)
    yield Row(weapon.name, skill.name, weapon.rule, stage.field(weapon, "grade").name, check=own)
    for each in techniques:
        name, check, value = each.data.get("name", tr("Technique")), _technique_check(stage, each.data, skill), None
        check = check._replace(spends="energy", cost=each.data["energy"]) if "energy" in each.data else check
        if check.score and not check.automatic:
            score = stage.numbers.of(f"scores/{check.score}")
            value = Value(name, (Term(score.value, score.name, score.rule), *check.terms), weapon.rule, signed=True)
        improvised = (
            tr("{amount} Energy if not reserved.", amount=each.data["improvised"]) if "improvised" in each.data else ""
        )
        detail = f"{each.data.get('text', '')} {improvised}".strip()
        yield Row(name, detail, weapon.rule, "".join(_cost(each)), value, check=check, id=f"{weapon.id}:{each.id}")


def timeline(stage: Stage) -> Iterator[str]:
    if stage.level == 1:
        yield from (chosen.name for chosen in (stage.get("class"), stage.get("background")) if chosen.id)
    elif raised := stage.entry("scores", stage.chosen.get("attribute", "")):
        # Translators: An attribute was raised: “Finesse to +3”.
        yield tr("{name} to {number}", name=raised.name, number=figure(stage.numbers.of(raised.rule).value, True))
    for key, points in sorted(stage.chosen.get("skills", {}).items()) if stage.level > 1 else ():
        if points and (skill := stage.entry("skills", key)):
            yield detailed(f"{skill.name} {points:+}", tier(stage, stage.points["skills"][key]).name)
    yield from (held.name for held in stage.get("gained"))


def _needs_copying(stage: Stage, held: Item) -> bool:
    """Unknown, or typed in by the player, whose form must not vanish under their hands."""
    return not is_known(stage, held) or bool(lookup(stage.character, ("custom", *held.rule.split("/", 1))))


def maneuver_forms(open_stage: Stage) -> Iterator[Widget]:
    """For what this dan's skill points reach, and our sources lack."""
    stage = open_stage.history[0] if open_stage.is_now else open_stage
    spent, calling = stage.chosen.get("skills" if stage.before else "free_skills", {}), stage.get("class")
    for key in sorted(spent.keys() & stage.points["skills"].keys()):
        reached = list(maneuvers(stage, key))
        if lacking := tuple(move.extra["origin"] for move in reached if _needs_copying(stage, move)):
            yield Copy(reached[0].rule, lacking)
    masters = any(tier(stage, stage.points["skills"].get(key, 0)).stored("eligible") for key in spent)
    typed = lookup(stage.character, ("custom", "classes", calling.id, "master"))
    if calling and masters and (typed or "master" not in calling.data):
        yield Copy(calling.rule, ("master",))


def route_forms(stage: Stage) -> Iterator[Widget]:
    """What a route or a title gave at this dan, and a form for it if our sources lack it."""
    given = [held for held in stage.get("gained") if held.rule != held.extra["chosen"]]
    yield Show(tuple(_trait_row(stage, held) for held in given if held.extra["origin"] == "background"))
    for held in [each for each in given if _needs_copying(stage, each)]:
        letter = held.extra["entry"].stored("route") or next(iter(stage.get("routes")), "a")
        yield Copy(held.rule, ("renown" if held.catalog == "classes" else f"route_{letter}",))


def given_traits(stage: Stage) -> Iterator[Widget]:
    traits = [held for held in traits_of(stage.history[0]) if held.extra["slot"] != "general_trait"]
    if given := tuple(_trait_row(stage, held) for held in traits):
        yield from (Heading(tr("From your class and background"), "rules/trait-slots"), Show(given))


def along_route(stage: Stage, trait: Item) -> str:
    """What the character's own background gives along a route."""
    if "route" not in trait.data or not stage.get("background"):
        return ""
    route, lines = route_of(stage, trait.data["route"]), []
    for part in ROUTE_STAGES:
        feature = stage.field(route, part)
        title = with_commas(filter(None, [tr("First trait") if part == "first" else tr("Second trait"), feature.name]))
        lines.append(labelled(title, effect(stage, feature)))
    return "\n".join(filter(None, [route.name, *lines]))


def summons(stage: Stage) -> Item:
    """The numbers of the shikigami that one of the character's traits calls, if any does."""
    called = [stage.field(held, "summons") for held in traits_of(stage) if held.stored("summons") is not None]
    return called[0].plus(numbers=worded(called[0].shape, called[0].data, stage.rules)) if called else Item()


def named_shikigami(stage: Stage) -> list[Item]:
    rows = stage.shaped(node(stage.plan.character).fields["shikigami"], stage.character.get("shikigami"))
    return [
        row.plus(name=row.data.get("name") or tr("Shikigami {number}", number=place))
        for place, row in enumerate(rows, 1)
    ]


def numbers_of(stage: Stage, squad: Item) -> str:
    shown = {key: held for key, held in squad.data.items() if key in _SQUAD_NUMBERS}
    return with_commas([f"{fact.label} {fact.text}" for fact in facts(squad.shape, shown, stage.rules)])
