"""A formula of the book, with a field for each number that it reads."""

from collections.abc import Mapping

from ..core.game import Game
from ..core.language import tr
from ..core.numbers import read_number
from ..core.refusal import Refusal
from ..core.rules import Rules
from ..core.words import figure
from .controls import labelled, number_field
from .links import Links
from .markup import Html, html, ident, wrapped
from .working import working_html

LIMIT = 999


def trial_html(
    game: Game, rules: Rules, key: str, typed: Mapping[str, str], links: Links, place: str
) -> tuple[Html, Html]:
    """The fields, and the result. `place` keeps their ids apart from those of another on the page."""
    usual = game.trial(rules, key, {})
    fields = [
        labelled(
            ident(place, name),
            label,
            number_field(html('id="{}" name="{}"', ident(place, name), name), figure(n), signed=True),
        )
        for name, (label, n) in usual.inputs.items()
    ]
    given: dict[str, float] = {}
    for name, (label, _) in usual.inputs.items():
        try:
            given |= {name: read_number(typed[name], -LIMIT, LIMIT)} if name in typed else {}
        except Refusal as refusal:
            return html("{}", fields), wrapped("span", "rw-gap", tr("{label}: {text}", label=label, text=refusal))
    value = game.trial(rules, key, given).value
    return html("{}", fields), html("<b>{}</b> {}", value.name, working_html(value, links))
