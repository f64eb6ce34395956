"""The GM's step: waivers, adjustments, packs and the player's own entries."""

from ..core.form import Copy
from ..core.ids import row_ids
from ..core.language import tr
from ..core.records import Waiver
from ..core.rules import catalogs
from ..core.shape import node
from ..core.waivers import covers
from ..core.words import titled, with_commas
from .context import ViewContext
from .controls import labelled
from .copying import copy_html
from .markup import NOTHING, Blocks, Html, button, edit, filled, flag, heading, hint, html, ident, setter
from .problems import problems_html


def gm_blocks(context: ViewContext) -> Blocks:
    links = context.links
    errors = [problem for problem in context.sheet.problems if problem.level == "error"]
    custom = context.character.get("custom", {})
    own = [f"{name}/{key}" for name, _ in catalogs(node(context.game.data)) for key in custom.get(name, ())]
    if "settings" in custom:
        own.append("settings")
    forms = [copy_html(Copy(rule), context) for rule in own]
    # Translators: The link in “Import or write a pack on the {page}, then switch it on here.”
    page = html('<a href="{}packs/#game={}">{}</a>', links.root, context.game.id, tr("Packs page"))
    return [
        heading(links.term(tr("Waivers"), "rules/waiver")),
        hint(tr("The GM may allow any of these.") if errors else tr("No broken rule needs one.")),
        problems_html(errors, links, "waive"),
        html('<div id="gm-waivers">{}</div>', _waivers(context)),
        context.inputs.field(("adjustments",)),
        heading(links.term(tr("Packs"), "rules/packs")),
        html('<div id="gm-packs">{}</div>', _packs(context)),
        hint(filled(tr("Import or write a pack on the {page}, then switch it on here."), page=page)),
        *filter(None, forms),
    ]


def _waivers(context: ViewContext) -> Blocks:
    waived = [problem._replace(level="error") for problem in context.sheet.problems if problem.waived]
    waivers, rows = context.character.get("waivers", []), []
    for row, waiver in zip(row_ids(waivers), waivers, strict=True):
        messages = (problem.message for problem in waived if covers(waiver, problem))
        rows.append(_waiver(row, next(messages, "") or _lapsed(waiver), waiver.get("reason", "")))
    return rows


def _lapsed(waiver: Waiver) -> str:
    """A waiver from a file may have only its problem's code, such as `point-buy:6`."""
    about = waiver.get("about") or with_commas(titled(waiver.get("problem", "")).split(":"))
    # Translators: {problem} is the sentence that told of the broken rule.
    return tr(
        "This waiver does not apply at present. It was for: {problem}", problem=about or tr("No problem is named.")
    )


def _waiver(row: str, about: str, reason: str) -> Html:
    key, path = ident("waiver", row), ("waivers", f"#{row}")
    field = html(
        '<input type="text" id="{}" {} dir="auto" placeholder="{}" value="{}">',
        key,
        setter((*path, "reason")),
        tr("Reason"),
        reason,
    )
    return html(
        '<div class="rw-item is-record" id="{key}--row">{field}{withdraw}</div>',
        key=key,
        field=labelled(key, about, field, "is-wide"),
        withdraw=button("×", edit("remove", path=path), "is-icon", tr("Withdraw this waiver")),
    )


def _packs(context: ViewContext) -> Blocks:
    packs = {**context.character.get("packs", {}), **context.at_hand}
    names = {key: pack.get("pack", key) for key, pack in packs.items()}
    return [_pack(key, names[key], context) for key in sorted(names, key=lambda key: names[key].casefold())]


def _pack(key: str, name: str, context: ViewContext) -> Html:
    switch = edit("pack", pack=key)
    is_outdated = any(problem.code == f"pack:{key}" for problem in context.sheet.problems)
    return html(
        '<div class="rw-actions"><label class="rw-switch"><input type="checkbox" id="{key}" {switch}{checked}>'
        '<span>{name}<small class="rw-hint">{away}</small></span></label>{update}</div>',
        key=ident("pack", key),
        switch=switch,
        checked=flag("checked", key in context.character.get("packs", ())),
        name=name,
        away="" if key in context.at_hand else tr("Not on this device. The character carries the parts that it uses."),
        update=button(tr("Take the new version"), switch, "is-small") if is_outdated else NOTHING,
    )
