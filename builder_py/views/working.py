"""A number that opens to show its working."""

from ..core.value import Value, signs
from .links import Links
from .markup import esc, wrapped


def working_html(value: Value, links: Links) -> str:
    """`3 base + 1 Physique + 1 Tough = 5`, each term linked to its rule."""
    terms = " ".join(
        f'<span class="rw-addend">{amount} {links.term(term.label, term.rule)}</span>'
        for amount, term in signs(value.terms)
    )
    return f'<span class="rw-sum">{terms or "0"} <b>= {esc(value.text)}</b></span>'


def number_html(value: Value, links: Links, mark: str = "") -> str:
    """`mark` is an attribute for the element that holds the bare number."""
    return (
        f'<details class="rw-number" name="working"><summary><span class="rw-spoken">{esc(value.name)} </span>'
        f"<span{mark}>{value.figure}</span>{wrapped('small', 'rw-unit', value.unit)}</summary>"
        f'<div class="rw-working">{working_html(value, links)}</div></details>'
    )


def printed_working(value: Value) -> str:
    """A closed `details` does not print, so paper gets the working as text."""
    return f'<span class="rw-printed-working">{esc(value.working)}</span>'
