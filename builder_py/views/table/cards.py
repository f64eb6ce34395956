"""One member of a table: what a GM needs at a glance and, when it is opened, all the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.game import Game
from ...core.language import tr
from ...core.play import PlayRules
from ...core.records import Throw
from ...core.rolling import can_roll
from ...core.sheet import Row, Tracker
from ...core.table.fight import is_down
from ...core.table.foes import foe_fields
from ...core.table.joining import disagreements
from ...core.table.seats import Seat
from ...core.tracking import harmed_by_damage, has_moved
from ...core.words import figure, listed
from ..actions import actions_html, attack_rows, score_rows
from ..inputs import Inputs
from ..links import Links
from ..markup import NOTHING, Blocks, Html, button, edit, expanded, flag, html, look, wrapped
from ..player import Owner, Player
from ..problems import for_the_gm, problems_html, standing_html
from ..sheet import sheet_html
from ..trackers import conditions_html, harm_html, limit_html, trackers_html
from .party_sheet import remarks

ROLLS_SHOWN = 4


class Showing(NamedTuple):
    """All that a closed card depends on, besides its member."""

    is_open: bool = False
    acts: bool = False
    """It is this member's turn."""
    figure: str = ""
    """What the table is sorted by, such as `Stealth 3`."""
    movable: bool = False
    rolled: str = ""
    """The id of the log's line, if this member has just rolled."""


def card_html(seat: Seat, links: Links, showing: Showing, log: Sequence[Throw], inputs: Inputs) -> Html:
    sheet, game = seat.sheet, links.game
    player = Player(Owner(links, seat.key), sheet, seat.play.get("mark", 0), log, {"rolled": showing.rolled})
    trackers = [each for each in sheet.trackers if each.key not in game.purses]
    main = _main_trackers(game.play, seat, trackers)
    shown = main + [each for each in trackers if each not in main and (showing.is_open or _is_notable(each))]
    rolls = _rolls(player, seat, showing.is_open)
    return html(
        '<section class="rw-member-card{foe}{acts}{down}" id="{key}" data-member="{key}" aria-labelledby="{key}--name" '
        'tabindex="-1">{head}{news}'
        '<div class="rw-member-play">{trackers}{harm}{conditions}{rolls}</div>{lacking}{problems}{more}</section>',
        foe=flag("is-foe", seat.is_foe),
        acts=flag("is-acting", showing.acts),
        down=flag("is-down", is_down(game, sheet)),
        key=player.owner.ident(),
        head=_head(seat, player.owner, showing, shown),
        trackers=trackers_html(player.owner, "main", shown),
        lacking=_lacking(game, seat),
        harm=harm_html(player, with_menu=showing.is_open),
        rolls=actions_html(player, "rolls", rolls, brief=True),
        conditions=conditions_html(player, with_form=showing.is_open),
        problems=problems_html(filter(for_the_gm, sheet.problems), links),
        news=_news(seat, player.owner),
        more=wrapped("div", "rw-member-more", _more(seat, player, inputs) if showing.is_open else []),
    )


def _lacking(game: Game, seat: Seat) -> Html:
    """The numbers that a foe needs in order to be hurt, and to take its turn."""
    needed = [*game.play.damage[:1], *game.play.order[:1]] if "character" not in seat.member else []
    fields = foe_fields(game)
    names = [fields[key].label(key) for key in needed if key in fields and key not in seat.member.get("foe", ())]
    if not names:
        return NOTHING
    # Translators: “it” is a foe, {numbers} are such as “Health or Initiative”, and “More” is a button.
    return wrapped("p", "rw-gap", tr("It has no {numbers} yet. Fill that in under More.", numbers=listed(names, "or")))


def _main_trackers(rules: PlayRules, seat: Seat, trackers: list[Tracker]) -> list[Tracker]:
    """What gives the turn order, then what damage comes off. Each has the same place on every card."""
    keys = dict.fromkeys([*rules.order, *[each.key for each in harmed_by_damage(rules.damage, seat.sheet)]])
    return [each for key in keys for each in trackers if each.key == key]


def _is_notable(tracker: Tracker) -> bool:
    return has_moved(tracker) or tracker.kind == "boxes"


def _rolls(player: Player, seat: Seat, is_open: bool) -> dict[str, Row]:
    """A player rolls for their own character, so a closed card has rolls only on the foes' side."""
    sheet, game = seat.sheet, player.owner.links.game
    if "character" in seat.member:
        rows = attack_rows(player) | score_rows(sheet)
        rows |= {key: row for part in sheet.sections for key, row in part.keyed().items() if not row.faint}
    else:
        rows = sheet.sections[0].keyed()
    found = [(key, row) for key, row in rows.items() if can_roll(game, row.check)]
    main = [pair for pair in found if pair[1].id not in game.play.order][:ROLLS_SHOWN] if seat.is_foe else []
    return dict(found if is_open else main)


def _head(seat: Seat, owner: Owner, showing: Showing, shown: Sequence[Tracker]) -> Html:
    sheet, game, tracked = seat.sheet, owner.links.game, {each.key for each in shown}
    is_character = "character" in seat.member
    keys = [*game.headline, *game.purses] if is_character else list(sheet.derived)
    names = {key: value.name for key, value in sheet.derived.items()} | {each.key: each.name for each in sheet.trackers}
    purses = {each.key: figure(each.now) for each in sheet.trackers if each.key not in sheet.derived}
    numbers = [
        html("<span>{} <b>{}</b></span>", names[key], purses.get(key) or sheet.standing_at(key))
        for key in dict.fromkeys(keys)
        if key in names and key not in tracked
    ]
    has_remarks = not seat.is_foe and bool(remarks(sheet))
    badges = [tr("Acts now") if showing.acts else "", tr("Foe") if seat.is_foe else "", showing.figure]
    if showing.is_open:
        # Translators: a button that folds up the card of a character or a foe, and what a screen reader calls it.
        more, spoken = tr("Less"), tr("Less of {name}", name=seat.name)
    else:
        # Translators: a button that unfolds the card of a character or a foe, and what a screen reader calls it.
        more, spoken = tr("More"), tr("More of {name}", name=seat.name)
    toggle = html(
        'id="{}" {} {}',
        owner.ident("more"),
        look("member", "" if showing.is_open else seat.key),
        expanded(showing.is_open),
    )
    return html(
        '<header><div><h3 id="{key}--name">{name}</h3>{badges}</div>'
        '<span class="rw-member-tools">{moves}{toggle}</span>'
        '<p class="rw-member-about">{numbers}{summary}{standing}</p></header>',
        key=owner.ident(),
        name=seat.name,
        badges=[wrapped("span", "rw-badge", badge) for badge in badges],
        standing=standing_html(sheet.problems) if has_remarks or (is_character and showing.is_open) else NOTHING,
        moves=_moves(seat, owner) if showing.movable else NOTHING,
        toggle=button(more, toggle, "is-small", spoken),
        numbers=numbers,
        summary=wrapped("span", "", sheet.summary if is_character or showing.is_open else ""),
    )


def _moves(seat: Seat, owner: Owner) -> Blocks:
    # Translators: buttons that move someone in the turn order.
    earlier, later = tr("Earlier: {name}", name=seat.name), tr("Later: {name}", name=seat.name)
    return [
        button(
            sign, html('id="{}" {} data-repeats', owner.ident("move", by), owner.edit("move", by=by)), "is-small", words
        )
        for by, sign, words in ((-1, "↑", earlier), (1, "↓", later))
    ]


def _news(seat: Seat, owner: Owner) -> Html:
    if not (news := seat.member.get("news")):
        return NOTHING
    kept = disagreements(seat)
    # Translators: a button that dismisses a list of changes.
    buttons = [button(tr("Seen"), edit("remove", path=("members", seat.key, "news")), "is-small")]
    if kept:
        buttons.append(button(tr("Take the player’s figures"), owner.edit("as-sent"), "is-small"))
    return html(
        '<div class="rw-news"><b>{}</b><ul>{}</ul><p class="rw-actions">{}</p></div>',
        tr("Updated"),
        [html("<li>{}</li>", line) for line in (*news, *kept)],
        buttons,
    )


def _more(seat: Seat, player: Player, inputs: Inputs) -> Blocks:
    links, path = player.owner.links, ("members", seat.key)
    side, words = ("party", tr("Move to the party")) if seat.is_foe else ("foes", tr("Move to the foes"))
    buttons = [
        limit_html(player),
        button(words, edit("put", changes=[((*path, "side"), side)]), "is-small"),
        button(tr("Remove from the table"), edit("remove", path=path), "is-small"),
    ]
    whole = (
        sheet_html(links.game, seat.sheet, links) if "character" in seat.member else inputs.record((*path, "foe"), {})
    )
    return [wrapped("p", "rw-actions", buttons), whole]
