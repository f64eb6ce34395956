"""Step 6, and the squad and shikigami of step 5."""

from collections.abc import Mapping
from typing import Any

from ...core.problem import Report
from ...core.rules import entry_of, find
from ...core.words import counted, listed
from .hero import Hero

STEP = "equipment"


def summons(hero: Hero) -> Mapping[str, Any] | None:
    """The numbers of the shikigami that one of the hero's traits calls, if any does."""
    return next((held.feature["summons"] for held in hero.traits if "summons" in held.feature), None)


def base_cohesion(hero: Hero, rank_id: str = "") -> int | None:
    """The squad's own, or else that of this grade, by default its own grade."""
    rank = hero.rules["ranks"].get(rank_id or hero.squad.get("rank"), {})
    cohesion: int | None = hero.squad.get("cohesion", rank.get("cohesion"))
    return cohesion


def check_equipment(hero: Hero, report: Report) -> None:
    _check_weapon(hero, report)
    if not (key := hero.character.get("armor")):
        report.todo("armor", "Choose your armor, even if it is none.", "values/defense", STEP)
    elif key in hero.rules["armor"] and "defense" not in hero.armor:
        message = f"{hero.name('armor', key)} adds no Defense until you copy its value from your book."
        report.note("armor-blank", message, "rules/missing-data", STEP)
    if key and hero.armor.get("named"):
        message = f"{hero.name('armor', key)} is named armor: ask the GM. New characters usually take a plain tier."
        report.note("armor-named", message, "rules/gm-approval", STEP)


def _check_weapon(hero: Hero, report: Report) -> None:
    key = hero.character.get("weapon") or ""
    if key not in hero.rules["weapons"]:
        return
    name, skill = hero.name("weapons", key), hero.weapon.get("skill")
    if hero.character.get("shield") and hero.weapon.get("two_handed"):
        report.error(f"shield:{key}", f"{name} needs both hands, so none is free for a shield.", "rules/shield", STEP)
    if not (skill and hero.weapon.get("techniques")):
        message = f"{name}: our sources lack its {'techniques' if skill else 'skill'}. You can copy from your book."
        report.note("weapon-blank", message, "rules/missing-data", STEP)
    grade = hero.weapon.get("grade", "")
    needed = hero.rules["grades"].get(grade, {}).get("points", 0)
    if skill and needed and hero.points.get(skill, 0) < needed:
        message = f"{name} needs {counted(needed, 'point')} in {hero.name('skills', skill)} for all its techniques."
        report.note("weapon-grade", message, f"grades/{grade}", STEP)


def check_followers(hero: Hero, report: Report) -> None:
    key = hero.character.get("squad") or ""
    if key in hero.rules["squads"] and (base_cohesion(hero) is None or {"headcount", "defense"} - hero.squad.keys()):
        message = f"{hero.name('squads', key)}: our sources lack some of its numbers. You can copy them from your book."
        report.note("squad-blank", message, "rules/missing-data", "traits")
    if hero.character.get("shikigami") and summons(hero) is None:
        report.note(
            "shikigami", "You have named shikigami, but no trait that summons them.", "values/shikigami", "traits"
        )


def check_optional_books(hero: Hero, report: Report) -> None:
    fields = {"class": "classes", "background": "backgrounds", "weapon": "weapons", "armor": "armor", "squad": "squads"}
    character: Mapping[str, Any] = hero.character
    chosen = [find(hero.rules, catalog, character.get(field) or "") for field, catalog in fields.items()]
    rules = dict.fromkeys([*chosen, *[held.chosen for held in hero.traits]])
    if optional := [rule for rule in rules if rule and entry_of(hero.rules, rule).get("supplement")]:
        names = listed([hero.name(*rule.split("/", 1)) for rule in optional])
        report.note("supplement", f"From optional books, so ask the GM: {names}.", "rules/optional-books", "gm")
