"""What makes a random character someone in particular: an idea, favourite skills, a Shape and specializations."""

from collections import Counter
from copy import deepcopy

from ...core.chance import Chance
from ...core.expressions.scope import Item
from ...core.language import tr
from ...core.records import AMOUNT_LIMIT
from ...core.shape import Json
from ...engine.stage import Stage
from .gear import exp_needed

_FAVOURITES = (24, 20, 16)
"""How strongly each favourite skill, and the Trait of its pool, draws points. Other skills draw 1."""
_ANY_TRAIT = 3
_LONG_CAREER = 15
"""Skills have a cap and every level needs some, so past this level Traits are raised whenever they can be."""


def prepare(stage: Stage, chance: Chance) -> Json:
    """A character with no points spent takes an idea, and gives up a few skills that play no part in it."""
    made, ideas = stage.character, stage.entries("ideas")
    if made.get("traits") or made.get("skills") or not ideas:
        return made
    idea, needed = chance.pick(ideas), [weapon.stored("skill") for weapon in stage.get("weapons")]
    used = (*idea.stored("skills", ()), *needed)
    spare = [skill for skill in stage.get("skills") if skill.id not in used and not skill.stored("magical")]
    dropped = [skill for skill in chance.shuffled(spare) if stage.value("starting > lowest", {"it": skill})]
    skills = {skill.id: stage.field(skill, "points") - 1 for skill in dropped[: chance.die(3)]}
    story = {"background": idea.data["text"]} if "text" in idea.data else {}
    return story | made | ({"skills": skills} if skills else {})


def _draws(stage: Stage) -> dict[str, int]:
    story = stage.character.get("background")
    idea = next((each for each in stage.entries("ideas") if each.stored("text") == story), Item())
    interest = Counter({key: points - stage.get("starting_level") for key, points in stage.points["skills"].items()})
    interest.update(row.stored("skill", "") for row in stage.get("specializations") + stage.get("weapons"))
    draws = dict.fromkeys(stage.rules["scores"], _ANY_TRAIT) | dict.fromkeys(idea.stored("traits", ()), _FAVOURITES[-1])
    draws |= {key: _FAVOURITES[1] for key, skill in stage.rules["skills"].items() if skill.get("magical")}
    keenest = [key for key, keen in interest.most_common() if keen > 0 and key not in draws]
    favourites = dict.fromkeys([*idea.stored("skills", ()), *keenest])
    for key, draw in zip(favourites, _FAVOURITES, strict=False):
        for drawn in (key, stage.rules["skills"].get(key, {}).get("trait", "")):
            draws[drawn] = max(draw, draws.get(drawn, 0))
    return draws


def appeal(stage: Stage, item: Item, luck: float) -> float:
    """A weapon's gate comes first, then anything that the GM need not be asked about, then the favourites."""
    points, is_trait, local = stage.field(item, "points"), item.catalog == "scores", {"it": item}
    gated = any(each.stored("skill") == item.id and each.stored("gate", 0) > points for each in stage.get("weapons"))
    remarked = stage.field(item, "bought") if stage.before else points >= stage.value("usual", local)
    steady = item.id in stage.notes["nature"].stored("steady", ())
    hurried = is_trait and stage.level > 1 and (len(stage.character["level_ups"]) > _LONG_CAREER or luck > 0.9)
    draw = stage.remembered(_draws, _draws).get(item.id, 1) * (1 + luck) / max(1, points) ** 1.5
    return float(1000 * gated - 200 * (bool(remarked) or steady) + 50 * hurried + draw)


def conclude(stage: Stage, chance: Chance) -> Json:
    made = deepcopy(stage.character)
    if stage.get("nature").stored("magic"):
        _choose_shape(stage, made, chance)
    _specialize(stage, made, chance)
    if (short := exp_needed(stage, stage.level) - stage.get("exp_logged")) > 0 and exp_needed(stage, stage.level):
        award = {"amount": min(short, AMOUNT_LIMIT), "reason": tr("The story so far"), "assumed": True}
        made.setdefault("exp", []).append(award)
    return made


def _choose_shape(stage: Stage, made: Json, chance: Chance) -> None:
    foci = made.get("foci", {})
    if foci.get("name"):
        foci.setdefault("kind", chance.pick(("summonable", "physical")))
    if made.get("shape", "").strip():
        return
    if foci.get("name"):
        made["shape"] = foci["name"]
    elif shapes := stage.entries("shapes"):
        shape = chance.pick(shapes)
        made["shape"] = shape.stored("text") or shape.name
        if "foci" in shape.data:
            made["foci"] = {"kind": shape.data["foci"], **foci, "name": shape.name}


def _specialize(stage: Stage, made: Json, chance: Chance) -> None:
    """Always of the first kind, as the others name one very object, which only the player can know."""
    for earned in [each.extra for each in stage.get("earned") if not each.extra["is_filled"]]:
        rows, skill = made.setdefault("specializations", []), earned["skill"]
        if not earned["row"]:
            rows.append({"skill": skill.id})
        row = rows[stage.character["specializations"].index(earned["row"].data) if earned["row"] else -1]
        row["kind"] = row.get("kind") or next(iter(stage.rules["specializations"]))
        if not row.get("name", "").strip():
            taken = [each.get("name") for each in rows]
            names = [name for name in skill.stored("examples", ()) if name.strip() and name not in taken]
            row["name"] = chance.pick(
                names or [tr("{skill} {level} technique", skill=skill.name, level=earned["rung"])]
            )
