"""The GM's step: waivers, adjustments, packs and the player's own entries."""

from ..core.form import Copy
from ..core.rules import catalogs
from ..core.shape import node
from .copying import copy_html
from .markup import Blocks, button, edit, esc, flag, ident, setter
from .problems import problems_html
from .scene import Scene


def gm_blocks(scene: Scene) -> Blocks:
    links = scene.links
    errors = [problem for problem in scene.sheet.problems if problem.level == "error"]
    custom = scene.character.get("custom", {})
    own = [f"{name}/{key}" for name, _ in catalogs(node(scene.game.data)) for key in custom.get(name, ())]
    return [
        f'<h3 class="rw-heading">{links.term("Waivers", "rules/waiver")}</h3>',
        f'<p class="rw-hint">{"The GM may allow any of these." if errors else "No broken rule needs one."}</p>',
        problems_html(errors, links, "waive"),
        f'<div id="gm-waivers">{_waivers(scene)}</div>',
        scene.inputs.field(("adjustments",)),
        f'<h3 class="rw-heading">{links.term("Packs", "rules/packs")}</h3>',
        f'<div id="gm-packs">{_packs(scene)}</div>',
        f'<p class="rw-hint">Import or write a pack on the <a href="{links.root}packs/#game={scene.game.id}">Packs '
        "page</a>, then switch it on here.</p>",
        *filter(None, (copy_html(Copy(rule), scene) for rule in own + ["settings"] * ("settings" in custom))),
    ]


def _waivers(scene: Scene) -> str:
    waived = {problem.code: problem.message for problem in scene.sheet.problems if problem.waived}
    rows = []
    for place, waiver in enumerate(scene.character.get("waivers", ())):
        key = ident("waiver", place)
        rows.append(
            f'<div class="rw-item is-record"><div class="rw-field is-wide"><label for="{key}">'
            f"{esc(waived.get(waiver.get('problem'), 'A waiver that no longer applies.'))}</label>"
            f'<input type="text" id="{key}" {setter(("waivers", place, "reason"))} placeholder="Reason" '
            f'value="{esc(waiver.get("reason", ""))}"></div>'
            f"{button('×', edit('remove', path=('waivers', place)), 'is-icon', 'Withdraw this waiver')}</div>"
        )
    return "".join(rows)


def _packs(scene: Scene) -> str:
    carried = scene.character.get("packs", {})
    differing = {problem.code for problem in scene.sheet.problems}
    rows = []
    for key, pack in {**carried, **scene.shelf}.items():
        away = "" if key in scene.shelf else "Not on this device. The character carries the parts that it uses."
        update = button("Take the new version", edit("pack", pack=key), "is-small") * (f"pack:{key}" in differing)
        rows.append(
            f'<div class="rw-actions"><label class="rw-switch"><input type="checkbox" id="{ident("pack", key)}" '
            f"{edit('pack', pack=key)}{flag('checked', key in carried)}><span>{esc(pack.get('pack', key))}"
            f'<small class="rw-hint">{away}</small></span></label>{update}</div>'
        )
    return "".join(rows)
