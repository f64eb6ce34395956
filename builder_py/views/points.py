"""Numbers that are spent or chosen: pips, scales and meters."""

from ..core.form import Point, Points, Scale
from ..core.language import remembered, tr, tr_n
from ..core.problem import Budget
from ..core.shape import lookup
from ..core.words import figure
from .context import ViewContext
from .controls import number_field, typed_figure
from .links import Links
from .markup import NOTHING, Html, button, edit, flag, html, ident, joined, pips, setter, wrapped


def points_html(points: Points, context: ViewContext) -> Html:
    rows = []
    for row in points.rows:
        held = lookup(context.character, row.path)
        if row.item:
            held = (held or []).count(row.item)
        rows.append(_point(row, points.pips, held, context.step, context.links))
    return html('<div class="rw-points">{}<ul>{}</ul></div>', wrapped("h3", "rw-heading", points.title), rows)


@remembered(128)
def _point(row: Point, length: int, held: int | None, step: str, links: Links) -> Html:
    """`held` is the number that the character stores, or how often its list names the row's item."""
    return html(
        '<li class="rw-point{held}"><span class="rw-point-name">{name} {text}</span>{total}{controls}{barred}</li>',
        held=flag("is-held", row.total > row.default),
        name=links.term(row.name, row.rule),
        text=wrapped("span", "rw-tag", row.text),
        total=pips(row.total, length, row.fixed) if length else wrapped("b", "rw-total", figure(row.total)),
        controls=_typed(row, held, step) if row.typed and not row.item else _steppers(row, held, step),
        # Translators: {reason} is a sentence that says why no more points can be added.
        barred=wrapped("span", "rw-tag", tr("One more? {reason}", reason=row.barred)) if row.barred else NOTHING,
    )


def _typed(row: Point, held: int | None, step: str) -> Html:
    marks = html('id="{}" {} aria-label="{}"', ident(step, *row.path), setter(row.path), row.name)
    return number_field(marks, "" if held is None else typed_figure(held), str(row.default), signed=row.low < 0)


def _steppers(row: Point, held: int | None, step: str) -> Html:
    def stepper(by: int, sign: str, spoken: str, dim: bool) -> Html:
        if row.item:
            action = edit("tally", path=row.path, item=row.item, by=by)
        else:
            action = edit("step", path=row.path, by=by, default=row.default, low=row.low)
        # It is dimmed and never disabled, since a tap may come before Python has drawn the one before it.
        marks = html('id="{}" {} data-repeats', ident(step, *row.path, row.item, by), action)
        return button(sign, marks, "is-icon is-dim" if dim else "is-icon", spoken)

    stored = row.default if held is None else held
    lowest = 0 if row.item else row.low
    fewer = stepper(-1, "−", tr("Take a point from {name}", name=row.name), stored <= lowest)
    return joined([fewer, stepper(1, "+", tr("Add a point to {name}", name=row.name), bool(row.barred))])


def scale_html(scale: Scale, context: ViewContext) -> Html:
    held = lookup(context.character, scale.path)
    return _scale(scale._replace(values=tuple(scale.values)), held, context.step, context.links)


@remembered(32)
def _scale(scale: Scale, held: int | None, step: str, links: Links) -> Html:
    group = ident(step, *scale.path)
    values = scale.values if held is None or held in scale.values else sorted((*scale.values, held))
    options = [
        html(
            '<label><input type="radio" name="{group}" id="{group}-{value}" value="{value}" {action} '
            'autocomplete="off"{checked}><span>{figure}</span></label>',
            group=group,
            value=value,
            action=setter(scale.path),
            checked=flag("checked", value == held),
            figure=figure(value, signed=min(values) < 0),
        )
        for value in values
    ]
    return html(
        '<div class="rw-scale" id="{group}"><p><b>{term}</b> {tag}{text}</p>'
        '<div role="radiogroup" aria-label="{name}">{options}</div></div>',
        group=group,
        term=links.term(scale.name, scale.rule),
        tag=wrapped("span", "rw-badge", scale.tag),
        text=wrapped("span", "rw-hint", scale.text),
        name=scale.name,
        options=options,
    )


@remembered(16)
def meter_html(budget: Budget, links: Links) -> Html:
    state, words = _balance(budget.spent, budget.total)
    share = budget.spent / budget.total if budget.total > 0 else 1
    return html(
        '<div class="rw-meter is-{state}"><span>{name}</span><b>{words}</b><i style="--share:{percent}%"></i></div>',
        state=state,
        name=links.term(budget.name, budget.rule),
        words=words,
        percent=round(100 * min(max(share, 0), 1)),
    )


def _balance(spent: int, total: int) -> tuple[str, str]:
    left = total - spent
    if left < 0:
        # Translators: A budget of points, of which {count} too many are spent.
        return "error", tr_n(
            "{spent} of {total}, {count} over", "{spent} of {total}, {count} over", -left, spent=spent, total=total
        )
    if left > 0:
        return "todo", tr_n(
            "{spent} of {total}, {count} left", "{spent} of {total}, {count} left", left, spent=spent, total=total
        )
    return "ready", tr("{spent} of {total}, all spent", spent=spent, total=total)
