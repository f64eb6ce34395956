"""The controls of play: trackers, damage, conditions, and the events that refill trackers."""

from collections.abc import Sequence

from ..core.language import remembered
from ..core.sheet import Tracker
from ..core.tracking import boxes_of, counts_up, harmed_by_damage, has_moved, spent_in_this_go
from ..core.words import figure
from .controls import menu, number_field, submitters
from .markup import NOTHING, Html, button, flag, html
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

    def stepper(by: int, sign: str, words: str) -> Html:
        action = html('id="{}--{}" {} data-repeats', key, words, owner.edit("track", key=tracker.key, by=by))
        return button(sign, action, "is-icon", f"{words} {tracker.name}")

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
        lower=stepper(-1, "−", "Lower"),
        field=number_field(marks, shown),
        higher=stepper(1, "+", "Raise"),
        way=_way(tracker, owner),
        reset=NOTHING if tracker.key in owner.links.game.purses else _reset(tracker, owner),
    )


def _way(tracker: Tracker, owner: Owner) -> str:
    """Under the number, so that it is plain which way it counts."""
    if tracker.key in owner.links.game.purses:
        return "overdrawn" if tracker.now < 0 else "in hand"
    if tracker.high is None:
        return "gained" if counts_up(tracker) else "left"
    return f"gained, of {figure(tracker.high)}" if counts_up(tracker) else f"left of {figure(tracker.high)}"


def _boxes(tracker: Tracker, owner: Owner) -> Html:
    key = owner.ident("track", tracker.key)
    boxes = [
        _box(f"{key}--{box}", owner.edit("track", key=tracker.key, box=box), label, ticked)
        for box, (label, ticked) in enumerate(boxes_of(tracker))
    ]
    return html(
        '<div class="rw-tracker is-boxes" id="{key}--tracker" role="group" aria-labelledby="{key}">'
        '<span id="{key}">{name}</span><div>{boxes}</div><small>ticked when used</small>{reset}</div>',
        key=key,
        name=owner.links.term(tracker.name, tracker.rule),
        boxes=boxes,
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
    return button("↺", marks, "is-reset" if has_moved(tracker) else "is-reset is-dim", f"Reset: {tracker.name}")


def harm_html(player: Player, with_menu: bool = False) -> Html:
    """An amount to type, for damage or healing. The menu says which tracker it is for."""
    sheet, rules = player.sheet, player.owner.links.game.play
    if not (harmed := harmed_by_damage(rules.damage, sheet)):
        return NOTHING
    counters = [each for each in sheet.trackers if each.kind == "counter" and each.high is not None]
    choices = tuple({each.key: each.name for each in (harmed[0], *(counters if with_menu else ()))}.items())
    soak = sheet.derived.get(rules.soak)
    return _harm_form(player.owner, choices, f"Hit, less {soak.name} {soak.text}" if soak and soak.value > 0 else "")


@remembered(128)
def _harm_form(owner: Owner, choices: tuple[tuple[str, str], ...], soaked: str) -> Html:
    key = owner.ident("harm")
    amount = number_field(html('id="{}" name="value" required aria-label="Damage or healing"', key), "", "Amount")
    chooser = menu(
        html('id="{}--tracker" name="tracker" data-returns aria-label="Which tracker"', key), choices, choices[0][0]
    )
    actions = {"Damage": owner.edit("harm"), **({soaked: owner.edit("harm", soaks=True)} if soaked else {})}
    return html(
        '<form class="rw-namer rw-harm">{}{}{}</form>',
        amount,
        chooser if len(choices) > 1 else NOTHING,
        submitters(actions | {"Heal": owner.edit("harm", heals=True)}),
    )


def events_html(player: Player) -> Html:
    """What this go has spent, in a game that limits it, and a button for each event that refills trackers."""
    owner, trackers = player.owner, player.sheet.trackers
    buttons = [
        button(
            event,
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
    over = html(", {}", owner.links.term(f"past the {most.name}", limit.rule)) if spent > most.value else NOTHING
    return html(
        '<span class="rw-limit{css}">This {per}: <b>{spent} of {most}</b> {name}{over}</span>{again}',
        css=flag("is-over", over),
        per=limit.per,
        spent=figure(spent),
        most=most.text,
        name=tracker.name,
        over=over,
        again=button(f"New {limit.per}", html('id="{}" {}', owner.ident("mark"), owner.edit("mark")), "is-small"),
    )


def conditions_html(player: Player, with_form: bool = True) -> Html:
    """The game's own to tick, and any others by name. Without the form, only those that hold."""
    owner, sheet = player.owner, player.sheet
    ticks = [each for each in sheet.trackers if each.kind == "condition" and (with_form or each.now)]
    parts = [_condition(tracker, owner) for tracker in ticks]
    parts += [
        button(f"{name} ×", owner.edit("condition", ends=name), "is-small is-condition", f"End the condition {name}")
        for name in sheet.conditions
    ]
    if with_form:
        parts.append(_condition_form(owner))
    return html('<div class="rw-conditions" id="{}">{}</div>', owner.ident("conditions"), parts) if parts else NOTHING


def _condition(tracker: Tracker, owner: Owner) -> Html:
    """Its name ticks it, so the way to its rule stands beside the name."""
    box = _box(owner.ident("track", tracker.key), owner.edit("track", key=tracker.key), tracker.name, bool(tracker.now))
    return html("<span>{}{}</span>", box, owner.links.term("Rule", tracker.rule) if tracker.rule else NOTHING)


@remembered(8)
def _condition_form(owner: Owner) -> Html:
    return html(
        '<form class="rw-namer is-tight"><input type="text" id="{key}" name="value" required autocomplete="off" '
        'list="{key}--known" placeholder="Condition" aria-label="Condition"><datalist id="{key}--known">{known}'
        "</datalist>{add}</form>",
        key=owner.ident("condition"),
        known=[html('<option value="{}"></option>', name) for name in owner.links.game.play.conditions],
        add=submitters({"Add condition": owner.edit("condition")}),
    )
