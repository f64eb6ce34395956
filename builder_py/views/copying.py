"""The "copy this from your book" form."""

import json

from ..core.form import Copy
from ..core.language import tr
from ..core.rules import gaps, name_of
from ..core.shape import Json, Node, lookup
from .context import ViewContext
from .entry import shape_of, source_html
from .markup import NOTHING, Html, button, edit, html, ident


def copy_html(copy: Copy, context: ViewContext) -> Html:
    path = tuple(copy.rule.split("/", 1))
    shape, known = shape_of(context.game, copy.rule), lookup(context.book, path)
    typed = lookup(context.character, ("custom", *path), {})
    is_entry = len(path) > 1
    if is_entry and known is None and not typed:
        return NOTHING
    wanted = _wanted(copy, shape, known, typed)
    names = [name for name in shape.fields if name in wanted and (copy.rule, name) not in context.asked]
    if not names:
        return NOTHING
    asked_before = sum(rule == copy.rule for rule, _ in context.asked)
    context.asked |= {(copy.rule, name) for name in names}
    is_whole = known is None and not copy.fields and not asked_before
    saving = json.dumps({"rule": copy.rule, "fields": names})
    buttons = [button(tr("Save to a pack"), html('data-keep="{}"', saving), "is-small")]
    if typed and is_entry:
        label = tr("Delete this entry") if known is None else tr("Clear what I typed")
        buttons.append(button(label, edit("forget", rule=copy.rule), "is-small"))
    if is_entry:
        title = tr("Copy this from your book: {name}", name=name_of(context.offered, *path))
    else:
        title = tr("Copy this from your book")
    return html(
        '<div class="rw-copy" id="{key}"><h3 class="rw-heading">{title}</h3><p class="rw-hint">{about}</p>'
        '{source}{fields}<p class="rw-actions">{buttons}</p></div>',
        key=ident(context.step, "copy", copy.rule, asked_before),
        title=title,
        about=tr("Our sources lack it. What you type counts in full and travels with the character."),
        source=source_html(known or {}),
        fields=context.inputs.record(("custom", *path), known or {}, None if is_whole else names),
        buttons=buttons,
    )


def _wanted(copy: Copy, shape: Node, known: Json | None, typed: Json) -> set[str]:
    """The fields to ask for. `known` is what the book has, and `typed` is what the player has added."""
    if copy.fields:
        return set(copy.fields)
    if known is None:
        return {name for name, child in shape.fields.items() if not child.field.hidden}
    return {*gaps(shape, known, later=False), *known.get("open", ()), *typed}
