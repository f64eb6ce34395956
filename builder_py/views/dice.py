"""Dice as faces: in the roll log, and where they are rolled during creation."""

import re
from collections.abc import Mapping, Sequence

from ..core import form, records
from ..core.language import remembered, tr, tr_in
from .context import ViewContext
from .controls import labelled, menu, number_field
from .markup import NOTHING, Html, button, edit, flag, html, ident, wrapped

_FUDGE_FACES = {-1: "−", 0: "0", 1: "+"}


def faces_html(faces: Sequence[int], dice: str) -> Html:
    """`dice` starts with what was thrown, such as `3d6`. The faces of Fudge dice (`4dF`) are signs."""
    if re.match(r"\d*d[Ff]", dice) and all(face in _FUDGE_FACES for face in faces):
        shown = [_FUDGE_FACES[face] for face in faces]
    else:
        shown = [str(face).replace("-", "−") for face in faces]
    return html('<span class="rw-faces">{}</span>', [html("<i>{}</i>", face) for face in shown])


def line_html(line: records.Throw) -> Html:
    """One line of the log."""
    said = [str(line.get(part, "")) for part in ("who", "name", "result", "working", "spent", "warning")]
    return _line(tuple(line.get("faces", ())), *said)


@remembered(64)
def _line(faces: tuple[int, ...], who: str, name: str, result: str, working: str, spent: str, warning: str) -> Html:
    return html(
        '<b class="rw-line-name">{name}</b> {faces}{result}{working}{warning}',
        name=tr("{label}: {text}", label=who, text=name) if who else name,
        faces=faces_html(faces, working or name) if faces else NOTHING,
        result=wrapped("p", "rw-result", result),
        working=wrapped("p", "rw-detail", " · ".join(filter(None, (working, spent)))),
        warning=wrapped("p", "rw-warning", warning),
    )


def rolled_html(rolled: form.Rolled, context: ViewContext) -> Html:
    """Its label is shown only where neither the step's title nor its one roll already says the same."""
    key = ident(context.step, "rolled", rolled.choice, rolled.level)
    said = [step.title for step in context.game.steps if step.id == context.step]
    said += [throw.name for throw in rolled.throws if len(rolled.throws) == 1]
    return html(
        '<fieldset class="rw-choice rw-rolled" id="{key}" aria-label="{label}">{legend}{lead}'
        "<ul>{throws}</ul></fieldset>",
        key=key,
        label=rolled.label,
        legend=NOTHING if rolled.label in said else html("<legend>{}</legend>", rolled.label),
        lead=_roll_all(rolled, key) if len(rolled.throws) > 1 else NOTHING,
        throws=[_throw(rolled, throw, ident(key, throw.key), context) for throw in rolled.throws],
    )


def _roll_all(rolled: form.Rolled, key: str) -> Html:
    made = [bool(throw.faces) for throw in rolled.throws]
    label = tr("Roll all again") if all(made) else tr("Roll the rest") if any(made) else tr("Roll all")
    action = html('id="{}--all" {}', key, edit("act", act="throw", choice=rolled.choice, level=rolled.level))
    return html(
        '<div><p class="rw-hint">{}</p>{}</div>',
        tr("Roll here, or type the faces or the total of your own dice."),
        button(label, action, "" if all(made) else "is-primary", tr("{label}: {text}", label=label, text=rolled.label)),
    )


def _throw(rolled: form.Rolled, throw: form.Throw, key: str, context: ViewContext) -> Html:
    which = {"choice": rolled.choice, "level": rolled.level, "key": throw.key}
    spoken = tr("{roll}: your own dice", roll=throw.name)
    typing = html('id="{}" {} aria-label="{}"', key, edit("act", act="faces", **which), spoken)
    rolling = html('id="{}--roll" {}', key, edit("act", act="throw", **which))
    return html(
        '<li id="{key}--row" class="{follows}"><span class="rw-throw-name">{name} {dice}</span>'
        '<span class="rw-thrown" role="status">{faces}{result}</span>{field}{roll}{options}</li>',
        key=key,
        follows="is-following" if throw.follows else "",
        options=_options(throw, key, which),
        name=context.links.term(throw.name, throw.rule),
        dice=wrapped("span", "rw-tag", throw.dice),
        faces=faces_html(throw.faces, throw.dice),
        result=wrapped("b", "rw-result", "" if [throw.result] == [*map(str, throw.faces)] else throw.result),
        # The number pad of a phone has no space bar, and a signed field keeps the whole keyboard.
        field=number_field(typing, " ".join(map(str, throw.faces)), tr("Your dice"), signed=True),
        roll=button(tr_in("verb", "Roll"), rolling, "", tr("Roll {name}", name=throw.name)),
    )


def _options(throw: form.Throw, key: str, which: Mapping[str, object]) -> Html:
    if not throw.options:
        return NOTHING
    options = [
        html(
            '<label class="rw-box"><input type="radio" id="{key}" name="{group}" {action} autocomplete="off"{checked}>'
            "<span>{name}</span></label>",
            key=ident(key, "take", option),
            group=key,
            action=edit("act", act="take", option=option, **which),
            checked=flag("checked", option == throw.taken),
            name=name,
        )
        for option, name in throw.options
    ]
    # Translators: Names the results that a roll lets the player choose between.
    spoken = tr("{roll}: take one", roll=throw.name)
    return html('<div class="rw-takes" role="radiogroup" aria-label="{}">{}</div>', spoken, options)


def swap_html(swap: form.Swap, context: ViewContext) -> Html:
    group = ident(context.step, "swap", swap.choice, swap.level)
    fields = []
    for score, name, held in swap.takers:
        key = ident(group, score)
        action = edit("act", act="swap", choice=swap.choice, level=swap.level, key=score)
        chooser = menu(
            html('id="{}" {} autocomplete="off"', key, action), swap.rolls, held, "" if held else tr("Choose…")
        )
        fields.append(labelled(key, name, chooser))
    return html(
        '<fieldset class="rw-choice" id="{}"><legend>{}</legend><div class="rw-fields">{}</div></fieldset>',
        group,
        swap.label,
        fields,
    )
