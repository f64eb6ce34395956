"""A character's picture."""

from ..core.language import remembered, tr
from .markup import NOTHING, Html, button, edit, html


@remembered(4)
def portrait_html(portrait: str) -> Html:
    return html('<img class="rw-portrait" alt="{}" src="{}">', tr("Portrait"), portrait) if portrait else NOTHING


@remembered(4)
def portrait_form_html(step: str, portrait: str) -> Html:
    """The page scales the chosen picture down, and sends that."""
    return html(
        '<div class="rw-portrait-form" id="{step}-portrait--part">{picture}<div><label for="{step}-portrait">{label}'
        '</label><input type="file" id="{step}-portrait" accept="image/*" data-portrait>'
        '<small class="rw-hint">{about}</small>{remove}</div></div>',
        step=step,
        label=tr("Portrait"),
        about=tr("It goes in files, backups and print, and not in links."),
        picture=portrait_html(portrait),
        remove=button(tr("Remove the portrait"), edit("remove", path=("portrait",)), "is-small")
        if portrait
        else NOTHING,
    )
