"""Ways out of the builder: a link, a file, paper and Roll20."""

from ..core.files.link import to_fragment
from ..core.language import remembered
from ..core.refusal import Refusal
from .context import ViewContext
from .markup import (
    Blocks,
    Html,
    button,
    heading,
    hint,
    html,
    wrapped,
)
from .sending import link_html


def share_blocks(context: ViewContext) -> Blocks:
    return [
        heading("Link"),
        hint("The link holds the character as it is now, less its portrait and its log. Nothing is sent to a server."),
        html('<div id="share-link">{}</div>', _link(context)),
        *_other_ways(context.links.root),
    ]


@remembered(1)
def _other_ways(root: str) -> Blocks:
    prints = [
        _command("Print the sheet", "print"),
        _command("Print with the working", "print-working"),
        _command("Print a blank sheet", "print-blank"),
    ]
    return [
        heading("File"),
        hint("A file is the safest copy. It opens on any Rulewright site and at the command line."),
        wrapped("p", "rw-actions", _command("Download the file", "export")),
        heading("Print"),
        hint("The sheet fits A4 and Letter. Choose the paper when you print."),
        wrapped("p", "rw-actions", prints),
        heading("Roll20"),
        hint(html('Paste the character into <a href="{}manual/roll20/">our Roll20 sheet</a>.', root)),
        wrapped("p", "rw-actions", _command("Copy for Roll20", "copy-export")),
    ]


def _command(label: str, name: str, css: str = "") -> Html:
    return button(label, html('data-command="{}"', name), css)


def _link(context: ViewContext) -> Html:
    if not (base := context.state.get("base")):
        return hint("Making the link…")
    try:
        link = f"{base}viewer/#{to_fragment(context.character | context.state.get('stamp', {}))}"
    except Refusal as refusal:
        return wrapped("p", "rw-gap", str(refusal))
    return link_html("link", "Link to this character", link)
