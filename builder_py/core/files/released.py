"""Characters and journalled edits as release 0.1.0 stored them, in today's terms."""

from ..changes import put
from ..game import Game, Renamed
from ..money import BEFORE_THE_LEDGER, cost_of
from ..records import AMOUNT_LIMIT
from ..rules import Rules
from ..shape import Json, lookup
from ..sheet import Sheet


def upgraded(game: Game, character: Json, rules: Rules) -> Json:
    """Trackers and waivers name rows by id, and money moved in play is a line of the ledger.

    A character that is already so is returned as it is.
    """
    character = game.follow(character, rules) if game.follow else character
    moved, waivers = lookup(character, ("play", "trackers"), {}), character.get("waivers", [])
    if not (moved or waivers):
        return character
    renamed = game.renamed(character, rules) if game.renamed else Renamed()
    if any(waiver.get("problem") in renamed.problems for waiver in waivers):
        character = character | {"waivers": [_waiver(waiver, renamed) for waiver in waivers]}
    if lines := [_line(game, character, rules, purse, moved[purse]) for purse in game.purses if moved.get(purse)]:
        character = character | {"ledger": [*character.get("ledger", ()), *lines]}
    kept = {renamed.trackers.get(key, key): amount for key, amount in moved.items() if key not in game.purses}
    return character if kept == moved else dict(put(character, ("play", "trackers"), kept or None))


def _waiver(waiver: Json, renamed: Renamed) -> Json:
    code = renamed.problems.get(waiver.get("problem", ""))
    return waiver | {"problem": code} if code else waiver


def _line(game: Game, character: Json, rules: Rules, purse: str, amount: float) -> Json:
    line = {"amount": amount, "purse": purse, "reason": BEFORE_THE_LEDGER}
    cost = cost_of(game.purchases(character, rules)) if game.purchases else 0
    return line | {"after": min(cost, AMOUNT_LIMIT)} if cost else line


def tracker_key(game: Game, character: Json, rules: Rules, key: str) -> str:
    return game.renamed(character, rules).trackers.get(key, key) if game.renamed else key


def roll_edit(edit: Json, sheet: Sheet) -> Json:
    """That release named a roll's row by its place, and its bonuses by their labels."""
    section, _, place = edit["check"].partition("/")
    key = edit["check"]
    check = sheet.checks.get(place)
    if section != "scores" and int(place) < len(rows := sheet.section(section).keyed()):
        key = list(rows)[int(place)]
        check = rows[key].check
    offered = check.offered(edit["score"]) if check else []
    choices = {f"bonus:{key}:{bonus.id}": "on" if bonus.label in edit["applied"] else "" for bonus in offered}
    choices |= {f"score:{key}": edit["score"], f"modifier:{key}": str(edit["modifier"]), "target": str(edit["target"])}
    return {"op": "roll", "check": key, "look": choices, "seed": edit["seed"]}
