"""The edits that roll dice, and pay for what is rolled."""

from .. import dice
from ..chance import Chance
from ..files import released
from ..game import Game
from ..records import Throw
from ..refusal import Question, Refusal
from ..rolling import Roll, find_roll, throw
from ..rules import Rules
from ..shape import Json, lookup
from ..sheet import Sheet, Tracker
from ..tracking import left_to_spend, past_limit, shortfall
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
        raise Refusal("That is no longer on the sheet, so it was not rolled.")
    line = throw(roll.dice, roll.check, roll.value(sheet), roll.target(), Chance(edit["seed"]))
    line["id"] = line_id(edit)
    for tracker in sheet.trackers:
        if tracker.key == roll.check.spends and (cost := roll.cost()):
            if (lack := shortfall(tracker, cost)) and not edit.get("anyway"):
                raise Question(lack, {"Do it anyway": edit | {"anyway": True}})
            mark = lookup(character, ("play", "mark"), 0)
            if warning := lack or past_limit(game.play.limit, sheet, mark, tracker, cost):
                line["warning"] = warning
            character, line["spent"] = _paid(game, character, rules, sheet, roll, tracker, edit["seed"])
    return logged(character, line)


def _paid(
    game: Game, character: Json, rules: Rules, sheet: Sheet, roll: Roll, tracker: Tracker, seed: int
) -> tuple[Json, str]:
    """The character after the roll's cost, and that change in words."""
    cost, left = roll.cost(), left_to_spend(tracker)
    if tracker.key in game.purses:
        after = ledger.moved(game, character, rules, sheet, tracker.key, -cost, seed, roll.name)
        return after, move_text(tracker, left - cost)
    if tracker.kind == "boxes":
        return with_boxes_spent(game, character, tracker, cost), move_text(tracker, tracker.now + min(cost, left))
    now = max(left - cost, 0)
    return standing_at(game, character, tracker, now), move_text(tracker, now)


def thrown(document: Json, edit: Json) -> Json:
    """Any dice, by their formula."""
    notation = dice.parse(edit["value"])
    result = dice.throw(notation, Chance(edit["seed"]))
    line: Throw = {"name": notation.text, "faces": list(result.faces), "result": f"Total {result.total}"}
    return logged(document, line | {"id": line_id(edit)})
