"""The table's first step: the fight, and everyone in it."""

from collections.abc import Sequence

from ...core.game import Game
from ...core.language import tr
from ...core.shape import Json, lookup
from ...core.table.fight import figure_of, in_turn_order, is_by_tracker, whose_turn
from ...core.table.seats import Seat, Seats
from ...core.tracking import event_name
from ...core.words import figure
from ..controls import labelled, menu
from ..inputs import Inputs
from ..links import Links
from ..markup import NOTHING, Blocks, Html, ViewState, button, edit, hint, html, look, take_back, wrapped
from .cards import Showing, card_html


class Cards:
    """It draws a card again only when its member, or what it shows, has changed."""

    def __init__(self, links: Links) -> None:
        self.links = links
        self._drawn: dict[str, tuple[Seat, Showing, Html]] = {}

    def blocks(self, seats: Seats, table: Json, state: ViewState, inputs: Inputs) -> Blocks:
        game, seated = seats.game, seats.of(table)
        if not seated:
            return [_welcome(game)]
        measures, sort = _measures(seats), state.get("sort", "")
        in_order = in_turn_order(game, seated) if "fight" in table else seated
        acting = whose_turn(game, table, in_order)
        log = lookup(table, ("play", "log"), ())
        roller = next((line.get("member") for line in log if line.get("id", 0) == state.get("rolled")), None)
        drawn = {}
        for seat in _sorted(in_order, sort, measures):
            amount = figure_of(seat.sheet, sort) if sort in measures else None
            showing = Showing(
                is_open=state.get("member") == seat.key,
                acts=seat is acting,
                figure="" if amount is None else f"{measures[sort]} {figure(amount)}",
                movable="fight" in table and not game.play.order and not sort,
                rolled=state["rolled"] if roller == seat.key else "",
            )
            known = self._drawn.get(seat.key)
            is_same = known is not None and known[0] is seat and known[1] == showing
            card = known[2] if known and is_same else card_html(seat, self.links, showing, log, inputs)
            drawn[seat.key] = seat, showing, card
        self._drawn = drawn
        bar = _fight_bar(game, table, seated, acting)
        return [bar, _tools(seats, table, seated, measures, sort), *[card for _, _, card in drawn.values()]]


def _welcome(game: Game) -> Html:
    steps = (
        tr("Invite your players, so that they build with your packs and house rules."),
        tr("Add the characters that they send you, and some foes. Then start a fight."),
        tr("Hand out awards as links."),
    )
    return html(
        '<div id="welcome"><h3>{}</h3><ol>{}</ol>{}</div>',
        tr("Run your {game} game from here", game=game.name),
        [html("<li>{}</li>", step) for step in steps],
        hint(tr("A table is kept on this device. To update a character, add its newer link.")),
    )


def _measures(seats: Seats) -> dict[str, str]:
    """What a table can be sorted by, and the name of each."""
    blank = seats.blank
    numbers = {key: value.name for key, value in (*blank.scores.items(), *blank.derived.items())}
    skills = {key: skill.get("name", key) for key, skill in seats.rules.get("skills", {}).items()}
    return (
        numbers
        | {each.key: each.name for each in blank.trackers}
        | dict(sorted(skills.items(), key=lambda pair: pair[1]))
    )


def _sorted(seats: Sequence[Seat], sort: str, measures: dict[str, str]) -> Sequence[Seat]:
    """The highest first, and those who lack the number last."""
    if sort == "/name":
        return sorted(seats, key=lambda seat: seat.name.casefold())
    if sort not in measures:
        return seats
    figures = {seat.key: figure_of(seat.sheet, sort) for seat in seats}
    return sorted(seats, key=lambda seat: (figures[seat.key] is None, -(figures[seat.key] or 0)))


def _fight_bar(game: Game, table: Json, seats: Sequence[Seat], acting: Seat | None) -> Html:
    """It stays in view, so it holds only what every round needs."""
    new_round = html('id="fight-round" {} data-forget="adding"', edit("round"))
    if "fight" not in table:
        clear = (
            button(tr("Remove all foes"), edit("clear-foes"), "is-small")
            if any(seat.is_foe for seat in seats)
            else NOTHING
        )
        start = button(tr("Start a fight"), new_round, "is-small is-primary")
        return html('<div class="rw-fight" id="fight">{}{}</div>', start, clear)
    who = html("<span>{}</span>", tr("Nobody can act"))
    if acting:
        # Translators: it is this character’s or foe’s turn.
        acts = tr("{name} acts", name=acting.name)
        who = html('<button type="button" id="fight-acting" data-command="to-acting">{}</button>', acts)
    next_turn = button(
        tr("Next turn"), html('id="fight-turn" {} data-follows-turn', edit("turn")), "is-small is-primary"
    )
    has_turns = not is_by_tracker(game, seats)
    return html(
        '<div class="rw-fight is-on" id="fight"><p role="status"><b>{number}</b> {who}</p>{undo}{turn}{round}</div>',
        number=tr("Round {number}", number=table["fight"].get("round", 1)),
        who=who,
        undo=take_back(),
        turn=next_turn if has_turns else NOTHING,
        round=button(tr("New round"), new_round, "is-small" if has_turns else "is-small is-primary"),
    )


def _tools(seats: Seats, table: Json, seated: Sequence[Seat], measures: dict[str, str], sort: str) -> Html:
    """Sorting, the events, such as a rest, that are for the whole party, and the end of a fight."""
    play = seats.game.play
    names = [event for seat in seated if not seat.is_foe for each in seat.sheet.trackers for event in each.events]
    events = [
        button(name, edit("event", event=event), "is-small", tr("{event}, for the party", event=name))
        for event, name in {event: event_name(event) for event in names}.items()
        if event not in (play.round, play.fight)
    ]
    if "fight" in table:
        events.append(button(tr("End the fight"), html('id="clear-up" {}', edit("end-fight")), "is-small"))
    # Translators: ways to sort the table. “Your order” is the one that the GM has arranged.
    rule = tr("Turn order") if play.order else tr("Your order")
    chooser = menu(html('id="sort" {}', look("sort")), [("/name", tr("Name")), *measures.items()], sort, rule)
    return html(
        '<div class="rw-table-tools" id="sorting">{}{}</div>',
        labelled("sort", tr("Sort by"), chooser),
        wrapped("p", "rw-actions", events),
    )
