"""Ways out of the builder: a link, a file, paper and Roll20."""

from ..core.files.link import to_fragment
from ..core.language import remembered, tr
from ..core.refusal import Refusal
from .context import ViewContext
from .markup import (
    Blocks,
    Html,
    button,
    filled,
    heading,
    hint,
    html,
    wrapped,
)
from .sending import link_html


def share_blocks(context: ViewContext) -> Blocks:
    return [
        heading(tr("Link")),
        hint(
            tr("The link holds the character as it is now, less its portrait and its log. Nothing is sent to a server.")
        ),
        html('<div id="share-link">{}</div>', _link(context)),
        *_other_ways(context.links.root),
    ]


@remembered(1)
def _other_ways(root: str) -> Blocks:
    prints = [
        _command(tr("Print the sheet"), "print"),
        _command(tr("Print with the working"), "print-working"),
        _command(tr("Print a blank sheet"), "print-blank"),
    ]
    # Translators: a link, which ends the sentence “Paste the character into {sheet}.”
    roll20 = html('<a href="{}manual/roll20/">{}</a>', root, tr("our Roll20 sheet"))
    return [
        heading(tr("File")),
        hint(tr("A file is the safest copy. It opens on any Rulewright site and at the command line.")),
        wrapped("p", "rw-actions", _command(tr("Download the file"), "export")),
        heading(tr("Print")),
        hint(tr("The sheet fits A4 and Letter. Choose the paper when you print.")),
        wrapped("p", "rw-actions", prints),
        heading("Roll20"),
        # Translators: {sheet} is the link “our Roll20 sheet”.
        hint(filled(tr("Paste the character into {sheet}."), sheet=roll20)),
        wrapped("p", "rw-actions", _command(tr("Copy for Roll20"), "copy-export")),
    ]


def _command(label: str, name: str, css: str = "") -> Html:
    return button(label, html('data-command="{}"', name), css)


def _link(context: ViewContext) -> Html:
    if not (base := context.state.get("base")):
        return hint(tr("Making the link…"))
    try:
        link = f"{base}viewer/#{to_fragment(context.character | context.state.get('stamp', {}))}"
    except Refusal as refusal:
        return wrapped("p", "rw-gap", str(refusal))
    return link_html("link", tr("Link to this character"), link)
