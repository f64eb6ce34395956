"""The dialog that puts one roll together."""

from ..core.language import tr, tr_in
from ..core.refusal import Refusal
from ..core.rolling import Roll, asks_for_score, find_roll
from ..core.sheet import Thrower
from ..core.tracking import left_to_spend, past_limit, shortfall
from ..core.words import figure
from .controls import labelled, menu, number_field
from .dice import line_html
from .markup import (
    NOTHING,
    Blocks,
    Html,
    button,
    flag,
    html,
    ident,
    look,
)
from .player import Player
from .working import working_html


def roll_blocks(player: Player, key: str) -> Blocks:
    sheet = player.sheet
    roll = find_roll(player.owner.links.game, sheet, key, player.state)
    if roll is None:
        return [html('<h2 id="dialog-title">{}</h2>', tr("That is no longer on the sheet"))]
    row = next((rows[key] for part in sheet.sections if key in (rows := part.keyed())), None)
    about = " · ".join(filter(None, (row.tag, row.detail))) if row else ""
    working, odds, label = _outlook(roll, player)
    # The page adds what its fields show at that moment, which this drawing may not have caught up with.
    action = html('id="roll" {} data-with-look', player.owner.edit("roll", check=key))
    rolled, line = player.just_rolled()
    last = html('<div class="rw-outcome">{}</div>', line_html(line)) if rolled == key else NOTHING
    title = tr("{label}: {text}", label=sheet.name, text=roll.name) if player.owner.member else roll.name
    return [
        html('<h2 id="dialog-title">{}</h2>', title),
        html('<p class="rw-detail">{}</p>', about),
        html('<div class="rw-fields">{}</div>', _fields(roll, player)),
        html('<div id="roll-bonuses">{}</div>', _bonuses(roll)),
        html('<p id="roll-working">{}</p>', working),
        html('<p class="rw-hint" id="roll-odds">{}</p>', odds),
        html("<p>{}</p>", button(label, action, "is-primary")),
        html('<div role="status" id="roll-result">{}</div>', last),
    ]


def _outlook(roll: Roll, player: Player) -> tuple[Html, str, str]:
    """The working, a hint with the odds, and the button's label."""
    try:
        value, target, spending = roll.value(player.sheet), roll.target(), _spending(roll, player)
    except Refusal:
        # It may be half typed. Rolling says what is wrong with it.
        return NOTHING, tr("The numbers above must be whole numbers."), tr_in("verb", "Roll")
    working = working_html(value, player.owner.links) if value.terms else NOTHING
    hints = [roll.check.note, *spending]
    if roll.check.automatic or roll.dice is None:
        # Translators: a button that pays for an action which needs no dice.
        label = tr("Do it") if roll.check.only_spends else tr("Succeed without a roll")
        return working, " · ".join(filter(None, hints)), label
    try:
        label = tr("Roll {dice}", dice=roll.dice.formula(int(value.value)))
    except Refusal as refusal:
        return working, str(refusal), tr_in("verb", "Roll")
    if not roll.score and asks_for_score(roll.check, player.sheet):
        hints.append(tr("Choose what to roll with, unless your GM says that nothing is added."))
    else:
        hints.append(_odds(roll.dice, int(value.value), target))
    return working, " ".join(filter(None, hints)), label


def _spending(roll: Roll, player: Player) -> list[str]:
    hints, limit = [], player.owner.links.game.play.limit
    for tracker, cost in roll.costs(player.sheet):
        left = figure(left_to_spend(tracker))
        # Translators: as in “Costs 2 of Mana: 5 left.”
        usual = tr("Costs {cost} of {tracker}: {left} left.", cost=figure(cost), tracker=tracker.name, left=left)
        hints += [shortfall(tracker, cost) or usual, past_limit(limit, player.sheet, player.mark, tracker, cost)]
    return hints


def _odds(dice: Thrower, total: int, target: int) -> str:
    try:
        return dice.odds(total, target) if dice.odds else ""
    except Refusal as refusal:
        return str(refusal)


def _fields(roll: Roll, player: Player) -> Blocks:
    def number(name: str, label: str, key: str, usual: float) -> Html:
        marks = html('id="roll-{}" {}', name, look(key))
        field = number_field(marks, player.state.get(key, ""), figure(usual), signed=usual <= 0)
        return labelled(f"roll-{name}", label, field, "is-number")

    fields = []
    if asks_for_score(roll.check, player.sheet) and not roll.key.startswith("scores/"):
        scores = [(each, f"{held.name} {held.text}") for each, held in player.sheet.scores.items()]
        marks = html('id="roll-score" {}', look(f"score:{roll.key}"))
        chooser = menu(marks, scores, roll.score, "" if roll.check.score else tr("Choose…"))
        # Translators: the label of a menu of scores, one of which is added to the dice.
        fields.append(labelled("roll-score", tr("Roll with"), chooser))
    if roll.usual_target is not None:
        fields.append(number("target", tr(roll.check.target_name), roll.target_key, roll.usual_target))
    if not roll.check.automatic:
        fields.append(number("modifier", tr("GM’s modifier"), f"modifier:{roll.key}", 0))
    if roll.check.spends:
        fields.append(number("cost", tr("Cost"), f"cost:{roll.key}", roll.check.cost))
    return fields


def _bonuses(roll: Roll) -> Blocks:
    applied = roll.applied
    return [
        html(
            '<label class="rw-switch"><input type="checkbox" id="{key}" {switch}{checked}>'
            "<span>{amount} {label}</span></label>",
            key=ident("bonus", bonus.id),
            switch=look(f"bonus:{roll.key}:{bonus.id}"),
            checked=flag("checked", bonus.id in applied),
            amount=figure(bonus.amount, True),
            label=bonus.label,
        )
        for bonus in roll.check.offered(roll.score)
    ]
