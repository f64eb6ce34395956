"""The "copy this from your book" form."""

from ..core.form import Copy
from ..core.rules import gaps, name_of
from ..core.shape import lookup
from .entry import shape_of, source_html
from .markup import button, esc, ident
from .scene import Scene


def copy_html(copy: Copy, scene: Scene) -> str:
    path = tuple(copy.rule.split("/", 1))
    shape, known = shape_of(scene.game, copy.rule), lookup(scene.book, path)
    typed = lookup(scene.character, ("custom", *path), {})
    if known is None and not typed and len(path) > 1:
        return ""
    if known is None and not copy.fields and (copy.rule, "") not in scene.asked:
        scene.asked |= {(copy.rule, name) for name in ("", *shape.fields)}
        fields = scene.inputs.record(("custom", *path), {})
    else:
        known = known or {}
        wanted = {*copy.fields} or {*gaps(shape, known, later=False), *known.get("open", ()), *typed}
        names = [name for name in shape.fields if name in wanted and (copy.rule, name) not in scene.asked]
        if not names:
            return ""
        scene.asked |= {(copy.rule, name) for name in names}
        fields = scene.inputs.record(("custom", *path), known, names)
    name = f": {name_of(scene.offered, *path)}" if len(path) > 1 else ""
    keep = button("Save to a pack", f'data-keep="{esc(copy.rule)}"', "is-small")
    return (
        f'<div class="rw-copy" id="{ident(scene.step, "copy", copy.rule, len(scene.asked))}">'
        f'<h3 class="rw-heading">Copy this from your book{esc(name)}</h3>'
        '<p class="rw-hint">Our sources lack it. What you type counts in full and travels with the character.</p>'
        f"{source_html(known or {})}{fields}{keep}</div>"
    )
