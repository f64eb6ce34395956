"""Reading what a GM makes: a table, an invitation or an award."""

from collections.abc import Callable, Mapping

from ..files.sent import AWARD_SCHEMA, INVITATION_SCHEMA, Award, Invitation
from ..game import Game
from ..refusal import Refusal
from ..rules import Rules
from ..shape import Json, node
from ..table.shapes import MEMBER_LIMIT, TABLE_SCHEMA, table_shape
from .characters import accept_character
from .validation import validated

KINDS = {"table": TABLE_SCHEMA, "invitation": INVITATION_SCHEMA, "award": AWARD_SCHEMA}


def accept(kind: str, value: Json, games: Mapping[str, Game], base: Callable[[Game], Rules]) -> tuple[Game, Json]:
    """An invitation's packs are left for the reader of packs."""
    if str(value.get("schema")).strip().lower() != KINDS[kind]:
        raise Refusal(f"schema: It is a newer version than {KINDS[kind]}. Update Rulewright to open it.")
    if not (game := games.get(str(value.get("game")))):
        raise Refusal(f"game: It is for “{str(value.get('game'))[:60]}”, and this site does not have that game.")
    shape = {"table": table_shape(game), "invitation": Invitation, "award": Award}[kind]
    clean = validated(shape, value | {"schema": KINDS[kind]}, base(game))
    if kind == "table":
        return game, _table(game, clean, base)
    return game, _award(game, clean, base(game)) if kind == "award" else clean


def _table(game: Game, table: Json, base: Callable[[Game], Rules]) -> Json:
    if len(table.get("members", ())) > MEMBER_LIMIT:
        raise Refusal(f"members: It has more than the limit of {MEMBER_LIMIT} characters and foes.")
    for key, member in table.get("members", {}).items():
        if "character" in member:
            try:
                member["character"] = accept_character(member["character"], [game], base)[1]
            except Refusal as refusal:
                raise Refusal(f"members.{key}.character: {refusal}") from None
    for issued in table.get("awards", {}).values():
        _award(game, issued.get("award", {}), base(game))
    return table


def _award(game: Game, award: Json, rules: Rules) -> Json:
    if not award.get("id") or not any(award.get(part) for part in ("exp", "money", "item")):
        raise Refusal("This award is damaged: it lacks its id, or gives nothing. Ask your GM for it again.")
    if award.get("exp") and not game.play.exp:
        raise Refusal(f"This award gives EXP, and {game.name} keeps none.")
    if award.get("money") and award.get("purse", next(iter(game.purses), "")) not in game.purses:
        raise Refusal(f"This award gives money for a purse that {game.name} does not have.")
    if "item" in award:
        item = award["item"]
        if item.get("list") not in game.play.items or not item.get("name"):
            raise Refusal(f"This award gives an item that has no name, or no place on a {game.name} sheet.")
        entry = node(game.character).fields[item["list"]].item.fields.get("entry")
        if "entry" in item and not (entry and item["entry"].partition("/")[0] in entry.field.ref.split()):
            raise Refusal(f"This award gives “{item['name'][:60]}”, which does not belong in the list that it names.")
        if "rules" in item:
            item["rules"] = validated(game.data, item["rules"], rules)
    return award
