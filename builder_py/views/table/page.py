"""The table's page: its open step, and everything around it."""

from ...core.language import tr, tr_n
from ...core.rules import entry_of, name_of
from ...core.shape import Json, lookup, node
from ...core.sheet import Sheet
from ...core.table.seats import Seats
from ...core.table.shapes import table_shape
from ..actions import any_dice_html
from ..controls import name_blocks
from ..entry import entry_html
from ..inputs import Inputs, suggestions
from ..links import Links
from ..listing import ByIdentity
from ..log import log_blocks
from ..markup import Blocks, Regions, ViewState, html
from ..player import Owner, Player
from ..roll_dialog import roll_blocks
from ..tabs import TABLE_TITLES, step_head_html, tab_html
from .forms import adders_html, award_blocks, invitation_blocks
from .members import Cards
from .party_sheet import party_sheet_blocks

ROOT = "../"


class TablePage:
    def __init__(self, seats: Seats) -> None:
        self.seats = seats
        self.links = Links(seats.game, ROOT)
        self._cards = Cards(self.links)

    def regions(self, table: Json, state: ViewState) -> Regions:
        seats, game = self.seats, self.seats.game
        seated, step = seats.of(table), state["step"] if state.get("step") in TABLE_TITLES else "members"
        inputs = Inputs(table, node(table_shape(game)), node(game.data), seats.rules, step)
        if step == "members":
            body = self._members(table, state, inputs)
        else:
            body = (
                invitation_blocks(seats, table, state, inputs)
                if step == "invite"
                else award_blocks(seats, table, state)
            )
        return {
            "identity": name_blocks("name", table.get("name", ""), tr("Name of the table"), tr("Table name")),
            "steps": [tab_html(key, tr(title), key == step) for key, title in TABLE_TITLES.items()],
            f"step-{step}": [step_head_html(tr(TABLE_TITLES[step]), html("<span>{}</span>", game.name)), *body],
            "party-sheet": party_sheet_blocks(game, table.get("name", ""), seated, seats.rules),
            "dialog-body": self._dialog(table, state),
            "suggestions": [
                suggestions(node(game.data), ByIdentity(seats.rules), names) for names in sorted(inputs.suggested)
            ],
        }

    def _player(self, table: Json, state: ViewState, sheet: Sheet, member: str = "", mark: float = 0) -> Player:
        return Player(Owner(self.links, member), sheet, mark, lookup(table, ("play", "log"), ()), state)

    def _members(self, table: Json, state: ViewState, inputs: Inputs) -> Blocks:
        gm = self._player(table, state, self.seats.blank)
        return [
            adders_html(self.seats, table, state),
            *self._cards.blocks(self.seats, table, state, inputs),
            any_dice_html(gm),
            html("<div>{}</div>", inputs.field(("play", "notes"))),
            *log_blocks(gm.log, state),
        ]

    def _dialog(self, table: Json, state: ViewState) -> Blocks:
        """A rule, or one member's roll."""
        owner, _, key = state.get("dialog", "").partition(":")
        if owner in table.get("members", ()):
            seat = self.seats.seat(owner, table["members"][owner])
            return roll_blocks(self._player(table, state, seat.sheet, owner, seat.play.get("mark", 0)), key)
        if owner != "rule":
            return []
        # An entry of a player's own is in that character's rules alone.
        layers = [self.seats.rules, *[self.seats.session(member).rules for member in table.get("members", ())]]
        rules = next((rules for rules in layers if entry_of(rules, key)), None)
        title = html('<h2 id="dialog-title">{}</h2>', name_of(rules or {}, *key.split("/", 1)))
        if rules is None:
            return [title, html("<p>{}</p>", tr("The rules have no entry for this."))]
        return [title, entry_html(self.seats.game, rules, key, self.links, added=not entry_of(self.seats.base, key))]


def table_listed_as(seats: Seats, table: Json) -> Json:
    sides = [member.get("side") for member in table.get("members", {}).values()]
    foes = sides.count("foes")
    party = tr_n("{count} in the party", "{count} in the party", len(sides) - foes)
    numbers = " · ".join((party, tr_n("{count} foe", "{count} foes", foes)))
    return {"name": table.get("name", ""), "key": table.get("id", ""), "line": seats.game.name, "numbers": numbers}
