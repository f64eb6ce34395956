"""The dialog that shows one entry of the rules."""

from ..core.form import Copy
from ..core.language import tr
from ..core.rules import entry_of, gaps, name_of
from .context import ViewContext
from .copying import copy_html
from .entry import entry_html, shape_of
from .markup import Blocks, flag, html


def rule_blocks(context: ViewContext, rule: str) -> Blocks:
    title = html('<h2 id="dialog-title">{}</h2>', name_of(context.offered, *rule.split("/", 1)))
    if not entry_of(context.offered, rule):
        return [title, html("<p>{}</p>", tr("The rules have no entry for this."))]
    if known := entry_of(context.book, rule):
        origin = html('<p><a href="{}">{}</a></p>', context.links.href(rule), tr("Read it in the book"))
        form = copy_html(Copy(rule, tuple(gaps(shape_of(context.game, rule), known))), context)
    else:
        origin = html("<p>{}</p>", tr("From your own book."))
        form = copy_html(Copy(rule), context)
    return [
        title,
        entry_html(context.game, context.offered, rule, context.links, added=not entry_of(context.base, rule)),
        origin,
        html(
            '<details class="rw-more"{}><summary>{}</summary>{}</details>',
            flag("hidden", not form),
            tr("Fill in from your book"),
            form,
        ),
    ]
