"""From a rule to its place in the book."""

from ..core.game import Game
from ..core.language import remembered
from .markup import (
    Html,
    html,
)


class Links:
    """`root` is the relative way from the page to the site's root. Two that lead to the same places are equal."""

    def __init__(self, game: Game, root: str) -> None:
        self.game = game
        self.root = root
        self._key = (game.id, root)

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Links) and other._key == self._key and other.game.pages == self.game.pages

    def href(self, rule: str) -> str:
        catalog, _, key = rule.partition("/")
        return f"{self.root}{self.game.pages.get(catalog, f'{self.game.id}/')}#{catalog}-{key}"

    def term(self, name: str, rule: str) -> Html:
        """A name that leads to its rule. The builder shows the rule in place."""
        return _term(self, name, rule)


@remembered(512)
def _term(links: Links, name: str, rule: str) -> Html:
    if not rule:
        return html("{}", name)
    return html('<a class="rw-term" href="{}" data-rule="{}">{}</a>', links.href(rule), rule, name)
