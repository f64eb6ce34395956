"""Making a table's invitation and its awards."""

from ..changes import put
from ..editing.edits import plain_text
from ..files.sent import AWARD_SCHEMA, INVITATION_SCHEMA
from ..language import tr
from ..numbers import read_number
from ..packs.carrying import needed_for, with_packs
from ..packs.consistency import contradictions
from ..records import AMOUNT_LIMIT
from ..refusal import Refusal, blamed
from ..rules import name_of, named
from ..shape import Json, node
from .seats import Seats

AWARDS_KEPT = 100


def invitation(seats: Seats, table: Json) -> Json:
    """Raises `Refusal` if no player could take it up."""
    seats.use(table)
    for key, name in table.get("packs", {}).items():
        if key not in seats.at_hand:
            raise Refusal(tr("The pack “{pack}” is not on this device. Import it, or switch it off.", pack=name))
    with_packs({}, list(seats.packs.values()))
    for _, cause in contradictions(node(seats.game.data), {"settings": table.get("settings", {})}, seats.base):
        raise Refusal(cause)
    growth, level = seats.game.growth, table.get("level", 1)
    if growth and level > (top := growth.top_under(seats.rules)):
        # Translators: {top} is a level, such as “Level 10” or “10th dan”.
        raise Refusal(tr("Under these packs, growth ends at {top}. Choose a lower start.", top=growth.name(top)))
    packs = [pack for key, pack in seats.for_players.items() if seats.packs[key] != seats.published.get(key)]
    said = {"schema": INVITATION_SCHEMA, "game": seats.game.id, "table": table.get("name", ""), "level": level}
    return said | {"packs": packs}


def with_award(seats: Seats, table: Json, edit: Json) -> Json:
    exp, money = _amount(edit, "exp", tr("EXP"), True), _amount(edit, "money", tr("Money"), False)
    award: Json = {"exp": exp, "money": round(money, 2)}
    if name := plain_text(edit.get("item", "")).strip():
        award["item"] = _gift(seats, name, edit.get("list") or seats.game.play.items[0])
    if not any(award.values()):
        raise Refusal(tr("An award needs something to give. Fill in one of its fields first."))
    if award["money"]:
        award["purse"] = edit.get("purse") or seats.game.purses[0]
    if edit.get("to"):
        award["to"] = _recipient(table, edit["to"])
    award |= {"reason": plain_text(edit.get("reason", "")).strip(), "table": table.get("name", "")}
    filled = {field: held for field, held in award.items() if held}
    return _issued(table, {"schema": AWARD_SCHEMA, "game": seats.game.id, "id": award_id(edit)} | filled)


def _issued(table: Json, award: Json) -> Json:
    """The oldest give way to it."""
    issued = sorted(table.get("awards", {}).items(), key=lambda pair: pair[1].get("place", 0))
    place = issued[-1][1].get("place", 0) + 1 if issued else 1
    for old, _ in issued[: 1 - AWARDS_KEPT]:
        table = put(table, ("awards", old), None)
    return dict(put(table, ("awards", award["id"]), {"place": place, "award": award}))


def award_id(edit: Json) -> str:
    return f"a{edit['seed']:x}"


def _amount(edit: Json, field: str, label: str, whole: bool) -> float:
    with blamed(label):
        return read_number(edit.get(field, "").strip() or "0", 0, AMOUNT_LIMIT, whole)


def _recipient(table: Json, key: str) -> Json:
    if not (character := table.get("members", {}).get(key, {}).get("character")):
        raise Refusal(tr("That character is no longer at the table, so no award was made."))
    if not (known_by := {field: character[field] for field in ("id", "name") if character.get(field)}):
        raise Refusal(
            tr("That character has no name for an award to find it by. Ask its player to name it and send it again.")
        )
    return known_by


def catalogs_of(seats: Seats, field: str) -> str:
    """Those whose entries the rows of a character's list may name."""
    entry = node(seats.game.character).fields[field].item.fields.get("entry")
    return entry.field.ref if entry else ""


def _gift(seats: Seats, name: str, chosen: str) -> Json:
    """The name of an entry finds its own list."""
    for field in (chosen, *seats.game.play.items):
        if rule := named(name, catalogs_of(seats, field), seats.rules):
            catalog, _, key = rule.partition("/")
            gift: Json = {"list": field, "name": name_of(seats.rules, catalog, key), "entry": rule}
            from_packs = needed_for(seats.game, rule, seats.rules, seats.base)
            return gift | {"rules": from_packs} if from_packs else gift
    return {"list": chosen, "name": name}
