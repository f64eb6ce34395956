"""Reading what a GM makes: a table, an invitation or an award."""

import re
from collections.abc import Callable, Mapping

from ..files.sent import AWARD_SCHEMA, INVITATION_SCHEMA, Award, Invitation
from ..game import Game
from ..language import tr, tr_n
from ..refusal import Refusal, blamed
from ..rules import Rules
from ..shape import Json, node
from ..table.shapes import MEMBER_LIMIT, TABLE_SCHEMA, table_shape
from ..words import slug, suggestion
from .characters import accept_character
from .fault import Fault
from .tidying import respelled
from .validation import validated

KINDS = {"table": TABLE_SCHEMA, "invitation": INVITATION_SCHEMA, "award": AWARD_SCHEMA}


def accept(kind: str, value: Json, games: Mapping[str, Game], base: Callable[[Game], Rules]) -> tuple[Game, Json]:
    """An invitation's packs are left for the reader of packs."""
    value = respelled(value, "schema", "game")
    _check_schema(kind, str(value.get("schema") or "").strip().lower())
    if not value.get("game"):
        raise Fault(("game",), tr("This field is missing.") + " " + tr("It says which game the file is for."))
    if not (game := games.get(slug(str(value["game"])))):
        cause = tr("It is for “{game}”, and this site does not have that game.", game=str(value["game"])[:60])
        raise Fault(("game",), cause)
    shape = {"table": table_shape(game), "invitation": Invitation, "award": Award}[kind]
    clean = validated(shape, value | {"schema": KINDS[kind], "game": game.id}, base(game))
    if kind == "table":
        return game, _table(game, clean, base)
    # A table keeps a field that we do not know. Here it would be a part that silently never arrives.
    for name in sorted(clean.keys() - node(shape).fields.keys()):
        raise Fault((name,), tr("This is not a field that we know.") + suggestion(name, node(shape).fields))
    return game, _award(game, clean, base(game)) if kind == "award" else clean


def _check_schema(kind: str, schema: str) -> None:
    if schema == KINDS[kind]:
        return
    if re.fullmatch(rf"rulewright-{kind}-v[1-9]\d*", schema):
        cause = tr("It is a newer version than {known}. Update Rulewright to open it.", known=KINDS[kind])
        raise Fault(("schema",), cause)
    raise Fault(("schema",), tr("“{schema}” is not {known}.", schema=schema[:60], known=KINDS[kind]))


def _table(game: Game, table: Json, base: Callable[[Game], Rules]) -> Json:
    if len(table.get("members", ())) > MEMBER_LIMIT:
        cause = tr_n(
            "It has more than the limit of {count} character or foe.",
            "It has more than the limit of {count} characters and foes.",
            MEMBER_LIMIT,
        )
        raise Fault(("members",), cause)
    for key, member in table.get("members", {}).items():
        if "character" in member:
            with blamed(f"members.{key}.character"):
                member["character"] = accept_character(member["character"], [game], base)[1]
    for key, issued in table.get("awards", {}).items():
        with blamed(f"awards.{key}"):
            issued["award"] = _award(game, issued.get("award", {}), base(game))
            issued["award"] |= {"schema": AWARD_SCHEMA, "game": game.id}
    return table


def _award(game: Game, award: Json, rules: Rules) -> Json:
    if not award.get("id") or not any(award.get(part) for part in ("exp", "money", "item")):
        raise Refusal(tr("This award is damaged: it lacks its id, or gives nothing. Ask your GM for it again."))
    if award.get("exp") and not game.play.exp:
        raise Refusal(tr("This award gives EXP, and {game} keeps none.", game=game.name))
    if award.get("money") and award.get("purse", next(iter(game.purses), "")) not in game.purses:
        raise Refusal(tr("This award gives money for a purse that {game} does not have.", game=game.name))
    if "item" in award:
        item = award["item"]
        if item.get("list") not in game.play.items or not item.get("name"):
            raise Refusal(
                tr("This award gives an item that has no name, or no place on a {game} sheet.", game=game.name)
            )
        entry = node(game.character).fields[item["list"]].item.fields.get("entry")
        if "entry" in item and not (entry and item["entry"].partition("/")[0] in entry.field.ref.split()):
            raise Refusal(
                tr(
                    "This award gives “{name}”, which does not belong in the list that it names.",
                    name=item["name"][:60],
                )
            )
        if "rules" in item:
            with blamed("item.rules"):
                item["rules"] = validated(game.data, item["rules"], rules)
    return award
