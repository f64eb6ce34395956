"""The edits that write a character's ledger."""

from ..changes import put
from ..game import Game
from ..ids import new_row_id
from ..language import tr
from ..money import Purchase, cost_of
from ..numbers import read_number
from ..records import AMOUNT_LIMIT, Throw
from ..refusal import Question, Refusal
from ..rules import Rules
from ..shape import Json, node
from ..sheet import Sheet
from ..tracking import shortfall
from ..words import figure
from .edits import plain_text, within_limit
from .log import logged, move_text


def transacted(game: Game, character: Json, rules: Rules, sheet: Sheet, edit: Json) -> Json:
    """Earning or paying. An amount with a minus sign is a payment, whichever button sent it."""
    amount = read_number(edit["value"], -AMOUNT_LIMIT, AMOUNT_LIMIT, whole=False)
    if not round(amount, 2):
        raise Refusal(tr("Type an amount other than 0."))
    purse, reason = edit.get("purse") or game.purses[0], plain_text(edit.get("reason", "")).strip()
    amount = round(-abs(amount) if edit["pays"] else amount, 2)
    name = tr("Paid {amount}", amount=figure(-amount)) if amount < 0 else tr("Earned {amount}", amount=figure(amount))
    line: Throw = {"name": tr("{label}: {text}", label=name, text=reason) if reason else name}
    for tracker in [each for each in sheet.trackers if each.key == purse]:
        line["result"] = move_text(tracker, tracker.now + amount)
        if amount < 0 and (lack := shortfall(tracker, -amount)):
            line["warning"] = lack
    return logged(moved(game, character, rules, sheet, purse, amount, edit["seed"], reason), line)


def moved(
    game: Game, character: Json, rules: Rules, sheet: Sheet, purse: str, amount: float, seed: int, reason: str = ""
) -> Json:
    """The character with one more line. Changes in a row that give no reason share a line."""
    ledger = list(character.get("ledger", ()))
    debt = max(-sum([tracker.now for tracker in sheet.trackers if tracker.key in game.purses]), 0)
    line: Json = {"purse": purse, "reason": reason} if reason else {"purse": purse}
    if (paid := round(cost_of(_purchases(game, character, rules), ledger) - debt, 2)) > 0:
        line["after"] = min(paid, AMOUNT_LIMIT)
    last = ledger[-1] if ledger else {}
    if not reason and {key: held for key, held in last.items() if key not in ("id", "amount")} == line:
        amount += ledger.pop().get("amount", 0)
    return _with_line(game, character, ledger, line, amount, seed)


def _with_line(game: Game, character: Json, ledger: list[Json], line: Json, amount: float, seed: int) -> Json:
    amount = max(min(round(amount, 2), AMOUNT_LIMIT), -AMOUNT_LIMIT)
    if amount:
        exact = int(amount) if amount == int(amount) else amount
        ledger = [*ledger, {"amount": exact, **line, "id": new_row_id(ledger, seed)}]
    return dict(put(character, ("ledger",), within_limit(node(game.character).fields["ledger"], ledger) or None))


def settled(game: Game, before: Json, after: Json, rules: Rules, edit: Json) -> Json:
    """The character after an edit that may have taken away something that it paid for."""
    if not game.purchases:
        return after
    # A journal's edit that names its row by place was made when removing always refunded.
    asks = edit["op"] in ("remove", "set") and any(str(part).startswith("#") for part in edit["path"])
    if asks and (lost := _lost(game, before, after, rules, edit)):
        if "refund" not in edit:
            raise _question(lost, edit)
        if not edit["refund"]:
            line = {"reason": _named(lost), "gone": True}
            return _with_line(game, after, after.get("ledger", []), line, -lost.price * lost.number, edit["seed"])
    if not any(line.get("after") for line in after.get("ledger", ())):
        return after
    # After a refund, the next purchase is a new one, and the wallet pays first again.
    cost = max(cost_of(_purchases(game, after, rules), after["ledger"]), 0)
    return after | {
        "ledger": [line | {"after": cost} if line.get("after", 0) > cost else line for line in after["ledger"]]
    }


def _purchases(game: Game, character: Json, rules: Rules) -> dict[str, Purchase]:
    return dict(game.purchases(character, rules)) if game.purchases else {}


def _lost(game: Game, before: Json, after: Json, rules: Rules, edit: Json) -> Purchase | None:
    """What was paid for and is now removed, or fewer."""
    kept = _purchases(game, after, rules)
    for key, had in _purchases(game, before, rules).items():
        if key not in kept and edit["op"] != "remove":
            continue  # Its fields were emptied, and its row is still there.
        fewer = had.number - (kept[key].number if key in kept else 0)
        if had.price and fewer > 0:
            return had._replace(number=fewer)
    return None


def _named(lost: Purchase) -> str:
    return lost.name if lost.number == 1 else f"{lost.name} × {lost.number}"


def _question(lost: Purchase, edit: Json) -> Question:
    cost = figure(round(lost.price * lost.number, 2))
    return Question(
        tr(
            "{item} cost {cost}. What has become of it? If you sold it, enter what you got under Money.",
            item=_named(lost),
            cost=cost,
        ),
        {
            tr("It was a mistake: refund {cost}", cost=cost): edit | {"refund": True},
            tr("It is lost, used or sold"): edit | {"refund": False},
        },
    )
