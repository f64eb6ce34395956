"""The form for earning and paying, and the ledger. A game's step and Play show the same."""

from ..core.ids import row_ids
from ..core.language import remembered, tr
from ..core.money import line_text, purse_of
from .context import ViewContext
from .controls import labelled, menu, number_field, submitters
from .inputs import remover
from .log import show_all
from .markup import NOTHING, Blocks, Html, button, edit, html, ident, look, wrapped

LATEST = 10


def money_blocks(context: ViewContext) -> Blocks:
    names = {tracker.key: tracker.name for tracker in context.sheet.trackers if tracker.key in context.game.purses}
    return [_form(context.step, tuple(names.items())), _ledger(context, names)]


@remembered(8)
def _form(step: str, purses: tuple[tuple[str, str], ...]) -> Html:
    amount = number_field(html('id="{}-amount" name="value" required', step), "")
    reason = html(
        '<input type="text" id="{}-reason" name="reason" dir="auto" autocomplete="off" placeholder="{}">',
        step,
        tr("Optional"),
    )
    fields = [
        labelled(f"{step}-amount", tr("Amount"), amount, "is-number"),
        labelled(f"{step}-reason", tr("What for"), reason),
    ]
    if len(purses) > 1:
        chooser = menu(html('id="{}-purse" name="purse"', step), purses, None)
        fields.append(labelled(f"{step}-purse", tr("Purse"), chooser, "is-purse"))
    buttons = submitters(
        {tr("Earn"): edit("transact", pays=False), tr("Pay"): edit("transact", pays=True)}, has_default=False
    )
    return html(
        '<form class="rw-namer rw-money" aria-label="{}">{}<p>{}</p></form>', tr("Earn or pay"), fields, buttons
    )


def _ledger(context: ViewContext, names: dict[str, str]) -> Html:
    lines = context.character.get("ledger", [])
    newest_first = list(zip(row_ids(lines), lines, strict=True))[::-1]
    shown = newest_first if context.state.get("ledger") else newest_first[:LATEST]
    rows = []
    for key, line in shown:
        purse = names[purse_of(line, list(names))] if len(names) > 1 and not line.get("gone") else ""
        rows.append(_line(context.step, key, line_text(line), purse))
    more = NOTHING
    if len(shown) < len(lines):
        more = button(show_all(len(lines)), look("ledger", "all"), "is-link")
    return html(
        '<div id="{}-ledger"><ul class="rw-ledger" aria-label="{}">{}</ul>{}</div>',
        context.step,
        tr("Ledger"),
        rows,
        more,
    )


def _line(step: str, key: str, text: str, purse: str) -> Html:
    return html(
        '<li class="rw-item" id="{key}"><span>{text} {purse}</span>{remove}</li>',
        key=ident(step, "ledger", key),
        text=text,
        purse=wrapped("span", "rw-tag", purse),
        # Translators: {line} is a line of the ledger, with its amount and what it was for.
        remove=remover(("ledger", f"#{key}"), tr("Remove the line {line}", line=text)),
    )
