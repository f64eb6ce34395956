"""Step 7: the Way and the Heart. They can change in play, so they are checked at the character's present dan."""

from collections.abc import Iterator

from ...core.problem import Report
from ...core.words import ordinal
from .hero import Hero
from .objection import Objection, file

STEP = "heart"
RULE = "rules/way-and-heart"


def check_heart(hero: Hero, report: Report) -> None:
    way, heart = hero.character.get("way", ""), hero.character.get("heart", "")
    if not way:
        report.todo("way", "Choose a Way.", RULE, STEP)
    elif way in hero.rules["ways"]:
        file(against_way(hero, way), report, STEP)
        if not heart and not hero.rules["ways"][way].get("heartless"):
            report.todo("heart", "Choose a Heart.", RULE, STEP)
    if heart in hero.rules["hearts"]:
        file(against_heart(hero, heart), report, STEP)


def against_way(hero: Hero, way: str) -> Iterator[Objection]:
    first = hero.calling.get("first_heart")
    bound = hero.calling.get("heartless") and (first is None or hero.dan < first)
    if bound and not hero.rules["ways"][way].get("heartless"):
        until = "" if first is None else f" until {ordinal(first)} dan"
        message = f"The {hero.name('classes', hero.class_id)} has No Heart{until}."
        yield Objection("error", "class-heartless", message, f"classes/{hero.class_id}")


def against_heart(hero: Hero, key: str) -> Iterator[Objection]:
    heart, name, way = hero.rules["hearts"][key], hero.name("hearts", key), hero.character.get("way", "")
    if key in hero.calling.get("barred_hearts", ()):
        message = f"The {hero.name('classes', hero.class_id)} never has {name}."
        yield Objection("error", f"class-heart:{key}", message, f"classes/{hero.class_id}")
    if hero.rules["ways"].get(way, {}).get("heartless"):
        message = f"{hero.name('ways', way)} leaves no room for {name}."
        yield Objection("error", f"heart-way:{way}:{key}", message, "rules/no-heart")
    elif way and heart.get("way", way) != way:
        message = f"{name} belongs to the {hero.name('ways', heart['way'])}, not the {hero.name('ways', way)}."
        yield Objection("note" if heart.get("unconfirmed") else "error", f"heart-way:{way}:{key}", message, RULE)
    if heart.get("side") == "dark":
        message = f"{name} is a dark Heart. Most characters start with a bright one: tell the GM."
        yield Objection("note", "dark-heart", message, "rules/gm-approval")
