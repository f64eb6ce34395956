"""The edits that roll dice, and pay for what is rolled."""

from .. import dice
from ..chance import Chance
from ..files import released
from ..game import Game
from ..language import tr
from ..records import Throw
from ..refusal import Question, Refusal
from ..rolling import find_roll, throw
from ..rules import Rules
from ..shape import Json, lookup
from ..sheet import Sheet, Tracker
from ..tracking import left_to_spend, past_limit, shortfall
from ..words import figure, with_commas
from . import ledger
from .log import logged, move_text
from .tracking import standing_at, with_boxes_spent


def line_id(edit: Json) -> str:
    """By this the page finds the result of the roll that was just made, and of no earlier one."""
    return f"{edit.get('check', 'dice')} {edit['seed']:x}"


def rolled(game: Game, character: Json, rules: Rules, sheet: Sheet, edit: Json) -> Json:
    if "applied" in edit:
        edit = released.roll_edit(edit, sheet)
    roll = find_roll(game, sheet, edit["check"], edit.get("look", {}))
    if roll is None:
        raise Refusal(tr("That is no longer on the sheet, so it was not rolled."))
    line = throw(roll.dice, roll.check, roll.value(sheet), roll.target(), Chance(edit["seed"]))
    line["id"] = line_id(edit)
    mark, moves, warnings = lookup(character, ("play", "mark"), 0), [], []
    for tracker, cost in roll.costs(sheet):
        if (lack := shortfall(tracker, cost)) and not edit.get("anyway"):
            raise Question(lack, {tr("Do it anyway"): edit | {"anyway": True}})
        warnings.append(lack or past_limit(game.play.limit, sheet, mark, tracker, cost))
        character, move = _paid(game, character, rules, sheet, (tracker, cost), roll.name, edit["seed"])
        moves.append(move)
    if moves:
        line["spent"] = with_commas(moves)
    if any(warnings):
        line["warning"] = " ".join(filter(None, warnings))
    return logged(character, line)


def _paid(
    game: Game, character: Json, rules: Rules, sheet: Sheet, price: tuple[Tracker, float], reason: str, seed: int
) -> tuple[Json, str]:
    """The character after one cost, and that change in words."""
    tracker, cost = price
    left = left_to_spend(tracker)
    if tracker.key in game.purses:
        after = ledger.moved(game, character, rules, sheet, tracker.key, -cost, seed, reason)
        return after, move_text(tracker, left - cost)
    if tracker.kind == "boxes":
        return with_boxes_spent(game, character, tracker, cost), move_text(tracker, tracker.now + min(cost, left))
    now = max(left - cost, 0)
    return standing_at(game, character, tracker, now), move_text(tracker, now)


def thrown(document: Json, edit: Json) -> Json:
    """Any dice, by their formula."""
    notation = dice.parse(edit["value"])
    result = dice.throw(notation, Chance(edit["seed"]))
    total = tr("Total {total}", total=figure(result.total))
    line: Throw = {"name": notation.text, "faces": list(result.faces), "result": total}
    return logged(document, line | {"id": line_id(edit)})
