"""Rolls that take one tap. Each shows its dice, its bonus and its cost, and then its result."""

from collections.abc import Mapping

from ..core.language import remembered, tr, tr_in
from ..core.refusal import Refusal
from ..core.rolling import asks_for_score, can_roll
from ..core.sheet import Check, Row, Sheet
from ..core.tracking import past_limit, shortfall
from ..core.words import figure, with_commas
from .controls import labelled
from .dice import line_html
from .markup import NOTHING, Html, button, edit, flag, html, joined, look, wrapped
from .player import Owner, Player


def score_rows(sheet: Sheet) -> dict[str, Row]:
    return {f"scores/{key}": Row(sheet.scores[key].name, check=check) for key, check in sheet.checks.items()}


def attack_rows(player: Player) -> dict[str, Row]:
    """The rolls that come first, and any weapon that cannot be rolled."""
    game = player.owner.links.game
    named, sections = game.play.attacks, [part for part in player.sheet.sections if not part.id.startswith("play-")]
    listed = [part for part in sections if (part.id in named if named is not None else not _is_skills(part.rows))]
    rows = {key: row for part in listed for key, row in part.keyed().items()}
    return {key: row for key, row in rows.items() if row.unrolled or (can_roll(game, row.check) and not row.faint)}


def _is_skills(rows: tuple[Row, ...]) -> bool:
    return any(row.rule.startswith("skills/") for row in rows)


def actions_html(player: Player, key: str, rows: Mapping[str, Row], brief: bool = False) -> Html:
    """`brief` ones stand side by side, without their text."""
    if not rows:
        return NOTHING
    rolled, line = player.just_rolled()
    items = []
    for each, row in rows.items():
        items.append(_action(player, each, row, brief))
        if each == rolled:
            items.append(html('<li class="rw-outcome" id="{}">{}</li>', player.owner.ident("outcome"), line_html(line)))
    return html(
        '<ul class="rw-acts{}" id="{}">{}</ul>', flag("is-brief", brief), player.owner.ident("acts", key), items
    )


def _action(player: Player, key: str, row: Row, brief: bool) -> Html:
    owner, sheet, check, game = player.owner, player.sheet, row.check, player.owner.links.game
    text = "" if brief else " · ".join(filter(None, (row.tag if not check else "", row.detail)))
    if check is None or not can_roll(game, check):
        return _told(owner.links.term(row.name, row.rule), text, row.unrolled)
    needs_score = asks_for_score(check, sheet) and not check.score and not check.automatic
    try:
        dice = tr("Choose a score") if needs_score else _dice(player, check)
    except Refusal as refusal:
        return _told(html("{}", row.name), text, " ".join([tr("It cannot be rolled."), str(refusal)]))
    cost = warning = ""
    for tracker in sheet.trackers:
        if tracker.key == check.spends and check.cost:
            cost = f"{figure(check.cost)} {tracker.name.removeprefix(f'{row.name} ')}"
            is_short = shortfall(tracker, check.cost)
            if is_short or past_limit(game.play.limit, sheet, player.mark, tracker, check.cost):
                # Translators: These follow what a roll costs, as in “2 Energy, too little left”.
                warning = tr("too little left") if is_short else tr("past the limit")
    faults = [each.message for each in sheet.problems if each.level == "error" and each.id.endswith(f":{row.id}")]
    doubts = "" if brief else " ".join([*faults, *([check.note] if needs_score else [])])
    notes = joined([wrapped("p", "rw-detail", text), wrapped("p", "rw-gap", doubts)])
    return _drawn(owner, key, row.name, dice, cost, warning, notes, needs_score, check.automatic)


def _dice(player: Player, check: Check) -> str:
    dice = check.dice or player.owner.links.game.dice
    if check.automatic or dice is None:
        return "" if check.only_spends else tr("No roll")
    return dice.formula(int(check.total(player.sheet.scores, check.score)))


@remembered(512)
def _drawn(
    owner: Owner, key: str, name: str, dice: str, cost: str, warning: str, notes: Html, asks: bool, automatic: bool
) -> Html:
    mark, opens = owner.ident("act", key), look("dialog", f"{owner.member or 'roll'}:{key}")
    change = button("⋯", html('id="{}--change" {}', mark, opens), "is-icon", tr("Change the roll: {name}", name=name))
    return html(
        '<li class="rw-act"><button type="button" id="{mark}" {action}><b>{name}</b> {dice} {cost}</button>'
        "{change}{notes}</li>",
        mark=mark,
        action=opens if asks else owner.edit("roll", check=key),
        name=name,
        dice=wrapped("span", "rw-act-dice", dice),
        cost=wrapped(
            "span", "rw-act-cost is-over" if warning else "rw-act-cost", with_commas(filter(None, (cost, warning)))
        ),
        change=NOTHING if asks or automatic else change,
        notes=notes,
    )


def _told(name: Html, text: str, why: str) -> Html:
    return html(
        '<li class="rw-act is-told"><b>{}</b>{}{}</li>',
        name,
        wrapped("p", "rw-detail", text),
        wrapped("p", "rw-gap", why),
    )


def any_dice_html(player: Player) -> Html:
    rolled, line = player.just_rolled()
    field = html('<input type="text" id="any-dice" name="value" required autocomplete="off" placeholder="d100, 3d6+2">')
    return html(
        '<div id="any-dice--part"><form class="rw-namer is-tight">{field}<button class="rw-button" {action} data-keeps>'
        "{roll}</button></form>{outcome}</div>",
        roll=tr_in("verb", "Roll"),
        field=labelled("any-dice", tr("Any dice"), field),
        action=edit("dice"),
        outcome=html('<div class="rw-outcome">{}</div>', line_html(line)) if rolled == "dice" else NOTHING,
    )
