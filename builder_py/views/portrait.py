"""A character's picture."""

from ..core.language import remembered
from .markup import NOTHING, Html, button, edit, html


@remembered(4)
def portrait_html(portrait: str) -> Html:
    return html('<img class="rw-portrait" alt="Portrait" src="{}">', portrait) if portrait else NOTHING


@remembered(4)
def portrait_form_html(step: str, portrait: str) -> Html:
    """The page scales the chosen picture down, and sends that."""
    return html(
        '<div class="rw-portrait-form" id="{step}-portrait--part">{picture}<div><label for="{step}-portrait">Portrait'
        '</label><input type="file" id="{step}-portrait" accept="image/*" data-portrait>'
        '<small class="rw-hint">It goes in files, backups and print, and not in links.</small>{remove}</div></div>',
        step=step,
        picture=portrait_html(portrait),
        remove=button("Remove the portrait", edit("remove", path=("portrait",)), "is-small") if portrait else NOTHING,
    )
