"""Making a character's open choices by chance.

Each choice tries its options, the most sensible first, and keeps the first that breaks no further rule. So the rules
are written once, and a choice made for a later dan is respected at an earlier one.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Any, cast

from ...core.chance import Chance
from ...core.rules import Rules, gaps
from ...core.shape import Json, Path, lookup, node
from .attributes import assigned, place
from .choices import Character
from .entries import Data
from .evaluation import career
from .hero import Hero
from .names import name
from .origins import offered_skills
from .rolls import usual_attributes
from .traits import core_class_traits, fits, is_known

ARRAY_TRIES = 30
FOCUS = 0.7
"""How often a skill point goes to a skill that the character already relies on."""
FULLY_KNOWN = 0.4
"""How often the classes whose trait we also know go ahead of the others."""


def finish(character: Character, rules: Rules, chance: Chance) -> Json:
    draft = Draft(character, rules, chance)
    _origins(draft)
    _attributes(draft)
    _background_skills(draft)
    _skill_points(draft, 1, ("free_skills",), rules["settings"]["free_skill_points"])
    # No squad and no weapon are choices too, so each is filled only while the rest of its step is untouched.
    if not character.get("general_trait"):
        _squad(draft)
    _trait(draft, 1, (), "general_trait")
    for dan in range(2, 2 + len(character.get("advances", ()))):
        _advance(draft, dan)
    if not character.get("armor"):
        _equipment(draft)
    _heart(draft)
    draft.fill(("name",), [name(chance)])
    return draft.choices


class Draft:
    def __init__(self, character: Character, rules: Rules, chance: Chance) -> None:
        self.choices: Json = deepcopy(dict(character))
        self.rules = rules
        self.chance = chance
        self.errors = self._errors()

    def _errors(self) -> set[str]:
        problems = career(cast(Character, self.choices), self.rules).report.problems
        return {code for code, problem in problems.items() if problem.level == "error"}

    def hero(self, dan: int | None = None) -> Hero:
        return Hero.at(cast(Character, self.choices), self.rules, dan)

    def known(self, catalog: str, but_for: str = "") -> list[str]:
        """The core entries that need no book, or need it only for one field, in random order."""
        shape, entries = node(Data).fields[catalog].item, self.rules[catalog]
        core = {key: entry for key, entry in entries.items() if not entry.get("supplement")}
        found = [key for key, entry in core.items() if set(gaps(shape, entry, False)) <= {but_for}]
        return self.chance.shuffled(sorted(found))

    def change(self, path: Path, options: Iterable[Any]) -> bool:
        """Set the first option that adds no error."""
        holder, field = lookup(self.choices, path[:-1]), path[-1]
        before = dict(holder)
        for option in options:
            holder[field] = option
            errors = self._errors()
            if errors <= self.errors:
                self.errors = errors
                return True
            holder.clear()
            holder.update(before)
        return False

    def fill(self, path: Path, options: Iterable[Any]) -> None:
        if not lookup(self.choices, path):
            self.change(path, options)


def _origins(draft: Draft) -> None:
    classes, values = draft.rules["classes"], assigned(draft.hero(1))
    playable = draft.known("classes", but_for="trait")
    usual = [key for key in playable if classes[key].get("tier") not in ("majin", "outsider")]
    if draft.chance.fraction() < FULLY_KNOWN:
        usual = _preferring(draft.known("classes"), usual)
    draft.fill(("class",), sorted(usual, key=lambda key: -values.get(lookup(classes[key], ("attributes", 0)), 0)))
    draft.fill(("background",), draft.known("backgrounds"))


def _ranked_attributes(draft: Draft) -> list[str]:
    """The class's core attributes, then the rest in random order."""
    scores = draft.rules["scores"]
    core = [key for key in draft.hero(1).calling.get("attributes", ()) if key in scores]
    return list(dict.fromkeys([*core, *draft.chance.shuffled(scores)]))


def _attributes(draft: Draft) -> None:
    hero, ranked = draft.hero(1), _ranked_attributes(draft)
    chosen = draft.choices.get("attributes", {})
    empty = [key for key in ranked if key not in chosen]
    if draft.choices.get("method") != "point-buy":
        orders = [empty, *[draft.chance.shuffled(empty) for _ in range(ARRAY_TRIES)]]
        if empty:
            draft.change(("attributes",), (chosen | dict(zip(order, place(hero)[0], strict=False)) for order in orders))
        return
    for spent in range(hero.settings["point_buy"] - sum(assigned(hero).values())):
        # The best attribute takes every other point, and values already set grow only when nothing else can.
        held, turn = draft.choices.get("attributes", {}), (spent + 1) // 2 if spent % 2 else 0
        order = [*empty[turn:], *empty[:turn], *ranked]
        if not draft.change(("attributes",), (held | {key: held.get(key, 0) + 1} for key in order)):
            break
    if empty:
        draft.change(("attributes",), [dict.fromkeys(empty, 0) | draft.choices.get("attributes", {})])


def _background_skills(draft: Draft) -> None:
    hero = draft.hero(1)
    needed = _needed_skills(draft)
    for skill in sorted(draft.chance.shuffled(offered_skills(hero)), key=lambda key: key not in needed):
        held = [key for key in draft.choices.get("background_skills", ()) if key]
        if len(held) < hero.settings["background_skill_points"]:
            draft.change(("background_skills",), [[*held, skill]])


def _needed_skills(draft: Draft) -> list[str]:
    """Those that a school, a trait or the Saint title already chosen still waits for."""
    hero, needed = draft.hero(), []
    for held in hero.traits:
        needs = held.feature.get("needs", {})
        if held.origin == "School":
            needs = {"skills": [held.feature.get("skill")], "points": hero.settings["school_points"]}
        skills, then = needs.get("skills", ()), draft.hero(held.dan).points if needs else {}
        if all(then.get(skill, 0) < needs.get("points", 1) for skill in skills):
            needed += skills[:1]
    if hero.renown == "saint":
        eligible = hero.calling.get("master") or sorted(hero.points)
        needed += sorted(eligible, key=lambda skill: -hero.points.get(skill, 0))[:1]
    return [skill for skill in needed if skill in draft.rules["skills"]]


def _ranked_skills(draft: Draft, dan: int) -> list[str]:
    hero, chance = draft.hero(dan), draft.chance
    skills, master = hero.rules["skills"], hero.calling.get("master", ())
    relied = chance.shuffled(sorted({*master, *hero.class_points}))
    if chance.die(2) == 1:
        relied.insert(0, hero.calling.get("trained", ""))

    def weak(skill: str) -> bool:
        return all(hero.attribute(key) <= 0 for key in usual_attributes(hero, skills[skill]))

    def safe(skill: str) -> bool:
        """Master is left alone unless the class is known to allow it."""
        return skill in master or not hero.tier(hero.points.get(skill, 0) + 1)[1].get("eligible")

    ranked = [*(relied if chance.fraction() < FOCUS else ()), *sorted(chance.shuffled(skills), key=weak)]
    return [skill for skill in dict.fromkeys([*_needed_skills(draft), *filter(safe, ranked)]) if skill in skills]


def _skill_points(draft: Draft, dan: int, path: Path, total: int) -> None:
    for _ in range(total - sum(lookup(draft.choices, path, {}).values())):
        spent = lookup(draft.choices, path, {})
        if not draft.change(path, (spent | {key: spent.get(key, 0) + 1} for key in _ranked_skills(draft, dan))):
            break


def _trait(draft: Draft, dan: int, path: Path, slot: str) -> None:
    if lookup(draft.choices, (*path, slot)):
        return
    hero = draft.hero(dan)
    taken = {held.chosen.partition("/")[2] for held in draft.hero().traits}
    if slot == "class_trait":
        options = draft.chance.shuffled(sorted(set(core_class_traits(hero)) - taken))
    else:
        traits, general = draft.rules["traits"], list(_general_traits(draft, hero, slot))
        again = [key for key in general if key in taken and lookup(traits, (key, "repeatable"))]
        options = [*[key for key in general if key not in taken], *again, *general]
        if hero.gains.get("routes") and (last := draft.hero()).renown == "background" and not last.routes:
            # The title needs a route, even one whose traits we lack.
            options = [*[key for key in draft.known("traits") if "route" in traits[key]], *options]
    draft.change((*path, slot), options)


def _general_traits(draft: Draft, hero: Hero, slot: str) -> Iterator[str]:
    """In random order, with unconfirmed ones kept for later dans."""
    known = [(catalog, key) for catalog in ("traits", "schools") for key in draft.known(catalog)]
    for catalog, key in draft.chance.shuffled(known):
        entry = draft.rules[catalog][key]
        route: Mapping[str, Any] = hero.route(entry.get("route", ""))
        blank = "route" in entry and not is_known(route.get("second" if hero.routes else "first", {}))
        doubtful = "condition" in entry or (hero.dan == 1 and "unconfirmed" in entry)
        foreign = catalog == "schools" and entry["skill"] not in (*hero.class_points, *hero.calling.get("master", ()))
        if fits(hero, slot, f"{catalog}/{key}", entry) and not (blank or doubtful or foreign):
            yield key


def _advance(draft: Draft, dan: int) -> None:
    path, gains = ("advances", dan - 2), draft.hero(dan).gains
    if gains.get("attribute"):
        draft.fill((*path, "attribute"), _ranked_attributes(draft))
    _skill_points(draft, dan, (*path, "skills"), gains.get("skill_points", 0))
    for slot in gains.get("slots", ()):
        _trait(draft, dan, path, slot)
    if gains.get("renown"):
        hero = draft.hero(dan)
        crowned = hero.routes and is_known(hero.route(hero.routes[0]).get("renown", {}))
        draft.fill((*path, "renown"), [*(["background"] if crowned else []), "class", "saint"])


def _squad(draft: Draft) -> None:
    if "squad" not in draft.choices:
        usual = draft.hero(1).calling.get("squad")
        draft.fill(("squad",), [key for key in draft.known("squads") if key == usual])


def _equipment(draft: Draft) -> None:
    hero, rules = draft.hero(), draft.rules
    if not hero.calling.get("unarmed") and "weapon" not in draft.choices:
        advised = [key for key in hero.calling.get("weapons", ()) if key in rules["weapons"]]
        weapons = [*advised, *draft.known("weapons")]
        draft.fill(("weapon",), [key for key in weapons if hero.points.get(rules["weapons"][key].get("skill"), 0) > 0])
    plain = [key for key in draft.known("armor") if not rules["armor"][key].get("named")]
    by_defense = sorted(plain, key=lambda key: rules["armor"][key]["defense"])
    half = len(by_defense) // 2
    sturdy = {"courage", "physique"}.intersection(hero.calling.get("attributes", ()))
    suited = by_defense[half:] if sturdy else by_defense[: half + 1]
    draft.fill(("armor",), _preferring(suited, plain))


def _heart(draft: Draft) -> None:
    hearts, calling = draft.rules["hearts"], draft.hero().calling
    allowed = [key for key in draft.known("hearts") if key not in calling.get("barred_hearts", ())]
    ranked = sorted(_preferring(calling.get("hearts", ()), allowed), key=lambda key: hearts[key].get("side") == "dark")
    chosen = draft.choices.get("heart")
    ways = [lookup(hearts, (key, "way")) for key in ([chosen] if chosen else ranked)]
    natural = [key for key in calling.get("hearts", ()) if lookup(hearts, (key, "side")) != "dark"]
    if natural and not chosen and (leaning := draft.chance.pick(natural)) in draft.rules["ways"]:
        ways.insert(0, leaning)
    draft.fill(("way",), filter(None, [*ways, *draft.known("ways")]))
    draft.fill(("heart",), [key for key in ranked if hearts[key].get("way") == draft.choices.get("way")])


def _preferring(favourites: Sequence[str], options: Sequence[str]) -> list[str]:
    return sorted(options, key=lambda key: key not in favourites)
