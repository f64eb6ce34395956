"""The play screen. What is used in every round comes first, so that a phone shows it without scrolling."""

from ..core import form, money
from ..core.language import tr
from ..core.rolling import can_roll
from ..core.shape import lookup
from ..core.sheet import Row, Section
from .actions import actions_html, any_dice_html, attack_rows, score_rows
from .context import ViewContext
from .controls import menu
from .log import log_blocks
from .markup import NOTHING, Blocks, Html, heading, html, look, wrapped
from .money import money_blocks
from .player import Owner, Player
from .portrait import portrait_form_html
from .tabs import PLAY_STEP
from .trackers import conditions_html, events_html, harm_html, trackers_html
from .widgets import widget_blocks


def player_of(context: ViewContext) -> Player:
    character = context.character
    sheet = context.session.play_sheet(character)
    mark, log = lookup(character, ("play", "mark"), 0), lookup(character, ("play", "log"), ())
    return Player(Owner(context.links), sheet, mark, log, context.state)


def play_blocks(context: ViewContext) -> Blocks:
    player, purses = player_of(context), context.game.purses
    attacks = attack_rows(player)
    blocks = [
        trackers_html(player.owner, "main", [each for each in player.sheet.trackers if each.key not in purses]),
        _state_html(player),
        harm_html(player, with_menu=True),
        actions_html(player, "attacks", attacks),
        events_html(player),
        conditions_html(player),
        heading(tr("Rolls")),
        *_other_rolls(player, attacks),
        any_dice_html(player),
        *_texts(player),
        *_own_blocks(context),
        *_money(context, player),
        html("<div>{}</div>", context.inputs.field(("play", "notes"))),
        *log_blocks(player.log, context.state),
        portrait_form_html(PLAY_STEP, context.sheet.portrait),
    ]
    return [block for block in blocks if block]


def _state_html(player: Player) -> Html:
    """Why a tracker has no room at all, and what the game has to say of how the character stands."""
    sheet = player.sheet
    empty = [sheet.derived[each.key] for each in sheet.trackers if each.high == 0 and each.key in sheet.derived]
    # Translators: Why a tracker has no room. {working} is an amount and its cause, as in “Faith is 0 without a Heart.”
    lines = [
        tr("{name} is {working}.", name=value.name, working=value.working) for value in empty if len(value.terms) == 1
    ]
    lines += [problem.message for problem in sheet.problems if problem.step == PLAY_STEP and problem.level == "note"]
    return html('<div id="play-state" role="status">{}</div>', [wrapped("p", "rw-warning", line) for line in lines])


def _other_rolls(player: Player, attacks: dict[str, Row]) -> Blocks:
    """The scores, then the skills that are held. The rest are in a menu."""
    game = player.owner.links.game
    rows = score_rows(player.sheet)
    for part in player.sheet.sections:
        rows |= {} if _is_for_play(part) else part.keyed()
    rows = {key: row for key, row in rows.items() if key not in attacks and can_roll(game, row.check)}
    faint = [(f"roll:{key}", row.name) for key, row in rows.items() if row.faint]
    marks = html('id="other-roll" {} data-resets aria-label="{}"', look("dialog"), tr("Roll another"))
    return [
        actions_html(player, "rolls", {key: row for key, row in rows.items() if not row.faint}, brief=True),
        html("<p>{}</p>", menu(marks, faint, None, tr("Roll another…"))) if faint else NOTHING,
    ]


def _is_for_play(part: Section) -> bool:
    return part.id.startswith("play-")


def _texts(player: Player) -> Blocks:
    """The game's lists for play or, if it has none, the sheet's that have any text, less what is rolled."""
    has_own, blocks = player.owner.links.game.play.sections, list[Html]()
    for part in player.sheet.sections:
        if has_own:
            rows = part.keyed() if _is_for_play(part) else {}
        else:
            rows = {key: row for key, row in part.keyed().items() if row.name and not (row.check or row.value)}
            rows = rows if any(row.detail or row.tag for row in part.rows) else {}
        if rows and part.id not in ("money", "notes"):
            blocks += [heading(part.title), actions_html(player, part.id, rows)]
    return blocks


def _own_blocks(context: ViewContext) -> Blocks:
    """The widgets of the game's own `play` step, less what Play shows anyway."""
    steps = [step for step in context.game.steps if step.id == PLAY_STEP]
    widgets = [widget for step in steps for widget in step.fields(context.character, context.offered, context.sheet)]
    return widget_blocks([each for each in widgets if not isinstance(each, form.Purses | form.Portrait)], context)


def _money(context: ViewContext, player: Player) -> Blocks:
    if not (purses := [each for each in player.sheet.trackers if each.key in context.game.purses]):
        return []
    title = heading(context.links.term(tr("Money"), money.RULE))
    return [title, trackers_html(player.owner, "money", purses), *money_blocks(context)]
