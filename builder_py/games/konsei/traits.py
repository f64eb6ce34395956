"""The traits and maneuvers that a character has, by way of its slots, its schools and its background's route."""

from collections.abc import Iterator
from functools import partial

from ...core.expressions.scope import Item
from ...core.language import tr, translatable
from ...engine.stage import Stage

SLOTS = {
    "class_trait": translatable("class trait"),
    "general_trait": translatable("general trait"),
    "second_trait": translatable("second general trait"),
}
ROUTE_STAGES = ("first", "second")
MANEUVER_TIERS = ("licensed", "master")
_NONE = Item()
_STEP_OF = {"classes": "class", "backgrounds": "background"}


def kind(stage: Stage, trait: Item) -> str:
    if trait.catalog == "schools":
        return "school"
    return str(trait.data.get("kind") or ("class" if "class" in trait.data else "general"))


def is_known(stage: Stage, feature: Item) -> bool:
    """Whether we can say what it does."""
    return not feature.data.keys().isdisjoint(("text", "effects", "bonuses", "licensed"))


def _held(stage: Stage, feature: Item, name: str, rule: str, origin: str, slot: str = "", pick: Item = _NONE) -> Item:
    """A feature as the character has it. `rule` is the entry that it belongs to, and `pick` what fills its slot.

    `origin` is an id: a kind of trait, `background`, `renown-title` or the tier of a maneuver.
    """
    step = _STEP_OF.get(rule.partition("/")[0], "traits") if stage.level == 1 else "growth"
    extra = {"name": name, "origin": origin, "dan": stage.level, "slot": slot, "step": step, "entry": pick}
    extra |= {"chosen": pick.rule, "key": f"{rule}:{stage.level}:{slot or origin}"}
    return Item(feature.id, rule, feature.data, feature.shape, extra)


def _given(stage: Stage, owner: Item, feature: Item, origin: str) -> list[Item]:
    if not owner:
        return []
    # Translators: {name} is a class or a background, whose Renown Title or trait has no known name.
    usual = tr("{name} title", name=owner.name) if origin == "renown-title" else tr("{name} trait", name=owner.name)
    return [_held(stage, feature, feature.name or usual, owner.rule, origin)]


def route_of(stage: Stage, letter: str) -> Item:
    background = stage.get("background")
    route: Item = stage.field(background, f"route_{letter}") or stage.field(Item(shape=background.shape), "route_a")
    return route


def letters(stage: Stage, traits: list[Item]) -> list[str]:
    chosen = [each.extra["entry"] for each in traits if each.extra["entry"]]
    return [entry.stored("route", "") for entry in chosen if kind(stage, entry) == "route"]


def _taken(stage: Stage, slot: str, traits: list[Item]) -> list[Item]:
    """What fills one of this dan's slots. A route gives the background's first trait, and then its second."""
    if not (entry := stage.entry("traits schools", stage.chosen.get(slot, ""))):
        return []
    if kind(stage, entry) != "route":
        return [_held(stage, entry, entry.name, entry.rule, kind(stage, entry), slot, entry)]
    letter = entry.stored("route", "")
    part, route = ROUTE_STAGES[min(letters(stage, traits).count(letter), 1)], route_of(stage, letter)
    feature = stage.field(route, part)
    way = route.name or entry.name
    usual = tr("{route}, first trait", route=way) if part == "first" else tr("{route}, second trait", route=way)
    name = feature.name or usual
    return [_held(stage, feature, name, stage.get("background").rule or entry.rule, "background", slot, entry)]


def traits_of(stage: Stage) -> list[Item]:
    """In the order gained."""
    return stage.remembered(traits_of, _traits)


def _traits(stage: Stage) -> list[Item]:
    if stage.is_now:
        return traits_of(stage.history[-1])
    if not stage.before:
        calling, background = stage.get("class"), stage.get("background")
        own = _given(stage, calling, stage.field(calling, "trait"), "class")
        traits = _taken(stage, "class_trait", []) if stage.chosen.get("class_trait") else own
        traits += _given(stage, background, stage.field(background, "trait"), "background")
        return traits + _taken(stage, "general_trait", traits)
    traits = list(traits_of(stage.before))
    for slot in SLOTS:
        if slot in stage.chosen:
            traits += _taken(stage, slot, traits)
    if stage.chosen.get("renown") == "class":
        traits += _given(stage, stage.get("class"), stage.field(stage.get("class"), "renown"), "renown-title")
    elif stage.chosen.get("renown") == "background" and (walked := letters(stage, traits)):
        title = stage.field(route_of(stage, walked[0]), "renown")
        traits += _given(stage, stage.get("background"), title, "renown-title")
    return traits


def maneuvers(stage: Stage, skill: str) -> Iterator[Item]:
    """Those that the skill's points have reached. Those of its first school replace the skill's own."""
    for key in MANEUVER_TIERS:
        if stage.points["skills"].get(skill, 0) >= stage.rules["tiers"][key]["points"]:
            schools = [each for each in traits_of(stage) if each.catalog == "schools" and each.stored("skill") == skill]
            owner = schools[0] if schools else stage.entry("skills", skill)
            yield stage.per_rules((owner.rule, key), partial(_maneuver, stage.history[0], owner, key))


def _maneuver(first: Stage, owner: Item, tier: str) -> Item:
    feature = first.field(owner, tier)
    return _held(
        first,
        feature,
        feature.data.get("name", tr("{tier} maneuver", tier=first.rules["tiers"][tier]["name"])),
        owner.rule,
        tier,
    )


def held(stage: Stage) -> list[Item]:
    """Everything that may change a number or a roll."""
    gear = [stage.field(row, "entry") for row in stage.get("belongings")]
    lowest = min([stage.rules["tiers"][key]["points"] for key in MANEUVER_TIERS])
    skilled = sorted([skill for skill, points in stage.points["skills"].items() if points >= lowest])
    carried = [stage.get("class"), stage.get("weapon"), stage.get("armor"), *gear]
    return [*filter(None, carried), *traits_of(stage), *[move for skill in skilled for move in maneuvers(stage, skill)]]


def is_of_class(stage: Stage, trait: Item) -> bool:
    """Whether it is a class trait that the character may take. One that names no class is open to them all."""
    own = stage.character.get("class", "")
    return kind(stage, trait) == "class" and trait.data.get("class", own) == own


def fits(stage: Stage, trait: Item, slot: str) -> bool:
    """Whether this is the kind of thing that the slot takes at this dan."""
    if (sort := kind(stage, trait)) == "school":
        return stage.level > 1 or slot != "class_trait"
    if slot == "class_trait":
        return is_of_class(stage, trait)
    return bool(stage.get("this_level").stored("routes")) if sort == "route" else sort == "general"


def earlier(stage: Stage, slot: str) -> list[Item]:
    before = list(SLOTS)[: list(SLOTS).index(slot)]
    chosen = [each.extra for each in traits_of(stage) if each.extra["entry"]]
    return [each["entry"] for each in chosen if each["dan"] < stage.level or each["slot"] in before]


def class_traits(stage: Stage) -> list[Item]:
    """The class's own confirmed traits, from no optional book, that are open at this dan."""
    own = stage.character.get("class", "")
    traits = [each for each in stage.entries("traits") if each.data.get("class") == own and is_of_class(stage, each)]
    sure = [each for each in traits if not (each.stored("supplement") or each.stored("unconfirmed"))]
    return [each for each in sure if each.stored("dan", 1) <= stage.level]


def needed_skills(stage: Stage) -> list[str]:
    """Those that a school, a trait or the Saint title that is already chosen still waits for."""
    today, needed = stage.today, []
    for trait in traits_of(today):
        needs = trait.data.get("needs", {})
        if trait.catalog == "schools":
            needs = {"skills": [trait.stored("skill")], "points": stage.get("school_points")}
        then = today.history[trait.extra["dan"] - 1].points["skills"]
        if all(then.get(skill, 0) < needs.get("points", 1) for skill in needs.get("skills", ())):
            needed += needs.get("skills", ())[:1]
    if "saint" in today.get("renown"):
        points = today.points["skills"]
        masters = stage.get("class").stored("master") or sorted(points)
        needed += sorted(masters, key=lambda skill: -points.get(skill, 0))[:1]
    return needed
