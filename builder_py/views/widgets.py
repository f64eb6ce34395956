"""A step's widgets as blocks of HTML."""

from collections.abc import Callable, Iterable
from typing import Any

from ..core import form
from ..core.language import tr
from .cards import choose_html, pick_html
from .context import ViewContext
from .copying import copy_html
from .dice import rolled_html, swap_html
from .markup import (
    NOTHING,
    Blocks,
    Html,
    button,
    edit,
    heading,
    html,
    wrapped,
)
from .money import money_blocks
from .points import meter_html, points_html, scale_html
from .portrait import portrait_form_html
from .sheet import row_html
from .timeline import timeline_blocks


def widget_blocks(widgets: Iterable[form.Widget], context: ViewContext) -> Blocks:
    blocks = []
    for widget in widgets:
        drawn = _DRAWERS[type(widget)](widget, context)
        blocks += drawn if isinstance(drawn, list) else [drawn]
    return [block for block in blocks if block]


def under_title(title: str, widgets: Iterable[form.Widget]) -> list[form.Widget]:
    """A step's widgets, less a first heading that only says the step's title again."""
    shown = list(widgets)
    for place, widget in enumerate(shown):
        if isinstance(widget, form.Hint | form.Meter):
            continue
        if isinstance(widget, form.Points) and widget.title == title:
            shown[place] = widget._replace(title="")
        elif isinstance(widget, form.Heading) and widget.text == title and not widget.rule:
            del shown[place]
        break
    return shown


def _heading(widget: form.Heading, context: ViewContext) -> Html:
    return heading(context.links.term(widget.text, widget.rule))


def _hint(widget: form.Hint, context: ViewContext) -> Html:
    rule = context.links.term(tr("The rule"), widget.rule) if widget.rule else NOTHING
    return html('<p class="rw-hint">{} {}</p>', widget.text, rule)


def _input(widget: form.Input, context: ViewContext) -> Html:
    return context.inputs.field(widget.path, widget.label, widget.default)


def _meter(widget: form.Meter, context: ViewContext) -> Html:
    return meter_html(widget.budget, context.links)


def _show(widget: form.Show, context: ViewContext) -> Html:
    return wrapped("ul", "rw-rows is-shown", [row_html(row, context.links) for row in widget.rows])


def _action(widget: form.Action, context: ViewContext) -> Html:
    return html("<p>{}</p>", button(widget.label, edit("put", changes=widget.sets)))


def _append(widget: form.Append, context: ViewContext) -> Html:
    return button(widget.label, edit("append", path=widget.path, row=dict(widget.row)), "is-small is-loose")


def _purses(widget: form.Purses, context: ViewContext) -> Blocks:
    return money_blocks(context)


def _portrait(widget: form.Portrait, context: ViewContext) -> Html:
    return portrait_form_html(context.step, context.sheet.portrait)


def _timeline(widget: form.Timeline, context: ViewContext) -> Blocks:
    return timeline_blocks(context, lambda level: widget_blocks(widget.fields(level), context))


_DRAWERS: dict[type, Callable[[Any, ViewContext], Html | Blocks]] = {
    form.Action: _action,
    form.Append: _append,
    form.Choose: choose_html,
    form.Copy: copy_html,
    form.Heading: _heading,
    form.Hint: _hint,
    form.Input: _input,
    form.Meter: _meter,
    form.Pick: pick_html,
    form.Points: points_html,
    form.Portrait: _portrait,
    form.Purses: _purses,
    form.Rolled: rolled_html,
    form.Scale: scale_html,
    form.Show: _show,
    form.Swap: swap_html,
    form.Timeline: _timeline,
}
