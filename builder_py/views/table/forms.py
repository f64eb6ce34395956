"""The forms that bring foes to a table, invite its players and make its awards."""

from ...core.editing.awards import award_text
from ...core.game import Game
from ...core.language import tr, tr_in, tr_n
from ...core.refusal import Refusal
from ...core.shape import Json, Node, node
from ...core.sheet import Sheet
from ...core.table.foes import foe_fields
from ...core.table.seats import Seats
from ...core.table.sending import catalogs_of, invitation
from ...core.words import with_commas
from ..controls import labelled, menu, number_field, submitters
from ..inputs import Inputs
from ..markup import (
    NOTHING,
    Blocks,
    Html,
    ViewState,
    button,
    edit,
    expanded,
    filled,
    flag,
    heading,
    hint,
    html,
    ident,
    look,
    setter,
    wrapped,
)
from ..sending import sent_html
from ..timeline import level_menu

NAMES_SUGGESTED = 500


def _field(key: str, label: str, name: str, usual: str = "", known: Html = NOTHING) -> Html:
    control = html(
        '<input type="text" id="{}" name="{}" dir="auto" autocomplete="off" placeholder="{}"{}>',
        key,
        name,
        usual,
        known,
    )
    return labelled(key, label, control)


def _number(key: str, label: str, name: str, usual: str = "", signed: bool = False) -> Html:
    return labelled(key, label, number_field(html('id="{}" name="{}"', key, name), "", usual, signed), "is-number")


def _menu(key: str, label: str, name: str, options: list[tuple[str, str]], empty: str = "") -> Html:
    return labelled(key, label, menu(html('id="{}" name="{}"', key, name), options, None, empty))


def adders_html(seats: Seats, table: Json, state: ViewState) -> Html:
    is_open = bool(state.get("adding"))
    toggle = html('id="add-foes" {} {}', look("adding", "" if is_open else "1"), expanded(is_open))
    buttons = [
        button(
            tr("My characters"), html('id="add-own" data-command="from-roster"'), "is-small", tr("Add my characters")
        ),
        button(tr("Link or file"), html('id="add-sent" data-command="import"'), "is-small", tr("Add a link or file")),
        button(tr("Foes"), toggle, "is-small", tr("Add foes")),
    ]
    forms = wrapped("div", "rw-copy", _foe_forms(seats, table) if is_open else [])
    return html(
        '<div id="adders"><p class="rw-actions"><b aria-hidden="true">{}</b>{}</p>{}</div>', tr("Add"), buttons, forms
    )


def _foe_forms(seats: Seats, table: Json) -> Blocks:
    game = seats.game
    known = game.play.foes(seats.rules) if game.play.foes else {}
    fields = [
        _field("foe-name", tr("Name"), "name"),
        *[_foe_field(name, shape) for name, shape in foe_fields(game).items()],
    ]
    fields.append(_number("foe-count", tr("How many"), "count", "1"))
    if known:
        listed = [(rule, foe["name"]) for rule, foe in known.items()]
        # It returns to None, or the next foe of the GM's own would have this one's numbers.
        entries = menu(html('id="foe-entry" name="entry" data-returns'), listed, None, tr("None"))
        fields.append(labelled("foe-entry", tr("Or start from the book or a pack"), entries))
    forms = [html('<form class="rw-namer rw-foe-form">{}{}</form>', fields, submitters({tr("Add"): edit("foes")}))]
    if game.finish:
        marks = html('id="foe-level" name="level" aria-label="{}"', tr("Level of the random character"))
        level = level_menu(game.growth, seats.rules, marks, table.get("level", 1)) if game.growth else NOTHING
        add = submitters({tr("Add a random character"): edit("random-foe")})
        forms.append(html('<form class="rw-namer is-tight">{}{}</form>', add, level))
    # On a phone, the new cards are out of sight below the form.
    count = sum(seat.is_foe for seat in seats.of(table))
    if count:
        tally = tr_n("The table has {count} foe.", "The table has {count} foes.", count)
    else:
        tally = tr("Fill in only the numbers that you need.")
    if first := next((foe_fields(game)[key].label(key) for key in game.play.order[:1] if key in foe_fields(game)), ""):
        tally += " " + tr("The turn order goes by {name}, so give it to a foe that is to act.", name=first)
    return [*forms, html('<p class="rw-hint" id="foe-tally" role="status">{}</p>', tally), _more_foes(seats)]


def _more_foes(seats: Seats) -> Html:
    """The way to the foes in this device's other packs, and to those in a spreadsheet."""
    buttons = [
        button(
            tr("Use the pack “{pack}” and its foes", pack=pack.get("pack", key)),
            edit("pack", pack=key, value=True),
            "is-small",
        )
        for key, pack in seats.at_hand.items()
        if pack.get("foes") and key not in seats.packs
    ]
    # Translators: {page} is the link “Packs page”.
    way = filled(tr("Bring in a spreadsheet of foes on the {page}."), page=_packs_link(seats))
    return html('<div id="more-foes">{}{}</div>', wrapped("p", "rw-actions", buttons), hint(way))


def _packs_link(seats: Seats) -> Html:
    # Translators: a link, which ends a sentence such as “Write or import packs on the {page}.”
    return html('<a href="../packs/#game={}">{}</a>', seats.game.id, tr("Packs page"))


def _foe_field(name: str, shape: Node) -> Html:
    if shape.kind == "text":
        return _field(f"foe-field-{name}", shape.label(name), f"foe-{name}", tr("Dice, such as d6"))
    return _number(f"foe-field-{name}", shape.label(name), f"foe-{name}", signed=shape.field.low < 0)


def invitation_blocks(seats: Seats, table: Json, state: ViewState, inputs: Inputs) -> Blocks:
    game = seats.game
    blocks = [hint(tr("Send your players the link below. It starts a new character with what you choose here."))]
    if game.growth:
        marks = html('id="starting-level" {}', setter(("level",)))
        level = level_menu(game.growth, seats.rules, marks, table.get("level", 1))
        # Translators: {level} is the game’s word for a level, such as “level” or “dan”.
        blocks.append(labelled("starting-level", tr("Starting {level}", level=game.growth.word), level))
    names = {**table.get("packs", {}), **{key: pack.get("pack", key) for key, pack in seats.at_hand.items()}}
    packs = [_pack(key, name, seats, table) for key, name in names.items()]
    # Translators: {page} is the link “Packs page”.
    more = hint(filled(tr("Write or import packs on the {page}."), page=_packs_link(seats)))
    has_foes = any("foes" in seats.at_hand.get(key, ()) for key in names)
    secret = hint(tr("A pack’s foes stay out of the invitation.")) if has_foes else NOTHING
    blocks += [heading(tr("Packs")), html('<div id="table-packs">{}{}{}</div>', packs, secret, more)]
    if (settings := inputs.root.fields.get("settings")) and settings.fields:
        fields = inputs.record(("settings",), seats.base.get("settings", {}))
        blocks.append(
            html(
                '<details class="rw-more" id="house-rules"><summary>{}</summary>{}</details>', tr("House rules"), fields
            )
        )
    try:
        link = _link("invitation", tr("Link to the invitation"), invitation(seats, table), state)
    except Refusal as refusal:
        link = wrapped("p", "rw-gap", tr("There is no invitation until this is mended.") + f" {refusal}")
    back = hint(tr("Each player then sends you their character’s link, from “Share & print” in the builder."))
    return [*blocks, heading(tr("Invitation")), html('<div id="invitation--part">{}</div>', link), back]


def _pack(key: str, name: str, seats: Seats, table: Json) -> Html:
    """The site's packs are on for every new character."""
    return html(
        '<label class="rw-switch"><input type="checkbox" id="{key}" {switch}{checked}{fixed}>'
        "<span>{name}</span></label>",
        key=ident("pack", key),
        switch=edit("pack", pack=key),
        checked=flag("checked", key in seats.published or key in table.get("packs", ())),
        fixed=flag("disabled", key in seats.published),
        name=name,
    )


def _link(key: str, label: str, sent: Json, state: ViewState) -> Html:
    download = html('data-command="send" value="{}"', sent.get("id", ""))
    return sent_html(key, label, f"{state.get('base', '')}builder/{sent['game']}/", sent, download)


def award_blocks(seats: Seats, table: Json, state: ViewState) -> Blocks:
    game = seats.game
    if not (game.play.exp or game.purses or game.play.items):
        return [hint(tr("{game} keeps no experience, money or items, so it has nothing to award.", game=game.name))]
    issued = sorted(table.get("awards", {}).items(), key=lambda pair: -pair[1].get("place", 0))
    return [
        hint(tr("An award is a link. The player opens it and accepts it, and it counts once for each character.")),
        html(
            '<form class="rw-namer rw-award-form">{}{}</form>',
            _award_fields(seats, table),
            submitters({tr("Make the award"): html("{} data-reveals", edit("give"))}),
        ),
        *[_award(seats.game, key, each["award"], seats.blank, state) for key, each in issued],
    ]


def _award_fields(seats: Seats, table: Json) -> Blocks:
    game, shape = seats.game, node(seats.game.character)
    party = [(seat.key, seat.name) for seat in seats.of(table) if "character" in seat.member and not seat.is_foe]
    fields = [_menu("award-to", tr_in("who gets an award", "For"), "to", party, tr("Everyone, each in full"))]
    if game.play.exp:
        fields.append(_number("award-exp", tr("EXP"), "exp"))
    if purses := [(each.key, each.name) for each in seats.blank.trackers if each.key in game.purses]:
        fields.append(_number("award-money", purses[0][1] if len(purses) == 1 else tr("Money"), "money"))
        fields += [_menu("award-purse", tr("Purse"), "purse", purses)] if len(purses) > 1 else []
    if lists := [(field, shape.fields[field].label(field)) for field in game.play.items]:
        catalogs = dict.fromkeys(name for field in game.play.items for name in catalogs_of(seats, field).split())
        names = [entry.get("name", key) for name in catalogs for key, entry in seats.rules.get(name, {}).items()]
        options = [html('<option value="{}"></option>', name) for name in names[:NAMES_SUGGESTED]]
        fields.append(_field("award-item", tr("Item"), "item", known=html(' list="award-items"')))
        fields.append(html('<datalist id="award-items">{}</datalist>', options))
        # Translators: the label of a menu of the character’s lists, one of which gets the item.
        fields += [_menu("award-list", tr("Listed under"), "list", lists)] if len(lists) > 1 else []
    return [*fields, _field("award-reason", tr("What for"), "reason", tr("Optional"))]


def _award(game: Game, key: str, award: Json, blank: Sheet, state: ViewState) -> Html:
    is_open = state.get("entry") == key
    who = award["to"].get("name") or tr("Unnamed") if "to" in award else tr("Everyone")
    forget = button(tr("Remove from this list"), edit("remove", path=("awards", key)), "is-small")
    return html(
        '<div id="award-{key}"><button type="button" class="rw-level" id="award-{key}--open" {opens} {expanded}>'
        "<b>{who}</b><span>{what}</span></button>{link}</div>",
        key=ident(key),
        opens=look("entry", "" if is_open else key),
        expanded=expanded(is_open),
        who=who,
        what=with_commas(filter(None, [award_text(game, award, blank), award.get("reason")])),  # type: ignore[arg-type]
        link=wrapped(
            "div", "rw-copy", [_link("award-link", tr("Link to the award"), award, state), forget] if is_open else []
        ),
    )
