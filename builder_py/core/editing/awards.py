"""Taking an award from the GM. A character notes each one that it has taken, so none counts twice."""

from ..files.sent import Award, Gift
from ..game import Game
from ..ids import new_row_id
from ..language import tr
from ..packs.carrying import needed_for
from ..refusal import Refusal
from ..rules import Rules, entry_of, overlay
from ..shape import Json, node
from ..sheet import Sheet
from ..words import figure, listed, titled
from . import ledger
from .edits import within_limit
from .log import logged


def award_text(game: Game, award: Award, sheet: Sheet | None = None) -> str:
    """`50 EXP, 3 Gold and Rope`. Any sheet of the game gives the purse its name."""
    parts = [tr("{amount} EXP", amount=figure(award["exp"]))] if award.get("exp") else []
    if award.get("money"):
        names = {tracker.key: tracker.name for tracker in sheet.trackers} if sheet else {}
        purse = names.get(award["purse"], titled(award["purse"])) if "purse" in award else tr("Money")
        amount = figure(award["money"])
        if len(game.purses) > 1 and "purse" in award:
            # Translators: part of an award, where a game has several purses, as in “50 in money (Wallet)”.
            parts.append(tr("{amount} in money ({purse})", amount=amount, purse=purse))
        else:
            parts.append(f"{amount} {purse}")
    return listed([*parts, *([award["item"].get("name", tr("an item"))] if "item" in award else [])])


def awarded(game: Game, character: Json, rules: Rules, sheet: Sheet, edit: Json) -> Json:
    award: Award = edit["award"]
    if award["id"] in character.get("awards", ()):
        if sheet.name:
            raise Refusal(tr("{name} already has this award, so nothing was changed.", name=sheet.name))
        raise Refusal(tr("This character already has this award, so nothing was changed."))
    # Translators: The reason for some money or experience, where the GM gave none: “+50, an award”.
    reason = award.get("reason") or tr("an award")
    if award.get("money"):
        purse = award.get("purse") or game.purses[0]
        character = ledger.moved(game, character, rules, sheet, purse, award["money"], edit["seed"], reason)
    if award.get("exp"):
        character = _with_row(game, character, game.play.exp, {"amount": award["exp"], "reason": reason}, edit["seed"])
    if "item" in award:
        character = _with_item(game, character, rules, award["item"], edit["seed"])
    taken = within_limit(node(game.character).fields["awards"], [*character.get("awards", ()), award["id"]])
    name = tr("Award: {gifts}", gifts=award_text(game, award, sheet))
    return logged(character | {"awards": taken}, {"name": name, "result": award.get("reason", "")})


def _with_item(game: Game, character: Json, rules: Rules, item: Gift, seed: int) -> Json:
    """The entries that the character's rules lack become its own."""
    rule, with_gift = item.get("entry", ""), overlay(rules, item.get("rules", {}))
    row: Json = {"name": item.get("name", "")}
    if entry_of(with_gift, rule):
        row = {"entry": rule.partition("/")[2]}
        if lacking := needed_for(game, rule, with_gift, rules):
            character = character | {"custom": overlay(character.get("custom", {}), lacking)}
    if "given" in node(game.character).fields[item["list"]].item.fields:
        row["given"] = True
    return _with_row(game, character, item["list"], row, seed)


def _with_row(game: Game, character: Json, field: str, row: Json, seed: int) -> Json:
    rows = character.get(field, [])
    longer = [*rows, row | {"id": new_row_id(rows, seed)}]
    return character | {field: within_limit(node(game.character).fields[field], longer)}
