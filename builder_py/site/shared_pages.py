"""The Markdown of the pages that every site has, in the language that is being built."""

from collections.abc import Iterator

from builder_py.core.language import tr
from builder_py.site.generated_pages import joined, literal


def shared_pages() -> dict[str, bytes]:
    return {"index.md": joined(_home()), "card.md": joined(_card()), "credits.md": joined(_credits())}


def _home() -> Iterator[str]:
    yield "---\ntemplate: home.html\nhide: [navigation, toc, footer]\n---"
    yield "::: games"
    yield "## " + literal(tr("More than a rulebook"))
    yield '<div class="rw-doors" markdown>'
    doors = {
        "characters": (
            tr("Your characters"),
            tr("Every edit is saved on this device. Play one with a tap, and back them all up in one file."),
        ),
        "table": (tr("The GM’s table"), tr("Invite your players, keep the party, run fights and hand out awards.")),
        "packs": (tr("Your own rules"), tr("Add classes, gear and house rules in a form, with no programming.")),
        "manual": (
            tr("No signal needed"),
            tr("Open a builder once, and the whole site works offline. The manual has the rest."),
        ),
    }
    for folder, (title, text) in doors.items():
        yield f"[**{literal(title)}** {literal(text)}]({folder}/index.md)"
    yield "</div>"


def _card() -> Iterator[str]:
    yield "---\nhide: [toc]\n---"
    yield "# " + literal(tr("Table card"))
    advice = tr(
        "Print this page and leave the card on the table, so that each player can open the site on their phone."
    )
    yield literal(advice) + "\n{ .rw-advice }"
    yield "::: card"


def _credits() -> Iterator[str]:
    yield "# " + literal(tr("Credits and licences"))
    yield "## " + literal(tr("Games")) + " { #games }"
    yield literal(
        tr("Each game belongs to its makers. Whatever a page marks as a ruling is this site’s own reading of its game.")
    )
    yield "::: credits"
    yield "## " + literal(tr("Software and type")) + " { #software-and-type }"
    yield literal(
        tr(
            "Rulewright’s own code is under the MIT licence. This site serves the works below from its own address, "
            "and asks nothing of any other server."
        )
    )
    yield "::: licences"
