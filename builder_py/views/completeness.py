"""How complete each catalog is, with the buttons that take it to a spreadsheet and back."""

from ..core.language import remembered, tr, tr_n
from ..core.rules import Rules, catalogs
from ..core.shape import Node
from ..core.words import grouped
from .listing import ByIdentity, listing
from .markup import NOTHING, Blocks, Html, button, hint, html, wrapped


def completeness_blocks(data: Node, base: Rules, rules: Rules) -> Blocks:
    """The catalogs that the book leaves unfinished come first, with the foes and any that the pack adds to."""
    first, others = [], []
    for name, shape in catalogs(data):
        needs_fields = any(field.field.wanted == "now" for field in shape.item.fields.values())
        in_book = listing(data, base, name)
        is_unfinished = needs_fields and (not in_book or any(entry.gaps for entry in in_book))
        row = _row(data, name, ByIdentity(rules.get(name, ())))
        is_in_pack = rules.get(name) is not base.get(name)
        if is_unfinished or is_in_pack or name == "foes":
            first.append(row)
        else:
            others.append(row)
    return [
        wrapped("p", "rw-actions", [button(tr("Bring in a table"), html('data-command="bring-table"'), "is-primary")]),
        hint(tr("Paste or choose a table of your own, or download a catalog, fill in its blanks and bring it back.")),
        html('<ul class="rw-catalogs" id="catalogs">{}</ul>', first),
        html(
            '<details class="rw-more" id="other-catalogs"><summary>{}</summary>'
            '<ul class="rw-catalogs">{}</ul></details>',
            tr("Other catalogs"),
            others,
        ),
    ]


@remembered(64)
def _row(data: Node, name: str, entries: ByIdentity) -> Html:
    listed, label = listing(data, {name: entries.held or {}}, name), data.fields[name].label(name)
    ready = sum(not entry.gaps for entry in listed)
    # Translators: How many of a catalog’s entries have all that a character needs. The plural follows {ready}.
    tally = tr_n(
        "{ready} of {total} ready", "{ready} of {total} ready", ready, ready=grouped(ready), total=grouped(len(listed))
    )
    bar = html('<progress value="{}" max="{}" aria-hidden="true"></progress>', ready, len(listed) or 1)
    return html(
        '<li data-catalog="{name}"><b>{label}</b><span>{tally}</span>{bar}<p>{buttons}</p></li>',
        name=name,
        label=label,
        tally=tally if listed else tr("None yet"),
        bar=bar if listed else NOTHING,
        buttons=spreadsheet_buttons(name, label),
    )


def spreadsheet_buttons(catalog: str, label: str) -> Blocks:
    # Translators: “Bring in” imports a spreadsheet.
    commands = {"download-table": tr("Download as a spreadsheet"), "bring-table": tr("Bring in")}
    buttons = []
    for command, words in commands.items():
        spoken = tr("{label}: {text}", label=words, text=label)
        buttons.append(button(words, html('data-command="{}" value="{}"', command, catalog), "is-small", spoken))
    return buttons
