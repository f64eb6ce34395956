"""The controls of play: trackers, damage, conditions, and the events that refill trackers."""

from collections.abc import Sequence

from ..core.language import remembered, tr, tr_in
from ..core.sheet import Tracker
from ..core.tracking import boxes_of, counts_up, event_name, harmed_by_damage, has_moved, spent_in_this_go
from ..core.words import figure
from .controls import menu, number_field, submitters
from .markup import NOTHING, Html, button, filled, flag, html
from .player import Owner, Player


def trackers_html(owner: Owner, key: str, trackers: Sequence[Tracker]) -> Html:
    """Its counters and boxes."""
    cards = [_card(tracker, owner) for tracker in trackers if tracker.kind != "condition"]
    return html('<div class="rw-trackers" id="{}">{}</div>', owner.ident("trackers", key), cards) if cards else NOTHING


@remembered(256)
def _card(tracker: Tracker, owner: Owner) -> Html:
    return _boxes(tracker, owner) if tracker.kind == "boxes" else _counter(tracker, owner)


def _counter(tracker: Tracker, owner: Owner) -> Html:
    key, shown = owner.ident("track", tracker.key), figure(tracker.now)

    def stepper(by: int, sign: str, way: str, spoken: str) -> Html:
        action = html('id="{}--{}" {} data-repeats', key, way, owner.edit("track", key=tracker.key, by=by))
        return button(sign, action, "is-icon", spoken)

    marks = html(
        'id="{}" role="spinbutton" aria-describedby="{}--way" {}', key, key, owner.edit("track", key=tracker.key)
    )
    return html(
        '<div class="rw-tracker{empty}" id="{key}--tracker" style="--digits:{digits};--share:{share}%">'
        '<label for="{key}">{name}</label>{lower}{field}{higher}<small id="{key}--way">{way}</small>{reset}</div>',
        empty=flag("is-empty", tracker.now < 0 or (tracker.high and not tracker.now and not counts_up(tracker))),
        key=key,
        digits=max(len(shown), len(figure(tracker.high or 0))),
        share=round(100 * tracker.now / tracker.high) if tracker.high else 0,
        name=owner.links.term(tracker.name, tracker.rule),
        # Translators: a button that takes 1 from a tracker, as in “Lower Mana”.
        lower=stepper(-1, "−", "Lower", tr("Lower {tracker}", tracker=tracker.name)),
        field=number_field(marks, shown),
        higher=stepper(1, "+", "Raise", tr("Raise {tracker}", tracker=tracker.name)),
        way=_way(tracker, owner),
        reset=NOTHING if tracker.key in owner.links.game.purses else _reset(tracker, owner),
    )


def _way(tracker: Tracker, owner: Owner) -> str:
    """Under the number, so that it is plain which way it counts."""
    if tracker.key in owner.links.game.purses:
        # Translators: under an amount of money.
        return tr("overdrawn") if tracker.now < 0 else tr("to spend")
    if tracker.high is None:
        return tr_in("under a number", "gained") if counts_up(tracker) else tr_in("under a number", "left")
    most = figure(tracker.high)
    # Translators: under a number, so that the two read “3 gained, of 10” or “3 left of 10”.
    return tr("gained, of {most}", most=most) if counts_up(tracker) else tr("left of {most}", most=most)


def _boxes(tracker: Tracker, owner: Owner) -> Html:
    key = owner.ident("track", tracker.key)
    boxes = [
        _box(f"{key}--{box}", owner.edit("track", key=tracker.key, box=box), label, ticked)
        for box, (label, ticked) in enumerate(boxes_of(tracker))
    ]
    return html(
        '<div class="rw-tracker is-boxes" id="{key}--tracker" role="group" aria-labelledby="{key}">'
        '<span id="{key}">{name}</span><div>{boxes}</div><small>{way}</small>{reset}</div>',
        key=key,
        name=owner.links.term(tracker.name, tracker.rule),
        boxes=boxes,
        # Translators: under a row of boxes.
        way=tr("ticked when used"),
        reset=_reset(tracker, owner),
    )


def _box(key: str, action: Html, label: str, ticked: bool) -> Html:
    return html(
        '<label class="rw-box"><input type="checkbox" id="{key}" {action} autocomplete="off"{checked}>'
        "<span>{label}</span></label>",
        key=key,
        action=action,
        checked=flag("checked", ticked),
        label=label,
    )


def _reset(tracker: Tracker, owner: Owner) -> Html:
    action = owner.edit("track", key=tracker.key, resets=True)
    marks = html('id="{}--reset" {}', owner.ident("track", tracker.key), action)
    spoken = tr("Reset: {tracker}", tracker=tracker.name)
    return button("↺", marks, "is-reset" if has_moved(tracker) else "is-reset is-dim", spoken)


def harm_html(player: Player, with_menu: bool = False) -> Html:
    """An amount to type, for damage or healing. The menu says which tracker it is for."""
    sheet, rules = player.sheet, player.owner.links.game.play
    if not (harmed := harmed_by_damage(rules.damage, sheet)):
        return NOTHING
    counters = [each for each in sheet.trackers if each.kind == "counter" and each.high is not None]
    choices = tuple({each.key: each.name for each in (harmed[0], *(counters if with_menu else ()))}.items())
    soaked = ""
    if (soak := sheet.derived.get(rules.soak)) and soak.value > 0:
        # Translators: a button that deals damage after armour is taken off it, as in “Hit, less Defense 2”.
        soaked = tr("Hit, less {name} {amount}", name=soak.name, amount=soak.text)
    return _harm_form(player.owner, choices, soaked)


@remembered(128)
def _harm_form(owner: Owner, choices: tuple[tuple[str, str], ...], soaked: str) -> Html:
    key = owner.ident("harm")
    marks = html('id="{}" name="value" required aria-label="{}"', key, tr("Damage or healing"))
    amount = number_field(marks, "", tr_in("of damage or healing", "Amount"))
    chooser = menu(
        html('id="{}--tracker" name="tracker" data-returns aria-label="{}"', key, tr("Which tracker")),
        choices,
        choices[0][0],
    )
    actions = {tr_in("verb", "Damage"): owner.edit("harm")}
    if soaked:
        actions[soaked] = owner.edit("harm", soaks=True)
    return html(
        '<form class="rw-namer rw-harm">{}{}{}</form>',
        amount,
        chooser if len(choices) > 1 else NOTHING,
        submitters(actions | {tr("Heal"): owner.edit("harm", heals=True)}),
    )


def events_html(player: Player) -> Html:
    """What this go has spent, in a game that limits it, and a button for each event that refills trackers."""
    owner, trackers = player.owner, player.sheet.trackers
    buttons = [
        button(
            event_name(event),
            html('id="{}" {}', owner.ident("event", event), owner.edit("refill", event=event)),
            "is-small",
        )
        for event in dict.fromkeys([event for tracker in trackers for event in tracker.events])
    ]
    parts = [*filter(None, [limit_html(player)]), *buttons]
    return (
        html('<div class="rw-actions is-events" id="{}">{}</div>', owner.ident("events"), parts) if parts else NOTHING
    )


def limit_html(player: Player) -> Html:
    owner, limit = player.owner, player.owner.links.game.play.limit
    tracker = next((each for each in player.sheet.trackers if limit and each.key == limit.tracker), None)
    if not (limit and tracker and (most := player.sheet.derived.get(limit.value))):
        return NOTHING
    spent = spent_in_this_go(tracker, player.mark)
    if is_over := spent > most.value:
        # Translators: as in “This turn: 5 of 4 Energy, past the Energy limit”.
        message = tr("This {period}: {spent} {tracker}, past the {limit}")
    else:
        # Translators: as in “This turn: 2 of 4 Energy”.
        message = tr("This {period}: {spent} {tracker}")
    share = html("<b>{}</b>", tr("{number} of {most}", number=figure(spent), most=most.text))
    rule = owner.links.term(most.name, limit.rule)
    # Translators: a button, as in “New turn”.
    again = tr("New {period}", period=limit.per)
    return html(
        '<span class="rw-limit{css}">{words}</span>{again}',
        css=flag("is-over", is_over),
        words=filled(message, period=limit.per, spent=share, tracker=tracker.name, limit=rule),
        again=button(again, html('id="{}" {}', owner.ident("mark"), owner.edit("mark")), "is-small"),
    )


def conditions_html(player: Player, with_form: bool = True) -> Html:
    """The game's own to tick, and any others by name. Without the form, only those that hold."""
    owner, sheet = player.owner, player.sheet
    ticks = [each for each in sheet.trackers if each.kind == "condition" and (with_form or each.now)]
    parts = [_condition(tracker, owner) for tracker in ticks]
    parts += [
        button(
            f"{name} ×",
            owner.edit("condition", ends=name),
            "is-small is-condition",
            tr("End the condition {name}", name=name),
        )
        for name in sheet.conditions
    ]
    if with_form:
        parts.append(_condition_form(owner))
    return html('<div class="rw-conditions" id="{}">{}</div>', owner.ident("conditions"), parts) if parts else NOTHING


def _condition(tracker: Tracker, owner: Owner) -> Html:
    """Its name ticks it, so the way to its rule stands beside the name."""
    box = _box(owner.ident("track", tracker.key), owner.edit("track", key=tracker.key), tracker.name, bool(tracker.now))
    return html("<span>{}{}</span>", box, owner.links.term(tr("Rule"), tracker.rule) if tracker.rule else NOTHING)


@remembered(8)
def _condition_form(owner: Owner) -> Html:
    return html(
        '<form class="rw-namer is-tight"><input type="text" id="{key}" name="value" required autocomplete="off" '
        'list="{key}--known" dir="auto" placeholder="{label}" aria-label="{label}">'
        '<datalist id="{key}--known">{known}</datalist>{add}</form>',
        label=tr_in("state of a character", "Condition"),
        key=owner.ident("condition"),
        known=[html('<option value="{}"></option>', name) for name in owner.links.game.play.conditions],
        add=submitters({tr("Add condition"): owner.edit("condition")}),
    )
